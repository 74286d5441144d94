import type { GameTypes, SheetProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { CommonSettings } from "../../pages/common-settings.tsx";
import { Switch } from "../../ui/fields.tsx";
import { showsClock } from "../screen/status-line.tsx";

export function SettingsSheet<G extends GameTypes>({ controller }: SheetProps<G>) {
  const { Settings } = controller.definition;
  return (
    <CommonSettings>
      <Switch label={t("settings.clock")} value={showsClock} />
      {Settings && <Settings controller={controller} />}
    </CommonSettings>
  );
}
