// The player's own pictures. They stay in this browser's storage.

import { signal } from "@preact/signals";
import { causeOf, Failure } from "../../../engine/error.ts";
import { randomId } from "../../../shell/storage/entry.ts";
import { checkFileSize } from "../../../shell/storage/files.ts";
import { database, startingWith } from "../../../shell/storage/library.ts";

export type Photo = { id: string; jpeg: ArrayBuffer; url: string };

/** A square of an image, in its pixels. */
export type Crop = { x: number; y: number; side: number };

const PREFIX = "fifteen.photo:";
const LARGEST_SIDE = 1200;

/** Newest first. */
export const photos = signal<readonly Photo[]>([]);

const photoOf = (id: string, jpeg: ArrayBuffer): Photo => ({
  id,
  jpeg,
  url: URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" })),
});

export async function loadPhotos(): Promise<void> {
  const store = (await database()).transaction("belongings").store;
  const range = startingWith(PREFIX);
  const [ids, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  photos.value = ids
    .flatMap((id, index) => {
      const jpeg = values[index];
      return jpeg instanceof ArrayBuffer ? [photoOf(id, jpeg)] : [];
    })
    .reverse();
}

/** The browser turns the image by its EXIF. The caller revokes its `src` when done with it. */
export async function openImage(file: File): Promise<HTMLImageElement> {
  checkFileSize(file);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  // Not decode(), which Chromium refuses for the largest camera files.
  await new Promise((settle) => {
    image.onload = image.onerror = settle;
  });
  if (image.naturalWidth > 0 && image.naturalHeight > 0) return image;
  URL.revokeObjectURL(image.src);
  throw Failure.of("fifteen.not_a_picture", { file: file.name });
}

/** Draws the crop over all of a square canvas. */
export function paint(canvas: HTMLCanvasElement, image: HTMLImageElement, crop: Crop): void {
  const context = canvas.getContext("2d");
  if (context === null) return;
  const scale = canvas.width / crop.side;
  context.fillStyle = "white"; // JPEG has no transparency.
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(
    image,
    -crop.x * scale,
    -crop.y * scale,
    image.width * scale,
    image.height * scale,
  );
}

/** A fresh JPEG, which also leaves behind the place and date that a camera wrote. */
export async function cutPhoto(image: HTMLImageElement, crop: Crop): Promise<Photo> {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = LARGEST_SIDE;
  paint(canvas, image, crop);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.86));
  if (blob === null) throw new Error("the picture could not be encoded");
  return photoOf(`${PREFIX}${Date.now()}-${randomId()}`, await blob.arrayBuffer());
}

/** If storage refuses, this throws, and the photo can still be played during this visit. */
export async function keepPhoto(photo: Photo): Promise<void> {
  photos.value = [photo, ...photos.peek()];
  try {
    await (await database()).put("belongings", photo.jpeg, photo.id);
  } catch (thrown) {
    throw Failure.of("fifteen.photo_not_kept", { cause: causeOf(thrown) });
  }
}

export async function removePhoto({ id, url }: Photo): Promise<void> {
  photos.value = photos.peek().filter((photo) => photo.id !== id);
  URL.revokeObjectURL(url);
  await (await database()).delete("belongings", id);
}
