import { Eye, Play } from "lucide";
import type { ControllerProps } from "../../../shell/play/game-controller.ts";
import { Button, Tool } from "../../../shell/ui/buttons.tsx";
import { Choice, Switch } from "../../../shell/ui/fields.tsx";
import { hasCommandKey, letterOf, useKeys } from "../../../shell/ui/keyboard.ts";
import { say, warn } from "../../../shell/ui/messages.ts";
import { watchSolution } from "../coach/hints.ts";
import * as preferences from "../preferences.ts";
import type { Fifteen, Method } from "../protocol.ts";
import { t } from "../words.ts";
import { FacePicker } from "./face-picker.tsx";
import { isPeeking } from "./peek.ts";

export function PeekTool() {
  const toggle = () => {
    isPeeking.value = !isPeeking.value;
  };
  useKeys((event) => {
    const isPeekKey = letterOf(event) === "g" && !hasCommandKey(event) && !event.altKey;
    if (isPeekKey) toggle();
    return isPeekKey;
  });
  return <Tool icon={Eye} label={t("fifteen.peek")} pressed={isPeeking.value} onClick={toggle} />;
}

export function Controls({ controller }: ControllerProps<Fifteen>) {
  const { method, METHODS } = preferences;
  const askFor = (kind: Method) => {
    method.value = kind;
    void controller.coach.ask();
  };
  const watch = () => {
    controller.coach.dismiss();
    say(() => t("fifteen.watch.solving"));
    watchSolution(controller)
      .catch(warn)
      .finally(() => {
        say(undefined);
      });
  };
  return (
    <div class="fifteen-controls">
      <fieldset class="hint-kinds" aria-label={t("fifteen.method.label")}>
        {METHODS.map((kind) => (
          <Button
            pressed={method.value === kind}
            disabled={!controller.canPlay}
            onClick={() => askFor(kind)}
          >
            {t(`fifteen.method.${kind}`)}
          </Button>
        ))}
        <Button icon={Play} disabled={!controller.canPlay} onClick={watch}>
          {t("fifteen.watch.start")}
        </Button>
      </fieldset>
      <FacePicker controller={controller} />
    </div>
  );
}

export function Settings() {
  const { colors, COLORS, numbersPictures, animates, invertsArrows, followsHover } = preferences;
  return (
    <>
      <Choice
        label={t("fifteen.colors.label")}
        value={colors}
        options={COLORS}
        nameOf={(option) => t(`fifteen.colors.${option}`)}
      />
      <Switch label={t("fifteen.settings.numbers")} value={numbersPictures} />
      <Switch label={t("fifteen.settings.animate")} value={animates} />
      <Switch
        label={t("fifteen.settings.invert")}
        note={t("fifteen.settings.invert.note")}
        value={invertsArrows}
      />
      <Switch
        label={t("fifteen.settings.hover")}
        note={t("fifteen.settings.hover.note")}
        value={followsHover}
      />
    </>
  );
}
