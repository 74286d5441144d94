import { Lightbulb, Percent, Undo2 } from "lucide";
import { useMemo } from "preact/hooks";
import type { SessionProps } from "../../shell/definition.ts";
import type { Replay } from "../../shell/replay.ts";
import { Button, IconButton } from "../../shell/ui/buttons.tsx";
import { Facts } from "../../shell/ui/facts.tsx";
import { useAsync } from "../../shell/ui/use-async.ts";
import { factsOf, measure } from "./figures.ts";
import { showsOdds, toggleOdds } from "./odds.ts";
import { loadTeaching } from "./parts.ts";
import type { Mines } from "./protocol.ts";
import { t } from "./words.ts";

export function Result({ session }: SessionProps<Mines>) {
  const { table, engine } = session;
  const frame = table.frame.value;
  const measures = useMemo(() => measure(table, engine, table.record.peek().cursor), [frame]);
  return (
    <>
      <div class="mines-figures">
        <Facts facts={factsOf(measures)} />
      </div>
      {frame.status === "lost" && <Verdict session={session} />}
    </>
  );
}

function Verdict({ session }: SessionProps<Mines>) {
  const { table, engine } = session;
  const words = useAsync(
    async (signal) => (await loadTeaching()).judgeLoss(table.position, engine, signal),
    [table.frame.value],
  );
  const showWhy = () => {
    session.review();
    session.replay.value?.seek(table.position.moves.length - 1);
  };
  return (
    <div class="mines-verdict">
      <p role="status">{words?.()}</p>
      <div class="actions">
        <Button icon={Undo2} onClick={() => session.undo()}>
          {t("mines.takeBack")}
        </Button>
        <Button icon={Lightbulb} onClick={showWhy}>
          {t("mines.showWhy")}
        </Button>
      </div>
    </div>
  );
}

/** The figures of the whole game, and the odds, which the replay viewer has no toolbar for. */
export function ReplayExtra({ session, replay }: SessionProps<Mines> & { replay: Replay<Mines> }) {
  const { table, length } = replay;
  const isDealt = table.frame.peek().summary.start !== null;
  const measures = useMemo(() => isDealt && measure(table, session.engine, length), [table]);
  if (!measures) return null;
  return (
    <div class="mines-figures">
      <Facts facts={factsOf(measures)} />
      <IconButton
        icon={Percent}
        label={t("mines.odds")}
        pressed={showsOdds(session)}
        onClick={() => toggleOdds(session)}
      />
    </div>
  );
}
