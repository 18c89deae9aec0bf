// What waits for an answer: an offer for the customer's, an exception for a supervisor's, or the desk's offer for release.
import { html, useState } from "../vendor/index.js";
import { EXCEPTIONS, useQuote } from "./act.js";
import { Button, Confirm, Problem } from "./controls.js";
import { money, payment } from "./format.js";
import { Note } from "./moves.js";

export function OpenOffer({ offer, canRecord, post }) {
  const [asking, setAsking] = useState(false);
  const sum = html`<strong>${payment(offer.amount, offer.currency)}.</strong>`;
  return html`<section class="notice row" aria-label="Open offer">
    <p class="grow">${offer.by ?? "The assistant"}'s offer is open. ${sum} A message from you withdraws it.</p>
    ${canRecord && html`<${Button} class="quiet" onClick=${() => setAsking(true)}>Record a spoken yes<//>`}
    ${asking &&
    html`<${Confirm} title="Did the caller agree to this?" verb="They said yes" onConfirm=${() => post("spoken-yes", { offer: offer.id })} onClose=${() => setAsking(false)}>
      <p class="prose" dir="auto">${offer.text}</p>
      <p>${sum} It is carried out at once, in your name.</p>
    <//>`}
  </section>`;
}

export function Held({ id, held, canApprove, post }) {
  const [asking, setAsking] = useState(false);
  const [declining, setDeclining] = useState(false);
  const { by, concession, worth } = held.grant;
  const { quote, error, retry } = useQuote(id, canApprove && { tool: held.tool, arguments: held.fields, exception: concession });
  function review() {
    retry(); // the price may have changed since the case was opened
    setAsking(true);
  }
  return html`<section class="notice row" aria-label="For approval">
    <p class="grow">${by} asks for an exception on ${held.fields.booking}. ${EXCEPTIONS[concession.kind]}: “${concession.reason}”</p>
    ${canApprove
      ? html`<${Button} class="quiet" onClick=${review}>Review<//>
          <${Button} class="quiet" onClick=${() => setDeclining(true)}>Decline<//>`
      : html`<strong>Waiting for a supervisor</strong>`}
    ${declining &&
    html`<${Confirm} title="Decline ${by}'s exception?" verb="Decline"
      onConfirm=${({ note }) => post("decline", { held: held.id, note })} onClose=${() => setDeclining(false)}>
      <p>The customer is told that it was not approved. The case stays open.</p>
      <${Note} />
    <//>`}
    ${asking &&
    html`<${Confirm} title="Approve ${by}'s exception?" verb="Approve" isReady=${quote?.outcome === "offer"} onConfirm=${() => post("approve", { held: held.id })} onClose=${() => setAsking(false)}>
      <${Problem} error=${error} />
      <p class="prose" dir="auto">${quote?.text ?? (!error && "Working it out…")}</p>
      ${quote?.outcome === "offer" &&
      html`<p class="figure">${payment(quote.amount, quote.currency)}</p>
        <p>The exception costs the airline ${money(worth, quote.currency)}. The reason: “${concession.reason}”</p>`}
    <//>`}
  </section>`;
}

const WHY = { paused: "The action was paused.", supervised: "The action is supervised.", over_limit: "It is past a limit on payouts." };

export function Prepared({ items, reason, post }) {
  const [asking, setAsking] = useState(false);
  return html`<section class="notice row" aria-label="For release">
    <p class="grow">The assistant has prepared an offer on ${[...new Set(items.map((item) => item.booking))].join(", ")}. ${WHY[reason]}</p>
    <${Button} class="quiet" onClick=${() => setAsking(true)}>Review<//>
    ${asking &&
    html`<${Confirm} title="Put this offer to the customer?" verb="Send the offer" onConfirm=${() => post("approve", { held: items[0].request.id })} onClose=${() => setAsking(false)}>
      ${items.map((item) => html`<p class="prose" dir="auto">${item.text}</p><p class="figure">${payment(item.amount, item.currency)}</p>`)}
    <//>`}
  </section>`;
}
