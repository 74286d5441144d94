import {
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
  SearchCheck,
  SkipBack,
  SkipForward,
  X,
} from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ScreenProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { useBack } from "../../ui/back.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { useKeys } from "../../ui/keyboard.ts";
import type { GameTypes } from "../open-game.ts";
import type { ReplayController } from "../replay-controller.ts";
import { useFitting } from "./fitting.ts";
import "./replay.css";

type ReplayProps<G extends GameTypes> = { replay: ReplayController<G> };

export function ReplayPanel<G extends GameTypes>(props: ScreenProps<G>) {
  const replay = props.controller.replay.value;
  return replay ? <Viewer {...props} replay={replay} /> : null;
}

function Viewer<G extends GameTypes>({
  definition,
  controller,
  replay,
}: ScreenProps<G> & ReplayProps<G>) {
  const { cursor, length, marks, speed } = replay;
  const { ReplayExtra } = definition;
  const isRunning = replay.isRunning.value;
  const stops = [0, ...marks.value.map((mark) => mark.cursor), length];
  const stepKeys: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
  useKeys(({ key }) => {
    const step = stepKeys[key];
    if (step !== undefined) replay.seek(replay.cursor + step);
    return step !== undefined;
  });
  useBack(() => controller.closeReplay());
  const startReview = replay.offeredReview.value;
  const room = useFitting(replay.mark.value ?? startReview, false);
  return (
    <>
      <div ref={room} class="coach" data-kind={replay.mark.value?.tone}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long note must scroll by keyboard */}
        <div class="coach-text" role="status" tabIndex={0}>
          <Commentary replay={replay} />
        </div>
        {replay.pages.value.length > 1 && <PageTurner replay={replay} />}
        {startReview && (
          <div class="coach-actions">
            <Button icon={SearchCheck} onClick={startReview}>
              {t("replay.review")}
            </Button>
          </div>
        )}
      </div>
      {ReplayExtra && <ReplayExtra controller={controller} replay={replay} />}
      <div class="replay-row">
        <Track replay={replay} />
        <span class="replay-count">{`${cursor} / ${length}`}</span>
        <IconButton icon={X} label={t("replay.close")} onClick={() => controller.closeReplay()} />
      </div>
      <div class="replay-row">
        <IconButton
          icon={SkipBack}
          label={t(stops.length > 2 ? "replay.previousMark" : "replay.start")}
          disabled={cursor === 0}
          onClick={() => replay.seek(stops.findLast((stop) => stop < cursor) ?? 0)}
        />
        <IconButton
          icon={ChevronLeft}
          label={t("replay.previous")}
          disabled={cursor === 0}
          onClick={() => replay.seek(cursor - 1)}
        />
        <IconButton
          class="primary"
          icon={isRunning ? Pause : Play}
          label={t(isRunning ? "replay.pause" : "replay.play")}
          onClick={() => (isRunning ? replay.pause() : replay.run())}
        />
        <IconButton
          icon={ChevronRight}
          label={t("replay.next")}
          disabled={cursor === length}
          onClick={() => replay.seek(cursor + 1)}
        />
        <IconButton
          icon={SkipForward}
          label={t(stops.length > 2 ? "replay.nextMark" : "replay.end")}
          disabled={cursor === length}
          onClick={() => replay.seek(stops.find((stop) => stop > cursor) ?? length)}
        />
        <Button class="replay-speed" onClick={() => replay.cycleSpeed()}>
          <span class="visually-hidden">{t("replay.speed")}</span> {speed.value}×
        </Button>
      </div>
    </>
  );
}

function Commentary<G extends GameTypes>({ replay }: ReplayProps<G>) {
  const mark = replay.mark.value;
  if (mark) {
    return (
      <p>
        {mark.title && <strong>{mark.title()} </strong>}
        {mark.text()} {mark.aside && <span class="coach-aside">{mark.aside()} </span>}
        {mark.extra?.()}
      </p>
    );
  }
  if (replay.offeredReview.value) return <p>{t("replay.review.note")}</p>;
  if (replay.isReviewing.value) return <p class="late">{t("replay.reviewing")}</p>;
  const count = replay.marks.value.filter(({ tone }) => tone !== "step").length;
  if (count > 0) return <p>{t("replay.marks", { count })}</p>;
  return <p>{replay.isReviewed.value && t("replay.noMarks")}</p>;
}

function PageTurner<G extends GameTypes>({ replay }: ReplayProps<G>) {
  const pages = replay.pages.value;
  const mark = replay.mark.value;
  const page = mark ? pages.indexOf(mark) : 0;
  const turn = () => {
    replay.chosenPage.value = pages[(page + 1) % pages.length];
  };
  return (
    <div class="coach-actions">
      <Button onClick={turn}>
        {page === pages.length - 1
          ? t("replay.firstStep")
          : t("replay.nextStep", { step: page + 1, count: pages.length })}
      </Button>
    </div>
  );
}

function Track<G extends GameTypes>({ replay }: ReplayProps<G>) {
  const { cursor, length } = replay;
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => slider.current?.focus({ preventScroll: true }), []);
  return (
    <div class="replay-track">
      <div class="replay-marks" aria-hidden="true">
        {replay.marks.value.map((mark) => (
          <i data-tone={mark.tone} style={{ left: `${(100 * mark.cursor) / (length || 1)}%` }} />
        ))}
      </div>
      <input
        ref={slider}
        type="range"
        min={0}
        max={length}
        value={cursor}
        aria-label={t("replay.move")}
        onInput={(event) => replay.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
