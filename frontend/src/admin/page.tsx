import type { JSX } from "preact";

export function AdminPage(): JSX.Element {
  return <main class="face">Admin console</main>;
}
