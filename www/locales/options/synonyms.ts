// What players type into the search of options, besides the words that the page shows. Kana need only one script.
import { GAME_OPTIONS } from "../games/index.js";
import { optionsBy } from "./names.js";

/** Terms that the options of several games use. */
const COMMON_TERMS: Record<string, string> = {
  嶺上: "リンシャンカイホウ リンシャンカイホー 杠上开花 杠开 rinshan",
  混一色: "ホンイツ ホンイーソー hunyise",
  清一色: "チンイツ チンイーソー qingyise",
  天和: "テンホー テンホウ 天胡 tenhou tianhu",
  役満: "ヤクマン 役滿",
  ドラ: "悬赏牌 寶牌",
  暗槓: "アンカン ankan",
  加槓: "カカン 小明槓 补杠 蓄杠 shouminkan",
  槓: "カン kan gang",
  連荘: "レンチャン renchan lianzhuang",
  流局: "リュウキョク 荒庄 黄庄 ryuukyoku",
  聴牌: "テンパイ tenpai",
  ツモ: "自摸 zimo",
  ロン: "放銃 振り込み 点炮 放炮 放冲",
};

/** Other words for a term. They find every option whose name, description or choices use that term. */
export const TERMS: [term: string, synonyms: string][] = [
  COMMON_TERMS,
  ...Object.values(GAME_OPTIONS).map(({ synonyms }) => synonyms),
].flatMap((table) => Object.entries(table));

/** Nicknames of a single option. */
export const NICKNAMES = optionsBy("nicknames");
