import { formatDuration, formatNumber, formatPercent } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import type { Result } from "../../storage/entry.ts";
import { isAssisted } from "../../storage/entry.ts";
import type { Fact } from "../../ui/facts.tsx";
import { Facts } from "../../ui/facts.tsx";
import type { Scoring } from "../scoring.ts";
import { Trend } from "./charts.tsx";
import "./statistics.css";

type ModesProps = { scoring: Scoring; results: Result[] };

/** One game's figures, the mode that was played last first. `results` are newest first. */
export function Modes({ scoring, results }: ModesProps) {
  return [...Map.groupBy(results, ({ mode }) => scoring.modeName(mode))].map(([name, all]) => {
    const own = all.filter((result) => !isAssisted(result));
    const times = own.filter(({ status }) => status === "won").map(({ elapsed }) => elapsed);
    const assisted = {
      label: t("statistics.assisted"),
      value: formatNumber(all.length - own.length),
    };
    return (
      <section key={name} class="level-figures" aria-label={name}>
        <h3>{name}</h3>
        <Facts facts={[...factsOf(scoring, own, times), assisted]} />
        <Trend times={times} decimals={scoring.timeDecimals} />
      </section>
    );
  });
}

function factsOf({ statistics, timeDecimals }: Scoring, own: Result[], times: number[]): Fact[] {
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
