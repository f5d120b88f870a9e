import type { ComponentChildren, JSX } from "preact";

/** After a click with a pointer, the next keys are meant for the game and not for the control. */
export function handBackKeys(event: MouseEvent & { currentTarget: HTMLElement }): void {
  if (event.detail > 0) event.currentTarget.blur();
}

interface SwitchProps {
  on: boolean;
  flip(): void;
  disabled?: boolean;
  describedBy?: string;
  children: ComponentChildren;
}

export function Switch({ on, flip, disabled, describedBy, children }: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      aria-describedby={describedBy}
      disabled={disabled}
      onClick={(event) => {
        handBackKeys(event);
        flip();
      }}
    >
      {children}
    </button>
  );
}
