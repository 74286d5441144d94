import { hasReference, reference } from "../tests/support/paths.ts";

export type Parts = Record<string, () => unknown>;

/** Runs the chosen parts of a game's benchmark in turn, or all of them. */
export async function runParts(parts: Parts, chosen: string[]): Promise<void> {
  const unknown = chosen.find((name) => !(name in parts));
  if (unknown !== undefined) {
    refuse(`There is no part '${unknown}'. Choose from: ${Object.keys(parts).join(", ")}.`);
  }
  if (!hasReference) refuse(`No reference data is at ${reference()}. Set QUADRILLE_REFERENCE.`);
  for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) await parts[name]?.();
}

function refuse(cause: string): never {
  console.error(cause);
  process.exit(2);
}
