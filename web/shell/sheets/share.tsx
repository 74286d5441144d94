import { Download } from "lucide";
import type { GameTypes, SheetProps } from "../definition.ts";
import { download } from "../files.ts";
import { t } from "../i18n.ts";
import { linkTo, packRecord } from "../links.ts";
import { Button } from "../ui/buttons.tsx";
import { CopyField } from "../ui/fields.tsx";
import { useAsync } from "../ui/use-async.ts";

export function ShareSheet<G extends GameTypes>({ session }: SheetProps<G>) {
  const { game, table } = session;
  const record = table.record.value;
  const packed = useAsync(() => packRecord(record), [record]);
  const board = game.toLink?.(table);
  const save = () =>
    download(`quadrille-${game.id}.json`, `${JSON.stringify(record)}\n`, "application/json");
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
