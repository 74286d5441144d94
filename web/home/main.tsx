import { t } from "../shell/i18n.ts";
import { mountPage } from "../shell/page.tsx";
import { Home, loadProgress } from "./home.tsx";

void mountPage({
  catalogs: [],
  title: () => t("home.title"),
  prepare: async () => <Home progress={await loadProgress()} />,
});

// Back from a game, the page may be restored as it was before that game was played.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
