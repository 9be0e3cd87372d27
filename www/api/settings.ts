// Checks the arguments that never cross into the wasm, with the errors that it would give.
import { MahjongError } from "./error.js";
import type { ErrorCode } from "./types.js";

/** Throws unless the value suits the field. */
export type Check = (value: unknown, field: string) => void;

export function refuse(code: ErrorCode, field: string, params: Record<string, string>, cause: string): never {
  throw new MahjongError({ code, field, params, message: field ? `${field}: ${cause}.` : `${cause}.` });
}

export function ofType(expected: string, fits: (value: unknown) => boolean): Check {
  return (value, field) => {
    const got = value === null ? "null" : typeof value;
    if (!fits(value)) refuse("wrong-type", field, { expected, got }, `expected ${expected}, but got ${got}`);
  };
}

export function wholeNumber(min: number, max: number): Check {
  return (value, field) => {
    if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return;
    refuse(
      "out-of-range",
      field,
      { min: String(min), max: String(max) },
      `expected a whole number from ${min} to ${max}`,
    );
  };
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/**
 * Runs each field's check. An undefined field counts as absent, and a field that has no check is refused as unknown.
 */
export function checkSettings(settings: unknown, checks: Readonly<Record<string, Check>>): void {
  ofType("object", isObject)(settings, "");
  for (const [name, value] of Object.entries(settings as object)) {
    if (value === undefined) continue;
    const check = Object.hasOwn(checks, name) ? checks[name] : undefined;
    if (!check) refuse("unknown-field", name, { name }, `there is no field "${name}"`);
    check(value, name);
  }
}
