import { GAMES } from "../shell/games.ts";
import { t } from "../shell/i18n/translate.ts";
import { mountSummary } from "../shell/pages/summary-page.tsx";
import { timePlayed } from "../shell/progress/time-played.ts";
import { listDailyResults, listGames, listResults } from "../shell/storage/library.ts";
import { Statistics } from "./page.tsx";

void mountSummary({
  catalogs: [...GAMES],
  title: () => `${t("menu.statistics")} · Quadrille`,
  load: () => Promise.all([listGames(), listResults(), listDailyResults()]),
  draw: ([entries, results, dailies]) => (
    <Statistics time={timePlayed(entries, results)} results={results} dailies={dailies} />
  ),
});
