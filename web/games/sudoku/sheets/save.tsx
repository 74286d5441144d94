import { Check, Copy, Download } from "lucide";
import { t as shell } from "../../../shell/i18n/translate.ts";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { download } from "../../../shell/storage/files.ts";
import { choicePreference } from "../../../shell/storage/preferences.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Choice } from "../../../shell/ui/fields.tsx";
import { FormError } from "../../../shell/ui/form.tsx";
import { useCopy } from "../../../shell/ui/sharing.tsx";
import { FORMATS } from "../names.ts";
import type { Sudoku } from "../protocol.ts";
import "./save.css";
import { t } from "./words.ts";

const format = choicePreference("sudoku.format", FORMATS, "line");

export function SaveSheet({ controller: { engine, game } }: SheetProps<Sudoku>) {
  const written = () => {
    try {
      return (
        <Written
          {...engine.call("sudoku.write", { format: format.value, games: [game.position] })}
        />
      );
    } catch (thrown) {
      return <FormError thrown={thrown} />;
    }
  };
  return (
    <>
      <Choice
        label={t("sudoku.save.format")}
        value={format}
        options={FORMATS}
        nameOf={(key) => t(`sudoku.format.${key}`)}
      />
      <p class="quiet sudoku-format-note">{t(`sudoku.format.${format.value}.about`)}</p>
      {written()}
    </>
  );
}

function Written({ text, extension }: { text: string; extension: string }) {
  const { field, isCopied, copy } = useCopy<HTMLTextAreaElement>(text);
  return (
    <>
      <label class="field sudoku-written">
        <textarea
          ref={field}
          readOnly
          wrap={format.value === "line" ? "soft" : "off"}
          rows={13}
          aria-label={t("sudoku.save.text")}
          value={text}
        />
      </label>
      <div class="actions">
        <Button icon={isCopied ? Check : Copy} onClick={copy}>
          {shell(isCopied ? "share.copied" : "share.copy")}
        </Button>
        <Button primary icon={Download} onClick={() => download(`sudoku.${extension}`, text)}>
          {shell("share.download")}
        </Button>
      </div>
    </>
  );
}
