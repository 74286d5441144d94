import { Failure } from "../../../engine/error.ts";
import { addressOf } from "../../addresses.ts";
import type { ScreenProps } from "../../definition.ts";
import type { GameTypes } from "../../play/open-game.ts";
import { type RaceEntry, raceFragment } from "../../play/racing.ts";
import { request } from "../server.ts";
import { Participant } from "./participant.ts";
import type { RaceSummary } from "./protocol.ts";
import { racePath } from "./race.ts";
import { GiveUp, RaceSide, RaceStatus } from "./screen/beside-board.tsx";
import { RaceScreen } from "./screen/race-screen.tsx";
import { RaceResult } from "./screen/result.tsx";
import { t } from "./words.ts";

/** Puts the page in the race of `entry`, until `stop`. */
export async function followRace<G extends GameTypes>(
  screen: ScreenProps<G>,
  entry: RaceEntry,
  stop: AbortSignal,
): Promise<void> {
  const { definition, controller } = screen;
  const rules = await definition.loadRace?.();
  if (rules === undefined) {
    const { game } = await request<RaceSummary>(racePath(entry.id));
    if (game === definition.id) throw Failure.of("link.unknown");
    return location.replace(addressOf(game, raceFragment(entry)));
  }
  if (stop.aborted) return;

  const participant = new Participant(controller, rules, entry, stop);
  const { race } = participant;
  const props = { ...screen, participant, race };
  const leaving = () => t(race.isHost ? "race.leaving.host" : "race.leaving");
  if (stop.aborted) return;
  controller.racing.race.value = {
    get coversBoard() {
      return !participant.showsBoard.value;
    },
    get isUnderWay() {
      return participant.isUnderWay.value;
    },
    get allowsHints() {
      return race.status.value?.hints === true;
    },
    get elapsed() {
      return participant.elapsed;
    },
    get tip() {
      return race.connection.link.value === "lost" ? t("race.lost.racing") : undefined;
    },
    get leaveWarning() {
      const isOn = (race.status.value?.state ?? "over") !== "over";
      const isNeeded = race.isHost || (participant.isUnderWay.value && entry.as !== "projector");
      return isOn && isNeeded ? leaving : undefined;
    },
    forgive: (move) => participant.forgive(move),

    Screen: () => <RaceScreen {...props} />,
    Status: () => <RaceStatus {...props} />,
    Side: () => <RaceSide {...props} />,
    Tool: () => <GiveUp {...props} />,
    Result: () => <RaceResult {...props} />,
  };
}
