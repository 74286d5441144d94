import { useMemo } from "preact/hooks";
import type { Engine } from "../../../engine/engine.ts";
import { formatDuration, formatNumber } from "../../../shell/i18n/format.ts";
import type { OpenGame } from "../../../shell/play/open-game.ts";
import type { Fifteen } from "../protocol.ts";
import { t } from "../words.ts";
import "./figures.css";

const asSplit = (time: number): string =>
  time < 60_000 ? formatNumber(time / 1000, 2) : formatDuration(time);

/** How long each stage of a solved game took, as the parts of one bar and in figures. */
export function Stages({ game, engine }: { game: OpenGame<Fifteen>; engine: Engine<Fifteen> }) {
  const { times } = game.record.value;
  const { stages } = useMemo(
    () => engine.call("fifteen.stages", game.position),
    [game.frame.value],
  );
  const timeAfter = (moves = 0) => times[moves - 1] ?? 0;
  const splits = stages.map(({ part, line, end }, index) => ({
    name: t(`fifteen.stage.${part}`, { line: line + 1 }),
    time: timeAfter(end) - timeAfter(stages[index - 1]?.end),
    style: { "--along": index / Math.max(stages.length - 1, 1) },
  }));
  // Pasted moves took no time.
  if (splits.every(({ time }) => time === 0)) return null;
  return (
    <section class="stages" aria-label={t("fifteen.stages")}>
      <div class="stages-bar">
        {splits.map(({ time, style }) => time > 0 && <i style={{ ...style, flexGrow: time }} />)}
      </div>
      <dl>
        {splits.map(({ name, time, style }) => (
          <div style={style}>
            <dt>{name}</dt>
            <dd>{asSplit(time)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
