import { createPortal, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RELEASE } from "../../locales/page/release.js";
import { Notice } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { Surface } from "../ui/surface.js";
import { reloadPage } from "../ui/address.js";
import { onNewRelease } from "./release.js";

/** Offers a reload once a newer release has been fetched. It floats, as it comes unasked and must move nothing. */
export function NewRelease(): VNode | null {
  const t = usePhrases(RELEASE);
  const lang = useLanguage();
  const [shown, setShown] = useState(false);
  useEffect(() => onNewRelease(() => setShown(true)), []);
  if (!shown) return null;
  // In older browsers, what is fixed inside the page's size container scrolls away with it.
  return createPortal(
    <div class="new-release">
      <Surface lang={lang}>
        <Notice offer={{ label: t("reload"), onClick: () => void reloadPage() }} onDismiss={() => setShown(false)}>
          {t("ready")}
        </Notice>
      </Surface>
    </div>,
    document.body,
  );
}
