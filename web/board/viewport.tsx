import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera, Framing } from "./camera.ts";
import type { Size } from "./geometry.ts";
import "./viewport.css";
import { listenForZoom } from "./zoom.ts";

type ViewportProps = Framing & {
  camera: Camera;
  size: Size;
  /** A Grid that is given `camera.window`, and whatever is drawn over the whole board. */
  children: ComponentChildren;
};

/** Shows a board whole, or in part once zoomed. A pan is the browser's own scrolling. */
export function Viewport({ camera, size, largestCell, isTouched, children }: ViewportProps) {
  const element = useRef<HTMLDivElement>(null);
  const side = camera.side.value;
  const corner = camera.window.value ?? { col: 0, row: 0 };
  const isFramed = camera.isOn(size);

  useLayoutEffect(() => {
    const viewport = element.current;
    if (viewport === null) return;
    const measure = () => {
      const room = { width: viewport.offsetWidth, height: viewport.offsetHeight };
      if (room.width > 0 && room.height > 0) camera.frame(size, room, { largestCell, isTouched });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(viewport, { box: "border-box" });
    const listening = new AbortController();
    listenForZoom(viewport, camera, listening.signal);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [camera, size.width, size.height, largestCell, isTouched]);

  useLayoutEffect(() => {
    const { x, y } = camera.offset;
    element.current?.scrollTo(x, y);
  }, [camera.jumps.value, isFramed]);

  return (
    <div
      ref={element}
      class="viewport"
      data-pans={!camera.showsAll.value || undefined}
      onScroll={({ currentTarget }) => {
        camera.offset = { x: currentTarget.scrollLeft, y: currentTarget.scrollTop };
      }}
    >
      {isFramed && (
        <div
          class="viewport-sheet"
          style={{
            "--side": `${side}px`,
            width: `${size.width * side}px`,
            height: `${size.height * side}px`,
            paddingLeft: `${corner.col * side}px`,
            paddingTop: `${corner.row * side}px`,
          }}
        >
          {children}
        </div>
      )}
    </div>
  );
}
