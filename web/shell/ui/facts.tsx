export type Fact = { label: string; value: string };

/** Figures as tiles, or with `as="rows"` as a list of terms. */
export function Facts({ facts, as = "tiles" }: { facts: Fact[]; as?: "tiles" | "rows" }) {
  return (
    <dl class={`facts-${as}`}>
      {facts.map(({ label, value }) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
