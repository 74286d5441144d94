import { translator } from "../i18n/translate.ts";
import { preference } from "../storage/preferences.ts";
import { t } from "./words.ts";

const LONGEST_NAME = 40;

export const playerName = preference(
  "name",
  "",
  (name) => typeof name === "string" && name.length <= LONGEST_NAME,
);

const wordFor = translator<Record<string, string>>();

/** The server makes up names of two English words. They are shown in the player's language. */
export function shownName(name: string): string {
  const keys = name.split(" ").map((word) => `name.${word}`);
  const words = keys.map((key) => wordFor(key));
  const isGenerated = keys.length === 2 && keys.every((key, index) => key !== words[index]);
  return isGenerated ? words.join(" ") : name;
}

type NameFieldProps = { onChange?: (name: string) => void; isLabelHidden?: boolean };

export function NameField({ onChange, isLabelHidden }: NameFieldProps) {
  return (
    <label class="field">
      <span class={isLabelHidden ? "visually-hidden" : undefined}>{t("online.name")}</span>
      <input
        type="text"
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        enterKeyHint="done"
        placeholder={isLabelHidden ? t("online.name.ask") : undefined}
        value={playerName.value}
        onInput={({ currentTarget }) => {
          playerName.value = currentTarget.value;
        }}
        onChange={({ currentTarget }) => onChange?.(currentTarget.value)}
      />
    </label>
  );
}
