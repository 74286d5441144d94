// A phone shows Notes, and those other kinds of mark that the player uses. The rest is behind More.

import { Grid3x3, type IconNode, Palette, Pencil, Pointer, WandSparkles } from "lucide";
import type { ControllerProps } from "../../../shell/play/game-controller.ts";
import { Tool } from "../../../shell/ui/buttons.tsx";
import { isDesktop } from "../../../shell/ui/media.ts";
import { solve } from "../coach/load.ts";
import { aids, isDigitFirst } from "../preferences.ts";
import type { Sudoku } from "../protocol.ts";
import { t } from "../words.ts";
import * as entry from "./entry-state.ts";

const ICONS: Record<entry.MarkKind, IconNode> = {
  center: Pencil,
  corner: [
    ["rect", { x: 3, y: 3, width: 18, height: 18, rx: 3 }],
    ["path", { d: "M7.5 7.5h.5v.5h-.5zM16 7.5h.5v.5H16zM7.5 16h.5v.5h-.5z" }],
  ],
  color: Palette,
};

const isAtHand = (kind: entry.MarkKind): boolean => isDesktop() || entry.isInUse(kind);

function MarkTools({ controller, kinds }: ControllerProps<Sudoku> & { kinds: entry.MarkKind[] }) {
  return kinds.map((kind) => (
    <Tool
      key={kind}
      icon={ICONS[kind]}
      label={t(`sudoku.mode.${kind}`)}
      pressed={kind === entry.mode.value}
      onClick={closingMore(controller, () => entry.toggleMode(kind))}
    />
  ));
}

export function Tools({ controller }: ControllerProps<Sudoku>) {
  return <MarkTools controller={controller} kinds={entry.markKinds.value.filter(isAtHand)} />;
}

export function MoreTools({ controller }: ControllerProps<Sudoku>) {
  const disabled = !controller.canPlay;
  return (
    <>
      {aids.fillNotes.value && (
        <Tool
          icon={Grid3x3}
          label={t("sudoku.fillNotes")}
          disabled={disabled}
          onClick={closingMore(controller, () => entry.fillNotes(controller))}
        />
      )}
      <Tool
        icon={WandSparkles}
        label={t("sudoku.solve")}
        disabled={disabled || controller.racing.forbids("solution")}
        onClick={() => solve(controller)}
      />
      <MarkTools
        controller={controller}
        kinds={entry.markKinds.value.filter((kind) => !isAtHand(kind))}
      />
      <Tool
        icon={Pointer}
        label={t("sudoku.digitFirst")}
        pressed={isDigitFirst.value}
        onClick={closingMore(controller, entry.toggleDigitFirst)}
      />
    </>
  );
}

/** More lies over the pad, which is wanted next. */
const closingMore =
  ({ dialogs }: ControllerProps<Sudoku>["controller"], act: () => void) =>
  () => {
    dialogs.isMoreOpen.value = false;
    act();
  };
