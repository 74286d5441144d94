import { useMemo } from "preact/hooks";
import type { GameController } from "../../../shell/play/game-controller.ts";
import { useResults } from "../../../shell/progress/use-results.ts";
import { boardOf, isSolved } from "../../../shell/storage/entry.ts";
import { type Puzzle, puzzlesOf } from "../deals.ts";
import type { Omok } from "../protocol.ts";

export type Listed = Puzzle & { number: number; isSolved: boolean };

/** Every puzzle, and whether the player has solved it. Nothing until that is known. */
export function useCourse({ engine, game }: GameController<Omok>): Listed[] | undefined {
  const results = useResults(game);
  return useMemo(() => {
    if (results === undefined) return undefined;
    const solved = new Set(results.filter(isSolved).map(({ board }) => board));
    return puzzlesOf(engine).map((puzzle, index) => ({
      ...puzzle,
      number: index + 1,
      isSolved: solved.has(boardOf("omok", puzzle.setup)),
    }));
  }, [results]);
}
