import type { Phrases } from "./phrases.js";

export const SHELL = {
  title: ["Mahjong calculator", "麻雀点数計算", "麻将算分器"],
  views: ["Views", "メニュー", "功能"],
  hand: ["Hand", "手牌", "手牌"],
  quick: ["Quick", "早見", "速算"],
  compare: ["Compare", "比較", "对比"],
  rules: ["House rules", "ルール", "规则"],
  play: ["Play", "対局", "对局"],
  language: ["Language", "言語", "语言"],
  dark: ["Switch to dark", "ダークにする", "切换为深色"],
  light: ["Switch to light", "ライトにする", "切换为浅色"],
  copyLink: ["Copy link", "リンクをコピー", "复制链接"],
  copied: ["Link copied", "コピーしました", "已复制"],
  copyFailed: [
    "The link could not be copied. It is in the address bar.",
    "コピーできませんでした。アドレスバーからコピーしてください。",
    "无法复制，请从地址栏复制链接。",
  ],
  embed: ["Embed", "埋め込む", "嵌入"],
  damagedLink: [
    "This link is damaged, so the page starts afresh. It may have been cut short when it was copied.",
    "リンクが壊れているため、最初の状態で開きました。コピーの際に途切れた可能性があります。",
    "链接已损坏，页面已从头开始。可能是复制时不完整。",
  ],
  newerLink: [
    "This link comes from a newer version of the page. Reload and open it again.",
    "新しいバージョンで作られたリンクです。再読み込みしてから開き直してください。",
    "此链接来自更新的版本，请刷新后重新打开。",
  ],
  replaced: [
    "Unsaved rules replaced: {rules}",
    "保存していないハウスルールを置き換えました：{rules}",
    "未保存的自定规则已被替换：{rules}",
  ],
  bringBack: ["Bring back", "元に戻す", "恢复"],
  storageBlocked: [
    "This browser blocks storage, so settings will not be remembered. Links still work.",
    "ブラウザが保存を許可していないため、設定は記憶されません。リンクは使えます。",
    "浏览器禁止了存储，设置不会被记住。链接仍可使用。",
  ],
  noWasm: [
    "This browser blocks WebAssembly, which the calculator needs.",
    "計算に必要なWebAssemblyがこのブラウザでは使えません。",
    "此浏览器禁用了计算所需的WebAssembly。",
  ],
  wasmNotLoaded: [
    "The calculator could not load its file mahjong-rules.wasm. Check your connection, and reload.",
    "計算に必要なファイル mahjong-rules.wasm を読み込めませんでした。接続を確認して、再読み込みしてください。",
    "无法加载算分所需的文件 mahjong-rules.wasm。请检查网络后刷新。",
  ],
  loading: ["Loading…", "読み込み中…", "加载中…"],
  notLoaded: [
    "This part of the page could not be loaded. Check your connection, and reload.",
    "この画面を読み込めませんでした。接続を確認して、再読み込みしてください。",
    "无法加载此部分。请检查网络后刷新。",
  ],
  broken: [
    "A fault of ours stopped this view. Your work is kept in the address.",
    "不具合のため、この画面を表示できませんでした。入力内容はアドレスに残っています。",
    "程序出错，无法显示此页面。输入的内容仍保存在地址中。",
  ],
  startAgain: ["Start afresh", "最初からやり直す", "重新开始"],
  counted: ["The win, as you counted it", "数えた結果を入力", "输入已算好的番数"],
  countedLines: ["The count", "内訳", "计分明细"],
  winner: ["Winner", "和了者", "赢家"],
  footer: [
    "Everything is worked out on your device. Translations are model-made.",
    "計算はすべて端末内で行います。翻訳はAIモデルによるものです。",
    "所有计算都在本机完成。译文由AI模型生成。",
  ],
  credit: [
    "Tile calligraphy: FluffyStuff (CC0), LXGW WenKai (OFL).",
    "牌の文字：FluffyStuff（CC0）、LXGW WenKai（OFL）。",
    "牌面文字：FluffyStuff（CC0）、霞鹜文楷（OFL）。",
  ],
} as const satisfies Phrases;
