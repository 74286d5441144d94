// The script of quadrille.html. Every page is in it, and only the one that is asked for runs.

import type { GameDefinition } from "./shell/definition.ts";
import { GAMES } from "./shell/games.ts";
import { mountGame } from "./shell/pages/game-page.tsx";
import type { GameTypes } from "./shell/play/open-game.ts";

const games = import.meta.glob<GameDefinition<GameTypes>>("./games/*/definition.tsx", {
  import: "definition",
});

const query = new URLSearchParams(location.search);
const game = games[`./games/${GAMES.find((id) => query.has(id))}/definition.tsx`];

if (game) void game().then(mountGame);
else if (query.has("statistics")) void import("./statistics/main.tsx");
else if (query.has("learn")) void import("./learn/main.tsx");
else if (query.has("join")) void import("./join/main.tsx");
else void import("./home/main.tsx");
