import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EMBED_DIALOG } from "../../locales/page/embed.js";
import { SHELL } from "../../locales/page/shell.js";
import { EmbedDialog } from "../embed/lazy-dialog.js";
import type { HandState } from "../model/board.js";
import { writeLink, type PageState } from "../model/link.js";
import { Button } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useCopy } from "../ui/use-copy.js";

interface Props {
  state: PageState;
  handState: HandState;
}

function Share({ state, handState }: Props): VNode {
  const t = usePhrases(SHELL);
  const link = new URL(writeLink(state), location.href).href;
  const [outcome, copy] = useCopy(link);
  const [embedding, setEmbedding] = useState(false);
  return (
    <>
      <div class="row">
        <Button icon="link" label={t("copyLink")} onClick={copy} />
        <Button icon="code" label={t("embed")} onClick={() => setEmbedding(true)} />
      </div>
      {embedding && <EmbedDialog state={state} handState={handState} onClose={() => setEmbedding(false)} />}
      <p aria-live="polite">{outcome && t(outcome)}</p>
    </>
  );
}

export function Footer({ state, handState }: Props): VNode {
  const t = usePhrases(SHELL);
  return (
    <footer>
      <Share state={state} handState={handState} />
      <a class="article-link" href={`article-${useLanguage()}.html`}>
        {usePhrases(EMBED_DIALOG)("article")}
      </a>
      <small>
        {t("footer")} {t("credit")}
      </small>
    </footer>
  );
}
