import { ChevronLeft, Lightbulb, SkipForward } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { language } from "../../i18n/translate.ts";
import type { GameTypes } from "../../play/open-game.ts";
import { useFitting } from "../../play/screen/fitting.ts";
import { passToBoard, regainFocus } from "../../play/screen/shortcuts.ts";
import { Button, IconButton, Tool } from "../../ui/buttons.tsx";
import { hasCommandKey, isArrow, letterOf, useKeys } from "../../ui/keyboard.ts";
import { message } from "../../ui/messages.ts";
import { letTapsPass } from "../../ui/stray-taps.ts";
import type { Course } from "../course.ts";
import type { Remark } from "../drill-run.ts";
import type { DrillSet, Turn } from "../drill-set.ts";
import { framesOf } from "../frames.ts";
import { t } from "../words.ts";
import type { CourseProps } from "./props.ts";

/** What is being told. While a lesson's frames are read, `frame` is which of `count`. */
type Telling<G extends GameTypes> = {
  remark: Remark<G>;
  frame?: number;
  count: number;
  turnTo(frame: number): void;
};

/** A lesson's frames, then the task, and from the first move on what is said of it. */
export function useTelling<G extends GameTypes>(
  course: Course<G>,
  { item, run }: Turn<G>,
): Telling<G> {
  const { task, how, solution } = run.drill;
  const isLesson = item.purpose === "lesson";
  const frames = useMemo(
    () => (isLesson ? framesOf(course, item.skill, run.drill) : []),
    [language()],
  );
  const guided = useMemo(
    (): Remark<G> => ({
      text: () => `${task.text()} ${how()}`,
      shown: solution.shown,
      tone: "hint",
    }),
    [],
  );
  const [frame, turnTo] = useState(0);
  const read = run.remark.value ? undefined : frames[frame];
  const remark = run.remark.value ?? read ?? (isLesson ? guided : task);
  useLayoutEffect(() => {
    run.isBeingRead.value = read !== undefined;
  }, [read]);
  return { remark, frame: read && frame, count: frames.length, turnTo };
}

type DrillPanelProps<G extends GameTypes> = CourseProps<G> & {
  set: DrillSet<G>;
  turn: Turn<G>;
  telling: Telling<G>;
};

export function DrillPanel<G extends GameTypes>(props: DrillPanelProps<G>) {
  const { controller, course, set, turn, telling } = props;
  const { run } = turn;
  const { remark, frame, count, turnTo } = telling;
  const { Tools } = course;
  const said = message.value;
  const isSolved = run.isSolved.value;
  useKeys((event) => {
    if (isArrow(event) && frame === undefined) return passToBoard(event);
    if (isArrow(event) && frame !== undefined) {
      turnTo(Math.max(0, frame + (/Right|Down/.test(event.key) ? 1 : -1)));
      return true;
    }
    if (letterOf(event) !== "h" || hasCommandKey(event)) return false;
    run.show();
    return true;
  });
  return (
    <>
      <Words subject={said ?? remark} tone={said ? undefined : remark.tone}>
        {remark === run.drill.task &&
          set.marks.value.length === 0 &&
          turn.item.purpose === "placement" &&
          `${t("learn.placement.about")} `}
        {said?.() ?? remark.text()}{" "}
        {!said && remark.shown === run.drill.solution.shown && run.drill.extra?.(controller)}
      </Words>
      {frame !== undefined && (
        <Actions key="read">
          <IconButton
            icon={ChevronLeft}
            label={t("learn.previous")}
            disabled={frame === 0}
            onClick={() => turnTo(frame - 1)}
          />
          <span class="drill-frame">{`${frame + 1} / ${count}`}</span>
          <Button primary onClick={() => turnTo(frame + 1)}>
            {t(frame + 1 < count ? "learn.next" : "learn.try")}
          </Button>
        </Actions>
      )}
      {isSolved && (
        <Actions key="solved" comeUnasked>
          <Button primary onClick={() => void set.next()}>
            {t("learn.next")}
          </Button>
        </Actions>
      )}
      {frame === undefined && !isSolved && (
        <BoardTools>
          <Tool icon={Lightbulb} label={t("learn.show")} onClick={() => run.show()} />
          {Tools && <Tools controller={controller} />}
          {turn.item.purpose !== "lesson" && (
            <Tool icon={SkipForward} label={t("learn.skip")} onClick={() => void set.next()} />
          )}
        </BoardTools>
      )}
    </>
  );
}

type WordsProps = { subject: unknown; tone?: string; children: ComponentChildren };

export function Words({ subject, tone = "plain", children }: WordsProps) {
  return (
    <div ref={useFitting(subject, false)} class="coach" data-kind={tone}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words must scroll by keyboard */}
      <div class="coach-text" role="status" tabIndex={0}>
        <p>{children}</p>
      </div>
    </div>
  );
}

/** To a player who taps, a cell that took the focus would only look chosen. */
let isUsingKeys = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => {
      isUsingKeys = type === "keydown";
    },
    { capture: true },
  );
}

/** The way on has the focus, so that Enter takes it. */
export function Actions({
  comeUnasked,
  children,
}: {
  comeUnasked?: boolean;
  children: ComponentChildren;
}) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (comeUnasked) letTapsPass(row.current);
    row.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={row} class="drill-actions">
      {children}
    </div>
  );
}

/** The button that led here has gone, and the keyboard is next wanted on the board. */
function BoardTools({ children }: { children: ComponentChildren }) {
  useLayoutEffect(() => {
    if (isUsingKeys) regainFocus();
  }, []);
  return <div class="tools drill-actions">{children}</div>;
}
