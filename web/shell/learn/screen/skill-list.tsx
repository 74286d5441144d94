import { Check, ChevronsRight, Circle, CircleAlert, CircleDot, type IconNode } from "lucide";
import { today } from "../../i18n/days.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Syllabus } from "../course.ts";
import { isDue, type Level, type Mastery } from "../mastery.ts";
import { t } from "../words.ts";
import "./skill-list.css";

const ICONS: Record<Level, IconNode> = {
  new: Circle,
  placed: ChevronsRight,
  weak: CircleAlert,
  learning: CircleDot,
  strong: Check,
};

type SkillListProps = {
  syllabus: Syllabus;
  masteries: Mastery[];
  current?: string;
  hrefOf(skill: string): string;
  /** Opens a lesson within the page. */
  onOpen?(skill: string): void;
};

/** Skills along a path, each a link to its lesson. */
export function SkillList({ syllabus, masteries, current, hrefOf, onOpen }: SkillListProps) {
  const open = (event: MouseEvent, skill: string) => {
    if (onOpen === undefined || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(skill);
  };
  return (
    <ol class="skills">
      {masteries.map((mastery) => {
        const { skill, level } = mastery;
        const state = t(`learn.level.${level}`);
        const isOverdue = level !== "weak" && isDue(mastery, today());
        return (
          <li key={skill} data-level={level}>
            <a
              href={hrefOf(skill)}
              aria-current={skill === current ? "step" : undefined}
              onClick={(event) => open(event, skill)}
            >
              <i>
                <Icon of={ICONS[level]} />
              </i>
              <span>{syllabus.skillName(skill)}</span>{" "}
              <small class={level === "new" ? "visually-hidden" : undefined}>
                {isOverdue ? t("learn.level.due") : state}
              </small>
            </a>
          </li>
        );
      })}
    </ol>
  );
}
