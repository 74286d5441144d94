/** The file, in the site's fifteen/ folder, of the page without scripts. */
export const noScriptPage = (language: string): string =>
  language === "en" ? "no-script.html" : `no-script.${language}.html`;
