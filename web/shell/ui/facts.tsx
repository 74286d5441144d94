export type Fact = { label: string; value: string };

/** Leaves out those that have no value yet, which would only make a wall of dashes. */
export const factsOf = (pairs: [label: string, value: string | false | undefined][]): Fact[] =>
  pairs.flatMap(([label, value]) => (value ? [{ label, value }] : []));

type FactsProps = { facts: Fact[]; as?: "strip" | "lead" | "rows" };

/** Figures in a strip, in large type to lead a page, or in rows. */
export function Facts({ facts, as = "strip" }: FactsProps) {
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
