import { Download, FolderOpen } from "lucide";
import { fromBase64 } from "../../../engine/base64.ts";
import { loadReaders } from "../../../engine/readers.ts";
import type { GameController, SheetProps } from "../../../shell/play/game-controller.ts";
import { randomId } from "../../../shell/storage/entry.ts";
import { readTextAndBytes } from "../../../shell/storage/file-text.ts";
import { download } from "../../../shell/storage/files.ts";
import { Button, FileButton } from "../../../shell/ui/buttons.tsx";
import { FormError, useAttempt } from "../../../shell/ui/form.tsx";
import { warnOfFirstOnly } from "../../../shell/ui/messages.ts";
import { loadCoach } from "../coach/load.ts";
import { sharedDeal } from "../deals.ts";
import { countWastedClicks } from "../input/wasted.ts";
import type { FileFormat, Mines } from "../protocol.ts";
import { t } from "../words.ts";
import { studySheet } from "./study.tsx";

const FORMATS: FileFormat[] = ["mbf", "grid", "mine"];

export function FilesSheet({ controller }: SheetProps<Mines>) {
  const { attempt, thrown } = useAttempt();
  return (
    <>
      <p class="quiet">{t("mines.files.open.about")}</p>
      <FileButton icon={FolderOpen} onFile={(file) => attempt(() => openFile(controller, file))}>
        {t("mines.files.open")}
      </FileButton>
      <FormError thrown={thrown.value} />
      <section>
        <h3>{t("mines.files.save")}</h3>
        <p class="quiet">{t("mines.files.save.about")}</p>
      </section>
      <div class="actions">
        {FORMATS.map((format) => (
          <Button icon={Download} onClick={() => attempt(() => save(controller, format))}>
            {t(`mines.files.${format}`)}
          </Button>
        ))}
      </div>
    </>
  );
}

async function openFile(controller: GameController<Mines>, file: File): Promise<void> {
  const { engine } = controller;
  const content = await readTextAndBytes(file);
  const { first: read, more } = await (await loadReaders<Mines>()).ask("mines.read", content);
  if (more) warnOfFirstOnly();
  if (read.kind === "position") {
    controller.dialogs.openSheet(await studySheet(engine, read, file.name));
    return;
  }
  const deal = sharedDeal(engine, read.setup);
  if (read.kind === "board") controller.start({ ...deal, origin: { kind: "file" } });
  else {
    const { review } = await loadCoach();
    if (read.setup === controller.game.position.setup) controller.takeHelp("seen");
    const replay = controller.watch({ setup: read.setup, moves: read.moves, times: read.times });
    replay.game.note({ id: randomId() });
    countWastedClicks(replay.game, read.wasted);
    void replay.review((signal) => review(read, engine, signal));
  }
  controller.dialogs.closeSheet();
}

async function save(controller: GameController<Mines>, format: FileFormat): Promise<void> {
  const game = controller.replay.peek()?.game ?? controller.game;
  const { data, extension } = await controller.engine.ask("mines.write", {
    ...game.position,
    format,
  });
  const { width, height, summary } = game.frame.peek();
  // Whoever has the layout can read the mines off it.

  const isOwnLayout = format !== "mine" && game.position.setup === controller.game.position.setup;
  if (isOwnLayout && controller.refusesHelp("solution")) return controller.dialogs.closeSheet();
  if (isOwnLayout) controller.takeHelp("solution");
  const name = `mines-${width}x${height}-${summary.mines}.${extension}`;
  download(name, fromBase64(data), "application/octet-stream");
}
