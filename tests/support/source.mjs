export { importSource } from "../../scripts/lib/source.mjs";
