import { createPortal, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CONTROLS } from "../../locales/page/controls.js";
import { RELEASE } from "../../locales/page/release.js";
import { Button } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { Surface } from "../ui/surface.js";
import { addressSettled } from "./address.js";
import { onNewRelease } from "./release.js";

async function reload(): Promise<void> {
  await addressSettled();
  location.reload();
}

function Offer({ onDismiss }: { onDismiss: () => void }): VNode {
  const t = usePhrases(RELEASE);
  return (
    <div class="notice" role="alert">
      <p>{t("ready")}</p>
      <Button primary label={t("reload")} onClick={() => void reload()} />
      <Button icon="close" iconOnly label={usePhrases(CONTROLS)("dismiss")} onClick={onDismiss} />
    </div>
  );
}

/** Offers a reload once a newer release has been fetched. It floats, as it comes unasked and must move nothing. */
export function NewRelease(): VNode | null {
  const lang = useLanguage();
  const [shown, setShown] = useState(false);
  useEffect(() => onNewRelease(() => setShown(true)), []);
  if (!shown) return null;
  // In older browsers, what is fixed inside the page's size container scrolls away with it.
  return createPortal(
    <div class="new-release">
      <Surface lang={lang}><Offer onDismiss={() => setShown(false)} /></Surface>
    </div>,
    document.body,
  );
}
