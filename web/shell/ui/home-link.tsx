import { addressOf } from "../addresses.ts";
import { t } from "../i18n/translate.ts";
import { Logo } from "./logo.tsx";

export function HomeLink({ onClick }: { onClick?: (event: MouseEvent) => void }) {
  const label = t("menu.home");
  return (
    <a
      class="icon-button"
      href={addressOf("home")}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Logo />
    </a>
  );
}
