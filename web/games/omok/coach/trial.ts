import type { GameController } from "../../../shell/play/game-controller.ts";
import type { OpenGame } from "../../../shell/play/open-game.ts";
import { helpOf } from "../../../shell/storage/help.ts";
import { offeredMode } from "../deals.ts";
import type { Omok } from "../protocol.ts";
import { COMPUTER, seatOf } from "../seats.ts";
import { startStudy } from "../study/shown.ts";

/**
 * Plays on against the computer from the position in a replay. The player keeps their seat, or
 * takes the side to move if they had both or neither.
 */
export function tryAgainstComputer(controller: GameController<Omok>, shown: OpenGame<Omok>): void {
  if (controller.refusesHelp()) return;
  const { setup, moves } = shown.position;
  const isFirst = (seatOf(controller.game) ?? shown.frame.peek().outcome.turn) === 0;
  const { rank } = offeredMode(controller);
  controller.takeHelp("analysis");
  startStudy(controller, {
    setup,
    moves,
    start: moves.length,
    mode: { kind: "computer", rank, seat: isFirst ? "first" : "second" },
    players: isFirst ? ["", COMPUTER] : [COMPUTER, ""],
    origin: { kind: "lesson" },
    help: [helpOf("given", moves.length)],
  });
}
