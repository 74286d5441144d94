import { Switch } from "../../../shell/ui/fields.tsx";
import * as preferences from "../preferences.ts";
import { t } from "./words.ts";

export function Settings() {
  return (
    <>
      <Switch label={t("omok.settings.numbers")} value={preferences.showsNumbers} />
      <Switch label={t("omok.settings.coordinates")} value={preferences.showsCoordinates} />
      <Switch
        label={t("omok.settings.threats")}
        note={t("omok.settings.threats.about")}
        value={preferences.warnsOfThreats}
      />
      <Switch label={t("omok.settings.chime")} value={preferences.chimesOnTurn} />
    </>
  );
}
