import { setTimeout as sleep } from "node:timers/promises";
import type { RaceSummary } from "../../web/shell/online/race/protocol.ts";
import { type Address, type Killable, Visitor } from "./rooms.ts";

/** One person at the races' routes. */
export class Racer extends Visitor {
  override readonly routes = "races";
}

/** "L L" solves it, and "L R" leads back to it. */
export const TWO_SLIDES = { game: "fifteen", setup: "1 2 3/4 5 6/0 7 8" };

/** A race that `count` players have joined. Its host only watches. */
export async function gather(servers: Address[], count: number, settings: object = TWO_SLIDES) {
  const serverOf = (index: number) => servers[index % servers.length] as Address;
  const host = new Racer(serverOf(0));
  const created = await host.send("", { plays: false, ...settings });
  if (created.status !== 201) throw new Error(JSON.stringify(created));
  const race = String(created.body.race);
  const players = Array.from({ length: count }, (_, index) => new Racer(serverOf(index)));
  for (const player of players) await player.send(`/${race}/join`, {});

  const state = async (asker = host) => (await asker.send(`/${race}`)).body as RaceSummary;
  const start = async () => {
    await host.act(race, "start");
    while ((await state()).state === "countdown") await sleep(100);
  };
  return { race, code: String(created.body.code), host, players, state, start };
}

/**
 * Races in several rooms at once while the server is killed and started again. Then it ends the
 * races, and throws unless every player's acknowledged moves are stored, once and in order.
 */
export async function raceThroughKills(
  start: () => Promise<Killable>,
  kills: number,
  random: () => number,
) {
  let server = await start();
  const address = { url: server.url };
  const races = await Promise.all(Array.from({ length: 4 }, () => gather([address], 5)));
  await Promise.all(races.map((race) => race.start()));
  const runs = races.flatMap(({ race, players }) =>
    players.map((player) => ({ race, player, seqs: [] as unknown[] })),
  );
  const moveAt = (index: number) => (index % 2 === 0 ? "L" : "R");
  // Every action is the next move, or else the last again, if that was not answered.
  const playOn = async ({ race, player, seqs }: (typeof runs)[number]) => {
    const from = seqs.length;
    const action = { id: `move-${from}`, from, moves: [moveAt(from)] };
    const answer = await player.act(race, "moves", action).catch(() => undefined);
    if (answer && answer.status !== 200) throw new Error(`move ${from}: ${JSON.stringify(answer)}`);
    return answer && seqs.push(answer.body.seq);
  };

  for (let round = 0; round < kills; round += 1) {
    const playing = runs.map(async (run) => {
      while (await playOn(run));
    });
    const killing = sleep(50 + 250 * random()).then(() => server.stop("SIGKILL"));
    await Promise.all([...playing, killing]);
    server = await start();
    address.url = server.url;
  }

  await Promise.all(runs.map(playOn));
  for (const { race, host, state } of races) {
    await host.act(race, "end");
    const { players, seq } = await state();
    const own = runs.filter((run) => run.race === race);
    const wanted = own.map(({ seqs }) => seqs.map((_, index) => moveAt(index)));
    // Besides the moves: the making, five arrivals, the start, the countdown's end, and the end.
    const isOnce = seq === wanted.flat().length + 9;
    if (!isOnce || JSON.stringify(players.map(({ moves }) => moves)) !== JSON.stringify(wanted)) {
      throw new Error(`race ${race} has other moves than were acknowledged`);
    }
  }
  await server.stop("SIGKILL");
  return runs.reduce((sum, { seqs }) => sum + seqs.length, 0);
}
