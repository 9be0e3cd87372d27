// Node's own modules, where there are any. There is no import here for a bundler to stumble on.

export interface NodePort {
  on(event: "message" | "error" | "exit", listener: (value: never) => void): void;
  postMessage(message: unknown): void;
}

interface NodeModules {
  "node:fs/promises": { readFile(file: URL): Promise<Uint8Array> };
  "node:os": { availableParallelism(): number };
  "node:worker_threads": {
    parentPort: NodePort | null;
    Worker: new (source: string, options: { eval: true; execArgv: string[] }) => NodePort & { terminate(): unknown };
  };
}

/** One of Node's own modules, or undefined in a browser. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: Name): NodeModules[Name] } };
  return process?.getBuiltinModule?.(name);
}
