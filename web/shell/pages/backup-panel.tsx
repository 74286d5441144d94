import { useSignal } from "@preact/signals";
import { Download, Upload } from "lucide";
import { addressOf } from "../addresses.ts";
import { today } from "../i18n/days.ts";
import { describeFailure, t } from "../i18n/translate.ts";
import { packRecord } from "../play/links.ts";
import { readBackup, writeBackup } from "../storage/backup/file.ts";
import { gather, merge } from "../storage/backup/transfer.ts";
import { download, isTooLarge } from "../storage/files.ts";
import { askForPersistence, askNowAndThen, isPersistent } from "../storage/persistence.ts";
import { Button, FileButton } from "../ui/buttons.tsx";
import type { Text } from "../ui/messages.ts";
import { useAsync } from "../ui/use-async.ts";

async function exportAll(): Promise<Text> {
  const { backup, isWhole } = await gather();
  const { content, extension } = await writeBackup(backup);
  const type = extension === "json" ? "application/json" : "application/gzip";
  download(`quadrille-${today()}.${extension}`, content, type);
  if (!isWhole) return () => t("backup.partial");
  if (isTooLarge(content)) return () => t("backup.tooLarge");
  return () => t("backup.exported", { count: backup.games.length });
}

async function importFile(file: File): Promise<Text> {
  const read = await readBackup(file);
  if ("record" in read) {
    location.assign(addressOf(read.game, `record=${await packRecord(read.record)}`));
    return () => t("backup.opened");
  }
  const merged = await merge(read.backup);

  askNowAndThen();
  return () => t("backup.imported", merged);
}

export function BackupPanel() {
  const outcome = useSignal<{ text: Text; isError?: boolean } | undefined>(undefined);
  const report = async (work: Promise<Text>, subject: "file" | "other") => {
    outcome.value = { text: () => t("backup.working") };
    try {
      outcome.value = { text: await work };
    } catch (thrown) {
      const text = () => t(`warning.${subject}`, { cause: describeFailure(thrown) });
      outcome.value = { text, isError: true };
    }
  };
  return (
    <section class="backup" aria-label={t("backup.title")}>
      <h3>{t("backup.title")}</h3>
      <p class="quiet">{t("backup.note")}</p>
      <div class="actions">
        <Button icon={Download} onClick={() => void report(exportAll(), "other")}>
          {t("backup.export")}
        </Button>
        <FileButton icon={Upload} onFile={(file) => void report(importFile(file), "file")}>
          {t("backup.import")}
        </FileButton>
      </div>
      <p role="status" class={outcome.value?.isError ? "form-error" : undefined}>
        {outcome.value?.text()}
      </p>
      <Persistence />
      <p class="quiet">{t("backup.safari")}</p>
    </section>
  );
}

function Persistence() {
  const answer = useSignal<boolean | undefined>(undefined);
  const before = useAsync(isPersistent, []);
  const ask = async () => {
    answer.value = await askForPersistence();
  };
  if (before === undefined) return null;
  if (before || answer.value) return <p class="quiet">{t("backup.persistent")}</p>;
  if (answer.value === false) return <p class="quiet">{t("backup.refused")}</p>;
  return (
    <>
      <p class="quiet">{t("backup.evictable")}</p>
      <Button onClick={ask}>{t("backup.persist")}</Button>
    </>
  );
}
