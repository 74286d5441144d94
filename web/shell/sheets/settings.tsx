import type { GameTypes, SheetProps } from "../definition.ts";
import { t } from "../i18n.ts";
import { showsClock } from "../screen/status-line.tsx";
import { Switch } from "../ui/fields.tsx";
import { CommonSettings } from "./common-settings.tsx";

export function SettingsSheet<G extends GameTypes>({ session }: SheetProps<G>) {
  const { Settings } = session.game;
  return (
    <CommonSettings>
      <Switch label={t("settings.clock")} value={showsClock} />
      {Settings && <Settings session={session} />}
    </CommonSettings>
  );
}
