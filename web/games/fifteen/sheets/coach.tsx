import { Lightbulb, Play } from "lucide";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Choice } from "../../../shell/ui/fields.tsx";
import { say, warn } from "../../../shell/ui/messages.ts";
import { watchSolution } from "../coach/hints.ts";
import { METHODS, method } from "../preferences.ts";
import type { Fifteen } from "../protocol.ts";
import { t } from "../words.ts";

/** Which way the hints lead. The choice also holds for the Hint tool. */
export function CoachSheet({ controller, close }: SheetProps<Fifteen>) {
  const ask = () => {
    close();
    void controller.coach.ask();
  };
  const watch = () => {
    close();
    if (controller.refusesHelp("solution")) return;
    controller.coach.dismiss();
    say(() => t("fifteen.watch.solving"));
    watchSolution(controller)
      .catch(warn)
      .finally(() => say(undefined));
  };
  return (
    <>
      <Choice
        label={t("fifteen.method.label")}
        value={method}
        options={METHODS}
        nameOf={(kind) => t(`fifteen.method.${kind}`)}
        noteOf={(kind) => t(`fifteen.method.${kind}.note`)}
      />
      <div class="actions">
        <Button icon={Play} onClick={watch}>
          {t("fifteen.watch.start")}
        </Button>
        <Button primary icon={Lightbulb} onClick={ask}>
          {t("fifteen.method.ask")}
        </Button>
      </div>
    </>
  );
}
