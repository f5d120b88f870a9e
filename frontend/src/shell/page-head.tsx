import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";

interface PageHeadProps {
  title: string;
  /** Shown at the far end. */
  children?: ComponentChildren;
}

/** The top of each page outside a room. It names the tab too. */
export function PageHead({ title, children }: PageHeadProps): JSX.Element {
  useEffect(() => {
    document.title = `${title} · Kickabout`;
    return () => {
      document.title = "Kickabout";
    };
  }, [title]);
  return (
    <header class="page-head">
      <a href="/" aria-label="Back to the games" title="Back to the games">
        <img src="/icon.svg" alt="" width={30} height={30} />
      </a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
