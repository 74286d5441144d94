import { Switch } from "../../../shell/ui/fields.tsx";
import * as preferences from "../preferences.ts";
import { t } from "./words.ts";

export function Settings() {
  const aids = Object.keys(preferences.aids) as preferences.Aid[];
  return (
    <>
      {aids.map((aid) => (
        <Switch
          label={t(`sudoku.aid.${aid}`)}
          note={aid === "mistakes" ? t("sudoku.aid.mistakes.about") : undefined}
          value={preferences.aids[aid]}
        />
      ))}
    </>
  );
}
