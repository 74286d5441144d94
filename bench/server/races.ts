// Many races of Sudoku at once. Each player has a stream and a connection to post on, as a browser does.

import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { gather } from "../../tests/support/races.ts";
import type { Server } from "../../tests/support/server.ts";
import { dial, getRequest, inParallel, postRequest } from "./sockets.ts";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const PAUSE = 2000;
const LONGEST = 30_000;

/** Two notes and then the digit, for each open cell. */
const STEPS = [...PUZZLE].flatMap((given, index) => {
  const cell = `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
  return given === "." ? [[`${cell}~1`, `${cell}~2`, `${cell}=${SOLVED[index]}`]] : [];
});

type Step = { player: number; percent: number; dueAt: number };
type Runner = {
  race: string;
  steps: Step[];
  player: number;
  secret: string;
  post: Socket;
  sent: number;
};

export class RaceCrowd {
  readonly #runners: Runner[] = [];
  readonly #sockets: Socket[] = [];
  /** How many steps reached another player after each whole number of milliseconds. */
  readonly #delays = new Uint32Array(LONGEST);
  #players = 0;
  #arrived = 0;
  #refused = 0;
  #heardBytes = 0;
  #sentBytes = 0;

  /** With two servers, every other player of a race is on each. */
  async gather(servers: Server[], races: number, players: number): Promise<void> {
    this.#players = players;
    const rooms = await inParallel(races, () =>
      gather(servers, players, { game: "sudoku", setup: PUZZLE }),
    );
    await Promise.all(rooms.map(({ start }) => start()));
    const steps = rooms.map((): Step[] => []);
    const seat = async (index: number) => {
      // Race after race, so that the steps of one are spread over the pause.
      const [room, player] = [index % races, Math.floor(index / races)];
      const { race = "", players: people = [] } = rooms[room] ?? {};
      const [server, secret = ""] = [
        servers[player % servers.length] as Server,
        people[player]?.secret,
      ];
      const post = await dial(server, (text) => {
        this.#heardBytes += text.length;
        if (!text.startsWith("HTTP/1.1 200")) this.#refused += 1;
      });
      const runner = { race, steps: steps[room] ?? [], player, secret, post, sent: 0 };
      this.#runners[index] = runner;
      this.#sockets.push(post);
      await this.#listen(server, runner);
    };
    await inParallel(races * players, seat, 1000);
  }

  /** A delay runs from when a step was due until another player's stream shows it. */
  async run(seconds: number) {
    const count = this.#runners.length;
    const total = (count * seconds * 1000) / PAUSE;
    [this.#heardBytes, this.#sentBytes] = [0, 0];
    const start = performance.now();
    for (let sent = 0; sent < total; await sleep(2)) {
      for (; sent < Math.min(total, ((performance.now() - start) * count) / PAUSE); sent += 1) {
        this.#step(this.#runners[sent % count] as Runner, start + (sent * PAUSE) / count);
      }
    }
    const expected = total * (this.#players - 1);
    for (let waits = 0; waits < 100 && this.#arrived < expected; waits += 1) await sleep(100);
    // One that never came counts as endless.
    const at = (share: number) => {
      let seen = 0;
      const index = this.#delays.findIndex((more) => {
        seen += more;
        return seen >= share * expected;
      });
      return index === -1 ? Number.POSITIVE_INFINITY : index;
    };
    const bytesAPlayer = Math.round((this.#heardBytes + this.#sentBytes) / count / seconds);
    return {
      median: at(0.5),
      p99: at(0.99),
      missing: expected - this.#arrived,
      refused: this.#refused,
      bytesAPlayer,
    };
  }

  leave(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  async #listen(server: Server, { race, steps, player, secret }: Runner): Promise<void> {
    const { promise: caughtUp, resolve } = Promise.withResolvers<void>();
    let seen = 0;
    const early = new Set<number>();
    const socket = await dial(server, (text) => {
      this.#heardBytes += text.length;
      if (steps.length === 0) return text.includes("event: presence") ? resolve() : undefined;
      const at = text.lastIndexOf('"percents":"');
      if (at === -1) return;
      const percents = atob(text.slice(at + 12, text.indexOf('"', at + 12)));
      const now = performance.now();
      for (let index = seen; index < steps.length; index += 1) {
        const step = steps[index] as Step;
        const isKnown = early.size > 0 && early.delete(index);
        if (!isKnown && percents.charCodeAt(step.player) < step.percent) continue;
        if (!isKnown && step.player !== player) this.#note(now - step.dueAt);
        if (index === seen) seen += 1;
        else early.add(index);
      }
    });
    this.#sockets.push(socket);
    socket.write(getRequest(`races/${race}/events`, secret));
    await caughtUp;
  }

  #note(delay: number): void {
    const bin = Math.min(LONGEST - 1, Math.floor(delay));
    this.#delays[bin] = (this.#delays[bin] ?? 0) + 1;
    this.#arrived += 1;
  }

  #step(runner: Runner, dueAt: number): void {
    const { race, player, secret, sent } = runner;
    const action = { id: `${sent}`, type: "moves", from: 3 * sent, moves: STEPS[sent] };
    const request = postRequest(`races/${race}/actions`, secret, action);
    runner.sent += 1;
    runner.steps.push({ player, percent: Math.round((100 * runner.sent) / STEPS.length), dueAt });
    this.#sentBytes += request.length;
    runner.post.write(request);
  }
}
