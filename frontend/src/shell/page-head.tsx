import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { HOME, LOGO, setTitle } from "../net/site";
import { t } from "../words/say";

interface PageHeadProps {
  title: string;
  /** Shown at the far end. */
  children?: ComponentChildren;
}

/** The top of each page outside a room. It names the tab too. */
export function PageHead({ title, children }: PageHeadProps): JSX.Element {
  useEffect(() => {
    setTitle(title);
    return () => setTitle();
  }, [title]);
  return (
    <header class="page-head">
      <a href={HOME} aria-label={t("common-back-to-games")} title={t("common-back-to-games")}>
        <img src={LOGO} alt="" width={30} height={30} />
      </a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
