import { Info } from "lucide";
import type { ControllerProps, SheetProps } from "../../../shell/play/game-controller.ts";
import { IconButton } from "../../../shell/ui/buttons.tsx";
import { designIn } from "../board/design.ts";
import type { Design, Sudoku } from "../protocol.ts";
import { goalOf, nameOf, ruleOf, samplesOf, t } from "./sentences.ts";

const label = () => t("sudoku.rules");

export function RulesButton({ controller }: ControllerProps<Sudoku>) {
  return (
    <IconButton
      icon={Info}
      label={label()}
      onClick={() => controller.dialogs.openSheet({ label, Sheet: RulesSheet })}
    />
  );
}

function RulesSheet({ controller }: SheetProps<Sudoku>) {
  const design = designIn(controller);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with no control in it, it could not be scrolled by keyboard
    <article class="prose sudoku-rules" tabIndex={0}>
      <Credits {...design} />
      {design.prose && <blockquote>{design.prose}</blockquote>}
      {design.is_unchecked ? (
        <p>{t("sudoku.unchecked")}</p>
      ) : (
        <>
          {design.prose && <h3>{t("sudoku.rules.checked")}</h3>}
          <p>{goalOf(design)}</p>
          {samplesOf(design).map((clue) => (
            <p>
              <b>{nameOf(clue)}.</b> {ruleOf(clue, design)}
            </p>
          ))}
        </>
      )}
    </article>
  );
}

export function Credits({ title, author }: Design) {
  if (!title && !author) return null;
  return (
    <p class="sudoku-credits">
      <b>{title}</b> {author && t("sudoku.author", { author })}
    </p>
  );
}
