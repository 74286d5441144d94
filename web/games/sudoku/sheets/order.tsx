import type { Signal } from "@preact/signals";
import { Choice, Switch } from "../../../shell/ui/fields.tsx";
import { canShowPictures } from "../board/design.ts";
import { isClassic, type Order, orderFor } from "../mode.ts";
import { gradesIn, KINDS, SIZES } from "../names.ts";
import { aids } from "../preferences.ts";
import { t as common } from "../words.ts";
import { t } from "./words.ts";

type OrderProps = {
  order: Pick<Signal<Order>, "value">;
  /** Whether each grade says what it asks for. */
  hasNotes?: boolean;
};

/** The order stays one that is offered, whichever part of it is changed. */
export function OrderChoices({ order, hasNotes }: OrderProps) {
  const { kind, size } = order.value;
  const part = <Key extends keyof Order>(key: Key) => ({
    get value() {
      return order.value[key];
    },
    set value(chosen: Order[Key]) {
      order.value = orderFor({ ...order.value, [key]: chosen });
    },
  });
  const isUsual = isClassic(order.value);
  return (
    <>
      <Choice
        label={common("sudoku.kind")}
        value={part("kind")}
        options={KINDS}
        nameOf={(key) => common(`sudoku.kind.${key}`)}
      />
      <Choice
        label={common("sudoku.size")}
        value={part("size")}
        options={SIZES[kind]}
        nameOf={(key) => `${key}×${key}`}
      />
      <Choice
        label={common("sudoku.grade")}
        value={part("grade")}
        options={gradesIn(size)}
        nameOf={(key) => common(`sudoku.grade.${key}`)}
        noteOf={hasNotes && isUsual ? (key) => t(`sudoku.grade.${key}.about`) : undefined}
      />
      {(kind === "classic" || kind === "jigsaw") && canShowPictures({ side: size, clues: [] }) && (
        <Switch label={t("sudoku.aid.pictures")} value={aids.pictures} />
      )}
    </>
  );
}
