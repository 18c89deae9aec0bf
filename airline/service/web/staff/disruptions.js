import { html, useState } from "../vendor/index.js";
import { api } from "./api.js";
import { Confirm, Field, Problem, Select } from "./controls.js";
import { day, money } from "./format.js";
import { useLive } from "./live.js";
import { Card, Table } from "./overview.js";

const REREAD_MS = 10_000;
const LINKS_SHOWN = 10;
const COUNTS = { affected: "Affected", told: "Told", rebooked: "Rebooked", refunded: "Refunded", waiting: "Waiting", with_person: "With a person" };
const CAUSES = [["", "Not known"], ["airline", "Within our control"], ["extraordinary", "Beyond our control, such as weather"]];

function Record({ onTold }) {
  const [event, setEvent] = useState();
  function submit(submitted) {
    submitted.preventDefault();
    const { flight, date, minutes, cause } = Object.fromEntries(new FormData(submitted.target));
    setEvent({ flight, date, cause: cause || null, ...(minutes ? { delayed: Number(minutes) } : { cancelled: true }) });
  }
  const what = event && (event.cancelled ? `Cancel flight ${event.flight}` : `Delay flight ${event.flight} by ${event.delayed} minutes`);
  return html`<form class="row bottom" onSubmit=${submit}>
      <${Field} label="Flight" name="flight" required />
      <${Field} label="Date" name="date" type="date" required />
      <${Field} label="Minutes late (empty if cancelled)" name="minutes" type="number" min="1" />
      <${Select} label="Cause" name="cause" choices=${CAUSES} />
      <button>Record</button>
    </form>
    ${event &&
    html`<${Confirm} title="${what} on ${day(event.date)}?" verb="Tell the passengers" onClose=${() => setEvent()}
      onConfirm=${() => api("disruptions", { body: event, wait: 50 }).then(onTold)}>
      <p>Every booking on it is told at once. A notice cannot be taken back.</p>
    <//>`}`;
}

const Told = ({ told }) =>
  html`<p role="status">
    Bookings newly told: ${told.length}.
    ${told.filter((one) => one.link).slice(0, LINKS_SHOWN).map((one) => html` <a href=${one.link} target="_blank">Open the link for ${one.booking}</a>`)}
  </p>`;

export function Disruptions({ me }) {
  const { data, error, reload } = useLive("disruptions", { every: REREAD_MS });
  const [told, setTold] = useState();
  function onTold(bookings) {
    setTold(bookings);
    reload();
  }
  const rows = data?.map((one) => [
    `${one.flight}, ${day(one.date)}`,
    ...Object.keys(COUNTS).map((name) => one[name]),
    Object.entries(one.owed).map(([currency, amount]) => money(amount, currency)).join(", ") || "–",
  ]);
  return html`<section class="sheet stack" aria-label="Disruptions">
    <${Card} title="Record a cancellation or a delay">
      ${me.role === "supervisor" ? html`<${Record} onTold=${onTold} />` : html`<p>Only a supervisor can.</p>`}
      ${told && html`<${Told} told=${told} />`}
    <//>
    <${Problem} error=${error} />
    ${rows &&
    html`<${Card} title="Bookings by flight">
      ${rows.length ? html`<${Table} heads=${["Flight", ...Object.values(COUNTS), "EU 261, at most"]} rows=${rows} />` : html`<p>None has been announced.</p>`}
    <//>`}
  </section>`;
}
