import { html, render, useLayoutEffect, useMemo, useState } from "../vendor/index.js";
import { call, pause } from "./api.js";
import { Inside } from "./inside.js";
import { Locale, localeOf } from "./locale.js";
import { Log } from "./log.js";
import { useSession, useTrips } from "./session.js";
import { Trips } from "./trips.js";

// Nothing can be shown without the page's words, so this tries until the service answers.
async function loadPage() {
  while (true) {
    try {
      return await call("page", { patience: 10_000 });
    } catch {
      await pause(1000);
    }
  }
}

const page = await loadPage();
const isDemo = Object.keys(page.demo_customers).length > 0;
const wanted = [new URLSearchParams(location.search).get("language"), ...navigator.languages];
const firstLanguage = wanted.map((tag) => tag?.split("-")[0]).find((code) => Object.hasOwn(page.words, code));

// In another site's frame a browser may refuse storage; the chat then lasts until a reload.
function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

// A link carries its token after the #, which browsers do not send to servers.
function firstChat() {
  const [, id, token] = location.hash.match(/^#(.+):(\w+)$/) ?? [];
  history.replaceState(null, "", location.pathname + location.search);
  if (id) return { id: decodeURIComponent(id), token };
  return stored((storage) => JSON.parse(storage.chat)) ?? { customer: Object.keys(page.demo_customers)[0] };
}

// White or black, whichever reads better on the airline's colour.
function inkOn(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((pair) => ((parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue; // as WCAG defines it
  return luminance > 0.179 ? "#000" : "#fff";
}

// The last turn that names a case says whether it is still open.
function hasOpenCase(turns) {
  const cases = new Map(turns.map(({ reply }) => [reply.cards?.case?.id, reply.cards?.case?.is_open]));
  return [...cases.values()].some(Boolean);
}

function Chat({ chat, onStarted, restart }) {
  // The service no longer knows this chat. If it could not even be started, the next one is a guest's.
  const onGone = (draft) => restart({ isReplacement: true, draft, customer: chat.id ? chat.customer : "" });
  const session = useSession(chat, { onStarted, onGone });
  const { turns, unanswered, isBusy } = session;
  const spoken = [turns.at(-1)?.reply.language, chat.language, firstLanguage, ...Object.keys(page.words)];
  const language = spoken.find((code) => page.words[code]);
  const locale = useMemo(() => localeOf(page, language), [language]);
  const { words } = locale;
  const trips = useTrips(chat, session, language);
  const [text, setText] = useState(chat.draft ?? "");
  const [showsTrips, setShowsTrips] = useState(false);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = `${page.airline} · ${words.title}`;
  }, [language]);

  function submit(event) {
    event.preventDefault();
    if (isBusy) return;
    if (text.trim()) session.send(text.trim());
    else session.retry();
    setText("");
  }
  const newChat = () =>
    restart({ customer: chat.customer, follows: chat.id ? { id: chat.id, token: chat.token } : chat.follows, language });
  // The demo's notes on its customers are in English.
  const customers = Object.entries(page.demo_customers).map(([id, about]) => [id, language === "en" ? about : about.split(":")[0]]);
  const wasJustReplaced = chat.isReplacement && turns.length === 0;
  const problem = unanswered?.problem ?? (session.isOffline ? "offline" : wasJustReplaced && "gone");

  return html`<${Locale.Provider} value=${locale}>
    <header>
      <img src="logo" alt="" />
      <h1>${page.airline}</h1>
      ${isDemo && chat.customer !== undefined &&
      html`<select id="customer" aria-label=${words.demo_customer} value=${chat.customer} disabled=${isBusy}
        onChange=${(event) => restart({ customer: event.target.value })}>
        ${[...customers, ["", words.guest]].map(([id, about]) => html`<option value=${id}>${about}</option>`)}
      </select>`}
      <button id="show-trips" class="quiet" aria-pressed=${showsTrips} onClick=${() => setShowsTrips(!showsTrips)}>${words.trips}</button>
      <button class="quiet" disabled=${isBusy} onClick=${newChat}>${words.new_chat}</button>
    </header>
    <main class=${showsTrips ? "with-trips" : ""}>
      <${Trips} trips=${trips} />
      <section class="talk">
        <${Log} session=${session} isDemo=${isDemo} />
        ${hasOpenCase(turns) &&
        html`<p class="notice" role="status">
          ${words.case} <a href="#${encodeURIComponent(chat.id)}:${chat.token}" target="_blank">${words.case_link}</a>
        </p>`}
        ${problem &&
        html`<p class="problem" role="alert">
          ${words[problem]} ${unanswered?.problem && html`<button class="quiet" onClick=${session.retry}>${words.again}</button>`}
        </p>`}
        <form class="compose" onSubmit=${submit}>
          <input id="text" aria-label=${words.prompt} placeholder=${words.prompt} autocomplete="off" maxlength="4000"
            value=${text} onInput=${(event) => setText(event.target.value)} />
          <button id="send" aria-disabled=${isBusy}>${words.send}</button>
        </form>
      </section>
      ${isDemo && html`<${Inside} turns=${turns} />`}
    </main>
  <//>`;
}

// `round` counts the chats that this page has had.
function App() {
  const [{ chat, round }, setState] = useState(() => ({ chat: firstChat(), round: 0 }));
  useLayoutEffect(() => {
    stored((storage) => (storage.chat = JSON.stringify({ ...chat, draft: undefined })));
  }, [chat]);
  useLayoutEffect(() => {
    if (round || self === top) document.getElementById("text").focus(); // a frame must not take its site's focus
  }, [round]);
  // A late answer about an earlier chat changes nothing.
  const update = (change) => setState((state) => (state.round === round ? change(state) : state));
  return html`<${Chat} key=${round} chat=${chat}
    onStarted=${(opened) => update((state) => (state.chat.id ? state : { round, chat: { ...state.chat, ...opened } }))}
    restart=${(next) => update(() => ({ round: round + 1, chat: { customer: chat.customer, ...next } }))} />`;
}

document.documentElement.style.setProperty("--brand", page.colour);
document.documentElement.style.setProperty("--on-brand", inkOn(page.colour));
addEventListener("hashchange", () => location.reload());
document.getElementById("connecting").remove();
render(html`<${App} />`, document.body);
