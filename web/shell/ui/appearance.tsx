import { languagePreference, t } from "../i18n.ts";
import { LANGUAGE_CODES, LANGUAGES } from "../languages.ts";
import { THEMES, themePreference } from "../theme.ts";
import { Choice } from "./fields.tsx";

export function Appearance() {
  return (
    <>
      <Choice
        label={t("settings.theme")}
        value={themePreference}
        options={THEMES}
        nameOf={(theme) => t(`settings.theme.${theme}`)}
      />
      <Choice
        label={t("settings.language")}
        value={languagePreference}
        options={["auto", ...LANGUAGE_CODES] as const}
        nameOf={(code) => (code === "auto" ? t("settings.language.auto") : LANGUAGES[code])}
      />
    </>
  );
}
