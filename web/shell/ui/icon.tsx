import type { IconNode } from "lucide";
import { h } from "preact";
import { useMemo } from "preact/hooks";

export function Icon({ of }: { of: IconNode }) {
  // The same element each time, which Preact then need not compare.
  return useMemo(
    () => (
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        {of.map(([tag, attributes]) => h(tag, attributes))}
      </svg>
    ),
    [of],
  );
}
