import { lazy } from "../ui/lazy.js";

export const EmbedDialog = lazy(async () => (await import("./dialog.js")).EmbedDialog);
