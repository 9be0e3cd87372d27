// The preview and the code of each level of embedding.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EMBED_DIALOG } from "../../locales/page/embed.js";
import { Button } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { elementCode, frameAddress, iframeCode, pictureCode, scriptCode, spanCode, type Embed } from "./code.js";
import { Copyable, Preview } from "./parts.js";
import { download, svgAddress, svgSize } from "./picture.js";

const PICTURE_NAME = "mahjong-hand";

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
  const src = frameAddress(embed, useLanguage());
  const [height, setHeight] = useState(0);
  return (
    <>
      <Copyable label={t("code")} text={iframeCode(embed, src, height)} rows={4} />
      <Copyable label={t("link")} text={src} rows={2} />
      <Preview source={{ src }} onHeight={setHeight} />
    </>
  );
}

function PictureLevel({ embed }: { embed: Embed }): VNode {
  const t = usePhrases(EMBED_DIALOG);
  const { svg, alt, link } = embed;
  const size = svgSize(svg);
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
