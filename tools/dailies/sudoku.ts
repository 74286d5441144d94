import { type Dealer, run } from "./dealer.ts";

const GRADES = ["expert", "easy", "medium", "medium", "hard", "hard", "expert"];

export const deal: Dealer = ({ weekday, seed }) => {
  const level = GRADES[weekday] ?? "easy";
  const wish = `--grade ${level} --symmetry rotational --seed ${seed}`;
  return { setup: run("quadrille", `sudoku generate ${wish}`), level };
};
