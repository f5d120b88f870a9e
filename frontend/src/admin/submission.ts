import { type Signal, useSignal } from "@preact/signals";
import { refresh } from "./answer";
import { messageOf, type Query } from "./api";

interface Submission {
  form: Signal<Query>;
  problem: Signal<string | null>;
  submit(): Promise<void>;
}

/** A form that is sent once however often it is pressed, and keeps its text if it is refused. */
export function useSubmission(send: (form: Query) => Promise<void>, blank: Query = {}): Submission {
  const form = useSignal(blank);
  const problem = useSignal<string | null>(null);
  const sending = useSignal(false);
  const submit = async (): Promise<void> => {
    if (sending.value) return;
    [sending.value, problem.value] = [true, null];
    try {
      await send(form.value);
      form.value = blank;
      refresh();
    } catch (fault) {
      problem.value = messageOf(fault);
    }
    sending.value = false;
  };
  return { form, problem, submit };
}
