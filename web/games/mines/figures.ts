// 3BV and what follows from it.

import type { Engine } from "../../engine/engine.ts";
import { formatNumber, formatPercent } from "../../shell/i18n/format.ts";
import type { OpenGame } from "../../shell/play/open-game.ts";
import type { Fact } from "../../shell/ui/facts.tsx";
import { wastedClicks } from "./input/wasted.ts";
import type { Measures, Mines } from "./protocol.ts";
import { t } from "./words.ts";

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
  const { bbbv, efficiency, rate } = measure(game, engine, game.record.peek().cursor);
  return { bbbv, efficiency, ...(rate === null ? {} : { rate }) };
}

export function factsOf({ bbbv, solved, rate, efficiency, clicks }: Measures): Fact[] {
  return [
    { label: t("mines.figure.bbbv"), value: solved === bbbv ? `${bbbv}` : `${solved}/${bbbv}` },
    { label: t("mines.figure.rate"), value: rate === null ? "–" : formatNumber(rate, 2) },
    { label: t("mines.figure.efficiency"), value: formatPercent(efficiency) },
    { label: t("mines.figure.clicks"), value: formatNumber(clicks) },
  ];
}
