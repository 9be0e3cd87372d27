import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

function centre(element: Element): { x: number; y: number; height: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, height };
}

/** The nearest button in a row above (-1) or below (1). */
function inNextRow(buttons: HTMLElement[], from: HTMLElement, direction: number): HTMLElement | undefined {
  const origin = centre(from);
  return buttons
    .map((button) => ({
      button,
      down: (centre(button).y - origin.y) * direction,
      across: Math.abs(centre(button).x - origin.x),
    }))
    .filter(({ down }) => down > origin.height / 2)
    .sort((a, b) => a.down - b.down || a.across - b.across)[0]?.button;
}

function reachedBy(key: string, buttons: HTMLElement[], from: HTMLElement): HTMLElement | undefined {
  if (key === "ArrowUp" || key === "ArrowDown") return inNextRow(buttons, from, key === "ArrowUp" ? -1 : 1);
  const at = buttons.indexOf(from);
  return buttons[{ ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: buttons.length - 1 }[key] ?? -1];
}

/** Buttons that are one Tab stop together, walked with the arrow keys. Focus survives a button's removal. */
export function Toolbar({
  label,
  name,
  style,
  children,
}: {
  label: string;
  name: string;
  style?: Record<string, number>;
  children: ComponentChildren;
}): VNode {
  const root = useRef<HTMLDivElement>(null);
  const stop = useRef(0);
  const buttons = (): HTMLElement[] => [...(root.current?.querySelectorAll("button") ?? [])];
  const hadFocus = root.current?.matches(":focus-within");

  const markStop = (): HTMLElement | undefined => {
    const all = buttons();
    const current = all[Math.min(stop.current, all.length - 1)];
    for (const button of all) button.tabIndex = button === current ? 0 : -1;
    return current;
  };
  useLayoutEffect(() => {
    const current = markStop();
    if (hadFocus && !root.current?.matches(":focus-within")) current?.focus({ preventScroll: true });
  });

  return (
    <div
      ref={root}
      class={name}
      style={style}
      role="toolbar"
      aria-label={label}
      onFocusIn={({ target }) => {
        stop.current = Math.max(0, buttons().indexOf(target as HTMLElement));
        markStop();
      }}
      onKeyDown={(event) => {
        const next =
          event.altKey || event.metaKey ? undefined : reachedBy(event.key, buttons(), event.target as HTMLElement);
        if (!next) return;
        event.preventDefault();
        next.focus();
      }}
    >
      {children}
    </div>
  );
}
