import { addressOf } from "../../addresses.ts";
import type { Scoring } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { isFinished } from "../../storage/entry.ts";
import { listGames } from "../../storage/library.ts";
import { useAsync } from "../../ui/use-async.ts";
import { Levels } from "./levels.tsx";

export function StatisticsSheet({
  controller: { definition },
}: {
  controller: { definition: Scoring };
}) {
  const finished = useAsync(async () => (await listGames(definition.id)).filter(isFinished), []);
  if (finished === undefined) return null;
  return (
    <>
      <Levels scoring={definition} finished={finished} />
      <p class="quiet">{t(finished.length === 0 ? "statistics.none" : "statistics.note")}</p>
      <a class="button" href={addressOf("statistics")}>
        {t("statistics.all")}
      </a>
    </>
  );
}
