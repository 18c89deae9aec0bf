import { html } from "../vendor/index.js";
import { Field, Problem } from "./controls.js";
import { titled } from "./format.js";
import { useLive } from "./live.js";
import { go, query } from "./route.js";

const WAIT_SECONDS = 50; // thousands of conversations are read

const Example = ({ one }) => html`<p>
  <a href="#/history/${encodeURIComponent(one.conversation)}" lang=${one.language}>${one.text}</a>
  ${one.then && html`, then “${one.then}”`} <small>${one.conversation} ${one.turn}</small>
</p>`;

function Groups({ data: { conversations, has_more, messages, counts, groups } }) {
  const bad = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return html`<p>${bad.toLocaleString("en")} of ${messages.toLocaleString("en")} messages went badly.</p>
    ${has_more && html`<p>Only the newest ${conversations.toLocaleString("en")} conversations were read. Choose dates to see others.</p>`}
    ${groups.map(
      ({ kind, count, examples }) => html`<article class="card stack">
        <h2>${titled(kind)}: ${count.toLocaleString("en")}</h2>
        ${examples.map((one) => html`<${Example} one=${one} />`)}
      </article>`,
    )}`;
}

export function Review({ range: { since = "", until = "" } }) {
  const { data, error } = useLive(`review?${query({ since, until })}`, { wait: WAIT_SECONDS });
  return html`<section class="sheet stack" aria-label="Review">
    <div class="row bottom">
      <${Field} label="From (UTC)" type="date" value=${since} onValue=${(since) => go("review", { since, until })} />
      <${Field} label="To (UTC)" type="date" value=${until} onValue=${(until) => go("review", { since, until })} />
    </div>
    <${Problem} error=${error} />
    ${data ? html`<${Groups} data=${data} />` : !error && html`<p>Reading…</p>`}
  </section>`;
}
