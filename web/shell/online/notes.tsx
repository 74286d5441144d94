import "./notes.css";
import { t } from "./words.ts";

const isLoopback = (): boolean => /^(127\.|localhost$|\[::1\]$)/.test(location.hostname);

/** A link to this very machine is of no use to a friend. */
export function LoopbackNote() {
  return isLoopback() ? (
    <p class="online-note">
      {t("online.loopback")} <code>--lan</code>
    </p>
  ) : null;
}

export function NoServerNote() {
  return (
    <p class="online-note">
      {t("online.noServer")} <code>quadrille serve --lan</code>
    </p>
  );
}
