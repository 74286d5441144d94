/**
 * Which changes a saved game holds. A writer is one opening of the game in one tab. `count` is how
 * many changes the last writer made, and `earlier` has the counts of those before it.
 */
export type Revision = { writer: string; count: number; earlier?: Record<string, number> };

const countsOf = (revision?: Revision): Record<string, number> =>
  revision ? { ...revision.earlier, [revision.writer]: revision.count } : {};

/** Whether `revision` has every change of `other`. */
export const includes = (revision: Revision, other: Revision): boolean =>
  (countsOf(revision)[other.writer] ?? -1) >= other.count;

/** After one more change by `writer`. */
export function nextRevision(writer: string, base?: Revision): Revision {
  const { [writer]: count = 0, ...earlier } = countsOf(base);
  return { writer, count: count + 1, earlier };
}
