import { formatPercent } from "../../../shell/i18n/format.ts";
import type { ControllerProps, GameController } from "../../../shell/play/game-controller.ts";
import { place } from "../input/placing.ts";
import type { Color, Omok, Variation } from "../protocol.ts";
import { t } from "./words.ts";
import "./analysis.css";
import { awaitNetwork } from "./network.ts";
import { studied, variations } from "./study.ts";
import { useThought } from "./thinking.ts";

/** In milliseconds. Lines that changed more often could be neither read nor hit. */
const SHOWN_FOR = 500;

async function analyze({ engine, game }: GameController<Omok>, stop: AbortSignal): Promise<void> {
  await awaitNetwork(engine);
  let shownAt = -Infinity;
  for await (const { lines, done } of engine.follow("omok.analyze", game.position, stop)) {
    if (!done && performance.now() - shownAt < SHOWN_FOR) continue;
    variations.value = lines;
    if (lines.length > 0) shownAt = performance.now();
  }
}

function scoreOf({ chance, win_in }: Variation, mover: Color): string {
  if (win_in === null) return formatPercent(mover === "black" ? chance : 1 - chance);
  return t(win_in > 0 ? "omok.analysis.wins" : "omok.analysis.loses", { count: Math.abs(win_in) });
}

export function Analysis({ controller }: ControllerProps<Omok>) {
  const frame = controller.game.frame.value;
  useThought(controller, controller.canPlay, analyze, () => {
    variations.value = [];
    studied.value = undefined;
  });

  const choose = ({ move }: Variation) => {
    if (studied.value === move) place(controller, move);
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
            <b>{variation.move}</b> <span>{scoreOf(variation, frame.summary.to_move)}</span>{" "}
            <small>{variation.line.slice(1).join(" ")}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}
