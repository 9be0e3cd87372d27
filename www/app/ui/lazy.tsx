import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { RELEASE } from "../../locales/page/release.js";
import { SHELL } from "../../locales/page/shell.js";
import { Notice } from "./controls.js";
import { usePhrases } from "./language.js";
import { reloadPage } from "./address.js";

export type Lazy<Props> = FunctionComponent<Props> & {
  /** Fetches the code ahead of its first use. It never rejects. */
  preload: () => Promise<void>;
};

/** A component whose code is fetched when it is first drawn. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): Lazy<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  const preload = async (): Promise<void> => {
    try {
      Loaded ??= await load();
    } catch (error) {
      console.error(error);
    }
  };
  const Waiting: FunctionComponent<Props> = (props) => {
    const t = usePhrases(SHELL);
    // Some browsers remember a module that failed until the page is loaded again, so trying again means a reload.
    const reload = { label: usePhrases(RELEASE)("reload"), onClick: () => void reloadPage() };
    const [tried, setTried] = useState(false);
    useLayoutEffect(() => void (Loaded ?? preload().then(() => setTried(true))), []);
    if (Loaded) return <Loaded {...props} />;
    if (tried) return <Notice offer={reload}>{t("notLoaded")}</Notice>;
    return (
      <p class="loading" role="status">
        {t("loading")}
      </p>
    );
  };
  return Object.assign(Waiting, { preload });
}
