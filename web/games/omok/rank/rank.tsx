import type {
  ControllerProps,
  GameController,
  SheetProps,
} from "../../../shell/play/game-controller.ts";
import { useResults } from "../../../shell/progress/use-results.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { LinkButton } from "../../../shell/ui/link-button.tsx";
import { emptyBoard, offeredMode, prefer } from "../deals.ts";
import { modeOf, type OmokMode } from "../mode.ts";
import type { Omok } from "../protocol.ts";
import { t } from "../sheets/words.ts";
import "./rank.css";
import { countsForRank, PLACEMENT_GAMES, type Rank, rankOf } from "./rating.ts";

const isPlaced = ({ games }: Rank): boolean => games >= PLACEMENT_GAMES;

const nameOf = (rank: Rank): string =>
  isPlaced(rank)
    ? t(`omok.rank.${rank.kind}`, rank)
    : t("omok.rank.placing", { games: rank.games, count: PLACEMENT_GAMES });

function playLevel(controller: GameController<Omok>, level: number): void {
  const mode: OmokMode = { ...offeredMode(controller), kind: "computer", rank: level };
  prefer(mode);
  void controller.newGame(() => emptyBoard(mode));
}

export function RankSheet({ controller, close }: SheetProps<Omok>) {
  const results = useResults(controller.game);
  if (results === undefined) return null;
  const rank = rankOf(results);
  const play = () => {
    close();
    playLevel(controller, rank.level);
  };
  return (
    <>
      <p class="omok-rank" data-placed={isPlaced(rank) || undefined}>
        <strong>{nameOf(rank)}</strong> {t("omok.rank.games", { games: rank.games })}
      </p>
      <p class="quiet">{t("omok.rank.about")}</p>
      <Button primary onClick={play}>
        {t(isPlaced(rank) ? "omok.rank.play" : "omok.rank.place", rank)}
      </Button>
    </>
  );
}

/** After a game that counts: the rank, and a closer level than the one just played. */
export function RankResult({ controller }: ControllerProps<Omok>) {
  const { game } = controller;
  const results = useResults(game) ?? [];
  const result = results.find(({ id }) => id === game.record.value.id);
  if (result === undefined || !countsForRank(result)) return null;
  const rank = rankOf(results);
  return (
    <p class="omok-rank-result">
      {t("omok.rank.result", { rank: nameOf(rank) })}{" "}
      {rank.level !== modeOf(game).rank && (
        <LinkButton onClick={() => playLevel(controller, rank.level)}>
          {t("omok.rank.play", rank)}
        </LinkButton>
      )}
    </p>
  );
}
