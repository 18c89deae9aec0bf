// Who holds a case: claiming it, letting it go and closing it.
import { html, useState } from "../vendor/index.js";
import { Button, Confirm, Field, Problem, Select, useWork } from "./controls.js";
import { useLive } from "./live.js";
import { isMine, nameOf } from "./queue.js";

export const Note = () => html`<${Field} as="textarea" label="Note for colleagues, if any" name="note" maxlength="4000" />`;

function Colleague({ me }) {
  const others = useLive("staff").data?.filter(({ id }) => id !== me.id);
  const choices = others?.map(({ id, name, role }) => [id, `${name}, ${role ?? "shared key"}`]) ?? [];
  return html`<${Select} label="Colleague" name="to" required choices=${[["", "Choose…"], ...choices]} />
    ${others?.length === 0 && html`<p>Nobody else is signed in.</p>`}`;
}

function movesFor(one, me) {
  const says = (text) => html`<p>${text}</p>`;
  if (one.status === "closed") return [{ verb: "Reopen", route: "reopen", asks: says("The case opens again, as yours.") }];
  if (one.status === "waiting") return [];
  if (!isMine(one, me)) {
    const asks = says(`${one.claimed_by} is working on it, and will be told.`);
    return [{ verb: "Take over", route: "claim", body: { take_over: true }, asks }];
  }
  return [
    { verb: "Return", route: "release", asks: html`${says("The case goes back to the queue.")}<${Note} />` },
    { verb: "Pass on", route: "pass-on", asks: html`<${Colleague} me=${me} /><${Note} />` },
    { verb: "Hand back", route: "hand-back", closes: true, asks: says("The case closes, and the assistant takes the conversation again.") },
    { verb: "Resolve", route: "resolve", closes: true, asks: says("The case closes, and the conversation ends.") },
  ];
}

export function Moves({ one, me, hasOffer, post }) {
  const [move, setMove] = useState();
  const { busy, error, run } = useWork();
  return html`${one.status === "waiting" && html`<${Button} aria-disabled=${busy} onClick=${() => run(() => post("claim", {}))}>Claim<//>`}
    ${movesFor(one, me).map((move) => html`<${Button} key=${move.verb} class="quiet" onClick=${() => setMove(move)}>${move.verb}<//>`)}
    ${!isMine(one, me) && html`<${Problem} error=${error} />`}
    ${move &&
    html`<${Confirm} title="${move.verb}: ${nameOf(one)}, ${one.id}" verb=${move.verb}
      onConfirm=${(values) => post(move.route, { ...move.body, ...values })} onClose=${() => setMove()}>
      ${move.asks}
      ${move.closes && (hasOffer || one.held || one.prepared.length > 0) && html`<p class="notice">An offer is still waiting for an answer. It may be lost.</p>`}
    <//>`}`;
}
