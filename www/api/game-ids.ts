// Generated from the Rust declarations by src/wasm/generated.rs. Do not edit.

/** The ids that each family of games uses, and so has to have words for. Ids that belong to no game are left out. */
export interface GameIds {
  riichi: {
    line: "menzen-tsumo" | "riichi" | "double-riichi" | "open-riichi" | "ippatsu" | "chankan" | "rinshan-kaihou" | "haitei" | "houtei" | "pinfu" | "tanyao" | "iipeikou" | "jikaze" | "bakaze" | "haku" | "hatsu" | "chun" | "chiitoitsu" | "chanta" | "ittsu" | "sanshoku-doujun" | "sanshoku-doukou" | "sankantsu" | "toitoi" | "sanankou" | "shousangen" | "honroutou" | "ryanpeikou" | "junchan" | "honitsu" | "chinitsu" | "renhou" | "dora" | "ura-dora" | "aka-dora" | "nuki-dora" | "terminal-kong" | "tenhou" | "chiihou" | "daisangen" | "suuankou" | "tsuuiisou" | "ryuuiisou" | "chinroutou" | "kokushi" | "chuuren" | "shousuushii" | "daisuushii" | "suukantsu" | "fu-base" | "fu-closed-ron" | "fu-tsumo" | "fu-wait" | "fu-pair" | "fu-pung" | "fu-kong" | "fu-open-ron" | "fu-rounding" | "fu-fixed" | "han" | "yakuman" | "repeats" | "deposits" | "ron-share" | "tsumo-share" | "liable-share" | "chips" | "tsubame-gaeshi" | "kanburi" | "shiiaru-raotai" | "uumensai" | "sanrenkou" | "isshoku-sanjun" | "iipin-moyue" | "chuupin-raoyui" | "daisharin" | "daichikurin" | "daisuurin" | "daichisei" | "ishinoue-sannen" | "paarenchan" | "wareme";
    reason: "no-yaku" | "furiten" | "below-minimum" | "four-kongs-draw" | "concealed-kong";
    flag: "riichi" | "double-riichi" | "open-riichi" | "ippatsu" | "last-tile" | "after-kong" | "after-own-kong" | "robbed-kong" | "robbed-concealed-kong" | "first-turn" | "furiten" | "riichi-discard" | "kong-discard" | "wareme";
    field: "round" | "indicators" | "uraIndicators" | "setAside" | "discards" | "repeats" | "sticks" | "pool" | "liable" | "wait";
    input: never;
    error: "fifth-kong" | "robbed-tile-seen" | "no-such-wait" | "no-such-fu" | "flag-on-two-seats";
  };
  totenko: {
    line: "menzen-tsumo" | "riichi" | "double-riichi" | "open-riichi" | "ippatsu" | "chankan" | "rinshan-kaihou" | "haitei" | "houtei" | "pinfu" | "tanyao" | "iipeikou" | "jikaze" | "bakaze" | "haku" | "hatsu" | "chun" | "chiitoitsu" | "chanta" | "ittsu" | "sanshoku-doukou" | "sankantsu" | "toitoi" | "sanankou" | "shousangen" | "honroutou" | "ryanpeikou" | "junchan" | "honitsu" | "chinitsu" | "dora" | "ura-dora" | "aka-dora" | "tenhou" | "chiihou" | "daisangen" | "suuankou" | "tsuuiisou" | "ryuuiisou" | "chinroutou" | "kokushi" | "chuuren" | "shousuushii" | "daisuushii" | "suukantsu" | "yakuman" | "repeats" | "base" | "closed" | "dealer" | "deal-in" | "open-hand" | "fever-riichi" | "chiitoitsu-four-alike" | "haku-prize" | "hatsu-prize" | "chun-prize" | "big-dragons-prize" | "little-dragons-prize" | "junsei" | "kong" | "extended-kong" | "fives" | "gari" | "gari-sets" | "karasu" | "white-tsumo" | "alice" | "fever-wins" | "fever-liability" | "chips" | "points";
    reason: "no-yaku" | "furiten" | "rival-fever" | "gari-in-hand";
    flag: "riichi" | "double-riichi" | "open-riichi" | "fever-riichi" | "ippatsu" | "last-tile" | "after-kong" | "robbed-kong" | "first-turn" | "furiten";
    field: "indicators" | "uraIndicators" | "setAside" | "discards" | "repeats" | "liable" | "winAs" | "alice" | "fever";
    input: never;
    error: "fever-not-ready" | "fever-furiten" | "fever-needs-sevens" | "fever-omits-win" | "robbed-wild-needs-role" | "no-robbed-wild" | "cannot-stand-for";
  };
  fujian: {
    line: "repeats" | "base" | "gold" | "flower" | "flower-set" | "open-pung" | "concealed-pung" | "direct-kong" | "added-kong" | "concealed-kong" | "discard" | "self-draw" | "robbed-kong" | "three-golds" | "eight-flowers" | "heavenly" | "earthly" | "robbed-gold" | "swim" | "double-swim" | "triple-swim" | "one-flower" | "no-flower" | "golden-pair" | "golden-dragon" | "half-flush" | "full-flush" | "opening-three-golds" | "water" | "points" | "swim-prize";
    reason: "unclaimable-tile" | "no-opening-wins" | "own-gold-discard" | "locked-round" | "gold-holder" | "three-golds-restrict" | "committed";
    flag: "last-tile" | "after-kong" | "robbed-kong" | "first-turn" | "swim" | "double-swim" | "triple-swim" | "robbed-gold";
    field: "indicators" | "setAside" | "discards" | "repeats" | "swimmer";
    input: never;
    error: "not-swim-ready" | "not-the-gold" | "three-golds-cannot-rob" | "needs-dealer";
  };
  hubei: {
    line: "dealer" | "deal-in" | "direct-kong" | "added-kong" | "concealed-kong" | "self-draw" | "robbed-kong" | "full-flush" | "all-pungs" | "all-258" | "all-honours" | "all-claimed" | "kong-flower" | "last-tile" | "small-hand" | "big-hand" | "hard" | "opened" | "dead-set-aside" | "wild-set-aside" | "table-fan" | "cap" | "gold-cap" | "automatic-gold" | "sunshine" | "three-suns" | "liability" | "covered";
    reason: "below-minimum" | "unclaimable-tile" | "not-open" | "dead-tile" | "no-258-pair" | "too-many-wilds";
    flag: "last-tile" | "after-kong" | "robbed-kong" | "ready";
    field: "indicators" | "setAside" | "liable" | "melds";
    input: never;
    error: "caps-out-of-order" | "no-pung-to-rob";
  };
  "hong-kong": {
    line: "han" | "flower-set" | "self-draw" | "robbed-kong" | "eight-flowers" | "heavenly" | "earthly" | "no-flower" | "half-flush" | "full-flush" | "all-pungs" | "all-honours" | "kong-flower" | "cap" | "liability" | "all-chows" | "concealed-hand" | "dragon-pung" | "seat-wind" | "round-wind" | "all-terminals-and-honours" | "little-three-dragons" | "big-three-dragons" | "seven-pairs" | "last-tile-draw" | "last-tile-claim" | "thirteen-orphans" | "big-four-winds" | "little-four-winds" | "four-kongs" | "all-terminals" | "nine-gates" | "four-concealed-pungs" | "seat-flower" | "seven-flowers" | "double-kong-flower" | "share" | "shares";
    reason: "below-minimum";
    flag: "last-tile" | "after-kong" | "after-own-kong" | "robbed-kong" | "first-turn" | "after-double-kong";
    field: "round" | "setAside" | "liable";
    input: never;
    error: "minimum-above-limit";
  };
  mcr: {
    line: "base" | "flower" | "concealed-kong" | "self-draw" | "robbed-kong" | "half-flush" | "full-flush" | "points" | "all-pungs" | "all-honours" | "all-claimed" | "kong-flower" | "all-chows" | "concealed-hand" | "dragon-pung" | "seat-wind" | "round-wind" | "all-terminals-and-honours" | "little-three-dragons" | "big-three-dragons" | "seven-pairs" | "last-tile-draw" | "last-tile-claim" | "thirteen-orphans" | "big-four-winds" | "little-four-winds" | "four-kongs" | "all-terminals" | "nine-gates" | "four-concealed-pungs" | "single-wait" | "three-concealed-pungs" | "all-green" | "seven-shifted-pairs" | "pure-terminal-chows" | "quadruple-chow" | "four-pure-shifted-pungs" | "four-pure-shifted-chows" | "three-kongs" | "greater-honours-and-knitted" | "all-even-pungs" | "pure-triple-chow" | "pure-shifted-pungs" | "upper-tiles" | "middle-tiles" | "lower-tiles" | "pure-straight" | "three-suited-terminal-chows" | "pure-shifted-chows" | "all-fives" | "triple-pung" | "lesser-honours-and-knitted" | "knitted-straight" | "upper-four" | "lower-four" | "big-three-winds" | "mixed-straight" | "reversible-tiles" | "mixed-triple-chow" | "mixed-shifted-pungs" | "chicken-hand" | "mixed-shifted-chows" | "all-types" | "two-concealed-kongs" | "two-dragon-pungs" | "outside-hand" | "fully-concealed" | "two-melded-kongs" | "last-copy" | "tile-hog" | "double-pung" | "two-concealed-pungs" | "all-simples" | "pure-double-chow" | "mixed-double-chow" | "short-straight" | "two-terminal-chows" | "terminal-pung" | "melded-kong" | "one-voided-suit" | "no-honours" | "edge-wait" | "closed-wait" | "mixed-kongs" | "bystander";
    reason: "below-minimum";
    flag: "last-tile" | "after-kong" | "robbed-kong" | "first-turn" | "last-copy";
    field: "round" | "setAside" | "discards" | "melds";
    input: never;
    error: "last-copy-held";
  };
  taiwan: {
    line: "repeats" | "base" | "closed" | "dealer" | "flower" | "flower-set" | "direct-kong" | "added-kong" | "concealed-kong" | "self-draw" | "robbed-kong" | "eight-flowers" | "heavenly" | "earthly" | "half-flush" | "full-flush" | "all-pungs" | "all-honours" | "all-claimed" | "kong-flower" | "last-tile" | "all-chows" | "seat-wind" | "round-wind" | "four-concealed-pungs" | "single-wait" | "three-concealed-pungs" | "closed-self-draw" | "half-claimed" | "last-discard" | "human" | "declared-ready" | "early-ready" | "heavenly-ready" | "five-concealed-pungs" | "eight-pairs" | "wind" | "dragon" | "little-dragons" | "big-dragons" | "little-winds" | "big-winds" | "no-honours-no-flowers" | "robbed-flower" | "per-tai" | "tai";
    reason: "furiten" | "unclaimable-tile" | "direct-kong";
    flag: "last-tile" | "after-kong" | "robbed-kong" | "first-turn" | "furiten" | "ready" | "after-direct-kong" | "early-ready" | "heavenly-ready";
    field: "round" | "setAside" | "repeats" | "liable";
    input: "door";
    error: "needs-dealer" | "flag-needs-direct-kong";
  };
}
