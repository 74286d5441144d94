import { Choice, Switch } from "../../../shell/ui/fields.tsx";
import * as preferences from "../preferences.ts";
import { t } from "../words.ts";

export function Settings() {
  const { colors, COLORS, numbersPictures, animates, invertsArrows, followsHover } = preferences;
  return (
    <>
      <Choice
        label={t("fifteen.colors.label")}
        value={colors}
        options={COLORS}
        nameOf={(option) => t(`fifteen.colors.${option}`)}
      />
      <Switch label={t("fifteen.settings.numbers")} value={numbersPictures} />
      <Switch label={t("fifteen.settings.animate")} value={animates} />
      <Switch
        label={t("fifteen.settings.invert")}
        note={t("fifteen.settings.invert.note")}
        value={invertsArrows}
      />
      <Switch
        label={t("fifteen.settings.hover")}
        note={t("fifteen.settings.hover.note")}
        value={followsHover}
      />
    </>
  );
}
