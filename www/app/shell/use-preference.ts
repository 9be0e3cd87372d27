import { useState } from "preact/hooks";
import { store, stored } from "../model/storage.js";

/** A choice that is remembered once it has been made. */
export function usePreference<Value extends string>(
  name: string,
  allowed: readonly Value[],
): [Value | undefined, (value: Value) => void] {
  const [value, setValue] = useState(() => allowed.find((choice) => choice === stored(name)));
  const choose = (chosen: Value): void => {
    store(name, chosen);
    setValue(chosen);
  };
  return [value, choose];
}
