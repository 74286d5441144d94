import { t } from "../words.ts";
import { LONGEST_NAME, playerName } from "./records.ts";

export function NameField({ onChange }: { onChange?: (name: string) => void }) {
  return (
    <label class="field">
      <span>{t("omok.online.name")}</span>
      <input
        type="text"
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        value={playerName.value}
        onInput={({ currentTarget }) => {
          playerName.value = currentTarget.value;
        }}
        onChange={({ currentTarget }) => onChange?.(currentTarget.value)}
      />
    </label>
  );
}
