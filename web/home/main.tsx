import { t } from "../shell/i18n/translate.ts";
import { mountSummary } from "../shell/pages/summary-page.tsx";
import { Home, loadOverview } from "./home.tsx";

void mountSummary({
  catalogs: [],
  title: () => t("home.title"),
  load: loadOverview,
  draw: (overview) => <Home {...overview} />,
});
