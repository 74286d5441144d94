import { useRef } from "preact/hooks";
import type { GameTypes, OpenGame } from "../play/open-game.ts";
import type { Result } from "../storage/entry.ts";
import { listResults } from "../storage/library.ts";
import { useAsync } from "../ui/use-async.ts";

/** The Results of this one of the four games, newest first. They are read again when `game` ends. */
export function useResults<G extends GameTypes>(game: OpenGame<G>): Result[] | undefined {
  const latest = useRef<Result[]>(undefined);
  const read = useAsync(() => listResults(game.record.peek().game), [game, game.isOver.value]);
  latest.current = read ?? latest.current;
  return latest.current;
}
