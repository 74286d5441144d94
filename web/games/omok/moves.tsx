import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../../shell/definition.ts";
import type { OpenGame } from "../../shell/play/open-game.ts";
import { isChoice } from "./board/points.ts";
import "./moves.css";
import type { Omok } from "./protocol.ts";
import { t } from "./words.ts";

/** The color of each stone in turn. A position that was set up may begin with White. */
function colorsFrom(game: OpenGame<Omok>, placed: number) {
  const { cells, summary } = game.frame.value;
  const last = placed > 0 ? cells.find((cell) => cell.last)?.stone : undefined;
  const [known, knownAt] = last ? [last, placed - 1] : [summary.to_move, placed];
  return (at: number) => ((known === "black") === ((at + knownAt) % 2 === 0) ? "black" : "white");
}

/** The stones in two columns, Black's and White's. Choosing one shows it in the replay. */
export function Moves({ controller, game, live }: BoardProps<Omok>) {
  const { moves, cursor } = game.record.value;
  const stones = moves.flatMap((point, index) => (isChoice(point) ? [] : [{ point, index }]));
  const placed = stones.filter(({ index }) => index < cursor).length;
  const marks = controller.replay.value?.marks.value ?? [];
  const colorAt = colorsFrom(game, placed);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [cursor]);

  const show = (count: number) => {
    if (live) controller.openReplay();
    controller.replay.value?.seek(count);
  };
  return (
    <>
      <h2>{t("omok.moves")}</h2>
      <ol ref={list} class="omok-moves" aria-label={t("omok.moves")}>
        {stones.map(({ point, index }, at) => (
          <li key={at} data-color={colorAt(at)}>
            <button
              type="button"
              data-marks={colorAt(at)}
              data-tone={marks.find((mark) => mark.cursor === index)?.tone}
              aria-current={at === placed - 1}
              disabled={live && index >= cursor}
              // One tab stop. In the replay the arrow keys go from move to move.
              tabIndex={at === Math.max(placed - 1, 0) ? 0 : -1}
              onClick={() => show(index + 1)}
            >
              <small>{at + 1}</small> <span class="omok-stone" /> {point}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
