import { html } from "../vendor/index.js";
import { api } from "./api.js";
import { Field, Problem, useWork } from "./controls.js";
import { forgetAll, read, write } from "./stored.js";

export function SignIn() {
  const { busy, error, run } = useWork();
  const ended = read("ended"); // the name of whoever's sign-in ended here
  function submit(event) {
    event.preventDefault();
    const body = Object.fromEntries(new FormData(event.target));
    run(async () => {
      const me = await api("staff/tokens", { body });
      if (me.name !== ended) forgetAll(); // nobody gets another person's drafts
      write("ended", null);
      write("me", me);
    });
  }
  return html`<form class="card stack sign-in" onSubmit=${submit}>
    <h2>Sign in</h2>
    ${ended && html`<p class="notice" role="alert">Your sign-in has ended. Sign in again to get your drafts back.</p>`}
    <${Field} label="Staff key" name="key" type="password" required autocomplete="current-password" />
    <small>Your own, from “airline staff add”, or the shared AIRLINE_STAFF_KEY.</small>
    <${Field} label="Your name, if the key is shared" name="name" maxlength="60" autocomplete="given-name" />
    <small>Customers will see it.</small>
    <${Problem} error=${error} />
    <button disabled=${busy}>Sign in</button>
  </form>`;
}
