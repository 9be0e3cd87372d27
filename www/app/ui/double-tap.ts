/** A second tap counts as part of a double tap if it comes within this time and this distance of the first. */
const WITHIN_MS = 350;
const WITHIN_PX = 24;

/** Swallows the second tap of a double tap, whatever it lands on. */
function dropSecondTap(first: MouseEvent): void {
  const listening = new AbortController();
  const drop = (next: MouseEvent): void => {
    const near = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < WITHIN_PX;
    if (next.detail === 0 || !near || next.timeStamp - first.timeStamp > WITHIN_MS) return listening.abort();
    next.preventDefault();
    next.stopPropagation();
  };
  // A menu opens, and text is selected, as soon as the button goes down.
  for (const type of ["mousedown", "click"] as const)
    addEventListener(type, drop, { capture: true, signal: listening.signal });
}

/**
 * The click handler of a button that gives its place to something else, so that a double tap counts once.
 * A tap elsewhere, a later one and the keyboard, whose clicks have no `detail`, all go through.
 */
export function singleTap(onTap: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail > 0) dropSecondTap(event);
    onTap();
  };
}
