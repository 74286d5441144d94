import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

export type Address = { url: string };
export type Answer = { status: number; body: Record<string, unknown> };

/** One person at the rooms' routes. `server` may be swapped for another process. */
export class Visitor {
  readonly secret: string;
  readonly routes: string = "rooms";
  server: Address;

  constructor(server: Address, secret = randomBytes(24).toString("base64url")) {
    this.secret = secret;
    this.server = server;
  }

  get headers(): Record<string, string> {
    return { authorization: `Bearer ${this.secret}` };
  }

  send(path: string, body?: object): Promise<Answer> {
    return this.ask(`${this.routes}${path}`, body);
  }

  async ask(path: string, body?: object): Promise<Answer> {
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`${this.server.url}api/${path}`, {
      headers: this.headers,
      ...post,
    });
    return { status: response.status, body: await response.json() };
  }

  act(room: string, type: string, fields: object = {}): Promise<Answer> {
    return this.send(`/${room}/actions`, { id: randomBytes(8).toString("hex"), type, ...fields });
  }
}

/** A room with both seats taken. Its host has Black. */
export async function seatTwo(server: Address, settings: object = {}, guestsServer = server) {
  const [black, white] = [new Visitor(server), new Visitor(guestsServer)];
  const created = await black.send("", {
    rule: "freestyle",
    size: 15,
    color: "black",
    ...settings,
  });
  const room = String(created.body.room);
  const joined = await white.send(`/${room}/join`, {});
  if (joined.status !== 200) throw new Error(JSON.stringify([created, joined]));
  return { room, black, white, state: async () => (await black.send(`/${room}`)).body };
}

/** Move `ply` of a game on 15 lines or more that goes on for 200 moves with no five. */
export function quietMove(ply: number): string {
  const isBlack = (index: number) =>
    (Math.floor((index % 15) / 2) + Math.floor(index / 15)) % 2 === 0;
  const points = Array.from({ length: 225 }, (_, index) => index);
  const index = points.filter((at) => isBlack(at) === (ply % 2 === 0))[Math.floor(ply / 2)] ?? 0;
  return `${"abcdefghijklmno"[index % 15]}${Math.floor(index / 15) + 1}`;
}

export type Killable = Address & { stop(signal: "SIGKILL"): Promise<unknown> };

/**
 * Plays in many rooms at once while the server is killed and started again. After each start it
 * checks that every move acknowledged so far is stored once and in order, and throws if not.
 */
export async function playThroughKills(
  start: () => Promise<Killable>,
  kills: number,
  random: () => number,
) {
  const ROOMS = 16;
  const LENGTH = 200;
  let server = await start();
  const address = { url: server.url };
  const newGame = async () => ({ ...(await seatTwo(address)), acknowledged: 0 });
  const games = await Promise.all(Array.from({ length: ROOMS }, newGame));
  let acknowledged = 0;
  let unanswered = 0;

  for (let round = 0; round < kills; round += 1) {
    const playing = games.map(async (game) => {
      while (game.acknowledged < LENGTH) {
        const ply = game.acknowledged;
        const action = { id: `move-${ply}`, ply, move: quietMove(ply) };
        const mover = ply % 2 === 0 ? game.black : game.white;
        const answer = await mover.act(game.room, "move", action).catch(() => undefined);
        if (answer === undefined) return;
        // Events 1 and 2 are the two arrivals.
        if (answer.body.seq !== ply + 3) throw new Error(`move ${ply}: ${JSON.stringify(answer)}`);
        game.acknowledged += 1;
        acknowledged += 1;
      }
    });
    const killing = sleep(50 + 250 * random()).then(() => server.stop("SIGKILL"));
    await Promise.all([...playing, killing]);
    server = await start();
    address.url = server.url;

    for (const [index, game] of games.entries()) {
      const stored = (await game.state()).moves as string[];
      const extra = stored.length - game.acknowledged;
      if (extra < 0 || extra > 1 || stored.some((move, ply) => move !== quietMove(ply))) {
        throw new Error(`${game.acknowledged} moves were acknowledged, and stored are: ${stored}`);
      }
      unanswered += extra;
      if (game.acknowledged === LENGTH) games[index] = await newGame();
    }
  }
  await server.stop("SIGKILL");
  return { acknowledged, unanswered };
}
