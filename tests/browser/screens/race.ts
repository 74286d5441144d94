import { loadWasm } from "../../support/engines.ts";
import { gather, Racer, TWO_SLIDES } from "../../support/races.ts";
import { FIELD, setupOf } from "../support/mines.ts";
import { CLASSIC } from "../support/sudoku.ts";
import type { Player, Scene } from "./scene.ts";

const serverOf = ({ page }: Player) => ({ url: new URL("/", page.url()).href });

/** The page races, against `others` without browsers. */
async function raceAgainst(
  player: Player,
  others: number,
  settings: { game: string; [more: string]: unknown },
) {
  const room = await gather([serverOf(player)], others, settings);
  await player.page.goto(`${settings.game}/#race=${room.race}`);
  await player.sees(".racers [aria-current=true]");
  return room;
}

/** The page hosts, and gives the race and a class of `count`. */
async function host(player: Player, count: number) {
  await player.choose("Race");
  await player.page.getByRole("switch", { name: "I race too" }).uncheck();
  await player.press("Open the race");
  await player.sees(".qr-code path[d]");
  const race = player.page.url().split("=")[1];
  const pupils = Array.from({ length: count }, () => new Racer(serverOf(player)));
  for (const pupil of pupils) await pupil.send(`/${race}/join`, {});
  await player.sees(`.racers li:nth-child(${count})`);
  return { race, pupils };
}

async function leadClass(player: Player): Promise<void> {
  const { race, pupils } = await host(player, 30);
  await player.press("Start the race");
  await player.sees("[data-state=running]");
  const { setup } = (await pupils[0].send(`/${race}`)).body;
  const engine = await loadWasm("fifteen");
  const { moves } = engine<{ moves: string[] }>("fifteen.solution", {
    setup,
    moves: [],
    method: "teach",
  });
  for (const [index, pupil] of pupils.entries()) {
    const share = ((index * 7) % 30) / 25;
    await pupil.act(race, "moves", { from: 0, moves: moves.slice(0, share * moves.length) });
  }
  await player.sees("[data-place='5']");
}

const playing = (
  name: string,
  others: number,
  settings: { game: string; setup: string },
  moves: string[],
): Scene => ({
  name,
  address: "",
  async play(player) {
    const { race, players, start } = await raceAgainst(player, others, settings);
    await start();
    for (const [index, racer] of players.entries()) {
      await racer.act(race, "moves", {
        from: 0,
        moves: moves.slice(0, 1 + (index % moves.length)),
      });
    }
    await player.sees("[role=grid]");
    await player.page.waitForFunction(() => /--done: 0\.\d/.test(document.body.innerHTML));
  },
});

async function win(player: Player): Promise<void> {
  await (await raceAgainst(player, 3, TWO_SLIDES)).start();
  await player.sees("[role=grid]");
  await player.keys(["ArrowLeft", "ArrowLeft"]);
  await player.sees(".result[data-mood=feat]");
}

export const RACE: Scene[] = [
  { name: "join", address: "join/" },
  {
    name: "new",
    address: "sudoku/",
    play: (player) => player.choose("Race").then(() => player.sees("dialog .choice")),
  },
  { name: "host", address: "mines/", play: (player) => host(player, 2) },
  {
    name: "guest",
    address: "",
    play: (player) =>
      raceAgainst(player, 5, {
        game: "sudoku",
        setup: CLASSIC,
        mode: { grade: "easy" },
        typed_names: true,
      }),
  },
  { name: "class", address: "fifteen/", play: leadClass },
  {
    name: "standings",
    address: "fifteen/",
    async play(player) {
      await leadClass(player);
      await player.press("End the race");
      await player.sees("dialog:modal");
      await player.press("End the race");
      await player.sees("[data-state=over]");
    },
  },
  playing("few", 2, { game: "sudoku", setup: CLASSIC }, [
    "r1c3=4;r1c4=6;r1c6=8;r1c7=9",
    "r1c8=1;r1c9=2;r2c2=7",
  ]),
  playing("many", 12, { game: "mines", setup: setupOf(FIELD) }, [
    "f4,0",
    "o0,0",
    "o5,0",
    "o4,1",
    "o5,1",
  ]),
  { name: "result", address: "", play: win },
  {
    name: "sheet",
    address: "",
    play: (player) =>
      win(player).then(() => player.press("Standings").then(() => player.sees("dialog .racers"))),
  },
];
