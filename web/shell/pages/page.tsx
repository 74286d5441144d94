import { effect } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { causeOf, Failure } from "../../engine/error.ts";
import { sleep } from "../../engine/sleep.ts";
import { describeFailure, languagePreference, loadCatalogs, t } from "../i18n/translate.ts";
import { letGoWhilePageIsLeft, storageTrouble } from "../storage/database.ts";
import { followBack } from "../ui/back.ts";
import { type Text, titleMark, warn, warning } from "../ui/messages.ts";
import { dropStrayTaps } from "../ui/stray-taps.ts";
import { keepForOffline } from "./offline.ts";
import "../ui/styles/index.css";
import { Button } from "../ui/buttons.tsx";
import { fetchWantedSoon } from "../ui/lazy.tsx";
import { Logo } from "../ui/logo.tsx";
import { followTheme } from "../ui/theme.ts";

export type Page = {
  catalogs: string[];
  title: Text;
  /** Runs while the catalogs load. */
  prepare: () => Promise<ComponentChild>;
};

/** What every page does to start, and what it shows if it cannot. */
export async function mountPage({ catalogs, title, prepare }: Page): Promise<void> {
  const root = document.querySelector("#app") ?? document.body;
  followTheme();
  followBack();
  dropStrayTaps();
  letGoWhilePageIsLeft();
  const [words, content] = await Promise.allSettled([loadCatalogs(...catalogs), prepare()]);
  // Opening a game and drawing it are then two short tasks, not one long one.
  await sleep();
  root.replaceChildren();
  if (words.status === "rejected") {
    // No catalog has come, so this one message cannot be translated.
    const cause = Failure.from(words.reason).data.details.cause ?? causeOf(words.reason);
    render(<Fatal message={`The page could not be loaded: ${cause}`} action="Reload" />, root);
    return;
  }
  keepForOffline();
  reportStorageTrouble();
  effect(() => {
    document.title = titleMark.value + title();
  });
  languagePreference.subscribe(() => void loadCatalogs().catch(warn));
  if (content.status === "fulfilled") {
    render(content.value, root);
    requestAnimationFrame(() => setTimeout(fetchWantedSoon));
    return;
  }
  const message = t("warning.start", { cause: describeFailure(content.reason) });
  render(<Fatal message={message} action={t("action.reload")} />, root);
}

function reportStorageTrouble(): void {
  let report: Text | undefined;
  storageTrouble.subscribe((trouble) => {
    const isShown = warning.peek() === report;
    report = trouble && (() => describeFailure(trouble));
    if (trouble || isShown) warning.value = report;
  });
}

function Fatal({ message, action }: { message: string; action: string }) {
  return (
    <main class="notice-page">
      <Logo />
      <p role="alert">{message}</p>
      <Button primary onClick={() => location.reload()}>
        {action}
      </Button>
    </main>
  );
}
