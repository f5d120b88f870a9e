// The server chooses the language: by `?lang`, then by the cookie, then by the browser's own.

import type { JSX } from "preact";
import { readCookie, writeCookie } from "../session/cookies";
import { reload } from "../session/version";
import { LANGUAGES, language } from "../words/language";
import { t } from "../words/say";

/** For someone who cannot read the page. */
const GLOBE = "M12 2a10 10 0 0 0 0 20 10 10 0 0 0 0-20c-6 5-6 15 0 20 6-5 6-15 0-20M3 9h18M3 15h18";

/** The address loses its query at the next step. */
export function keepAskedLanguage(): void {
  const asked = document.documentElement.lang;
  const isAsked = new URLSearchParams(location.search).has("lang");
  if (isAsked && readCookie("lang") !== asked) writeCookie("lang", asked, null);
}

function choose(tag: string): void {
  writeCookie("lang", tag);
  const query = readCookie("lang") === tag ? "" : `?lang=${tag}`;
  history.replaceState(null, "", location.pathname + query + location.hash);
  reload();
}

/** On a closed list, each arrow would choose the next language and reload. */
function openOnArrow(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
  if (!event.key.startsWith("Arrow") || !event.currentTarget.showPicker) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

export function LanguageSwitch(): JSX.Element {
  return (
    <div class="language-switch">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={GLOBE} />
      </svg>
      <select
        class="language"
        aria-label={t("switch-language")}
        onKeyDown={openOnArrow}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {LANGUAGES.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag} selected={tag === language}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
