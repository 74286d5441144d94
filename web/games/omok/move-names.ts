import type { OpenGame } from "../../shell/play/open-game.ts";
import { pointIn } from "./board/points.ts";
import type { Omok } from "./protocol.ts";
import { t } from "./words.ts";

/** The values for the messages about a move that is no stone. */
function partsOf(move: string) {
  const point = pointIn(move);
  const count = /^offer(\d+)$/.exec(move)?.[1];
  const kind = point ? "point" : count ? "count" : move;
  return { kind, point: point ?? "", count: Number(count ?? 0) };
}

/** On its button, or in a list. */
export const choiceName = (move: string): string => t("omok.choice", partsOf(move));

/** As news under the board. */
export const choiceNews = (move: string): string => t("omok.chose", partsOf(move));

/** Of one from "D1" to "I13". */
export const nameOfOpening = (opening: string): string =>
  t("omok.named", { opening, kind: opening[0], number: opening.slice(1) });

export function openingName(game: OpenGame<Omok>): string | undefined {
  const { opening } = game.frame.value.summary;
  return opening === null ? undefined : nameOfOpening(opening);
}
