import type { ComponentChildren } from "preact";
import "./link.css";

/** A button that looks like a link, for what is seldom needed. */
export function Link({ onClick, children }: { onClick: () => void; children: ComponentChildren }) {
  return (
    <button type="button" class="sudoku-link" onClick={onClick}>
      {children}
    </button>
  );
}
