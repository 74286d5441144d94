// A seeded player uses one game in two tabs, and all that it sees is held against a plain model of
// three rules: nothing that it made is lost, a result is final, honest and its own, and it is taken
// back to its game. docs/contributing.md tells how to run it longer.

import { arrive } from "./model/actions/arriving.ts";
import { KEEPING } from "./model/actions/keeping.ts";
import { LEAVING } from "./model/actions/leaving.ts";
import { PLAYING } from "./model/actions/playing.ts";
import { STARTING } from "./model/actions/starting.ts";
import { checkEverything, expectBoard } from "./model/checks.ts";
import { arrange } from "./model/conditions.ts";
import { Episode, type Tab } from "./model/episode.ts";
import { pickByWeight } from "./model/random.ts";
import { fifteen } from "./model/rules/fifteen.ts";
import { mines } from "./model/rules/mines.ts";
import { omok } from "./model/rules/omok.ts";
import { sudoku } from "./model/rules/sudoku.ts";
import { VIEWPORT } from "./model/screen.ts";
import { idle } from "./model/tab.ts";
import { expect, needsChromium, test } from "./support/test.ts";

const GAMES = [sudoku, mines, fifteen, omok];
const ACTIONS = [...PLAYING, ...STARTING, ...LEAVING, ...KEEPING];
const EVENTS = [
  "an unassisted result",
  "an assisted result",
  "two lines",
  "a newer state taken up",
];

const EPISODE = 250;
const usualActions = process.env.QUADRILLE_THOROUGH ? 20_000 : GAMES.length * EPISODE;
const episodes = Math.ceil(Number(process.env.QUADRILLE_ACTIONS ?? usualActions) / EPISODE);
const firstSeed = Number(process.env.QUADRILLE_SEED ?? 0);

const actionsIn = (episode: Episode) =>
  ACTIONS.filter(({ isInGame }) => !isInGame || isInGame(episode));

function unreached(episode: Episode): string[] {
  return [...actionsIn(episode).map(({ name }) => name), ...EVENTS].filter(
    (kind) => !episode.reached.has(kind),
  );
}

async function act(episode: Episode): Promise<void> {
  const { log, reached, random } = episode;
  const possible = actionsIn(episode).filter(
    ({ isPossible }) => !isPossible || isPossible(episode),
  );
  // What has not come about yet grows likelier.
  const action = pickByWeight(
    random,
    possible,
    ({ name, weight, isPromising }) =>
      weight *
      (isPromising?.(episode) ? 6 : 1) *
      (reached.has(name) ? 1 : 1 + (log.length / 60) ** 2),
  );
  episode.begin(action.name);
  await action.run(episode);
  await expectBoard(episode, PLAYING.includes(action) ? "kept" : "resumed");
  reached.add(action.name);
  if (episode.full !== "none") episode.model.forgetOrder();
}

needsChromium("be driven fast enough");
test.use({ viewport: VIEWPORT, contextOptions: { reducedMotion: "reduce" } });

for (let seed = firstSeed; seed < firstSeed + episodes; seed++) {
  const rules = GAMES[seed % GAMES.length];
  test(`${rules.id} keeps games and results in two tabs, seed ${seed}`, async ({ context }) => {
    test.setTimeout(10 * 60_000);
    const episode = new Episode(seed, rules);
    const { log, findings } = episode;
    await arrange(context, seed, rules.settings);
    try {
      for (const name of ["A", "B"]) {
        episode.tabs.unshift({ name, page: await context.newPage(), isHidden: false } as Tab);
        episode.begin("arrive");
        await arrive(episode);
        await expectBoard(episode, "resumed");
        await idle(episode.page);
      }
      // An episode runs over, within reason, until every kind of thing has come about in it.
      const limit = () => (unreached(episode).length > 0 ? 2 * EPISODE : EPISODE);
      while (log.length < limit()) await act(episode);
      await checkEverything(episode);
    } catch (thrown) {
      episode.addFinding("Stopped", thrown instanceof Error ? thrown.message : String(thrown));
    }
    test.info().annotations.push({ type: "actions", description: String(log.length) });
    await test.info().attach("actions", { body: log.join("\n") });
    if (findings.size > 0) throw new Error([...findings.values()].join("\n\n"));
    // The usual seeds must leave nothing out. Another may, by chance.
    if (seed < GAMES.length) expect(unreached(episode)).toEqual([]);
  });
}
