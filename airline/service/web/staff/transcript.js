import { html, useLayoutEffect, useRef } from "../vendor/index.js";
import { moment } from "./format.js";

const NEAR_THE_END = 80; // pixels

const Bubble = ({ side, speaker, at, text }) =>
  html`<div class="bubble ${side}">
    <small>${speaker} · <time datetime=${at}>${moment(at)}</time></small>
    <p class="prose" dir="auto">${text}</p>
  </div>`;

function Turn({ turn: { at, text, reply, staff } }) {
  return html`${text && html`<${Bubble} side="customer" speaker="Customer" at=${at} text=${text} />`}
    ${reply.reply && html`<${Bubble} side=${staff ? "staff" : "desk"} speaker=${staff ?? "Assistant"} at=${at} text=${reply.reply} />`}`;
}

// It follows new messages, unless the reader has scrolled back.
export function Transcript({ turns }) {
  const log = useRef();
  const follows = useRef(true);
  useLayoutEffect(() => {
    const element = log.current;
    const resizes = new ResizeObserver(() => {
      if (follows.current) element.scrollTop = element.scrollHeight;
    });
    resizes.observe(element); // which also calls it once now
    return () => resizes.disconnect();
  }, [turns.length]);
  function onScroll({ target }) {
    const below = target.scrollHeight - target.scrollTop - target.clientHeight;
    follows.current = below < NEAR_THE_END;
  }
  return html`<div class="log" role="log" aria-label="Transcript" tabindex="0" ref=${log} onScroll=${onScroll}>
    ${turns.map((turn) => html`<${Turn} key=${turn.number} turn=${turn} />`)}
  </div>`;
}
