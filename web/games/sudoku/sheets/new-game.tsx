import { useSignal } from "@preact/signals";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { choose } from "../../../shell/play/sheets/items.tsx";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Choice } from "../../../shell/ui/fields.tsx";
import { Scrolling } from "../../../shell/ui/sheet.tsx";
import { playGrade } from "../deals.ts";
import { readMode } from "../mode.ts";
import { GRADES, SYMMETRIES } from "../names.ts";
import * as preferences from "../preferences.ts";
import type { Sudoku } from "../protocol.ts";
import { t as common } from "../words.ts";
import { OWN_PUZZLE } from "./index.ts";
import { t } from "./words.ts";

export function NewGame({ controller, close }: SheetProps<Sudoku>) {
  const grade = useSignal(readMode(controller.modeToOffer).grade ?? preferences.grade.value);
  const symmetry = useSignal(preferences.symmetry.value);
  const start = () => {
    preferences.symmetry.value = symmetry.value;
    close();
    playGrade(controller, grade.value);
  };
  return (
    <>
      <Scrolling>
        <Choice
          label={common("sudoku.grade")}
          value={grade}
          options={GRADES}
          nameOf={(key) => common(`sudoku.grade.${key}`)}
          noteOf={(key) => t(`sudoku.grade.${key}.about`)}
        />
        <Choice
          label={t("sudoku.symmetry")}
          value={symmetry}
          options={SYMMETRIES}
          nameOf={(key) => t(`sudoku.symmetry.${key}`)}
        />
        <div class="actions">
          <Button icon={OWN_PUZZLE.icon} onClick={() => choose(controller, OWN_PUZZLE)}>
            {OWN_PUZZLE.label()}
          </Button>
        </div>
      </Scrolling>
      <Button primary onClick={start}>
        {common("sudoku.generate")}
      </Button>
    </>
  );
}
