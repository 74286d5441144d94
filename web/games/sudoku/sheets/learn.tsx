import { ChevronLeft, ChevronRight, RefreshCw } from "lucide";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Engine, randomSeed } from "../../../engine/engine.ts";
import type english from "../../../locales/en/sudoku-lessons.json";
import { translator } from "../../../shell/i18n/translate.ts";
import type { SheetProps } from "../../../shell/play/game-controller.ts";
import { Button, IconButton } from "../../../shell/ui/buttons.tsx";
import { useAsync } from "../../../shell/ui/use-async.ts";
import { aside, explain, t as hints, isChain } from "../coach/sentences.ts";
import { kindOf } from "../coach/steps.ts";
import { ATTEMPTS, practice } from "../deals.ts";
import { Link } from "../link.tsx";
import { FAMILIES, type Family, type Grade, TECHNIQUES, type Technique } from "../names.ts";
import type { Example, Sudoku } from "../protocol.ts";
import { t as common, techniqueName } from "../words.ts";
import { Illustration, LinkByLink } from "./illustration.tsx";
import { lesson } from "./requests.ts";
import "./footer.css";
import "./learn.css";

const t = translator<typeof english>();

type Grades = Map<Technique, Grade>;

export function LearnSheet(props: SheetProps<Sudoku>) {
  const grades: Grades = useMemo(() => {
    const { techniques } = props.controller.engine.call("sudoku.techniques", {});
    return new Map(techniques.map(({ key, grade }) => [key, grade]));
  }, []);
  useLayoutEffect(() => () => open(undefined), []);
  const technique = lesson.value;
  return technique ? (
    <Lesson {...props} technique={technique} grades={grades} />
  ) : (
    <Contents grades={grades} />
  );
}

function open(technique: Technique | undefined): void {
  lesson.value = technique;
}

function Contents({ grades }: { grades: Grades }) {
  return (
    <>
      <p class="quiet">{t("sudoku.learn.intro")}</p>
      {(Object.keys(FAMILIES) as Family[]).map((family) => (
        <section class="sudoku-family">
          <h3>{t(`sudoku.family.${family}`)}</h3>
          <ul>
            {FAMILIES[family]
              .filter((key) => grades.has(key))
              .map((key) => (
                <li>
                  <button type="button" onClick={() => open(key)}>
                    {techniqueName(key)}{" "}
                    <small>{common(`sudoku.grade.${grades.get(key) ?? "master"}`)}</small>
                  </button>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}

const PLAIN_VARIANTS = [null, "type1", "trap"];
const MOST_TRIES = 5;

/** A lesson opens on the plain form of its technique, and keeps the variants for later examples. */
async function exampleOf(
  engine: Engine<Sudoku>,
  technique: Technique,
  isFirst: boolean,
  signal: AbortSignal,
): Promise<Example> {
  for (let tries = 1; ; tries++) {
    const wish = { technique, seed: randomSeed(), attempts: ATTEMPTS };
    const example = await engine.ask("sudoku.example", wish, signal);
    if (!isFirst || tries === MOST_TRIES || PLAIN_VARIANTS.includes(example.step.variant))
      return example;
  }
}

function sizeOf(technique: Technique): number {
  if (/pair|x_wing/.test(technique)) return 2;
  return /triple|swordfish/.test(technique) ? 3 : 4;
}

function Lesson({
  controller,
  close,
  technique,
  grades,
}: SheetProps<Sudoku> & { technique: Technique; grades: Grades }) {
  const [round, setRound] = useState(0);
  const example = useAsync(
    (signal) => exampleOf(controller.engine, technique, round === 0, signal),
    [technique, round],
  );
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => page.current?.parentElement?.scrollTo(0, 0), [technique]);

  const course = TECHNIQUES.filter((key) => grades.has(key));
  const [previous, next] = [-1, 1].map((offset) => course[course.indexOf(technique) + offset]);
  const kind = kindOf(technique);
  const size = sizeOf(technique);
  const turnTo = (other: Technique | undefined) => {
    setRound(0);
    open(other);
  };
  const start = () => {
    close();
    void controller.newGame((signal) => practice(controller.engine, technique, signal));
  };
  return (
    <article ref={page} class="sudoku-lesson">
      <header>
        <div>
          <Link onClick={() => open(undefined)}>{t("sudoku.learn.all")}</Link>
          <h3 aria-live="polite">{techniqueName(technique)}</h3>
        </div>
        <IconButton
          icon={ChevronLeft}
          label={t("sudoku.learn.previous")}
          disabled={!previous}
          onClick={() => turnTo(previous)}
        />
        <IconButton
          icon={ChevronRight}
          label={t("sudoku.learn.next")}
          disabled={!next}
          onClick={() => turnTo(next)}
        />
      </header>
      <p>{t(`sudoku.idea.${kind}`, { size })}</p>
      {example ? <Worked key={example} example={example} /> : <Blank />}
      <p>
        <strong>{t("sudoku.learn.spot")}</strong> {t(`sudoku.spot.${kind}`, { size })}
      </p>
      <div class="actions sudoku-footer">
        <Button icon={RefreshCw} onClick={() => setRound(round + 1)}>
          {t("sudoku.learn.another")}
        </Button>
        <Button primary onClick={start}>
          {t("sudoku.learn.practice")}
        </Button>
      </div>
    </article>
  );
}

/** Keeps an example's room while it is made. */
function Blank() {
  return (
    <>
      <div class="sudoku-example" />
      <p class="sudoku-caption" />
    </>
  );
}

function Worked({ example }: { example: Example }) {
  const [isFollowed, setFollowed] = useState(false);
  const shown = { label: t("sudoku.learn.example"), givens: example.puzzle, reason: example };
  if (isFollowed) return <LinkByLink {...shown} />;
  return (
    <>
      <div class="sudoku-example">
        <Illustration {...shown} />
      </div>
      <p class="sudoku-caption">
        {`${explain(example)} ${aside(example.step)} `}
        {isChain(example.step) && (
          <Link onClick={() => setFollowed(true)}>{hints("sudoku.link.all")}</Link>
        )}
        {example.step.chain.length > 0 && <small>{t("sudoku.learn.legend")}</small>}
      </p>
    </>
  );
}
