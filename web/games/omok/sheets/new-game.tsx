import { useSignal } from "@preact/signals";
import { t as shell } from "../../../shell/i18n/translate.ts";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Choice } from "../../../shell/ui/fields.tsx";
import { Scrolling } from "../../../shell/ui/sheet.tsx";
import { emptyBoard, offeredMode } from "../deals.ts";
import * as preferences from "../preferences.ts";
import type { Omok } from "../protocol.ts";
import { BoardChoices, SeatChoice, useModeChoices } from "./mode-choices.tsx";
import { t } from "./words.ts";

type Opponent = (typeof preferences.OPPONENTS)[number];

export function NewGame({ controller, close }: SheetProps<Omok>) {
  const offered = offeredMode(controller);
  const opponent = useSignal<Opponent>(offered.kind === "computer" ? "computer" : "person");
  const choices = useModeChoices(offered);
  const strength = choices.rank;
  const start = () => {
    const mode = choices.keep(opponent.value);
    close();
    void controller.newGame(() => emptyBoard(mode));
  };
  return (
    <>
      <Scrolling>
        <Choice
          bare
          label={t("omok.opponent")}
          value={opponent}
          options={preferences.OPPONENTS}
          nameOf={(name) => t(`omok.opponent.${name}`)}
        />
        {opponent.value === "computer" && (
          <>
            <div class="omok-strengths">
              <Choice
                label={t("omok.strength", { name: t(`omok.strength.${strength.value}`) })}
                value={strength}
                options={preferences.STRENGTHS}
                nameOf={String}
              />
            </div>
            <SeatChoice choices={choices} />
          </>
        )}
        <BoardChoices choices={choices} />
      </Scrolling>
      <Button primary onClick={start}>
        {shell("action.start")}
      </Button>
    </>
  );
}
