import { ChevronDown, MoveRight, TrendingDown, TrendingUp } from "lucide";
import { formatDuration, formatNumber, formatPercent } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { isAssisted, isSolved, type Result } from "../../storage/entry.ts";
import { Facts, factsOf } from "../../ui/facts.tsx";
import { Icon } from "../../ui/icon.tsx";
import { WholeWords } from "../../ui/whole-words.tsx";
import { bestOf, isTimed, meanOf, timesOf } from "../results.ts";
import type { Scoring } from "../scoring.ts";
import { Trend } from "./charts.tsx";
import { compareLatest } from "./trend.ts";
import "./statistics.css";

/** A smaller change in the times is chance. */
const NOTICEABLE = 0.03;

/** `results` are newest first. */
type ModesProps = { scoring: Scoring; results: Result[] };

/** One game's figures. The mode that was played last comes first, and the others are folded. */
export function Modes({ scoring, results }: ModesProps) {
  const modes = [...Map.groupBy(results, ({ mode }) => scoring.modeName(mode))];
  return (
    <div class="modes">
      {modes.map(([name, all], index) => (
        <section key={name} aria-label={name}>
          <details open={index === 0}>
            <summary>
              <h3>
                <WholeWords text={name} />
              </h3>
              <span class="quiet">{t("statistics.games", { count: all.length })}</span>
              <Icon of={ChevronDown} />
            </summary>
            <ModeFigures scoring={scoring} results={all} />
          </details>
        </section>
      ))}
    </div>
  );
}

function ModeFigures({ scoring, results }: ModesProps) {
  const own = results.filter((result) => !isAssisted(result));
  const times = timesOf(own).reverse();
  const areTimes = isTimed(scoring, results[0]?.mode ?? {});
  const asTime = (time: number) => formatDuration(time, scoring.timeDecimals);
  const best = bestOf(times);
  const timeFacts = factsOf([
    [t("statistics.best"), best !== undefined && asTime(best)],
    [t("statistics.mean"), best !== undefined && asTime(meanOf(times))],
  ]);
  const hasLosses = times.length < own.length;
  const counts = factsOf([
    [t("statistics.won"), hasLosses && formatPercent(times.length / own.length)],
    [t("statistics.played"), formatNumber(own.length)],
    [
      t("statistics.assisted"),
      own.length < results.length && formatNumber(results.length - own.length),
    ],
  ]);
  const lead = areTimes ? [...timeFacts, ...counts] : counts;
  const rest = [
    ...lead.splice(3),
    ...(areTimes ? [] : timeFacts),
    ...(scoring.statistics?.(own) ?? []),
  ];
  const wins = own.map((result) => Number(isSolved(result))).reverse();
  return (
    <div class="mode-figures">
      <Facts as="lead" facts={lead} />
      {areTimes ? (
        <TimeTrend times={times} format={asTime} />
      ) : (
        hasLosses && <WinTrend wins={wins} />
      )}
      {rest.length > 0 && <Facts as="rows" facts={rest} />}
    </div>
  );
}

function TimeTrend({ times, format }: { times: number[]; format: (time: number) => string }) {
  const { count, before = 0, latest = 0 } = compareLatest(times) ?? {};
  const gain = before > 0 ? 1 - latest / before : 0;
  const way = Math.abs(gain) < NOTICEABLE ? "level" : gain > 0 ? "better" : "worse";
  return (
    <>
      {count && (
        <Verdict way={way} text={t(`statistics.times.${way}`, { count, share: Math.abs(gain) })} />
      )}
      <Trend
        areTimes
        values={times}
        format={format}
        caption={(count) => t("statistics.trend", { count })}
      />
    </>
  );
}

function WinTrend({ wins }: { wins: number[] }) {
  const { count, before = 0, latest = 0 } = compareLatest(wins) ?? {};
  const way = latest === before ? "level" : latest > before ? "better" : "worse";
  return (
    <>
      {count && <Verdict way={way} text={t("statistics.wins", { count, latest, before })} />}
      <Trend
        areTimes={false}
        values={wins}
        format={(share) => formatPercent(share)}
        caption={(count) => t("statistics.trend.wins", { count })}
      />
    </>
  );
}

const ARROWS = { better: TrendingUp, level: MoveRight, worse: TrendingDown };

function Verdict({ way, text }: { way: keyof typeof ARROWS; text: string }) {
  return (
    <p class="trend-words" data-way={way}>
      <Icon of={ARROWS[way]} />
      {text}
    </p>
  );
}
