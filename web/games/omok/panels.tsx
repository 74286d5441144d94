import { CornerUpLeft, Pencil } from "lucide";
import { useMemo } from "preact/hooks";
import type { BoardProps } from "../../shell/definition.ts";
import type { ControllerProps } from "../../shell/play/game-controller.ts";
import { Button, Tool } from "../../shell/ui/buttons.tsx";
import { Fresh } from "../../shell/ui/fresh.tsx";
import { lazy, soon } from "../../shell/ui/lazy.tsx";
import { isDesktop } from "../../shell/ui/media.ts";
import { isEngineDown } from "./coach/thinking.ts";
import { puzzleNumberOf } from "./deals.ts";
import { Editor, isEditing, toggleEditing } from "./input/editor.tsx";
import { place, playAloud, preview } from "./input/placing.ts";
import { modeOf } from "./mode.ts";
import { choiceName } from "./move-names.ts";
import { currentRoom, search } from "./online/current.ts";
import { online } from "./online/load.ts";
import { marker, roomGameBehind } from "./study/shown.ts";
import "./panels.css";
import type { Omok } from "./protocol.ts";
import { isComputersTurn, resultOf } from "./seats.ts";
import { STUDY, WORDS } from "./sheets/index.ts";
import { Boards, isUnstarted, Levels, Opponents, OtherBoard, offersBoard } from "./start.tsx";
import { t } from "./words.ts";

const Analysis = lazy(async () => (await import("./study/analysis.tsx")).Analysis, "omok-study");
const RankResult = lazy(async () => (await import("./rank/rank.tsx")).RankResult, WORDS);
const Moves = soon(async () => (await import("./moves.tsx")).Moves);
const Siblings = lazy(async () => (await import("./puzzles/length.tsx")).Siblings, WORDS);

/** Whose turn it is. A puzzle has its number here, since its task says who is to move. */
export function Turn({ controller, game, live }: BoardProps<Omok>) {
  const number = useMemo(() => puzzleNumberOf(controller.engine, game), [game]);
  const { phase, to_move, choices } = game.frame.value.summary;
  const actor = phase === "declare" || phase === "pick" ? "white" : to_move;
  const due = choices.includes("black") ? "choosing" : actor;
  const result = resultOf(game);
  const turn = live && isComputersTurn(game) && !isEngineDown.value ? "thinking" : due;
  const state = result === "open" ? t(`omok.turn.${turn}`) : t(`omok.result.${result}`);
  return (
    <span class="chip omok-turn" data-marks={result === "open" ? actor : result}>
      {result !== "draw" && (result !== "open" || due !== "choosing") && (
        <span class="omok-stone" />
      )}
      <span>{number === undefined ? state : t("omok.puzzle", { number })}</span>
    </span>
  );
}

export function Side(props: BoardProps<Omok>) {
  const { controller, game, live } = props;
  const { kind } = modeOf(game);
  if (live && isUnstarted(game)) {
    return (
      <div class="scrolls omok-side">
        <h2>{t("omok.opponent")}</h2>
        <Opponents controller={controller} />
        <h2>{t("omok.boards")}</h2>
        <Boards controller={controller} />
        {kind === "computer" && [<h2>{t("omok.levels")}</h2>, <Levels controller={controller} />]}
      </div>
    );
  }
  if (live && kind === "analysis" && !isEditing(game)) {
    return (
      <div class="scrolls omok-side">
        <Analysis controller={controller}>
          <Button icon={STUDY.icon} onClick={() => controller.dialogs.openSheet(STUDY)}>
            {STUDY.label()}
          </Button>
        </Analysis>
      </div>
    );
  }
  return (
    <div class="scrolls omok-side">
      {live && kind === "puzzle" ? <Siblings {...props} /> : <Moves {...props} />}
    </div>
  );
}

export function Tools({ controller }: ControllerProps<Omok>) {
  const { game } = controller;
  const [room, rooms] = [currentRoom.value, online.value];
  if (room && rooms) return <rooms.RoomTools controller={controller} room={room} />;
  const toggle = () => toggleEditing(controller);
  const behind = roomGameBehind(game);
  return (
    <>
      {modeOf(game).kind === "analysis" &&
        (isDesktop() || isEditing(game) ? (
          <Tool icon={Pencil} label={t("omok.editor")} pressed={isEditing(game)} onClick={toggle} />
        ) : (
          <Tool
            icon={STUDY.icon}
            label={STUDY.label()}
            onClick={() => controller.dialogs.openSheet(STUDY)}
          />
        ))}
      {behind && (
        <Tool
          icon={CornerUpLeft}
          label={t("omok.toRoom")}
          onClick={() => controller.resume(behind)}
        />
      )}
    </>
  );
}

export function TipActions({ controller }: ControllerProps<Omok>) {
  const rooms = online.value;
  if (currentRoom.value && rooms) return <rooms.OfferPrompt controller={controller} />;
  if (search.value && rooms) return <rooms.StopSearch />;
  const stopMarking = () => {
    marker.value = undefined;
  };
  if (marker.value) return <Button onClick={stopMarking}>{t("omok.marking.done")}</Button>;
  return offersBoard(controller) ? <OtherBoard controller={controller} /> : null;
}

export function ResultDetails({ controller }: ControllerProps<Omok>) {
  const [room, rooms] = [currentRoom.value, online.value];
  if (room && rooms) return <rooms.RoomResult controller={controller} room={room} />;
  return modeOf(controller.game).kind === "computer" ? (
    <RankResult controller={controller} />
  ) : null;
}

export function Controls({ controller }: ControllerProps<Omok>) {
  const [room, rooms] = [currentRoom.value, online.value];
  if (!room || !rooms) return <MoveControls controller={controller} />;
  const isPlaying = controller.status === "playing";
  return (
    <>
      <rooms.Players controller={controller} room={room} />
      {room.you !== null &&
        (isPlaying ? <MoveControls controller={controller} /> : <rooms.Rematch room={room} />)}
    </>
  );
}

function MoveControls({ controller }: ControllerProps<Omok>) {
  const { game } = controller;
  const { phase, choices } = game.frame.value.summary;
  if (choices.length > 0 && controller.isPlayersTurn) {
    return (
      <Fresh key={game.record.value.cursor} class="actions omok-choices">
        {choices.map((choice, index) => (
          <Button primary onClick={() => playAloud(controller, choice)}>
            {phase === "declare" ? index + 1 : choiceName(choice)}
          </Button>
        ))}
      </Fresh>
    );
  }
  if (isEditing(game)) return <Editor controller={controller} />;
  if (modeOf(game).kind === "analysis")
    return isDesktop() ? null : <Analysis controller={controller} />;
  const isOffering = !isDesktop() && isUnstarted(game) && preview.value === undefined;
  return isOffering ? <Opponents controller={controller} /> : <Confirm controller={controller} />;
}

function Confirm({ controller }: ControllerProps<Omok>) {
  const point = preview.value;
  const isWanted = controller.canPlay || !controller.learning.isOpen.value;
  return (
    <Button
      primary={point !== undefined}
      class={isWanted ? "omok-confirm" : "omok-confirm omok-unwanted"}
      disabled={point === undefined}
      onClick={() => point && place(controller, point)}
    >
      {point === undefined ? t("omok.place.choose") : t("omok.place", { point })}
    </Button>
  );
}
