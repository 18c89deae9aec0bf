import { html, render, useEffect, useState } from "../vendor/index.js";
import { api } from "./api.js";
import { Case } from "./case.js";
import { Button, Confirm } from "./controls.js";
import { Disruptions } from "./disruptions.js";
import { Conversation, History } from "./history.js";
import { useChanges, useLive } from "./live.js";
import { Overview } from "./overview.js";
import { Queue } from "./queue.js";
import { Review } from "./review.js";
import { useRoute } from "./route.js";
import { SignIn } from "./sign-in.js";
import { forgetAll, useStored } from "./stored.js";
import { Switches } from "./switches.js";

const TITLE = "Staff console";
const VIEWS = { cases: "Queue", history: "History", overview: "Overview", review: "Review", disruptions: "Disruptions", controls: "Controls" };
const ALERTS = { taken_over: "took over your case", passed_on: "passed you the case", declined: "declined the exception on your case" };

const Header = ({ children }) => html`<header class="row"><img src="web/icon.svg" alt="" /><h1>${TITLE}</h1>${children}</header>`;

function Alerts({ alerts }) {
  const [dismissed, dismiss] = useStored("dismissed");
  // They come newest first, so the fresh ones are those ahead of the last that was dismissed.
  const known = alerts.findIndex((alert) => JSON.stringify(alert) === dismissed);
  const fresh = known < 0 ? alerts : alerts.slice(0, known);
  return (
    fresh.length > 0 &&
    html`<div class="notice row" role="alert">
      <div class="grow">${fresh.map((alert) => html`<p>${alert.by} ${ALERTS[alert.kind]} <a href="#/cases/${alert.case}">${alert.case}</a>.</p>`)}</div>
      <${Button} class="quiet" onClick=${() => dismiss(JSON.stringify(fresh[0]))}>Dismiss<//>
    </div>`
  );
}

function SignOut() {
  const [asking, setAsking] = useState(false);
  const signOut = () => api("staff/sign-out", { body: {} }).then(forgetAll);
  return html`<${Button} class="quiet" onClick=${() => setAsking(true)}>Sign out<//>
    ${asking &&
    html`<${Confirm} title="Sign out?" verb="Sign out" onConfirm=${signOut} onClose=${() => setAsking(false)}>
      <p>Your cases go back to the queue, and your drafts are deleted.</p>
    <//>`}`;
}

function Console({ me }) {
  const { view, id, values } = useRoute();
  const [conversation, watch] = useState();
  const { queue, version, alerts } = useChanges(conversation);
  const [lost] = useStored("lost");
  const unread = useLive("queue?limit=1", { stamp: queue }).data?.unread;
  useEffect(() => {
    document.title = unread ? `(${unread}) ${TITLE}` : TITLE;
    return () => (document.title = TITLE);
  }, [unread]);

  function content() {
    if (view === "overview") return html`<${Overview} range=${values} />`;
    if (view === "controls") return html`<${Switches} canChange=${me.role === "supervisor"} />`;
    if (view === "disruptions") return html`<${Disruptions} me=${me} />`;
    if (view === "review") return html`<${Review} range=${values} />`;
    if (view === "history" && id) return html`<${Conversation} key=${id} id=${id} version=${version} watch=${watch} />`;
    if (view === "history") return html`<${History} text=${values.q ?? ""} offset=${Number(values.offset) || 0} />`;
    // The key gives each case a page of its own, so nothing of one is ever shown or sent under another's name.
    return html`<${Queue} me=${me} open=${id} stamp=${queue} />
      ${id ? html`<${Case} key=${id} id=${id} me=${me} version=${version} watch=${watch} />` : html`<p class="empty">Choose a case from the queue.</p>`}`;
  }
  return html`<${Header}>
      <nav aria-label="Console">
        ${Object.entries(VIEWS).map(([name, label]) => html`<a href="#/${name}" aria-current=${name === view ? "page" : null}>${label}</a>`)}
      </nav>
      <small>${me.name}, ${me.role ?? "shared key"}</small>
      <${SignOut} />
    <//>
    ${lost && html`<p class="problem" role="alert">The connection is lost, so this page may be out of date. Trying again…</p>`}
    <${Alerts} alerts=${alerts} />
    <main>${content()}</main>`;
}

function Page() {
  const [me] = useStored("me");
  return me ? html`<${Console} key=${me.id} me=${me} />` : html`<${Header} /><main><${SignIn} /></main>`;
}

render(html`<${Page} />`, document.body);
