import { ArrowLeft, Dumbbell, Gauge, GraduationCap, Play } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addressOf } from "../../addresses.ts";
import { today } from "../../i18n/days.ts";
import { linkTo } from "../../play/links.ts";
import type { GameTypes } from "../../play/open-game.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { LinkButton } from "../../ui/link-button.tsx";
import { MenuEntry } from "../../ui/menu-entry.tsx";
import { Progress } from "../../ui/progress.tsx";
import { isDue, isPassed, nextLesson } from "../mastery.ts";
import { t } from "../words.ts";
import "../../ui/styles/cards.css";
import "./course-map.css";
import type { CourseProps } from "./props.ts";
import { SkillList } from "./skill-list.tsx";

/** Every chapter with the player's progress. Nothing on it is locked. */
export function CourseMap<G extends GameTypes>(props: CourseProps<G>) {
  const { controller, course, masteries } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="cards course">
      <header class="top">
        <IconButton
          icon={ArrowLeft}
          label={t("learn.toGame")}
          onClick={() => controller.learning.go(undefined)}
        />
        <h1 ref={heading} class="title" tabIndex={-1}>
          {t(`game.${course.id}`)}
        </h1>
        <MenuEntry icon={GraduationCap} label={t("learn.allGames")} href={addressOf("learn")} />
      </header>
      <main>
        <NextSteps {...props} />
        <div class="course-chapters">
          {Object.keys(course.chapters).map((chapter, index) => (
            <Chapter
              {...props}
              number={index + 1}
              name={course.chapterName(chapter)}
              current={nextLesson(masteries)}
              masteries={masteries.filter((mastery) => mastery.chapter === chapter)}
            />
          ))}
        </div>
      </main>
    </div>
  );
}

function NextSteps<G extends GameTypes>({
  controller: { learning },
  course,
  masteries,
}: CourseProps<G>) {
  const next = nextLesson(masteries);
  const [done, count] = [masteries.filter(isPassed).length, masteries.length];
  const due = masteries.filter((mastery) => isDue(mastery, today())).length;
  const canPractice = masteries.some((mastery) => mastery.due !== undefined);
  const isNew = masteries.every(({ level }) => level === "new");
  return (
    <section class="card course-next" aria-label={t("menu.learn")}>
      <div>
        <h2>{t("learn.course")}</h2>
        <Progress done={done} of={count}>
          {t("learn.progress", { done, count })}
        </Progress>
        <p class="quiet">{canPractice ? t("learn.due", { count: due }) : t("learn.intro")}</p>
      </div>
      <div class="actions">
        {next && (
          <Button primary={due === 0} icon={Play} onClick={() => learning.go(`learn=${next}`)}>
            {t(isNew ? "learn.start" : "learn.continue", { skill: course.skillName(next) })}
          </Button>
        )}
        {canPractice && (
          <Button
            primary={due > 0 || !next}
            icon={Dumbbell}
            onClick={() => learning.go("practice")}
          >
            {t("learn.practice")}
          </Button>
        )}
        {next && (
          <Button icon={Gauge} onClick={() => learning.go("placement")}>
            {t("learn.placement.offer")}
          </Button>
        )}
      </div>
    </section>
  );
}

type ChapterProps<G extends GameTypes> = CourseProps<G> & {
  number: number;
  name: string;
  current?: string;
};

function Chapter<G extends GameTypes>({
  controller,
  course,
  masteries,
  number,
  name,
  current,
}: ChapterProps<G>) {
  const open = (skill: string) => controller.learning.go(`learn=${skill}`);
  const asides = Object.entries(course.asides ?? {}).filter(([, drilled]) =>
    masteries.some(({ skill }) => skill === drilled),
  );
  return (
    <section class="card" aria-label={name}>
      <h3>
        <small>{t("learn.chapter", { number })}</small> {name}
      </h3>
      <SkillList
        syllabus={course}
        masteries={masteries}
        current={current}
        hrefOf={(skill) => linkTo(`learn=${skill}`)}
        onOpen={open}
      />
      {asides.length > 0 && (
        <p class="course-asides quiet">
          {t("learn.asides")}
          {asides.map(([topic]) => (
            <LinkButton onClick={() => open(topic)}>{course.skillName(topic)}</LinkButton>
          ))}
        </p>
      )}
    </section>
  );
}
