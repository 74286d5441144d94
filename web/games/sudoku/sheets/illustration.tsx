import { ChevronLeft, ChevronRight } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { IconButton } from "../../../shell/ui/buttons.tsx";
import { Axes, Figure, Ground } from "../coach/figure.tsx";
import { assumptionsOf, drawLink, explainLink } from "../coach/links.ts";
import { claimOf, explain, t } from "../coach/sentences.ts";
import type { Reason } from "../protocol.ts";
import { Diagram } from "./diagram.tsx";
import "./illustration.css";

type IllustrationProps = { label: string; reason: Reason };

/** A step on a grid of its own, with every candidate. */
function Illustration({ label, reason }: IllustrationProps) {
  return (
    <Diagram
      label={label}
      design={reason.design}
      digits={reason.board}
      under={<Ground reason={reason} />}
    >
      <Figure reason={reason} isNoted={() => true} />
      <Axes design={reason.design} />
    </Diagram>
  );
}

/** A page for each statement of the step's chain, and a last one for the whole step. */
export function LinkByLink({ label, reason }: IllustrationProps) {
  const { chain } = reason.step;
  const [page, setPage] = useState(0);
  const assumptions = useMemo(() => assumptionsOf(chain), [chain])[page] ?? [];
  const node = chain[page];
  const drawn = node ? drawLink(reason, node, assumptions) : reason;
  const supposed = assumptions
    .filter((each) => each !== node)
    .map((each) => claimOf(each, reason.design));
  return (
    <>
      <div class="sudoku-example">
        <Illustration label={label} reason={drawn} />
      </div>
      <div class="sudoku-links">
        <IconButton
          icon={ChevronLeft}
          label={t("sudoku.link.previous")}
          disabled={page === 0}
          onClick={() => setPage(page - 1)}
        />
        <input
          type="range"
          min={1}
          max={chain.length + 1}
          value={page + 1}
          aria-label={t("sudoku.link.number")}
          onInput={(event) => setPage(event.currentTarget.valueAsNumber - 1)}
        />
        <IconButton
          icon={ChevronRight}
          label={t("sudoku.link.next")}
          disabled={!node}
          onClick={() => setPage(page + 1)}
        />
        <p class="sudoku-caption" aria-live="polite">
          {node ? explainLink(reason, node) : explain(reason)}{" "}
          {supposed.length > 0 && (
            <small>{t("sudoku.link.supposing", { claims: supposed.join(", ") })}</small>
          )}
        </p>
      </div>
    </>
  );
}
