// Every page is a real HTML file with its own title and Open Graph tags, made from one template.

import { resolve } from "node:path";
import type { Plugin } from "vite";
import { noScriptPage } from "../games/fifteen/no-script-name.ts";
import english from "../locales/en/shell.json" with { type: "json" };
import korean from "../locales/ko/shell.json" with { type: "json" };
import russian from "../locales/ru/shell.json" with { type: "json" };
import { GAMES } from "../shell/games.ts";
import { LANGUAGE_CODES, type Language } from "../shell/languages.ts";

type Page = { path: string; art: string; title: string; about: string; script: string };

const HOME: Page = {
  path: "",
  art: "home",
  title: english["home.title"],
  about: english["home.tagline"],
  script: `import "/home/main.tsx";`,
};

const GAME_PAGES = GAMES.map(
  (game): Page => ({
    path: `${game}/`,
    art: game,
    title: `${english[`game.${game}`]} · Quadrille`,
    about: english[`game.${game}.about`],
    script: `import { mountGame } from "/shell/mount.tsx";
      import { game } from "/games/${game}/game.tsx";
      mountGame(game);`,
  }),
);

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function noScriptOffer(language: Language, up: string): string {
  const words = { en: english, ko: korean, ru: russian }[language];
  const link = `${up}fifteen/${noScriptPage(language)}`;
  return `
        <p lang="${language}">${words["noScript.cause"]} <a href="${link}">${words["noScript.offer"]}</a></p>`;
}

function html({ path, art, title, about, script }: Page, siteUrl: string | undefined): string {
  const up = path === "" ? "./" : "../";
  const base = siteUrl === undefined ? up : siteUrl.replace(/\/*$/, "/");
  const tags = {
    type: "website",
    site_name: "Quadrille",
    title,
    description: about,
    image: `${base}previews/${art}.jpg`,
    ...(siteUrl === undefined ? {} : { url: base + path }),
  };
  const openGraph = Object.entries(tags).map(
    ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}">`,
  );
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <title>${escapeHtml(title)}</title>
    <meta name="description" content="${escapeHtml(about)}">
    <meta name="color-scheme" content="light dark">
    <meta name="theme-color" content="#f5f0e6" media="(prefers-color-scheme: light)">
    <meta name="theme-color" content="#0f172a" media="(prefers-color-scheme: dark)">
    ${openGraph.join("\n    ")}
    <meta name="twitter:card" content="summary_large_image">
    <link rel="icon" href="/icons/${art}.svg" type="image/svg+xml">
    <script src="/theme.js"></script>
    <script type="module">${script}</script>
  </head>
  <body>
    <noscript>
      <main class="notice-page">${LANGUAGE_CODES.map((code) => noScriptOffer(code, up)).join("")}
      </main>
    </noscript>
    <div id="app"></div>
  </body>
</html>
`;
}

export type PageOptions = {
  /** The site's public address. Link previews need it, since their addresses must be absolute. */
  siteUrl?: string;
  /** The games to build, where not all. */
  only?: string[];
};

export function pages({ siteUrl, only }: PageOptions): Plugin {
  const wanted = [HOME, ...GAME_PAGES.filter(({ art }) => only?.includes(art) ?? true)];
  const fileOf = (page: Page) => resolve(import.meta.dirname, "..", page.path, "index.html");
  const pageAt = (file: string) => wanted.find((page) => fileOf(page) === file);
  return {
    name: "quadrille-pages",
    config: () => ({ build: { rolldownOptions: { input: wanted.map(fileOf) } } }),
    resolveId: (id) => (pageAt(id) ? id : undefined),
    load(id) {
      const page = pageAt(id);
      return page && html(page, siteUrl);
    },
    configureServer(server) {
      server.middlewares.use(async (request, response, next) => {
        const page = wanted.find(({ path }) => request.url?.split("?")[0] === `/${path}`);
        if (page === undefined) return next();
        response.setHeader("Content-Type", "text/html");
        response.end(
          await server.transformIndexHtml(`/${page.path}index.html`, html(page, siteUrl)),
        );
      });
    },
  };
}
