import { signal } from "@preact/signals";
import type { Position } from "../../engine/protocol.ts";
import type { Deal, SessionProps } from "../../shell/definition.ts";
import { formatPercent } from "../../shell/format.ts";
import type { Session } from "../../shell/session.ts";
import { levelOf } from "./modes.ts";
import { place } from "./placing.ts";
import type { Color, Omok, Variation } from "./protocol.ts";
import { slices, useThought } from "./thinking.ts";
import { t } from "./words.ts";

/** The best moves found so far on the analysis board, best first. */
export const variations = signal<Variation[]>([]);

/** The move whose line is drawn on the board. */
export const studied = signal<string | undefined>(undefined);

export const analysisDeal = ({ setup, moves }: Position): Deal => ({
  setup,
  moves,
  level: levelOf("analysis", setup),
  assisted: true,
});

/** A game in progress that is taken to the analysis board has had help. */
export function analyzeThis(session: Session<Omok>): void {
  if (session.refusesHelp()) return;
  if (session.standing === "playing") session.markAssisted();
  session.start(analysisDeal(session.table.position));
}

/** In milliseconds. Lines that changed more often could be neither read nor hit. */
const SHOWN_FOR = 500;

async function analyze({ engine, table }: Session<Omok>, stop: AbortSignal): Promise<void> {
  let shownAt = -Infinity;
  for await (const { lines, done } of slices(engine, "omok.analyze", table.position, stop)) {
    if (!done && performance.now() - shownAt < SHOWN_FOR) continue;
    variations.value = lines;
    if (lines.length > 0) shownAt = performance.now();
  }
}

function verdictOf({ chance, win_in }: Variation, mover: Color): string {
  if (win_in === null) return formatPercent(mover === "black" ? chance : 1 - chance);
  return t(win_in > 0 ? "omok.analysis.wins" : "omok.analysis.loses", { count: Math.abs(win_in) });
}

export function Analysis({ session }: SessionProps<Omok>) {
  const frame = session.table.frame.value;
  useThought(session, session.canPlay, analyze, () => {
    variations.value = [];
    studied.value = undefined;
  });

  const choose = ({ move }: Variation) => {
    if (studied.value === move) place(session, move);
    else studied.value = move;
  };
  return (
    <ol class="omok-variations" aria-label={t("omok.analysis.lines")}>
      {variations.value.map((variation) => (
        <li key={variation.move}>
          <button
            type="button"
            aria-pressed={studied.value === variation.move}
            onClick={() => choose(variation)}
          >
            <b>{variation.move}</b> <span>{verdictOf(variation, frame.summary.to_move)}</span>{" "}
            <small>{variation.line.slice(1).join(" ")}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}
