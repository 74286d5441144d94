import { noScriptPage } from "../games/fifteen/no-script-name.ts";
import english from "../locales/en/shell.json" with { type: "json" };
import korean from "../locales/ko/shell.json" with { type: "json" };
import russian from "../locales/ru/shell.json" with { type: "json" };
import { LANGUAGE_CODES, type Language } from "../shell/i18n/languages.ts";
import { PAGE_COLORS } from "./names.ts";

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

type Parts = {
  title: string;
  about: string;
  /** The way from this page to the top of the site. */
  root: string;
  head: string[];
  game?: string;
  /** Whether the 15-puzzle without scripts lies beside it. */
  offersNoScript?: boolean;
};

function noScriptNote(language: Language, { root, offersNoScript }: Parts): string {
  const words = { en: english, ko: korean, ru: russian }[language];
  const link = `<a href="${root}fifteen/${noScriptPage(language)}">${words["noScript.offer"]}</a>`;
  return `<p lang="${language}">${words["noScript.cause"]} ${offersNoScript ? link : ""}</p>`;
}

/** The HTML around every page of the app. */
export function documentOf(parts: Parts): string {
  const colors = Object.entries(PAGE_COLORS).map(
    ([scheme, color]) =>
      `<meta name="theme-color" content="${color}" media="(prefers-color-scheme: ${scheme})">`,
  );
  return `<!doctype html>
<html lang="en" data-root="${parts.root}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <title>${escapeHtml(parts.title)}</title>
    <meta name="description" content="${escapeHtml(parts.about)}">
    <meta name="color-scheme" content="light dark">
    ${[...colors, ...parts.head].join("\n    ")}
  </head>
  <body${parts.game ? ` data-game="${parts.game}"` : ""}>
    <noscript>
      <main class="notice-page">
        ${LANGUAGE_CODES.map((code) => noScriptNote(code, parts)).join("\n        ")}
      </main>
    </noscript>
    <div id="app"></div>
  </body>
</html>
`;
}
