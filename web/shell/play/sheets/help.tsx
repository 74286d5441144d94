import type { ComponentChildren } from "preact";
import type { GameDefinition } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { Facts } from "../../ui/facts.tsx";

import type { GameTypes } from "../open-game.ts";

type HelpProps = Pick<GameDefinition<GameTypes>, "help">;

export function HelpSheet({ help }: HelpProps) {
  return (
    <Prose>
      {[...help().paragraphs, t("help.saving")].map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <h3>{t("help.keys")}</h3>
      <Keys help={help} />
    </Prose>
  );
}

export function KeysSheet({ help }: HelpProps) {
  return (
    <Prose>
      <Keys help={help} />
    </Prose>
  );
}

function Prose({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with no control in it, it could not be scrolled by keyboard
    <article class="prose" tabIndex={0}>
      {children}
    </article>
  );
}

function Keys({ help }: HelpProps) {
  const common = [
    { label: t("action.undo"), value: "Ctrl+Z" },
    { label: t("action.redo"), value: "Ctrl+Y" },
    { label: t("hint.ask"), value: "H" },
    { label: t("clock.pause"), value: "P" },
    { label: t("action.newGame"), value: "F2" },
    { label: t("help.thisList"), value: "?, F1" },
  ];
  return <Facts as="rows" facts={[...help().keys, ...common]} />;
}
