// Sets up a position stone by stone. The stones go into the setup, so they are no moves.

import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { posOf } from "../../../board/geometry.ts";
import { describeFailure } from "../../../shell/i18n/translate.ts";
import type { ControllerProps, GameController } from "../../../shell/play/game-controller.ts";
import type { Frame, OpenGame } from "../../../shell/play/open-game.ts";
import { Choice } from "../../../shell/ui/fields.tsx";
import { say } from "../../../shell/ui/messages.ts";
import { pointAt } from "../board/points.ts";
import { analysisDeal } from "../deals.ts";
import type { Color, Omok } from "../protocol.ts";
import { t } from "../words.ts";

const COLORS = ["black", "white"] as const;

const edited = signal<OpenGame<Omok> | undefined>(undefined);
export const brush = signal<Color>("black");

export const isEditing = (game: OpenGame<Omok>): boolean =>
  edited.value === game && game.record.value.moves.length === 0;

type Stones = (Color | null)[];

const stonesOf = (frame: Frame<Omok>): Stones => frame.cells.map(({ stone }) => stone);

function setupWith(frame: Frame<Omok>, stones: Stones, turn = frame.summary.to_move): string {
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
export function toggleEditing(controller: GameController<Omok>): void {
  const frame = controller.game.frame.value;
  if (isEditing(controller.game)) {
    edited.value = undefined;
    return;
  }
  if (controller.game.record.value.moves.length > 0) {
    controller.start(analysisDeal({ setup: setupWith(frame, stonesOf(frame)), moves: [] }));
    say(() => t("omok.editor.copied"));
  }
  edited.value = controller.game;
}

function setUp(controller: GameController<Omok>, setup: string): void {
  try {
    controller.amend({ setup });
  } catch (thrown) {
    say(() => describeFailure(thrown));
  }
}

/** Puts a stone of the brush's color on an empty point, or takes away the one that is there. */
export function editAt(controller: GameController<Omok>, index: number): void {
  const frame = controller.game.frame.value;
  const stones = stonesOf(frame);
  setUp(controller, setupWith(frame, stones.with(index, stones[index] ? null : brush.value)));
}

export function Editor({ controller }: ControllerProps<Omok>) {
  const turn = useSignal(controller.game.frame.value.summary.to_move);
  useSignalEffect(() => {
    const frame = controller.game.frame.peek();
    if (turn.value !== frame.summary.to_move)
      setUp(controller, setupWith(frame, stonesOf(frame), turn.value));
  });
  const nameOf = (color: Color) => t(`omok.color.${color}`);
  return (
    <div class="omok-editor">
      <Choice label={t("omok.editor.brush")} value={brush} options={COLORS} nameOf={nameOf} />
      <Choice label={t("omok.editor.turn")} value={turn} options={COLORS} nameOf={nameOf} />
    </div>
  );
}
