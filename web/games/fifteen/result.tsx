import type { BoardProps, ControllerProps } from "../../shell/definition.ts";
import type { Entry } from "../../shell/storage/entry.ts";
import { listGames } from "../../shell/storage/library.ts";
import { Facts } from "../../shell/ui/facts.tsx";
import { useAsync } from "../../shell/ui/use-async.ts";
import { averageOf, tilesPerSecond } from "./averages.ts";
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

/** This solve against the optimum, and among the player's unassisted solves of its level. */
export function Result({ controller: { game, engine } }: ControllerProps<Fifteen>) {
  const { id, setup, level, elapsed } = game.record.value;
  const { stm } = game.frame.value.summary;
  const optimum = useAsync(
    (signal) => engine.ask("fifteen.shortest", { setup, moves: [] }, signal),
    [setup],
  );
  const times = useAsync(async () => {
    const counts = (entry: Entry) =>
      entry.level === level && entry.status === "won" && !entry.assisted;
    return (await listGames("fifteen")).filter(counts).map((entry) => entry.elapsed);
  }, [id, elapsed]);

  const facts = [
    { label: t("fifteen.figure.moves"), value: asNumber(stm) },
    {
      label: t(optimum?.proven === false ? "fifteen.figure.found" : "fifteen.figure.optimum"),
      value: optimum ? asNumber(Math.min(optimum.remaining, stm)) : "…",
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
