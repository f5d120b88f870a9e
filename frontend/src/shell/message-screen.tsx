// A screen that only says something, and offers a way on.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { HOME, LOGO } from "../net/site";
import { t } from "../words/say";
import { go } from "./navigation";

export function HomeButton(): JSX.Element {
  return (
    <button type="button" onClick={() => go(HOME)}>
      {t("common-go-home")}
    </button>
  );
}

export function MessageScreen(props: {
  title: string;
  text?: string;
  children?: ComponentChildren;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // What had the focus has gone, and a screen reader should say what came instead.
  useEffect(() => heading.current?.focus(), [props.title]);
  return (
    <main class="face">
      <img src={LOGO} alt="" width={88} height={88} />
      <h1 ref={heading} tabIndex={-1}>
        {props.title}
      </h1>
      {props.text && <p class="muted">{props.text}</p>}
      <div class="row">{props.children}</div>
    </main>
  );
}
