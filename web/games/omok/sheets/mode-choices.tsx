import { useSignal } from "@preact/signals";
import { choiceIn } from "../../../shell/play/mode.ts";
import { Choice } from "../../../shell/ui/fields.tsx";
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
    opening: useSignal(first.opening),
    seat: useSignal(first.seat),
  };
  const keep = (kind = preferences.opponent.value): OmokMode => {
    const { rank, size, rule, opening, seat } = fields;
    prefer({
      kind,
      rank: rank.value,
      size: size.value,
      rule: rule.value,
      opening: opening.value,
      seat: seat.value,
    });
    return preferredMode();
  };
  return { ...fields, keep };
}

type Choices = { choices: ReturnType<typeof useModeChoices> };

export function SeatChoice({ choices: { seat, opening } }: Choices) {
  return (
    <Choice
      label={t("omok.seat")}
      value={seat}
      options={preferences.SEATS}
      nameOf={(name) => t(`omok.seat.${name}`, { swaps: opening.value !== "free" })}
    />
  );
}

export function BoardChoices({ choices: { size, rule, opening } }: Choices) {
  const openingChoice = {
    get value() {
      return opening.value;
    },
    set value(chosen) {
      opening.value = chosen;
      // These two are made for Renju, though they can be played with other rules.
      if (chosen === "taraguchi10" || chosen === "soosorv8")
        [size.value, rule.value] = [15, "renju"];
    },
  };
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
      <div class="omok-rules">
        <Choice
          label={t("omok.opening")}
          value={openingChoice}
          options={preferences.OPENINGS}
          nameOf={(name) => t(`omok.opening.${name}`)}
        />
        <small>{t(`omok.opening.${opening.value}.about`)}</small>
      </div>
    </>
  );
}
