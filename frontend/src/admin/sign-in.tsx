import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { at, site } from "../net/site";
import { PageHead } from "../shell/page-head";
import { Problem } from "./answer";
import { lapse, messageOf, signIn } from "./api";
import { Form } from "./parts";

export function SignIn(): JSX.Element {
  const typed = useSignal("");
  const problem = useSignal(lapse.value);
  const submit = (): void => {
    problem.value = null;
    signIn(typed.value).catch((fault) => (problem.value = messageOf(fault)));
  };
  return (
    <main class="admin admin-sign-in">
      <PageHead title="Admin" />
      <Form label="Sign in" submit={submit}>
        <label class="admin-field">
          Admin token
          <input
            type="password"
            autocomplete="current-password"
            required
            value={typed.value}
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          />
        </label>
        <Problem text={problem.value} />
        <button type="submit" class="primary">
          Sign in
        </button>
        {site.offers_sign_in && !site.user && (
          <a href={at("/sign-in/admin")}>Use this site’s sign-in instead</a>
        )}
        <small class="muted">This tab remembers the token until you sign out or close it.</small>
      </Form>
    </main>
  );
}
