import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Position } from "../../engine/protocol.ts";
import type { Deal, SessionProps } from "../../shell/definition.ts";
import { formatPercent } from "../../shell/format.ts";
import { warn } from "../../shell/notices.ts";
import type { Session } from "../../shell/session.ts";
import { levelOf } from "./modes.ts";
import { place } from "./placing.ts";
import type { Color, Omok, Variation } from "./protocol.ts";
import { slices } from "./thinking.ts";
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

async function analyze(session: Session<Omok>, stop: AbortSignal): Promise<void> {
  for await (const { lines } of slices(
    session.engine,
    "omok.analyze",
    session.table.position,
    stop,
  )) {
    variations.value = lines;
  }
}

function verdictOf({ chance, win_in }: Variation, mover: Color): string {
  if (win_in === null) return formatPercent(mover === "black" ? chance : 1 - chance);
  return t(win_in > 0 ? "omok.analysis.wins" : "omok.analysis.loses", { count: Math.abs(win_in) });
}

export function Analysis({ session }: SessionProps<Omok>) {
  const frame = session.table.frame.value;
  const { canPlay } = session;
  useEffect(() => {
    const stop = new AbortController();
    if (canPlay) analyze(session, AbortSignal.any([stop.signal, session.whileHere])).catch(warn);
    return () => {
      stop.abort();
      variations.value = [];
      studied.value = undefined;
    };
  }, [session, frame, canPlay]);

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
