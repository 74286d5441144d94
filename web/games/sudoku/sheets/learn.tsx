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
import { FAMILIES, type Family, type Lesson } from "../names.ts";
import type { Example, Sudoku } from "../protocol.ts";
import { t as common, techniqueName } from "../words.ts";
import { type Page, pagesOf } from "./contents.ts";
import { Illustration, LinkByLink } from "./illustration.tsx";
import { lesson } from "./requests.ts";
import "./footer.css";
import "./learn.css";

const t = translator<typeof english>();

export function LearnSheet(props: SheetProps<Sudoku>) {
  const pages = useMemo(() => pagesOf(props.controller.engine), []);
  useLayoutEffect(() => () => open(undefined), []);
  const page = pages.find(({ key }) => key === lesson.value);
  return page ? <LessonPage {...props} page={page} pages={pages} /> : <Contents pages={pages} />;
}

function open(technique: Lesson | undefined): void {
  lesson.value = technique;
}

function Contents({ pages }: { pages: Page[] }) {
  return (
    <>
      <p class="quiet">{t("sudoku.learn.intro")}</p>
      {(Object.keys(FAMILIES) as Family[]).map((family) => (
        <section class="sudoku-family">
          <h3>{t(`sudoku.family.${family}`)}</h3>
          <ul>
            {pages
              .filter((page) => page.family === family)
              .map(({ key, grade }) => (
                <li>
                  <button type="button" onClick={() => open(key)}>
                    {techniqueName(key)} <small>{common(`sudoku.grade.${grade}`)}</small>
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
  technique: Lesson,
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

function sizeOf(technique: Lesson): number {
  if (/pair|x_wing/.test(technique)) return 2;
  return /triple|swordfish/.test(technique) ? 3 : 4;
}

function LessonPage({ controller, close, page, pages }: SheetProps<Sudoku> & { page: Page; pages: Page[] }) {
  const technique = page.key;
  const [round, setRound] = useState(0);
  const example = useAsync(
    (signal) => exampleOf(controller.engine, technique, round === 0, signal),
    [technique, round],
  );
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => article.current?.parentElement?.scrollTo(0, 0), [technique]);

  const [previous, next] = [-1, 1].map((offset) => pages[pages.indexOf(page) + offset]?.key);
  const kind = kindOf(technique);
  const size = sizeOf(technique);
  const turnTo = (other: Lesson | undefined) => {
    setRound(0);
    open(other);
  };
  const start = () => {
    close();
    void controller.newGame((signal) => practice(controller.engine, page.practice, signal));
  };
  return (
    <article ref={article} class="sudoku-lesson">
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
        <strong>{t("sudoku.learn.spot")}</strong> {t(`sudoku.spot.${kind}`, { size })}{" "}
        {page.practice !== technique && t("sudoku.learn.related", { technique: techniqueName(page.practice) })}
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
