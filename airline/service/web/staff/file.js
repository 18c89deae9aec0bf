// What a person needs in order not to ask the customer again.
import { html } from "../vendor/index.js";
import { Composer } from "./composer.js";
import { Tag } from "./controls.js";
import { duration, moment, spaced, titled } from "./format.js";
import { Found } from "./history.js";

const TONES = { served: "good", refused: "bad", handed_over: "warm" };
const DEEDS = {
  note: "wrote",
  claim: "claimed it",
  take_over: "took it over from",
  release: "returned it to the queue",
  pass_on: "passed it to",
  decline: "declined the exception",
  reopen: "reopened it",
  resolve: "resolved it",
  hand_back: "handed it back",
};

export const Facts = ({ rows }) =>
  html`<dl class="facts">${Object.entries(rows).map(([name, value]) => value && html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;

const prose = (text) => text && html`<span class="prose" dir="auto">${text}</span>`;

function Wanted({ one }) {
  const rule = one.rule && [spaced(one.rule), one.row && `(${one.row})`].filter(Boolean).join(" ");
  const would = one.would?.text !== one.told && one.would?.text;
  return html`<li class="card stack">
    <div class="row"><strong class="grow">${titled(one.topic)} ${one.booking}</strong><${Tag} tone=${TONES[one.outcome]}>${titled(one.outcome)}<//></div>
    <${Facts} rows=${{ Said: prose(one.words), Refused: prose(one.told), Rule: rule, "Desk now": prose(would), When: moment(one.at) }} />
  </li>`;
}

export function File({ file: { case: one, customer, language, now, wanted, earlier } }) {
  const waited = (new Date(one.answered_at ?? one.closed_at ?? now) - new Date(one.opened_at)) / 1000;
  const rows = {
    Customer: customer ? `${customer.id}, ${customer.tier}` : (one.customer ?? "A guest"),
    "E-mail": customer?.email,
    Language: language && new Intl.DisplayNames("en", { type: "language" }).of(language.replace("_", "-")),
    Reason: titled(one.reason),
    Opened: moment(one.opened_at),
    [one.answered_at ? "Answered in" : "Unanswered for"]: duration(waited),
    Closed: one.closed_at && moment(one.closed_at),
  };
  return html`<${Facts} rows=${rows} />
    ${wanted.length > 0 &&
    html`<h3>What was wanted</h3>
      <ul class="stack">${wanted.toReversed().map((one) => html`<${Wanted} key=${one.id} one=${one} />`)}</ul>`}
    <h3>Summary</h3>
    <p>${prose(one.summary)}</p>
    <h3>Earlier conversations</h3>
    ${earlier.length ? html`<${Found} found=${earlier} />` : html`<p>None.</p>`}`;
}

export const Notes = ({ one, onSent }) =>
  html`<ol class="stack">
      ${one.notes.map(
        ({ at, by, kind, text }) =>
          html`<li class=${kind === "note" ? "card" : ""}><small>${moment(at)} · ${by} ${DEEDS[kind] ?? spaced(kind)}</small><p>${prose(text)}</p></li>`,
      )}
    </ol>
    <${Composer} id=${one.id} kind="notes" label="Note that the customer never sees" verb="Add note" onSent=${onSent} />`;
