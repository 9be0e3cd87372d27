import type { Phrases } from "./phrases.js";

/** The words of an embedded hand. */
export const EMBEDDED = {
  open: ["Open in the calculator", "計算機で開く", "在算分器中打开"],
  working: ["The working", "計算の内訳", "计算过程"],
  turnedUp: ["Turned up", "表示牌", "翻开的牌"],
  misspelt: [
    'There is no attribute "{name}". Did you mean "{suggestion}"?',
    "属性「{name}」はありません。「{suggestion}」の誤りではありませんか。",
    "没有属性“{name}”，是否想写“{suggestion}”？",
  ],
  severalRules: [
    'Several rules need show="compare".',
    '複数のルールを指定するには show="compare" が必要です。',
    '指定多种规则时需要 show="compare"。',
  ],
  unknownChoice: [
    '{name}: "{value}" is not one of {choices}.',
    "{name}：「{value}」は使えません。{choices} から選んでください。",
    "{name}：不能用“{value}”，请从 {choices} 中选择。",
  ],
} as const satisfies Phrases;

export const EMBED_DIALOG = {
  title: ["Embed this hand", "この手牌を埋め込む", "嵌入这手牌"],
  close: ["Close", "閉じる", "关闭"],
  level: ["As", "方法", "方式"],
  element: ["Element", "タグ", "标签"],
  span: ["Wiki", "Wiki", "维基"],
  iframe: ["Iframe", "iframe", "iframe"],
  picture: ["Picture", "画像", "图片"],
  elementHint: [
    "For sites that allow scripts. One script line serves every hand on a page.",
    "スクリプトを使えるサイト向けです。scriptの行はページに1つで足ります。",
    "适用于允许脚本的网站。每个页面只需一行 script。",
  ],
  spanHint: [
    "For sites that strip unknown tags. An administrator adds the script once; writers paste only the span.",
    "独自タグを使えないサイト向けです。管理者がスクリプトを一度追加すれば、書き手はspanを貼るだけです。",
    "适用于会过滤自定义标签的网站。管理员添加一次脚本，作者只需粘贴 span。",
  ],
  iframeHint: [
    "For sites that allow frames but no scripts.",
    "スクリプトは使えず、iframeは使えるサイト向けです。",
    "适用于允许 iframe 但不允许脚本的网站。",
  ],
  pictureHint: [
    "For anywhere. Upload the picture, then give it the alt text and the link.",
    "どこでも使えます。画像をアップロードし、代替テキストとリンクを付けてください。",
    "任何地方都可用。上传图片，再加上替代文本和链接。",
  ],
  show: ["Showing", "表示する内容", "显示内容"],
  tiles: ["Tiles", "牌のみ", "仅牌面"],
  score: ["Score", "点数", "得分"],
  waits: ["Waits", "待ち", "听牌"],
  compare: ["Comparison", "ルール比較", "规则对比"],
  calculator: ["Calculator", "計算機", "算分器"],
  against: ["Compared with", "比較するルール", "对比的规则"],
  preview: ["Preview", "プレビュー", "预览"],
  code: ["Code", "コード", "代码"],
  script: ["Script, added once", "スクリプト（1回だけ追加）", "脚本（只需添加一次）"],
  alt: ["Alt text", "代替テキスト", "替代文本"],
  link: ["Link", "リンク", "链接"],
  copy: ["Copy", "コピー", "复制"],
  copied: ["Copied", "コピーしました", "已复制"],
  copyFailed: ["Selected; copy it yourself", "選択しました。手動でコピーしてください", "已选中，请手动复制"],
  download: ["Download {format}", "{format}を保存", "下载 {format}"],
  local: [
    "This page is served from your own machine, so the code works only there. Host the page, then copy the code from that address.",
    "このページは手元の端末で動いているため、コードもこの端末でしか動きません。ページを公開してから、そのアドレスでコピーしてください。",
    "此页面运行在本机上，代码也只能在本机使用。请先部署页面，再从部署的地址复制代码。",
  ],
} as const satisfies Phrases;
