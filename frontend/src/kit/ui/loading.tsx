import type { JSX } from "preact";

export function Loading({ name, failed }: { name: string; failed: boolean }): JSX.Element {
  return (
    <div class="awaited" aria-live="polite">
      <p>{failed ? `The ${name} could not be loaded.` : `Loading the ${name}…`}</p>
      {failed && (
        // A browser may not fetch a module again after it has failed once.
        <button type="button" class="primary" onClick={() => location.reload()}>
          Try again
        </button>
      )}
    </div>
  );
}
