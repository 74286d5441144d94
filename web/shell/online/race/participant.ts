import { computed, effect, signal, untracked } from "@preact/signals";
import { Failure } from "../../../engine/error.ts";
import { addressOf } from "../../addresses.ts";
import type { GameController } from "../../play/game-controller.ts";
import type { GameTypes } from "../../play/open-game.ts";
import { type RaceEntry, raceFragment } from "../../play/racing.ts";
import { cue } from "../../ui/feedback.ts";
import { announce, say, warn } from "../../ui/messages.ts";
import type { Action } from "./protocol.ts";
import { Race, raceSlot } from "./race.ts";
import { Reporter } from "./reporter.ts";
import type { RaceRules } from "./rules.ts";
import { t } from "./words.ts";

/** Refusals that only mean that the race has moved on, which its screen shows anyway. */
const OUTDATED = ["race.over", "race.other_round", "race.under_way", "game.over", "room.removed"];

/** This page's part in a race: it takes a seat, opens each round's board and reports the moves. */
export class Participant<G extends GameTypes> {
  readonly race: Race;
  readonly rules: RaceRules<G>;
  readonly entry: RaceEntry;
  readonly #controller: GameController<G>;
  readonly #slot: string;
  /** The round for which the player's wait is over. */
  readonly #released = signal(0);
  readonly #round = computed(() => this.race.status.value?.round);
  readonly #reporter = computed(() => {
    const post = {
      send: (from: number, moves: string[]) => {
        const helped = this.hasBoard.peek() && this.#controller.game.isAssisted.peek();
        this.race.outbox.post({ type: "moves", from, moves, helped, round });
      },
      isBusy: () => this.race.outbox.waiting.peek().length > 0,
    };
    const round = this.#round.value;
    return new Reporter(this.#slot, `${this.entry.id} ${round}`, post);
  });

  /** Whether the player has a seat here, and still has a board to solve. */
  readonly #hasToRace = computed(() => {
    const me = this.race.me.value;
    const isOn = this.race.status.value?.state === "running" && this.entry.as !== "projector";
    return isOn && me !== undefined && !me.removed && !me.gave_up && me.time === null;
  });
  /** Whether the game on the board is the player's own of this round. */
  readonly hasBoard = computed(() => {
    const { kind, room, round } = this.#controller.game.origin.value;
    const isOwn = kind === "race" && room === this.entry.id && this.entry.as !== "projector";
    return isOwn && round === this.#round.value && this.race.me.value?.removed === false;
  });
  readonly #hasEnded = computed(
    () => this.hasBoard.value && this.#controller.game.record.value.ended,
  );
  readonly isUnderWay = computed(
    () => this.hasBoard.value && this.#hasToRace.value && !this.#hasEnded.value,
  );
  readonly showsBoard = computed(() => this.isUnderWay.value || this.#hasEnded.value);

  constructor(
    controller: GameController<G>,
    rules: RaceRules<G>,
    entry: RaceEntry,
    stop: AbortSignal,
  ) {
    this.#controller = controller;
    this.rules = rules;
    this.entry = entry;
    this.#slot = raceSlot(controller.rules.id);
    this.race = new Race(entry.id, this.#slot, this.#onRefused.bind(this), stop);
    const effects = [
      this.#leaveIfAstray(),
      this.#takeSeat(),
      this.#comeBack(),
      this.#followRounds(),
      this.#awaitStart(),
      this.#openBoard(),
      this.#reportMoves(),
    ];
    stop.addEventListener("abort", () => {
      for (const end of effects) end();
      this.#reporter.peek().close();
      const isSeated = this.race.me.peek()?.left === false && entry.as !== "projector";
      if (isSeated && !this.#hasToRace.peek()) this.race.send({ type: "attend", present: false });
    });
  }

  /** Whether the page has asked for a seat, and has yet to hear. */
  get isJoining(): boolean {
    const { me, isHost, turnedAway } = this.race;
    return this.entry.as === "player" && !isHost && !me.value && turnedAway.value === undefined;
  }

  /** With the penalties, as the result will have it. */
  get elapsed(): number {
    const { status, me } = this.race;
    if (this.#hasEnded.value) return me.value?.time ?? this.#controller.game.record.value.elapsed;
    const penalties = Math.max(this.#reporter.peek().penalties.value, me.peek()?.penalties ?? 0);
    return Math.max(0, this.race.elapsed) + penalties * (status.value?.penalty ?? 0);
  }

  forgive(move: string): void {
    const { loss } = this.rules;
    const seconds = (this.race.status.peek()?.penalty ?? 0) / 1000;
    this.#reporter.peek().report(this.#controller.game.position.moves, move);
    const instead = loss?.mend(move);
    if (instead) this.#controller.play(instead);
    say(() => loss?.words(seconds) ?? "");
    cue("lost");
  }

  #onRefused(thrown: unknown, action: Action): void {
    const { code } = Failure.from(thrown);
    if (OUTDATED.includes(code)) return;
    const canMend = action.type === "moves" && (action.from > 0 || code === "race.not_started");
    if (canMend) this.#reporter.peek().startOver();
    else warn(thrown);
  }

  #leaveIfAstray(): () => void {
    const { race, entry } = this;
    const { racing, rules } = this.#controller;
    let hasArrived = false;
    return effect(() => {
      const [status, link] = [race.status.value, race.connection.link.value];
      untracked(() => {
        if (status && status.game !== rules.id) {
          return location.replace(addressOf(status.game, raceFragment(entry)));
        }
        if (link === "gone" && entry.as !== "saved") warn(Failure.of("room.not_found"), "link");
        const isPast =
          entry.as === "saved" && !hasArrived && link !== "connecting" && !this.showsBoard.value;
        hasArrived ||= link === "open";
        if (link === "gone" || isPast) racing.enter(undefined);
      });
    });
  }

  #takeSeat(): () => void {
    const isOpen = computed(() => this.race.connection.link.value === "open");
    return effect(() => {
      const isHere = isOpen.value && this.race.status.peek()?.game === this.#controller.rules.id;
      if (isHere && untracked(() => this.isJoining)) void this.race.join();
    });
  }

  #comeBack(): () => void {
    const hasLeft = computed(() => this.race.me.value?.left && !this.race.me.value.removed);
    return effect(() => {
      if (hasLeft.value && this.entry.as !== "projector")
        this.race.send({ type: "attend", present: true });
    });
  }

  /** A new round and its countdown clear away whatever was open. */
  #followRounds(): () => void {
    const controller = this.#controller;
    const stage = computed(() => this.race.status.value?.state);
    let last = stage.peek();
    return effect(() => {
      const [before, now] = [last, stage.value];
      last = now;
      untracked(() => {
        const mode = this.race.status.value?.mode;
        if (mode) this.rules.prepare?.(controller.engine, mode).catch(() => undefined);
        if (before === undefined || before === now) return;
        if (now === "over") return announce(t("race.state.over"));
        if (now === "running" && before === "countdown") return;
        controller.dialogs.closeSheet();
        controller.closeReplay();
      });
    });
  }

  #awaitStart(): () => void {
    const { race } = this;
    return effect(() => {
      const [me, round = 0] = [race.me.value, this.#round.value];
      if (me === undefined || !this.#hasToRace.value) return;
      const release = () => {
        this.#released.value = round;
      };
      const timer = setTimeout(release, race.delayOf(me) - race.elapsed);
      return () => clearTimeout(timer);
    });
  }

  #openBoard(): () => void {
    const controller = this.#controller;
    const isWanted = computed(() => {
      const isFree = this.#hasToRace.value && this.#released.value === this.#round.value;
      // One who has solved it comes back to their result.
      const hasSolved = this.entry.as === "player" && typeof this.race.me.value?.time === "number";
      return (isFree || hasSolved) && !this.hasBoard.value;
    });
    const open = async () => {
      const { setup, mode, round } = this.race.status.value ?? {};
      if (typeof setup !== "string") return;
      const deal = this.rules.opening?.(controller.engine, setup) ?? { setup };
      await controller.openRound({ ...deal, mode }, { kind: "race", room: this.entry.id, round });
      controller.dialogs.closeSheet();
      if (this.isUnderWay.peek()) cue("turn");
    };
    return effect(() => {
      if (isWanted.value) untracked(open).catch(warn);
    });
  }

  #reportMoves(): () => void {
    return effect(() => {
      if (!this.hasBoard.value || !this.#hasToRace.value) return;
      const { position, isOver } = this.#controller.game;
      const [reporter, isSolved] = [this.#reporter.value, isOver.value];
      if (isSolved) untracked(() => reporter.report(position.moves));
      else if (!this.#hasEnded.value) reporter.note(position.moves);
    });
  }
}
