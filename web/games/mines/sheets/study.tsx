// A position from a file has no mines, so it cannot be played. It can be asked about.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Camera } from "../../../board/camera.ts";
import type { Engine } from "../../../engine/engine.ts";
import type { Hint } from "../../../shell/play/coach.ts";
import type { SheetOf } from "../../../shell/play/dialogs.ts";
import { Choice } from "../../../shell/ui/fields.tsx";
import { Field } from "../board/field.tsx";
import { Orientation } from "../board/orientation.ts";
import { loadCoach } from "../coach/load.ts";
import { SketchLayer, useFocusOn } from "../coach/sketch.tsx";
import type { Mines, Odds, Snapshot } from "../protocol.ts";
import { t } from "../words.ts";

/** Throws the engine's Failure for a position that no layout of mines could give. */
export async function studySheet(
  engine: Engine<Mines>,
  position: Snapshot,
  name: string,
): Promise<SheetOf<object>> {
  const { wordAdvice } = await loadCoach();
  const odds = await engine.ask("mines.position_odds", { position });
  const isCleared = odds.probability.every((risk) => risk === null || risk === 1);
  const hint = isCleared
    ? undefined
    : wordAdvice(await engine.ask("mines.position_hint", { position }), position);
  return { label: () => name, Sheet: () => <Study position={position} odds={odds} hint={hint} /> };
}

function Study({ position, odds, hint }: { position: Snapshot; odds: Odds; hint?: Hint<Mines> }) {
  const view = useSignal<"odds" | "hint">("odds");
  const camera = useMemo(() => new Camera(), []);
  const orientation = new Orientation(position);
  const { size, isTurned } = orientation;
  const cells = useMemo(() => orientation.arrange([...position.rows.join("")]), [isTurned]);
  const risks = useMemo(() => orientation.arrange(odds.probability), [isTurned]);
  const told = view.value === "hint" ? hint : undefined;
  const shown = told && ({ overlay: told.overlay, step: "why" } as const);
  useFocusOn(shown, camera, orientation);
  return (
    <>
      <div class="mines-study" style={{ "--aspect": size.height / size.width }}>
        <div class="mines">
          <Field camera={camera} size={size} cells={cells} odds={told ? undefined : risks}>
            {shown && <SketchLayer shown={shown} orientation={orientation} cells={cells} />}
          </Field>
        </div>
      </div>
      <Choice
        bare
        label={t("mines.study.show")}
        value={view}
        options={hint ? (["odds", "hint"] as const) : (["odds"] as const)}
        nameOf={(name) => t(name === "odds" ? "mines.odds" : "mines.study.hint")}
      />
      <p role="status">
        {told?.title && <strong>{told.title()} </strong>}
        {told?.why() ?? t(odds.exact ? "mines.tip.odds" : "mines.tip.estimate")} {told?.extra?.()}
      </p>
    </>
  );
}
