import type { ComponentChildren } from "preact";
import type { ControllerProps, GameTypes, SheetProps } from "../../definition.ts";
import { t } from "../../i18n/translate.ts";
import { Facts } from "../../ui/facts.tsx";

export function HelpSheet<G extends GameTypes>({ controller }: SheetProps<G>) {
  return (
    <Prose>
      {[...controller.definition.help().paragraphs, t("help.saving")].map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <h3>{t("help.keys")}</h3>
      <Keys controller={controller} />
    </Prose>
  );
}

export function KeysSheet<G extends GameTypes>({ controller }: SheetProps<G>) {
  return (
    <Prose>
      <Keys controller={controller} />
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

function Keys<G extends GameTypes>({ controller: { definition } }: ControllerProps<G>) {
  const common = [
    { label: t("action.undo"), value: "Ctrl+Z" },
    { label: t("action.redo"), value: "Ctrl+Y" },
    ...(definition.hint ? [{ label: t("hint.ask"), value: "H" }] : []),
    { label: t("clock.pause"), value: "P" },
    { label: t("action.newGame"), value: "F2" },
    { label: t("help.thisList"), value: "?, F1" },
  ];
  return <Facts as="rows" facts={[...definition.help().keys, ...common]} />;
}
