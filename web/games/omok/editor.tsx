// Sets up a position stone by stone. The stones go into the setup, so they are no moves.

import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { posOf } from "../../board/geometry.ts";
import type { SessionProps } from "../../shell/definition.ts";
import { describeFailure } from "../../shell/i18n.ts";
import { remark } from "../../shell/notices.ts";
import type { Session } from "../../shell/session.ts";
import type { Frame, Table } from "../../shell/table.ts";
import { Choice } from "../../shell/ui/fields.tsx";
import { analysisDeal } from "./analysis.tsx";
import { pointAt } from "./points.ts";
import type { Color, Omok } from "./protocol.ts";
import { t } from "./words.ts";

const COLORS = ["black", "white"] as const;

const edited = signal<Table<Omok> | undefined>(undefined);
export const brush = signal<Color>("black");

export const isEditing = (table: Table<Omok>): boolean =>
  edited.value === table && table.record.value.moves.length === 0;

type Stones = (Color | null)[];

const stonesOf = (frame: Frame<Omok>): Stones => frame.cells.map(({ stone }) => stone);

function setupOf(frame: Frame<Omok>, stones: Stones, turn = frame.summary.to_move): string {
  const { size, rule } = frame.summary;
  const lists = COLORS.flatMap((color) => {
    const points = stones.flatMap((stone, index) =>
      stone === color ? [pointAt(size, posOf(frame, index))] : [],
    );
    return points.length === 0 ? [] : [`${color}=${points.join(",")}`];
  });
  return [size, rule, ...lists, `turn=${turn}`].join(" ");
}

/** A board with moves is edited as a copy, so that its history is kept. */
export function toggleEditing(session: Session<Omok>): void {
  const frame = session.table.frame.value;
  if (isEditing(session.table)) {
    edited.value = undefined;
    return;
  }
  if (session.table.record.value.moves.length > 0) {
    session.start(analysisDeal({ setup: setupOf(frame, stonesOf(frame)), moves: [] }));
  }
  edited.value = session.table;
}

function setUp(session: Session<Omok>, setup: string): void {
  try {
    session.amend({ setup });
  } catch (thrown) {
    remark.value = () => describeFailure(thrown);
  }
}

/** Puts a stone of the brush's color on an empty point, or takes away the one that is there. */
export function editAt(session: Session<Omok>, index: number): void {
  const frame = session.table.frame.value;
  const stones = stonesOf(frame);
  setUp(session, setupOf(frame, stones.with(index, stones[index] ? null : brush.value)));
}

export function Editor({ session }: SessionProps<Omok>) {
  const turn = useSignal(session.table.frame.value.summary.to_move);
  useSignalEffect(() => {
    const frame = session.table.frame.peek();
    if (turn.value !== frame.summary.to_move)
      setUp(session, setupOf(frame, stonesOf(frame), turn.value));
  });
  const nameOf = (color: Color) => t(`omok.color.${color}`);
  return (
    <div class="omok-editor">
      <Choice label={t("omok.editor.brush")} value={brush} options={COLORS} nameOf={nameOf} />
      <Choice label={t("omok.editor.turn")} value={turn} options={COLORS} nameOf={nameOf} />
    </div>
  );
}
