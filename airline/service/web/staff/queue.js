import { html, useEffect } from "../vendor/index.js";
import { Check, Pager, Problem, Select, Tag } from "./controls.js";
import { airportTime, moment, spaced, titled } from "./format.js";
import { useLive } from "./live.js";
import { query } from "./route.js";
import { useStored } from "./stored.js";

const PAGE = 25;
const SHOWN = {
  open: ["All open", {}],
  waiting: ["Waiting", { status: "waiting" }],
  mine: ["Mine", { mine: true }],
  claimed: ["Claimed", { status: "claimed" }],
  held: ["For approval", { held: true }],
  closed: ["Closed", { status: "closed" }],
};

export const nameOf = (one) => one.name ?? one.customer ?? "Guest";

// A case that was claimed in 0.1.0 has no `holder`, so the name alone decides.
export const isMine = (one, me) => one.status === "claimed" && one.claimed_by === me.name && (one.holder ?? me.id) === me.id;

export function Status({ one, me }) {
  if (one.status === "claimed") return html`<${Tag} tone="good">${isMine(one, me) ? "Yours" : `With ${one.claimed_by}`}<//>`;
  return html`<${Tag} tone=${one.status === "waiting" ? "warm" : ""}>${titled(one.status)}<//>`;
}

function Entry({ one, me, isOpen }) {
  const [draft] = useStored(`messages ${one.id}`);
  return html`<a class="entry" href="#/cases/${one.id}" aria-current=${isOpen ? "page" : null}>
    <span class="row">
      <strong>${nameOf(one)}</strong>
      ${one.urgent && html`<${Tag} tone="bad">Emergency<//>`}
      ${one.unread && html`<${Tag} tone="new">Unread<//>`}
      <${Status} one=${one} me=${me} />
      ${(one.held || one.prepared.length > 0) && html`<${Tag} tone="warm">For approval<//>`}
      ${draft?.text && html`<${Tag} tone=${draft.error ? "bad" : ""}>${draft.error ? "Not sent" : "Draft"}<//>`}
    </span>
    <small>${titled(one.topic)}${one.reason !== one.topic && ` · ${spaced(one.reason)}`}</small>
    ${one.departs && html`<small>Flies ${airportTime(one.departs, one.departs_zone)}</small>`}
    <small>Opened ${moment(one.opened_at)}</small>
  </a>`;
}

export function Queue({ me, open, stamp }) {
  const [stored, store] = useStored("filters");
  const { shown = "open", topic = "", unread = false, offset = 0 } = stored ?? {};
  const filter = (changes) => store({ ...stored, offset: 0, ...changes });
  const { data, error } = useLive(`queue?${query({ ...SHOWN[shown][1], topic, unread, offset, limit: PAGE })}`, { stamp });
  const known = useLive("overview").data?.by_topic ?? {};
  const listed = data?.cases.map((one) => one.topic) ?? [];
  const topics = [...new Set([...Object.keys(known), ...listed, topic])].filter(Boolean).sort();
  const isPastTheEnd = offset > 0 && data?.cases.length === 0;
  useEffect(() => {
    if (isPastTheEnd) filter({ offset: offset - PAGE });
  }, [isPastTheEnd, offset]);

  return html`<section class="queue stack" aria-label="Queue">
    <div class="fields">
      <${Select} label="Show" value=${shown} choices=${Object.entries(SHOWN).map(([name, [label]]) => [name, label])} onValue=${(shown) => filter({ shown })} />
      <${Select} label="Topic" value=${topic} choices=${[["", "Any"], ...topics.map((one) => [one, titled(one)])]} onValue=${(topic) => filter({ topic })} />
    </div>
    <div class="row">
      <h2 class="grow">${data ? `${data.total} ${data.total === 1 ? "case" : "cases"}` : "Loading…"}</h2>
      <${Check} label="Unread only" checked=${unread} onValue=${(unread) => filter({ unread })} />
    </div>
    <${Problem} error=${error} />
    <ul class="stack">
      ${data?.cases.map((one) => html`<li key=${one.id}><${Entry} one=${one} me=${me} isOpen=${one.id === open} /></li>`)}
    </ul>
    <${Pager} offset=${offset} size=${PAGE} hasMore=${offset + PAGE < data?.total} onOffset=${(offset) => filter({ offset })} />
  </section>`;
}
