import { remark } from "../../shell/notices.ts";
import type { Session } from "../../shell/session.ts";
import type { Sudoku } from "./protocol.ts";
import { t } from "./words.ts";

/** Fills in the solution, or says why there is none and offers a way on. */
export function solve(session: Session<Sudoku>): void {
  const verdict = session.engine.call("sudoku.solve", session.table.position);
  if (verdict.kind === "fill") {
    session.markAssisted();
    session.play(verdict.move);
  } else if (verdict.kind === "no_solution") {
    session.coach.dismiss();
    remark.value = () => t("sudoku.solve.givens");
  } else if (verdict.kind === "wrong_entries") {
    const { cells, move } = verdict;
    void session.coach.ask(async () => ({
      where: () => t("sudoku.solve.entries"),
      why: () => t("sudoku.solve.wrong", { count: cells.length, cell: cells[0] }),
      overlay: { look: [], wrong: cells },
      moves: [move],
    }));
  }
}
