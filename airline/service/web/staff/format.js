export const spaced = (name) => name.replaceAll("_", " ");

export const titled = (name) => name[0].toUpperCase() + spaced(name.slice(1));

export const money = (amount, currency) => new Intl.NumberFormat("en", { style: "currency", currency }).format(amount);

export const moment = (time) => new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });

const CLOCK = { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };

// If the airport's zone is not known, the time is shown as it was written, with no conversion.
export const airportTime = (time, timeZone) =>
  timeZone
    ? new Date(time).toLocaleString("en", { ...CLOCK, timeZone, timeZoneName: "short" })
    : new Date(`${time.slice(0, 16)}Z`).toLocaleString("en", { ...CLOCK, timeZone: "UTC" });

export const day = (date) => new Date(date).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });

export function duration(seconds) {
  if (seconds < 60) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export const payment = (amount, currency) =>
  Number(amount) ? `The customer ${amount > 0 ? "pays" : "gets"} ${money(Math.abs(amount), currency)}` : "No money moves";
