import type { Episode } from "../episode.ts";

export type Action = {
  name: string;
  weight: number;
  /** Whether the game has it at all. */
  isInGame?(episode: Episode): unknown;
  isPossible?(episode: Episode): unknown;
  /** Whether it would now lead to something rare, which makes it much likelier. */
  isPromising?(episode: Episode): unknown;
  /** Does it on the page and in the model. */
  run(episode: Episode): Promise<void>;
};

/** With both stores full the newest moves are in the tab alone, so the player stays in it. */
export const canLeave = ({ full }: Episode): boolean => full !== "both";

export const hasRoom = ({ full }: Episode): boolean => full === "none";
