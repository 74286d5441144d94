import type { ScreenProps } from "../../../definition.ts";
import type { GameTypes } from "../../../play/open-game.ts";
import type { Participant } from "../participant.ts";
import type { Race } from "../race.ts";

export type RaceProps<G extends GameTypes> = ScreenProps<G> & {
  participant: Participant<G>;
  race: Race;
};
