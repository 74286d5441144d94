// What can be done about a race and its players. Most of it is the host's.

import { useSignal } from "@preact/signals";
import { Download, Play, Presentation, UserX } from "lucide";
import { formatDuration } from "../../../i18n/format.ts";
import { linkTo } from "../../../play/links.ts";
import type { GameTypes } from "../../../play/open-game.ts";
import { raceFragment } from "../../../play/racing.ts";
import { prepareFor } from "../../../play/rules.ts";
import { download } from "../../../storage/files.ts";
import { Button } from "../../../ui/buttons.tsx";
import { Choice, Switch } from "../../../ui/fields.tsx";
import { FormError, useAttempt } from "../../../ui/form.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { warn } from "../../../ui/messages.ts";
import { Scrolling } from "../../../ui/sheet.tsx";
import { NameField, shownName } from "../../names.tsx";
import { request } from "../../server.ts";
import type { Racer, RaceSummary, Setting } from "../protocol.ts";
import { type Race, racePath } from "../race.ts";
import { standingsCsv } from "../standings.ts";
import { t } from "../words.ts";
import { Invitation } from "./invitation.tsx";
import type { RaceProps } from "./props.ts";
import { RacerList } from "./racer-list.tsx";

const HEAD_STARTS = [0, 10, 30, 60, 120, 300];

async function watchReplay<G extends GameTypes>({ controller, race }: RaceProps<G>, racer: Racer) {
  const { setup, mode, players } = await request<RaceSummary>(racePath(race.id));
  const { moves, times } = players[racer.player] ?? {};
  if (setup === null || moves === undefined) return;
  await prepareFor({ setup }, controller.rules, controller.engine);
  controller.dialogs.closeSheet();
  const replay = controller.watch({ setup, mode, moves, times });
  const text = () => t("race.replay.of", { name: shownName(racer.name), count: moves.length });
  replay.annotate([{ cursor: 0, span: moves.length + 1, tone: "step", text }]);
  replay.run();
}

/** What a tap on a racer does, if anything. */
export function choiceOfRacer<G extends GameTypes>(props: RaceProps<G>) {
  const { controller, race } = props;
  if (!race.isHost) {
    const isOver = race.status.value?.state === "over";
    return isOver ? (racer: Racer) => void watchReplay(props, racer).catch(warn) : undefined;
  }
  return ({ player, name }: Racer) =>
    controller.dialogs.openSheet({
      label: () => shownName(name),
      Sheet: () => <RacerSheet {...props} player={player} />,
    });
}

function RacerSheet<G extends GameTypes>({ player, ...props }: RaceProps<G> & { player: number }) {
  const { controller, race } = props;
  const { state } = race.status.value ?? {};
  const racer = race.racers.value.find((each) => each.player === player);
  const chosen = useSignal(racer?.head_start ?? 0);
  if (racer === undefined) return null;
  const headStart = {
    get value() {
      return chosen.value;
    },
    set value(seconds: number) {
      chosen.value = seconds;
      race.send({ type: "head_start", player, seconds });
    },
  };
  const remove = async () => {
    const title = () => t("race.remove.ask", { name: shownName(racer.name) });
    const question = { title, text: () => t("race.remove.note"), action: () => t("race.remove") };
    if (!(await controller.dialogs.ask(question))) return;
    race.send({ type: "remove", player });
    controller.dialogs.closeSheet();
  };
  return (
    <>
      {state === "waiting" ? (
        <Choice
          label={t("race.headStart")}
          value={headStart}
          options={HEAD_STARTS}
          nameOf={(seconds) =>
            seconds === 0 ? t("race.headStart.none") : formatDuration(1000 * seconds)
          }
        />
      ) : null}
      <p class="quiet">{t("race.headStart.note")}</p>
      <div class="actions">
        {racer !== race.me.value && (
          <Button icon={UserX} class="danger" onClick={remove}>
            {t("race.remove")}
          </Button>
        )}
        {state === "over" && (
          <Button primary icon={Play} onClick={() => watchReplay(props, racer).catch(warn)}>
            {t("menu.replay")}
          </Button>
        )}
      </div>
    </>
  );
}

/** It shows the host's wish at once, and the server's word when that has come. */
function SettingSwitch({ race, name }: { race: Race; name: Setting }) {
  const wish = useSignal<{ isOn: boolean; over: unknown } | undefined>(undefined);
  const status = race.status.value;
  const value = {
    get value() {
      return wish.value && wish.value.over === status ? wish.value.isOn : status?.[name] === true;
    },
    set value(isOn: boolean) {
      wish.value = { isOn, over: status };
      race.send({ type: "set", [name]: isOn });
    },
  };
  return <Switch label={t(`race.setting.${name}`)} value={value} />;
}

export function HostSettings({ race }: { race: Race }) {
  const projector = linkTo(raceFragment({ id: race.id, as: "projector" }));
  return (
    <>
      <SettingSwitch race={race} name="hints" />
      <SettingSwitch race={race} name="typed_names" />
      <SettingSwitch race={race} name="locked" />
      <a class="button" href={projector} target="_blank" rel="noopener">
        <Icon of={Presentation} />
        {t("race.projector")}
      </a>
    </>
  );
}

export function OwnName({ race }: { race: Race }) {
  const mayType = race.status.value?.typed_names && race.me.value?.removed === false;
  return mayType ? <NameField onChange={(name) => race.send({ type: "name", name })} /> : null;
}

function NextRoundSheet<G extends GameTypes>({
  controller,
  participant: { rules },
  race,
}: RaceProps<G>) {
  const mode = useSignal(rules.nearestLevel(race.status.value?.mode ?? {}));
  const { attempt, thrown, isUnderWay } = useAttempt();
  const begin = async () => {
    const { setup, mode: dealt } = await rules.deal(controller.engine, mode.value);
    race.send({ type: "next", setup, mode: dealt });
    controller.dialogs.closeSheet();
  };
  return (
    <>
      <Scrolling>
        <rules.Level mode={mode} />
      </Scrolling>
      <FormError thrown={thrown.value} />
      <Button primary disabled={isUnderWay.value} onClick={() => attempt(begin)}>
        {t(isUnderWay.value ? "race.dealing" : "race.next.go")}
      </Button>
    </>
  );
}

/** The one thing that the host does next. */
export function HostStep<G extends GameTypes>(props: RaceProps<G>) {
  const { controller, race } = props;
  const { state } = race.status.value ?? {};
  if (!race.isHost || state === "countdown") return null;
  const end = async () => {
    const words = { title: () => t("race.end.ask"), text: () => t("race.end.note") };
    if (await controller.dialogs.ask({ ...words, action: () => t("race.end") }))
      race.send({ type: "end" });
  };
  const chooseNext = () =>
    controller.dialogs.openSheet({
      label: () => t("race.next"),
      Sheet: () => <NextRoundSheet {...props} />,
    });
  if (state === "running") return <Button onClick={end}>{t("race.end")}</Button>;
  return state === "over" ? (
    <Button primary onClick={chooseNext}>
      {t("race.next")}
    </Button>
  ) : (
    <Button
      primary
      disabled={race.racers.value.length === 0}
      onClick={() => race.send({ type: "start" })}
    >
      {t("race.start")}
    </Button>
  );
}

export function SaveResults({ race }: { race: Race }) {
  const { state, round = 1, game } = race.status.value ?? {};
  const save = () =>
    download(`${game}-race-${round}.csv`, standingsCsv(race.racers.value), "text/csv");
  return race.isHost && state === "over" ? (
    <Button icon={Download} onClick={save}>
      {t("race.csv")}
    </Button>
  ) : null;
}

/** For a racer, whose screen has the board: all that the race's own screen would show. */
export const standingsSheet = <G extends GameTypes>(props: RaceProps<G>) => ({
  label: () => t("race.standings"),
  Sheet: () => <StandingsSheet {...props} />,
});

function StandingsSheet<G extends GameTypes>(props: RaceProps<G>) {
  const { race } = props;
  const isOver = race.status.value?.state === "over";
  return (
    <>
      <RacerList race={race} onChoose={choiceOfRacer(props)} showsTrouble={race.isHost} />
      {isOver && <p class="quiet">{t("race.replay.tip")}</p>}
      <div class="actions">
        <SaveResults race={race} />
        <HostStep {...props} />
      </div>
      <OwnName race={race} />
      {race.isHost && <HostSettings race={race} />}
      {!isOver && <Invitation race={race} />}
    </>
  );
}
