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
import { adopt, generate } from "../deals.ts";
import { GRADES, type Grade } from "../names.ts";
import * as preferences from "../preferences.ts";
import type { Sudoku } from "../protocol.ts";
import { t as common } from "../words.ts";
import { bookmark, keptCollection } from "./collection.ts";
import { type Leaf, Page, type Printable, paginate } from "./paper.tsx";
import { t } from "./words.ts";

const PER_PAGE = [1, 2, 4, 6] as const;
const PAGE_COUNTS = [1, 2, 3, 5, 10];

const perPage = choicePreference("sudoku.print.perPage", PER_PAGE, 4);
const withSolutions = switchPreference("sudoku.print.solutions", true);

type Source = "new" | "this" | "collection";
type Order = { source: Source; grade: Grade; count: number };

export function PrintSheet({ controller }: SheetProps<Sudoku>) {
  const source = useSignal<Source>("new");
  const grade = useSignal(preferences.grade.value);
  const pages = useSignal(1);
  const sources: Source[] = useAsync(keptCollection, [])
    ? ["new", "this", "collection"]
    : ["new", "this"];

  const order = { source: source.value, grade: grade.value, count: pages.value * perPage.value };
  const puzzles = useAsync((signal) => gather(controller, order, signal), Object.values(order));
  const leaves = paginate(puzzles ?? [], perPage.value, withSolutions.value);
  // The answer to the game in play is not shown in passing, and printing it is help.
  const tellsAnswer =
    order.source === "this" && withSolutions.value && !controller.game.isOver.value;
  const samples = [leaves[0], !tellsAnswer && leaves.find(({ isSolutions }) => isSolutions)];
  usePrintout(leaves, () => tellsAnswer && controller.takeHelp("solution"));
  return (
    <>
      <div class="sudoku-preview" aria-hidden="true">
        {samples.map(
          (leaf) =>
            leaf && (
              <div>
                <Page {...leaf} />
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
      {order.source === "new" && (
        <Choice
          bare
          label={common("sudoku.grade")}
          value={grade}
          options={GRADES}
          nameOf={(key) => common(`sudoku.grade.${key}`)}
        />
      )}
      <Choice
        label={t("sudoku.print.perPage")}
        value={perPage}
        options={PER_PAGE}
        nameOf={String}
      />
      {order.source !== "this" && (
        <Choice
          label={t("sudoku.print.pages")}
          value={pages}
          options={PAGE_COUNTS}
          nameOf={String}
        />
      )}
      <Switch label={t("sudoku.print.withSolutions")} value={withSolutions} />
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
  { source, grade, count }: Order,
  signal: AbortSignal,
): Promise<Printable[]> {
  const deals: Pick<Deal, "setup" | "mode">[] = [];
  if (source === "this") {
    deals.push(game.record.value);
  } else if (source === "new") {
    while (deals.length < count) deals.push(await generate(engine, grade, signal));
  } else {
    const puzzles =
      (await keptCollection())?.puzzles.slice(bookmark.value, bookmark.value + count) ?? [];
    for (const { setup } of puzzles) deals.push(await adopt(engine, "file", setup, null, signal));
  }
  return deals.map(({ setup, mode = {} }) => ({
    setup,
    mode,
    solution: engine.call("sudoku.check", { setup }).solution,
  }));
}

/** Keeps the pages in the document, where printing finds them, for as long as the sheet is open. */
function usePrintout(leaves: Leaf[], onPrint: () => void): void {
  useLayoutEffect(() => {
    const printout = document.createElement("div");
    printout.className = "sudoku-printout";
    render(
      leaves.map((leaf) => <Page {...leaf} />),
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
