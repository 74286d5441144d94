import { GAMES } from "../shell/games.ts";
import { t } from "../shell/i18n/translate.ts";
import { mountSummary } from "../shell/pages/summary-page.tsx";
import { listEveryGame } from "../shell/storage/library.ts";
import { Statistics } from "./page.tsx";

void mountSummary({
  catalogs: [...GAMES],
  title: () => `${t("menu.statistics")} · Quadrille`,
  load: listEveryGame,
  draw: (entries) => <Statistics entries={entries} />,
});
