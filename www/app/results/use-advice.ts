import { useEffect, useState } from "preact/hooks";
import { adviseAsync, type Advice } from "../../api/index.js";
import type { Question } from "../model/advice.js";

export interface Answered<Subject> {
  /** What was asked about, as it was at the time. */
  subject: Subject;
  advice?: Advice;
  failure?: unknown;
  /** Whether this answers an earlier question, and the answer to the present one is on its way. */
  stale: boolean;
}

/** Asks on a worker whenever the question changes, and withdraws the question before. */
export function useAdvice<Subject extends { question: Question }>(
  subject: Subject | undefined,
): Answered<Subject> | undefined {
  const key = subject && JSON.stringify(subject.question);
  const [last, setLast] = useState<{ key: string | undefined } & Omit<Answered<Subject>, "stale">>();
  useEffect(() => {
    if (!subject) return setLast(undefined);
    const asking = new AbortController();
    const { signal } = asking;
    const report = (outcome: Pick<Answered<Subject>, "advice" | "failure">): void =>
      void (signal.aborted || setLast({ key, subject, ...outcome }));
    adviseAsync(subject.question, { signal }).then(
      (advice) => report({ advice }),
      (failure: unknown) => report({ failure }),
    );
    return () => asking.abort();
  }, [key]);
  if (!subject || !last) return undefined;
  return last.key === key ? { ...last, subject, stale: false } : { ...last, stale: true };
}
