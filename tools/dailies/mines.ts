import { loadWasm } from "../../tests/support/engines.ts";
import type { Challenge } from "../../web/shell/progress/daily/challenges.ts";
import type { Dealer } from "./dealer.ts";

const MINEFIELD = "16x16/40 no-guess";

const mines = await loadWasm("mines");

export const deal: Dealer = ({ seed }) => {
  const cell = [3 + (seed % 10), 3 + ((seed * 7) % 11)];
  const { setup } = mines<Challenge>("mines.deal", { setup: `${MINEFIELD} opening`, cell, seed });
  return { setup, level: MINEFIELD, moves: [`o${cell}`] };
};
