import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { afterImports } from "../storage/backup/imports.ts";
import { storeJournal } from "../storage/saving.ts";
import { warn } from "../ui/messages.ts";
import { Notices } from "../ui/notices.tsx";
import { takeUpdate } from "./offline.ts";
import { mountPage, type Page } from "./page.tsx";

type Summary<T> = Omit<Page, "prepare"> & {
  load: () => Promise<T>;
  draw: (loaded: T) => ComponentChild;
};

/** A page that sums up the saved games and holds none, so it is the place to take an update. */
export function mountSummary<T>({ load, draw, ...page }: Summary<T>): Promise<void> {
  return mountPage({
    ...page,
    async prepare() {
      const read = () => {
        void storeJournal();
        return load();
      };
      const loaded = signal<T>(await read());
      takeUpdate();
      const refresh = () =>
        read().then((next) => {
          loaded.value = next;
        }, warn);
      afterImports(refresh);
      // Back from a game or another tab, or on another day, it would show what is no longer so.
      document.addEventListener("visibilitychange", () => document.hidden || refresh());
      const Content = () => [draw(loaded.value), <Notices />];
      return <Content />;
    },
  });
}
