export { hint, wordAdvice } from "./hint.ts";
export { judgeLoss, review } from "./review.ts";
export { SketchLayer } from "./sketch.tsx";
