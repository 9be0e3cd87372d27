import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { markPlace } from "../ui/steady.js";
import type { Value } from "./options.js";

interface Props {
  id: string;
  value: Value;
  invalid: boolean;
  describedBy: string;
  /** Text that is no whole number is passed on as it is. */
  onEnter: (value: Value) => void;
}

/**
 * A number counts once it is entered, so that the digits on the way to it are never taken for rules.
 * A tap elsewhere enters it on release: on the press, the page would redraw and the tap would miss.
 */
export function NumberBox({ id, value, invalid, describedBy, onEnter }: Props): VNode {
  const box = useRef<HTMLInputElement>(null);
  const pressed = useRef<Element | undefined>(undefined);
  const [typed, setTyped] = useState<string>();
  const enter = (): void => {
    pressed.current = undefined;
    if (typed === undefined) return;
    const digits = typed.normalize("NFKC").replace(/[,\s]/g, "");
    setTyped(undefined);
    onEnter(/^\d+$/.test(digits) ? Number(digits) : typed);
  };

  useLayoutEffect(() => {
    if (typed === undefined) return;
    const listening = new AbortController();
    const how = { capture: true, signal: listening.signal };
    // Touches send mouse events too. A menu opens on the press and swallows the release, so it is not waited for.
    const press = ({ target, button }: MouseEvent): void => {
      pressed.current =
        button === 0 && target instanceof Element && target !== box.current && !target.closest("select")
          ? target
          : undefined;
    };
    const release = (): void => {
      if (!pressed.current) return;
      const scrollBack = markPlace(pressed.current);
      enter();
      // Entering the number has queued a redraw, so this scrolls after it.
      queueMicrotask(scrollBack);
    };
    addEventListener("mousedown", press, how);
    addEventListener("mouseup", release, how);
    addEventListener("dragend", release, how);
    return () => listening.abort();
  });

  return (
    <input
      id={id}
      ref={box}
      class="text number"
      inputMode="numeric"
      autocomplete="off"
      aria-describedby={describedBy}
      aria-invalid={invalid}
      value={typed ?? String(value)}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && enter()}
      onBlur={() => pressed.current ?? enter()}
    />
  );
}
