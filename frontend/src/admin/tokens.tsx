// Named tokens: making one, seeing it once, and revoking it.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { MadeToken, Tokens as TokenList } from "../generated/api";
import { notify } from "../session/notice";
import { copy } from "../shell/clipboard";
import { askToRevoke } from "./acts";
import { Problem, Shown, useAnswer } from "./answer";
import { send } from "./api";
import { time } from "./format";
import { Choice, type Choices, Form, Small, Table, TextField } from "./parts";
import { useSubmission } from "./submission";

const ROLES: Choices = [
  ["viewer", "Viewer"],
  ["moderator", "Moderator"],
  ["admin", "Admin"],
];

export function Tokens(): JSX.Element {
  const answer = useAnswer<TokenList>("tokens");
  const made = useSignal<MadeToken | null>(null);
  const isLive = answer.data?.tokens.some(({ name }) => name === made.value?.name);
  const { form, problem, submit } = useSubmission(
    async (asked) => {
      made.value = await (await send("POST", "tokens", asked)).json();
    },
    { role: "viewer" },
  );
  const copyIt = async (): Promise<void> =>
    notify((await copy(made.value?.token ?? "")) ? "Copied." : "Select the token, and copy it.");
  return (
    <>
      <Form label="New token" submit={submit}>
        <p class="muted">
          A viewer reads. A moderator also removes, bans, announces and closes rooms. An admin also
          erases, deletes clubs and manages tokens.
        </p>
        <div class="row admin-token-fields">
          <TextField form={form} name="name" label="Whose it is" required />
          <Choice form={form} name="role" label="Role" choices={ROLES} />
          <button type="submit" class="primary">
            Make token
          </button>
        </div>
        <Problem text={problem.value} />
        {made.value && isLive && (
          <div class="admin-announce" role="status">
            <label class="admin-field">
              <span>
                The token of <bdi>{made.value.name}</bdi>. Copy it now: it is not shown again.
              </span>
              <input
                readOnly
                value={made.value.token}
                onFocus={(it) => it.currentTarget.select()}
              />
            </label>
            <Small press={copyIt}>Copy</Small>
          </div>
        )}
      </Form>
      <section class="card stack">
        <h2>Tokens</h2>
        <Shown answer={answer}>
          {({ tokens }) => (
            <Table
              label="Tokens"
              columns={["Name", "Role", "Made", "Act"]}
              rows={tokens.map(({ name, role, made_at }) => [
                <bdi key="name">{name}</bdi>,
                role,
                time(made_at),
                <Small key={name} press={() => askToRevoke(name)}>
                  Revoke
                </Small>,
              ])}
              empty="There is only the server’s own token."
              folds
            />
          )}
        </Shown>
      </section>
    </>
  );
}
