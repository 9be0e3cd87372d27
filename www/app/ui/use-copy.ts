import { useState } from "preact/hooks";

type Outcome = "copied" | "copyFailed";

/** How the last try to copy this very text went, and the way to try. */
export function useCopy(text: string, onFailure?: () => void): [Outcome | undefined, () => void] {
  const [last, setLast] = useState<{ text: string; outcome: Outcome }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: "copied" });
    } catch {
      onFailure?.();
      setLast({ text, outcome: "copyFailed" });
    }
  };
  return [last?.text === text ? last.outcome : undefined, () => void copy()];
}
