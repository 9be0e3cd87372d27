// Puts the real mahjong-lite.js into a site that was built with `--quick`.
import { SITE } from "./build-site.mjs";
import { writeLightScript } from "./lib/embeds.mjs";

export default () => writeLightScript(SITE, { besidePage: true });
