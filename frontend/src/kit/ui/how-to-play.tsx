import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../words/say";
import { Modal } from "./modal";

export function HowToPlay({ lines }: { lines: string[] }): JSX.Element {
  return (
    <ul class="rules muted">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function HowToPlayButton({ lines }: { lines: string[] }): JSX.Element {
  const open = useSignal(false);
  const close = (): void => {
    open.value = false;
  };
  return (
    <>
      <button type="button" class="small" onClick={() => (open.value = true)}>
        {t("how-to-play")}
      </button>
      {open.value && (
        <Modal title={t("how-to-play")} close={close}>
          <HowToPlay lines={lines} />
          <button type="button" class="primary" onClick={close}>
            {t("how-to-play-close")}
          </button>
        </Modal>
      )}
    </>
  );
}
