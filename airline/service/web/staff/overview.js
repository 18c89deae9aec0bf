import { html } from "../vendor/index.js";
import { Bar, Days, Legend, OutcomeBar, OUTCOMES, totalOf } from "./charts.js";
import { Field, Problem } from "./controls.js";
import { duration, money, titled } from "./format.js";
import { useLive } from "./live.js";
import { go, query } from "./route.js";

const REREAD_MS = 30_000;
const SPANS = { Today: 1, "7 days": 7, "30 days": 30 };

const daysAgo = (count) => new Date(Date.now() - count * 86_400_000).toISOString().slice(0, 10);

export const Card = ({ title, children }) => html`<section class="card stack" aria-label=${title}><h2>${title}</h2>${children}</section>`;

const Figures = ({ rows }) => html`<dl class="cards">${rows.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;

export const Table = ({ heads, rows }) =>
  html`<div class="wide"><table>
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows.map(([first, ...rest]) => html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;

function Topics({ topics }) {
  const most = Math.max(...Object.values(topics).map(totalOf));
  const rows = Object.entries(topics).map(([topic, counts]) => [
    html`${titled(topic)}<${OutcomeBar} counts=${counts} most=${most} />`,
    ...OUTCOMES.map((name) => counts[name]),
  ]);
  return html`<${Table} heads=${["Topic", ...OUTCOMES.map(titled)]} rows=${rows} />`;
}

function Money({ total: { currency, paid_out, charged }, rules }) {
  const ours = rules.filter((one) => one.currency === currency);
  const most = Math.max(...ours.map((one) => one.paid_out));
  const rows = ours.map((one) => [
    html`${titled(one.rule)}${one.by_staff && ", by staff"}<${Bar} parts=${[["paid", one.paid_out]]} most=${most} />`,
    one.count,
    money(one.paid_out, currency),
    money(one.charged, currency),
  ]);
  return html`<${Figures} rows=${[[`Paid out, ${currency}`, money(paid_out, currency)], [`Charged, ${currency}`, money(charged, currency)]]} />
    <${Table} heads=${["Rule", "Times", "Paid out", "Charged"]} rows=${rows} />`;
}

function Totals({ data: { requests, by_day, by_topic, by_rule, money: totals, first_answer: first } }) {
  const time = (seconds) => (seconds === null ? "–" : duration(seconds));
  const waits = [["Median", time(first.median)], ["Slowest", time(first.slowest)], ["Cases answered", first.answered], ["Still unanswered", first.unanswered]];
  return html`<${Card} title="Requests">
      <${Figures} rows=${OUTCOMES.map((name) => [titled(name), requests[name].toLocaleString("en")])} />
    <//>
    ${totalOf(requests) > 0 &&
    html`<${Card} title="By day"><${Days} days=${by_day} /><${Legend} /><//>
      <${Card} title="By topic"><${Topics} topics=${by_topic} /><//>`}
    <${Card} title="Money by rule">
      ${totals.length ? totals.map((total) => html`<${Money} total=${total} rules=${by_rule} />`) : html`<p>None moved.</p>`}
    <//>
    <${Card} title="Time to a person's first answer"><${Figures} rows=${waits} /><//>`;
}

export function Overview({ range: { since = "", until = "" } }) {
  const { data, error } = useLive(`overview?${query({ since, until })}`, { every: REREAD_MS });
  const span = (label, range) => html`<button class="quiet" onClick=${() => go("overview", range)}>${label}</button>`;
  return html`<section class="sheet stack" aria-label="Overview">
    <div class="row bottom">
      <${Field} label="From (UTC)" type="date" value=${since} onValue=${(since) => go("overview", { since, until })} />
      <${Field} label="To (UTC)" type="date" value=${until} onValue=${(until) => go("overview", { since, until })} />
      <div class="row">
        ${Object.entries(SPANS).map(([label, days]) => span(label, { since: daysAgo(days - 1), until: daysAgo(0) }))}
        ${span("All time", {})}
      </div>
    </div>
    <${Problem} error=${error} />
    ${data ? html`<${Totals} data=${data} />` : !error && html`<p>Counting…</p>`}
  </section>`;
}
