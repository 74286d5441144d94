import type { ComponentChildren } from "preact";
import "./progress.css";

type ProgressProps = { done: number; of: number; children: ComponentChildren };

/** The words must say all that the bar shows. */
export function Progress({ done, of, children }: ProgressProps) {
  return (
    <div class="progress">
      {children}
      <progress max={of} value={done} aria-hidden="true" />
    </div>
  );
}
