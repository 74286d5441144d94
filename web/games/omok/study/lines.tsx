// The study's line as a move list, with the other moves that were tried beside each.

import { ChevronsUp, Shapes, Trash2 } from "lucide";
import type { RenderableProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ControllerProps, GameController } from "../../../shell/play/game-controller.ts";
import { Button } from "../../../shell/ui/buttons.tsx";
import { isStone, takesTurn } from "../board/points.ts";
import { clearTrial } from "../input/placing.ts";
import { choiceName, openingName } from "../move-names.ts";
import { colorsOf } from "../moves.tsx";
import type { Omok } from "../protocol.ts";
import { marker } from "./shown.ts";
import { Study } from "./study.ts";
import "./study.css";
import { hasNotes, isOnMainLine, type Node, sizeOf } from "./tree.ts";
import { t } from "./words.ts";

async function removeCurrent(controller: GameController<Omok>): Promise<void> {
  const study = Study.of(controller);
  const node = study.current;
  if (!node.parent) return;
  const question = {
    title: () => t("omok.study.delete.title", { move: nameOf(node), count: sizeOf(node) - 1 }),
    text: () => t("omok.study.delete.text"),
    action: () => t("omok.study.delete"),
  };
  if ((await controller.dialogs.ask(question)) && Study.of(controller) === study)
    study.remove(node);
}

function targetOf(study: Study, key: string): Node | undefined {
  const { current, line, root } = study;
  const siblings = current.parent?.children ?? [];
  const targets: Record<string, Node | undefined> = {
    ArrowUp: current.parent,
    ArrowDown: line[line.indexOf(current) + 1] ?? current.children[0],
    ArrowLeft: siblings[siblings.indexOf(current) - 1],
    ArrowRight: siblings[siblings.indexOf(current) + 1],
    Home: root,
    End: line.at(-1),
  };
  return key in targets ? (targets[key] ?? current) : undefined;
}

function nameOf({ move }: Node): string {
  const plain = move.replace(/^(black|white):/, "");
  if (plain === "") return t("omok.editor");
  return isStone(plain) ? plain : choiceName(plain);
}

function MoveList({ controller }: ControllerProps<Omok>) {
  const study = Study.of(controller);
  const { current, line, root } = study;
  const list = useRef<HTMLOListElement>(null);
  const hadFocus = list.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const chosen = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    chosen?.scrollIntoView({ block: "nearest" });
    if (hadFocus) chosen?.focus();
  }, [current]);

  const onKeyDown = (event: KeyboardEvent) => {
    const target = event.altKey ? undefined : targetOf(study, event.key);
    if (target || event.key === "Delete") event.preventDefault();
    if (event.key === "Delete") void removeCurrent(controller);
    else if (target && target !== current) study.goTo(target);
  };
  const buttonOf = (node: Node, name = nameOf(node)) => (
    <button
      type="button"
      aria-current={node === current}
      data-on-line={node === root || line.includes(node) || undefined}
      data-noted={hasNotes(node) || undefined}
      tabIndex={node === current ? 0 : -1}
      onClick={() => study.goTo(node)}
    >
      {name}
    </button>
  );
  const stones = line.filter(({ move }) => takesTurn(move));
  const colorAt = colorsOf(controller.game);
  const unplayable = (line.at(-1) ?? root).children;
  return (
    <ol ref={list} class="omok-tree" aria-label={t("omok.moves")} onKeyDown={onKeyDown}>
      <li>
        {buttonOf(root, t("omok.study.start"))}{" "}
        <span class="quiet">{openingName(controller.game)}</span>
      </li>
      {line.map((node) => {
        const at = stones.indexOf(node);
        return (
          <li data-marks={at >= 0 && colorAt(at)}>
            {at >= 0 && [<small>{at + 1}</small>, <span class="omok-stone" />]}
            <div>{node.parent?.children.map((sibling) => buttonOf(sibling))}</div>
          </li>
        );
      })}
      {unplayable.length > 0 && (
        <li>
          <div>{unplayable.map((node) => buttonOf(node))}</div>
        </li>
      )}
    </ol>
  );
}

/** `children` are further buttons for its row. */
export function Lines({ controller, children }: RenderableProps<ControllerProps<Omok>>) {
  const study = Study.of(controller);
  const { current } = study;
  const toggleMarking = () => {
    marker.value = marker.value ? undefined : (point) => study.cycleMark(point);
    clearTrial();
    controller.dialogs.closeSheet();
  };
  return (
    <>
      <MoveList controller={controller} />
      <div class="omok-study-actions">
        <Button icon={ChevronsUp} disabled={isOnMainLine(current)} onClick={() => study.promote()}>
          {t("omok.study.promote")}
        </Button>
        <Button icon={Trash2} disabled={!current.parent} onClick={() => removeCurrent(controller)}>
          {t("omok.study.delete")}
        </Button>
        <Button icon={Shapes} pressed={marker.value !== undefined} onClick={toggleMarking}>
          {t("omok.study.mark")}
        </Button>
        {children}
      </div>
      <label class="field omok-comment">
        <span class="visually-hidden">{t("omok.study.comment")}</span>
        <textarea
          rows={2}
          placeholder={t("omok.study.comment")}
          value={current.comment}
          onInput={({ currentTarget }) => study.setComment(currentTarget.value)}
        />
      </label>
    </>
  );
}
