import { GAMES } from "../shell/games.ts";
import { t } from "../shell/i18n.ts";
import { listEveryGame } from "../shell/storage/library.ts";
import { mountSummary } from "../shell/summary.tsx";
import { Statistics } from "./page.tsx";

void mountSummary({
  catalogs: [...GAMES],
  title: () => `${t("menu.statistics")} · Quadrille`,
  load: listEveryGame,
  draw: (entries) => <Statistics entries={entries} />,
});
