import { useSignal } from "@preact/signals";
import { Printer } from "lucide";
import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GameController, SheetProps } from "../../../shell/play/game-controller.ts";
import type { Deal } from "../../../shell/play/records.ts";
import { choicePreference, switchPreference } from "../../../shell/storage/preferences.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Choice, Switch } from "../../../shell/ui/fields.tsx";
import { useAsync } from "../../../shell/ui/use-async.ts";
import { designOf } from "../board/design.ts";
import { adopt, generate } from "../deals.ts";
import { type Order, preferredOrder } from "../mode.ts";
import type { Sudoku } from "../protocol.ts";
import { bookmark, keptCollection } from "./collection.ts";
import { OrderChoices } from "./order.tsx";
import { type Leaf, Page, type Printable, paginate } from "./paper.tsx";
import { t } from "./words.ts";

const PER_PAGE = [1, 2, 4, 6] as const;
const PAGE_COUNTS = [1, 2, 3, 5, 10];

const perPage = choicePreference("sudoku.print.perPage", PER_PAGE, 4);
const withSolutions = switchPreference("sudoku.print.solutions", true);
const isWorksheet = switchPreference("sudoku.print.worksheet", false);

type Source = "new" | "this" | "collection";
type Gathered = Printable & { setup: string };
type Job = { source: Source; order: Order; count: number };

export function PrintSheet({ controller }: SheetProps<Sudoku>) {
  const source = useSignal<Source>("new");
  const order = useSignal(preferredOrder());
  const pages = useSignal(1);
  const sources: Source[] = ["new"];
  if (!controller.racing.forbids("solution")) sources.push("this");
  if (useAsync(keptCollection, [])) sources.push("collection");

  const job = { source: source.value, order: order.value, count: pages.value * perPage.value };
  const puzzles = useAsync((signal) => gather(controller, job, signal), Object.values(job));
  const leaves = paginate(puzzles ?? [], perPage.value, withSolutions.value);
  // The answer to the game in play is not shown in passing, and printing it is help.
  const { record, isOver } = controller.game;
  const hasGameInPlay = !isOver.value && puzzles?.some(({ setup }) => setup === record.value.setup);
  const tellsAnswer = hasGameInPlay && withSolutions.value;
  const samples = [leaves[0], !tellsAnswer && leaves.find(({ isSolutions }) => isSolutions)];
  usePrintout(leaves, () => tellsAnswer && controller.takeHelp("solution"));
  return (
    <>
      <div class="sudoku-preview" aria-hidden="true">
        {samples.map(
          (leaf) =>
            leaf && (
              <div>
                <Page {...leaf} isWorksheet={isWorksheet.value} />
              </div>
            ),
        )}
      </div>
      <Choice
        bare
        label={t("sudoku.print.source")}
        value={source}
        options={sources}
        nameOf={(key) => t(`sudoku.print.source.${key}`)}
      />
      {job.source === "new" && <OrderChoices order={order} />}
      <Choice
        label={t("sudoku.print.perPage")}
        value={perPage}
        options={PER_PAGE}
        nameOf={String}
      />
      {job.source !== "this" && (
        <Choice
          label={t("sudoku.print.pages")}
          value={pages}
          options={PAGE_COUNTS}
          nameOf={String}
        />
      )}
      <Switch label={t("sudoku.print.withSolutions")} value={withSolutions} />
      <Switch label={t("sudoku.print.worksheet")} value={isWorksheet} />
      <div class="actions sudoku-footer">
        <Button primary icon={Printer} disabled={!puzzles} onClick={() => print()}>
          {puzzles ? t("sudoku.print.go", { count: leaves.length }) : t("sudoku.print.making")}
        </Button>
      </div>
    </>
  );
}

async function gather(
  { engine, game }: GameController<Sudoku>,
  { source, order, count }: Job,
  signal: AbortSignal,
): Promise<Gathered[]> {
  const deals: Pick<Deal, "setup" | "mode">[] = [];
  if (source === "this") {
    deals.push(game.record.value);
  } else if (source === "new") {
    while (deals.length < count) deals.push(await generate(engine, order, signal));
  } else {
    const puzzles =
      (await keptCollection())?.puzzles.slice(bookmark.value, bookmark.value + count) ?? [];
    for (const { setup } of puzzles) deals.push(await adopt(engine, "file", setup, null, signal));
  }
  const printables: Gathered[] = [];
  for (const { setup, mode = {} } of deals) {
    const design = designOf(engine, setup);
    const check = design.is_unchecked
      ? undefined
      : await engine.ask("sudoku.check", { setup }, signal);
    printables.push({ setup, design, mode, solution: check?.solution ?? null });
  }
  return printables;
}

/** Keeps the pages in the document, where printing finds them, for as long as the sheet is open. */
function usePrintout(leaves: Leaf[], onPrint: () => void): void {
  useLayoutEffect(() => {
    const printout = document.createElement("div");
    printout.className = "sudoku-printout";
    render(
      leaves.map((leaf) => <Page {...leaf} isWorksheet={isWorksheet.value} />),
      printout,
    );
    document.body.append(printout);
    addEventListener("beforeprint", onPrint);
    return () => {
      removeEventListener("beforeprint", onPrint);
      render(null, printout);
      printout.remove();
    };
  });
}
