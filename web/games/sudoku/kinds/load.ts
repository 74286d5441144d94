import type { Engine } from "../../../engine/engine.ts";
import { loadPart } from "../../../shell/ui/lazy.tsx";
import type { Sudoku } from "../protocol.ts";

export const KIND_WORDS = "sudoku-kinds";

let kinds: typeof import("./kinds.ts") | undefined;

/** All that a puzzle of another size or kind needs, and a classic one does without. */
export async function loadKinds(engine: Engine<Sudoku>) {
  const [loaded] = await Promise.all([
    kinds ?? loadPart(import("./kinds.ts"), KIND_WORDS),
    engine.loadWholeOnPage(),
  ]);
  kinds = loaded;
  return loaded;
}

/** No such puzzle is opened before they have come. */
export const loadedKinds = () => kinds;
