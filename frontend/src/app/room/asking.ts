import { withWords } from "../../shell/lazy";

/** A press that opens one of the questions. They are fetched with `in-company.ts`, if not sooner. */
export function asking(open: (questions: typeof import("./questions")) => void): () => void {
  return () => void withWords(() => import("./questions")).then(open);
}
