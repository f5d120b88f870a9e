// Where the club posts its results.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { WebhookFormat } from "../../generated/protocol";
import { t } from "../../words/say";
import { useAnswer } from "./answer";
import { Awaited } from "./awaited";
import type { ClubProps } from "./props";
import { Reply, useRequest } from "./request";
import { type ClubRecord, clubRoute } from "./routes";

const FORMATS: Record<WebhookFormat, { title: string; example: string }> = {
  discord: { title: "Discord", example: "https://discord.com/api/webhooks/…" },
  slack: { title: "Slack", example: "https://hooks.slack.com/services/…" },
  json: { title: "JSON", example: "https://…" },
};

export function Webhook(props: ClubProps): JSX.Element {
  const { room, club } = props;
  const answer = useAnswer<ClubRecord>(clubRoute(room.room, "club"), {
    isCurrent: ({ webhook_url }) => !webhook_url === !club.webhook,
  });
  return (
    <section class="club-part" aria-label={t("webhook-label")}>
      <h3>{t("webhook-title")}</h3>
      <small class="muted">
        {club.webhook ? t("webhook-on", { format: FORMATS[club.webhook].title }) : t("webhook-off")}{" "}
        {t("webhook-secret")}
      </small>
      <WebhookForm {...props} stored={answer.value?.webhook_url ?? ""} />
      {answer.failure && <Awaited answer={answer} />}
    </section>
  );
}

function WebhookForm({ visit, club, stored }: ClubProps & { stored: string }): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const [picked, setPicked] = useState<WebhookFormat | null>(null);
  const request = useRequest(visit);
  const field = useId();
  const [url, format] = [draft ?? stored, picked ?? club.webhook ?? "discord"];
  const save = (event: Event): void => {
    event.preventDefault();
    if (url.trim()) void request.send({ type: "SET_WEBHOOK", url, format }, t("club-saved"));
  };
  const stop = async (): Promise<void> => {
    if (await request.send({ type: "SET_WEBHOOK" }, t("webhook-stopped"))) setDraft("");
  };
  return (
    <form class="club-part" onSubmit={save}>
      <label for={field} class="unseen">
        {t("webhook-url")}
      </label>
      <input
        id={field}
        type="text"
        inputMode="url"
        dir="ltr"
        autocomplete="off"
        spellcheck={false}
        required
        placeholder={FORMATS[format].example}
        value={url}
        aria-invalid={!!request.refusal}
        aria-describedby={request.id}
        onInput={(event) => {
          setDraft(event.currentTarget.value);
          request.clear();
        }}
      />
      <Reply to={request} />
      <div class="row">
        <select
          aria-label={t("webhook-format")}
          value={format}
          onChange={(event) => {
            setPicked(event.currentTarget.value as WebhookFormat);
            request.clear();
          }}
        >
          {Object.entries(FORMATS).map(([id, { title }]) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <button type="submit">{t("webhook-save")}</button>
        {club.webhook && (
          <button type="button" onClick={stop}>
            {t("webhook-stop")}
          </button>
        )}
      </div>
    </form>
  );
}
