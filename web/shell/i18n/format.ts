import { type Day, dateOf } from "./days.ts";
import { language } from "./translate.ts";

/** "4:07" or "1:04:07"; with two decimals, "4:07.25". Cut, not rounded, as a stopwatch shows it. */
export function formatDuration(milliseconds: number, decimals = 0): string {
  const pad = (value: number, width = 2) => String(Math.floor(value)).padStart(width, "0");
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  const fraction = decimals > 0 ? `.${pad(milliseconds % 1000, 3).slice(0, decimals)}` : "";
  return `${head}:${pad(seconds % 60)}${fraction}`;
}

export function formatNumber(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(language(), digits);
}

/** Such as "1.2M". */
export function formatRoughly(value: number): string {
  return value.toLocaleString(language(), { notation: "compact" });
}

export function formatPercent(share: number, decimals = 0): string {
  return share.toLocaleString(language(), { style: "percent", maximumFractionDigits: decimals });
}

/** With the hour within this year, and otherwise with the year. */
export function formatDate(time: number): string {
  const date = new Date(time);
  const isThisYear = date.getFullYear() === new Date().getFullYear();
  const detail: Intl.DateTimeFormatOptions = isThisYear
    ? { hour: "numeric", minute: "numeric" }
    : { year: "numeric" };
  return date.toLocaleString(language(), { month: "short", day: "numeric", ...detail });
}

export function formatDay(day: Day, parts: Intl.DateTimeFormatOptions): string {
  return dateOf(day).toLocaleDateString(language(), parts);
}

/** "1, 2, and 3", or with "or". */
export function formatList(
  items: readonly (string | number)[],
  joint: "and" | "or" = "and",
): string {
  const type = joint === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(language(), { type }).format(items.map(String));
}
