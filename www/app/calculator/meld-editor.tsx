import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inspect, type KindInfo } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { describeMeld } from "../../tiles/describe.js";
import { placeMeld } from "../../tiles/layout.js";
import { ifPossible } from "../model/attempt.js";
import { handStateOf } from "../model/board.js";
import type { Draft, DraftMeld } from "../model/draft.js";
import { changeMeld, removeMeld } from "../model/edits.js";
import { fit } from "../model/fit.js";
import { withoutEach } from "../model/lists.js";
import { SIDES, type Side } from "../model/sides.js";
import { seatedMeld } from "../model/written.js";
import { Button, Choice } from "../ui/controls.js";
import { singleTap } from "../ui/double-tap.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { TileRow } from "../ui/tile.js";
import type { TableContext, MeldPlace } from "./places.js";

const sameForm = (a: DraftMeld, b: DraftMeld): boolean => a.kind === b.kind && a.tiles.join() === b.tiles.join();

/** This meld and those one change away: a red five or a wild for one of its tiles, or another kind of kong. */
function variantsOf(meld: DraftMeld, kinds: KindInfo[]): DraftMeld[] {
  const own = kinds.filter(({ tile }) => meld.tiles.includes(tile));
  const anchor = own.find(({ tile, wild }) => !wild && !tile.startsWith("0")) ?? own[0];
  const newTiles = ({ tiles }: DraftMeld): number => withoutEach(tiles, meld.tiles).length;
  const possible = (anchor?.melds ?? []).map(({ kind, tiles }) => ({ kind, tiles }));
  const near = possible.filter((other) =>
    other.kind === meld.kind ? newTiles(other) <= 1 : other.tiles.length === meld.tiles.length && newTiles(other) === 0,
  );
  // A kong that has been extended can be cut back to what it was made with.
  return near.some((other) => sameForm(other, meld)) ? near : [...near.filter((other) => newTiles(other) === 0), meld];
}

/** Changes one meld: its tiles, its length, who supplied it; or takes it away. */
export function MeldEditor({
  tableContext,
  meld: { place, at },
}: {
  tableContext: TableContext;
  meld: MeldPlace;
}): VNode | null {
  const { input, ruleset, table, rulesContext } = tableContext.handState;
  const { rules, seating } = rulesContext;
  const lang = useLanguage();
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  const root = useRef<HTMLDivElement>(null);
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    opener.current = (root.current?.getRootNode() as Document | undefined)?.activeElement ?? null;
    root.current?.focus({ preventScroll: true });
  }, [place.side, at]);

  const meld = rulesContext.meldsAt(place).find((read) => read.at === at)?.item;
  if (!meld) return null;
  const close = (): void => {
    (opener.current as HTMLElement | null)?.focus({ preventScroll: true });
    tableContext.edit(undefined);
  };
  const becoming = (changes: Partial<DraftMeld>): Draft => changeMeld(tableContext.handState, place, at, changes);
  const lacking = removeMeld(tableContext.handState, place, at);
  const extensions = place.side ? [] : (ifPossible(() => inspect(input))?.melds[at]?.extensions ?? []);
  const forms = [
    ...variantsOf(meld, handStateOf(lacking, rules).kinds),
    ...extensions.map(({ kind, tiles }) => ({ kind, tiles })),
  ];
  const canSupply = (side: Side): boolean => {
    const tried = fit(becoming({ from: side }), rules);
    return (
      tried.rulesContext.meldsAt(place).some((read) => read.at === at && read.item.from === side) &&
      ifPossible(() => inspect(tried.input)) !== undefined
    );
  };
  const suppliers = meld.kind === "concealed-kong" ? [] : SIDES.filter((side) => side === meld.from || canSupply(side));

  return (
    <div
      ref={root}
      class="meld-editor stack"
      role="group"
      aria-label={t("meld")}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      {forms.length > 1 && (
        <div class="row">
          {forms.map((form) => {
            const bare = seatedMeld({ ...form, from: undefined }, seating);
            return (
              <button
                key={bare.text}
                type="button"
                class="meld"
                aria-label={describeMeld(bare, lang)}
                aria-pressed={sameForm(form, meld)}
                onClick={() =>
                  sameForm(form, meld) || tableContext.change(becoming({ kind: form.kind, tiles: form.tiles }))
                }
              >
                <TileRow
                  tiles={placeMeld(seatedMeld({ ...form, from: meld.from }, seating), {
                    ...table,
                    seat: seating[place.side ?? "self"],
                  })}
                />
              </button>
            );
          })}
        </div>
      )}
      {(suppliers.length > 1 || meld.from) && (
        <Choice<Side | undefined>
          label={t("supplier")}
          choices={[undefined, ...suppliers]}
          value={meld.from}
          name={(side) => (side ? names.field(seating[side]) : t("unknown"))}
          onChange={(side) => tableContext.change(becoming({ from: side }))}
        />
      )}
      <div class="row">
        <Button primary label={t("done")} onClick={singleTap(close)} />
        <Button
          icon="clear"
          label={t("removeMeld")}
          onClick={singleTap(() => {
            close();
            tableContext.change(lacking);
          })}
        />
      </div>
    </div>
  );
}
