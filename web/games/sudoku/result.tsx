import type { ControllerProps } from "../../shell/definition.ts";
import { useAsync } from "../../shell/ui/use-async.ts";
import { adopt, practice, practicedIn } from "./deals.ts";
import { showSolution } from "./menu.ts";
import type { Sudoku } from "./protocol.ts";
import { bookmark, keptCollection } from "./sheets/collection.ts";
import { ratingText, t } from "./words.ts";

/** What the puzzle needed, and where to go from it. */
export function Result({ controller }: ControllerProps<Sudoku>) {
  const { setup, level } = controller.game.record.value;
  const rating = useAsync(
    (signal) => controller.engine.ask("sudoku.rate", { puzzle: setup }, signal),
    [setup],
  );
  const puzzles = useAsync(keptCollection, [setup])?.puzzles;
  const next = puzzles?.[bookmark.value]?.setup === setup ? puzzles[bookmark.value + 1] : undefined;
  const technique = practicedIn(level);
  const link = (label: string, onClick: () => void) => (
    <button type="button" class="sudoku-link" onClick={onClick}>
      {label}
    </button>
  );
  const playNext = () =>
    controller.newGame(async () => {
      const deal = await adopt(controller.engine, next?.setup ?? setup, next?.move);
      bookmark.value += 1;
      return deal;
    });
  return (
    <p class="sudoku-result">
      {rating && ratingText(rating)}{" "}
      {technique &&
        link(t("sudoku.result.practice"), () =>
          controller.newGame((engine, signal) => practice(engine, technique, signal)),
        )}
      {next && link(t("sudoku.result.next"), playNext)}
      {!technique &&
        !next &&
        rating?.solutions === "unique" &&
        link(t("sudoku.menu.solution"), () => showSolution(controller))}
    </p>
  );
}
