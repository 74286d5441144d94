import { formatDuration } from "../../i18n/format.ts";
import { shownName } from "../names.tsx";
import type { Racer } from "./protocol.ts";
import { t } from "./words.ts";

/** Those who have solved it by their places, and then the others by how far they have come. */
export const standingsOf = (racers: Racer[]): Racer[] =>
  racers.toSorted(
    (a, b) =>
      (a.place ?? racers.length + 1) - (b.place ?? racers.length + 1) ||
      Number(a.gave_up) - Number(b.gave_up) ||
      b.progress - a.progress,
  );

export const isRacing = ({ time, gave_up }: Racer): boolean => time === null && !gave_up;

/** A spreadsheet would take a cell that begins like a formula or a number for one. */
function textCell(text: string): string {
  const isAtRisk = /^[=+\-@\d.]/.test(text.normalize("NFKC").trimStart());
  return `"${isAtRisk ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

/** With its hours, or else a spreadsheet would read the minutes as those. */
const clockTime = (time: number): string =>
  time < 3_600_000 ? `0:${formatDuration(time).padStart(5, "0")}` : formatDuration(time);

const COLUMNS = {
  place: ({ place }: Racer) => place,
  name: ({ name }: Racer) => textCell(shownName(name)),
  time: ({ time }: Racer) => time && clockTime(time),
  seconds: ({ time }: Racer) => time && time / 1000,
  progress: ({ progress }: Racer) => Math.round(100 * progress),
  penalties: ({ penalties }: Racer) => penalties,
  helped: ({ helped }: Racer) => Number(helped),
  headStart: ({ head_start }: Racer) => head_start,
  score: ({ score }: Racer) => score,
};

/** It begins with the mark by which spreadsheets know it for UTF-8. */
export function standingsCsv(racers: Racer[]): string {
  const names = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
  const head = names.map((name) => textCell(t(`race.column.${name}`)));
  const rows = standingsOf(racers).map((racer) => names.map((name) => COLUMNS[name](racer)));
  return `\uFEFF${[head, ...rows].map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}
