import type { VNode } from "preact";
import type { Action, Ruleset, View } from "../../api/index.js";
import { PLAY } from "../../locales/page/play.js";
import { tileName } from "../../tiles/describe.js";
import { place, type Table } from "../../tiles/layout.js";
import { singleTap } from "../ui/double-tap.js";
import { Icon } from "../ui/icon.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Tile, TileRow } from "../ui/tile.js";
import { Toolbar } from "../ui/toolbar.js";
import { moveOf } from "./game.js";
import { heldIn, tilesIn } from "./position.js";
import { useTableWords } from "./words.js";

interface Props {
  ruleset: Ruleset;
  table: Table;
  view: View;
  /** What can be done now; nothing while the others play. */
  actions: Action[];
  hint: Action | undefined;
  onAct: (action: Action) => void;
}

const hinted = (action: Action | undefined, hint: Action | undefined): string =>
  action && hint && moveOf(action) === moveOf(hint) ? " hinted" : "";

/** A button for every legal action but the plain discards, which are the tiles of the hand. */
export function ActionButtons({ ruleset, table, view, actions, hint, onAct }: Props): VNode | null {
  const t = usePhrases(PLAY);
  const words = useTableWords(ruleset);
  const way = useNames(ruleset).field(view.offered ? "ron" : "tsumo");
  const types = [...new Set(actions.map(({ type }) => type))].filter((type) => type !== "discard");
  const button = (action: Action, labelled: boolean): VNode => (
    <button
      key={moveOf(action)}
      type="button"
      class={`button action${action.type === "win" ? " primary" : ""}${hinted(action, hint)}`}
      aria-label={action.tiles && words.action(action)}
      onClick={singleTap(() => onAct(action))}
    >
      {labelled && words.actionType(action.type)}
      {action.type === "win" && ` · ${way}`}
      {action.tiles && <TileRow tiles={place(tilesIn(action.tiles), table)} />}
      {action.as && (
        <>
          <Icon name="arrow" />
          <Tile tile={action.as} />
        </>
      )}
    </button>
  );
  if (types.length === 0) return null;
  return (
    <div class="actions" role="group" aria-label={t("actions")}>
      {types.map((type) => {
        const alike = actions.filter((action) => action.type === type);
        if (alike.length <= 2) return alike.map((action) => button(action, true));
        return (
          <div key={type} class="alike">
            <span aria-hidden="true">{words.actionType(type)}</span>
            {alike.map((action) => button(action, false))}
          </div>
        );
      })}
    </div>
  );
}

export function OwnHand({ ruleset, table, view, actions, hint, onAct }: Props): VNode {
  const t = usePhrases(PLAY);
  const lang = useLanguage();
  const held = heldIn(view);
  return (
    <Toolbar
      label={t("yourHand")}
      name={`held${ruleset.handSize > 13 ? " long" : ""}${actions.some(({ type }) => type === "discard") ? " discarding" : ""}`}
    >
      {held.map((tile, index) => {
        const discard = actions.find((action) => action.type === "discard" && action.tiles === tile);
        const name = tileName(tile, lang, table.marks?.[tile]);
        const drawn = view.drawn !== undefined && index === held.length - 1;
        return (
          <button
            key={index}
            type="button"
            class={`tile-button${drawn ? " drawn" : ""}${index === held.lastIndexOf(tile) ? hinted(discard, hint) : ""}`}
            aria-label={drawn ? t("drawn", { tile: name }) : name}
            aria-disabled={!discard}
            onClick={discard && singleTap(() => onAct(discard))}
          >
            <Tile tile={tile} mark={table.marks?.[tile]} />
          </button>
        );
      })}
    </Toolbar>
  );
}
