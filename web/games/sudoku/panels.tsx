import { useSignal } from "@preact/signals";
import { Grid3x3, ToggleLeft, ToggleRight, WandSparkles } from "lucide";
import type { BoardProps } from "../../shell/definition.ts";
import type { ControllerProps, SheetProps } from "../../shell/play/game-controller.ts";
import { choose } from "../../shell/play/sheets/items.tsx";
import { Button, Tool } from "../../shell/ui/buttons.tsx";
import { Choice, Switch } from "../../shell/ui/fields.tsx";
import { generate } from "./deals.ts";
import { readMode } from "./mode.ts";
import { GRADES, SYMMETRIES } from "./names.ts";
import { LEARN, OWN_PUZZLE } from "./sheets/index.ts";
import "./panels.css";
import { Scrolling } from "../../shell/ui/sheet.tsx";
import { solve } from "./coach/solve.ts";
import { fillNotes, toggleDigitFirst } from "./input/entry-state.ts";
import * as preferences from "./preferences.ts";
import type { Sudoku } from "./protocol.ts";
import { t } from "./words.ts";

export function Tools({ controller }: ControllerProps<Sudoku>) {
  const disabled = !controller.canPlay;
  return (
    <>
      {preferences.aids.fillNotes.value && (
        <Tool
          icon={Grid3x3}
          label={t("sudoku.fillNotes")}
          disabled={disabled}
          onClick={() => fillNotes(controller)}
        />
      )}
      <Tool
        icon={WandSparkles}
        label={t("sudoku.solve")}
        disabled={disabled}
        onClick={() => solve(controller)}
      />
    </>
  );
}

export function EntryOrder({ game, live }: BoardProps<Sudoku>) {
  if (!live || game.isOver.value) return null;
  return (
    <Button
      class="sudoku-order"
      icon={preferences.isDigitFirst.value ? ToggleRight : ToggleLeft}
      pressed={preferences.isDigitFirst.value}
      onClick={toggleDigitFirst}
    >
      {t("sudoku.digitFirst")}
    </Button>
  );
}

export function NewGame({ controller, close }: SheetProps<Sudoku>) {
  const grade = useSignal(readMode(controller.modeToOffer).grade ?? preferences.grade.value);
  const symmetry = useSignal(preferences.symmetry.value);
  const start = () => {
    preferences.grade.value = grade.value;
    preferences.symmetry.value = symmetry.value;
    close();
    void controller.newGame((signal) => generate(controller.engine, grade.value, signal));
  };
  return (
    <>
      <Scrolling>
        <Choice
          label={t("sudoku.grade")}
          value={grade}
          options={GRADES}
          nameOf={(key) => t(`sudoku.grade.${key}`)}
          noteOf={(key) => t(`sudoku.grade.${key}.about`)}
        />
        <Choice
          label={t("sudoku.symmetry")}
          value={symmetry}
          options={SYMMETRIES}
          nameOf={(key) => t(`sudoku.symmetry.${key}`)}
        />

        <div class="actions">
          {[OWN_PUZZLE, LEARN].map((item) => (
            <Button icon={item.icon} onClick={() => choose(controller, item)}>
              {item.label()}
            </Button>
          ))}
        </div>
      </Scrolling>
      <Button primary onClick={start}>
        {t("sudoku.generate")}
      </Button>
    </>
  );
}

export function Settings() {
  const aids = Object.keys(preferences.aids) as preferences.Aid[];
  return (
    <>
      {aids.map((aid) => (
        <Switch
          label={t(`sudoku.aid.${aid}`)}
          note={aid === "mistakes" ? t("sudoku.aid.mistakes.about") : undefined}
          value={preferences.aids[aid]}
        />
      ))}
    </>
  );
}
