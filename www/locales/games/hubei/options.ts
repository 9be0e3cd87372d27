import { same, TIMES } from "../shared/choices.js";
import type { GameOptionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const OPTIONS: GameOptionWords<Preset> = {
  options: {
    perCall: {
      name: ["A fan for every call", "口口翻", "口口翻"],
      description: [
        "Every call doubles, not just the first. It raises the usual minimum and caps.",
        "最初だけでなく、鳴くたびに倍。縛りと上限の標準値も上がる。",
        "每次开口都翻倍，默认的起胡和封顶也随之提高。",
      ],
      nicknames: "口口番 开口翻 开口番 koukoufan kaikoufan",
    },
    minimum: {
      name: ["Minimum", "縛り（起胡）", "起胡"],
      description: [
        "What every payer must owe for the win to be legal.",
        "全員の支払いがこの点数以上でないと和了できない。",
        "每家应付都达到此分数才能胡。",
      ],
      nicknames: "シバリ 起和 起步 qihu",
    },
    "jingzhou/minimum": {
      description: [
        "What at least one payer must owe for the win to be legal.",
        "誰か1人の支払いがこの点数以上でないと和了できない。",
        "至少一家应付达到此分数才能胡。",
      ],
    },
    cap: {
      name: ["Cap", "封頂", "封顶"],
      description: [
        "The most that one player pays, unless everyone reaches it.",
        "1人の支払いの上限。全員が達した場合を除く。",
        "每家最多付的分数，各家都封顶时除外。",
      ],
    },
    gold: {
      name: ["Gold cap", "金頂", "金顶"],
      description: [
        "What each pays when everyone reaches the cap.",
        "全員が封頂に達したときの1人の支払い。",
        "各家都封顶时每家付的分数。",
      ],
      nicknames: "jinding",
    },
    sunshine: {
      name: ["Sunshine cap", "陽光頂", "阳光顶"],
      description: [
        "What a player with no call and nothing set aside pays instead of gold.",
        "金頂のとき、副露も抜き牌もない人の支払い。",
        "金顶时，未开口也未杠牌的人付的分数。",
      ],
      nicknames: "光明顶 yangguangding",
    },
    threeSuns: {
      name: ["Three suns", "三陽開泰", "三阳开泰"],
      description: [
        "What each pays when that is true of all three.",
        "金頂で、3人とも副露も抜き牌もないときの支払い。",
        "金顶且三家都未开口也未杠牌时每家付的分数。",
      ],
      nicknames: "sanyangkaitai",
    },
    bigHands: {
      name: ["Several big hands", "大胡の複合", "大胡叠加"],
      description: [
        "The base of one, two, three and four big hands at once.",
        "大胡が1つ・2つ・3つ・4つのときの底。",
        "同时有一、二、三、四个大胡时的底分。",
      ],
      choices: { add: same("10, 20, 30, 40"), double: same("10, 20, 40, 80") },
    },
    bigWinFactor: {
      name: ["Self-draw or deal-in on a big hand", "大胡のツモ・放銃の倍率", "大胡自摸与放冲倍数"],
      description: ["A small hand always doubles.", "小胡は常に2倍。", "屁胡一律翻倍。"],
      choices: TIMES,
    },
    bigWildLimit: {
      name: ["Wilds in a big hand", "大胡の頼子の上限", "大胡赖子上限"],
      description: [
        "The most wilds that a big hand may hold. A small hand may hold one.",
        "大胡で使える頼子の枚数。小胡は1枚まで。",
        "大胡最多可有几张赖子，屁胡只能有一张。",
      ],
    },
    honoursAutoGold: {
      name: ["All honours is automatic gold", "風一色は無条件で金頂", "风一色直接金顶"],
      description: [
        "A hand of honours alone is paid as if everyone reached the cap.",
        "字牌だけの手は、全員が封頂に達したものとして払う。",
        "全是字牌的牌按各家都封顶支付。",
      ],
      nicknames: "字一色 ツーイーソー 乱风 fengyise",
    },
    looseHandLiability: {
      name: ["Liability for loose hands", "将一色・風一色の包", "将一色、风一色包胡"],
      description: [
        "Whoever feeds the third call pays for all 2-5-8 or all honours, as for a flush.",
        "清一色と同じく、3副露目を鳴かせた人が全額を払う。",
        "与清一色一样，由供第三口者包胡。",
      ],
      nicknames: "パオ 責任払い 包牌 承包 乱将 pao jiangyise",
    },
    missingSuit: {
      name: ["Suit left out", "抜く色", "去掉的花色"],
      description: ["Three players use two suits.", "三人打ちでは2色だけを使う。", "三人只用两种花色。"],
      choices: {
        characters: ["Characters", "萬子", "万子"],
        circles: ["Circles", "筒子", "筒子"],
        bamboo: ["Bamboo", "索子", "条子"],
      },
      nicknames: "絶一門 缺一门 缺门 定缺",
    },
  },
  synonyms: {
    頼子: "ライズ 癞子 百搭 laizi joker",
    封頂: "上限 fengding limit",
    大胡: "dahu",
  },
};
