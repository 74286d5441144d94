import { Check, Copy, Share2 } from "lucide";
import { useId, useRef, useState } from "preact/hooks";
import { t } from "../i18n/translate.ts";
import { Button } from "./buttons.tsx";
import { warn } from "./messages.ts";

/** Copies `text`, which the element given `field` as its ref must show. */
export function useCopy<Field extends HTMLInputElement | HTMLTextAreaElement>(text: string) {
  const field = useRef<Field>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Plain HTTP on a home network has no clipboard object.
      if (document.execCommand("copy")) setCopied(text);
    }
  };
  return { field, isCopied: copied === text, copy };
}

export function CopyField({ label, text }: { label: string; text: string }) {
  const { field, isCopied, copy } = useCopy<HTMLInputElement & HTMLTextAreaElement>(text);
  const id = useId();
  const rows = text.split("\n").length;
  const common = { id, ref: field, readOnly: true, value: text };
  return (
    <div class="copy-field">
      <div class="field">
        <label for={id}>{label}</label>
        {rows > 1 ? <textarea rows={rows} {...common} /> : <input type="text" {...common} />}
      </div>
      <Button icon={isCopied ? Check : Copy} onClick={copy}>
        {t(isCopied ? "share.copied" : "share.copy")}
      </Button>
    </div>
  );
}

/** Opens the device's own share sheet, where it has one. */
export function ShareButton(data: { url: string } | { text: string }) {
  return navigator.canShare?.(data) ? (
    <Button primary icon={Share2} onClick={() => void navigator.share(data).catch(warn)}>
      {t("share.send")}
    </Button>
  ) : null;
}
