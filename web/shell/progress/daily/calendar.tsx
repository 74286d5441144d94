import { Check, ChevronLeft, ChevronRight, Ellipsis, Lightbulb } from "lucide";
import { useId, useState } from "preact/hooks";
import { range } from "../../../board/geometry.ts";
import { addDays, type Day, dateOf, today } from "../../i18n/days.ts";
import { formatDay } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import type { Result } from "../../storage/entry.ts";
import { isAssisted } from "../../storage/entry.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icon.tsx";
import { FIRST_DAY } from "./challenges.ts";
import type { Progress } from "./progress.ts";

const ICONS = { solved: Check, assisted: Lightbulb, begun: Ellipsis };

type DayState = keyof typeof ICONS | undefined;

function stateOf(win: Result | undefined, isBegun: boolean): DayState {
  if (win) return isAssisted(win) ? "assisted" : "solved";
  return isBegun ? "begun" : undefined;
}

const firstOfMonth = (day: Day): Day => `${day.slice(0, 7)}-01`;

/** 1 for Monday, 7 for Sunday. Firefox does not tell, so there it is Monday. */
function firstWeekday(): number {
  type WithWeeks = { getWeekInfo?: () => { firstDay: number } };
  return (new Intl.Locale(navigator.language) as WithWeeks).getWeekInfo?.().firstDay ?? 1;
}

/** Always six, so that turning the month does not move the buttons. */
function weeksFrom(month: Day): Day[][] {
  const start = addDays(month, -((dateOf(month).getDay() - firstWeekday() + 7) % 7));
  return range(6).map((week) => range(7).map((day) => addDays(start, 7 * week + day)));
}

type CalendarProps = {
  progress: Progress;
  begun: ReadonlySet<Day>;
  around: Day;
  onChoose: (day: Day) => void;
};

export function Calendar({ progress, begun, around, onChoose }: CalendarProps) {
  const [month, setMonth] = useState(firstOfMonth(around));
  const heading = useId();
  const weeks = weeksFrom(month);
  const next = firstOfMonth(addDays(month, 31));
  return (
    <section class="calendar" aria-labelledby={heading}>
      <header>
        <IconButton
          icon={ChevronLeft}
          label={t("daily.previousMonth")}
          disabled={month <= FIRST_DAY}
          onClick={() => setMonth(firstOfMonth(addDays(month, -1)))}
        />
        <h3 id={heading} aria-live="polite">
          {formatDay(month, { month: "long", year: "numeric" })}
        </h3>
        <IconButton
          icon={ChevronRight}
          label={t("daily.nextMonth")}
          disabled={next > today()}
          onClick={() => setMonth(next)}
        />
      </header>
      <table>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th scope="col">{formatDay(day, { weekday: "short" })}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr>
              {week.map((day) => (
                <td>
                  {firstOfMonth(day) === month && (
                    <DayButton
                      day={day}
                      state={stateOf(progress.get(day), begun.has(day))}
                      onChoose={onChoose}
                    />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

type DayProps = Pick<CalendarProps, "onChoose"> & { day: Day; state: DayState };

function DayButton({ day, state, onChoose }: DayProps) {
  const label = [formatDay(day, { month: "long", day: "numeric" }), state && t(`daily.${state}`)];
  return (
    <button
      type="button"
      aria-label={label.filter(Boolean).join(", ")}
      aria-current={day === today() ? "date" : undefined}
      disabled={day > today()}
      data-state={state}
      onClick={() => onChoose(day)}
    >
      {dateOf(day).getDate()}
      {state && <Icon of={ICONS[state]} />}
    </button>
  );
}
