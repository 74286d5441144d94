import type { Engine } from "../../../engine/engine.ts";
import type { Deal, SheetProps } from "../../../shell/definition.ts";
import type { OpenGame } from "../../../shell/play/open-game.ts";
import { listGames } from "../../../shell/storage/library.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { useAsync } from "../../../shell/ui/use-async.ts";
import type { Omok } from "../protocol.ts";
import { t } from "../words.ts";

const puzzlesOf = (engine: Engine<Omok>) => engine.call("omok.puzzles", {}).puzzles;

type Puzzle = ReturnType<typeof puzzlesOf>[number];

const dealOf = ({ setup, moves }: Puzzle): Deal => ({ setup, level: `puzzle:${moves}` });

/** From 1; 0 if the board is none of the puzzles. */
export const puzzleNumber = (game: OpenGame<Omok>, engine: Engine<Omok>): number =>
  puzzlesOf(engine).findIndex(({ setup }) => setup === game.record.peek().setup) + 1;

/** The one after the puzzle on `table`, and the first again after the last. */
export function nextPuzzle(game: OpenGame<Omok>, engine: Engine<Omok>): Deal {
  const puzzles = puzzlesOf(engine);
  return dealOf(puzzles[puzzleNumber(game, engine) % puzzles.length] as Puzzle);
}

async function solvedNumbers(): Promise<Set<number | undefined>> {
  const won = (await listGames("omok")).filter(({ status }) => status === "won");
  return new Set(won.map(({ measures }) => measures.puzzle));
}

export function PuzzlesSheet({ controller, close }: SheetProps<Omok>) {
  const solved = useAsync(solvedNumbers, []);
  const puzzles = puzzlesOf(controller.engine).map((puzzle, index) => ({
    ...puzzle,
    number: index + 1,
  }));
  const lengths = [...new Set(puzzles.map(({ moves }) => moves))].sort((a, b) => a - b);
  const start = (puzzle: Puzzle) => {
    close();
    void controller.newGame(() => dealOf(puzzle));
  };
  const unsolved = puzzles.find(({ number }) => !solved?.has(number));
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
                  {solved?.has(puzzle.number) && (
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
