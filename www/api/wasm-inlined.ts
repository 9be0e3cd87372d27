// The wasm travels inside the script, so that no host or bundler has a file to find.
// It is deflated first because gzip makes little of plain base64.
import { inflateSync } from "fflate";
import encoded from "generated:wasm";

export function compileBundled(): WebAssembly.Module {
  const text = atob(encoded);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  return new WebAssembly.Module(inflateSync(deflated));
}
