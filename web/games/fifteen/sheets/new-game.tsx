import { useSignal, useSignalEffect } from "@preact/signals";
import { t as shell } from "../../../shell/i18n/translate.ts";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { Choice, NumberField, wholeNumber } from "../../../shell/ui/fields.tsx";
import { Form } from "../../../shell/ui/form.tsx";
import { dealMode, rememberMode } from "../deals.ts";
import type { FifteenMode } from "../mode.ts";
import { readMode } from "../mode.ts";
import type { Fifteen } from "../protocol.ts";
import { t } from "../words.ts";

const SIDES = [3, 4, 5, 6, "other"] as const;
const SCRAMBLES = ["random", "near"] as const;

export function NewGame({ controller, close }: SheetProps<Fifteen>) {
  const last = readMode(controller.modeToOffer);
  const side = useSignal<(typeof SIDES)[number]>(
    SIDES.find((side) => side === last.width && side === last.height) ?? "other",
  );
  const width = useSignal(String(last.width));
  const height = useSignal(String(last.height));
  const scramble = useSignal<(typeof SCRAMBLES)[number]>(last.distance ? "near" : "random");
  const distance = useSignal(String(last.distance ?? 10));
  useSignalEffect(() => {
    if (side.value !== "other") width.value = height.value = String(side.value);
  });

  const start = async () => {
    const mode: FifteenMode = {
      width: wholeNumber(width.value),
      height: wholeNumber(height.value),
      distance: scramble.value === "near" ? wholeNumber(distance.value) : undefined,
    };
    const deal = await dealMode(controller.engine, mode);
    rememberMode(mode);
    close();
    await controller.newGame(() => deal);
  };

  return (
    <Form onSubmit={start} action={shell("action.start")}>
      <Choice
        label={t("fifteen.new.size")}
        value={side}
        options={SIDES}
        nameOf={(option) => (option === "other" ? t("fifteen.new.other") : `${option}×${option}`)}
      />
      {side.value === "other" && (
        <div class="field-row">
          <NumberField label={t("fifteen.new.width")} value={width} />
          <NumberField label={t("fifteen.new.height")} value={height} />
        </div>
      )}
      <Choice
        label={t("fifteen.new.scramble")}
        value={scramble}
        options={SCRAMBLES}
        nameOf={(option) => t(`fifteen.new.${option}`)}
        noteOf={(option) => t(`fifteen.new.${option}.note`)}
      />
      {scramble.value === "near" && (
        <NumberField label={t("fifteen.new.distance")} value={distance} />
      )}
    </Form>
  );
}
