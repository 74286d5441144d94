import { t } from "../shell/i18n.ts";
import { mountSummary } from "../shell/summary.tsx";
import { Home, loadStanding } from "./home.tsx";

void mountSummary({
  catalogs: [],
  title: () => t("home.title"),
  load: loadStanding,
  draw: (standing) => <Home {...standing} />,
});
