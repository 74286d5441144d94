import { expect, test } from "vitest";
import { GAMES } from "../../web/shell/games.ts";
import { quadrille } from "../support/cli.ts";

const SKILLS = { sudoku: "xy_wing", mines: "1-2-1", fifteen: "row_join", omok: "four-three" };

const drill = (game: (typeof GAMES)[number], ...more: string[]) =>
  quadrille(["drill", game, "--skill", SKILLS[game], "--count", "4", "--seed", "1", ...more]);

test.each(GAMES)("a drill of %s is a Record in which each answer can be played", (game) => {
  const drills = drill(game, "--json").json();
  expect(new Set(drills.map(({ record }) => JSON.stringify(record))).size).toBe(4);
  const answered = drills.flatMap(({ skill, record: { setup, moves }, answers }) => {
    expect(skill).toBe(SKILLS[game]);
    expect(answers).not.toEqual([]);
    return answers.map((answer: string) => ({
      version: 1,
      game,
      setup,
      moves: [...moves, answer],
    }));
  });
  const replayed = quadrille(
    ["replay", "--json"],
    answered.map((each) => JSON.stringify(each)).join("\n"),
  );
  expect(replayed.status).toBe(0);
  expect(replayed.json().filter(({ status }) => status !== "lost")).toHaveLength(answered.length);
});

test.each(GAMES)(
  "as text, drills of %s are their Records alone, on any number of threads",
  (game) => {
    const records = drill(game, "--json", "--threads", "1")
      .json()
      .map(({ record }) => record);
    expect(drill(game, "--threads", "2").json()).toEqual(records);
  },
);

test.each([
  [["sudoku", "--skill", "1-2-1"], "sudoku has no skill '1-2-1'"],
  [["omok", "--skill", "develop"], "omok has no skill 'develop'"],
  [["mines"], "--skill is required"],
  [["chess", "--skill", "fork"], "'chess' is not one of sudoku, mines, fifteen, omok"],
])("drill refuses %j, and says why", (args, cause) => {
  const { status, stdout, stderr } = quadrille(["drill", ...args]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
});
