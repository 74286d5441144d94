import { Download } from "lucide";
import type { GameRecord } from "../../../engine/protocol.ts";
import { t } from "../../i18n/translate.ts";
import { download } from "../../storage/files.ts";
import { Button } from "../../ui/buttons.tsx";
import { CopyField } from "../../ui/fields.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { linkTo, packRecord } from "../links.ts";

/** `board` is the fragment of a link to the board alone, where there is one. */
export function ShareSheet({ record, board }: { record: GameRecord; board?: string }) {
  const packed = useAsync(() => packRecord(record), [record]);
  const save = () =>
    download(`quadrille-${record.game}.json`, `${JSON.stringify(record)}\n`, "application/json");
  return (
    <>
      <p class="quiet">{t("share.note")}</p>
      <CopyField label={t("share.game")} text={packed ? linkTo(`record=${packed}`) : ""} />
      {board && <CopyField label={t("share.board")} text={linkTo(board)} />}
      <Button icon={Download} onClick={save}>
        {t("share.download")}
      </Button>
    </>
  );
}
