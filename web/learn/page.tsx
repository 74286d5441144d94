import { Dumbbell, Play } from "lucide";
import { addressOf } from "../shell/addresses.ts";
import { today } from "../shell/i18n/days.ts";
import { formatDay } from "../shell/i18n/format.ts";
import type { Syllabus } from "../shell/learn/course.ts";
import { isDue, isPassed, type Mastery, nextLesson } from "../shell/learn/mastery.ts";
import { t } from "../shell/learn/words.ts";
import { SettingsButton } from "../shell/pages/settings-button.tsx";
import { HomeLink } from "../shell/ui/home-link.tsx";
import { Icon } from "../shell/ui/icon.tsx";
import { Progress } from "../shell/ui/progress.tsx";
import "../shell/ui/styles/cards.css";
import "./page.css";

type CardProps = { syllabus: Syllabus; masteries: Mastery[] };

/** What is strong, what is weak and what is due, in every game. */
export function LearnPage({ courses }: { courses: CardProps[] }) {
  return (
    <div class="cards">
      <header class="top">
        <HomeLink />
        <h1 class="title">{t("menu.learn")}</h1>
        <SettingsButton />
      </header>
      <main>
        <p class="quiet learn-about">{t("learn.about")}</p>
        <div class="card-grid">
          {courses.map((course) => (
            <CourseCard {...course} />
          ))}
        </div>
      </main>
    </div>
  );
}

function CourseCard({ syllabus, masteries }: CardProps) {
  const { id } = syllabus;
  const next = nextLesson(masteries);
  const [done, count] = [masteries.filter(isPassed).length, masteries.length];
  const weak = masteries
    .filter(({ level }) => level === "weak")
    .sort((a, b) => a.strength - b.strength);
  const due = masteries.filter((mastery) => isDue(mastery, today()));
  const strong = masteries.filter(({ level }) => level === "strong");
  const [soonest] = masteries.flatMap((mastery) => mastery.due ?? []).sort();
  const isNew = masteries.every(({ level }) => level === "new");
  return (
    <section class="card learn-card" aria-label={t(`game.${id}`)}>
      <header>
        <h2>{t(`game.${id}`)}</h2>
        <a href={addressOf(id, "learn")}>{t("learn.map")}</a>
      </header>
      <Progress done={done} of={count}>
        {t("learn.progress", { done, count })}
      </Progress>
      <Group kind="weak" syllabus={syllabus} masteries={weak} />
      <Group kind="due" syllabus={syllabus} masteries={due} />
      <Group kind="strong" syllabus={syllabus} masteries={strong} />
      {soonest && due.length === 0 && (
        <p class="quiet">
          {t("learn.nextDue", { day: formatDay(soonest, { month: "long", day: "numeric" }) })}
        </p>
      )}
      <div class="actions">
        {next && (
          <a class="button tinted" href={addressOf(id, `learn=${next}`)}>
            <Icon of={Play} />
            {t(isNew ? "learn.start" : "learn.continue", { skill: syllabus.skillName(next) })}
          </a>
        )}
        {soonest && (
          <a class={due.length > 0 ? "button primary" : "button"} href={addressOf(id, "practice")}>
            <Icon of={Dumbbell} />
            {t("learn.practice")}
          </a>
        )}
      </div>
    </section>
  );
}

function Group({ kind, syllabus, masteries }: CardProps & { kind: "weak" | "due" | "strong" }) {
  if (masteries.length === 0) return null;
  const name = t(`learn.level.${kind}`);
  return (
    <div class="learn-group" data-kind={kind}>
      <h3>{name}</h3>
      <ul aria-label={name}>
        {masteries.map(({ skill }) => (
          <li>
            <a href={addressOf(syllabus.id, `learn=${skill}`)}>{syllabus.skillName(skill)}</a>
          </li>
        ))}
      </ul>
    </div>
  );
}
