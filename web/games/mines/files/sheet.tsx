import { Download, FolderOpen } from "lucide";
import { fromBase64, toBase64 } from "../../../engine/base64.ts";
import type { SheetProps } from "../../../shell/definition.ts";
import { download, readFile } from "../../../shell/files.ts";
import type { Session } from "../../../shell/session.ts";
import { randomId } from "../../../shell/storage/entry.ts";
import { Button, FileButton } from "../../../shell/ui/buttons.tsx";
import { FormError, useAttempt } from "../../../shell/ui/form.tsx";
import { sharedDeal } from "../levels.ts";
import { loadTeaching } from "../parts.ts";
import type { FileFormat, Mines } from "../protocol.ts";
import { countWastedClicks } from "../wasted.ts";
import { t } from "../words.ts";
import { studySheet } from "./study.tsx";

const FORMATS: FileFormat[] = ["mbf", "grid", "mine"];

export function FilesSheet({ session }: SheetProps<Mines>) {
  const { attempt, thrown } = useAttempt();
  return (
    <>
      <p class="quiet">{t("mines.files.open.about")}</p>
      <FileButton icon={FolderOpen} onFile={(file) => attempt(() => openFile(session, file))}>
        {t("mines.files.open")}
      </FileButton>
      <FormError thrown={thrown.value} />
      <section>
        <h3>{t("mines.files.save")}</h3>
        <p class="quiet">{t("mines.files.save.about")}</p>
      </section>
      <div class="actions">
        {FORMATS.map((format) => (
          <Button icon={Download} onClick={() => attempt(() => save(session, format))}>
            {t(`mines.files.${format}`)}
          </Button>
        ))}
      </div>
    </>
  );
}

async function openFile(session: Session<Mines>, file: File): Promise<void> {
  const { engine } = session;
  const read = await engine.ask("mines.read", { data: toBase64(await readFile(file)) });
  if (read.kind === "position") {
    session.sheet.value = await studySheet(engine, read, file.name);
    return;
  }
  const deal = sharedDeal(engine, read.setup);
  if (read.kind === "board") session.start(deal);
  else {
    const { review } = await loadTeaching();
    const replay = session.watch({ ...deal, moves: read.moves, times: read.times });
    replay.table.note({ id: randomId() });
    countWastedClicks(replay.table, read.wasted);
    void replay.review((signal) => review(read, engine, signal));
  }
  session.sheet.value = undefined;
}

async function save(session: Session<Mines>, format: FileFormat): Promise<void> {
  const table = session.replay.peek()?.table ?? session.table;
  const { data, extension } = await session.engine.ask("mines.write", {
    ...table.position,
    format,
  });
  const { width, height, summary } = table.frame.peek();
  // Whoever has the layout can read the mines off it.
  const isUnfinished = session.table.frame.peek().status === "playing";
  const isOwnLayout = format !== "mine" && table.position.setup === session.table.position.setup;
  if (isOwnLayout && isUnfinished) session.markAssisted();
  const name = `mines-${width}x${height}-${summary.mines}.${extension}`;
  download(name, fromBase64(data), "application/octet-stream");
}
