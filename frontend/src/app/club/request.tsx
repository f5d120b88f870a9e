// A command from the sheet. The page's passing notice would lie under it, so answers show in place.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { ClientMessage } from "../../generated/protocol";
import type { Visit } from "../../session/visit";

export interface Request {
  /** The id of its `Reply`. */
  id: string;
  refusal: string | null;
  success: string | null;
  /** Gives whether it was carried out, and then tells `success`. */
  send(message: ClientMessage, success?: string): Promise<boolean>;
  clear(): void;
}

const NO_REPLY: Pick<Request, "refusal" | "success"> = { refusal: null, success: null };

export function useRequest(visit: Visit): Request {
  const [reply, setReply] = useState(NO_REPLY);
  const clear = (): void => setReply(NO_REPLY);
  const send: Request["send"] = async (message, success) => {
    clear();
    const refusal = await visit.request(message);
    setReply({ refusal, success: success ?? null });
    return refusal === null;
  };
  return { ...reply, id: useId(), send, clear };
}

export function Reply({ to: { id, refusal, success } }: { to: Request }): JSX.Element {
  return (
    <small id={id} class={refusal ? "reply refused" : "reply muted"} role="status">
      {refusal ?? success}
    </small>
  );
}
