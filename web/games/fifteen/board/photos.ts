// The player's own pictures. They stay in this browser's storage.

import { signal } from "@preact/signals";
import { Failure } from "../../../engine/error.ts";
import {
  loadAttachments,
  removeAttachment,
  saveAttachment,
} from "../../../shell/storage/attachments.ts";
import { afterImports } from "../../../shell/storage/backup/imports.ts";
import { randomId } from "../../../shell/storage/entry.ts";
import { checkFileSize } from "../../../shell/storage/files.ts";

export type Photo = { id: string; jpeg: ArrayBuffer; url: string };

/** A square of an image, in its pixels. */
export type Crop = { x: number; y: number; side: number };

const PREFIX = "fifteen.photo:";
const LARGEST_SIDE = 1200;

/** Newest first. */
export const photos = signal<readonly Photo[]>([]);

/** Those that were removed during this visit, and can be put back. The latest comes first. */
export const removedPhotos = signal<readonly Photo[]>([]);

const photoOf = (id: string, jpeg: ArrayBuffer): Photo => ({
  id,
  jpeg,
  url: URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" })),
});

async function loadPhotos(): Promise<void> {
  const stored = await loadAttachments(PREFIX);
  const isNew = (id: string) => !photos.peek().some((photo) => photo.id === id);
  show(
    stored.flatMap(([id, jpeg]) =>
      jpeg instanceof ArrayBuffer && isNew(id) ? [photoOf(id, jpeg)] : [],
    ),
  );
}

/** An id begins with the time that the photo was cut. */
function show(more: Photo[]): void {
  photos.value = [...photos.peek(), ...more].sort((a, b) => (a.id < b.id ? 1 : -1));
}

/** Where storage fails there are no photos, and the page says why. */
export function followPhotos(): void {
  const load = () => loadPhotos().catch(() => undefined);
  void load();
  afterImports(load);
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

/** Shows it once it is stored. If storage refuses, this throws, and it lasts for this visit. */
export async function keepPhoto(photo: Photo): Promise<void> {
  try {
    await saveAttachment(photo.id, photo.jpeg);
  } catch {
    throw Failure.of("fifteen.photo_not_kept");
  } finally {
    removedPhotos.value = removedPhotos.peek().filter(({ id }) => id !== photo.id);
    if (!photos.peek().some(({ id }) => id === photo.id)) show([photo]);
  }
}

export async function removePhoto(photo: Photo): Promise<void> {
  await removeAttachment(photo.id);
  photos.value = photos.peek().filter(({ id }) => id !== photo.id);
  removedPhotos.value = [photo, ...removedPhotos.peek()];
}
