import { useSignal } from "@preact/signals";
import type { BoardProps, SessionProps, SheetProps } from "../../shell/definition.ts";
import { t as shell } from "../../shell/i18n.ts";
import { Button } from "../../shell/ui/buttons.tsx";
import { Choice, Switch } from "../../shell/ui/fields.tsx";
import { place, preview } from "./placing.ts";
import * as preferences from "./preferences.ts";
import type { Omok } from "./protocol.ts";
import { t } from "./words.ts";

export function Turn({ table }: BoardProps<Omok>) {
  const { to_move, result } = table.frame.value.summary;
  return (
    <span class="chip omok-turn" data-marks={result === "open" ? to_move : result}>
      {result !== "draw" && <span class="omok-stone" />}
      {result === "open" ? t(`omok.turn.${to_move}`) : t(`omok.result.${result}`)}
    </span>
  );
}

export function Confirm({ session }: SessionProps<Omok>) {
  const point = preview.value;
  return (
    <Button
      primary
      class="omok-confirm"
      disabled={point === undefined}
      onClick={() => point && place(session, point)}
    >
      {point === undefined ? t("omok.place.choose") : t("omok.place", { point })}
    </Button>
  );
}

export function NewGame({ session, close }: SheetProps<Omok>) {
  const size = useSignal(preferences.size.value);
  const rule = useSignal(preferences.rule.value);
  const start = () => {
    preferences.size.value = size.value;
    preferences.rule.value = rule.value;
    close();
    void session.newGame();
  };
  return (
    <>
      <Choice
        label={t("omok.size")}
        value={size}
        options={preferences.SIZES}
        nameOf={(lines) => t("omok.level", { size: lines })}
      />
      <Choice
        label={t("omok.rule")}
        value={rule}
        options={preferences.RULES}
        nameOf={(name) => t(`omok.rule.${name}`)}
        noteOf={(name) => t(`omok.rule.${name}.about`)}
      />
      <Button primary onClick={start}>
        {shell("action.start")}
      </Button>
    </>
  );
}

export function Settings() {
  return (
    <>
      <Switch label={t("omok.settings.numbers")} value={preferences.showsNumbers} />
      <Switch label={t("omok.settings.coordinates")} value={preferences.showsCoordinates} />
    </>
  );
}
