// Changes to the situation that keep the rest of the input in step.
import { MahjongError, score, type Flag, type Seat } from "../../api/index.js";
import { attempt } from "./attempt.js";
import { changed, seatOf, toggled, type Input } from "./input.js";

/** Changing seats swaps the two players, so that nothing entered for the other is lost. */
export function seatedAt(input: Input, seat: Seat): Input {
  const swap = <Given extends Seat | undefined>(other: Given): Given | Seat => (other === seat ? seatOf(input) : other);
  const swapKeys = <Value>(bySeat: Partial<Record<Seat, Value>> = {}): Partial<Record<Seat, Value>> =>
    Object.fromEntries(Object.entries(bySeat).map(([other, value]) => [swap(other as Seat), value]));
  const fever = input.fever && { ...input.fever, dealIns: swapKeys(input.fever.dealIns) };
  const hand = input.hand.replaceAll(`@${seat}`, `@${seatOf(input)}`);
  return changed(input, { seat, hand, from: swap(input.from), liable: swap(input.liable), others: swapKeys(input.others), fever });
}

export function withFeverWins(input: Input, wins: number, seat?: Seat): Input {
  const { tsumo = 0, dealIns = {} } = input.fever ?? {};
  const fever = seat ? { tsumo, dealIns: { ...dealIns, [seat]: wins } } : { tsumo: wins, dealIns };
  return changed(input, { fever: [fever.tsumo, ...Object.values(fever.dealIns)].some(Boolean) ? fever : undefined });
}

/** What the engine's refusal says must change if `flag` is to stay as it now is. */
function remedy({ code, params }: MahjongError, flags: readonly Flag[], flag: Flag): Partial<Input> | undefined {
  const [other] = [params.flag, params.other].filter((named) => named !== flag) as Flag[];
  if (params.flag !== flag && params.other !== flag) return undefined;
  if (code === "flag-needs-ron") return { by: "ron" };
  if (code === "flag-needs-tsumo") return { by: "tsumo" };
  return other && (code === "flag-conflict" || code === "flag-needs-flag") ? { flags: toggled(flags, other) } : undefined;
}

const MOST_REMEDIES = 3;

/** Turns a flag on or off. It brings along what it needs, and puts out what it excludes. */
export function withFlagToggled(given: Input, flag: Flag): Input {
  let input = changed(given, { flags: toggled(given.flags ?? [], flag) });
  for (let tries = 0; tries < MOST_REMEDIES; tries++) {
    const refusal = attempt(() => score(input));
    const changes = refusal instanceof MahjongError && remedy(refusal, input.flags ?? [], flag);
    if (!changes) break;
    input = changed(input, changes);
  }
  return input;
}
