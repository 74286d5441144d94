import { ChevronLeft, ChevronRight, FolderOpen } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import { clamp } from "../../../board/geometry.ts";
import type { Engine } from "../../../engine/engine.ts";
import { Failure } from "../../../engine/error.ts";
import { formatList } from "../../../shell/i18n/format.ts";
import { describeFailure } from "../../../shell/i18n/translate.ts";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { Button, FileButton, IconButton } from "../../../shell/ui/buttons.tsx";
import { Fresh } from "../../../shell/ui/fresh.tsx";
import { LinkButton } from "../../../shell/ui/link-button.tsx";
import { isAbort } from "../../../shell/ui/messages.ts";
import { useAsync } from "../../../shell/ui/use-async.ts";
import { designOf } from "../board/design.ts";
import { adopt } from "../deals.ts";
import { isPlain } from "../names.ts";
import type { Check, Sudoku } from "../protocol.ts";
import { ratingText } from "../words.ts";
import { bookmark, keepCollection, keptCollection } from "./collection.ts";
import { draftGivens, EMPTY, earlierGivens, replaceDraft } from "./draft.ts";
import { DRAW } from "./draw-item.ts";
import { Editor } from "./editor.tsx";
import { Preview } from "./preview.tsx";
import { offered } from "./requests.ts";
import "./footer.css";
import "./own.css";
import { type Reading, read } from "./reading.ts";
import { t } from "./words.ts";

const NOTHING: Reading = { name: "", puzzles: [], errors: [], isCut: false };
const ERRORS_SHOWN = 3;

/** Type, paste or open a puzzle or a collection, and learn at once what it is worth. */
export function OwnPuzzleSheet({ controller, close }: SheetProps<Sudoku>) {
  const { engine } = controller;
  const [reading, setReading] = useState(NOTHING);
  const [index, setIndex] = useState(0);
  /** Whether the grid shows the draft, as against a puzzle that was read. */
  const [isTyping, setTyping] = useState(true);
  const type = (typed: string, replacesAll: boolean) => {
    if (replacesAll) replaceDraft(typed);
    else draftGivens.value = typed;
    setTyping(true);
  };
  const show = (shown: Reading, at = 0) => {
    const [only, another] = shown.puzzles;
    if (only && !another && isPlain(only.setup)) replaceDraft(only.setup);
    setReading(shown);
    setIndex(clamp(at, 0, Math.max(shown.puzzles.length - 1, 0)));
    setTyping(only === undefined);
  };
  useOffer(show);
  const kept = useAsync(keptCollection, []);

  const found = reading.puzzles[index];
  const setup = (!isTyping && found?.setup) || draftGivens.value;
  const givens = isPlain(setup) ? setup : EMPTY;
  const { setup: onBoard } = controller.game.record.value;
  const isCorrectable =
    ["typed", "file"].includes(controller.game.origin.value.kind) &&
    onBoard !== givens &&
    isPlain(onBoard);
  const check = useMemo(() => engine.call("sudoku.check", { setup: givens }), [givens]);
  const typos = useAsync(
    async (signal) =>
      check.status === "none"
        ? (await engine.ask("sudoku.typos", { setup: givens }, signal)).cells
        : [],
    [givens],
  );
  const play = () => {
    if (reading.puzzles.length > 1)
      keepCollection({ name: reading.name, puzzles: reading.puzzles }, index);
    close();
    const kind = !isTyping && reading.name !== "" ? "file" : "typed";
    void controller.newGame(() =>
      adopt(engine, kind, setup, setup === found?.setup ? found.move : null),
    );
  };
  const source = (
    <div class="sudoku-own-source">
      <Source />
      <Faults reading={reading} />
      {reading.puzzles.length > 1 && (
        <Pager reading={reading} index={index} onTurn={(to) => show(reading, to)} />
      )}
    </div>
  );
  if (!isPlain(setup)) {
    return (
      <div class="sudoku-own">
        {source}
        <Preview engine={engine} payload={setup} onPlay={play} />
      </div>
    );
  }
  return (
    <div class="sudoku-own">
      {source}
      <Editor
        design={designOf(engine, EMPTY)}
        givens={givens}
        conflicts={check.conflicts}
        typos={typos ?? []}
        onChange={(typed) => type(typed, !isTyping)}
      />
      <div class="sudoku-own-links">
        {kept && reading === NOTHING && (
          <LinkButton onClick={() => show({ ...NOTHING, ...kept }, bookmark.value)}>
            {t("sudoku.own.kept", { count: kept.puzzles.length })}
          </LinkButton>
        )}
        {isCorrectable && reading === NOTHING && (
          <LinkButton onClick={() => type(onBoard, true)}>{t("sudoku.own.correct")}</LinkButton>
        )}
        {givens === EMPTY && (
          <LinkButton key="draw" onClick={() => controller.dialogs.openSheet(DRAW)}>
            {DRAW.label()}
          </LinkButton>
        )}
        {givens !== EMPTY && (
          <LinkButton key="clear" onClick={() => type(EMPTY, true)}>
            {t("sudoku.own.clear")}
          </LinkButton>
        )}
        {![EMPTY, givens].includes(earlierGivens.value) && (
          <Fresh>
            <LinkButton onClick={() => type(earlierGivens.value, true)}>
              {t("sudoku.own.putBack")}
            </LinkButton>
          </Fresh>
        )}
      </div>
      <div class="sudoku-footer">
        <SolutionCount
          engine={engine}
          check={check}
          typos={typos}
          isResumed={!isTyping && Boolean(found?.move)}
        />
        <Button primary disabled={givens === EMPTY || check.status === "none"} onClick={play}>
          {t("sudoku.own.play")}
        </Button>
      </div>
    </div>
  );
}

/** Reads whatever is offered while the sheet is open. */
function useOffer(show: (reading: Reading) => void): void {
  const source = offered.value;
  useEffect(() => {
    if (source === undefined) return;
    const stop = new AbortController();
    const refuse = (thrown: unknown) =>
      isAbort(thrown) || show({ ...NOTHING, errors: [Failure.from(thrown).data] });
    read(source, stop.signal).then((reading) => {
      const isEmptyFile =
        source instanceof File && reading.puzzles.length + reading.errors.length === 0;
      return isEmptyFile ? refuse(Failure.of("sudoku.empty_file")) : show(reading);
    }, refuse);
    return () => stop.abort();
  }, [source]);
  useEffect(() => () => offer(undefined), []);
}

function offer(source: string | File | undefined): void {
  offered.value = source;
}

// A text field that holds a whole collection would take seconds to lay out.
const LONGEST_SHOWN = 20_000;

function Source() {
  const source = offered.value;
  return (
    <div class="field-row">
      <label class="field">
        <span class="visually-hidden">{t("sudoku.own.paste")}</span>
        <textarea
          rows={1}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={t("sudoku.own.paste")}
          value={typeof source === "string" && source.length <= LONGEST_SHOWN ? source : ""}
          onInput={(event) => offer(event.currentTarget.value)}
        />
      </label>
      <FileButton icon={FolderOpen} onFile={offer}>
        {t("sudoku.own.open")}
      </FileButton>
    </div>
  );
}

function Faults({ reading: { errors, puzzles, isCut } }: { reading: Reading }) {
  if (errors.length === 0 && !isCut) return null;
  return (
    <div class="form-error" role="alert">
      {errors.slice(0, ERRORS_SHOWN).map((error) => (
        <p>{describeFailure(new Failure(error))}</p>
      ))}
      {errors.length > ERRORS_SHOWN && (
        <p>{t("sudoku.own.moreFaults", { count: errors.length - ERRORS_SHOWN })}</p>
      )}
      {isCut && <p>{t("sudoku.own.cut", { count: puzzles.length })}</p>}
    </div>
  );
}

type PagerProps = { reading: Reading; index: number; onTurn: (index: number) => void };

function Pager({ reading: { name, puzzles }, index, onTurn }: PagerProps) {
  return (
    <div class="sudoku-pager">
      <span>{name || t("sudoku.own.collection")}</span>
      <IconButton
        icon={ChevronLeft}
        label={t("sudoku.own.previous")}
        disabled={index === 0}
        onClick={() => onTurn(index - 1)}
      />
      <label class="field">
        <input
          type="text"
          inputMode="numeric"
          aria-label={t("sudoku.own.number")}
          value={index + 1}
          onChange={({ currentTarget }) =>
            onTurn((Number.parseInt(currentTarget.value, 10) || index + 1) - 1)
          }
        />
      </label>
      <small>/ {puzzles.length}</small>
      <IconButton
        icon={ChevronRight}
        label={t("sudoku.own.next")}
        disabled={index === puzzles.length - 1}
        onClick={() => onTurn(index + 1)}
      />
    </div>
  );
}

type CountProps = { engine: Engine<Sudoku>; check: Check; typos?: string[]; isResumed: boolean };

const MOST_NAMED_TYPOS = 3;

function whyNone(conflicts: string[], typos: string[]): string {
  if (typos.length > MOST_NAMED_TYPOS) return t("sudoku.own.typo.marked");
  // A clash that either digit may have caused says more than the two names would.
  if (conflicts.length > 0 && typos.length !== 1)
    return t("sudoku.own.clash", { cells: formatList(conflicts.slice(0, 6)) });
  return typos.length === 0
    ? t("sudoku.own.typos")
    : t("sudoku.own.typo", { cells: formatList(typos, "or") });
}

/** The count of solutions shows with the keystroke. The grade follows from the worker. */
function SolutionCount({
  engine,
  check: { puzzle, status, conflicts },
  typos,
  isResumed,
}: CountProps) {
  const rating = useAsync((signal) => engine.ask("sudoku.rate", { puzzle }, signal), [puzzle]);
  if (puzzle === EMPTY)
    return (
      <p class="sudoku-count" role="status">
        {t("sudoku.own.how")}
      </p>
    );
  const details = {
    none: typos && whyNone(conflicts, typos),
    multiple: t("sudoku.own.missing"),
    unique: rating && ratingText(rating),
  };
  return (
    <p class="sudoku-count" role="status" data-status={status}>
      <strong>{t(`sudoku.own.${status}`)}</strong> {details[status]}{" "}
      {isResumed && t("sudoku.own.resumed")}
    </p>
  );
}
