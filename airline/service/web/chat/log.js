import { html, useLayoutEffect, useRef } from "../vendor/index.js";
import { Choices } from "./choices.js";
import { useLocale } from "./locale.js";

const SEAT_ROW = /^\d+ +[A-K·| ]+$/;

const Bubble = ({ side, speaker, text, lang }) =>
  html`<div class="bubble ${side}">
    ${speaker && html`<small>${speaker}</small>`}
    <p class="prose" dir="auto" lang=${lang}>${text}</p>
  </div>`;

// The text, without the lines that are drawn below it.
function prose({ reply, options, cards }, isLast) {
  const isDrawn = (line) =>
    (cards?.seat_map && SEAT_ROW.test(line)) || (isLast && options.some((option, n) => line === `${n + 1}. ${option}`));
  return reply
    .split("\n")
    .filter((line) => !isDrawn(line))
    .join("\n");
}

function Turn({ turn: { text, reply, staff }, earlier, isLast, isDemo }) {
  const { words } = useLocale();
  const chosen = /^\d$/.test(text) && earlier.at(-1)?.reply.options[text - 1];
  // Once a person has joined, the desk only says that a message has reached them. That is a small note, and no bubble.
  const acknowledges = text && reply.status === "escalated" && !reply.tools.length && earlier.some((turn) => turn.staff);
  const speaker = staff ?? (isDemo ? words[`agent_${reply.agent}`] : words.assistant);
  const answer = acknowledges
    ? html`<small class="seen" lang=${reply.language}>${reply.reply}</small>`
    : html`<${Bubble} side=${staff ? "theirs person" : "theirs"} speaker=${speaker} text=${prose(reply, isLast)} lang=${reply.language} />`;
  return html`${text && html`<${Bubble} side="mine" text=${chosen || text} />`}${reply.reply && answer}`;
}

export function Log({ session: { turns, unanswered, isBusy, send }, isDemo }) {
  const { words } = useLocale();
  const log = useRef();
  const last = turns.at(-1);
  useLayoutEffect(() => {
    // A long answer is shown from its start.
    const newest = unanswered ? log.current.lastElementChild : [...log.current.querySelectorAll(".theirs")].at(-1);
    log.current.scrollTop = newest.offsetTop - 8;
  }, [turns.length, unanswered]);

  function choose(text, label) {
    log.current.focus({ preventScroll: true }); // the button is about to go, and the text box would raise a phone's keyboard
    send(text, label);
  }

  return html`<div id="log" class="log" role="log" aria-label=${words.conversation} tabindex="0" ref=${log}>
    <${Bubble} side="theirs" speaker=${words.assistant} text=${words.welcome} />
    ${turns.map(
      (turn, n) =>
        html`<${Turn} key=${turn.number} turn=${turn} earlier=${turns.slice(0, n)} isLast=${turn === last} isDemo=${isDemo} />`,
    )}
    ${last && !unanswered && html`<${Choices} key="choices ${last.number}" reply=${last.reply} choose=${choose} />`}
    ${unanswered && html`<${Bubble} side="mine" text=${unanswered.label} />`}
    ${isBusy && html`<${Bubble} side="theirs typing" />`}
  </div>`;
}
