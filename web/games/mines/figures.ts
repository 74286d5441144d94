// 3BV and what follows from it, for one game and for a level.

import type { Engine } from "../../engine/engine.ts";
import type { Fact } from "../../shell/definition.ts";
import { formatNumber, formatPercent } from "../../shell/format.ts";
import type { Entry } from "../../shell/storage/entry.ts";
import type { Table } from "../../shell/table.ts";
import type { Measures, Mines } from "./protocol.ts";
import { wastedClicks } from "./wasted.ts";
import { t } from "./words.ts";

/** Of the first `count` moves of a dealt game. */
export function measure(table: Table<Mines>, engine: Engine<Mines>, count: number): Measures {
  const { setup, moves, times } = table.record.peek();
  return engine.call("mines.measures", {
    setup,
    moves: moves.slice(0, count),
    elapsed: times[count - 1] ?? 0,
    wasted: wastedClicks(table),
  });
}

export function measuresToKeep(table: Table<Mines>, engine: Engine<Mines>): Record<string, number> {
  const { bbbv, efficiency, rate } = measure(table, engine, table.record.peek().cursor);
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

export function statistics(entries: Entry[]): Fact[] {
  const wins = entries.filter(({ status }) => status === "won");
  const best = (name: string, format: (value: number) => string) => {
    const values = wins.flatMap(({ measures }) => measures[name] ?? []);
    return values.length === 0 ? "–" : format(values.reduce((a, b) => Math.max(a, b)));
  };
  const sinceLoss = entries.findIndex(({ status }) => status !== "won");
  return [
    { label: t("mines.best.rate"), value: best("rate", (rate) => formatNumber(rate, 2)) },
    { label: t("mines.best.efficiency"), value: best("efficiency", formatPercent) },
    { label: t("mines.streak"), value: formatNumber(sinceLoss < 0 ? wins.length : sinceLoss) },
  ];
}
