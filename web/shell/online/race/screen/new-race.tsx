import { useSignal } from "@preact/signals";
import { addressOf } from "../../../addresses.ts";
import type { ScreenProps } from "../../../definition.ts";
import type { SheetProps } from "../../../play/game-controller.ts";
import type { GameTypes } from "../../../play/open-game.ts";
import { shareItem } from "../../../play/sheets/share-item.tsx";
import { Button } from "../../../ui/buttons.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { FormError, useAttempt } from "../../../ui/form.tsx";
import { LinkButton } from "../../../ui/link-button.tsx";
import { Scrolling } from "../../../ui/sheet.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { Memo } from "../../memo.ts";
import { LoopbackNote, NoServerNote } from "../../notes.tsx";
import { hasServer, request } from "../../server.ts";
import { racePath, raceSlot } from "../race.ts";
import type { RaceRules } from "../rules.ts";
import { t } from "../words.ts";
import "./race.css";

type Props<G extends GameTypes> = ScreenProps<G> & SheetProps<G>;

export function NewRaceSheet<G extends GameTypes>(props: Props<G>) {
  const loaded = useAsync(() => Promise.all([props.definition.loadRace?.(), hasServer()]), []);
  const [rules, isServed = false] = loaded ?? [];
  if (rules === undefined) return <p class="quiet late">{t("online.connecting")}</p>;
  return <Choices {...props} rules={rules} isServed={isServed} />;
}

function Choices<G extends GameTypes>(
  props: Props<G> & { rules: RaceRules<G>; isServed: boolean },
) {
  const { definition, controller, close, rules, isServed } = props;
  const { engine } = controller;
  const mode = useSignal(rules.nearestLevel(controller.modeToOffer));
  const hints = useSignal(false);
  const plays = useSignal(true);
  const { attempt, thrown, isUnderWay } = useAttempt();

  const host = async () => {
    const deal = await rules.deal(engine, mode.value);
    const settings = { game: definition.id, hints: hints.value, plays: plays.value };
    const { race } = await request<{ race: string }>("api/races", { ...deal, ...settings });
    close();
    controller.closeReplay();
    controller.racing.enter({ id: race, as: "player" });
  };
  const shareBoard = async () => {
    const deal = await rules.deal(engine, mode.value);
    controller.start({ ...deal, ...rules.opening?.(engine, deal.setup) });
    controller.dialogs.openSheet(shareItem(definition));
  };
  const begin = () =>
    attempt(async () => (await controller.mayLeave()) && (isServed ? host() : shareBoard()));

  return (
    <>
      <Scrolling>
        {isServed ? <OtherRaces {...props} /> : [<NoServerNote />, <p>{t("race.noServer")}</p>]}
        <rules.Level mode={mode} />
        {isServed && (
          <>
            <Switch label={t("race.setting.hints")} value={hints} />
            <Switch label={t("race.plays")} note={t("race.plays.note")} value={plays} />
            <LoopbackNote />
          </>
        )}
      </Scrolling>
      <FormError thrown={thrown.value} />
      <Button primary disabled={isUnderWay.value} onClick={begin}>
        {t(isUnderWay.value ? "race.dealing" : isServed ? "race.create" : "race.shareBoard")}
      </Button>
    </>
  );
}

/** The way into someone else's race, and back into the last one. */
function OtherRaces<G extends GameTypes>({ definition, controller, close }: Props<G>) {
  const id = Memo.roomIn(raceSlot(definition.id));
  const exists = useAsync(async () => id && request(racePath(id)).catch(() => undefined), []);
  const goBack = (race: string) => {
    close();
    controller.racing.enter({ id: race, as: "player" });
  };
  return (
    <p class="race-links">
      <a href={addressOf("join")}>{t("race.haveCode")}</a>
      {id && exists ? <LinkButton onClick={() => goBack(id)}>{t("race.last")}</LinkButton> : null}
    </p>
  );
}
