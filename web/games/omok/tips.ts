import type { GameController } from "../../shell/play/game-controller.ts";
import { isDesktop, isTouchScreen } from "../../shell/ui/media.ts";
import { studiedLine } from "./coach/study.ts";
import { describeThreat, threats } from "./coach/threats.ts";
import { isEditing } from "./input/editor.tsx";
import { modeOf } from "./mode.ts";
import { currentRoom, search } from "./online/current.ts";
import { online } from "./online/load.ts";
import type { Omok } from "./protocol.ts";
import { offersBoard } from "./start.tsx";
import { t } from "./words.ts";

/** The line under the board: what is most worth knowing just now. */
export function tip(controller: GameController<Omok>): string | undefined {
  const { game } = controller;
  const { phase, stones, to_move } = game.frame.value.summary;
  const { kind, rank } = modeOf(game);
  const [threat] = threats.value;
  const room = currentRoom.value;
  const news = room ? online.value?.roomTip(room) : search.value && online.value?.searchTip();
  if (news || !controller.isPlayersTurn) return news;
  if (threat) return describeThreat(threat);
  if (phase !== "play") return t(`omok.phase.${phase}`);
  if (isEditing(game)) return t("omok.tip.editor");
  if (kind === "analysis")
    return (!isDesktop() && studiedLine()?.join(" ")) || t("omok.tip.analysis");
  if (kind === "puzzle")
    return t(stones === 0 ? "omok.puzzle.task" : "omok.puzzle.goOn", { color: to_move, rank });
  if (offersBoard(controller)) return t("omok.tip.empty");
  if (isTouchScreen() && stones < 4) return t("omok.tip.touch");
  return kind === "computer" || room ? t("omok.tip.computer", { color: to_move }) : t("omok.tip");
}
