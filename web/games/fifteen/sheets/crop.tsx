import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../../board/geometry.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { warn } from "../../../shell/ui/messages.ts";
import { keepPhoto } from "../board/photos.ts";
import { face } from "../preferences.ts";
import { t } from "../words.ts";
import { type Crop, cutPhoto, paint } from "./photo-cutting.ts";

const PREVIEW_SIDE = 720;

/** How far the square is along the room that it has, from 0 to 1, and how much it is enlarged. */
type Framing = { across: number; down: number; zoom: number };

function cropOf({ width, height }: HTMLImageElement, { across, down, zoom }: Framing): Crop {
  const side = Math.min(width, height) / zoom;
  return { x: (width - side) * across, y: (height - side) * down, side };
}

export function CropSheet({ image, close }: { image: HTMLImageElement; close: () => void }) {
  const [framing, setFraming] = useState<Framing>({ across: 0.5, down: 0.5, zoom: 1 });
  const canvas = useRef<HTMLCanvasElement>(null);
  const held = useRef({ clientX: 0, clientY: 0 });
  const crop = cropOf(image, framing);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, image, crop);
  });
  useLayoutEffect(() => () => URL.revokeObjectURL(image.src), [image]);

  const grab = (event: PointerEvent) => {
    canvas.current?.setPointerCapture(event.pointerId);
    held.current = event;
  };
  const pan = (event: PointerEvent) => {
    if (!canvas.current?.hasPointerCapture(event.pointerId)) return;
    const scale = crop.side / canvas.current.clientWidth;
    const shifted = (share: number, pixels: number, length: number) =>
      clamp(share - (pixels * scale) / Math.max(length - crop.side, 1), 0, 1);
    const from = held.current;
    held.current = event;
    setFraming(({ across, down, zoom }) => ({
      across: shifted(across, event.clientX - from.clientX, image.width),
      down: shifted(down, event.clientY - from.clientY, image.height),
      zoom,
    }));
  };
  const [isSaving, setSaving] = useState(false);
  // The sheet stays until the photo is stored, so that nothing shows which a reload would lose.
  const use = async () => {
    setSaving(true);
    const photo = await cutPhoto(image, crop);
    await keepPhoto(photo).catch(warn);
    face.value = photo.id;
  };
  const slider = (name: keyof Framing, min: number, max: number) => (
    <label>
      <span>{t(`fifteen.crop.${name}`)}</span>
      <input
        type="range"
        min={min}
        max={max}
        step={0.01}
        value={framing[name]}
        onInput={(event) => setFraming({ ...framing, [name]: event.currentTarget.valueAsNumber })}
      />
    </label>
  );

  return (
    <div class="crop">
      <canvas
        ref={canvas}
        width={PREVIEW_SIDE}
        height={PREVIEW_SIDE}
        onPointerDown={grab}
        onPointerMove={pan}
      />
      {slider("zoom", 1, 4)}
      {slider("across", 0, 1)}
      {slider("down", 0, 1)}
      <p class="quiet">{t("fifteen.crop.note")}</p>
      <Button primary disabled={isSaving} onClick={() => void use().catch(warn).finally(close)}>
        {t("fifteen.crop.use")}
      </Button>
    </div>
  );
}
