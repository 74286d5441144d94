import { addressOf } from "../addresses.ts";
import { t } from "../i18n/translate.ts";
import { Logo } from "./logo.tsx";

export function HomeLink() {
  const label = t("menu.home");
  return (
    <a class="icon-button" href={addressOf("home")} aria-label={label} title={label}>
      <Logo />
    </a>
  );
}
