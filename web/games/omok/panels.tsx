import { Bot, Pencil, Puzzle } from "lucide";
import type { BoardProps, SessionProps } from "../../shell/definition.ts";
import { t as shell } from "../../shell/i18n.ts";
import { Button, Tool } from "../../shell/ui/buttons.tsx";
import { Switch } from "../../shell/ui/fields.tsx";
import { Analysis } from "./analysis.tsx";
import { Editor, isEditing, toggleEditing } from "./editor.tsx";
import { isComputersTurn, modeOf, resultOf } from "./modes.ts";
import { NewGame } from "./new-game.tsx";
import { FRIEND } from "./online/friend.tsx";
import { OfferAnswers, offerTo, Players, Rematch, RoomResult, RoomTools } from "./online/panel.tsx";
import { currentRoom, type Room } from "./online/room.ts";
import { place, playAloud, preview } from "./placing.ts";
import type { Choice } from "./points.ts";
import * as preferences from "./preferences.ts";
import type { Omok, Summary } from "./protocol.ts";
import { PuzzlesSheet } from "./puzzles.tsx";
import { t } from "./words.ts";

export function Turn({ table, live }: BoardProps<Omok>) {
  const { to_move } = table.frame.value.summary;
  const result = resultOf(table);
  const turn = live && isComputersTurn(table) ? "thinking" : to_move;
  return (
    <span class="chip omok-turn" data-marks={result === "open" ? to_move : result}>
      {result !== "draw" && <span class="omok-stone" />}
      {result === "open" ? t(`omok.turn.${turn}`) : t(`omok.result.${result}`)}
    </span>
  );
}

export const PUZZLES = { icon: Puzzle, label: () => t("omok.puzzles"), Sheet: PuzzlesSheet };

export function Tools({ session }: SessionProps<Omok>) {
  const { table, sheet } = session;
  const room = currentRoom.value;
  if (room) return <RoomTools session={session} room={room} />;
  if (modeOf(table).kind === "analysis") {
    const toggle = () => toggleEditing(session);
    return (
      <Tool icon={Pencil} label={t("omok.editor")} pressed={isEditing(table)} onClick={toggle} />
    );
  }
  const chooseComputer = () => {
    preferences.opponent.value = "computer";
    sheet.value = { label: () => shell("action.newGame"), Sheet: NewGame };
  };
  const chooseFriend = () => {
    sheet.value = FRIEND;
  };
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

export function Result({ session }: SessionProps<Omok>) {
  const room = currentRoom.value;
  return room ? <RoomResult session={session} room={room} /> : null;
}

export function Controls({ session }: SessionProps<Omok>) {
  const room = currentRoom.value;
  if (room === undefined) return <MoveControls session={session} />;
  return (
    <>
      <Players session={session} room={room} />
      {room.you !== null && <SeatControls session={session} room={room} />}
    </>
  );
}

function SeatControls({ session, room }: SessionProps<Omok> & { room: Room }) {
  if (offerTo(room)) return <OfferAnswers room={room} />;
  return session.standing === "playing" ? (
    <MoveControls session={session} />
  ) : (
    <Rematch room={room} />
  );
}

function MoveControls({ session }: SessionProps<Omok>) {
  const { table } = session;
  const choices = CHOICES[table.frame.value.summary.phase];
  if (choices && session.isPlayersTurn) {
    return (
      <div class="actions omok-choices">
        {choices.map((choice) => (
          <Button primary onClick={() => playAloud(session, choice)}>
            {t(`omok.choice.${choice}`)}
          </Button>
        ))}
      </div>
    );
  }
  if (isEditing(table)) return <Editor session={session} />;
  return modeOf(table).kind === "analysis" ? (
    <Analysis session={session} />
  ) : (
    <Confirm session={session} />
  );
}

function Confirm({ session }: SessionProps<Omok>) {
  const point = preview.value;
  return (
    <Button
      primary={point !== undefined}
      class="omok-confirm"
      disabled={point === undefined}
      onClick={() => point && place(session, point)}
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
