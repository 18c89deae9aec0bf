import { html } from "../vendor/index.js";
import { daysBetween, useLocale } from "./locale.js";

const ORDER = ["upcoming", "past", "cancelled"];
const dotted = (...parts) => parts.filter(Boolean).join(" · ");

// It is made of spans, since a button may hold no block elements.
export function Route({ route }) {
  const { words, day, time, duration } = useLocale();
  const { origin, destination, departs, arrives, stops } = route;
  const days = daysBetween(departs, arrives);
  const via = stops.length ? `${words.via} ${stops.map((stop) => stop.city).join(", ")}` : words.nonstop;
  return html`<span class="route">
    <small>${dotted(day(departs), `${words.flight} ${route.flights.join(", ")}`)}</small>
    <b>${time(departs)} → ${time(arrives)}${days !== 0 && html`<sup>${days > 0 && "+"}${days}</sup>`}</b>
    <small>${dotted(`${origin.airport}–${destination.airport}`, duration(route.minutes), via)}</small>
  </span>`;
}

export function Trip({ trip }) {
  const { words } = useLocale();
  const extras = [...new Set(trip.extras)].map((name) => {
    const count = trip.extras.filter((other) => other === name).length;
    return count > 1 ? `${name} × ${count}` : name;
  });
  const journey = (one) => html`<div class="journey">
    <span>${one.origin.city} – ${one.destination.city}</span>
    <${Route} route=${one} />
    <small>${dotted(...new Set([one.cabin, one.fare]), one.seats.length && `${words.seats}: ${one.seats.join(", ")}`)}</small>
    ${one.trouble && html`<span class="badge cancelled">${words[`flight_${one.trouble}`]}</span>`}
  </div>`;
  return html`${trip.journeys.map(journey)}
    <small>${dotted(trip.passengers.join(", "), trip.bags && `${words.bags}: ${trip.bags}`, ...extras)}</small>`;
}

export function Trips({ trips }) {
  const { words } = useLocale();
  const card = (trip) => html`<article class="booked" key=${trip.code}>
    <h3>${trip.code} <span class="badge ${trip.status}">${words[trip.status]}</span></h3>
    <${Trip} trip=${trip} />
  </article>`;
  return html`<aside id="trips" aria-label=${words.trips} tabindex="0">
    <h2>${words.trips}</h2>
    ${trips?.length
      ? ORDER.flatMap((status) => trips.filter((trip) => trip.status === status)).map(card)
      : html`<p class="muted">${trips ? words.no_trips : words.trips_failed}</p>`}
  </aside>`;
}
