import type { Camera, Point } from "./camera.ts";
import { clamp, type Pos } from "./geometry.ts";

/** Zooms by a pinch, and by the wheel with Ctrl, which is also how a trackpad's pinch arrives. */
export function listenForZoom(viewport: HTMLElement, camera: Camera, signal: AbortSignal): void {
  const pointAt = (clientX: number, clientY: number): Point => {
    const { left, top } = viewport.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const spanOf = ({ touches: [first, second] }: TouchEvent) =>
    first &&
    second && {
      middle: pointAt((first.clientX + second.clientX) / 2, (first.clientY + second.clientY) / 2),
      length: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1,
    };

  let pinch: { place: Pos; sidePerLength: number } | undefined;
  const regrip = (event: TouchEvent) => {
    const span = spanOf(event);
    pinch = span && {
      place: camera.placeAt(span.middle),
      sidePerLength: camera.side.peek() / span.length,
    };
  };
  const onTouchMove = (event: TouchEvent) => {
    const span = spanOf(event);
    if (pinch === undefined || span === undefined) return;
    if (event.cancelable) event.preventDefault();
    camera.zoomTo(pinch.sidePerLength * span.length, pinch.place, span.middle);
  };
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const factor = clamp(Math.exp(-event.deltaY / 100), 0.8, 1.25);
    camera.zoomBy(factor, pointAt(event.clientX, event.clientY));
  };

  viewport.addEventListener("touchstart", regrip, { signal, passive: true });
  viewport.addEventListener("touchend", regrip, { signal });
  viewport.addEventListener("touchmove", onTouchMove, { signal, passive: false });
  viewport.addEventListener("wheel", onWheel, { signal, passive: false });
}
