// Every conversation, with or without a case.
import { html, useLayoutEffect, useState } from "../vendor/index.js";
import { Field, Pager, Problem, Tag } from "./controls.js";
import { moment, titled } from "./format.js";
import { useLive, useWatch } from "./live.js";
import { go, query } from "./route.js";
import { Transcript } from "./transcript.js";

const PAGE = 25;

export const Found = ({ found }) =>
  html`<ul class="stack">
    ${found.map(
      (one) =>
        html`<li key=${one.id} class="card row">
          <div class="grow">
            <a href="#/history/${one.id}">${one.name ?? one.customer ?? "Guest"}, ${moment(one.updated_at)}</a>
            <div><small>${one.topic !== "none" && `${titled(one.topic)} · `}${one.turns} ${one.turns === 1 ? "turn" : "turns"}</small></div>
            ${one.cases.map((id) => html`<div><a class="target" href="#/cases/${id}">Case ${id}</a></div>`)}
          </div>
          <${Tag}>${titled(one.status)}<//>
        </li>`,
    )}
  </ul>`;

export function History({ text, offset }) {
  const { data, error, reload } = useLive(`conversations?${query({ q: text, offset, limit: PAGE + 1 })}`);
  const [typed, setTyped] = useState(text);
  useLayoutEffect(() => setTyped(text), [text]);
  function search(event) {
    event.preventDefault();
    go("history", { q: typed });
    reload();
  }
  return html`<section class="sheet stack" aria-label="History">
    <form class="row bottom" role="search" onSubmit=${search}>
      <div class="grow"><${Field} label="Name, booking code or case number" type="search" maxlength="100" value=${typed} onValue=${setTyped} /></div>
      <button>Search</button>
    </form>
    <${Problem} error=${error} />
    <p role="status">${data ? !data.length && "No conversation matches." : !error && "Searching…"}</p>
    ${data && html`<${Found} found=${data.slice(0, PAGE)} />`}
    <${Pager} offset=${offset} size=${PAGE} hasMore=${data?.length > PAGE} onOffset=${(offset) => go("history", { q: text, offset })} />
  </section>`;
}

export function Conversation({ id, version, watch }) {
  const { data, error } = useLive(`conversations/${id}`, { stamp: version });
  useWatch(watch, id);
  if (!data) return html`<div class="opening">${error ? html`<${Problem} error=${error} />` : "Opening…"}</div>`;
  return html`<section class="talk" aria-label="Conversation">
    <div class="bar row">
      <h2>${data.customer ?? "Guest"} <small>${id}</small></h2>
      <${Tag}>${titled(data.status)}<//>
    </div>
    <${Transcript} turns=${data.turns} />
  </section>`;
}
