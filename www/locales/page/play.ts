import type { Glossary } from "../glossary.js";
import type { Phrases } from "./phrases.js";

export const TILE_ROLES: Glossary<"wild"> = {
  wild: ["Wild", "マイティ", "百搭"],
  "hubei/wild": ["Wild", "頼子", "赖子"],
  "fujian/wild": ["Gold", "金", "金"],
};

export const PLAY = {
  table: ["The table", "卓", "牌桌"],
  you: ["You", "あなた", "你"],
  dealer: ["Dealer", "親", "庄"],
  wall: ["{count} left", "残り{count}枚", "余{count}张"],
  yourHand: ["Your hand", "あなたの手牌", "你的手牌"],
  actions: ["What you can do", "できること", "可选操作"],
  discard: ["Your turn. Tap a tile to discard it.", "あなたの番です。捨てる牌をタップ。", "轮到你了，点击要打出的牌。"],
  decide: ["Your turn.", "あなたの番です。", "轮到你了。"],
  claim: ["{seat} plays {tile}. Do you want it?", "{seat}の{tile}を取りますか？", "{seat}的{tile}，要吗？"],
  waiting: ["The others are playing…", "他家の番です…", "其他玩家行牌中…"],
  mustWin: [
    "These rules do not let you pass this win.",
    "このルールでは、この和了は見逃せません。",
    "按此规则，这次和牌不能放过。",
  ],
  pickFirst: [
    "Pick one of the face-up tiles before you discard.",
    "捨てる前に、公開牌から1枚選んでください。",
    "请先从翻开的牌中选一张，再打牌。",
  ],
  openingWin: [
    "Play has not begun: win on the deal, or pass.",
    "第一打の前です。配牌で和了するか、パスしてください。",
    "尚未开始打牌：可以起手胡，或选择过。",
  ],
  lastDraw: [
    "Nobody discards on the last draws: win, or pass.",
    "最後のツモでは牌を捨てません。和了するか、パスしてください。",
    "最后几张只摸不打：可以胡，或选择过。",
  ],
  noDiscard: [
    "No tile can be discarded just now. Choose one of the buttons.",
    "今は牌を捨てられません。ボタンから選んでください。",
    "现在不能打牌，请从按钮中选择。",
  ],
  rivalFever: [
    "During another player's fever you must discard the tile that you draw.",
    "他家のフィーバー中は、ツモ切りしかできません。",
    "别家狂热立直期间，只能打出刚摸到的牌。",
  ],
  inRiichi: [
    "After riichi you can discard only the tile that you draw.",
    "リーチ後は、ツモった牌しか捨てられません。",
    "立直后只能打出刚摸到的牌。",
  ],
  swapCalling: [
    "No swap-calling: you cannot discard a tile that would have made the set you just called.",
    "喰い替えは禁止です。今鳴いた面子を作れる牌は捨てられません。",
    "禁止食替：不能打出能组成刚才那组副露的牌。",
  ],
  followHonours: [
    "Honours must be followed: a lone honour that has already been discarded goes first.",
    "字牌は合わせ打ちが必要です。場に出ている字牌を1枚だけ持っていれば、先に捨てます。",
    "字牌须跟打：手中单张的字牌若已有人打过，必须先打。",
  ],
  barred: [
    "These rules do not let you discard the dimmed tiles on this turn.",
    "このルールでは、薄く表示された牌をこの巡目に捨てられません。",
    "按此规则，这一巡不能打出变暗的牌。",
  ],
  claimNearer: [
    "{seat} claimed the tile too, and takes it by sitting nearer after the player who gave it.",
    "{seat}も同じ牌を宣言しました。牌を出した人から順番が近い{seat}が優先されます。",
    "{seat}也要这张牌，且按顺序离出牌者更近，所以优先。",
  ],
  claimBeaten: [
    "{seat} took the tile: {theirs} comes before your {own}.",
    "{seat}の{theirs}が、あなたの{own}より優先されました。",
    "{seat}的“{theirs}”优先于你的“{own}”。",
  ],
  claimOutranked: [
    "{seat} claimed at the same time, and these rules put that claim before yours.",
    "{seat}も同時に宣言しました。このルールでは{seat}が優先されます。",
    "{seat}同时宣告，按此规则{seat}优先。",
  ],
  claimVoid: [
    "The hand was called off, so your {own} does not count.",
    "流局となったため、あなたの{own}は成立しません。",
    "本局流局，你的“{own}”不成立。",
  ],
  shelved: [
    "Your hand under the earlier rules is kept until you make a move here. Go back to those rules to play on.",
    "前のルールでの対局は、ここで一手打つまで残っています。ルールを戻すと続きを打てます。",
    "在这里出牌之前，原规则下的牌局仍会保留，换回原规则即可继续。",
  ],
  drawn: ["{tile}, just drawn", "{tile}（ツモ牌）", "{tile}（刚摸到）"],
  standingFor: ["as {tile}", "{tile}として", "当作{tile}"],
  hint: ["Hint", "ヒント", "提示"],
  hintIs: ["Hint: {action}.", "ヒント：{action}。", "提示：{action}。"],
  hintLeaves: [
    "{standing}, with {count} useful {count|tile|tiles}.",
    "{standing}、有効牌{count}枚。",
    "{standing}，有效牌{count}张。",
  ],
  takeBack: ["Take back", "一手戻す", "悔一步"],
  open: ["Open in calculator", "計算機で開く", "在算分器中打开"],
  newHand: ["New hand", "次の配牌", "再来一局"],
  youWin: ["You win!", "あなたの和了です！", "你和牌了！"],
  wins: ["{seat} wins", "{seat}の和了", "{seat}和牌"],
  yourChange: ["Your score: {change}", "あなたの収支：{change}", "你的得失：{change}"],
  lessDeposit: [
    "That is {gross}, less the {deposit} that you put down for riichi.",
    "{gross}から、自分が出したリーチ棒{deposit}点を引いた額です。",
    "即{gross}减去你立直时放的{deposit}点。",
  ],
  depositsWon: [
    "Riichi sticks put down: {deposits}. The figures on the table take them off; those here are for the win alone.",
    "供託したリーチ棒：{deposits}。卓上の収支はこれを引いた額で、ここは和了だけの点数です。",
    "已放的立直棒：{deposits}。牌桌上的得失已扣除这些，这里只是和牌本身的点数。",
  ],
  depositsLeft: [
    "Riichi sticks put down: {deposits}. Nobody has won them, and the figures on the table take them off.",
    "供託したリーチ棒：{deposits}。誰も獲得しておらず、卓上の収支はこれを引いた額です。",
    "已放的立直棒：{deposits}。无人取得，牌桌上的得失已扣除这些。",
  ],
  ready: ["Ready: {seats}", "聴牌：{seats}", "听牌：{seats}"],
  deal: ["This deal", "この配牌", "本局设置"],
  seed: ["Wall number", "山の番号", "牌山编号"],
  seedNote: [
    "The same number always gives the same wall. The link holds every move, so a friend can take over from here.",
    "同じ番号なら必ず同じ山になります。リンクには全手順が入るので、この局面をそのまま共有できます。",
    "同一编号总是同一副牌山。链接记录了每一步，朋友可以从这里接着打。",
  ],
  badSeed: [
    "Type a whole number of up to 15 digits.",
    "15桁までの整数を入力してください。",
    "请输入不超过15位的整数。",
  ],
  replay: ["Play it again", "最初からやり直す", "重打本局"],
  log: ["What has happened", "牌譜", "牌谱"],
  damaged: [
    "Part of this link cannot be played, so the hand goes on from the last move that can.",
    "リンクの一部を再現できないため、再現できたところから続けます。",
    "链接中有无法重现的部分，已从最后一个有效步骤继续。",
  ],
} as const satisfies Phrases;
