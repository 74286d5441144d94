import type { Engine } from "../../../engine/engine.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { useAsync } from "../../../shell/ui/use-async.ts";
import { designOf } from "../board/design.ts";
import { adoptPayload } from "../deals.ts";
import { Credits } from "../kinds/rules-sheet.tsx";
import type { Sudoku } from "../protocol.ts";
import { Diagram } from "./diagram.tsx";
import { useVerdict, VerdictLine } from "./verdict.tsx";
import { t } from "./words.ts";

type PreviewProps = { engine: Engine<Sudoku>; payload: string; onPlay: () => void };

/** A puzzle that has been read, and is no grid of 81 digits to correct. */
export function Preview({ engine, payload, onPlay }: PreviewProps) {
  const setup = useAsync((signal) => adoptPayload(engine, payload, signal), [payload])?.setup;
  const design = setup === undefined ? undefined : designOf(engine, setup);
  const verdict = useVerdict(engine, setup);
  return (
    <>
      <div class="sudoku-editor-board">
        {design && <Diagram label={t("sudoku.own.grid")} design={design} />}
      </div>
      {design && <Credits {...design} />}
      <div class="sudoku-footer">
        <VerdictLine verdict={verdict} />
        <Button primary disabled={verdict?.status === "none"} onClick={onPlay}>
          {t("sudoku.own.play")}
        </Button>
      </div>
    </>
  );
}
