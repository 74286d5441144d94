import { expect, test } from "vitest";
import { chooseParticles } from "../web/shell/i18n/particles.ts";

test.each([
  ["1이(가) 2이(가) 6이(가) 9이(가)", "1이 2가 6이 9가"],
  ["r4c5은(는) 10은(는)", "r4c5는 10은"],
  ["박스을(를) 3행과(와) ‘4’을(를)", "박스를 3행과 ‘4’를"],
  ["7(으)로 3(으)로 2(으)로", "7로 3으로 2로"],
  ["E이(가) G을(를) IMG을(를) ☀️은(는)", "E가 G를 IMG을(를) ☀️는"],
  ["R은(는)", "R은(는)"],
])("%s is read as %s", (written, read) => {
  expect(chooseParticles(written)).toBe(read);
});
