import { useEffect } from "preact/hooks";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { linkTo } from "../../../shell/play/links.ts";
import { QrCode } from "../../../shell/ui/qr-code.tsx";
import { CopyField, ShareButton } from "../../../shell/ui/sharing.tsx";
import type { Omok } from "../protocol.ts";
import { currentRoom } from "./current.ts";
import { NameField } from "./name-field.tsx";
import { t } from "./words.ts";

const isLoopback = (): boolean => /^(127\.|localhost$|\[::1\]$)/.test(location.hostname);

/** A link to this very machine is of no use to a friend. */
export function LoopbackNote() {
  return isLoopback() ? (
    <p class="omok-note">
      {t("omok.online.loopback")} <code>--lan</code>
    </p>
  ) : null;
}

export const INVITE = { label: () => t("omok.online.invite"), Sheet: InviteSheet };

function InviteSheet({ close }: SheetProps<Omok>) {
  const room = currentRoom.value;
  const link = linkTo(`room=${room?.id}`);
  const isFull = room?.state.value?.full;
  // It has done its job when the friend arrives.
  useEffect(
    () => () => {
      if (isFull === false && room?.state.peek()?.full) close();
    },
    [isFull],
  );
  return (
    <>
      <p class="quiet">{t(isFull ? "omok.online.invite.watch" : "omok.online.invite.play")}</p>
      <QrCode text={link} />
      <CopyField label={t("omok.online.link")} text={link} />
      <ShareButton url={link} />
      <LoopbackNote />
      {room && room.you !== null && (
        <NameField onChange={(name) => room.send({ type: "name", name })} />
      )}
    </>
  );
}
