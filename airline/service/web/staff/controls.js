import { html, useId, useLayoutEffect, useRef, useState } from "../vendor/index.js";
import { isOutage } from "./api.js";

const UNARMED_MS = 600; // longer than the gap in a double click

// The second half of a double click may land on a button that the first half brought up, so it is ignored.
const isSecondClick = (event) => event.detail > 1;

export const Button = ({ onClick, ...rest }) =>
  html`<button type="button" ...${rest} onClick=${(event) => !isSecondClick(event) && onClick(event)} />`;

export const Problem = ({ error }) => error && html`<p class="problem" role="alert">${error.message}</p>`;

export const Tag = ({ tone = "", children }) => html`<span class="tag ${tone}">${children}</span>`;

export function Field({ label, as: Control = "input", onValue, ...rest }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <${Control} id=${id} ...${rest} onInput=${onValue && ((event) => onValue(event.target.value))} />
  </div>`;
}

export const Select = ({ choices, ...rest }) =>
  html`<${Field} as="select" ...${rest}>${choices.map(([value, label]) => html`<option value=${value}>${label}</option>`)}<//>`;

export const Check = ({ label, checked, onValue }) =>
  html`<label class="check"><input type="checkbox" checked=${checked} onChange=${(event) => onValue(event.target.checked)} />${label}</label>`;

export const Pager = ({ offset, size, hasMore, onOffset }) =>
  (offset > 0 || hasMore) &&
  html`<div class="row pager">
    <button class="quiet" disabled=${!offset} onClick=${() => onOffset(Math.max(offset - size, 0))}>Previous</button>
    <small>Page ${offset / size + 1}</small>
    <button class="quiet" disabled=${!hasMore} onClick=${() => onOffset(offset + size)}>Next</button>
  </div>`;

// Runs one piece of work at a time, and keeps its error.
export function useWork() {
  const [state, setState] = useState({});
  const running = useRef(false);
  async function run(work) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({});
    } catch (error) {
      setState({ error });
    }
    running.current = false;
  }
  return { ...state, run };
}

// Asks before anything that moves money or lets a case go. The focus starts on "Go back", and the other button is
// disabled for a moment, so neither a stray click nor a held key agrees. `onConfirm` gets the values of any fields inside.
export function Confirm({ title, verb, isReady = true, onConfirm, onClose, children }) {
  const dialog = useRef();
  const back = useRef();
  const heading = useId();
  const [armed, setArmed] = useState(false);
  const { busy, error, run } = useWork();
  const isInDoubt = Boolean(error) && isOutage(error);
  useLayoutEffect(() => {
    dialog.current.showModal();
    back.current.focus();
    const timer = setTimeout(setArmed, UNARMED_MS, true);
    return () => clearTimeout(timer);
  }, []);
  function submit(event) {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.target));
    run(() => onConfirm(values).then(() => dialog.current?.close()));
  }
  return html`<dialog ref=${dialog} aria-labelledby=${heading} onClose=${onClose}>
    <form class="stack" onSubmit=${submit}>
      <h2 id=${heading}>${title}</h2>
      ${children}
      <${Problem} error=${error} />
      ${isInDoubt && html`<p>It may have gone through. Go back and look before you try again.</p>`}
      <div class="row end">
        <button type="button" class="quiet" ref=${back} onClick=${(event) => !isSecondClick(event) && dialog.current.close()}>Go back</button>
        <button disabled=${!armed || !isReady || busy || isInDoubt} onClick=${(event) => isSecondClick(event) && event.preventDefault()}>${verb}</button>
      </div>
    </form>
  </dialog>`;
}
