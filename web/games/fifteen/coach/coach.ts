export { HintDrawing } from "./drawing.tsx";
export { hint } from "./hints.ts";
export { review } from "./review.ts";
