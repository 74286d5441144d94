import { expect, test } from "vitest";
import { addDays, dateOf } from "../../web/shell/i18n/days.ts";
import { masteryOf, nextLesson } from "../../web/shell/learn/mastery.ts";
import { practiceItems } from "../../web/shell/learn/plans.ts";

const syllabus = { chapters: { first: ["a", "b"], second: ["c"] } };
const START = "2027-03-01";

const answers = (skill: string, day: string, marks: string, finding?: string) =>
  [...marks].map((mark, index) => ({
    ...{ id: `${skill}${day}${index}`, at: dateOf(day).getTime() + index, skill, finding },
    ...{ purpose: "drill", isRight: mark === "+", elapsed: 30_000 },
  }));

const review = (day: string, skill: string) => ({
  ...{ id: day, at: dateOf(day).getTime(), setup: "board", moves: ["x", "y"] },
  findings: [{ move: 1, kind: "mistake", skill }],
});

const daysBetween = (from: string, to: string) =>
  Math.round((+dateOf(to) - +dateOf(from)) / 86_400_000);

test("a skill that is kept up comes back after ever more days, and soon after a bad day", () => {
  const attempts = [];
  const gaps: number[] = [];
  let day = START;
  for (const marks of ["+++", "+++", "+++", "---"]) {
    attempts.push(...answers("a", day, marks));
    const [{ due }] = masteryOf(syllabus, { attempts, reviews: [] });
    gaps.push(daysBetween(day, due));
    day = due;
  }
  expect(gaps[0]).toBeGreaterThan(0);
  expect(gaps[1]).toBeGreaterThan(gaps[0]);
  expect(gaps[2]).toBeGreaterThan(gaps[1]);
  expect(gaps[3]).toBeLessThan(gaps[1]);
});

test("a Finding makes even a strong skill due, until that position is answered right", () => {
  const later = addDays(START, 1);
  const facts = { attempts: answers("a", START, "+++++"), reviews: [review(later, "a")] };
  expect(masteryOf(syllabus, facts)[0]).toMatchObject({
    due: later,
    findings: [{ position: { setup: "board", moves: ["x"] } }],
  });
  facts.attempts.push(...answers("a", later, "-+", `${later}/1`));
  const [mended] = masteryOf(syllabus, facts);
  expect(mended.findings).toEqual([]);
  expect(mended.due > later).toBe(true);
});

test("the order in which facts were merged makes no difference", () => {
  const attempts = [...answers("a", START, "+-+"), ...answers("a", addDays(START, 3), "--+")];
  const reviews = [review(addDays(START, 1), "a"), review(addDays(START, 2), "a")];
  expect(
    masteryOf(syllabus, { attempts: attempts.toReversed(), reviews: reviews.toReversed() }),
  ).toEqual(masteryOf(syllabus, { attempts, reviews }));
});

test("practice has nothing that has never come up, and the next lesson passes over what is strong", () => {
  const masteries = masteryOf(syllabus, {
    attempts: [...answers("a", START, "+++"), ...answers("c", START, "--")],
    reviews: [],
  });
  expect(masteries.map(({ level }) => level)).toEqual(["strong", "new", "weak"]);
  expect(nextLesson(masteries)).toBe("b");
  expect(practiceItems(masteries, START).map(({ skill }) => skill)).toEqual(Array(10).fill("c"));
  expect(practiceItems(masteryOf(syllabus, { attempts: [], reviews: [] }), START)).toEqual([]);
});
