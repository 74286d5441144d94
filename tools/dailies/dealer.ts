import { execFileSync } from "node:child_process";
import { program } from "../../tests/support/paths.ts";
import type { Challenge } from "../../web/shell/progress/daily/challenges.ts";

/** `weekday` is 0 on Sunday. Like a newspaper's, challenges may grow harder through the week. */
export type Day = { key: string; weekday: number; seed: number };

/** Each game's file here gives one, as `deal`. */
export type Dealer = (day: Day) => Challenge;

export const run = (name: string, args: string): string =>
  execFileSync(program(name), args.split(" "), { encoding: "utf8" }).trim();
