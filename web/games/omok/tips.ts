import type { GameController } from "../../shell/play/game-controller.ts";
import type { OpenGame } from "../../shell/play/open-game.ts";
import { isDesktop, isTouchScreen } from "../../shell/ui/media.ts";
import { describeThreat, threats } from "./coach/threats.ts";
import { isEditing } from "./input/editor.tsx";
import { modeOf } from "./mode.ts";
import { openingName } from "./move-names.ts";
import { currentRoom, search } from "./online/current.ts";
import { online } from "./online/load.ts";
import type { Omok, Summary } from "./protocol.ts";
import { seatOf } from "./seats.ts";
import { offersBoard } from "./start.tsx";
import { annotation, marker, studiedLine } from "./study/shown.ts";
import { t } from "./words.ts";

/** What fits under a phone's board. The study's sheet has the rest. */
const LONGEST_COMMENT = 90;

/** What is due, after the opening's name as it appears, or else the color that a swap has left. */
function openingTip(game: OpenGame<Omok>, phase: Exclude<Summary["phase"], "play">): string {
  const { stones, to_move, reach, offers, offers_due: due, black_seat } = game.frame.value.summary;
  const seat = seatOf(game);
  const side = reach === null ? 0 : 2 * reach + 1;
  const values = {
    color: to_move,
    side,
    due,
    left: due - offers.length,
    seated: seat !== undefined,
  };
  const name = stones === 3 && openingName(game);
  const color =
    seat !== undefined &&
    phase === "place" &&
    stones > 2 &&
    t("omok.tip.computer", { color: seat === black_seat ? "black" : "white" });
  return [name ? `${name}.` : color, t(`omok.phase.${phase}`, values)].filter(Boolean).join(" ");
}

/** The line under the board: what is most worth knowing just now. */
export function tip(controller: GameController<Omok>): string | undefined {
  const { game } = controller;
  const { phase, stones, to_move } = game.frame.value.summary;
  const { kind, rank } = modeOf(game);
  const [threat] = threats.value;
  const room = currentRoom.value;
  const news = room ? online.value?.roomTip(room) : search.value && online.value?.searchTip();
  if (marker.value) return t("omok.tip.marking");
  const comment = !isDesktop() && !studiedLine() && annotation.value?.comment;
  if (comment)
    return comment.length > LONGEST_COMMENT ? `${comment.slice(0, LONGEST_COMMENT)}…` : comment;
  if (!news && room && phase !== "play" && controller.canPlay && !controller.isPlayersTurn)
    return t("omok.phase.waiting");
  if (news || !controller.isPlayersTurn) return news;
  if (threat) return describeThreat(threat);
  const named = stones >= 3 && stones <= 5 ? openingName(game) : undefined;
  if (phase !== "play") return openingTip(game, phase);
  if (named && kind !== "analysis") return named;
  if (isEditing(game)) return t("omok.tip.editor");
  if (kind === "analysis")
    return (!isDesktop() && studiedLine()?.join(" ")) || t("omok.tip.analysis");
  if (kind === "puzzle")
    return t(stones === 0 ? "omok.puzzle.task" : "omok.puzzle.goOn", { color: to_move, rank });
  if (offersBoard(controller)) return t("omok.tip.empty");
  if (isTouchScreen() && stones < 4) return t("omok.tip.touch");
  return kind === "computer" || room ? t("omok.tip.computer", { color: to_move }) : t("omok.tip");
}
