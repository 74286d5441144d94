import { useEffect, useState } from "preact/hooks";

/** What `read` gives. While the clock runs, the component is drawn again whenever that changes. */
export function useSeconds(read: () => number, isRunning: boolean): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => redraw(read()), 100);
    return () => clearInterval(timer);
  });
  return read();
}
