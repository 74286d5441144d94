import type { ScreenProps } from "../../definition.ts";
import type { GameTypes } from "../../play/open-game.ts";
import type { Course } from "../course.ts";
import type { Mastery } from "../mastery.ts";

export type CourseProps<G extends GameTypes> = ScreenProps<G> & {
  course: Course<G>;
  masteries: Mastery[];
  /** Reads them again. */
  refresh(): void;
};
