import { t } from "../i18n/translate.ts";
import { useAsync } from "./use-async.ts";

/** A longer text makes squares too fine for one phone to read off another's screen. */
export const LONGEST_IN_QR = 1000;

export function QrCode({ text }: { text: string }) {
  const code = useAsync(async () => (await import("uqr")).encode(text, { border: 3 }), [text]);
  const squares = code?.data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={t("share.qr")}
      viewBox={`0 0 ${code?.size ?? 1} ${code?.size ?? 1}`}
    >
      <path d={squares?.join("")} />
    </svg>
  );
}
