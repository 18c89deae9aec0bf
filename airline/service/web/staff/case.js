import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/index.js";
import { Act } from "./act.js";
import { api } from "./api.js";
import { Bookings } from "./bookings.js";
import { Composer } from "./composer.js";
import { Problem, Tag } from "./controls.js";
import { File, Notes } from "./file.js";
import { useLive, useWatch } from "./live.js";
import { Moves } from "./moves.js";
import { Held, OpenOffer, Prepared } from "./pending.js";
import { isMine, nameOf, Status } from "./queue.js";
import { Transcript } from "./transcript.js";

const REREAD_MS = 15_000; // a booking can change, and an offer lapse, with nothing said in the conversation
const TABS = { talk: "Chat", file: "File", bookings: "Bookings", act: "Act", notes: "Notes" };

// A message counts as read once it has been on a page that someone could see.
function useReadMark(id, turn) {
  useEffect(() => {
    if (!turn) return;
    function mark() {
      if (document.hidden) return;
      api(`cases/${id}/read`, { body: { turn } }).catch(() => {}); // after a failure the case simply stays unread
    }
    mark();
    document.addEventListener("visibilitychange", mark);
    return () => document.removeEventListener("visibilitychange", mark);
  }, [turn]);
}

function Opened({ file, me, reload }) {
  const { case: one, offer, turns, trips } = file;
  const [tab, setTab] = useState("talk");
  const heading = useRef();
  const focus = () => heading.current?.focus();
  const post = (route, body) => api(`cases/${one.id}/${route}`, { body }).finally(reload);
  const mine = isMine(one, me);
  const written = one.notes.filter(({ kind }) => kind === "note").length;
  useLayoutEffect(focus, []);
  // The button or the dialog that had the focus may be gone.
  useEffect(() => {
    if (document.activeElement === document.body) focus();
  }, [one.status, one.holder, offer?.id, one.held?.id]);
  useReadMark(one.id, turns.at(-1)?.number);

  function side() {
    if (tab === "bookings") return html`<${Bookings} file=${file} />`;
    if (tab === "notes") return html`<${Notes} one=${one} onSent=${reload} />`;
    if (tab !== "act") return html`<${File} file=${file} />`;
    if (one.status === "closed") return html`<p>Reopen the case to act on a booking.</p>`;
    const bookings = trips?.map(({ booking }) => booking) ?? [];
    return html`<${Act} id=${one.id} bookings=${bookings} canOffer=${mine} post=${post} onOffered=${() => setTab("talk")} />`;
  }
  return html`<section class="case ${tab === "talk" ? "talking" : ""}" aria-label="Case">
    <div class="bar row">
      <div class="row grow">
        <h2 tabindex="-1" ref=${heading}>${nameOf(one)} <small>${one.id}</small></h2>
        ${one.urgent && html`<${Tag} tone="bad">Emergency<//>`}
        <${Status} one=${one} me=${me} />
      </div>
      <${Moves} one=${one} me=${me} hasOffer=${Boolean(offer)} post=${post} />
    </div>
    <div class="talk">
      <${Transcript} turns=${turns} />
      ${one.held && html`<${Held} key=${one.held.id} id=${one.id} held=${one.held} canApprove=${me.role === "supervisor"} post=${post} />`}
      ${one.prepared.length > 0 && html`<${Prepared} key=${one.prepared[0].request.id} items=${one.prepared} reason=${one.reason} post=${post} />`}
      ${offer && html`<${OpenOffer} key=${offer.id} offer=${offer} canRecord=${mine} post=${post} />`}
      ${mine &&
      html`<div class="compose stack">
        <${Composer} id=${one.id} kind="messages" label="Message to ${nameOf(one)}" verb="Send" onSent=${reload} />
      </div>`}
    </div>
    <div class="tabs" role="group" aria-label="Parts of the case">
      ${Object.entries(TABS).map(
        ([name, label]) =>
          html`<button class="quiet ${name === "talk" ? "narrow-only" : ""}" aria-pressed=${name === tab} onClick=${() => setTab(name)}>
            ${label}${name === "notes" && written > 0 && ` (${written})`}
          </button>`,
      )}
    </div>
    <section key=${tab} class="side stack" aria-label="Case file" tabindex="0">${side()}</section>
  </section>`;
}

export function Case({ id, me, version, watch }) {
  const { data, error, reload } = useLive(`cases/${id}`, { stamp: version, every: REREAD_MS });
  const conversation = data?.case.conversation;
  useWatch(watch, conversation);
  if (data) return html`<${Opened} file=${data} me=${me} reload=${reload} />`;
  return html`<div class="opening">${error ? html`<${Problem} error=${error} />` : `Opening ${id}…`}</div>`;
}
