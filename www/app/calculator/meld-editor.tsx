import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inspect, type Meld, type Seat } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { describeMeld } from "../../tiles/describe.js";
import { placeMeld } from "../../tiles/layout.js";
import { ifPossible } from "../model/attempt.js";
import { boardOf } from "../model/board.js";
import { seatOf, type Input } from "../model/input.js";
import { editMelds, read, suppliedBy, without } from "../model/slots.js";
import { Button, Choice } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { TileRow } from "../ui/tile.js";
import type { Cloth, MeldPlace } from "./places.js";

/** This meld and those one change away: a red five or a wild for one of its tiles, or another kind of kong. */
function variantsOf(meld: Meld, lacking: Input): Meld[] {
  const { kinds } = boardOf(lacking);
  const own = kinds.filter(({ tile }) => meld.tiles.includes(tile));
  const anchor = own.find(({ tile, wild }) => !wild && !tile.startsWith("0")) ?? own[0];
  const newTiles = ({ tiles }: Meld): number => meld.tiles.reduce((rest, tile) => without(rest, rest.indexOf(tile)), tiles).length;
  const near = anchor?.melds.filter((other) => (other.kind === meld.kind ? newTiles(other) <= 1 : other.tiles.length === meld.tiles.length && newTiles(other) === 0)) ?? [];
  // A kong that has been extended can be cut back to what it was made with.
  return near.some((other) => suppliedBy(other, meld.from) === meld.text) ? near : [...near.filter((other) => newTiles(other) === 0), meld];
}

/** Changes one meld: its tiles, its length, who supplied it; or takes it away. */
export function MeldEditor({ cloth, place: { slot, index } }: { cloth: Cloth; place: MeldPlace }): VNode | null {
  const { input, ruleset, table } = cloth.board;
  const lang = useLanguage();
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  const root = useRef<HTMLDivElement>(null);
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    opener.current = (root.current?.getRootNode() as Document | undefined)?.activeElement ?? null;
    root.current?.focus({ preventScroll: true });
  }, [slot, index]);

  const meld = read(input, slot).melds[index];
  if (!meld) return null;
  const close = (): void => {
    (opener.current as HTMLElement | null)?.focus({ preventScroll: true });
    cloth.edit(undefined);
  };
  const becoming = (text: string): Input => editMelds(input, slot, (melds) => melds.with(index, text));
  const lacking = editMelds(input, slot, (melds) => without(melds, index));
  const extensions = slot.seat ? [] : (ifPossible(() => inspect(input))?.melds[index]?.extensions ?? []);
  const forms = [...variantsOf(meld, lacking), ...extensions];
  const suppliers = ruleset.seats.filter(
    (seat) => meld.kind !== "concealed-kong" && seat !== (slot.seat ?? seatOf(input)) && ifPossible(() => inspect(becoming(suppliedBy(meld, seat)))),
  );

  return (
    <div ref={root} class="meld-editor stack" role="group" aria-label={t("meld")} tabIndex={-1} onKeyDown={({ key }) => key === "Escape" && close()}>
      {forms.length > 1 && (
        <div class="row">
          {forms.map((form) => {
            const text = suppliedBy(form, meld.from);
            return (
              <button key={text} type="button" class="meld" aria-label={describeMeld(form, lang)} aria-pressed={text === meld.text} onClick={() => cloth.change(becoming(text))}>
                <TileRow tiles={placeMeld({ ...form, from: meld.from }, table)} />
              </button>
            );
          })}
        </div>
      )}
      {suppliers.length > 1 && (
        <Choice<Seat | undefined> label={t("supplier")} choices={[undefined, ...suppliers]} value={meld.from} name={(seat) => (seat ? names.field(seat) : t("unknown"))} onChange={(seat) => cloth.change(becoming(suppliedBy(meld, seat)))} />
      )}
      <div class="row">
        <Button primary label={t("done")} onClick={close} />
        <Button
          icon="clear"
          label={t("removeMeld")}
          onClick={() => {
            close();
            cloth.change(lacking);
          }}
        />
      </div>
    </div>
  );
}
