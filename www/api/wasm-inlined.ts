// The wasm travels inside the script, so that no host or bundler has a file to find.
// It is deflated first because gzip makes little of plain base64.
import { inflateSync } from "fflate";
import encoded from "generated:wasm";

const CANNOT_COMPILE = `This host does not let mahjong-rules compile its WebAssembly. On Cloudflare Workers and the like, write:
  import { init, score } from "mahjong-rules/slim";
  import wasm from "mahjong-rules/mahjong-rules.wasm";
  await init(wasm);
In a browser, add 'wasm-unsafe-eval' to the page's script-src.`;

export function compileBundled(): WebAssembly.Module {
  const text = atob(encoded);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  try {
    return new WebAssembly.Module(inflateSync(deflated));
  } catch (error) {
    throw error instanceof WebAssembly.CompileError
      ? Object.assign(new WebAssembly.CompileError(CANNOT_COMPILE), { cause: error })
      : error;
  }
}
