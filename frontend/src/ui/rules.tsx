import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { games } from "../games/registry";
import type { Game } from "../generated/protocol";
import { Modal } from "./modal";

export function Rules({ game }: { game: Game }): JSX.Element {
  return (
    <ul class="rules muted">
      {games[game].howToPlay.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function RulesButton({ game }: { game: Game }): JSX.Element {
  const open = useSignal(false);
  const close = (): void => {
    open.value = false;
  };
  return (
    <>
      <button type="button" class="small" onClick={() => (open.value = true)}>
        How to play
      </button>
      {open.value && (
        <Modal title="How to play" close={close}>
          <Rules game={game} />
          <button type="button" class="primary" onClick={close}>
            Got it
          </button>
        </Modal>
      )}
    </>
  );
}
