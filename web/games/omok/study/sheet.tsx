// All of the study that has no room beside the board.

import { useSignal } from "@preact/signals";
import { Download, FlipHorizontal2, Image, Pencil, RotateCw } from "lucide";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { download } from "../../../shell/storage/files.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Choice } from "../../../shell/ui/fields.tsx";
import { FormError, useAttempt } from "../../../shell/ui/form.tsx";
import { isDesktop } from "../../../shell/ui/media.ts";
import { toggleEditing } from "../input/editor.tsx";
import { LINE_COUNTS, linesShown } from "../preferences.ts";
import type { Omok } from "../protocol.ts";
import { Effort } from "./analysis.tsx";
import { Lines } from "./lines.tsx";
import { drawPicture } from "./picture.ts";
import { Study, writeStudy } from "./study.ts";
import { t } from "./words.ts";

export function StudySheet({ controller, close }: SheetProps<Omok>) {
  const study = Study.of(controller);
  const { attempt, thrown } = useAttempt();
  const transform = (how: "turn" | "mirror") => {
    study.transform(how);
    close();
  };
  const setUp = () => {
    close();
    toggleEditing(controller);
  };
  const savePicture = async () => {
    const picture = await drawPicture(controller.game.frame.peek(), study.current.marks);
    download("omok.png", picture, picture.type);
  };
  const hasLostChoices = useSignal(false);
  const saveSgf = async () => {
    const { text, left_out } = await writeStudy(controller);
    hasLostChoices.value = left_out.length > 0;
    download("omok.sgf", text);
  };
  return (
    <>
      {!isDesktop() && (
        <Lines controller={controller}>
          <Button icon={Pencil} onClick={setUp}>
            {t("omok.editor")}
          </Button>
        </Lines>
      )}
      <div class="omok-study-actions">
        <Button icon={RotateCw} onClick={() => transform("turn")}>
          {t("omok.study.turn")}
        </Button>
        <Button icon={FlipHorizontal2} onClick={() => transform("mirror")}>
          {t("omok.study.mirror")}
        </Button>
        <Button icon={Image} onClick={() => attempt(savePicture)}>
          {t("omok.study.picture")}
        </Button>
        <Button icon={Download} onClick={() => attempt(saveSgf)}>
          {t("omok.study.sgf")}
        </Button>
      </div>
      {hasLostChoices.value && <p role="status">{t("omok.study.choices")}</p>}
      <FormError thrown={thrown.value} />
      <Choice
        label={t("omok.study.count")}
        value={linesShown}
        options={LINE_COUNTS}
        nameOf={String}
      />
      {isDesktop() ? <p class="quiet">{t("omok.study.keys")}</p> : <Effort />}
    </>
  );
}
