// Where the club posts its results.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { WebhookFormat } from "../../generated/protocol";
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
    <section class="club-part" aria-label="Webhook">
      <h3>Post results to a chat</h3>
      <small class="muted">
        {club.webhook
          ? `Results are posted as ${FORMATS[club.webhook].title} messages.`
          : "Paste a webhook’s URL, and each result is posted there."}{" "}
        Only owners can see the URL.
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
    if (url.trim()) void request.send({ type: "SET_WEBHOOK", url, format }, "Saved.");
  };
  const stop = async (): Promise<void> => {
    if (await request.send({ type: "SET_WEBHOOK" }, "Results are no longer posted.")) setDraft("");
  };
  return (
    <form class="club-part" onSubmit={save}>
      <label for={field} class="unseen">
        Webhook URL
      </label>
      <input
        id={field}
        type="text"
        inputMode="url"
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
          aria-label="Webhook format"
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
        <button type="submit">Save</button>
        {club.webhook && (
          <button type="button" onClick={stop}>
            Stop posting
          </button>
        )}
      </div>
    </form>
  );
}
