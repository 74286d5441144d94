import type { ComponentChildren } from "preact";
import { letTapsPass } from "./stray-taps.ts";

/** Around controls that come unasked, or where another one was. */
export function Fresh({ class: kind, children }: { class?: string; children: ComponentChildren }) {
  return (
    <div class={kind} ref={letTapsPass}>
      {children}
    </div>
  );
}
