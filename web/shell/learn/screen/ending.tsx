import type { GameTypes } from "../../play/open-game.ts";
import { Button } from "../../ui/buttons.tsx";
import { LinkButton } from "../../ui/link-button.tsx";
import type { DrillSet, Turn } from "../drill-set.ts";
import { nextLesson } from "../mastery.ts";
import { drillPlan, type Plan } from "../plans.ts";
import { t } from "../words.ts";
import { Actions, Words } from "./drill-panel.tsx";
import type { CourseProps } from "./props.ts";

type EndingProps<G extends GameTypes> = CourseProps<G> & {
  set: DrillSet<G>;
  turn: Turn<G>;
  kind: "lesson" | "practice" | "placement";
  onPlan(plan: Plan): void;
};

/** How a set of drills went, and what to do next. */
export function Ending<G extends GameTypes>(props: EndingProps<G>) {
  const { controller, course, masteries, set, turn, kind, onPlan } = props;
  const { learning } = controller;
  const { skill } = turn.item;
  const marks = set.marks.value;
  const next =
    kind === "practice" ? undefined : nextLesson(masteries, kind === "lesson" ? skill : undefined);
  const play = kind === "lesson" ? course.playWith?.(controller, skill) : undefined;
  const values = {
    right: marks.filter(Boolean).length,
    count: marks.length,
    skill: course.skillName(skill),
  };
  return (
    <>
      <Words subject={next ?? kind} tone="good">
        <strong>{t(`learn.${kind}.done`, values)}</strong>{" "}
        {next && t("learn.upNext", { skill: course.skillName(next) })}{" "}
        {kind === "practice" && t("learn.practice.later")}
        {play && <LinkButton onClick={play}>{t("learn.playWith")}</LinkButton>}
      </Words>
      <Actions comeUnasked>
        {kind === "lesson" && (
          <Button onClick={() => onPlan(drillPlan(skill))}>{t("learn.more")}</Button>
        )}
        <Button primary onClick={() => learning.go(next ? `learn=${next}` : "learn")}>
          {t(next ? "learn.nextLesson" : "learn.map")}
        </Button>
      </Actions>
    </>
  );
}
