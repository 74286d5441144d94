import type { ControllerProps } from "../../../shell/play/game-controller.ts";
import { timesOf, unassistedIn } from "../../../shell/progress/results.ts";
import { useResults } from "../../../shell/progress/use-results.ts";
import { Facts, factsOf } from "../../../shell/ui/facts.tsx";
import { matches } from "../../../shell/ui/media.ts";
import { useAsync } from "../../../shell/ui/use-async.ts";
import { averageOf, tilesPerSecond } from "../averages.ts";
import type { Fifteen } from "../protocol.ts";
import { asNumber, asTime, scoring } from "../scoring.ts";
import { t } from "../words.ts";
import { Stages } from "./stages.tsx";

/** Whether a square board leaves room under it for one more row of figures. */
const isTall = matches("(aspect-ratio < 1/2)");
const MOST_CELLS_FOR_STAGES = 16;

/** This solve against the optimum, and the player's average with it. */
export function ResultDetails({ controller: { game, engine } }: ControllerProps<Fifteen>) {
  const { setup, mode, elapsed } = game.record.value;
  const { summary, cells } = game.frame.value;
  const optimum = useAsync(
    (signal) => engine.ask("fifteen.solution", { setup, moves: [], method: "shortest" }, signal),
    [setup],
  );
  const times = timesOf(unassistedIn(scoring, mode, useResults(game) ?? []));
  const facts = factsOf([
    [t("fifteen.figure.moves"), asNumber(summary.stm)],
    [
      t(optimum?.proven === false ? "fifteen.figure.found" : "fifteen.figure.optimum"),
      optimum ? asNumber(Math.min(optimum.moves.length, summary.stm)) : "…",
    ],
    [t("fifteen.figure.speed"), asNumber(tilesPerSecond(summary.stm, elapsed), 2)],
    [t("fifteen.average.time", { count: 5 }), asTime(averageOf(5, times))],
  ]);
  return (
    <>
      <Facts facts={facts} />
      {isTall.value && cells.length <= MOST_CELLS_FOR_STAGES && (
        <Stages game={game} engine={engine} />
      )}
    </>
  );
}
