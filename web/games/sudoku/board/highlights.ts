import { useEffect, useMemo } from "preact/hooks";
import type { BoardProps } from "../../../shell/definition.ts";
import { isSingle, ruledOut } from "../coach/steps.ts";
import * as entry from "../input/entry-state.ts";
import { aids } from "../preferences.ts";
import type { Cell, Reason, Sudoku } from "../protocol.ts";
import { CELLS, cellIndex } from "./cells.ts";

/** The passing marks of each cell, and its note to light up. They give way to a hint's drawing. */
export function useHighlights(props: BoardProps<Sudoku>) {
  const { game, live, shown } = props;
  const { cells, status } = game.frame.value;
  const isPlain = live && status === "playing" && shown === undefined;
  const [only, another] = entry.selection.value;
  const focus = isPlain && another === undefined ? only : undefined;

  const held = isPlain && entry.mode.value !== "color" ? entry.heldDigit.value : undefined;
  const digit = held ?? (focus === undefined ? undefined : cells[focus]?.digit);
  const litDigit = (aids.sameDigit.value && digit) || undefined;
  const groups = {
    same: CELLS.filter((index) => cells[index]?.digit === litDigit),
    wrong: [
      ...useMistakes(props),
      ...(shown?.step === "why" ? (shown.overlay.wrong ?? []).map(cellIndex) : []),
    ],
    look: shown?.step === "where" ? shown.overlay.look.map(cellIndex) : [],
    covered: shown?.step === "why" && shown.overlay.reason ? coveredBy(shown.overlay.reason) : [],
    latest:
      live || shown ? [] : (game.position.moves.at(-1)?.match(/r\dc\d/g) ?? []).map(cellIndex),
  };
  const marks = CELLS.map((): string[] => []);
  for (const [mark, members] of Object.entries(groups)) {
    for (const index of members) marks[index]?.push(mark);
  }
  const isNoted = ({ center, corner }: Cell) => [...center, ...corner].includes(litDigit ?? 0);
  return {
    peersOf: aids.peers.value ? focus : undefined,
    marksAt: (index: number) => marks[index]?.join(" "),
    litNoteAt: (index: number) => (isNoted(cells[index] as Cell) ? litDigit : undefined),
  };
}

/** The cells whose own notes would show through a step's drawing. */
function coveredBy(reason: Reason): number[] {
  const { technique, place } = reason.step;
  if (!isSingle(technique)) return CELLS;
  return [...place.map(([cell]) => cell), ...ruledOut(reason).map(({ cell }) => cell)].map(
    cellIndex,
  );
}

/** The entries that the engine finds wrong, for a player who has asked to see them at once. */
function useMistakes({ controller, game, live }: BoardProps<Sudoku>): number[] {
  const { cells } = game.frame.value;
  const isWanted = live && aids.mistakes.value && !controller.learning.isOpen.value;
  const wrong = useMemo(() => {
    const verdict = isWanted ? controller.engine.call("sudoku.solve", game.position) : undefined;
    return verdict?.kind === "wrong_entries" ? verdict.cells.map(cellIndex) : [];
  }, [cells, isWanted]);
  useEffect(() => {
    if (wrong.length > 0) controller.takeHelp("warning");
  }, [wrong]);
  return wrong;
}
