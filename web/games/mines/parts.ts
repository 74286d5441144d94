// What the first board does not need.

import { lazy, loadPart } from "../../shell/ui/lazy.tsx";

export const loadCoach = () => loadPart(import("./coach/coach.ts"), "mines-hints");

export const Files = lazy(
  async () => (await import("./sheets/files.tsx")).FilesSheet,
  "mines-files",
);
