import type { BoardProps } from "../../shell/definition.ts";
import { formatDuration } from "../../shell/i18n/format.ts";
import { bestOf, timesOf, unassistedIn } from "../../shell/progress/results.ts";
import { useResults } from "../../shell/progress/use-results.ts";
import { Progress } from "../../shell/ui/progress.tsx";
import { playOrder } from "./deals.ts";
import { modeOf, orderFor, readMode } from "./mode.ts";
import { GRADES, gradesIn } from "./names.ts";
import type { Sudoku } from "./protocol.ts";
import { scoring } from "./scoring.ts";
import "./side.css";
import { t } from "./words.ts";

export function Side(props: BoardProps<Sudoku>) {
  return (
    <>
      {!props.game.isOver.value && <CellsLeft {...props} />}
      {props.live && <Grades {...props} />}
    </>
  );
}

function CellsLeft({ game }: BoardProps<Sudoku>) {
  const { cells, summary } = game.frame.value;
  const open = cells.filter(({ given }) => !given).length;
  return (
    <Progress done={open - summary.empty} of={open}>
      {t("sudoku.side.left", { count: summary.empty })}
    </Progress>
  );
}

/** The player's record at each grade, and the way to a puzzle of it. */
function Grades({ controller, game }: BoardProps<Sudoku>) {
  const results = useResults(game) ?? [];
  const current = readMode(game.mode.value);
  const order = orderFor(current);
  return (
    <div class="scrolls sudoku-grades">
      <h2>
        {t("sudoku.newPuzzle")} <span>{t("sudoku.side.best")}</span>
      </h2>
      {gradesIn(order.size).map((grade, rank) => {
        const times = timesOf(unassistedIn(scoring, modeOf({ ...order, grade }), results));
        const best = bestOf(times);
        return (
          <button
            type="button"
            aria-current={grade === current.grade && order.kind === current.kind}
            onClick={() => playOrder(controller, { ...order, grade })}
          >
            <span class="sudoku-rank">
              {GRADES.map((_, bar) => (
                <i data-lit={bar <= rank || undefined} style={{ "--bar": bar }} />
              ))}
            </span>
            {t(`sudoku.grade.${grade}`)}{" "}
            <small>
              {best === undefined
                ? t("sudoku.side.play")
                : t("sudoku.side.solved", { count: times.length })}
            </small>{" "}
            {best !== undefined && <b>{formatDuration(best)}</b>}
          </button>
        );
      })}
    </div>
  );
}
