// Stands in for a page that home does not carry, while it is fetched.

import type { JSX } from "preact";
import { Awaited, useLazy } from "./lazy";

interface DoorProps {
  name: string;
  /** Called once: give the door a new key to open another page. */
  open(): Promise<JSX.Element>;
}

export function Door({ name, open }: DoorProps): JSX.Element {
  const page = useLazy(name, open);
  if (typeof page !== "string") return page;
  return (
    <main class="face">
      <Awaited name={name} failed={page === "failed"} />
    </main>
  );
}
