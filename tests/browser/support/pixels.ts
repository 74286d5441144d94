import type { Page } from "@playwright/test";

/** A picture scaled to `side` by `side` pixels, as [red, green, blue] in reading order. */
export async function pixelsOf(page: Page, url: string, side: number): Promise<number[][]> {
  const text = await page.evaluate(
    async ([url, side]) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      const context = new OffscreenCanvas(side, side).getContext("2d");
      context?.drawImage(image, 0, 0, side, side);
      return String(context?.getImageData(0, 0, side, side).data); // Far quicker to send than a list.
    },
    [url, side] as const,
  );
  const data = text.split(",").map(Number);
  return Array.from({ length: side * side }, (_, at) => data.slice(at * 4, at * 4 + 3));
}
