import type { ComponentChildren } from "preact";
import "./link-button.css";

/** A button that looks like a link, for what is seldom needed. */
export function LinkButton({
  onClick,
  children,
}: {
  onClick: () => void;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class="link-button" onClick={onClick}>
      {children}
    </button>
  );
}
