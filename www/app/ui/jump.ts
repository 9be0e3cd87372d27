/** Scrolls to an element, and takes the focus there. */
export function jumpTo(target: HTMLElement | null, how?: ScrollIntoViewOptions): void {
  target?.focus({ preventScroll: true });
  target?.scrollIntoView(how);
}
