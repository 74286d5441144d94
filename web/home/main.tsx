import { t } from "../shell/i18n/translate.ts";
import { mountSummary } from "../shell/pages/summary-page.tsx";
import { Home, loadStanding } from "./home.tsx";

void mountSummary({
  catalogs: [],
  title: () => t("home.title"),
  load: loadStanding,
  draw: (standing) => <Home {...standing} />,
});
