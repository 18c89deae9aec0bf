// Plain SVG. A length is a percentage, so a chart fits any width and its labels stay ordinary text.
import { html } from "../vendor/index.js";
import { day, titled } from "./format.js";

export const OUTCOMES = ["served", "refused", "handed_over", "abandoned", "open"];
const DAY_MS = 86_400_000;

export const totalOf = (counts) => OUTCOMES.reduce((sum, name) => sum + counts[name], 0);

// Each part as [name, where it starts, its length], out of 100.
function stacked(parts, most) {
  let end = 0;
  return parts.map(([name, value]) => {
    const start = end;
    const length = (100 * value) / (most || 1);
    end += length;
    return [name, start, length];
  });
}

const partsOf = (counts) => OUTCOMES.map((name) => [name, counts[name]]);

export const Bar = ({ parts, most }) =>
  html`<svg width="100%" height="10" aria-hidden="true">
    ${stacked(parts, most).map(([name, start, length]) => html`<rect class=${name} x="${start}%" width="${length}%" height="10" />`)}
  </svg>`;

export const OutcomeBar = ({ counts, most }) => html`<${Bar} parts=${partsOf(counts)} most=${most} />`;

export const Legend = () =>
  html`<ul class="row legend">
    ${OUTCOMES.map((name) => html`<li><svg width="10" height="10" aria-hidden="true"><rect class=${name} width="10" height="10" /></svg>${titled(name)}</li>`)}
  </ul>`;

// A column stands at its date, so a day without requests is a gap.
export function Days({ days }) {
  const dates = Object.keys(days).sort();
  const place = (date) => (new Date(date) - new Date(dates[0])) / DAY_MS;
  const count = place(dates.at(-1)) + 1;
  const width = Math.min(100 / count, 12);
  const most = Math.max(...Object.values(days).map(totalOf));
  const told = (date) => `${day(date)}: ${partsOf(days[date]).map(([name, value]) => `${value} ${titled(name).toLowerCase()}`).join(", ")}`;
  const column = (date) =>
    stacked(partsOf(days[date]), most).map(
      ([name, start, length]) =>
        html`<rect class=${name} x="${place(date) * width}%" width="${width * 0.85}%" y="${100 - start - length}%" height="${length}%" />`,
    );
  return html`<small>${day(dates[0])}${count > 1 && ` to ${day(dates.at(-1))}`}, with at most ${most} a day</small>
    <svg width="100%" height="140" role="img" aria-label=${dates.map(told).join(". ")}>
      ${dates.map((date) => html`<g><title>${told(date)}</title>${column(date)}</g>`)}
    </svg>`;
}
