// What a racer sees of the others while the board has the screen.

import { ChevronDown, Flag } from "lucide";
import type { GameTypes } from "../../../play/open-game.ts";
import { Tool } from "../../../ui/buttons.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { isDesktop } from "../../../ui/media.ts";
import { shownName } from "../../names.tsx";
import type { Race } from "../race.ts";
import { standingsOf } from "../standings.ts";
import { t } from "../words.ts";
import type { RaceProps } from "./props.ts";
import { RacerList } from "./racer-list.tsx";
import { choiceOfRacer, standingsSheet } from "./sheets.tsx";

/** As many as have room for their names in the status line. */
const MOST_LANES = 3;

export function raceTitle<G extends GameTypes>({ definition, race }: RaceProps<G>): string {
  const { mode, round = 1 } = race.status.value ?? {};
  const parts = [
    round > 1 ? t("race.round", { round }) : t("menu.race"),
    mode && definition.modeName(mode),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** In place of the mode's name. A phone has no other room for the racers, so they are drawn here. */
export function RaceStatus<G extends GameTypes>(props: RaceProps<G>) {
  const { controller, race } = props;
  const open = () => controller.dialogs.openSheet(standingsSheet(props));
  return (
    <button type="button" class="chip level race-status" onClick={open}>
      {isDesktop() ? <span>{raceTitle(props)}</span> : <Lanes race={race} />}
      <span class="visually-hidden">{t("race.standings")}</span>
      <Icon of={ChevronDown} />
    </button>
  );
}

/** In a larger field: the nearest rival for the lead, the player, and a dot for each of the others. */
function Lanes({ race }: { race: Race }) {
  const [racers, me] = [race.racers.value, race.me.value];
  const rival = standingsOf(racers).find((racer) => racer !== me);
  const named = racers.length <= MOST_LANES ? racers : [rival, me].flatMap((racer) => racer ?? []);
  const others = racers.filter((racer) => !named.includes(racer));
  return (
    <span class="race-lanes" aria-hidden="true">
      {named.map((racer) => (
        <span key={racer.player} data-own={racer === me || undefined}>
          <bdi>{racer === me ? t("race.you") : shownName(racer.name)}</bdi>
          <i class="racer-bar" style={{ "--done": racer.progress }} />
        </span>
      ))}
      {others.length > 0 && (
        <span>
          <bdi>{t("race.others", { count: others.length })}</bdi>
          <span class="race-dots">
            {others.map(({ progress }) => (
              <i style={{ "--done": progress }} />
            ))}
          </span>
        </span>
      )}
    </span>
  );
}

export function GiveUp<G extends GameTypes>({ controller, participant, race }: RaceProps<G>) {
  const giveUp = async () => {
    const words = { title: () => t("race.giveUp.ask"), action: () => t("race.giveUp") };
    if (await controller.dialogs.ask(words)) race.send({ type: "give_up" });
  };
  return (
    <Tool
      icon={Flag}
      label={t("race.giveUp")}
      disabled={!participant.isUnderWay.value}
      onClick={giveUp}
    />
  );
}

export function RaceSide<G extends GameTypes>(props: RaceProps<G>) {
  const isOver = props.race.status.value?.state === "over";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard
    <div class="scrolls" tabIndex={0}>
      <RacerList race={props.race} onChoose={isOver ? choiceOfRacer(props) : undefined} />
    </div>
  );
}
