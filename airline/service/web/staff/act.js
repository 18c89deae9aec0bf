// Acting on a booking: a request, the desk's questions, any exception, the sum, and the offer.
import { html, useEffect, useState } from "../vendor/index.js";
import { api } from "./api.js";
import { Button, Confirm, Field, Problem, Select } from "./controls.js";
import { money, payment, spaced } from "./format.js";
import { useLive } from "./live.js";
import { Detail, REQUESTS, withOption } from "./requests.js";
import { useStored } from "./stored.js";

const TYPING_MS = 250;
const BLANK = { tool: "", given: {}, kind: "", amount: "", reason: "" };
export const EXCEPTIONS = { waive_fee: "Waive the fee", allow: "Allow what the fare does not", sum: "Name another sum" };

// Null while an exception lacks its sum or its reason.
function actionOf({ tool, given, kind, amount, reason }) {
  if (kind && (reason.trim().length < 3 || (kind === "sum" && !amount))) return null;
  const filled = Object.entries(given).filter(([, value]) => value.length !== 0);
  const exception = kind ? { kind, reason, amount: kind === "sum" ? amount : null } : null;
  return { tool, arguments: Object.fromEntries(filled), exception };
}

// A quote is shown only beside the very request and booking that it is for.
export function useQuote(id, action, version) {
  const [answer, setAnswer] = useState({});
  const [tries, setTries] = useState(0);
  const asked = JSON.stringify([action, version, tries]);
  useEffect(() => {
    if (!action) return;
    const stop = new AbortController();
    function keep(result) {
      if (!stop.signal.aborted) setAnswer({ asked, ...result });
    }
    const ask = () =>
      api(`cases/${id}/quotes`, { body: action, signal: stop.signal }).then(
        (quote) => keep({ quote }),
        (error) => keep({ error }),
      );
    const timer = setTimeout(ask, TYPING_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [asked]);
  const current = answer.asked === asked ? answer : {};
  return { ...current, retry: () => setTries(tries + 1) };
}

function Sum({ quote }) {
  return html`<p class="figure">${payment(quote.amount, quote.currency)}</p>
    ${Number(quote.worth) > 0 && html`<p>The exception costs the airline ${money(quote.worth, quote.currency)}.</p>`}
    ${quote.needs_approval && html`<p class="notice">This is above your limit, so a supervisor has to approve it.</p>`}`;
}

function Quote({ quote, onOption }) {
  // The desk's text would promise to fetch a person, and a person is already reading it.
  if (quote.outcome === "escalate") return html`<p>The desk cannot do this${quote.rule && ` (${spaced(quote.rule)})`}. Do it in the reservation system.</p>`;
  const options = quote.options.filter((option) => Object.keys(option.fields).length);
  const isListed = (line) => options.some(({ label }) => line.replace(/^\d+\. /, "") === label);
  const text = quote.text.split("\n").filter((line) => !isListed(line));
  return html`<p class="prose" dir="auto">${text.join("\n")}</p>
    ${quote.outcome === "refuse" && quote.rule && html`<small>Refused by the rule “${spaced(quote.rule)}”${quote.row && ` (${quote.row})`}</small>`}
    ${options.map((option) => html`<${Button} class="quiet option" onClick=${() => onOption(option.fields)}>${option.label}<//>`)}
    ${quote.outcome === "offer" && html`<${Sum} quote=${quote} />`}`;
}

function Exception({ form, needsSum, edit }) {
  return html`${!needsSum &&
    html`<${Select} label="Exception" value=${form.kind} choices=${[["", "None: by the rules"], ...Object.entries(EXCEPTIONS)]} onValue=${(kind) => edit({ kind })} />`}
    ${form.kind === "sum" && html`<${Field} label="Sum" type="number" min="0" step="any" value=${form.amount} onValue=${(amount) => edit({ amount })} />`}
    ${form.kind && html`<${Field} label="Reason, for the audit trail" maxlength="300" value=${form.reason} onValue=${(reason) => edit({ reason })} />`}`;
}

export function Act({ id, bookings, canOffer, post, onOffered }) {
  const [stored, store] = useStored(`action ${id}`);
  const [putting, setPutting] = useState();
  const tools = useLive("staff/tools").data ?? [];
  const schemas = Object.fromEntries(tools.map(({ function: tool }) => [tool.name, tool.parameters.properties]));
  const form = stored ?? BLANK;
  const edit = (changes) => store({ ...form, ...changes });
  const request = REQUESTS[form.tool];
  const booking = bookings.find(({ code }) => code === form.given.booking);
  const party = booking?.passengers.map((person) => `${person.first_name} ${person.last_name}`) ?? [];
  const action = request ? actionOf(form) : null;
  const { quote, error, retry } = useQuote(id, action, booking?.version);

  function begin(tool, code = booking?.code ?? (bookings.length === 1 ? bookings[0].code : "")) {
    store({ ...BLANK, tool, given: { booking: code }, kind: REQUESTS[tool]?.needsSum ? "sum" : "" });
  }
  function give(name, value) {
    const given = { ...form.given, [name]: value };
    if (name === "leg") given.journeys = []; // their dates were for the direction that was chosen before
    edit({ given });
  }
  async function put() {
    await post("offers", putting.action);
    store(null);
    onOffered();
  }
  const verb = (quote) => (quote.needs_approval ? "Ask for approval" : "Put the offer");
  const requests = Object.entries(REQUESTS).filter(([tool]) => tool in schemas);

  return html`<div class="stack">
    <${Select} label="Request" value=${form.tool} onValue=${begin} choices=${[["", "Choose…"], ...requests.map(([tool, { label }]) => [tool, label])]} />
    ${request &&
    html`<div class="fields">
        <${Select} label="Booking" value=${form.given.booking} onValue=${(code) => begin(form.tool, code)}
          choices=${[["", "Choose…"], ...bookings.map(({ code, origin, destination }) => [code, `${code} ${origin}–${destination}`])]} />
        ${request.details.map(
          (name) =>
            html`<${Detail} key=${name} name=${name} schema=${schemas[form.tool]?.[name]} given=${form.given} party=${party} onValue=${(value) => give(name, value)} />`,
        )}
      </div>
      <${Exception} form=${form} needsSum=${request.needsSum} edit=${edit} />
      <div class="card stack" role="status" aria-label="Quote">
        ${!action && html`<p>Give ${form.kind === "sum" ? "the sum and " : ""}a reason to see what it comes to.</p>`}
        ${action && !quote && !error && html`<p>Working it out…</p>`}
        ${error && html`<${Problem} error=${error} /><${Button} class="quiet" onClick=${retry}>Try again<//>`}
        ${quote && html`<${Quote} quote=${quote} onOption=${(fields) => edit({ given: withOption(form.given, fields) })} />`}
      </div>
      <div class="row">
        ${quote?.outcome === "offer" && html`<${Button} disabled=${!canOffer} onClick=${() => setPutting({ action, quote })}>${verb(quote)}<//>`}
        <${Button} class="quiet" onClick=${() => begin(form.tool)}>Start again<//>
      </div>
      ${!canOffer && html`<small>Claim the case to put an offer.</small>`}`}
    ${putting &&
    html`<${Confirm} title="${verb(putting.quote)}?" verb=${verb(putting.quote)} onConfirm=${put} onClose=${() => setPutting()}>
      <p class="prose" dir="auto">${putting.quote.text}</p>
      <${Sum} quote=${putting.quote} />
    <//>`}
  </div>`;
}
