// Stands in for a page that home does not carry, while it is fetched.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface DoorProps {
  name: string;
  /** Called once: give the door a new key to open another page. */
  open(): Promise<JSX.Element>;
}

export function Door({ name, open }: DoorProps): JSX.Element {
  const page = useSignal<JSX.Element | "loading" | "failed">("loading");
  const opener = useRef(open);
  useEffect(() => {
    opener.current().then(
      (loaded) => (page.value = loaded),
      () => (page.value = "failed"),
    );
  }, [page]);
  if (typeof page.value !== "string") return page.value;
  return (
    <main class="face">
      <p role="status">
        {page.value === "loading" ? `Opening the ${name}…` : `The ${name} could not be loaded.`}
      </p>
      {page.value === "failed" && (
        <button type="button" class="primary" onClick={() => location.reload()}>
          Try again
        </button>
      )}
    </main>
  );
}
