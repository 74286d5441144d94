import type { Engine } from "../../engine/engine.ts";
import type { GameRecord, Origin, Protocol } from "../../engine/protocol.ts";
import type { GameId } from "../games.ts";

/** A game to start. It is dealt unless it names another origin. Its mode need not repeat its setup. */
export type Deal = Pick<GameRecord, "setup"> &
  Partial<
    Pick<
      GameRecord,
      | "mode"
      | "players"
      | "moves"
      | "times"
      | "start"
      | "cursor"
      | "help"
      | "ending"
      | "annotations"
    >
  > & {
    origin?: Origin;
  };

const VERSION = 1;

/** The engine checks it when it is opened, and fills in the rest. */
export const recordOf = (game: GameId, deal: Deal): object => ({
  version: VERSION,
  game,
  moves: [],
  ...deal,
});

/** What the engine makes of a setup. Throws its Failure for an impossible one. */
export function inspect<P extends Protocol>(engine: Engine<P>, game: GameId, setup: string) {
  const { handle, ...opened } = engine.open(recordOf(game, { setup }));
  engine.close(handle);
  return opened;
}
