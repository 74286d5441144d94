import type { GameController } from "../../../shell/play/game-controller.ts";
import { remark } from "../../../shell/ui/messages.ts";
import type { Sudoku } from "../protocol.ts";
import { t } from "../words.ts";

/** Fills in the solution, or says why there is none and offers a way on. */
export function solve(controller: GameController<Sudoku>): void {
  const verdict = controller.engine.call("sudoku.solve", controller.game.position);
  if (verdict.kind === "fill") {
    controller.markAssisted();
    controller.play(verdict.move);
  } else if (verdict.kind === "no_solution") {
    controller.coach.dismiss();
    remark.value = () => t("sudoku.solve.givens");
  } else if (verdict.kind === "wrong_entries") {
    const { cells, move } = verdict;
    void controller.coach.ask(async () => ({
      where: () => t("sudoku.solve.entries"),
      why: () => t("sudoku.solve.wrong", { count: cells.length, cell: cells[0] }),
      overlay: { look: [], wrong: cells },
      moves: [move],
    }));
  }
}
