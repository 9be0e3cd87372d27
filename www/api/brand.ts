/**
 * Makes `instanceof` hold for an object from any copy of the package: a program can load both the ES module and the
 * CommonJS one. A subclass keeps the ordinary test. Call it in a static field, so that a bundler can still drop the class.
 */
export function shareAcrossCopies(shared: { prototype: object }, name: string): symbol {
  const brand = Symbol.for(`mahjong-rules.${name}`);
  Object.defineProperty(shared.prototype, brand, { value: true });
  Object.defineProperty(shared, Symbol.hasInstance, {
    value(this: object, value: unknown): boolean {
      if (this !== shared) return Function.prototype[Symbol.hasInstance].call(this, value);
      return typeof value === "object" && value !== null && brand in value;
    },
  });
  return brand;
}
