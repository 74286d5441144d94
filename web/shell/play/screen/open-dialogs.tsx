import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/buttons.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import type { ControllerProps } from "../game-controller.ts";
import type { GameTypes } from "../open-game.ts";

export function OpenDialogs<G extends GameTypes>({ controller }: ControllerProps<G>) {
  const { dialogs } = controller;
  const sheet = dialogs.sheet.value;
  const question = dialogs.question.value;
  const close = () => dialogs.closeSheet();
  return (
    <>
      {sheet && (
        <Sheet title={sheet.label()} subject={sheet} onClose={close}>
          <sheet.Sheet controller={controller} close={close} />
        </Sheet>
      )}
      {question && (
        <Sheet key={question} title={question.title()} onClose={() => question.answer(false)}>
          {question.text && <p>{question.text()}</p>}
          <div class="actions">
            <Button onClick={() => question.answer(false)}>{t("action.playOn")}</Button>
            <Button class="danger" onClick={() => question.answer(true)}>
              {question.action()}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
