import type { ControllerProps } from "../../shell/play/game-controller.ts";
import { LinkButton } from "../../shell/ui/link-button.tsx";
import { useAsync } from "../../shell/ui/use-async.ts";
import { showSolution } from "./coach/load.ts";
import { adopt } from "./deals.ts";
import { readMode } from "./mode.ts";
import type { Sudoku } from "./protocol.ts";
import "./result.css";
import { bookmark, keptCollection } from "./sheets/collection.ts";
import { ratingText, t } from "./words.ts";

/** What the puzzle needed, and where to go from it. */
export function ResultDetails({ controller }: ControllerProps<Sudoku>) {
  const { setup, mode } = controller.game.record.value;
  const rating = useAsync(
    async (signal) =>
      mode.unchecked ? undefined : controller.engine.ask("sudoku.rate", { puzzle: setup }, signal),
    [setup],
  );
  const puzzles = useAsync(keptCollection, [setup])?.puzzles;
  const next = puzzles?.[bookmark.value]?.setup === setup ? puzzles[bookmark.value + 1] : undefined;
  const { technique, grade } = readMode(mode);
  const playNext = () =>
    controller.newGame(async () => {
      const deal = await adopt(controller.engine, "file", next?.setup ?? setup, next?.move);
      bookmark.value += 1;
      return deal;
    });
  return (
    <p class="sudoku-result">
      {rating && ratingText(grade === "beginner" ? { ...rating, grade } : rating)}{" "}
      {technique && (
        <LinkButton onClick={() => controller.newGame()}>{t("sudoku.result.practice")}</LinkButton>
      )}
      {next && <LinkButton onClick={playNext}>{t("sudoku.result.next")}</LinkButton>}
      {!technique && !next && rating?.solutions === "unique" && (
        <LinkButton onClick={() => showSolution(controller)}>
          {t("sudoku.menu.solution")}
        </LinkButton>
      )}
    </p>
  );
}
