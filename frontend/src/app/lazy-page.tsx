// Stands in for a page that home does not carry, while it is fetched.

import type { JSX } from "preact";
import { Loading } from "../kit/ui/loading";
import { useLazy } from "../shell/lazy";

interface LazyPageProps {
  name: string;
  /** Called once: give it a new key to open another page. */
  open(): Promise<JSX.Element>;
}

export function LazyPage({ name, open }: LazyPageProps): JSX.Element {
  const page = useLazy(name, open);
  if (typeof page !== "string") return page;
  return (
    <main class="face">
      <Loading name={name} failed={page === "failed"} />
    </main>
  );
}
