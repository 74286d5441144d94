export { CluesOver, CluesUnder } from "./clues.tsx";
export { RulesButton } from "./rules-sheet.tsx";
export { cluesAt } from "./sentences.ts";
export { tip } from "./tip.ts";
