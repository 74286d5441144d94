import { t } from "../shell/i18n/translate.ts";
import { mountPage } from "../shell/pages/page.tsx";
import { JoinPage } from "./page.tsx";

void mountPage({
  catalogs: ["online", "race"],
  title: () => `${t("menu.join")} · Quadrille`,
  prepare: async () => <JoinPage />,
});
