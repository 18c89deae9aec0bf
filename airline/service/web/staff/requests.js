// The requests that staff can make, and the details that each one takes. The desk asks for whatever else it needs.
import { html } from "../vendor/index.js";
import { Check, Field, Select } from "./controls.js";
import { titled } from "./format.js";

export const REQUESTS = {
  check_cancellation: { label: "Cancel or refund", details: ["refund_method", "leg", "reason", "passengers"] },
  change_flight: { label: "Change flights or cabin", details: ["leg", "journeys", "cabin", "fare", "passengers"] },
  add_bags: { label: "Add bags", details: ["add"] },
  change_extras: { label: "Add or remove an extra", details: ["kind", "leg", "remove", "passengers"] },
  change_seat: { label: "Change seats", details: ["leg", "seats"] },
  request_assistance: { label: "Note special assistance", details: ["assistance"] },
  correct_passenger: { label: "Correct a passenger", details: ["name", "born"] },
  offer_compensation: { label: "Compensation that is owed", details: ["claim"] },
  claim_bag_expenses: { label: "Expenses for a late bag", details: ["amount"] },
  refund_bag_fee: { label: "Refund a late bag's fee", details: [] },
  pay_customer: { label: "Pay goodwill or expenses", details: ["kind", "form"], needsSum: true },
};

const LABELS = {
  refund_method: "Refund or credit",
  leg: "Direction",
  reason: "The customer's reason",
  add: "Bags to add",
  name: "Correct name",
  born: "Correct date of birth",
  amount: "Amount spent",
  form: "Paid as",
};
// The agents choose this by the tool that they call, so no tool lists it.
const UNLISTED = { refund_method: { enum: ["refund", "credit"] } };

// A chosen option adds its fields to the arguments. One about the outbound flight keeps what was given for the return.
export function withOption(given, fields) {
  if (!fields.journeys) return { ...given, ...fields };
  const chosenLegs = fields.journeys.map(({ leg }) => leg);
  const kept = (given.journeys ?? []).filter(({ leg }) => leg && !chosenLegs.includes(leg));
  return { ...given, ...fields, journeys: [...kept, ...fields.journeys] };
}

function Passengers({ value = [], party, onValue }) {
  const toggle = (name, on) => onValue(on ? [...value, name] : value.filter((other) => other !== name));
  return (
    party.length > 1 &&
    html`<fieldset>
      <legend>Only these passengers</legend>
      ${party.map((name) => html`<${Check} label=${name} checked=${value.includes(name)} onValue=${(on) => toggle(name, on)} />`)}
    </fieldset>`
  );
}

function Dates({ value = [], leg, onValue }) {
  const put = (leg, date) => onValue([...value.filter((journey) => journey.leg !== leg), ...(date ? [{ leg, date }] : [])]);
  return (leg === "both" ? ["outbound", "return"] : [leg]).map(
    (one) =>
      html`<${Field} type="date" label=${leg === "both" ? `New ${one} date` : "New date"}
        value=${value.find((journey) => journey.leg === one)?.date ?? ""} onValue=${(date) => put(one, date)} />`,
  );
}

function Seats({ value = [], party, onValue }) {
  const put = (passenger, seat) => onValue([...value.filter((one) => one.passenger !== passenger), ...(seat ? [{ passenger, seat }] : [])]);
  return party.map(
    (name) =>
      html`<${Field} label="Seat for ${name}" value=${value.find((one) => one.passenger === name)?.seat ?? ""} onValue=${(seat) => put(name, seat)} />`,
  );
}

export function Detail({ name, schema = UNLISTED[name], given, party, onValue }) {
  const [label, value] = [LABELS[name] ?? titled(name), given[name]];
  const Special = { passengers: Passengers, journeys: Dates, seats: Seats }[name];
  if (Special) return html`<${Special} value=${value} leg=${given.leg} party=${party} onValue=${onValue} />`;
  if (schema?.type === "boolean") return html`<${Check} label=${label} checked=${Boolean(value)} onValue=${onValue} />`;
  if (schema?.enum) {
    const choices = schema.enum.map((one) => [one, Number(one) ? `Journey ${one}` : titled(one)]);
    return html`<${Select} label=${label} value=${value ?? ""} choices=${[["", "Not given"], ...choices]} onValue=${onValue} />`;
  }
  const type = schema?.format ?? (schema?.type === "integer" ? "number" : "text");
  return html`<${Field} label=${label} type=${type} value=${value ?? ""} onValue=${onValue} />`;
}
