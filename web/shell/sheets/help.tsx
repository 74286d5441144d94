import type { ComponentChildren } from "preact";
import type { GameTypes, SessionProps, SheetProps } from "../definition.ts";
import { t } from "../i18n.ts";
import { Facts } from "../ui/facts.tsx";

export function HelpSheet<G extends GameTypes>({ session }: SheetProps<G>) {
  return (
    <Prose>
      {[...session.game.help().paragraphs, t("help.saving")].map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <h3>{t("help.keys")}</h3>
      <Keys session={session} />
    </Prose>
  );
}

export function KeysSheet<G extends GameTypes>({ session }: SheetProps<G>) {
  return (
    <Prose>
      <Keys session={session} />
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

function Keys<G extends GameTypes>({ session: { game } }: SessionProps<G>) {
  const common = [
    { label: t("action.undo"), value: "Ctrl+Z" },
    { label: t("action.redo"), value: "Ctrl+Y" },
    ...(game.hint ? [{ label: t("hint.ask"), value: "H" }] : []),
    { label: t("clock.pause"), value: "P" },
    { label: t("action.newGame"), value: "F2" },
    { label: t("help.thisList"), value: "?, F1" },
  ];
  return <Facts as="rows" facts={[...game.help().keys, ...common]} />;
}
