import { readFileSync, writeFileSync } from "node:fs";

/**
 * Functions that only a bug could reach: panics, the formatting of their messages, and js-sys's closures, of which the
 * crate makes none. A bug still traps; a `--dev` build also says where. So the crate must not use `format!`.
 */
export const UNUSED = /panicking|::panic_|_fail|handle_error|capacity_overflow|handle_alloc_error|fmt::(Debug|Display|Write|write)|convert::closures/;

/** Empties the unused functions of a wasm file, so that wasm-opt can drop all that they alone need. */
export async function snip(file) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(file));
  const { BulkMemory, BulkMemoryOpt, Multivalue, MutableGlobals, NontrappingFPToInt, ReferenceTypes, SignExt } = binaryen.Features;
  module.setFeatures(BulkMemory | BulkMemoryOpt | Multivalue | MutableGlobals | NontrappingFPToInt | ReferenceTypes | SignExt);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const found = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(found);
    if (body && !name.includes("mahjong_rules") && UNUSED.test(name)) binaryen.Function.setBody(found, module.unreachable());
  }
  writeFileSync(file, module.emitBinary());
  module.dispose();
}
