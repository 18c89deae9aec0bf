export const $ = (id) => document.getElementById(id);

// Children are added as text or nodes, never as HTML.
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

export async function request(path, { token, body, headers } = {}) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }), ...headers },
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(error ?? response.statusText), { status: response.status });
}

export const json = async (path, options) => (await request(path, options)).json();

export function showProblem(error, ...more) {
  $("problem").hidden = !error;
  if (error) $("problem").replaceChildren(error.status ? error.message : "The connection failed.", ...more);
}

export function bubble(side, speaker, text) {
  const body = make("p", { className: "prose", dir: "auto" }, text);
  const element = make("div", { className: `bubble ${side}` }, speaker && make("small", {}, speaker), body);
  $("log").append(element);
  scrollDown();
  return element;
}

export const scrollDown = () => ($("log").scrollTop = $("log").scrollHeight);

export const money = (amount, currency, language = "en") =>
  new Intl.NumberFormat(language, { style: "currency", currency }).format(amount);

export const spaced = (name) => name.replaceAll("_", " ");

export async function forever(work, milliseconds) {
  for (;;) {
    await new Promise((done) => setTimeout(done, milliseconds));
    await work();
  }
}
