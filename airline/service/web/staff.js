import { drawOverview } from "./overview.js";
import { $, bubble, forever, json, make, money, showProblem, spaced } from "./shared.js";

const LISTED = 100;
let me = JSON.parse(sessionStorage.staff ?? "null");
let view = "queue";
let open; // the case on the page, and the last of its turns that is shown
let listed; // the queue as last drawn

const api = (path, body) => json(`v1/${path}`, { token: me.token, body });
const since = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function arrange() {
  $("sign-in").hidden = Boolean(me);
  $("menu").hidden = !me;
  $("cases").hidden = !me || view !== "queue";
  $("overview").hidden = !me || view !== "overview";
  $("case").hidden = $("file").hidden = !open;
  $("no-case").hidden = Boolean(open);
  for (const name of ["queue", "overview"]) $(`show-${name}`).ariaPressed = view === name;
}

function drawQueue(cases) {
  const state = JSON.stringify([cases, open?.id]);
  if (state === listed) return; // redrawing would take the keyboard's focus away
  listed = state;
  const waiting = cases.filter((one) => one.status === "waiting").length;
  $("waiting").textContent = `${waiting}${cases.length === LISTED ? "+" : ""} waiting`;
  const entry = (one) =>
    make(
      "button",
      { className: "entry", ariaCurrent: one.id === open?.id, onclick: () => attempt(() => choose(one.id)) },
      make("strong", {}, one.summary.split(/ \(|,/)[0]),
      make("span", { className: `tag ${one.status}` }, one.claimed_by ?? "waiting"),
      make("small", {}, `${one.topic} · ${spaced(one.reason)}`),
      make("small", {}, since(one.opened_at)),
    );
  $("queue").replaceChildren(...cases.map(entry));
}

function drawTrip({ booking, flights }) {
  const paid = booking.ledger.map((entry) => `${spaced(entry.kind)} ${money(entry.amount, entry.currency ?? booking.currency)}`);
  return make(
    "div",
    { className: "trip" },
    make("strong", {}, booking.code),
    make("span", { className: `tag ${booking.status}` }, booking.status),
    ...flights.map((f) => make("div", {}, `${f.number} ${f.origin}–${f.destination}, ${f.date}, ${spaced(f.status)}`)),
    make("small", {}, `${spaced(booking.cabin)}, ${booking.fare} fare; ${paid.join(", ")}`),
  );
}

async function choose(id) {
  open = { id, shown: 0 };
  $("log").replaceChildren();
  $("text").value = "";
  arrange();
}

async function drawCase(asked) {
  const first = !asked.shown;
  const { case: one, turns, trips } = await api(`cases/${asked.id}?after=${asked.shown}`);
  if (asked !== open) return;
  for (const { number, text, reply, staff } of turns.filter((turn) => turn.number > open.shown)) {
    open.shown = number;
    if (text) bubble("theirs", "Customer", text);
    const acknowledges = !staff && reply.status === "escalated" && !reply.tools.length;
    if (!acknowledges) bubble(staff ? "mine" : "mine assistant", staff ?? "Assistant", reply.reply);
  }
  const mine = one.status === "claimed" && one.claimed_by === me.name;
  open.isTaken = Boolean(one.claimed_by);
  $("title").textContent = `${one.id} · ${one.status === "claimed" ? `with ${one.claimed_by}` : one.status}`;
  $("claim").textContent = open.isTaken ? "Take over" : "Claim";
  $("claim").hidden = mine || one.status === "closed";
  for (const id of ["resolve", "hand-back", "compose"]) $(id).hidden = !mine;
  $("summary").textContent = one.summary;
  if (first) $("trips").replaceChildren(...(trips?.map(drawTrip) ?? ["The reservation system did not answer."]));
  if (first && trips?.length === 0) $("trips").append("None that this customer has opened.");
}

async function refresh() {
  if (!me) return;
  if (view === "overview") return drawOverview(await api("overview"));
  if (open) await drawCase(open);
  drawQueue(await api(`cases?limit=${LISTED}`));
}

async function attempt(action) {
  try {
    await action?.();
    await refresh();
    if (action || $("problem").isOutage) showProblem();
  } catch (error) {
    if (error.status === 401 && me) signOut();
    showProblem(error);
    $("problem").isOutage = !action;
  }
}

function signOut() {
  me = open = listed = undefined;
  sessionStorage.clear();
  arrange();
}

const onSubmit = (id, action) =>
  ($(id).onsubmit = (event) => {
    event.preventDefault();
    attempt(action);
  });

onSubmit("sign-in", async () => {
  me = await json("v1/staff/tokens", { body: { name: $("name").value, key: $("key").value } });
  sessionStorage.staff = JSON.stringify(me);
  $("key").value = "";
  arrange();
});
onSubmit("compose", async () => {
  const text = $("text").value.trim();
  $("text").value = "";
  if (text) await api(`cases/${open.id}/messages`, { text }).catch((error) => Promise.reject(($("text").value = text) && error));
});
$("claim").onclick = () => attempt(() => api(`cases/${open.id}/claim`, { take_over: open.isTaken })).then(() => $("text").focus());
for (const id of ["resolve", "hand-back"]) $(id).onclick = () => attempt(() => api(`cases/${open.id}/${id}`, {}));
for (const name of ["queue", "overview"]) $(`show-${name}`).onclick = () => attempt(() => arrange((view = name)));
$("sign-out").onclick = signOut;

arrange();
await attempt();
forever(() => view === "queue" && attempt(), 1000);
