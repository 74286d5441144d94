// ICU messages, without the two parts of Intl whose first use would hold up the first board.

import { type Formatters, IntlMessageFormat } from "intl-messageformat";

// Its own way first lists every locale that the browser has, which is a sixth of a page's start-up.
// Only date skeletons need the answer, and no message has one.
IntlMessageFormat.resolveLocale = () => undefined;

/** The first NumberFormat costs as much again, and a small count is its digits in each language. */
const isSmallCount = (value: number): boolean =>
  Number.isInteger(value) && value >= 0 && value < 1000;

const formatters: Formatters = {
  getDateTimeFormat: (...given) => new Intl.DateTimeFormat(...given),
  getPluralRules: (...given) => new Intl.PluralRules(...given),
  getNumberFormat(locales, options) {
    const format = (value: number) =>
      !options && isSmallCount(value)
        ? String(value)
        : value.toLocaleString(locales, options as Intl.NumberFormatOptions);
    return { format } as Intl.NumberFormat;
  },
};

export type Values = Record<string, string | number | boolean | undefined>;

export function compile(message: string, language: string): (values?: Values) => string {
  // Most messages are plain words, which need no parser.
  if (!/[{']/.test(message)) return () => message;
  const parsed = new IntlMessageFormat(message, language, undefined, {
    formatters,
    ignoreTag: true,
  });
  return (values) => String(parsed.format(values));
}
