import { MahjongError, renderSvg, score, simulateAsync, type Seat } from "mahjong-rules";
import { mount } from "mahjong-rules/elements";
import { init } from "mahjong-rules/slim";

const hand = "23m456p789s11122z";
const result = score({ rules: "tenhou", options: { countedYakuman: "none" }, hand, win: "1m", by: "tsumo" });
export const payers: Seat[] = result.win ? result.payments.map(({ from }) => from) : [];
export const picture: string = renderSvg({ hand });
export const ready: Promise<void> = init(new Uint8Array());
export const fieldOf = (error: unknown): string | undefined =>
  error instanceof MahjongError ? error.field : undefined;

void simulateAsync({ rules: "wuhan", hand, draws: 5, trials: 9 }, { onProgress: ({ done, total }) => done / total });
mount(document.body);
document.querySelector("mahjong-calculator")?.addEventListener("change", ({ detail }) => detail.input.hand.length);

score({ rules: "wuhan", options: { minimum: 0 }, hand, by: "ron" });
// @ts-expect-error An option of another preset
score({ rules: "tenhou", options: { minimum: 0 }, hand, by: "ron" });
// @ts-expect-error A choice that the option lacks
score({ rules: "tenhou", options: { countedYakuman: "never" }, hand, by: "ron" });
// @ts-expect-error An unknown preset
score({ rules: "tenho", hand, by: "ron" });
// @ts-expect-error An unknown flag
score({ rules: "tenhou", hand, by: "ron", flags: ["reach"] });
// @ts-expect-error Only a win has points
export const points: number = result.points;
