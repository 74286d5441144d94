import { t } from "../shell/i18n/translate.ts";
import { mountSummary } from "../shell/pages/summary-page.tsx";
import { Home, loadCards } from "./home.tsx";

void mountSummary({
  catalogs: [],
  title: () => t("home.title"),
  load: loadCards,
  draw: (cards) => <Home cards={cards} />,
});
