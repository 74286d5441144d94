import { type Dealer, run } from "./dealer.ts";

export const deal: Dealer = ({ seed }) => ({
  setup: run("quadrille", `fifteen scramble --size 4x4 --seed ${seed}`),
  level: "4x4",
});
