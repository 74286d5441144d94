import { batch, computed, signal } from "@preact/signals";
import { fromBase64 } from "../../../engine/base64.ts";
import { Connection } from "../connection.ts";
import { Memo } from "../memo.ts";
import { playerName } from "../names.tsx";
import { Outbox } from "../outbox.ts";
import { insist, request } from "../server.ts";
import type { Action, Digest, Racer, RaceStatus } from "./protocol.ts";

export const racePath = (id: string): string => `api/races/${encodeURIComponent(id)}`;
export const raceSlot = (game: string): string => `race.${game}`;

type Known = { status: RaceStatus; racers: Racer[] };

/** A race as this page follows it. It knows no board. */
export class Race {
  readonly id: string;
  readonly status = signal<RaceStatus | undefined>(undefined);
  readonly connection: Connection<Digest>;
  readonly outbox: Outbox<Action & { round?: number }>;
  /** Why the player has no seat, where they have asked for one. */
  readonly turnedAway = signal<unknown>(undefined);
  readonly #racers = signal<Racer[]>([]);
  readonly #memo: Memo<Known>;
  readonly #stop: AbortSignal;

  /** Those of this round. */
  readonly racers = computed(() => this.#racers.value.filter(({ absent }) => !absent));
  readonly me = computed(() => this.#racers.value[this.connection.presence.value?.you ?? -1]);

  constructor(
    id: string,
    slot: string,
    onRefused: (thrown: unknown, action: Action) => void,
    stop: AbortSignal,
  ) {
    this.id = id;
    this.#stop = stop;
    this.#memo = new Memo(slot, id);
    const known = this.#memo.read();
    this.status.value = known?.status;
    this.#racers.value = known?.racers ?? [];
    const listener = { onEvent: this.#onDigest.bind(this), onCaughtUp: () => undefined };
    this.connection = new Connection(racePath(id), slot, listener, stop);
    this.outbox = new Outbox(racePath(id), { onRefused });
  }

  get isHost(): boolean {
    return this.connection.presence.value?.host === true;
  }

  /** Since the start, and so below zero in the countdown. */
  get elapsed(): number {
    return this.connection.servedTime - (this.status.value?.start ?? Number.POSITIVE_INFINITY);
  }

  /** The milliseconds after the start for which others' head starts hold `racer` back. */
  delayOf(racer: Racer): number {
    return 1000 * ((this.status.value?.lead ?? 0) - racer.head_start);
  }

  send(action: Action): void {
    this.outbox.post({ ...action, round: this.status.peek()?.round });
  }

  async join(): Promise<void> {
    const ask = () => request(`${racePath(this.id)}/join`, { name: playerName.peek() });
    this.turnedAway.value = undefined;
    try {
      await insist(ask, this.#stop);
      this.connection.reopen();
    } catch (thrown) {
      this.turnedAway.value = thrown;
    }
  }

  #onDigest({ percents, players = [], ...changes }: Digest): void {
    const racers = [...this.#racers.peek()];
    for (const [player, percent] of fromBase64(percents).entries()) {
      const racer = racers[player];
      if (racer === undefined || racer.progress === percent / 100) continue;
      const advanced = percent / 100 > racer.progress ? this.elapsed : racer.advanced;
      racers[player] = { ...racer, progress: percent / 100, advanced };
    }
    for (const racer of players) racers[racer.player] = racer;

    const isNews = changes.state !== undefined;
    const status = { ...this.status.peek(), ...changes } as RaceStatus;
    if (isNews || players.length > 0) this.#memo.write({ status, racers });
    batch(() => {
      this.#racers.value = racers;
      if (isNews) this.status.value = status;
    });
  }
}
