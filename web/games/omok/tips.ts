import { isTouchScreen } from "../../shell/media.ts";
import type { Session } from "../../shell/session.ts";
import { isEditing } from "./editor.tsx";
import { modeOf } from "./modes.ts";
import { roomTip } from "./online/panel.tsx";
import { currentRoom } from "./online/room.ts";
import type { Omok } from "./protocol.ts";
import { describeThreat, threats } from "./threats.ts";
import { t } from "./words.ts";

/** The line under the board: what is most worth knowing just now. */
export function tip(session: Session<Omok>): string | undefined {
  const { table } = session;
  const { phase, stones, to_move } = table.frame.value.summary;
  const { kind, rank } = modeOf(table);
  const [threat] = threats.value;
  const room = currentRoom.value;
  const news = room && roomTip(room);
  if (news || !session.isPlayersTurn) return news;
  if (threat) return describeThreat(threat);
  if (phase !== "play") return t(`omok.phase.${phase}`);
  if (isEditing(table)) return t("omok.tip.editor");
  if (kind === "analysis") return t("omok.tip.analysis");
  if (kind === "puzzle")
    return t(stones === 0 ? "omok.puzzle.task" : "omok.puzzle.goOn", { color: to_move, rank });
  if (isTouchScreen() && stones < 4) return t("omok.tip.touch");
  return kind === "computer" || room ? t("omok.tip.computer", { color: to_move }) : t("omok.tip");
}
