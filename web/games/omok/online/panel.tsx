// The parts of the screen that only an online game has.

import { Check, Flag, Handshake, QrCode, Undo2, X } from "lucide";
import { formatDuration, formatNumber } from "../../../shell/i18n/format.ts";
import type { ControllerProps } from "../../../shell/play/game-controller.ts";
import { Button, Tool } from "../../../shell/ui/buttons.tsx";
import { Fresh } from "../../../shell/ui/fresh.tsx";
import { useSeconds } from "../../../shell/ui/use-seconds.ts";
import type { Omok } from "../protocol.ts";
import { INVITE } from "./invite.tsx";
import { t } from "./words.ts";
import "./online.css";
import { NameField, shownName } from "../../../shell/online/names.tsx";
import type { Player, RoomEvent } from "../../../shell/online/turns/protocol.ts";
import type { Room } from "../../../shell/online/turns/room.ts";
import { currentRoom } from "./current.ts";
import { roomDeal } from "./records.ts";

type RoomProps = ControllerProps<Omok> & { room: Room };

/** An offer of the opponent's that waits for this player's answer. */
export function offerTo(room: Room) {
  const offer = room.state.value?.offer;
  return offer && room.you !== null && offer.by !== room.you ? offer : undefined;
}

/** What is most worth saying of the room, if anything. */
export function roomTip(room: Room): string | undefined {
  const state = room.state.value;
  if (room.link === "connecting") return t("online.connecting");
  if (room.link !== "open") return t(`omok.online.${room.link}`);
  if (!state?.full) return t("omok.online.waiting");
  if (room.you === null) return t("omok.online.watching");
  if (state.offer)
    return offerTo(room) ? t(`omok.offer.${state.offer.type}`) : t("omok.offer.made");
  return undefined;
}

export const leaveWarning = (): string => t("omok.online.leaving");

export function RoomTools({ controller, room }: RoomProps) {
  const state = room.state.value;
  const isOn = room.you !== null && state?.full && controller.status === "playing";
  const cannotOffer = !isOn || state.offer !== null;
  // No undo can take a resignation back.
  const resign = async () => {
    const question = {
      title: () => t("omok.online.resign.ask"),
      action: () => t("omok.online.resign"),
    };
    if (await controller.dialogs.ask(question)) room.send({ type: "resign" });
  };
  return (
    <>
      {room.you !== null && (
        <>
          <Tool
            icon={Undo2}
            label={t("omok.online.takeback")}
            disabled={cannotOffer}
            onClick={() => room.send({ type: "takeback" })}
          />
          <Tool
            icon={Handshake}
            label={t("omok.online.draw")}
            disabled={cannotOffer}
            onClick={() => room.send({ type: "draw" })}
          />
          <Tool icon={Flag} label={t("omok.online.resign")} disabled={!isOn} onClick={resign} />
        </>
      )}
      <Tool
        icon={QrCode}
        label={t("omok.online.invite")}
        onClick={() => controller.dialogs.openSheet(INVITE)}
      />
    </>
  );
}

/** Beside the words of the offer, and so never where a stone is confirmed. */
export function OfferPrompt({ controller }: ControllerProps<Omok>) {
  const room = currentRoom.value;
  const offer = room && controller.status === "playing" && offerTo(room);
  return offer ? <OfferAnswers key={offer.seq} room={room} /> : null;
}

function OfferAnswers({ room }: { room: Room }) {
  return (
    <Fresh class="actions omok-answers">
      <Button icon={X} onClick={() => room.send({ type: "decline" })}>
        {t("omok.offer.decline")}
      </Button>
      <Button primary icon={Check} onClick={() => room.send({ type: "accept" })}>
        {t("omok.offer.accept")}
      </Button>
    </Fresh>
  );
}

export function Players({ controller, room }: RoomProps) {
  const state = room.state.value;
  const order: Player[] = room.you === 1 ? [1, 0] : [0, 1];
  return (
    <ul class="omok-players">
      {state &&
        order.map((player) => (
          <PlayerCard controller={controller} room={room} state={state} player={player} />
        ))}
    </ul>
  );
}

function PlayerCard({
  controller,
  room,
  state,
  player,
}: RoomProps & { state: RoomEvent; player: Player }) {
  const { names, first, turn, score, clock, result, full, game } = state;
  const blackSeat = controller.game.frame.value.summary.black_seat;
  const color =
    blackSeat === null ? undefined : (player === first) === (blackSeat === 0) ? "black" : "white";
  const isOnTurn = full && result === "open" && turn === player;
  const isHere = room.link === "open" && room.connection.presence.value?.online[player];
  const role = player === room.you ? "you" : room.you === null ? "player" : "friend";
  // Where the name would be, so that nothing has to be answered before the first move.
  const asksForName = role === "you" && names[player] === "" && game === 1 && result === "open";
  const points = formatNumber(score[player], score[player] % 1 ? 1 : 0);
  const presence = t(isHere ? "omok.online.here" : "omok.online.away");
  return (
    <li data-marks={color} aria-current={isOnTurn}>
      {color && <span class="omok-stone" role="img" aria-label={t(`omok.color.${color}`)} />}
      {asksForName ? (
        <NameField isLabelHidden onChange={(name) => room.send({ type: "name", name })} />
      ) : (
        <bdi>{shownName(names[player]) || t(`omok.online.${role}`, { number: player + 1 })}</bdi>
      )}
      <small class="omok-presence" data-here={isHere || undefined} title={presence}>
        <span>{presence}</span>
      </small>
      {(game > 1 || result !== "open") && (
        <small class="omok-score">{t("omok.online.points", { points })}</small>
      )}
      {clock && <Countdown room={room} player={player} isRunning={isOnTurn} />}
    </li>
  );
}

type CountdownProps = { room: Room; player: Player; isRunning: boolean };

function Countdown({ room, player, isRunning }: CountdownProps) {
  const seconds = useSeconds(() => Math.ceil(Math.max(0, room.timeLeft(player)) / 1000), isRunning);
  return (
    <b role="timer" data-low={seconds <= 20 || undefined}>
      {formatDuration(seconds * 1000)}
    </b>
  );
}

/** Under the result: how it ended, the score, and the way to a rematch. */
export function RoomResult({ controller, room }: RoomProps) {
  const { origin, ending } = controller.game.record.value;
  const state = room.state.value;
  const reason = (["resignation", "time", "agreement"] as const).find(
    (known) => known === ending?.reason,
  );
  return (
    <>
      {reason && <p>{t(`omok.reason.${reason}`)}</p>}
      {state && state.game !== origin?.round ? (
        <Button onClick={() => controller.start(roomDeal(room.id, state))}>
          {t("omok.online.current")}
        </Button>
      ) : (
        <>
          <Players controller={controller} room={room} />
          {room.you !== null && <Rematch room={room} />}
        </>
      )}
    </>
  );
}

export function Rematch({ room }: { room: Room }) {
  if (offerTo(room))
    return (
      <div class="omok-asked">
        <p>{t("omok.offer.rematch")}</p>
        <OfferAnswers room={room} />
      </div>
    );
  const { offer, type, player } = room.state.value ?? {};
  const isDeclined = type === "decline" && player !== room.you;
  // The result takes the place of the line that would say so.
  const news =
    !offer && (room.refusal.value?.() ?? (isDeclined && t("omok.offer.rematch.declined")));
  return (
    <div class="omok-asked">
      {news && <p role="status">{news}</p>}
      <Button
        primary
        class="omok-rematch"
        disabled={Boolean(offer) || room.refusal.value !== undefined}
        onClick={() => room.send({ type: "rematch" })}
      >
        {t(offer ? "omok.offer.made" : "omok.online.rematch")}
      </Button>
    </div>
  );
}
