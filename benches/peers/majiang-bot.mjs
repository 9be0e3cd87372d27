// majiang-core has a table but no bot, so this is the least bot that finishes hands: it takes the discard with the most
// improving tiles, declares riichi and wins. It never calls or defends, which ours does.
import Majiang from "@kobalab/majiang-core";

class Bot extends Majiang.Player {
  action_zimo({ l: seat }, afterKong) {
    if (seat !== this._menfeng) return this._callback();
    if (this.allow_hule(this.shoupai, null, afterKong)) return this._callback({ hule: "-" });
    const discard = this.bestDiscard();
    return this._callback({ dapai: this.allow_lizhi(this.shoupai, discard) ? `${discard}*` : discard });
  }

  action_dapai({ l: seat, p: tile }) {
    const offered = tile.slice(0, 2) + "_+=-"[(4 + seat - this._menfeng) % 4];
    this._callback(seat !== this._menfeng && this.allow_hule(this.shoupai, offered) ? { hule: "-" } : undefined);
  }

  bestDiscard() {
    const choices = this.get_dapai(this.shoupai).map((tile) => ({ tile, rest: this.shoupai.clone().dapai(tile) }));
    const distances = choices.map(({ rest }) => Majiang.Util.xiangting(rest));
    const nearest = choices.filter((_, index) => distances[index] === Math.min(...distances));
    const outs = nearest.map(({ rest }) => Majiang.Util.tingpai(rest).length);
    return nearest[outs.indexOf(Math.max(...outs))].tile;
  }
}

for (const event of ["kaiju", "qipai", "fulou", "gang", "hule", "pingju", "jieju"]) {
  Bot.prototype[`action_${event}`] = function () {
    this._callback();
  };
}

const ONE_HAND = Majiang.rule({ 場数: 0 });

/** Plays one hand, and says whether it was won. */
export function playHand() {
  const game = new Majiang.Game([new Bot(), new Bot(), new Bot(), new Bot()], undefined, ONE_HAND).do_sync();
  return game._paipu.log[0].some((entry) => entry.hule);
}
