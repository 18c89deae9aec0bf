import { html } from "../vendor/index.js";
import { useLocale } from "./locale.js";
import { Trip } from "./trips.js";

const NOT_MONEY = { credit: "credit", voucher: "voucher", certificate: "voucher" };

export function Price({ amount, currency }) {
  const { words, money } = useLocale();
  if (!Number(amount)) return html`<span class="price"><strong>${words.free}</strong></span>`;
  return html`<span class="price">${amount < 0 ? words.get : words.pay} <strong>${money(amount, currency)}</strong></span>`;
}

function Movement({ amount, form, method, expires, currency }) {
  const { words, money, date } = useLocale();
  const kind = amount > 0 ? "pay" : (NOT_MONEY[form] ?? "money_back");
  const isNew = form in NOT_MONEY && !method;
  const where = method ?? (form === "seller" ? words.seller : !isNew && words.original);
  return html`<p class="movement ${kind}">
    <span><b>${words[kind]}</b><span>${where}</span><span>${expires && `${words.until} ${date(expires)}`}</span></span>
    <b>${money(amount, currency)}</b>
  </p>`;
}

// Where one journey of several changes into another, the rest are left out.
function changedPart(trip, other) {
  if (trip.journeys.length !== other?.journeys.length) return trip;
  const journeys = trip.journeys.filter((one, n) => JSON.stringify(one) !== JSON.stringify(other.journeys[n]));
  return journeys.length ? { ...trip, journeys } : trip;
}

function Item({ item, card, isOneOfMany }) {
  const { words, money } = useLocale();
  const { before, after, parts = [], money: movements = [] } = card ?? {};
  const isCancelled = after?.status === "cancelled";
  // The total is shown with no sign, so a part gets a minus if it goes the other way, as a fee does in a refund.
  function signed(amount) {
    const goesSameWay = (amount < 0) === (item.amount < 0);
    return (goesSameWay ? "" : "−") + money(amount, item.currency);
  }
  const side = (title, trip, other) =>
    html`<div><h3>${title}</h3><${Trip} trip=${isCancelled ? trip : changedPart(trip, other)} /></div>`;
  const part = ({ kind, amount }) => html`<div><dt>${words[`part_${kind}`]}</dt><dd>${signed(amount)}</dd></div>`;
  return html`<div class="item">
    <h2>${item.action === "sale" ? words.new_booking : item.booking} ${isOneOfMany && html`<${Price} ...${item} />`}</h2>
    ${after &&
    html`<div class="sides">
      ${before && side(words.before, before, after)}
      ${isCancelled
        ? html`<div><h3>${words.after}</h3><span class="badge cancelled">${words.cancelled}</span></div>`
        : side(words.after, after, before)}
    </div>`}
    ${parts.length > 0 && html`<dl>${parts.map(part)}</dl>`}
    ${movements.map((movement) => html`<${Movement} ...${movement} currency=${item.currency} />`)}
  </div>`;
}

// An offer that an earlier release stored has no cards, and may have no items.
export function Offer({ offer, cards, children }) {
  const items = offer.items.length ? offer.items : [offer];
  return html`<section class="proposal" aria-label=${useLocale().words.offer}>
    ${items.map((item, n) => html`<${Item} item=${item} card=${cards?.[n]} isOneOfMany=${items.length > 1} />`)}
    <div class="verdict"><${Price} ...${offer} />${children}</div>
  </section>`;
}
