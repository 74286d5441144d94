/** A date of the player's own calendar: "2027-03-09". */
export type Day = string;

const pad = (value: number, width = 2) => String(value).padStart(width, "0");

export function dayOf(date: Date): Day {
  return `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

export const today = (): Day => dayOf(new Date());

/** Noon, which no change to or from summer time moves into another day. */
export const dateOf = (day: Day): Date => new Date(`${day}T12:00`);

export function addDays(day: Day, count: number): Day {
  const date = dateOf(day);
  date.setDate(date.getDate() + count);
  return dayOf(date);
}

export const isDay = (text: string): boolean =>
  /^\d{4}-/.test(text) && dayOf(dateOf(text)) === text;

/** A friend further east may be a day ahead. */
export const hasCome = (day: Day): boolean => day <= addDays(today(), 1);
