import type { Modules } from "../../engine/engine.ts";
import { IS_ONE_FILE } from "../addresses.ts";
import type { GameId } from "../games.ts";

const whole = import.meta.glob<string>(["@wasm/*.wasm", "!**/*_rules.wasm"], {
  query: "?url",
  import: "default",
  eager: true,
});
const rules = import.meta.glob<string>("@wasm/*_rules.wasm", {
  query: "?url",
  import: "default",
  eager: true,
});

const addressIn = (files: Record<string, string>, game: GameId): string =>
  Object.entries(files).find(([path]) => path.includes(`/wasm/${game}`))?.[1] ?? "";

/** quadrille.html has the whole engine at hand, and need not hold the rules a second time. */
export const modulesOf = (game: GameId): Modules => ({
  rules: addressIn(IS_ONE_FILE ? whole : rules, game),
  whole: addressIn(whole, game),
});
