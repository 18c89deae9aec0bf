// A box for a message or a note. Its draft belongs to the case, and stays until the server has it.
import { html } from "../vendor/index.js";
import { api } from "./api.js";
import { Button, Field } from "./controls.js";
import { read, useStored, write } from "./stored.js";

const inFlight = new Set(); // of drafts' keys

// `crypto.randomUUID` is missing from a page served over plain HTTP.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function Composer({ id, kind, label, verb, onSent }) {
  const name = `${kind} ${id}`;
  const [draft, setDraft] = useStored(name);
  const isSending = inFlight.has(draft?.key);

  // The key changes only with the text, so sending again after a lost answer delivers it once.
  async function send() {
    const { text, key } = read(name) ?? {};
    if (!text?.trim() || inFlight.has(key)) return;
    inFlight.add(key);
    write(name, { text, key });
    const error = await api(`cases/${id}/${kind}`, { body: { text }, key }).then(() => null, (error) => error.message);
    inFlight.delete(key);
    const isUnedited = read(name)?.key === key;
    if (isUnedited) write(name, error ? { text, key, error } : null);
    onSent();
  }
  function onKeyDown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send();
  }
  return html`${draft?.error && html`<p class="problem" role="alert">Not sent. ${draft.error}</p>`}
    <div class="row bottom">
      <div class="grow">
        <${Field} as="textarea" label=${label} rows="2" maxlength="4000" dir="auto" readonly=${isSending} value=${draft?.text ?? ""}
          onValue=${(text) => setDraft(text ? { text, key: newKey() } : null)} onKeyDown=${onKeyDown} />
      </div>
      <${Button} aria-disabled=${isSending} onClick=${send}>${isSending ? "Sending…" : verb}<//>
    </div>`;
}
