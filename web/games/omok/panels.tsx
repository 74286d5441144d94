import { Bot, Pencil, Puzzle, UserPlus } from "lucide";
import type { BoardProps } from "../../shell/definition.ts";
import { t as shell } from "../../shell/i18n/translate.ts";
import type { ControllerProps } from "../../shell/play/game-controller.ts";
import { Button, Tool } from "../../shell/ui/buttons.tsx";
import { Switch } from "../../shell/ui/fields.tsx";
import { lazy } from "../../shell/ui/lazy.tsx";
import type { Choice } from "./board/points.ts";
import { Analysis } from "./coach/analysis.tsx";
import { isEngineDown } from "./coach/thinking.ts";
import { Editor, isEditing, toggleEditing } from "./input/editor.tsx";
import { place, playAloud, preview } from "./input/placing.ts";
import { modeOf } from "./mode.ts";
import { Players, Rematch, RoomResult, RoomTools } from "./online/panel.tsx";
import { currentRoom, type Room } from "./online/room.ts";
import * as preferences from "./preferences.ts";
import type { Omok, Summary } from "./protocol.ts";
import { isComputersTurn, resultOf } from "./seats.ts";
import { NewGame } from "./sheets/new-game.tsx";
import { t } from "./words.ts";

const PuzzlesSheet = lazy(async () => (await import("./sheets/puzzles.tsx")).PuzzlesSheet);

export function Turn({ game, live }: BoardProps<Omok>) {
  const { to_move } = game.frame.value.summary;
  const result = resultOf(game);
  const turn = live && isComputersTurn(game) && !isEngineDown.value ? "thinking" : to_move;
  return (
    <span class="chip omok-turn" data-marks={result === "open" ? to_move : result}>
      {result !== "draw" && <span class="omok-stone" />}
      {result === "open" ? t(`omok.turn.${turn}`) : t(`omok.result.${result}`)}
    </span>
  );
}

export const FRIEND = {
  icon: UserPlus,
  label: () => t("omok.online"),
  Sheet: lazy(async () => (await import("./online/friend.tsx")).FriendSheet),
};

export const PUZZLES = { icon: Puzzle, label: () => t("omok.puzzles"), Sheet: PuzzlesSheet };

export function Tools({ controller }: ControllerProps<Omok>) {
  const { game, dialogs } = controller;
  const room = currentRoom.value;
  if (room) return <RoomTools controller={controller} room={room} />;
  if (modeOf(game).kind === "analysis") {
    const toggle = () => toggleEditing(controller);
    return (
      <Tool icon={Pencil} label={t("omok.editor")} pressed={isEditing(game)} onClick={toggle} />
    );
  }
  const chooseComputer = () =>
    dialogs.openSheet({
      label: () => shell("action.newGame"),
      Sheet: (props) => <NewGame {...props} opponent="computer" />,
    });
  const chooseFriend = () => dialogs.openSheet(FRIEND);
  return (
    <>
      <Tool icon={Bot} label={t("omok.opponent.computer")} onClick={chooseComputer} />
      <Tool icon={FRIEND.icon} label={t("omok.online.tool")} onClick={chooseFriend} />
    </>
  );
}

const CHOICES: Partial<Record<Summary["phase"], Choice[]>> = {
  "first-choice": ["black", "white", "place2"],
  "last-choice": ["black", "white"],
};

export function ResultDetails({ controller }: ControllerProps<Omok>) {
  const room = currentRoom.value;
  return room ? <RoomResult controller={controller} room={room} /> : null;
}

export function Controls({ controller }: ControllerProps<Omok>) {
  const room = currentRoom.value;
  if (room === undefined) return <MoveControls controller={controller} />;
  return (
    <>
      <Players controller={controller} room={room} />
      {room.you !== null && <SeatControls controller={controller} room={room} />}
    </>
  );
}

function SeatControls({ controller, room }: ControllerProps<Omok> & { room: Room }) {
  return controller.status === "playing" ? (
    <MoveControls controller={controller} />
  ) : (
    <Rematch room={room} />
  );
}

function MoveControls({ controller }: ControllerProps<Omok>) {
  const { game } = controller;
  const choices = CHOICES[game.frame.value.summary.phase];
  if (choices && controller.isPlayersTurn) {
    return (
      <div class="actions omok-choices">
        {choices.map((choice) => (
          <Button primary onClick={() => playAloud(controller, choice)}>
            {t(`omok.choice.${choice}`)}
          </Button>
        ))}
      </div>
    );
  }
  if (isEditing(game)) return <Editor controller={controller} />;
  return modeOf(game).kind === "analysis" ? (
    <Analysis controller={controller} />
  ) : (
    <Confirm controller={controller} />
  );
}

function Confirm({ controller }: ControllerProps<Omok>) {
  const point = preview.value;
  return (
    <Button
      primary={point !== undefined}
      class="omok-confirm"
      disabled={point === undefined}
      onClick={() => point && place(controller, point)}
    >
      {point === undefined ? t("omok.place.choose") : t("omok.place", { point })}
    </Button>
  );
}

export function Settings() {
  return (
    <>
      <Switch label={t("omok.settings.numbers")} value={preferences.showsNumbers} />
      <Switch label={t("omok.settings.coordinates")} value={preferences.showsCoordinates} />
      <Switch
        label={t("omok.settings.threats")}
        note={t("omok.settings.threats.about")}
        value={preferences.warnsOfThreats}
      />
      <Switch label={t("omok.settings.chime")} value={preferences.chimesOnTurn} />
    </>
  );
}
