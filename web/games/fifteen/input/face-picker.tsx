import { ImagePlus } from "lucide";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { ControllerProps, GameController } from "../../../shell/play/game-controller.ts";
import { FileButton } from "../../../shell/ui/buttons.tsx";
import { lazy } from "../../../shell/ui/lazy.tsx";
import { warn } from "../../../shell/ui/messages.ts";
import { picture, pictures } from "../board/faces.ts";
import { openImage } from "../board/photos.ts";
import { face } from "../preferences.ts";
import type { Fifteen } from "../protocol.ts";
import { t } from "../words.ts";

const CropSheet = lazy(async () => (await import("../sheets/crop.tsx")).CropSheet);

async function cropFile(controller: GameController<Fifteen>, file: File): Promise<void> {
  try {
    const image = await openImage(file);
    controller.dialogs.openSheet({
      label: () => t("fifteen.crop.title"),
      Sheet: ({ close }) => <CropSheet image={image} close={close} />,
    });
  } catch (thrown) {
    controller.dialogs.closeSheet();
    warn(thrown, "file");
  }
}

/** Numbers, letters or a picture. A choice changes the faces alone, so the game goes on. */
export function FacePicker({ controller }: ControllerProps<Fifteen>) {
  const group = useId();
  const chosen = picture.value?.id ?? (face.value === "letters" ? "letters" : "numbers");
  const option = (id: string, title: string, content: ComponentChildren) => (
    <label key={id} title={title}>
      <input
        type="radio"
        name={group}
        aria-label={title}
        checked={chosen === id}
        // After a click, the arrow keys are meant for the tiles and not for this group.
        onClick={(event) => event.detail > 0 && event.currentTarget.blur()}
        onChange={() => {
          face.value = id;
        }}
      />
      {content}
    </label>
  );
  return (
    <fieldset class="faces" aria-label={t("fifteen.faces.label")}>
      {option("numbers", t("fifteen.faces.numbers"), <b>123</b>)}
      {option("letters", t("fifteen.faces.letters"), <b>ABC</b>)}
      <FileButton
        icon={ImagePlus}
        accept="image/*"
        onFile={(file) => void cropFile(controller, file)}
      >
        {t("fifteen.faces.add")}
      </FileButton>
      {pictures.value.map(({ id, url, title }) =>
        option(id, title(), <img src={url} alt="" loading="lazy" />),
      )}
    </fieldset>
  );
}
