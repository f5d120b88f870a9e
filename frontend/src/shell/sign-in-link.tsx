import type { JSX } from "preact";
import { at } from "../net/site";
import { t } from "../words/say";

/** The proxy takes it from there. */
export function SignInLink(): JSX.Element {
  return <a href={at("/sign-in")}>{t("common-sign-in")}</a>;
}
