// A page of many figures is drawn a few at a time, so that the browser can paint the first while the rest wait as text.
const AT_A_TIME = 12;

/** `work`, done at once for the first few items of a task and in later tasks for the others. */
export function pacer<Item>(work: (item: Item) => void): (item: Item) => void {
  const waiting = new Set<Item>();
  let done = 0;

  function take(item: Item): void {
    waiting.delete(item);
    work(item);
  }

  /** Paper cannot wait. */
  const finish = (): void => waiting.forEach(take);

  function goOn(): void {
    done = 0;
    [...waiting].slice(0, AT_A_TIME).forEach(offer);
  }

  function offer(item: Item): void {
    if (done === 0) setTimeout(goOn);
    if (done++ < AT_A_TIME) return take(item);
    waiting.add(item);
    addEventListener("beforeprint", finish);
  }

  return offer;
}
