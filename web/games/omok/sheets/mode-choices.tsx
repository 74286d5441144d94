import { useSignal } from "@preact/signals";
import { choiceIn } from "../../../shell/play/mode.ts";
import { Choice, Switch } from "../../../shell/ui/fields.tsx";
import { prefer, preferredMode } from "../deals.ts";
import type { OmokMode } from "../mode.ts";
import * as preferences from "../preferences.ts";
import "./choices.css";
import { t } from "./words.ts";

/** A mode that is being chosen. Nothing is remembered of it until `keep`. */
export function useModeChoices(first: OmokMode) {
  const fields = {
    rank: useSignal(choiceIn(first.rank, preferences.STRENGTHS) ?? preferences.strength.value),
    size: useSignal(choiceIn(first.size, preferences.SIZES) ?? preferences.size.value),
    rule: useSignal(first.rule),
    swap2: useSignal(first.swap2),
    seat: useSignal(first.seat),
  };
  const keep = (kind = preferences.opponent.value): OmokMode => {
    const { rank, size, rule, swap2, seat } = fields;
    prefer({
      kind,
      rank: rank.value,
      size: size.value,
      rule: rule.value,
      swap2: swap2.value,
      seat: seat.value,
    });
    return preferredMode();
  };
  return { ...fields, keep };
}

type Choices = { choices: ReturnType<typeof useModeChoices> };

export function SeatChoice({ choices: { seat, swap2 } }: Choices) {
  return (
    <Choice
      label={t("omok.seat")}
      value={seat}
      options={preferences.SEATS}
      nameOf={(name) => t(`omok.seat.${name}`, { swap2: swap2.value })}
    />
  );
}

export function BoardChoices({ choices: { size, rule, swap2 } }: Choices) {
  return (
    <>
      <Choice
        label={t("omok.size")}
        value={size}
        options={preferences.SIZES}
        nameOf={(lines) => t("omok.level", { size: lines })}
      />
      <div class="omok-rules">
        <Choice
          label={t("omok.rule")}
          value={rule}
          options={preferences.RULES}
          nameOf={(name) => t(`omok.rule.${name}`)}
        />
        <small>{t(`omok.rule.${rule.value}.about`)}</small>
      </div>
      <Switch label={t("omok.swap2")} note={t("omok.swap2.about")} value={swap2} />
    </>
  );
}
