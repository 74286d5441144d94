import { formatNumber } from "../../../shell/i18n/format.ts";
import { t as shell } from "../../../shell/i18n/translate.ts";
import type { ControllerProps } from "../../../shell/play/game-controller.ts";
import { bestOf, resultsIn, timesOf } from "../../../shell/progress/results.ts";
import { sittingOf } from "../../../shell/progress/sitting.ts";
import { Scores, Times } from "../../../shell/progress/times.tsx";
import { useResults } from "../../../shell/progress/use-results.ts";
import { isAssisted, type Result } from "../../../shell/storage/entry.ts";
import { AVERAGES, averagesOf, tilesPerSecond } from "../averages.ts";
import type { Fifteen } from "../protocol.ts";
import { asTime, scoring } from "../scoring.ts";
import { t } from "../words.ts";
import { Stages } from "./stages.tsx";

/** What a speed solver looks at between solves: in a desktop's panel, and in a phone's sheet. */
export function Sitting({ controller: { game, engine } }: ControllerProps<Fifteen>) {
  const all = useResults(game);
  if (all === undefined) return null;
  const results = resultsIn(scoring, game.mode.value, all);
  const times = timesOf(results.filter((result) => !isAssisted(result)));
  return (
    <Scores label={t("fifteen.times")}>
      {game.isOver.value && <Stages game={game} engine={engine} />}
      {times.length > 0 && <Averages times={times} />}
      <Times
        title={t("fifteen.sitting")}
        whenEmpty={t("fifteen.sitting.none")}
        scoring={scoring}
        results={sittingOf(results, Date.now())}
        best={bestOf(times)}
        noteOf={noteOf}
      />
    </Scores>
  );
}

function noteOf({ measures: { stm }, elapsed }: Result): string | undefined {
  if (stm === undefined) return undefined;
  const [moves, speed] = [t("fifteen.count.moves", { count: stm }), tilesPerSecond(stm, elapsed)];
  return speed ? t("fifteen.sitting.note", { moves, speed: formatNumber(speed, 1) }) : moves;
}

/** Of those that are still to come, only the next is named. `times` are newest first. */
function Averages({ times }: { times: number[] }) {
  const row = (name: string, values: number[]) => (
    <tr>
      <th scope="row">{name}</th>
      <td>{asTime(values[0])}</td>
      <td>{asTime(bestOf(values))}</td>
    </tr>
  );
  const nameOf = (count: number) => t("fifteen.average.time", { count });
  const next = AVERAGES.find((count) => count > times.length);
  return (
    <table class="averages">
      <thead>
        <tr>
          <td />
          <th scope="col">{t("fifteen.average.latest")}</th>
          <th scope="col">{shell("statistics.best")}</th>
        </tr>
      </thead>
      <tbody>
        {row(t("fifteen.average.single"), times)}
        {AVERAGES.filter((count) => count <= times.length).map((count) =>
          row(nameOf(count), averagesOf(count, times)),
        )}
        {next && (
          <tr>
            <th scope="row">{nameOf(next)}</th>
            <td colSpan={2}>
              <small>{t("fifteen.average.needs", { count: next - times.length })}</small>
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
