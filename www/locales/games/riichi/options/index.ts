import type { GameOptionWords } from "../../shared/types.js";
import type { Preset } from "../presets.js";
import { FU_AND_LIMITS } from "./fu-and-limits.js";
import { HOUSE } from "./house.js";
import { TABLE } from "./table.js";
import { YAKU } from "./yaku.js";
import { YAKUMAN_OPTIONS } from "./yakuman.js";

export const OPTIONS: GameOptionWords<Preset> = {
  options: { ...FU_AND_LIMITS, ...YAKU, ...YAKUMAN_OPTIONS, ...TABLE, ...HOUSE },
  synonyms: {
    立直: "リーチ reach richi lizhi",
    ダブル立直: "ダブリー ダブルリーチ Wリーチ 双立直 daburi",
    一発: "イッパツ oneshot",
    平和: "ピンフ",
    七対子: "チートイツ ニコニコ 小七对 chiitoitsu chitoitsu",
    一盃口: "イーペーコー イーペイコウ 一般高 iipeiko",
    二盃口: "リャンペーコー リャンペイコウ 两杯口 二般高",
    海底: "ハイテイ ラオユエ haidi",
    河底: "ホウテイ ホーテイ",
    槍槓: "チャンカン 搶槓 抢杠胡 chankan",
    三暗刻: "サンアンコー サンアンコウ",
    四暗刻: "スーアンコー スーアンコウ スッタン",
    三槓子: "サンカンツ",
    四槓子: "スーカンツ 十八罗汉",
    混老頭: "ホンロートー ホンロウトウ 混幺九",
    三色同刻: "サンショクドーコー サンショクドウコウ 三同刻",
    小三元: "ショウサンゲン ショーサンゲン",
    大三元: "ダイサンゲン",
    大四喜: "ダイスーシー スーシーホー",
    緑一色: "リューイーソー リュウイーソー",
    国士無双: "コクシムソウ 十三幺 十三么 orphans",
    九蓮宝燈: "チューレンポートー チュウレンポウトウ 九蓮宝灯 gates",
    地和: "チーホー チーホウ 地胡 chiihou dihu",
    人和: "レンホー レンホウ 人胡",
    満貫: "マンガン 滿貫",
    三倍満: "サンバイマン",
    裏ドラ: "ウラドラ 里宝 里ドラ uradora",
    槓ドラ: "カンドラ 杠宝 kandora",
    大明槓: "ダイミンカン 直杠 daiminkan",
    雀頭: "ジャントウ アタマ 将牌 eyes",
    単騎: "タンキ 单钓 单吊 tanki",
    役牌: "ヤクハイ ファンパイ yakuhai",
    本場: "ホンバ 積み棒 ツミボウ 场棒 counters",
    祝儀: "チップ シュウギ shuugi",
    供託: "キョウタク リーチ棒 リー棒 deposits kyoutaku",
  },
};
