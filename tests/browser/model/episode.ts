import type { Page } from "@playwright/test";
import type { Full } from "./conditions.ts";
import { Model, type Snapshot, type View } from "./model.ts";
import type { Backup, Figures } from "./observations.ts";
import { type Random, randomFrom } from "./random.ts";
import type { Rules } from "./rules/rules.ts";

export type Tab = View & { name: string; page: Page; isHidden: boolean };

export const RULES = {
  kept: "Nothing that the player made is lost",
  final: "A result is final, honest and the player's own",
  resumed: "The player is taken back to their game",
};

export type Rule = keyof typeof RULES;

const ACTIONS_SHOWN = 25;

/** One player's time with one game in a fresh browser: the model, the two tabs and what happened. */
export class Episode {
  readonly seed: number;
  readonly rules: Rules;
  readonly model: Model;
  readonly random: Random;
  /** The tab in use comes first. */
  readonly tabs: Tab[] = [];
  readonly log: string[] = [];
  /** The first finding of each check. Later ones would mostly repeat it. */
  readonly findings = new Map<string, string>();
  /** The kinds of action and of event that have come about. */
  readonly reached = new Set<string>();
  /** The names above boards that were dealt, which are also their headings in the statistics. */
  readonly dealtKinds = new Set<string>();
  readonly exports: { action: number; backup: Backup; snapshot: Snapshot }[] = [];
  lastStatistics: { resultCount: number; figures: Figures } | undefined;
  full: Full = "none";

  constructor(seed: number, rules: Rules) {
    this.seed = seed;
    this.rules = rules;
    this.model = new Model(rules);
    this.random = randomFrom(seed);
  }

  get tab(): Tab {
    return this.tabs[0];
  }

  get page(): Page {
    return this.tab.page;
  }

  begin(action: string): void {
    this.log.push(`${this.tab.name}: ${action}`);
  }

  /** Adds to the log's line for the present action. */
  note(detail: string): void {
    this.log[this.log.length - 1] += ` ${detail}`;
  }

  addFinding(check: string, text: string): void {
    if (this.findings.has(check)) return;
    const actions = this.log.map((line, index) => `  ${index + 1}. ${line}`).slice(-ACTIONS_SHOWN);
    const place = `Seed ${this.seed} (${this.rules.id}), action ${this.log.length}`;
    this.findings.set(check, [`${place}. ${check}: ${text}`, ...actions].join("\n"));
  }
}
