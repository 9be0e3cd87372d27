/** Notes where an element is on the screen. Gives the function that scrolls it back there, if it is still drawn. */
export function markPlace(element: Element): () => void {
  const { top } = element.getBoundingClientRect();
  return () => {
    const moved = element.getClientRects().length > 0 ? element.getBoundingClientRect().top - top : 0;
    if (Math.abs(moved) >= 1) scrollBy({ top: moved, behavior: "instant" });
  };
}

/** Keeps what was clicked where it is on the screen, when the click makes something above it grow or shrink. */
export function holdSteady({ target }: MouseEvent): void {
  const control = (target as Element).closest("button, label, summary");
  if (control) requestAnimationFrame(markPlace(control));
}
