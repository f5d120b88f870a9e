// A screen that only says something, and offers a way on.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { go } from "./navigation";

export function HomeButton(): JSX.Element {
  return (
    <button type="button" onClick={() => go("/")}>
      Go home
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
      <img src="/icon.svg" alt="" width={88} height={88} />
      <h1 ref={heading} tabIndex={-1}>
        {props.title}
      </h1>
      {props.text && <p class="muted">{props.text}</p>}
      <div class="row">{props.children}</div>
    </main>
  );
}
