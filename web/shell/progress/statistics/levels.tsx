import type { Fact, Scoring } from "../../definition.ts";
import { formatDuration, formatNumber, formatPercent } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import type { Entry } from "../../storage/entry.ts";
import { Facts } from "../../ui/facts.tsx";
import { Trend } from "./charts.tsx";
import "./statistics.css";

type LevelsProps = { scoring: Scoring; finished: Entry[] };

/** One game's figures, the level that was played last first. `finished` is newest first. */
export function Levels({ scoring, finished }: LevelsProps) {
  return [...Map.groupBy(finished, ({ level }) => level)].map(([level, entries]) => {
    const own = entries.filter(({ assisted }) => !assisted);
    const times = own.filter(({ status }) => status === "won").map(({ elapsed }) => elapsed);
    const assisted = {
      label: t("statistics.assisted"),
      value: formatNumber(entries.length - own.length),
    };
    return (
      <section key={level} class="level-figures" aria-label={scoring.levelName(level)}>
        <h3>{scoring.levelName(level)}</h3>
        <Facts facts={[...factsOf(scoring, own, times), assisted]} />
        <Trend times={times} decimals={scoring.timeDecimals} />
      </section>
    );
  });
}

function factsOf({ statistics, timeDecimals }: Scoring, own: Entry[], times: number[]): Fact[] {
  const timeBy = (combine: (a: number, b: number) => number, count = 1) =>
    times.length === 0 ? "–" : formatDuration(times.reduce(combine) / count, timeDecimals);
  const winRate = { label: t("statistics.won"), value: formatPercent(times.length / own.length) };
  return [
    { label: t("statistics.played"), value: formatNumber(own.length) },
    ...(own.some(({ status }) => status === "lost") ? [winRate] : []),
    { label: t("statistics.best"), value: timeBy((a, b) => Math.min(a, b)) },
    { label: t("statistics.mean"), value: timeBy((a, b) => a + b, times.length) },
    ...(statistics?.(own) ?? []),
  ];
}
