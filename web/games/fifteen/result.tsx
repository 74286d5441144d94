import type { BoardProps } from "../../shell/definition.ts";
import type { ControllerProps } from "../../shell/play/game-controller.ts";
import type { Result } from "../../shell/storage/entry.ts";
import { isAssisted } from "../../shell/storage/entry.ts";
import { listResults } from "../../shell/storage/library.ts";
import { Facts } from "../../shell/ui/facts.tsx";
import { useAsync } from "../../shell/ui/use-async.ts";
import { averageOf, tilesPerSecond } from "./averages.ts";
import { modeName } from "./mode.ts";
import type { Fifteen } from "./protocol.ts";
import { AVERAGES, asNumber, asTime } from "./scoring.ts";
import { t } from "./words.ts";

export function MoveCounts({ game }: BoardProps<Fifteen>) {
  const { stm, mtm } = game.frame.value.summary;
  return (
    <p class="move-counts">
      <strong>{t("fifteen.count.moves", { count: stm })}</strong>{" "}
      <span>{t("fifteen.count.pushes", { count: mtm })}</span>
    </p>
  );
}

/** This solve against the optimum, and among the player's unassisted solves of its mode. */
export function ResultDetails({ controller: { game, engine } }: ControllerProps<Fifteen>) {
  const { id, setup, mode, elapsed } = game.record.value;
  const { stm } = game.frame.value.summary;
  const optimum = useAsync(
    (signal) => engine.ask("fifteen.solution", { setup, moves: [], method: "shortest" }, signal),
    [setup],
  );
  const times = useAsync(async () => {
    const counts = (result: Result) =>
      modeName(result.mode) === modeName(mode) && !isAssisted(result);
    return (await listResults("fifteen")).filter(counts).map((result) => result.elapsed);
  }, [id, elapsed]);

  const facts = [
    { label: t("fifteen.figure.moves"), value: asNumber(stm) },
    {
      label: t(optimum?.proven === false ? "fifteen.figure.found" : "fifteen.figure.optimum"),
      value: optimum ? asNumber(Math.min(optimum.moves.length, stm)) : "…",
    },
    { label: t("fifteen.figure.speed"), value: asNumber(tilesPerSecond(stm, elapsed), 2) },
    { label: t("fifteen.figure.best"), value: asTime(Math.min(...(times ?? []))) },
    ...AVERAGES.map((count) => ({
      label: t("fifteen.average.time", { count }),
      value: asTime(averageOf(count, times ?? [])),
    })),
  ];
  return (
    <div class="fifteen-figures">
      <Facts facts={facts} />
    </div>
  );
}
