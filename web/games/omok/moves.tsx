import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../../shell/definition.ts";
import type { OpenGame } from "../../shell/play/open-game.ts";
import { isStone, takesTurn } from "./board/points.ts";
import { choiceName, openingName } from "./move-names.ts";
import "./moves.css";
import type { Omok } from "./protocol.ts";
import { t } from "./words.ts";

/** The color of each turn. A position that was set up may begin with White. */
export function colorsOf(game: OpenGame<Omok>) {
  const taken = game.position.moves.filter(takesTurn).length;
  const isBlacks = game.frame.value.summary.to_move === "black";
  return (at: number) => (isBlacks === ((at + taken) % 2 === 0) ? "black" : "white");
}

/** The stones in two columns, Black's and White's. Choosing one shows it in the replay. */
export function Moves({ controller, game, live }: BoardProps<Omok>) {
  const { moves, cursor } = game.record.value;
  const stones = moves.flatMap((point, index) => (takesTurn(point) ? [{ point, index }] : []));
  const placed = stones.filter(({ index }) => index < cursor).length;
  const marks = controller.replay.value?.marks.value ?? [];
  const colorAt = colorsOf(game);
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
      <h2>{openingName(game) ?? t("omok.moves")}</h2>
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
              <small>{at + 1}</small> <span class="omok-stone" />{" "}
              {isStone(point) ? point : choiceName(point)}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
