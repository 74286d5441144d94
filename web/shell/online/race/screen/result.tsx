import { ListOrdered, SearchCheck } from "lucide";
import { formatDuration } from "../../../i18n/format.ts";
import type { GameTypes } from "../../../play/open-game.ts";
import { ResultFrame } from "../../../play/screen/result-frame.tsx";
import { Button } from "../../../ui/buttons.tsx";
import { Fresh } from "../../../ui/fresh.tsx";
import type { Race } from "../race.ts";
import { isRacing } from "../standings.ts";
import { t } from "../words.ts";
import type { RaceProps } from "./props.ts";
import { HostStep, standingsSheet } from "./sheets.tsx";

function notesOn(race: Race): (string | false | undefined)[] {
  const { state, penalty = 0 } = race.status.value ?? {};
  const me = race.me.value;
  const racing = race.racers.value.filter(isRacing).length;
  if (me?.time === null) return [t(state === "over" ? "race.tooLate" : "race.sending")];
  return [
    me && me.penalties > 0 && t("race.withPenalty", { seconds: (me.penalties * penalty) / 1000 }),
    state === "running"
      ? t("race.stillRacing", { count: racing })
      : t("race.points", { count: me?.score }),
  ];
}

/** In place of the usual result. The time and the place are the server's. */
export function RaceResult<G extends GameTypes>(props: RaceProps<G>) {
  const { definition, controller, race } = props;
  const { game, dialogs } = controller;
  const { place, time } = race.me.value ?? {};
  const count = race.racers.value.length;
  const isFirst = place === 1 && count > 1;
  return (
    <ResultFrame
      controller={controller}
      title={place && count > 1 ? t("race.place", { place, count }) : definition.resultTitle(game)}
      hasTrophy={isFirst}
      mood={isFirst ? "feat" : "solved"}
      isTimed
      time={formatDuration(time ?? game.record.value.elapsed, 1)}
      notes={<p>{notesOn(race).filter(Boolean).join(" · ")}</p>}
    >
      <Fresh key={race.status.value?.state} class="actions result-actions">
        <Button icon={SearchCheck} onClick={() => controller.openReplay()}>
          {t("replay.review")}
        </Button>
        <Button icon={ListOrdered} onClick={() => dialogs.openSheet(standingsSheet(props))}>
          {t("race.standings")}
        </Button>
        <HostStep {...props} />
      </Fresh>
    </ResultFrame>
  );
}
