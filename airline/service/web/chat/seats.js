import { html, useState } from "../vendor/index.js";
import { useLocale } from "./locale.js";

// One passenger's tap is the answer. A party's taps go to each in turn, and are then sent together.
export function SeatMap({ map, Choice }) {
  const { words } = useLocale();
  const { passengers } = map;
  const [chosen, setChosen] = useState([]);
  const isParty = passengers.length > 1;
  function toggle(seat) {
    if (chosen.includes(seat)) setChosen(chosen.filter((other) => other !== seat));
    else setChosen([...chosen.slice(0, passengers.length - 1), seat]); // once all have a seat, a tap moves the last one
  }

  function place(row, letter) {
    if (letter === " ") return html`<span class="aisle" aria-hidden="true">${row}</span>`;
    const seat = `${row}${letter}`;
    const isOwn = passengers.some((one) => one.seat === seat);
    const look = { class: isOwn ? "seat own" : "seat", "aria-label": seat };
    const canBeChosen = map.free.includes(seat) || (isOwn && isParty); // in a party, some may stay where they are
    if (!canBeChosen) return html`<button ...${look} disabled>${isOwn ? seat : "·"}</button>`;
    if (!isParty) return html`<${Choice} ...${look} says=${seat}>${seat}<//>`;
    return html`<button ...${look} aria-pressed=${chosen.includes(seat)} onClick=${() => toggle(seat)}>${seat}</button>`;
  }

  return html`<section class="cabin" aria-label=${words.seat_map}>
    <div class="rows">${map.rows.map((row) => html`<div>${[...map.letters].map((letter) => place(row, letter))}</div>`)}</div>
    ${isParty &&
    html`<p>${passengers.map(({ name }, n) => `${name}: ${chosen[n] ?? "…"}`).join(" · ")}</p>
      <${Choice} says=${chosen.join(", ")} disabled=${chosen.length < passengers.length}>${words.choose_seats}<//>`}
  </section>`;
}
