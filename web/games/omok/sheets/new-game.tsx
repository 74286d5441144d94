import type { SheetProps } from "../../../shell/definition.ts";
import { t as shell } from "../../../shell/i18n/translate.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Choice, Switch } from "../../../shell/ui/fields.tsx";
import { Scrolling } from "../../../shell/ui/sheet.tsx";
import { preferredDeal } from "../mode.ts";
import * as preferences from "../preferences.ts";
import type { Omok } from "../protocol.ts";
import { t } from "../words.ts";

export function NewGame({ controller, close }: SheetProps<Omok>) {
  const { opponent, strength } = preferences;
  const start = () => {
    close();
    void controller.newGame(preferredDeal);
  };
  return (
    <>
      <Scrolling>
        <Choice
          bare
          label={t("omok.opponent")}
          value={opponent}
          options={preferences.OPPONENTS}
          nameOf={(name) => t(`omok.opponent.${name}`)}
        />
        {opponent.value === "computer" && (
          <>
            <div class="omok-strengths">
              <Choice
                label={t("omok.strength", { name: t(`omok.strength.${strength.value}`) })}
                value={strength}
                options={preferences.STRENGTHS}
                nameOf={String}
              />
            </div>
            <SeatChoice />
          </>
        )}
        <BoardChoices />
      </Scrolling>
      <Button primary onClick={start}>
        {shell("action.start")}
      </Button>
    </>
  );
}

export function SeatChoice() {
  const { seat, opensWithSwap2 } = preferences;
  return (
    <Choice
      label={t("omok.seat")}
      value={seat}
      options={preferences.SEATS}
      nameOf={(name) => t(`omok.seat.${name}`, { swap2: opensWithSwap2.value })}
    />
  );
}

export function BoardChoices() {
  const { size, rule, opensWithSwap2 } = preferences;
  return (
    <>
      <Choice
        label={t("omok.size")}
        value={size}
        options={preferences.SIZES}
        nameOf={(lines) => t("omok.level", { size: lines })}
      />
      <div class="omok-rules">
        <Choice
          label={t("omok.rule")}
          value={rule}
          options={preferences.RULES}
          nameOf={(name) => t(`omok.rule.${name}`)}
        />
        <small>{t(`omok.rule.${rule.value}.about`)}</small>
      </div>
      <Switch label={t("omok.swap2")} note={t("omok.swap2.about")} value={opensWithSwap2} />
    </>
  );
}
