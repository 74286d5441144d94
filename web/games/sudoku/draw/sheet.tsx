import { Eraser, Undo2 } from "lucide";
import { useMemo } from "preact/hooks";
import { range } from "../../../board/geometry.ts";
import type { Engine } from "../../../engine/engine.ts";
import { Failure } from "../../../engine/error.ts";
import { sleep } from "../../../engine/sleep.ts";
import { t as shell } from "../../../shell/i18n/translate.ts";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { choicePreference } from "../../../shell/storage/preferences.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Choice } from "../../../shell/ui/fields.tsx";
import { Icon } from "../../../shell/ui/icon.tsx";
import { LinkButton } from "../../../shell/ui/link-button.tsx";
import { CopyField } from "../../../shell/ui/sharing.tsx";
import { useAsync } from "../../../shell/ui/use-async.ts";
import { designOf } from "../board/design.ts";
import { adopt } from "../deals.ts";
import { loadKinds } from "../kinds/load.ts";
import { t } from "../kinds/sentences.ts";
import type { Sudoku } from "../protocol.ts";
import "../sheets/footer.css";
import "../sheets/own.css";
import { read } from "../sheets/reading.ts";
import { useVerdict, VerdictLine } from "../sheets/verdict.tsx";
import { t as sheets } from "../sheets/words.ts";
import { t as common } from "../words.ts";
import { Canvas } from "./canvas.tsx";
import { BLANK, DRAWN_KINDS, DRAWN_SIDES, isBlank, toFpuzzles } from "./draft.ts";
import { Pen, TOOLS } from "./pen.ts";
import "./sheet.css";

const kind = choicePreference("sudoku.drawn.kind", DRAWN_KINDS, "killer");
const side = choicePreference("sudoku.drawn.side", DRAWN_SIDES, 9);

/** A sum that cannot be made may be the first half of one that can. */
const SECOND_DIGIT_MS = 700;

async function setupOf(fpuzzles: string, engine: Engine<Sudoku>, signal: AbortSignal) {
  const [{ puzzles, errors }] = await Promise.all([read(fpuzzles, signal), loadKinds(engine)]);
  const [error] = errors;
  if (error) await sleep(SECOND_DIGIT_MS);
  return { setup: puzzles[0]?.setup, thrown: error && new Failure({ ...error, line: undefined }) };
}

/** Copy a newspaper's killer or jigsaw, and learn at once whether it has one solution. */
export function DrawSheet({ controller, close }: SheetProps<Sudoku>) {
  const { engine } = controller;
  const pen = useMemo(
    () => new Pen({ kind: kind.value, side: side.value }),
    [kind.value, side.value],
  );
  const empty = useAsync(
    (signal) => setupOf(toFpuzzles(BLANK, pen.sort), engine, signal),
    [pen],
  )?.setup;
  const fpuzzles = toFpuzzles(pen.draft, pen.sort);
  const { setup, thrown } =
    useAsync((signal) => setupOf(fpuzzles, engine, signal), [fpuzzles]) ?? {};
  const isBegun = pen.draft.groups.length > 0;
  const verdict = useVerdict(engine, isBegun ? setup : undefined) ?? { thrown };
  const left = side.value ** 2 - pen.draft.groups.flatMap(({ cells }) => cells).length;
  const isPlayable =
    verdict.status !== undefined &&
    verdict.status !== "none" &&
    (kind.value === "killer" || left === 0);
  const play = () => {
    close();
    void controller.newGame(() => adopt(engine, "typed", setup ?? ""));
  };
  const how = t(
    pen.tool.value === "digits" ? "sudoku.draw.how.digits" : `sudoku.draw.how.${kind.value}`,
    { side: side.value },
  );
  return (
    <div class="sudoku-own sudoku-draw">
      <div class="sudoku-draw-choices">
        <Choice
          bare
          label={common("sudoku.kind")}
          value={kind}
          options={DRAWN_KINDS}
          nameOf={(key) => common(`sudoku.kind.${key}`)}
        />
        <Choice
          bare
          label={common("sudoku.size")}
          value={side}
          options={DRAWN_SIDES}
          nameOf={(key) => `${key}×${key}`}
        />
      </div>
      <div class="sudoku-editor">
        <Canvas key={pen} pen={pen} boxes={empty ? designOf(engine, empty).houses : {}} />
        <div onChange={() => pen.letGo()}>
          <Choice
            bare
            label={t("sudoku.draw.tool")}
            value={pen.tool}
            options={TOOLS}
            nameOf={(key) => t(`sudoku.draw.${key === "groups" ? kind.value : key}`)}
          />
        </div>
        <Keys pen={pen} />
      </div>
      <div class="sudoku-own-links">
        {!isBlank(pen.draft) && (
          <LinkButton onClick={() => pen.clear()}>{sheets("sudoku.own.clear")}</LinkButton>
        )}
      </div>
      {isPlayable && left === 0 && setup && <FpuzzlesLink engine={engine} setup={setup} />}
      <div class="sudoku-footer">
        <VerdictLine
          verdict={verdict}
          note={left === 0 && pen.tool.value === "groups" ? undefined : how}
        />
        <Button primary disabled={!isPlayable} onClick={play}>
          {sheets("sudoku.own.play")}
        </Button>
      </div>
    </div>
  );
}

function Keys({ pen }: { pen: Pen }) {
  const takesDigits = pen.tool.value === "digits" || pen.sort.kind === "killer";
  // A click on a key leaves the focus in the grid, where the keyboard is heard.
  const key = (onClick: () => void) => ({
    type: "button" as const,
    class: "button",
    onMouseDown: (event: Event) => event.preventDefault(),
    onClick,
  });
  return (
    <div class="sudoku-draw-keys">
      {[...range(9, 1), 0].map((digit) => (
        <button {...key(() => pen.type(digit))} disabled={!takesDigits}>
          {digit}
        </button>
      ))}
      <button {...key(() => pen.erase())} aria-label={common("sudoku.erase")}>
        <Icon of={Eraser} />
      </button>
      <button {...key(() => pen.undo())} aria-label={shell("action.undo")} disabled={!pen.canUndo}>
        <Icon of={Undo2} />
      </button>
    </div>
  );
}

function FpuzzlesLink({ engine, setup }: { engine: Engine<Sudoku>; setup: string }) {
  const { text } = engine.callWhole("sudoku.write", {
    format: "link",
    games: [{ setup, moves: [] }],
  });
  return <CopyField label={sheets("sudoku.format.link")} text={text.trim()} />;
}
