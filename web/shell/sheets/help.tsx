import type { GameTypes, SheetProps } from "../definition.ts";
import { t } from "../i18n.ts";
import { shellKeys } from "../screen/shortcuts.ts";
import { Facts } from "../ui/facts.tsx";

export function HelpSheet<G extends GameTypes>({ session: { game } }: SheetProps<G>) {
  const { paragraphs, keys } = game.help();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with no control in it, it could not be scrolled by keyboard
    <article class="prose" tabIndex={0}>
      {[...paragraphs, t("help.saving")].map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <h3>{t("help.keys")}</h3>
      <Facts as="rows" facts={[...keys, ...shellKeys(game.hint !== undefined)]} />
    </article>
  );
}
