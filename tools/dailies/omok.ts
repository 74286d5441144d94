import { type Dealer, run } from "./dealer.ts";

const WINS = [6, 3, 3, 4, 4, 5, 5];

export const deal: Dealer = ({ weekday, seed }) => {
  const moves = WINS[weekday];
  const game = run("quadrille-omok-tune", `wins --moves ${moves} --seed ${seed}`);
  const stones = game.match(/[a-z]\d+/g) ?? [];
  const [black, white] = [0, 1].map((side) => stones.filter((_, ply) => ply % 2 === side));
  return { setup: `15 freestyle black=${black} white=${white}`, level: `puzzle:${moves}` };
};
