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

/** With the mark by which spreadsheets know it for UTF-8. */
export function standingsCsv(racers: Racer[], round: number): string {
  const columns = [
    "round",
    "place",
    "name",
    "time",
    "seconds",
    "progress",
    "penalties",
    "headStart",
    "score",
  ] as const;
  const rows = standingsOf(racers).map(
    ({ place, name, time, progress, penalties, head_start, score }) => [
      round,
      place,
      textCell(shownName(name)),
      // With its hours, or else minutes would be read as hours.
      time !== null && time < 3_600_000
        ? `0:${formatDuration(time).padStart(5, "0")}`
        : time && formatDuration(time),
      time && time / 1000,
      Math.round(100 * progress),
      penalties,
      head_start,
      score,
    ],
  );
  const lines = [columns.map((column) => textCell(t(`race.column.${column}`))), ...rows];
  return `\uFEFF${lines.map((cells) => `${cells.join(",")}\r\n`).join("")}`;
}
