import type { ComponentChildren } from "preact";
import { LANGUAGE_CODES, LANGUAGES } from "../i18n/languages.ts";
import { languagePreference, t } from "../i18n/translate.ts";
import { playsSounds, vibrates } from "../ui/feedback.ts";
import { Choice, Switch } from "../ui/fields.tsx";
import { lazy } from "../ui/lazy.tsx";
import { isTouchScreen } from "../ui/media.ts";
import { THEMES, themePreference } from "../ui/theme.ts";

const BackupPanel = lazy(async () => (await import("./backup-panel.tsx")).BackupPanel);

/** The settings of every page, around those of the page itself. */
export function CommonSettings({ children }: { children?: ComponentChildren }) {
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
      <Switch label={t("settings.sounds")} value={playsSounds} />
      {"vibrate" in navigator && isTouchScreen() && (
        <Switch label={t("settings.haptics")} value={vibrates} />
      )}
      {children}
      <BackupPanel />
    </>
  );
}
