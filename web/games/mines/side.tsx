import type { BoardProps } from "../../shell/definition.ts";
import { formatNumber, formatPercent } from "../../shell/i18n/format.ts";
import { t as shell } from "../../shell/i18n/translate.ts";
import { bestOf, resultsIn, timesOf } from "../../shell/progress/results.ts";
import { Scores, Times } from "../../shell/progress/times.tsx";
import { useResults } from "../../shell/progress/use-results.ts";
import { isAssisted, type Result } from "../../shell/storage/entry.ts";
import { Facts, factsOf } from "../../shell/ui/facts.tsx";
import { Progress } from "../../shell/ui/progress.tsx";
import type { Mines } from "./protocol.ts";
import { asTime, bestFlagless, isFlagless, scoring, winsInARow } from "./scoring.ts";
import { t } from "./words.ts";
import "./side.css";

export function Side(props: BoardProps<Mines>) {
  const all = useResults(props.controller.game);
  const results = resultsIn(scoring, props.game.mode.value, all ?? []);
  const own = results.filter((result) => !isAssisted(result));
  const best = bestOf(timesOf(own));
  const streak = winsInARow(own);
  const records = factsOf([
    [shell("statistics.best"), asTime(best)],
    [t("mines.flagless"), asTime(bestFlagless(own))],
    [t("mines.streak"), streak > 0 && formatNumber(streak)],
  ]);
  return (
    <Scores label={shell("menu.statistics")}>
      <Cleared {...props} />
      {records.length > 0 && <Facts facts={records} />}
      {all && (
        <Times
          title={t("mines.latest")}
          whenEmpty={t("mines.latest.none")}
          scoring={scoring}
          results={results}
          best={best}
          noteOf={noteOf}
        />
      )}
    </Scores>
  );
}

function noteOf(win: Result): string {
  const { rate } = win.measures;
  const speed = rate !== undefined && `${formatNumber(rate, 2)} ${t("mines.figure.rate")}`;
  return [isFlagless(win) && t("mines.flagless.short"), speed].filter(Boolean).join(" · ");
}

/** Only what the player could count. The 3BV would tell how many openings are left. */
function Cleared({ game }: BoardProps<Mines>) {
  const { cells, summary } = game.frame.value;
  const safe = cells.length - summary.mines;
  // Rounded down, so that 100% is a win.
  const share = Math.floor((100 * summary.opened) / safe) / 100;
  return (
    <div class="mines-progress">
      <Progress done={summary.opened} of={safe}>
        <p>
          {formatPercent(share)} <small>{t("mines.left", { count: safe - summary.opened })}</small>
        </p>
      </Progress>
    </div>
  );
}
