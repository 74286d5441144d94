import type { ComponentChildren } from "preact";
import type { GameDefinition } from "../../definition.ts";
import type { GameTypes, OpenGame } from "../open-game.ts";
import { boardSize } from "../preferences.ts";

type PlayAreaProps<G extends GameTypes> = {
  definition: GameDefinition<G>;
  game?: OpenGame<G>;
  children: ComponentChildren;
};

/** Lays out a status, a stage and a panel around the shape of the board. */
export function PlayArea<G extends GameTypes>({ definition, game, children }: PlayAreaProps<G>) {
  const shape = game && definition.shapeOf?.(game);
  return (
    <main
      class="play"
      style={shape && { "--board-aspect": shape.aspect, "--tallest": `${shape.tallest}px` }}
      data-size={boardSize.value}
    >
      {children}
    </main>
  );
}
