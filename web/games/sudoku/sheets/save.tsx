import { Check, Copy, Download } from "lucide";
import { useRef } from "preact/hooks";
import { t as shell } from "../../../shell/i18n/translate.ts";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { download } from "../../../shell/storage/files.ts";
import { choicePreference } from "../../../shell/storage/preferences.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Choice } from "../../../shell/ui/fields.tsx";
import { FormError } from "../../../shell/ui/form.tsx";
import { useCopy } from "../../../shell/ui/sharing.tsx";
import { useAsync } from "../../../shell/ui/use-async.ts";
import { FORMATS, isPlain } from "../names.ts";
import type { Sudoku } from "../protocol.ts";
import "./save.css";
import { t } from "./words.ts";

const preferred = choicePreference("sudoku.format", FORMATS, "line");
const forAnyKind = choicePreference("sudoku.format.kinds", FORMATS.slice(-2), "link");

export function SaveSheet({ controller: { engine, game } }: SheetProps<Sudoku>) {
  const { position } = game;
  const isClassic = isPlain(position.setup);
  const format = isClassic ? preferred : forAnyKind;
  const written = useAsync(
    async (signal) => {
      try {
        const file = await engine.ask(
          "sudoku.write",
          { format: format.value, games: [position] },
          signal,
        );
        return <Written {...file} isOneLine={!file.text.trim().includes("\n")} />;
      } catch (thrown) {
        return <FormError thrown={thrown} />;
      }
    },
    [format.value],
  );
  const lastWritten = useRef(written);
  lastWritten.current = written ?? lastWritten.current;
  return (
    <>
      <Choice
        label={t("sudoku.save.format")}
        value={format}
        options={isClassic ? FORMATS : FORMATS.slice(-2)}
        nameOf={(key) => t(`sudoku.format.${key}`)}
      />
      <p class="quiet sudoku-format-note">{t(`sudoku.format.${format.value}.about`)}</p>
      {lastWritten.current}
    </>
  );
}

function Written({
  text,
  extension,
  isOneLine,
}: {
  text: string;
  extension: string;
  isOneLine: boolean;
}) {
  const { field, isCopied, copy } = useCopy<HTMLTextAreaElement>(text);
  return (
    <>
      <label class="field sudoku-written">
        <textarea
          ref={field}
          readOnly
          wrap={isOneLine ? "soft" : "off"}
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
