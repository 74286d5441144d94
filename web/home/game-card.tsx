import { CalendarCheck, CalendarDays, Flame, Play } from "lucide";
import type { ComponentType } from "preact";
import { addressOf } from "../shell/addresses.ts";
import type { GameId } from "../shell/games.ts";
import { today } from "../shell/i18n/days.ts";
import { formatDuration, formatNumber } from "../shell/i18n/format.ts";
import { t } from "../shell/i18n/translate.ts";
import { type Progress, streaksOf } from "../shell/progress/daily/progress.ts";
import type { Entry } from "../shell/storage/entry.ts";
import { Icon } from "../shell/ui/icon.tsx";

const covers = import.meta.glob<ComponentType>("../games/*/cover.tsx", {
  import: "Picture",
  eager: true,
});

export type CardProps = {
  game: GameId;
  unfinished?: Entry;
  /** Whether that is the one that was played last, of all four. */
  isLatest: boolean;
  progress: Progress;
};

/** A game, and the two things to do next in it. */
export function GameCard(props: CardProps) {
  const { game } = props;
  const Cover = covers[`../games/${game}/cover.tsx`] as ComponentType;
  return (
    <li class="home-card">
      <Cover />
      <h2>
        <a href={addressOf(game)}>{t(`game.${game}`)}</a>
      </h2>
      <p class="quiet">{t(`game.${game}.about`)}</p>
      <div class="home-steps">
        <PlayLink {...props} />
        <DailyLink {...props} />
      </div>
    </li>
  );
}

/** The card's links read alike in every game, so a screen reader is told which game. */
const OfGame = ({ game }: { game: GameId }) => (
  <span class="visually-hidden"> {t(`game.${game}`)} </span>
);

function PlayLink({ game, unfinished, isLatest }: CardProps) {
  return (
    <a
      class={`button ${isLatest ? "primary" : "tinted"}`}
      href={addressOf(game, unfinished && `game=${encodeURIComponent(unfinished.id)}`)}
    >
      <Icon of={Play} />
      {t(unfinished ? "home.continue" : "home.play")}
      <OfGame game={game} />
      {unfinished && <span class="home-figure">{formatDuration(unfinished.elapsed)}</span>}
    </a>
  );
}

function DailyLink({ game, progress }: CardProps) {
  const isSolved = progress.has(today());
  const count = streaksOf(progress).current;
  return (
    <a class="button" href={addressOf(game, "daily")} data-solved={isSolved || undefined}>
      <Icon of={isSolved ? CalendarCheck : CalendarDays} />
      {t(isSolved ? "home.daily.solved" : "daily.short")}
      <OfGame game={game} />
      {count > 1 && (
        <span class="home-figure home-streak" role="img" aria-label={t("daily.inARow", { count })}>
          <Icon of={Flame} />
          {formatNumber(count)}
        </span>
      )}
    </a>
  );
}
