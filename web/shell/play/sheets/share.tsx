import { Download } from "lucide";
import type { ScreenProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { download } from "../../storage/files.ts";
import { Button } from "../../ui/buttons.tsx";
import { CopyField } from "../../ui/fields.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { linkTo, packRecord } from "../links.ts";
import type { GameTypes } from "../open-game.ts";

export function ShareSheet<G extends GameTypes>({ definition, controller }: ScreenProps<G>) {
  const { game } = controller;
  const record = game.record.value;
  const packed = useAsync(() => packRecord(record), [record]);
  const board = definition.toLink?.(game);
  const save = () =>
    download(`quadrille-${definition.id}.json`, `${JSON.stringify(record)}\n`, "application/json");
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
