import { formatNumber } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { Facts } from "../../ui/facts.tsx";
import { type Progress, streaksOf } from "./progress.ts";

export function Streaks({ progress }: { progress: Progress }) {
  const streaks = streaksOf(progress);
  const facts = (["current", "best", "solved"] as const).map((name) => ({
    label: t(`daily.streak.${name}`),
    value: formatNumber(streaks[name]),
  }));
  return <Facts facts={facts} />;
}
