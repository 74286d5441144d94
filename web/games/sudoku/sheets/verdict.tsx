import type { Engine } from "../../../engine/engine.ts";
import { describeFailure } from "../../../shell/i18n/translate.ts";
import { isAbort } from "../../../shell/ui/messages.ts";
import { useAsync } from "../../../shell/ui/use-async.ts";
import type { Check, Sudoku } from "../protocol.ts";
import { t } from "./words.ts";

/** How many solutions a puzzle of any kind has, or why that is not known. */
export type Verdict = { status?: Check["status"]; thrown?: unknown };

export function useVerdict(engine: Engine<Sudoku>, setup: string | undefined): Verdict | undefined {
  return useAsync<Verdict | undefined>(
    async (signal) => {
      try {
        return setup === undefined
          ? undefined
          : await engine.ask("sudoku.check", { setup }, signal);
      } catch (thrown) {
        return isAbort(thrown) ? undefined : { thrown };
      }
    },
    [setup],
  );
}

export function VerdictLine({ verdict, note }: { verdict?: Verdict; note?: string }) {
  const { status, thrown } = verdict ?? {};
  return (
    <p class="sudoku-count" role="status" data-status={status}>
      {status && <strong>{t(`sudoku.own.${status}`)}</strong>}{" "}
      {thrown === undefined ? note : describeFailure(thrown)}
    </p>
  );
}
