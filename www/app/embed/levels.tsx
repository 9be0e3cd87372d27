// The preview and the code of each level of embedding.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { EMBED_DIALOG } from "../../locales/page/embed.js";
import type { HanOutlines } from "../../tiles/lettering/outlines.js";
import { Button, Notice } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { elementCode, frameAddress, iframeCode, pictureCode, scriptCode, spanCode, type Embed } from "./code.js";
import { download, svgAddress } from "./download.js";
import type { Figure } from "./figure.js";
import { Copyable, Preview } from "./parts.js";
import { pictureOf } from "./picture.js";

const PICTURE_NAME = "mahjong-hand";

/** A frame cannot grow, so a problem's has room for the start of its answer. */
const ANSWER_ROOM = 240;

function ElementLevel({ embed }: { embed: Embed }): VNode {
  const t = usePhrases(EMBED_DIALOG);
  const html = `${scriptCode(embed)}\n${elementCode(embed)}`;
  return (
    <>
      <Copyable label={t("code")} text={html} rows={4} />
      <Preview source={{ html }} />
    </>
  );
}

function SpanLevel({ embed }: { embed: Embed }): VNode {
  const t = usePhrases(EMBED_DIALOG);
  return (
    <>
      <Copyable label={t("code")} text={spanCode(embed)} rows={3} />
      <Copyable label={t("script")} text={scriptCode(embed)} rows={2} />
      <Preview source={{ html: scriptCode(embed) + spanCode(embed) }} />
    </>
  );
}

function IframeLevel({ embed }: { embed: Embed }): VNode {
  const t = usePhrases(EMBED_DIALOG);
  const src = frameAddress(embed);
  const [height, setHeight] = useState(0);
  return (
    <>
      <Copyable
        label={t("code")}
        text={iframeCode(embed, src, height + (embed.problem ? ANSWER_ROOM : 0))}
        rows={4}
        pending={height === 0}
      />
      <Copyable label={t("link")} text={src} rows={2} />
      <Preview source={{ src }} onHeight={setHeight} />
    </>
  );
}

/** The outlines of Japanese and Chinese are a file of their own, which only a writer of pictures waits for. */
function useOutlines(): HanOutlines | "failed" | undefined {
  const [outlines, setOutlines] = useState<HanOutlines | "failed">();
  useEffect(() => {
    import("../../tiles/lettering/han.js").then(
      ({ HAN }) => setOutlines(HAN),
      () => setOutlines("failed"),
    );
  }, []);
  return outlines;
}

function PictureLevel({ embed, figure }: { embed: Embed; figure: Figure }): VNode {
  const t = usePhrases(EMBED_DIALOG);
  const han = useOutlines();
  const picture = useMemo(
    () => (han && han !== "failed" ? pictureOf(figure, embed.lang, han) : undefined),
    [figure, embed.lang, han],
  );
  if (!picture) return han ? <Notice>{t("noLettering")}</Notice> : <progress aria-label={t("preview")} />;
  const { alt, link } = embed;
  const { svg, ...size } = picture;
  return (
    <>
      <Preview source={{ html: pictureCode(embed, svgAddress(svg), size) }} />
      <div class="row">
        {(["png", "svg"] as const).map((format) => (
          <Button
            key={format}
            primary
            label={t("download", { format: format.toUpperCase() })}
            onClick={() => void download(svg, PICTURE_NAME, format)}
          />
        ))}
      </div>
      <Copyable label={t("alt")} text={alt} rows={2} />
      <Copyable label={t("link")} text={link} rows={2} />
      <Copyable label={t("code")} text={pictureCode(embed, `${PICTURE_NAME}.png`, size)} rows={3} />
    </>
  );
}

export const LEVELS = { element: ElementLevel, span: SpanLevel, iframe: IframeLevel, picture: PictureLevel };

export type Level = keyof typeof LEVELS;
