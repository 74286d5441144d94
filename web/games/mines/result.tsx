import { Lightbulb, Percent, Undo2 } from "lucide";
import { useMemo } from "preact/hooks";
import { formatNumber, formatPercent } from "../../shell/i18n/format.ts";
import type { ControllerProps } from "../../shell/play/game-controller.ts";
import type { ReplayController } from "../../shell/play/replay-controller.ts";
import { Button, IconButton } from "../../shell/ui/buttons.tsx";
import { type Fact, Facts } from "../../shell/ui/facts.tsx";
import { useAsync } from "../../shell/ui/use-async.ts";
import { loadCoach } from "./coach/load.ts";
import { showsOdds, toggleOdds } from "./coach/odds.ts";
import { hasMines } from "./deals.ts";
import { measure } from "./figures.ts";
import { readMode } from "./mode.ts";
import type { Measures, Mines } from "./protocol.ts";
import { t } from "./words.ts";
import "./result.css";

function factsOf({ bbbv, solved, rate, efficiency, clicks }: Measures): Fact[] {
  return [
    { label: t("mines.figure.bbbv"), value: solved === bbbv ? `${bbbv}` : `${solved}/${bbbv}` },
    { label: t("mines.figure.rate"), value: rate === null ? "–" : formatNumber(rate, 2) },
    { label: t("mines.figure.efficiency"), value: formatPercent(efficiency) },
    { label: t("mines.figure.clicks"), value: formatNumber(clicks) },
  ];
}

/** The grade of a no-guess board. One that was not dealt by grade is graded now. */
function useLogicFacts({ controller: { game, engine } }: ControllerProps<Mines>): Fact[] {
  const { rule, logic: dealt, known } = readMode(game.mode.value);
  const promised = known ? undefined : dealt;
  const { setup } = game.position;
  const found = useAsync(
    async (signal) =>
      rule === "no-guess" && !promised ? engine.ask("mines.grade", { setup }, signal) : undefined,
    [setup],
  );
  if (rule !== "no-guess") return [];
  const logic = promised ?? found?.logic;
  return [{ label: t("mines.logic"), value: logic ? t(`mines.logic.${logic}`) : "–" }];
}

export function ResultDetails({ controller }: ControllerProps<Mines>) {
  const { game, engine } = controller;
  const frame = game.frame.value;
  const measures = useMemo(() => measure(game, engine, game.record.peek().cursor), [frame]);
  const logic = useLogicFacts({ controller });
  return (
    <>
      <Facts facts={[...factsOf(measures), ...logic]} />
      {frame.status === "lost" && <LossVerdict controller={controller} />}
    </>
  );
}

function LossVerdict({ controller }: ControllerProps<Mines>) {
  const { game, engine } = controller;
  const words = useAsync(
    async (signal) => (await loadCoach()).judgeLoss(game.position, engine, signal),
    [game.frame.value],
  );
  const showWhy = () => {
    controller.openReplay();
    controller.replay.value?.seek(game.position.moves.length - 1);
  };
  return (
    <div class="mines-verdict">
      <p role="status">{words?.()}</p>
      <div class="actions">
        <Button icon={Undo2} onClick={() => controller.undo()}>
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
export function ReplayExtra({
  controller,
  replay,
}: ControllerProps<Mines> & { replay: ReplayController<Mines> }) {
  const { game, length } = replay;

  const measures = useMemo(
    () => hasMines(game) && measure(game, controller.engine, length),
    [game],
  );
  if (!measures) return null;
  return (
    <div class="mines-figures">
      <Facts facts={factsOf(measures)} />
      <IconButton
        icon={Percent}
        label={t("mines.odds")}
        pressed={showsOdds(controller)}
        onClick={() => toggleOdds(controller)}
      />
    </div>
  );
}
