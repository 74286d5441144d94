import { GraduationCap } from "lucide";
import type { ScreenProps } from "../../definition.ts";
import type { GameTypes } from "../../play/open-game.ts";
import { resultIdOf } from "../../storage/entry.ts";
import { Icon } from "../../ui/icon.tsx";
import { letTapsPass } from "../../ui/stray-taps.ts";
import { useAsync } from "../../ui/use-async.ts";
import { skillsOf } from "../course.ts";
import { lessonAfter, reviewRecentGames } from "../quiet-review.ts";
import { t } from "../words.ts";

/** At the end of a game: the one lesson that would have helped most, once the review has found one. */
export function LessonOffer<G extends GameTypes>({ definition, controller }: ScreenProps<G>) {
  const { engine, game } = controller;
  const offer = useAsync(async () => {
    const id = resultIdOf({ id: game.record.peek().id, origin: game.origin.peek() });
    const course = await definition.loadCourse(engine);
    const reviewer = { rules: definition, course, engine };
    const review = (await reviewRecentGames(reviewer, 1)).find((each) => each.id === id);
    void reviewRecentGames(reviewer);
    const skill = review && lessonAfter(review, skillsOf(course));
    return skill === undefined ? undefined : { skill, course };
  }, [game]);
  if (offer === undefined) return null;
  return (
    <button
      ref={letTapsPass}
      type="button"
      class="result-badge result-lesson"
      onClick={() => void controller.learn(`learn=${offer.skill}`)}
    >
      <Icon of={GraduationCap} />
      {t("learn.offer", { skill: offer.course.skillName(offer.skill) })}
    </button>
  );
}
