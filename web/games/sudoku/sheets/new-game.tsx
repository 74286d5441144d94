import { useSignal } from "@preact/signals";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { choose } from "../../../shell/play/sheets/items.tsx";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Choice } from "../../../shell/ui/fields.tsx";
import { Scrolling } from "../../../shell/ui/sheet.tsx";
import { playOrder } from "../deals.ts";
import { orderFor, readMode } from "../mode.ts";
import { SYMMETRIES } from "../names.ts";
import * as preferences from "../preferences.ts";
import type { Sudoku } from "../protocol.ts";
import { t as common } from "../words.ts";
import { OWN_PUZZLE } from "./index.ts";
import { OrderChoices } from "./order.tsx";
import { t } from "./words.ts";

export function NewGame({ controller, close }: SheetProps<Sudoku>) {
  const order = useSignal(orderFor(readMode(controller.modeToOffer)));
  const symmetry = useSignal(preferences.symmetry.value);
  const start = () => {
    preferences.symmetry.value = symmetry.value;
    close();
    playOrder(controller, order.value);
  };
  return (
    <>
      <Scrolling>
        <OrderChoices order={order} hasNotes />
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
