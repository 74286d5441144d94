// Every page is a real HTML file with its own title and Open Graph tags, made from one template.

import { resolve } from "node:path";
import type { Plugin } from "vite";
import english from "../locales/en/shell.json" with { type: "json" };
import { GAMES } from "../shell/games.ts";
import { EARLY_SCRIPT } from "./early.ts";
import { documentOf, escapeHtml } from "./template.ts";

type Page = {
  path: string;
  art: string;
  game?: string;
  title: string;
  about: string;
  script: string;
};

const HOME: Page = {
  path: "",
  art: "home",
  title: english["home.title"],
  about: english["home.tagline"],
  script: `import "/home/main.tsx";`,
};

const STATISTICS: Page = {
  path: "statistics/",
  art: "home",
  title: `${english["menu.statistics"]} · Quadrille`,
  about: english["statistics.about"],
  script: `import "/statistics/main.tsx";`,
};

const LEARN: Page = {
  path: "learn/",
  art: "home",
  title: `${english["menu.learn"]} · Quadrille`,
  about: english["learn.about"],
  script: `import "/learn/main.tsx";`,
};

const JOIN: Page = {
  path: "join/",
  art: "home",
  title: `${english["menu.join"]} · Quadrille`,
  about: english["join.about"],
  script: `import "/join/main.tsx";`,
};

const GAME_PAGES = GAMES.map(
  (game): Page => ({
    path: `${game}/`,
    art: game,
    game,
    title: `${english[`game.${game}`]} · Quadrille`,
    about: english[`game.${game}.about`],
    script: `import { mountGame } from "/shell/pages/game-page.tsx";
      import { definition } from "/games/${game}/definition.tsx";
      mountGame(definition);`,
  }),
);

function html(
  { path, art, game, title, about, script }: Page,
  siteUrl: string | undefined,
): string {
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
  const head = [
    ...openGraph,
    `<meta name="twitter:card" content="summary_large_image">`,
    `<link rel="icon" href="/icons/${art}.svg" type="image/svg+xml">`,
    `<link rel="apple-touch-icon" href="/icons/app-maskable.png">`,
    `<link rel="manifest" href="${up}manifest.webmanifest" vite-ignore>`,
    `<script src="${up}${EARLY_SCRIPT}" vite-ignore></script>`,
    `<script type="module">${script}</script>`,
  ];
  return documentOf({ title, about, root: up, head, game, offersNoScript: true });
}

const APP_SCRIPT = /<script type="module" crossorigin src="(.+?)"><\/script>/;
const STYLE_SHEETS = /<link rel="stylesheet".*\n\s*/g;

/** A still needs only the style sheets, so they come first, and early.js says when the app runs. */
function forEarlyScript(html: string): string {
  const sheets = (html.match(STYLE_SHEETS) ?? []).join("");
  const app = `<link rel="modulepreload" crossorigin href="$1" data-app>`;
  return html.replace(STYLE_SHEETS, "").replace(APP_SCRIPT, sheets + app);
}

export type PageOptions = {
  /** The site's public address. Link previews need it, since their addresses must be absolute. */
  siteUrl?: string;
  /** The games to build, where not all. */
  only?: string[];
};

export function pages({ siteUrl, only }: PageOptions): Plugin {
  const wanted = [
    HOME,
    STATISTICS,
    LEARN,
    JOIN,
    ...GAME_PAGES.filter(({ art }) => only?.includes(art) ?? true),
  ];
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
    // The rules are almost half of a first board's download, and need not wait for a script to ask.
    transformIndexHtml(html, { filename, bundle = {} }) {
      const name = `assets/${pageAt(filename)?.game}_rules-`;
      const rules = Object.keys(bundle).filter((file) => file.startsWith(name));
      const tags = rules.map((file) => ({
        tag: "link",
        attrs: { rel: "preload", as: "fetch", crossorigin: true, href: `../${file}` },
        injectTo: "head" as const,
      }));
      return { html: forEarlyScript(html), tags };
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
