// From a file to the square photo that is kept.

import { Failure } from "../../../engine/error.ts";
import { randomId } from "../../../shell/storage/entry.ts";
import { checkFileSize } from "../../../shell/storage/files.ts";
import { type Photo, PREFIX, photoOf } from "../board/photos.ts";

/** A square of an image, in its pixels. */
export type Crop = { x: number; y: number; side: number };

const LARGEST_SIDE = 1200;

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
