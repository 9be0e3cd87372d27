import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Long work that can be cancelled. It reports how far it is, from 0 to 1. */
type Work<Result> = (signal: AbortSignal, onProgress: (share: number) => void) => Promise<Result>;

interface State<Result> {
  /** How far the work is. It is absent unless the work is running. */
  progress?: number;
  result?: Result;
  failure?: unknown;
}

/** Runs work on request. A change in what it depends on cancels it and clears its result. */
export function useRun<Result>(
  work: Work<Result>,
  dependsOn: unknown[],
): State<Result> & { startOrCancel: () => void } {
  const [state, setState] = useState<State<Result>>({});
  const running = useRef<AbortController | undefined>(undefined);
  const cancel = (): void => {
    running.current?.abort();
    setState({});
  };
  // At once: a plain effect waits for a paint, and would cancel work that was started since the change.
  useLayoutEffect(() => cancel, dependsOn);

  const start = (): void => {
    const { signal } = (running.current = new AbortController());
    const report = (next: State<Result>): void => void (signal.aborted || setState(next));
    report({ progress: 0 });
    work(signal, (progress) => report({ progress })).then(
      (result) => report({ result }),
      (failure: unknown) => report({ failure }),
    );
  };
  return { ...state, startOrCancel: state.progress === undefined ? start : cancel };
}
