// Makes room for the words under the board, so that they never need scrolling.

import { useLayoutEffect, useRef } from "preact/hooks";
import { language } from "../../i18n/translate.ts";
import { isDesktop } from "../../ui/media.ts";

const partsAround = (coach: Element): Element[] => [...(coach.parentElement?.children ?? [])];

const hideAside = (coach: Element, isHidden: boolean) =>
  coach.querySelector(".coach-aside")?.classList.toggle("visually-hidden", isHidden);

function release(coach: HTMLElement): void {
  hideAside(coach, false);
  for (const part of partsAround(coach)) part.removeAttribute("data-covered");
  coach.removeAttribute("data-fit");
  coach.style.removeProperty("--covered");
  coach.style.removeProperty("--grown");
}

function fit(coach: HTMLElement, mayCover: boolean): void {
  const text = coach.querySelector(".coach-text");
  const fits = () => text === null || text.scrollHeight <= text.clientHeight + 1;
  const parts = partsAround(coach);
  const ways: string[] = [];
  const take = (way: string) => {
    if (!ways.includes(way)) ways.push(way);
    coach.dataset.fit = ways.join(" ");
  };
  release(coach);
  if (fits()) return;
  if (isDesktop()) take("alone");

  // The coach grows over what is below it, which keeps its place, so that the board does not move.
  const { bottom } = coach.getBoundingClientRect();
  for (const part of mayCover ? parts.slice(parts.indexOf(coach) + 1) : []) {
    const depth = part.getBoundingClientRect().bottom - bottom;
    if (fits() || depth <= 0) continue;
    if (part.contains(document.activeElement))
      coach.querySelector<HTMLElement>(".primary")?.focus();
    part.setAttribute("data-covered", "");
    coach.style.setProperty("--covered", `${depth}px`);
    if (!fits()) take("stacked");
  }
  if (!fits()) take("small");
  if (!fits()) hideAside(coach, true);
  if (!fits()) take("tiny");
  // At last the board gives way.
  if (text && !fits() && !mayCover)
    coach.style.setProperty("--grown", `${text.scrollHeight - text.clientHeight}px`);
}

/**
 * A ref for a `.coach`, which is fitted whenever its `subject` is another, and not without one.
 * Only words that can be dismissed may cover the controls.
 */
export function useFitting(subject: unknown, mayCover: boolean) {
  const coach = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = coach.current;
    // Measuring forces a layout, which a move that has nothing to say must not pay for.
    if (element === null || subject === undefined) return;
    const refit = () => fit(element, mayCover);
    // A frame later, when the panel has been drawn for the new size.
    let frame = 0;
    const refitSoon = () => {
      frame = requestAnimationFrame(refit);
    };
    refit();
    addEventListener("resize", refitSoon);
    return () => {
      removeEventListener("resize", refitSoon);
      cancelAnimationFrame(frame);
      release(element);
    };
  }, [subject, language()]);
  return coach;
}
