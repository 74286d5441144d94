import { useEffect, useMemo } from "preact/hooks";
import { range } from "../../../board/geometry.ts";
import type { BoardProps } from "../../../shell/definition.ts";
import { useAsync } from "../../../shell/ui/use-async.ts";
import { isSingle, ruledOut } from "../coach/steps.ts";
import * as entry from "../input/entry-state.ts";
import { aids } from "../preferences.ts";
import type { Cell, Design, Reason, Sudoku } from "../protocol.ts";
import { cellIndex, cellNames, readDigit } from "./design.ts";

/** The passing marks of each cell, and its note to light up. They give way to a hint's drawing. */
export function useHighlights(props: BoardProps<Sudoku>, design: Design) {
  const { game, live, shown } = props;
  const indicesOf = (names: string[] = []) => names.map((name) => cellIndex(design, name));
  const { cells, status } = game.frame.value;
  const isPlain = live && status === "playing" && shown === undefined;
  const [only, another] = entry.selection.value;
  const focus = isPlain && another === undefined ? only : undefined;

  const held = isPlain && entry.mode.value !== "color" ? entry.heldDigit.value : undefined;
  const digit = held ?? (focus === undefined ? undefined : cells[focus]?.digit);
  const litDigit = (aids.sameDigit.value && digit) || undefined;
  const groups = {
    same: range(cells.length).filter((index) => cells[index]?.digit === litDigit),
    wrong: [
      ...useMistakes(props, design),
      ...indicesOf(shown?.step === "why" ? shown.overlay.wrong : []),
    ],
    look: indicesOf(shown?.step === "where" ? shown.overlay.look : []),
    covered: indicesOf(
      shown?.step === "why" && shown.overlay.reason ? coveredBy(shown.overlay.reason) : [],
    ),
    latest: indicesOf(live || shown ? [] : (game.position.moves.at(-1)?.match(/r\d+c\d+/g) ?? [])),
  };
  const marks = cells.map((): string[] => []);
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
function coveredBy(reason: Reason): string[] {
  const { technique, place } = reason.step;
  if (!isSingle(technique)) return cellNames(reason.design);
  return [...place.map(([cell]) => cell), ...ruledOut(reason).map(({ cell }) => cell)];
}

/** The entries that are not the solution's, for a player who has asked to see them at once. */
function useMistakes({ controller, game, live }: BoardProps<Sudoku>, design: Design): number[] {
  const { cells } = game.frame.value;
  const { setup } = game.record.peek();
  const isWanted =
    live &&
    aids.mistakes.value &&
    !controller.learning.isOpen.value &&
    !controller.racing.forbids("warning") &&
    !design.is_unchecked;
  const check = useAsync(
    async (signal) =>
      isWanted ? controller.engine.ask("sudoku.check", { setup }, signal) : undefined,
    [setup, isWanted],
  );
  const wrong = useMemo(() => {
    const isWrong = ({ digit, given, conflict }: Cell, index: number) =>
      check?.status === "unique"
        ? digit > 0 && digit !== readDigit(check.solution?.[index] ?? "")
        : check?.status === "multiple" && conflict && !given;
    return cells.flatMap((cell, index) => (isWrong(cell, index) ? [index] : []));
  }, [cells, check]);
  useEffect(() => {
    if (wrong.length > 0) controller.takeHelp("warning");
  }, [wrong]);
  return wrong;
}
