import { loadPart } from "../../../shell/ui/lazy.tsx";

/** The first board does not need it. */
export const loadCoach = () => loadPart(import("./coach.ts"), "fifteen-hints");
