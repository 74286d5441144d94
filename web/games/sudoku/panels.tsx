import { useSignal } from "@preact/signals";
import { Grid3x3, ToggleLeft, ToggleRight, WandSparkles } from "lucide";
import type { BoardProps, SessionProps, SheetProps } from "../../shell/definition.ts";
import { choose } from "../../shell/sheets/menu.tsx";
import { Button, Tool } from "../../shell/ui/buttons.tsx";
import { Choice, Switch } from "../../shell/ui/fields.tsx";
import { LEARN, OWN_PUZZLE } from "./menu.ts";
import { GRADES, SYMMETRIES } from "./names.ts";
import "./panels.css";
import { Scrolling } from "../../shell/ui/sheet.tsx";
import { fillNotes, toggleDigitFirst } from "./pen.ts";
import * as preferences from "./preferences.ts";
import type { Sudoku } from "./protocol.ts";
import { solve } from "./solve.ts";
import { t } from "./words.ts";

export function Tools({ session }: SessionProps<Sudoku>) {
  const disabled = !session.canPlay;
  return (
    <>
      {preferences.aids.fillNotes.value && (
        <Tool
          icon={Grid3x3}
          label={t("sudoku.fillNotes")}
          disabled={disabled}
          onClick={() => fillNotes(session)}
        />
      )}
      <Tool
        icon={WandSparkles}
        label={t("sudoku.solve")}
        disabled={disabled}
        onClick={() => solve(session)}
      />
    </>
  );
}

export function EntryOrder({ table, live }: BoardProps<Sudoku>) {
  if (!live || table.isOver.value) return null;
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

export function NewGame({ session, close }: SheetProps<Sudoku>) {
  const grade = useSignal(preferences.grade.value);
  const start = () => {
    preferences.grade.value = grade.value;
    close();
    void session.newGame();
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
          value={preferences.symmetry}
          options={SYMMETRIES}
          nameOf={(key) => t(`sudoku.symmetry.${key}`)}
        />

        <div class="actions">
          {[OWN_PUZZLE, LEARN].map((item) => (
            <Button icon={item.icon} onClick={() => choose(session, item)}>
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
