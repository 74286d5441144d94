// The parts of the screen that only an online game has.

import { Flag, Handshake, QrCode, Undo2 } from "lucide";
import type { ControllerProps, SheetProps } from "../../../shell/definition.ts";
import { formatDuration, formatNumber } from "../../../shell/i18n/format.ts";
import { Button, Tool } from "../../../shell/ui/buttons.tsx";
import { useSeconds } from "../../../shell/ui/use-seconds.ts";
import type { Omok } from "../protocol.ts";
import { t } from "../words.ts";
import { INVITE } from "./invite.tsx";
import "./online.css";
import type { Player, RoomEvent } from "./protocol.ts";
import { roomDeal } from "./records.ts";
import { currentRoom, type Room, roomOf } from "./room.ts";

type RoomProps = ControllerProps<Omok> & { room: Room };

/** An offer of the opponent's that waits for this player's answer. */
export function offerTo(room: Room) {
  const offer = room.standing.value?.offer;
  return offer && room.you !== null && offer.by !== room.you ? offer : undefined;
}

/** What is most worth saying of the room, if anything. */
export function roomTip(room: Room): string | undefined {
  const standing = room.standing.value;
  if (room.link.value !== "open") return t(`omok.online.${room.link.value}`);
  if (!standing?.full) return t("omok.online.waiting");
  if (room.you === null) return t("omok.online.watching");
  if (standing.offer)
    return offerTo(room) ? t(`omok.offer.${standing.offer.type}`) : t("omok.offer.made");
  return undefined;
}

export function RoomTools({ controller, room }: RoomProps) {
  const standing = room.standing.value;
  const isOn = room.you !== null && standing?.full && controller.standing === "playing";
  const cannotOffer = !isOn || standing.offer !== null;
  const open = (sheet: typeof controller.sheet.value) => () => {
    controller.sheet.value = sheet;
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
          <Tool
            icon={Flag}
            label={t("omok.online.resign")}
            disabled={!isOn}
            onClick={open(RESIGN)}
          />
        </>
      )}
      <Tool icon={QrCode} label={t("omok.online.invite")} onClick={open(INVITE)} />
    </>
  );
}

// The one question that is asked, since no undo can take a resignation back.
const RESIGN = {
  label: () => t("omok.online.resign.ask"),
  Sheet({ close }: SheetProps<Omok>) {
    const resign = () => {
      close();
      currentRoom.value?.send({ type: "resign" });
    };
    return (
      <div class="actions">
        <Button onClick={close}>{t("omok.online.resign.no")}</Button>
        <Button class="danger" onClick={resign}>
          {t("omok.online.resign")}
        </Button>
      </div>
    );
  },
};

export function OfferAnswers({ room }: { room: Room }) {
  return (
    <div class="actions omok-choices">
      <Button onClick={() => room.send({ type: "decline" })}>{t("omok.offer.decline")}</Button>
      <Button primary onClick={() => room.send({ type: "accept" })}>
        {t("omok.offer.accept")}
      </Button>
    </div>
  );
}

export function Players({ controller, room }: RoomProps) {
  const standing = room.standing.value;
  const order: Player[] = room.you === 1 ? [1, 0] : [0, 1];
  return (
    <ul class="omok-players">
      {standing &&
        order.map((player) => (
          <PlayerCard controller={controller} room={room} standing={standing} player={player} />
        ))}
    </ul>
  );
}

function PlayerCard({
  controller,
  room,
  standing,
  player,
}: RoomProps & { standing: RoomEvent; player: Player }) {
  const { names, first, turn, score, clock, result, full, game } = standing;
  const blackSeat = controller.game.frame.value.summary.black_seat;
  const color =
    blackSeat === null ? undefined : (player === first) === (blackSeat === 0) ? "black" : "white";
  const isOnTurn = full && result === "open" && turn === player;
  const isHere = room.link.value === "open" && room.presence.value?.online[player];
  const role = player === room.you ? "you" : room.you === null ? "player" : "friend";
  const facts = [
    t(isHere ? "omok.online.here" : "omok.online.away"),
    (game > 1 || result !== "open") &&
      t("omok.online.points", { points: formatNumber(score[player], score[player] % 1 ? 1 : 0) }),
  ];
  return (
    <li data-marks={color} aria-current={isOnTurn}>
      {color && <span class="omok-stone" role="img" aria-label={t(`omok.color.${color}`)} />}
      <div>
        <bdi>{names[player] || t(`omok.online.${role}`, { number: player + 1 })}</bdi>
        <small data-here={isHere || undefined}>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      {clock && (
        <Countdown room={room} left={clock.left[player]} since={isOnTurn ? clock.since : null} />
      )}
    </li>
  );
}

function Countdown({ room, left, since }: { room: Room; left: number; since: number | null }) {
  const spent = () => (since === null ? 0 : Math.max(0, room.serverTime - since));
  const seconds = useSeconds(() => Math.ceil(Math.max(0, left - spent()) / 1000), since !== null);
  return (
    <b role="timer" data-low={seconds <= 20 || undefined}>
      {formatDuration(seconds * 1000)}
    </b>
  );
}

/** Under the result: how it ended, the score, and the way to a rematch. */
export function RoomResult({ controller, room }: RoomProps) {
  const { id, ending } = controller.game.record.value;
  const standing = room.standing.value;
  const reason = (["resignation", "time", "agreement"] as const).find(
    (known) => known === ending?.reason,
  );
  return (
    <>
      {reason && <p>{t(`omok.reason.${reason}`)}</p>}
      {standing && standing.game !== roomOf(id)?.game ? (
        <Button onClick={() => controller.start(roomDeal(room.id, standing))}>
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
  if (offerTo(room)) return [<p>{t("omok.offer.rematch")}</p>, <OfferAnswers room={room} />];
  const isAsked = Boolean(room.standing.value?.offer);
  return (
    <Button
      primary
      class="omok-rematch"
      disabled={isAsked}
      onClick={() => room.send({ type: "rematch" })}
    >
      {t(isAsked ? "omok.offer.made" : "omok.online.rematch")}
    </Button>
  );
}
