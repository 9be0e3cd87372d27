import type { Phrases } from "./phrases.js";

/** The demonstration article. Tiles stand between double square brackets. */
export const ARTICLE = {
  language: ["English", "日本語", "简体中文"],
  title: ["From five blocks to a straight", "5ブロックから一気通貫まで", "从五搭到一气通贯"],
  lead: [
    "A short lesson in Riichi, which shows each kind of figure that you can put in an article of your own. The markup is under each.",
    "リーチ麻雀の短い講座です。記事に載せられる牌図をひととおり使っています。各図の下に書き方があります。",
    "一节简短的立直麻将课，用到了你可以放进文章的每一种牌图。每张图下面都有写法。",
  ],
  markup: ["The markup", "書き方", "写法"],
  calculator: ["The calculator", "計算機", "算分器"],
  shapes: ["Shapes", "形", "牌形"],
  shapesText: [
    "Holding [[67m]], you wait on [[5m]] and [[8m]]: eight tiles. The closed shape [[46p]] takes only [[5p]], so it is the first to go. A hand needs five blocks, and it helps to see them apart.",
    "[[67m]] は [[5m]] と [[8m]] の8枚待ちです。嵌張の [[46p]] は [[5p]] しか受けられないので、先に外します。手牌には5つのブロックが必要です。区切って見てみましょう。",
    "手里有 [[67m]]，就等 [[5m]] 和 [[8m]]，共八张。嵌张 [[46p]] 只能进 [[5p]]，所以最先拆。一手牌需要五搭，分开来看更清楚。",
  ],
  blocks: ["Five blocks, two of them two-sided", "5ブロックのうち2つが両面", "五搭，其中两搭是两面"],
  straightText: [
    "Three runs from one to nine in a suit make a straight. The other five tiles can be any set and pair.",
    "同じ色で1から9までの順子を3つそろえると一気通貫です。残りの5枚はどんな面子と雀頭でもかまいません。",
    "同一花色从一到九的三组顺子就是一气通贯，其余五张可以是任意面子和雀头。",
  ],
  straight: ["The straight, or ittsu", "一気通貫", "一气通贯"],
  worth: ["What it is worth", "打点", "值多少"],
  patternText: [
    "A call makes the straight cheaper. This figure only names the pattern: the engine brings the hand and its value.",
    "一気通貫は鳴くと安くなります。この図は役の名前を書いただけで、手牌と翻数はエンジンが用意します。",
    "一气通贯副露后会减番。这张图只写了役的名字，手牌和番数由引擎给出。",
  ],
  waitsText: [
    "The next hand wins on three kinds of tile, but only [[9m]] makes the straight.",
    "次の手は3面待ちですが、一気通貫になるのは [[9m]] だけです。",
    "下面这手牌听三种牌，但只有 [[9m]] 能成一气通贯。",
  ],
  scoreText: [
    "Declare riichi, and draw it yourself:",
    "立直をかけて高目をツモると、こうなります。",
    "立直之后自摸高目：",
  ],
  paymentsText: [
    "At a real table the players count for themselves, and need only the payments.",
    "実際の卓では翻と符を自分で数えるので、必要なのは支払いだけです。",
    "在真实牌桌上，番和符由玩家自己数，只需要知道各家付多少。",
  ],
  problem: ["Your turn", "何切る", "何切"],
  problemText: [
    "The dealer has declared riichi, and you draw the dora.",
    "親の立直を受けて、ドラを引きました。",
    "庄家已经立直，你摸到了宝牌。",
  ],
  explanation: [
    "East has discarded [[7m]], so cannot win on it, and you keep both two-sided shapes. Letting go of [[7z]] would take more tiles, but it is the dora and none has been seen.",
    "[[7m]] は親の現物で、両面2つも残せます。受け入れが広いのは [[7z]] 切りですが、生牌のドラは危険すぎます。",
    "[[7m]] 是庄家的现物，打出后两个两面搭子都还在。打 [[7z]] 进张更多，但它是一张都没见过的宝牌。",
  ],
  elsewhere: ["At other tables", "ほかのルールでは", "换一种玩法"],
  compareText: [
    "An open hand with no yaku is worth nothing in Riichi. In Wuhan a hand has to be open to win at all.",
    "役のない鳴いた手は、リーチ麻雀では和了できません。武漢麻雀では逆に、鳴かないと和了できません。",
    "没有役的副露手在立直麻将里不能和牌；武汉麻将却必须开口才能胡。",
  ],
  xiamenText: [
    "In Xiamen the tile turned up is wild. This figure is an iframe, for sites that allow no scripts.",
    "厦門麻雀では、めくった牌がオールマイティになります。この図は、スクリプトを使えないサイト向けのiframeです。",
    "厦门麻将里，翻开的牌就是金。这张图是 iframe，适用于不允许脚本的网站。",
  ],
  picture: ["Where only pictures are allowed", "画像しか使えないサイトでは", "只能用图片的网站"],
  pictureText: [
    "A picture holds the table and the score too, and its alt text says the same.",
    "画像にも場の状況と点数が入り、代替テキストも同じ内容を伝えます。",
    "图片同样包含场况和得分，替代文本也会说出同样的内容。",
  ],
  tryIt: ["Try it", "試してみる", "试一试"],
  tryText: [
    "Tap [[3m]], [[6m]] or [[9m]] to finish the hand.",
    "[[3m]]、[[6m]]、[[9m]] のどれかをタップして和了してみましょう。",
    "点 [[3m]]、[[6m]] 或 [[9m]]，完成这手牌。",
  ],
  footer: [
    "To make a figure, build the hand in the calculator and press Embed. The Japanese and Chinese of this article are model-made.",
    "図を作るには、計算機で手牌を入力して「埋め込む」を押します。この記事の日本語と中国語はモデルによる翻訳です。",
    "要制作牌图，请在算分器里输入手牌并点击“嵌入”。本文的日文和中文由模型翻译。",
  ],
} as const satisfies Phrases;
