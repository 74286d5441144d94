import { signal } from "@preact/signals";
import { causeOf, Failure } from "../../engine/error.ts";
import type shell from "../../locales/en/shell.json";
import { choicePreference } from "../storage/preferences.ts";
import { LANGUAGE_CODES, type Language } from "./languages.ts";
import { compile, type Values } from "./message-format.ts";
import { chooseParticles } from "./particles.ts";

type Messages = Record<string, string>;

const files = import.meta.glob<Messages>("../../locales/*/*.json", { import: "default" });

export const languagePreference = choicePreference("language", ["auto", ...LANGUAGE_CODES], "auto");

const current = signal({ language: "en" as Language, messages: {} as Messages });
const catalogs = new Set(["shell"]);
const formats = new Map<string, ReturnType<typeof compile>>();

/** The language on screen. Reading it, or any message, redraws a component when it changes. */
export const language = (): Language => current.value.language;

function wantedLanguage(): Language {
  const wishes = [languagePreference.value, ...navigator.languages];
  const known = wishes.map((wish) => LANGUAGE_CODES.find((code) => wish.split("-")[0] === code));
  return known.find((code) => code !== undefined) ?? "en";
}

/** Fetches web/locales/<language>/<name>.json for each name, and again on a change of language. */
export async function loadCatalogs(...names: string[]): Promise<void> {
  for (const name of names) catalogs.add(name);
  const language = wantedLanguage();
  const loading = [...catalogs].map((name) => files[`../../locales/${language}/${name}.json`]?.());
  const loaded = await Promise.all(loading).catch((thrown: unknown) => {
    throw Failure.of("language.not_loaded", { cause: causeOf(thrown) });
  });
  if (language !== wantedLanguage()) return loadCatalogs();
  // More words in the same language change nothing that is drawn already.
  if (language === current.peek().language) {
    Object.assign(current.peek().messages, ...loaded);
    return;
  }
  formats.clear();
  current.value = { language, messages: Object.assign({}, ...loaded) };
  document.documentElement.lang = language;
}

function format(key: string, values?: Values): string {
  const { language, messages } = current.value;
  const message = messages[key];
  if (message === undefined) return key;
  const compiled = formats.get(key) ?? compile(message, language);
  formats.set(key, compiled);
  const text = compiled(values);
  return language === "ko" ? chooseParticles(text) : text;
}

/** A `t` that takes only the keys of the given English catalog. Messages are in ICU syntax. */
export function translator<Catalog>(): (key: keyof Catalog & string, values?: Values) => string {
  return format;
}

export const t = translator<typeof shell>();

/** Words a failure by its code, with its place. A code without a message keeps the engine's words. */
export function describeFailure(thrown: unknown): string {
  const { code, message, details, line, move } = Failure.from(thrown).data;
  const key = `error.${code}`;
  let cause = key in current.value.messages ? format(key, details) : message;
  if (move !== undefined) cause = t("place.move", { move, cause });
  return line === undefined ? cause : t("place.line", { line, cause });
}
