import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { notify } from "../../session/notice";
import type { Visit } from "../../session/visit";
import { t } from "../../words/say";
import { Reply, useRequest } from "./request";

interface TitleFormProps {
  visit: Visit;
  /** Null while the room is no club. */
  title: string | null;
}

export function TitleForm({ visit, title }: TitleFormProps): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const request = useRequest(visit);
  const field = useId();
  const typed = draft ?? title ?? "";
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!(await request.send({ type: "MAKE_CLUB", title: typed }, t("club-saved")))) return;
    setDraft(null);
    // The sheet closes, and the club's heading may be out of sight.
    if (title === null) notify(t("club-made"));
  };
  return (
    <form class="club-part" onSubmit={submit}>
      <label for={field}>{t("club-title-field")}</label>
      <div class="field">
        <input
          id={field}
          type="text"
          dir="auto"
          autocomplete="off"
          placeholder={t("club-title-example")}
          value={typed}
          aria-invalid={!!request.refusal}
          aria-describedby={request.id}
          onInput={(event) => {
            setDraft(event.currentTarget.value);
            request.clear();
          }}
        />
        {title !== null && <button type="submit">{t("club-rename")}</button>}
      </div>
      <Reply to={request} />
      {title === null && (
        <button type="submit" class="primary">
          {t("club-make-submit")}
        </button>
      )}
    </form>
  );
}
