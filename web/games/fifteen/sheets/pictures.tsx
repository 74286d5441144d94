import { Download, Trash2, Undo2 } from "lucide";
import { toBase64 } from "../../../engine/base64.ts";
import { IS_ONE_FILE } from "../../../shell/addresses.ts";
import { language } from "../../../shell/i18n/translate.ts";
import type { GameController, SheetProps } from "../../../shell/play/game-controller.ts";
import { download } from "../../../shell/storage/files.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { Switch } from "../../../shell/ui/fields.tsx";
import { Fresh } from "../../../shell/ui/fresh.tsx";
import { warn } from "../../../shell/ui/messages.ts";
import { STOCK } from "../board/faces.ts";
import type { Photo } from "../board/photos.ts";
import { keepPhoto, photos, removedPhotos, removePhoto } from "../board/photos.ts";
import { FacePicker } from "../input/face-picker.tsx";
import { noScriptPage } from "../no-script-name.ts";
import { face, numbersPictures } from "../preferences.ts";
import type { Fifteen } from "../protocol.ts";
import { t } from "../words.ts";

const wordings = import.meta.glob<object>("../../../locales/*/fifteen-page.json", {
  import: "default",
});
const drawings = import.meta.glob<string>("../pictures/*.svg", {
  query: "?raw",
  import: "default",
});

/** The page that `quadrille fifteen export` writes, with the player's latest photos. */
async function downloadPage({ engine }: GameController<Fifteen>): Promise<void> {
  const fileOf = (name: string, bytes: Uint8Array) => ({ name, base64: toBase64(bytes) });
  const stock = STOCK.map(async ({ id }) =>
    fileOf(id, new TextEncoder().encode(await drawings[`../pictures/${id}.svg`]?.())),
  );
  const { html } = await engine.ask("fifteen.page", {
    wording: (await wordings[`../../../locales/${language()}/fifteen-page.json`]?.()) ?? {},
    style_sheet: (await import("../no-script/look.css?raw")).default,
    stock: await Promise.all(stock),
    own: photos.value
      .slice(0, STOCK.length)
      .map(({ id, jpeg }) => fileOf(id, new Uint8Array(jpeg))),
  });
  download(`fifteen-${noScriptPage(language())}`, html, "text/html");
}

export function PicturesSheet({ controller }: SheetProps<Fifteen>) {
  const photo = photos.value.find(({ id }) => id === face.value);
  const [removed] = removedPhotos.value;
  const putBack = async (back: Photo) => {
    await keepPhoto(back).catch(warn);
    face.value = back.id;
  };
  return (
    <>
      <FacePicker controller={controller} />
      {photo && (
        <Button icon={Trash2} onClick={() => void removePhoto(photo).catch(warn)}>
          {t("fifteen.faces.remove")}
        </Button>
      )}
      {removed && (
        <Fresh class="actions">
          <Button icon={Undo2} onClick={() => void putBack(removed)}>
            {t("fifteen.faces.putBack")}
          </Button>
        </Fresh>
      )}
      <Switch label={t("fifteen.settings.numbers")} value={numbersPictures} />
      <section>
        <h3>{t("fifteen.noScript.title")}</h3>
        <p class="quiet">
          {t("fifteen.noScript.note")}{" "}
          {!IS_ONE_FILE && <a href={noScriptPage(language())}>{t("fifteen.noScript.open")}</a>}
        </p>
      </section>
      <Button icon={Download} onClick={() => void downloadPage(controller).catch(warn)}>
        {t("fifteen.noScript.download")}
      </Button>
    </>
  );
}
