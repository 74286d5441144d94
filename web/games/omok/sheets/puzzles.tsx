import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { boardOf, isSolved } from "../../../shell/storage/entry.ts";
import { listResults } from "../../../shell/storage/library.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { useAsync } from "../../../shell/ui/use-async.ts";
import type { Puzzle } from "../deals.ts";
import { puzzleDeal, puzzlesOf } from "../deals.ts";
import type { Omok } from "../protocol.ts";
import { t } from "../words.ts";

async function solvedBoards(): Promise<Set<string | null>> {
  return new Set((await listResults("omok")).filter(isSolved).map(({ board }) => board));
}

export function PuzzlesSheet({ controller, close }: SheetProps<Omok>) {
  const solved = useAsync(solvedBoards, []);
  const puzzles = puzzlesOf(controller.engine).map((puzzle, index) => ({
    ...puzzle,
    number: index + 1,
    isTicked: solved?.has(boardOf("omok", puzzle.setup)),
  }));
  const lengths = [...new Set(puzzles.map(({ moves }) => moves))].sort((a, b) => a - b);
  const start = (puzzle: Puzzle) => {
    close();
    void controller.newGame(() => puzzleDeal(puzzle));
  };
  const unsolved = puzzles.find(({ isTicked }) => !isTicked);
  return (
    <>
      {unsolved && (
        <Button primary onClick={() => start(unsolved)}>
          {t("omok.puzzle.start", { number: unsolved.number })}
        </Button>
      )}
      {lengths.map((rank) => (
        <section>
          <h3>{t("omok.mode.puzzle", { rank })}</h3>
          <div class="omok-puzzles">
            {puzzles
              .filter(({ moves }) => moves === rank)
              .map((puzzle) => (
                <Button onClick={() => start(puzzle)}>
                  {puzzle.number}
                  {puzzle.isTicked && (
                    <i role="img" aria-label={t("omok.puzzle.solved")}>
                      ✓
                    </i>
                  )}
                </Button>
              ))}
          </div>
        </section>
      ))}
    </>
  );
}
