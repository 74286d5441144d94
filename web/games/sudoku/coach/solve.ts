import type { GameController } from "../../../shell/play/game-controller.ts";
import { isAbort, say } from "../../../shell/ui/messages.ts";
import type { Sudoku } from "../protocol.ts";
import { t as common } from "../words.ts";
import { t } from "./sentences.ts";

const QUESTION = {
  title: () => t("sudoku.solve.ask"),
  text: () => t("sudoku.solve.ask.note"),
  action: () => common("sudoku.solve"),
};

/** Fills in the solution, or says why there is none and offers a way on. */
export async function solve(controller: GameController<Sudoku>): Promise<void> {
  const { engine, game, coach, dialogs, whileHere } = controller;
  const answer = await engine
    .ask("sudoku.solve", game.position, whileHere)
    .catch((thrown: unknown) => {
      if (!isAbort(thrown)) controller.refuse(thrown);
    });
  if (!answer) return;
  if (answer.kind === "no_solution") {
    coach.dismiss();
    return say(() => t("sudoku.solve.givens"));
  }
  // Asked whatever the entries are, or the question itself would tell that they are right.
  if (!(await dialogs.ask(QUESTION)) || whileHere.aborted) return;
  if (answer.kind === "fill") {
    controller.takeHelp("solution");
    controller.play(answer.move);
  } else if (answer.kind === "wrong_entries") {
    const { cells, move } = answer;
    await coach.ask(async () => ({
      where: () => t("sudoku.solve.entries"),
      why: () => t("sudoku.solve.wrong", { count: cells.length, cell: cells[0] }),
      overlay: { look: [], wrong: cells },
      moves: [move],
    }));
  }
}
