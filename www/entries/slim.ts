// `mahjong-rules/slim`: the same functions, for those who serve the wasm themselves.
export { init, type WasmSource } from "../api/init.js";
export * from "./index.js";
