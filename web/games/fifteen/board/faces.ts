import { computed } from "@preact/signals";
import type page from "../../../locales/en/fifteen-page.json";
import { face } from "../preferences.ts";
import { t } from "../words.ts";
import { photos } from "./photos.ts";

export type Picture = { id: string; url: string; title: () => string };

const files = import.meta.glob<string>("../pictures/*.svg", {
  eager: true,
  query: "?url",
  import: "default",
});

export const STOCK: Picture[] = Object.entries(files).map(([path, url]) => {
  const id = path.slice("../pictures/".length, -".svg".length);
  return { id, url, title: () => t(`fifteen.page.picture.${id}` as keyof typeof page) };
});

export const pictures = computed((): Picture[] => [
  ...photos.value.map(({ id, url }, index) => ({
    id,
    url,
    title: () => `${t("fifteen.page.own")} ${index + 1}`,
  })),
  ...STOCK,
]);

/** None while the tiles show numbers or letters. */
export const picture = computed(() => pictures.value.find(({ id }) => id === face.value));

/** A to Z, and then AA, AB and so on. */
function lettersOf(tile: number): string {
  const last = String.fromCharCode("A".charCodeAt(0) + ((tile - 1) % 26));
  return tile > 26 ? lettersOf(Math.floor((tile - 1) / 26)) + last : last;
}

/** What a tile is called, on its face and in hints. */
export const nameOf = (tile: number): string =>
  face.value === "letters" ? lettersOf(tile) : String(tile);
