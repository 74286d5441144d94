import { signal } from "@preact/signals";
import { Pause, Play } from "lucide";
import type { RenderableProps } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { formatPercent, formatRoughly } from "../../../shell/i18n/format.ts";
import type { ControllerProps, GameController } from "../../../shell/play/game-controller.ts";
import { IconButton } from "../../../shell/ui/buttons.tsx";
import { isDesktop } from "../../../shell/ui/media.ts";
import { isStone } from "../board/points.ts";
import { awaitNetwork } from "../coach/network.ts";
import { useThought } from "../coach/thinking.ts";
import { place } from "../input/placing.ts";
import { linesShown } from "../preferences.ts";
import type { Color, Omok, Variation } from "../protocol.ts";
import "./analysis.css";
import { Lines } from "./lines.tsx";
import { annotation, marker, studied, variations } from "./shown.ts";
import { Study } from "./study.ts";
import { t } from "./words.ts";

/** In milliseconds. Lines that changed more often could be neither read nor hit. */
const SHOWN_FOR = 500;

const isStopped = signal(false);
const latest = signal<Omok["calls"]["omok.analyze"]["reply"] | undefined>(undefined);

async function analyze({ engine, game }: GameController<Omok>, stop: AbortSignal): Promise<void> {
  const params = { ...game.position, lines: linesShown.peek(), endless: true };
  await awaitNetwork(engine);
  let shownAt = -Infinity;
  for await (const reply of engine.follow("omok.analyze", params, stop)) {
    if (!reply.done && performance.now() - shownAt < SHOWN_FOR) continue;
    latest.value = reply;
    // Halfway through a depth, some lines have been searched again and others not yet.
    const others = reply.lines.slice(1).sort((a, b) => b.score - a.score);
    variations.value = [...reply.lines.slice(0, 1), ...others];
    if (reply.lines.length > 0) shownAt = performance.now();
  }
}

function forgetLines(): void {
  latest.value = undefined;
  variations.value = [];
  studied.value = undefined;
}

function scoreOf({ chance, win_in }: Variation, mover: Color, isProven: boolean): string {
  if (win_in === null) return formatPercent(mover === "black" ? chance : 1 - chance);
  const verdict = win_in < 0 ? "loses" : isProven ? "proven" : "wins";
  return t(`omok.analysis.${verdict}`, { count: Math.abs(win_in) });
}

export function Effort() {
  const reply = latest.value;
  const figures =
    reply && t("omok.analysis.effort", { depth: reply.depth, nodes: formatRoughly(reply.nodes) });
  return (
    <p class="quiet omok-effort">{figures ?? (isStopped.value && t("omok.analysis.stopped"))}</p>
  );
}

/** Keeps the study in step with the game, and the board with the study. */
function useStudy(controller: GameController<Omok>): void {
  const study = Study.of(controller);
  const { moves, cursor } = controller.game.record.value;
  useLayoutEffect(() => study.follow(), [study, moves, cursor]);
  const { comment, marks, children } = study.current;
  const next = children.map(({ move }) => move).filter(isStone);
  useLayoutEffect(() => {
    annotation.value = { comment, marks, next };
  }, [study, comment, marks, next.join()]);
  useLayoutEffect(
    () => () => {
      annotation.value = undefined;
      marker.value = undefined;
    },
    [study],
  );
}

export function Analysis({ controller, children }: RenderableProps<ControllerProps<Omok>>) {
  const frame = controller.game.frame.value;
  useStudy(controller);
  useThought(controller, controller.canPlay && !isStopped.value && linesShown.value, analyze);
  useEffect(() => forgetLines, [frame, linesShown.value]);

  const choose = ({ move }: Variation) => {
    if (studied.value === move) place(controller, move);
    else studied.value = move;
  };
  const toggle = () => {
    isStopped.value = !isStopped.value;
  };
  return (
    <>
      <div class="omok-analysis" style={{ "--count": linesShown.value }}>
        <ol class="omok-variations" aria-label={t("omok.analysis.lines")}>
          {variations.value.map((variation, rank) => (
            <li key={variation.move}>
              <button
                type="button"
                aria-pressed={studied.value === variation.move}
                onClick={() => choose(variation)}
              >
                <b>{variation.move}</b>{" "}
                <span>
                  {scoreOf(
                    variation,
                    frame.summary.to_move,
                    rank === 0 && latest.value?.proven === true,
                  )}
                </span>{" "}
                <small>{variation.line.slice(1).join(" ")}</small>
              </button>
            </li>
          ))}
        </ol>
        {isDesktop() && <Effort />}
        <IconButton
          icon={isStopped.value ? Play : Pause}
          label={t(isStopped.value ? "omok.analysis.go" : "omok.analysis.stop")}
          onClick={toggle}
        />
      </div>
      {isDesktop() && <Lines controller={controller}>{children}</Lines>}
    </>
  );
}
