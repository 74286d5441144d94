import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Failure } from "../../../engine/error.ts";
import type { ScreenProps } from "../../definition.ts";
import { today } from "../../i18n/days.ts";
import type { Place } from "../../play/links.ts";
import type { GameTypes } from "../../play/open-game.ts";
import { afterImports } from "../../storage/backup/imports.ts";
import { BackCloses } from "../../ui/back.ts";
import { useKeys } from "../../ui/keyboard.ts";
import { warn } from "../../ui/messages.ts";
import { useAsync } from "../../ui/use-async.ts";
import { skillsOf } from "../course.ts";
import { loadFacts } from "../facts.ts";
import { masteryOf } from "../mastery.ts";
import { lessonPlan, type Plan, placementPlan, planOf, practiceItems } from "../plans.ts";
import { reviewRecentGames } from "../quiet-review.ts";
import { t } from "../words.ts";
import { CourseMap } from "./course-map.tsx";
import { DrillScreen } from "./drill-screen.tsx";
import type { CourseProps } from "./props.ts";

/** The course, in place of the game. */
export function LearnScreen<G extends GameTypes>(props: ScreenProps<G>) {
  const { definition, controller } = props;
  const { learning, engine } = controller;
  const course = useAsync(
    () =>
      definition.loadCourse(engine).catch((thrown: unknown) => {
        learning.go(undefined);
        throw thrown;
      }),
    [],
  );
  const [readings, setReadings] = useState(0);
  const refresh = () => setReadings((count) => count + 1);
  const place = learning.place.value;
  const facts = useLatest(useAsync(() => loadFacts(definition.id), [readings, place]));
  const masteries = useMemo(() => course && facts && masteryOf(course, facts), [course, facts]);

  useEffect(() => afterImports(refresh), []);
  useEffect(() => {
    if (course) void reviewRecentGames({ rules: definition, course, engine }).then(refresh);
  }, [course]);
  useKeys(({ key }) => {
    if (key === "Escape" && place === "learn") learning.leave();
    return key === "Escape" && place === "learn";
  });
  return (
    <>
      {learning.trail.value.map((earlier) => (
        <BackCloses key={earlier ?? ""} close={() => learning.leave()} />
      ))}
      {course && masteries && place && (
        <Page key={place} {...props} {...{ course, masteries, refresh, place }} />
      )}
    </>
  );
}

/** While something is read again, what was read before. */
function useLatest<T>(value: T | undefined): T | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}

const topicOf = (place: Place): string | undefined => /^learn=(.*)/s.exec(place)?.[1];

function planFor<G extends GameTypes>(
  place: Place,
  { course, masteries }: CourseProps<G>,
): Plan | undefined {
  if (place === "placement") return placementPlan(course);
  if (place === "practice") {
    const items = practiceItems(masteries, today());
    return items.length > 0 ? planOf(items) : undefined;
  }
  const topic = topicOf(place);
  const [, skill = topic] =
    Object.entries(course.asides ?? {}).find(([key]) => key === topic) ?? [];
  return topic && skill && skillsOf(course).includes(skill) ? lessonPlan(topic, skill) : undefined;
}

function Page<G extends GameTypes>({ place, ...props }: CourseProps<G> & { place: Place }) {
  const plan = useMemo(() => planFor(place, props), []);
  const topic = topicOf(place);
  useLayoutEffect(() => {
    if (plan || place === "learn") return;
    const game = t(`game.${props.course.id}`);
    if (topic) warn(Failure.of("learn.unknown_skill", { game, skill: topic }), "link");
    props.controller.learning.go("learn");
  }, []);
  return plan ? (
    <DrillScreen {...props} place={place} firstPlan={plan} />
  ) : (
    <CourseMap {...props} />
  );
}
