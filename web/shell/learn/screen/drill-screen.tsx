import { ArrowLeft, Check, Map as MapIcon, X } from "lucide";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { linkTo, type Place } from "../../play/links.ts";
import type { GameTypes } from "../../play/open-game.ts";
import { PlayArea } from "../../play/screen/play-area.tsx";
import { IconButton } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { isDesktop } from "../../ui/media.ts";
import { WholeWords } from "../../ui/whole-words.tsx";
import { DrillSet, type Turn } from "../drill-set.ts";
import type { Plan } from "../plans.ts";
import { t } from "../words.ts";
import { DrillPanel, useTelling } from "./drill-panel.tsx";
import "./drill-screen.css";
import { Ending } from "./ending.tsx";
import type { CourseProps } from "./props.ts";
import { SkillList } from "./skill-list.tsx";

type DrillScreenProps<G extends GameTypes> = CourseProps<G> & { place: Place; firstPlan: Plan };

/** A lesson, a practice set or a placement, laid out as a game is. */
export function DrillScreen<G extends GameTypes>({ firstPlan, ...props }: DrillScreenProps<G>) {
  const { controller, course, place, refresh } = props;
  const { learning } = controller;
  const [plan, setPlan] = useState(firstPlan);
  const set = useMemo(() => new DrillSet(controller, course, plan), [plan]);
  useLayoutEffect(() => {
    void set.next();
    return () => set.close();
  }, [set]);
  useLayoutEffect(refresh, [set.marks.value]);
  const turn = set.turn.value;
  const kind = place === "practice" || place === "placement" ? place : "lesson";
  return (
    <div class="screen drill">
      <header class="top">
        <IconButton icon={ArrowLeft} label={t("learn.back")} onClick={() => learning.leave()} />
        <h1 class="title">{t(`learn.${kind}`)}</h1>
        <Steps steps={plan.steps(set.marks.value)} />
        <IconButton icon={MapIcon} label={t("learn.map")} onClick={() => learning.go("learn")} />
      </header>
      {turn && learning.exercise.value === turn.run && (
        <DrillArea key={turn} {...props} {...{ set, turn, kind }} onPlan={setPlan} />
      )}
    </div>
  );
}

type DrillAreaProps<G extends GameTypes> = CourseProps<G> & {
  set: DrillSet<G>;
  turn: Turn<G>;
  kind: "lesson" | "practice" | "placement";
  onPlan(plan: Plan): void;
};

function DrillArea<G extends GameTypes>(props: DrillAreaProps<G>) {
  const { definition, controller, course, masteries, set, turn } = props;
  const { Board, Status, Controls } = definition;
  const { game, drill } = turn.run;
  const { skill } = turn.item;
  const telling = useTelling(course, turn);
  const isOver = set.isOver.value;
  const board = { controller, game, live: true, shown: isOver ? undefined : telling.remark.shown };
  const chapter = masteries.find(
    (mastery) => mastery.skill === (course.asides?.[skill] ?? skill),
  )?.chapter;
  useLayoutEffect(() => drill.prepare?.(), []);
  return (
    <PlayArea definition={definition} game={game}>
      <div class="status">
        <div class="status-row">
          <h2 class="drill-name">
            <WholeWords text={course.skillName(skill)} />
            {turn.isOwn && <small>{t("learn.own")}</small>}
          </h2>
          {Status && <Status {...board} />}
        </div>
      </div>
      <div class="stage" aria-busy={set.isLoading.value}>
        <div class="stage-board" inert={isOver || telling.frame !== undefined}>
          <Board {...board} />
        </div>
      </div>
      <div class="panel" aria-busy={turn.run.isJudging}>
        {isOver ? <Ending {...props} /> : <DrillPanel {...props} telling={telling} />}
        {Controls && (
          <div class="controls" inert={isOver || telling.frame !== undefined}>
            <Controls controller={controller} />
          </div>
        )}
        {isDesktop() && chapter && (
          <nav class="side" aria-label={course.chapterName(chapter)}>
            <div class="scrolls">
              <h2>{course.chapterName(chapter)}</h2>
              <SkillList
                syllabus={course}
                masteries={masteries.filter((mastery) => mastery.chapter === chapter)}
                current={skill}
                hrefOf={(other) => linkTo(`learn=${other}`)}
                onOpen={(other) => controller.learning.go(`learn=${other}`)}
              />
            </div>
          </nav>
        )}
      </div>
    </PlayArea>
  );
}

/** Past this many, their marks no longer fit a phone's header. */
const MOST_MARKED_STEPS = 5;

function Steps({ steps }: { steps: (boolean | undefined)[] }) {
  const done = steps.filter((step) => step !== undefined).length;
  const label = t("learn.steps", { done, count: steps.length });
  return (
    <div class="drill-steps" role="img" aria-label={label}>
      {steps.length > MOST_MARKED_STEPS
        ? `${done} / ${steps.length}`
        : steps.map((step) => (
            <i data-right={step === undefined ? undefined : String(step)}>
              {step !== undefined && <Icon of={step ? Check : X} />}
            </i>
          ))}
    </div>
  );
}
