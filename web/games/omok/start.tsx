// What an empty board offers: whom to play, and the other usual board. None of it must be answered.

import { Bot, type IconNode, Users } from "lucide";
import { useId } from "preact/hooks";
import type { ControllerProps, GameController } from "../../shell/play/game-controller.ts";
import type { OpenGame } from "../../shell/play/open-game.ts";
import { Button } from "../../shell/ui/buttons.tsx";
import { Icon } from "../../shell/ui/icon.tsx";
import { isDesktop } from "../../shell/ui/media.ts";
import { message } from "../../shell/ui/messages.ts";
import { emptyBoard, offeredMode, prefer } from "./deals.ts";
import { preview } from "./input/placing.ts";
import { modeOf, type OmokMode } from "./mode.ts";
import { STRENGTHS } from "./preferences.ts";
import type { Omok } from "./protocol.ts";
import { FRIEND } from "./sheets/index.ts";
import { t } from "./words.ts";

export function isUnstarted(game: OpenGame<Omok>): boolean {
  const { kind } = modeOf(game);
  const { setup, moves } = game.record.value;
  return (kind === "person" || kind === "computer") && moves.length === 0 && !setup.includes("=");
}

function startWith(controller: GameController<Omok>, changes: Partial<OmokMode>): void {
  const { size, rule, opening } = modeOf(controller.game);
  const mode = { ...offeredMode(controller), size, rule, opening, ...changes };
  prefer(mode);
  void controller.newGame(() => emptyBoard(mode));
}

export function Opponents({ controller }: ControllerProps<Omok>) {
  const { kind } = modeOf(controller.game);
  const id = useId();
  const values = { rank: offeredMode(controller).rank, most: STRENGTHS.length };
  const offer = (whom: "computer" | "friend" | "person", icon: IconNode) => (
    <div>
      {" "}
      <button
        type="button"
        class="button"
        aria-describedby={id + whom}
        aria-pressed={whom === "friend" ? undefined : whom === kind}
        onClick={() =>
          whom === "friend"
            ? controller.dialogs.openSheet(FRIEND)
            : startWith(controller, { kind: whom })
        }
      >
        <Icon of={icon} />
        <span>{t(`omok.opponent.${whom}`)}</span>
      </button>
      <small id={id + whom}>{t(`omok.start.${whom}`, values)}</small>
    </div>
  );
  return (
    <div class="omok-opponents" role="group" aria-label={t("omok.opponent")}>
      {offer("computer", Bot)}
      {offer("friend", FRIEND.icon)}
      {offer("person", Users)}
    </div>
  );
}

export function Levels({ controller }: ControllerProps<Omok>) {
  const current = modeOf(controller.game).rank;
  return (
    <div class="omok-levels" role="group" aria-label={t("omok.levels")}>
      {STRENGTHS.map((rank) => (
        <Button pressed={rank === current} onClick={() => startWith(controller, { rank })}>
          {rank}
        </Button>
      ))}
    </div>
  );
}

const HOUSE_BOARD = { size: 17, rule: "freestyle" } as const;
const RENJU_BOARD = { size: 15, rule: "renju" } as const;
type UsualBoard = typeof HOUSE_BOARD | typeof RENJU_BOARD;

function isOn(game: OpenGame<Omok>, board: UsualBoard): boolean {
  const { size, rule } = modeOf(game);
  return size === board.size && rule === board.rule;
}

function BoardButton({
  controller,
  board,
  pressed,
}: ControllerProps<Omok> & { board: UsualBoard; pressed?: boolean }) {
  return (
    <Button class="omok-board-offer" pressed={pressed} onClick={() => startWith(controller, board)}>
      {t("omok.level", board)} {t(`omok.rule.${board.rule}`)}
    </Button>
  );
}

export function Boards({ controller }: ControllerProps<Omok>) {
  return (
    <div class="actions">
      {[HOUSE_BOARD, RENJU_BOARD].map((board) => (
        <BoardButton controller={controller} board={board} pressed={isOn(controller.game, board)} />
      ))}
    </div>
  );
}

/** Whether a phone's tip shares its line with the other board. Longer words need all of it. */
export const offersBoard = ({ game }: GameController<Omok>): boolean =>
  !isDesktop() &&
  isUnstarted(game) &&
  modeOf(game).opening === "free" &&
  preview.value === undefined &&
  message.value === undefined;

export function OtherBoard({ controller }: ControllerProps<Omok>) {
  const board = isOn(controller.game, RENJU_BOARD) ? HOUSE_BOARD : RENJU_BOARD;
  return <BoardButton controller={controller} board={board} />;
}
