// Every request of the console. Each one ends: in an answer, an error that can be shown, or a timeout.
import { read, write } from "./stored.js";

const TIMEOUT_SECONDS = 10;

// An outage may pass. A refusal, such as a 404, would only be repeated by trying again.
export function isOutage(error) {
  const isRefusal = error.status >= 400 && error.status < 500 && error.status !== 429;
  return !isRefusal;
}

// An error has a `status` if the server answered. `wait` is how long the server may hold the request.
export async function api(path, { body, method = body ? "POST" : "GET", key, signal, wait = 0 } = {}) {
  const token = read("me")?.token;
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), (wait + TIMEOUT_SECONDS) * 1000);
  let response, text;
  try {
    response = await fetch(`v1/${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, late.signal]) : late.signal,
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(key && { "Idempotency-Key": key }),
      },
    });
    text = await response.text();
  } catch {
    throw new Error(late.signal.aborted ? "The server took too long to answer." : "The connection failed.");
  } finally {
    clearTimeout(timer);
  }
  const answer = parsed(text);
  if (response.ok && answer) return answer;
  if (response.status === 401 && token && token === read("me")?.token) {
    // The sign-in has ended, so the page goes back to its form.
    write("ended", read("me").name);
    write("me", null);
  }
  throw Object.assign(new Error(answer?.error ?? `The server's answer could not be read (${response.status}).`), { status: response.status });
}

// A proxy's error page is not JSON.
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
