import { useEffect } from "preact/hooks";
import { NameField } from "../../../shell/online/names.tsx";
import { LoopbackNote } from "../../../shell/online/notes.tsx";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { linkTo } from "../../../shell/play/links.ts";
import { QrCode } from "../../../shell/ui/qr-code.tsx";
import { CopyField, ShareButton } from "../../../shell/ui/sharing.tsx";
import type { Omok } from "../protocol.ts";
import { currentRoom } from "./current.ts";
import { t } from "./words.ts";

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
