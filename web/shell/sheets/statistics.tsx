import type { Fact, GameDefinition, GameTypes, SheetProps } from "../definition.ts";
import { formatDuration, formatNumber, formatPercent } from "../format.ts";
import { t } from "../i18n.ts";
import type { Entry } from "../storage/entry.ts";
import { listGames } from "../storage/library.ts";
import { Facts } from "../ui/facts.tsx";
import { useAsync } from "../ui/use-async.ts";

export function StatisticsSheet<G extends GameTypes>({ session: { game } }: SheetProps<G>) {
  const entries = useAsync(() => listGames(game.id), []);
  if (entries === undefined) return null;
  const finished = entries.filter(({ status }) => status !== "playing");
  if (finished.length === 0) return <p class="quiet">{t("statistics.none")}</p>;
  const levels = [...new Set(finished.map(({ level }) => level))];
  const at = (level: string) => finished.filter((entry) => entry.level === level);
  return (
    <>
      {levels.map((level) => (
        <section aria-label={game.levelName(level)}>
          <h3>{game.levelName(level)}</h3>
          <Facts facts={factsOf(game, at(level))} />
        </section>
      ))}
      <p class="quiet">{t("statistics.note")}</p>
    </>
  );
}

function factsOf<G extends GameTypes>(game: GameDefinition<G>, finished: Entry[]): Fact[] {
  const own = finished.filter(({ assisted }) => !assisted);
  const times = own.filter(({ status }) => status === "won").map(({ elapsed }) => elapsed);
  const timeBy = (combine: (a: number, b: number) => number, count = 1) =>
    times.length === 0 ? "–" : formatDuration(times.reduce(combine) / count, game.timeDecimals);
  const winRate = { label: t("statistics.won"), value: formatPercent(times.length / own.length) };
  return [
    { label: t("statistics.played"), value: formatNumber(own.length) },
    ...(own.some(({ status }) => status === "lost") ? [winRate] : []),
    { label: t("statistics.best"), value: timeBy((a, b) => Math.min(a, b)) },
    { label: t("statistics.mean"), value: timeBy((a, b) => a + b, times.length) },
    ...(game.statistics?.(own) ?? []),
    { label: t("statistics.assisted"), value: formatNumber(finished.length - own.length) },
  ];
}
