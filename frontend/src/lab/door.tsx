// The only part of the lab that the home page carries. It fetches the rest.

import { useSignal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";

export function LabDoor(): JSX.Element {
  const page = useSignal<FunctionComponent | "loading" | "failed">("loading");
  useEffect(() => {
    import("./page")
      .then((module) => module.load())
      .then(
        (loaded) => (page.value = loaded),
        () => (page.value = "failed"),
      );
  }, [page]);
  const Page = page.value;
  if (typeof Page === "function") return <Page />;
  return (
    <main class="face">
      <p role="status">
        {Page === "loading" ? "Opening the lab…" : "The lab could not be loaded."}
      </p>
      {Page === "failed" && (
        <button type="button" class="primary" onClick={() => location.reload()}>
          Try again
        </button>
      )}
    </main>
  );
}
