import { useSignal } from "@preact/signals";
import { Download } from "lucide";
import type { GameRecord } from "../../../engine/protocol.ts";
import { t } from "../../i18n/translate.ts";
import { download } from "../../storage/files.ts";
import { Button } from "../../ui/buttons.tsx";
import { Choice } from "../../ui/fields.tsx";
import { LONGEST_IN_QR, QrCode } from "../../ui/qr-code.tsx";
import { CopyField, ShareButton } from "../../ui/sharing.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { linkTo, packRecord } from "../links.ts";

const SUBJECTS = ["board", "game"] as const;

/** `board` is the fragment of a link to the board alone, where there is one. */
export function ShareSheet({ record, board }: { record: GameRecord; board?: string }) {
  const subject = useSignal<(typeof SUBJECTS)[number]>(board ? "board" : "game");
  const packed = useAsync(() => packRecord(record), [record]);
  if (packed === undefined) return null;
  const url = linkTo(subject.value === "board" && board ? board : `record=${packed}`);
  const save = () =>
    download(`quadrille-${record.game}.json`, `${JSON.stringify(record)}\n`, "application/json");
  return (
    <>
      {board && (
        <Choice
          bare
          label={t("menu.share")}
          value={subject}
          options={SUBJECTS}
          nameOf={(option) => t(`share.${option}`)}
        />
      )}
      {url.length > LONGEST_IN_QR ? (
        <p class="qr-code quiet">{t("share.tooLong")}</p>
      ) : (
        <QrCode text={url} />
      )}
      <CopyField label={t("share.link")} text={url} />
      <div class="actions">
        <Button icon={Download} onClick={save}>
          {t("share.download")}
        </Button>
        <ShareButton url={url} />
      </div>
      <p class="quiet">{t("share.note")}</p>
    </>
  );
}
