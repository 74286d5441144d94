// What the first board does not need.

import { lazy, loadPart } from "../../shell/ui/lazy.tsx";

export const loadTeaching = () => loadPart(import("./teaching/teaching.ts"), "mines-hints");

export const Files = lazy(
  async () => (await import("./files/sheet.tsx")).FilesSheet,
  "mines-files",
);
