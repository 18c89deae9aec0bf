import { $, make, money } from "./shared.js";

function bars(rows) {
  const longest = Math.max(...rows.map(([, value]) => value)) || 1;
  const cells = rows.flatMap(([label, value, text = value.toLocaleString()]) => {
    const bar = make("div", { className: "fill" });
    bar.style.width = `${(100 * value) / longest}%`;
    return [make("span", {}, label), make("div", {}, bar), make("strong", {}, text)];
  });
  return rows.length ? make("div", { className: "bars" }, ...cells) : make("p", { className: "muted" }, "Nothing yet.");
}

const card = (title, figure, rows) =>
  make("section", { className: "card" }, make("h2", {}, title), figure && make("p", { className: "figure" }, figure), bars(rows));

export function drawOverview({ conversations, topics, resolved_alone: alone, needed_person: person, money: moved }) {
  const share = alone + person ? `${Math.round((100 * alone) / (alone + person))}%` : "–";
  const sums = moved.flatMap(({ currency, charged, paid_out }) => [
    [`Paid out, ${currency}`, Number(paid_out), money(paid_out, currency)],
    [`Charged, ${currency}`, Number(charged), money(charged, currency)],
  ]);
  $("overview").replaceChildren(
    card("Conversations by topic", conversations.toLocaleString(), Object.entries(topics)),
    card("Resolved without a person", share, [
      ["Resolved alone", alone],
      ["Needed a person", person],
      ["Open (not counted)", conversations - alone - person],
    ]),
    card("Money moved", "", sums),
  );
}
