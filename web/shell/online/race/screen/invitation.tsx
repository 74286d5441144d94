import { addressOf } from "../../../addresses.ts";
import { linkTo } from "../../../play/links.ts";
import { raceFragment } from "../../../play/racing.ts";
import { QrCode } from "../../../ui/qr-code.tsx";
import { CopyField, ShareButton } from "../../../ui/sharing.tsx";
import "../../notes.css";
import type { Race } from "../race.ts";
import { t } from "../words.ts";

/** The three ways in: a code to type, a picture to scan and a link. */
export function Invitation({ race }: { race: Race }) {
  const { code = "", locked } = race.status.value ?? {};
  const link = linkTo(raceFragment({ id: race.id, as: "player" }));
  if (locked) return <p class="online-note">{t("race.locked")}</p>;
  return (
    <section class="invitation" aria-label={t("race.invite")}>
      <div class="invitation-code">
        <p>{t("race.code.at", { address: addressOf("join").replace(/^\w+:\/\/|\/$/g, "") })}</p>
        <b lang="en">{code}</b>
      </div>
      <QrCode text={link} />
      <div class="invitation-link">
        <CopyField label={t("race.link")} text={link} />
        <ShareButton url={link} />
      </div>
    </section>
  );
}
