import type { Signal } from "@preact/signals";
import { Choice, Switch } from "../../../shell/ui/fields.tsx";
import * as preferences from "../preferences.ts";
import { t } from "../words.ts";

export function Settings() {
  return (
    <>
      <Choice
        label={t("mines.settings.look")}
        value={preferences.look}
        options={preferences.LOOKS}
        nameOf={(name) => t(`mines.settings.look.${name}`)}
      />
      <Switch
        label={t("mines.settings.chord")}
        note={t("mines.settings.chord.about")}
        value={preferences.chordsOnClick}
      />
      <Switch label={t("mines.settings.questions")} value={preferences.usesQuestionMarks} />
      <Switch
        label={t("mines.settings.confirm")}
        note={t("mines.settings.confirm.about")}
        value={preferences.confirmsTaps}
      />
      <Choice
        label={t("mines.settings.firstClick")}
        value={preferences.firstClick}
        options={preferences.FIRST_CLICKS}
        nameOf={(name) => t(`mines.firstClick.${name}`)}
      />
      <Choice
        label={t("mines.settings.cells")}
        value={preferences.largestCell}
        options={preferences.CELL_SIZES}
        nameOf={(side) => t(`mines.settings.cells.${side}`)}
      />
      <Choice
        label={t("mines.settings.hold")}
        value={preferences.holdTime}
        options={preferences.HOLD_TIMES}
        nameOf={(time) => t("mines.settings.hold.time", { seconds: time / 1000 })}
      />
      <div class="field-row">
        <KeyField label={t("mines.settings.key.open")} letter={preferences.keys.open} />
        <KeyField label={t("mines.settings.key.flag")} letter={preferences.keys.flag} />
        <KeyField label={t("mines.settings.key.chord")} letter={preferences.keys.chord} />
      </div>
    </>
  );
}

/** Choosing a letter that another move has swaps the two. */
function KeyField({ label, letter }: { label: string; letter: Signal<string> }) {
  const choose = (chosen: string) => {
    const holder = Object.values(preferences.keys).find((key) => key.value === chosen);
    if (holder) holder.value = letter.value;
    letter.value = chosen;
  };
  return (
    <label class="field">
      <span>{label}</span>
      <select value={letter.value} onChange={(event) => choose(event.currentTarget.value)}>
        {preferences.FREE_KEYS.map((key) => (
          <option value={key}>{key.toUpperCase()}</option>
        ))}
      </select>
    </label>
  );
}
