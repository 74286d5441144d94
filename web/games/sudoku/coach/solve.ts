import type { GameController } from "../../../shell/play/game-controller.ts";
import { say } from "../../../shell/ui/messages.ts";
import type { Sudoku } from "../protocol.ts";
import { t } from "../words.ts";

/** Fills in the solution once the player has said so twice, or says why there is none and offers a way on. */
export async function solve(controller: GameController<Sudoku>): Promise<void> {
  const { whileHere } = controller;
  const answer = controller.engine.call("sudoku.solve", controller.game.position);
  if (answer.kind === "fill") {
    const isSure = await controller.dialogs.ask({
      title: () => t("sudoku.solve.ask"),
      text: () => t("sudoku.solve.ask.note"),
      action: () => t("sudoku.solve"),
    });
    if (!isSure || whileHere.aborted) return;
    controller.takeHelp("solution");
    controller.play(answer.move);
  } else if (answer.kind === "no_solution") {
    controller.coach.dismiss();
    say(() => t("sudoku.solve.givens"));
  } else if (answer.kind === "wrong_entries") {
    const { cells, move } = answer;
    void controller.coach.ask(async () => ({
      where: () => t("sudoku.solve.entries"),
      why: () => t("sudoku.solve.wrong", { count: cells.length, cell: cells[0] }),
      overlay: { look: [], wrong: cells },
      moves: [move],
    }));
  }
}
