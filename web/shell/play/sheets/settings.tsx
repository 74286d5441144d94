import type { ScreenProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { CommonSettings } from "../../pages/common-settings.tsx";
import { Switch } from "../../ui/fields.tsx";
import type { GameTypes } from "../open-game.ts";
import { showsClock } from "../preferences.ts";

export function SettingsSheet<G extends GameTypes>({ definition, controller }: ScreenProps<G>) {
  const { Settings } = definition;
  return (
    <CommonSettings>
      <Switch label={t("settings.clock")} value={showsClock} />
      {Settings && <Settings controller={controller} />}
    </CommonSettings>
  );
}
