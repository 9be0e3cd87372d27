import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { EMBED_DIALOG } from "../../locales/page/embed.js";
import { Button } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useCopy } from "../ui/use-copy.js";

interface CopyableProps {
  label: string;
  text: string;
  rows: number;
  /** The text is not final yet. */
  pending?: boolean;
}

/** Text to be copied, with its button. */
export function Copyable({ label, text, rows, pending }: CopyableProps): VNode {
  const t = usePhrases(EMBED_DIALOG);
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, copy] = useCopy(text, () => box.current?.select());
  return (
    <div class="field" role="group" aria-labelledby={`${id}-label`}>
      <div class="heading">
        <label class="label" id={`${id}-label`} for={id}>
          {label}
        </label>
        <span class="row">
          <small role="status">{outcome && t(outcome)}</small>
          <Button primary label={t("copy")} unavailable={pending} onClick={copy} />
        </span>
      </div>
      <textarea class="text" id={id} ref={box} rows={rows} readOnly spellcheck={false} value={text} />
    </div>
  );
}

/** Text wraps most in a narrow column, and tiles are tallest in a wide one. */
const READERS_WIDTHS = [320, 1200];

function heightAt(frame: HTMLIFrameElement, root: HTMLElement, width: number): number {
  frame.style.width = `${width}px`;
  const height = Math.ceil(root.getBoundingClientRect().height);
  frame.style.width = "";
  return height;
}

interface PreviewProps {
  /** Code to run in a page of its own, or the address of a page. */
  source: { html: string } | { src: string };
  /** Told the height that fits what is shown, on a phone and on a desktop. */
  onHeight?: (height: number) => void;
}

const TYPING_PAUSE_MS = 250;

/** A value once it has stopped changing. Each preview loads a page, which is too much for every key pressed. */
function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(value)]);
  return settled;
}

/** Runs the very code that the writer will paste. */
export function Preview({ source: latest, onHeight }: PreviewProps): VNode {
  const source = useSettled(latest);
  const t = usePhrases(EMBED_DIALOG);
  const lang = useLanguage();
  const [height, setHeight] = useState(0);

  function follow(frame: HTMLIFrameElement): void {
    const root = frame.contentDocument?.documentElement;
    if (!root) return;
    onHeight?.(Math.max(...READERS_WIDTHS.map((width) => heightAt(frame, root, width))));
    // A new height can take the frame's scroll bar away, which resizes `root` again: an error, if done within the observer.
    new ResizeObserver(() => requestAnimationFrame(() => frame.isConnected && setHeight(root.offsetHeight))).observe(
      root,
    );
  }

  const head = `<!doctype html><html lang="${lang}"><title>${t("preview")}</title><base target="_blank"><body>`;
  const page = "html" in source ? { srcdoc: head + source.html } : source;
  // A new frame for each preview, as changing a frame's page would add to the browser's history.
  return (
    <div class="field">
      <span class="label">{t("preview")}</span>
      <iframe
        key={JSON.stringify(page)}
        title={t("preview")}
        {...page}
        height={height + 2}
        onLoad={(event) => follow(event.currentTarget)}
      />
    </div>
  );
}
