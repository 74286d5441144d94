import { CalendarDays, Circle, CircleCheck, Flame } from "lucide";
import { addressOf } from "../shell/addresses.ts";
import { GAMES, type GameId } from "../shell/games.ts";
import { today } from "../shell/i18n/days.ts";
import { formatDay } from "../shell/i18n/format.ts";
import { t } from "../shell/i18n/translate.ts";
import { progressIn, streaksOf } from "../shell/progress/daily/progress.ts";
import type { Result } from "../shell/storage/entry.ts";
import { Icon } from "../shell/ui/icon.tsx";

export function Today({ dailies }: { dailies: Result[] }) {
  return (
    <nav class="home-today" aria-label={t("daily.title")}>
      <h2>
        <Icon of={CalendarDays} />
        {t("daily.title")}
        <span class="quiet">{formatDay(today(), { month: "long", day: "numeric" })}</span>
      </h2>
      {GAMES.map((game) => (
        <Challenge game={game} dailies={dailies} />
      ))}
    </nav>
  );
}

function Challenge({ game, dailies }: { game: GameId; dailies: Result[] }) {
  const progress = progressIn(game, dailies);
  const isDone = progress.has(today());
  const count = streaksOf(progress).current;
  return (
    <a class="button" href={addressOf(game, "daily")} data-solved={isDone || undefined}>
      <span class="visually-hidden">{t("daily.title")}: </span>
      <Icon of={isDone ? CircleCheck : Circle} />
      <span>{t(`game.${game}`)}</span>
      {isDone && <span class="visually-hidden">, {t("daily.solved")}</span>}
      {count > 1 && (
        <span class="home-streak" role="img" aria-label={t("daily.inARow", { count })}>
          <Icon of={Flame} />
          {count}
        </span>
      )}
    </a>
  );
}
