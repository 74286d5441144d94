import { addressOf } from "../shell/addresses.ts";
import { GAMES, type GameId } from "../shell/games.ts";
import { formatDuration, formatNumber } from "../shell/i18n/format.ts";
import { t } from "../shell/i18n/translate.ts";
import { SettingsButton } from "../shell/pages/settings-button.tsx";
import type { Progress } from "../shell/progress/daily/progress.ts";
import { progressIn } from "../shell/progress/daily/progress.ts";
import { Streaks } from "../shell/progress/daily/streaks.tsx";
import type { Scoring } from "../shell/progress/scoring.ts";
import { Activity } from "../shell/progress/statistics/charts.tsx";
import { Modes } from "../shell/progress/statistics/modes.tsx";
import type { Result } from "../shell/storage/entry.ts";
import { isAssisted } from "../shell/storage/entry.ts";
import { Facts } from "../shell/ui/facts.tsx";
import { HomeLink } from "../shell/ui/home-link.tsx";
import "../shell/ui/styles/cards.css";
import "./page.css";

const scorings = import.meta.glob<Scoring>("../games/*/scoring.ts", {
  eager: true,
  import: "scoring",
});

type StatisticsProps = { time: number; results: Result[]; dailies: Result[] };

export function Statistics({ time, results, dailies }: StatisticsProps) {
  const assisted = results.filter(isAssisted).length;
  const facts = [
    { label: t("statistics.played"), value: formatNumber(results.length - assisted) },
    { label: t("statistics.assisted"), value: formatNumber(assisted) },
    { label: t("statistics.time"), value: formatDuration(time) },
  ];
  return (
    <div class="cards statistics">
      <header class="top">
        <HomeLink />
        <h1 class="title">{t("menu.statistics")}</h1>
        <SettingsButton />
      </header>
      <main>
        <section class="card statistics-all" aria-label={t("menu.home")}>
          <h2>{t("menu.home")}</h2>
          <Facts as="lead" facts={facts} />
          <Activity results={results} />
          <p class="quiet">{t("statistics.note")}</p>
        </section>
        <div class="card-grid">
          {GAMES.map((game) => (
            <GameCard
              game={game}
              results={results.filter((result) => result.game === game)}
              progress={progressIn(game, dailies)}
            />
          ))}
        </div>
      </main>
    </div>
  );
}

function GameCard({
  game,
  results,
  progress,
}: {
  game: GameId;
  results: Result[];
  progress: Progress;
}) {
  const scoring = scorings[`../games/${game}/scoring.ts`];

  return (
    <section class="card" aria-label={t(`game.${game}`)}>
      <h2>
        <a href={addressOf(game)}>{t(`game.${game}`)}</a>
      </h2>
      {scoring && results.length > 0 && <Modes scoring={scoring} results={results} />}
      {progress.size > 0 && (
        <section class="statistics-daily">
          <h3>{t("daily.title")}</h3>
          <Streaks progress={progress} />
        </section>
      )}
      {results.length === 0 && <p class="quiet">{t("statistics.none")}</p>}
    </section>
  );
}
