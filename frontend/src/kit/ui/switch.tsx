import type { ComponentChildren, JSX } from "preact";
import "./switch.css";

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
      onClick={() => flip()}
    >
      {children}
    </button>
  );
}
