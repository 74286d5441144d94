import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { BoardProps } from "../../../shell/definition.ts";
import type { GameController } from "../../../shell/play/game-controller.ts";
import type { OpenGame } from "../../../shell/play/open-game.ts";
import { warn } from "../../../shell/ui/messages.ts";
import type { Mines, Odds } from "../protocol.ts";

/** The odds are asked for in one game. Left on, they would make the next one assisted unasked. */
const askedIn = signal<OpenGame<Mines> | undefined>(undefined);

/** Milliseconds for which the odds of the move before may still be shown. */
const STALE_AFTER = 200;

export const areOddsEstimated = signal(false);

export const showsOdds = (controller: GameController<Mines>): boolean =>
  askedIn.value === controller.game && !controller.racing.forbids("odds");

export function toggleOdds(controller: GameController<Mines>): void {
  if (controller.refusesHelp("odds")) return;
  askedIn.value = showsOdds(controller) ? undefined : controller.game;
}

/** The odds of the board, if they are wanted and have come. */
export function useOdds({ controller, game }: BoardProps<Mines>): Odds | undefined {
  const frame = game.frame.value;
  const isWanted = showsOdds(controller) && frame.summary.opened > 0 && frame.status !== "won";
  const [odds, setOdds] = useState<Odds>();

  useEffect(() => {
    if (!isWanted) return setOdds(undefined);
    if (game.position.setup === controller.game.position.setup) controller.takeHelp("odds");
    const asking = new AbortController();
    const withdraw = setTimeout(() => setOdds(undefined), STALE_AFTER);
    controller.engine.ask("mines.odds", game.position, asking.signal).then((found) => {
      clearTimeout(withdraw);
      areOddsEstimated.value = !found.exact;
      setOdds(found);
    }, warn);
    return () => {
      clearTimeout(withdraw);
      asking.abort();
    };
  }, [isWanted, frame]);

  return isWanted ? odds : undefined;
}
