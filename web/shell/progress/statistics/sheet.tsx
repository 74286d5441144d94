import { addressOf } from "../../addresses.ts";
import { t } from "../../i18n/translate.ts";
import { listResults } from "../../storage/library.ts";
import { useAsync } from "../../ui/use-async.ts";
import type { Scoring } from "../scoring.ts";
import { Modes } from "./modes.tsx";

export function StatisticsSheet({ scoring }: { scoring: Scoring }) {
  const results = useAsync(() => listResults(scoring.id), []);
  if (results === undefined) return null;
  return (
    <>
      <Modes scoring={scoring} results={results} />
      <p class="quiet">{t(results.length === 0 ? "statistics.none" : "statistics.note")}</p>
      <a class="button" href={addressOf("statistics")}>
        {t("statistics.all")}
      </a>
    </>
  );
}
