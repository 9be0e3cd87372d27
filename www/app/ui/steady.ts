/** Keeps what was clicked where it is on the screen, when the click makes something above it grow or shrink. */
export function holdSteady({ target }: MouseEvent): void {
  const control = (target as Element).closest("button, label, summary");
  if (!control) return;
  const top = (): number => control.getBoundingClientRect().top;
  const before = top();
  requestAnimationFrame(() => {
    const moved = control.isConnected && control.getClientRects().length > 0 ? top() - before : 0;
    if (Math.abs(moved) >= 1) scrollBy({ top: moved, behavior: "instant" });
  });
}
