// What a racer sees of the others while the board has the screen.

import { ChevronDown } from "lucide";
import type { GameTypes } from "../../../play/open-game.ts";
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

function Lanes({ race }: { race: Race }) {
  const [racers, me] = [race.racers.value, race.me.value];
  if (racers.length <= MOST_LANES) {
    return (
      <span class="race-lanes" aria-hidden="true">
        {racers.map((racer) => (
          <span key={racer.player} data-own={racer === me || undefined}>
            <bdi>{racer === me ? t("race.you") : shownName(racer.name)}</bdi>
            <i class="racer-bar" style={{ "--done": racer.progress }} />
          </span>
        ))}
      </span>
    );
  }
  const standings = standingsOf(racers);
  return (
    <span class="race-field" aria-hidden="true">
      <span>
        {standings.map((racer) => (
          <i data-own={racer === me || undefined} style={{ "--done": racer.progress }} />
        ))}
      </span>
      {me && `${standings.indexOf(me) + 1}/${racers.length}`}
    </span>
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
