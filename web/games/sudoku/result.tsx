import type { SessionProps } from "../../shell/definition.ts";
import { useAsync } from "../../shell/ui/use-async.ts";
import { bookmark, keptCollection } from "./collection.ts";
import { adopt, practice, practicedIn } from "./deals.ts";
import { showSolution } from "./menu.ts";
import type { Sudoku } from "./protocol.ts";
import { ratingText, t } from "./words.ts";

/** What the puzzle needed, and where to go from it. */
export function Result({ session }: SessionProps<Sudoku>) {
  const { setup, level } = session.table.record.value;
  const rating = useAsync(
    (signal) => session.engine.ask("sudoku.rate", { puzzle: setup }, signal),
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
    session.newGame(async () => {
      const deal = await adopt(session.engine, next?.setup ?? setup, next?.move);
      bookmark.value += 1;
      return deal;
    });
  return (
    <p class="sudoku-result">
      {rating && ratingText(rating)}{" "}
      {technique &&
        link(t("sudoku.result.practice"), () =>
          session.newGame((engine, signal) => practice(engine, technique, signal)),
        )}
      {next && link(t("sudoku.result.next"), playNext)}
      {!technique &&
        !next &&
        rating?.solutions === "unique" &&
        link(t("sudoku.menu.solution"), () => showSolution(session))}
    </p>
  );
}
