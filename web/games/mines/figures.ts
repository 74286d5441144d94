// 3BV and what follows from it.

import type { Engine } from "../../engine/engine.ts";
import type { OpenGame } from "../../shell/play/open-game.ts";
import { wastedClicks } from "./input/wasted.ts";
import type { Measures, Mines } from "./protocol.ts";

/** Of the first `count` moves of a dealt game. */
export function measure(game: OpenGame<Mines>, engine: Engine<Mines>, count: number): Measures {
  const { setup, moves, times } = game.record.peek();
  return engine.call("mines.measures", {
    setup,
    moves: moves.slice(0, count),
    elapsed: times[count - 1] ?? 0,
    wasted: wastedClicks(game),
  });
}

export function measuresToKeep(
  game: OpenGame<Mines>,
  engine: Engine<Mines>,
): Record<string, number> {
  const { bbbv, efficiency, rate, right } = measure(game, engine, game.record.peek().cursor);
  return { bbbv, efficiency, flags: right, ...(rate === null ? {} : { rate }) };
}
