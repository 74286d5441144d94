// Many games of Omok at once.

import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { quietMove, seatTwo } from "../../tests/support/rooms.ts";
import type { Server } from "../../tests/support/server.ts";
import { dial, getRequest, inParallel, postRequest } from "./sockets.ts";

const MOVES = Array.from({ length: 200 }, (_, ply) => quietMove(ply));
const CONNECTIONS = 200;

type Seat = { server: Server; secret: string };
export type Table = { room: string; seats: [Seat, Seat]; ply: number; dueAt?: number };

/** With two servers, each room has one player on each. */
export function openTables(count: number, servers: [Server, Server]): Promise<Table[]> {
  return inParallel(count, async (index) => {
    const [mine, theirs] = index % 2 === 0 ? servers : [servers[1], servers[0]];
    const { room, black, white } = await seatTwo(mine, {}, theirs);
    const seats: Table["seats"] = [
      { server: mine, secret: black.secret },
      { server: theirs, secret: white.secret },
    ];
    return { room, seats, ply: 0 };
  });
}

export class Crowd {
  readonly #tables: Table[];
  readonly #sockets: Socket[] = [];
  readonly #idle = new Map<Server, Socket[]>();
  #delays: number[] = [];
  #refusals = 0;

  constructor(tables: Table[]) {
    this.#tables = tables;
  }

  /** Opens both players' streams in every room, and waits until each has caught up. */
  async listen(): Promise<void> {
    await inParallel(2 * this.#tables.length, async (index) => {
      const table = this.#tables[index >> 1] as Table;
      const player = index % 2;
      const seat = table.seats[player] as Seat;
      const { promise: caughtUp, resolve } = Promise.withResolvers<void>();
      const socket = await dial(seat.server, (text) => {
        if (text.includes("event: presence")) resolve();
        const isAwaited = table.dueAt !== undefined && table.ply % 2 !== player;
        if (isAwaited && text.includes(`"move":"${MOVES[table.ply]}"`)) this.#arrived(table);
      });
      this.#sockets.push(socket);
      socket.write(getRequest(`rooms/${table.room}/events`, seat.secret));
      await caughtUp;
    });
  }

  /**
   * Makes `rate` moves a second, room after room, whether or not the server keeps up. A delay runs
   * from when the move was due until the opponent's stream has it.
   */
  async play(rate: number, seconds: number) {
    for (const { server } of this.#tables[0]?.seats ?? []) {
      if (!this.#idle.has(server))
        this.#idle.set(server, await inParallel(CONNECTIONS, () => this.#poster(server)));
    }
    this.#delays = [];
    const start = performance.now();
    const total = rate * seconds;
    const lateness: number[] = [];
    for (let sent = 0; sent < total; await sleep(1)) {
      for (; sent < Math.min(total, ((performance.now() - start) * rate) / 1000); sent += 1) {
        const dueAt = start + (sent * 1000) / rate;
        lateness.push(performance.now() - dueAt);
        void this.#move(this.#tables[sent % this.#tables.length] as Table, dueAt);
      }
    }
    for (let waits = 0; waits < 100 && this.#delays.length < total; waits += 1) await sleep(100);
    // A move that was refused, never came, or found the last one still under way counts as endless.
    const at = (share: number, times: number[]) =>
      times.toSorted((a, b) => a - b)[Math.floor(share * total)] ?? Number.POSITIVE_INFINITY;
    return {
      median: at(0.5, this.#delays),
      p99: at(0.99, this.#delays),
      /** Part of the delays: how late this process itself was in sending. */
      p99OfSending: at(0.99, lateness),
      missing: total - this.#delays.length,
      refused: this.#refusals,
    };
  }

  leave(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  async #poster(server: Server): Promise<Socket> {
    const socket: Socket = await dial(server, (text) => {
      if (!text.startsWith("HTTP/1.1 200")) this.#refusals += 1;
      this.#idle.get(server)?.push(socket);
    });
    this.#sockets.push(socket);
    return socket;
  }

  async #move(table: Table, dueAt: number): Promise<void> {
    if (table.dueAt !== undefined) return;
    table.dueAt = dueAt;
    const { room, ply } = table;
    const seat = table.seats[ply % 2] as Seat;
    const socket = this.#idle.get(seat.server)?.shift() ?? (await this.#poster(seat.server));
    const action = { id: `${ply}`, type: "move", move: MOVES[ply], ply };
    socket.write(postRequest(`rooms/${room}/actions`, seat.secret, action));
  }

  #arrived(table: Table): void {
    this.#delays.push(performance.now() - (table.dueAt ?? 0));
    table.dueAt = undefined;
    table.ply += 1;
  }
}
