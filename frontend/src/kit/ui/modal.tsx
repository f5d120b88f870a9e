import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { ignoreSecondClick } from "./double-click";
import { keysToGame } from "./focus";

interface ModalProps {
  title: ComponentChildren;
  /** Called on Escape, and on a click outside. */
  close(): void;
  children: ComponentChildren;
}

/** Open for as long as it is mounted. */
export function Modal({ title, close, children }: ModalProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    ignoreSecondClick();
    return () => {
      ignoreSecondClick();
      // Closing, unlike removal, hands the focus back.
      element?.close();
      keysToGame();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class="card modal"
      aria-labelledby={heading}
      onCancel={close}
      onKeyDown={(event) => event.stopPropagation()}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="stack">
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}
