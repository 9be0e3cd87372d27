import type { VNode } from "preact";
import type { PriceInput, Ruleset } from "../../api/index.js";
import { paymentText } from "../../locales/match.js";
import type { Changes } from "../quick/count.js";
import { useLanguage } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { hanTable, ladder, mainField, type Cell } from "./values.js";

interface Props {
  ruleset: Ruleset;
  counted: PriceInput;
  onPick: (changes: Changes) => void;
}

/** A cell shows `heading` above its payment, and is spoken as `name`. */
function CellButton({
  cell,
  name,
  heading,
  counted,
  onPick,
}: Props & { cell: Cell; name: string; heading?: string }): VNode {
  const payment = paymentText(cell.win, useLanguage());
  const isPicked = Object.entries(cell.count).every(([id, value]) => counted[id as keyof PriceInput] === value);
  return (
    <button
      type="button"
      class="value"
      aria-pressed={isPicked}
      onClick={() => onPick({ yakuman: undefined, ...cell.count })}
    >
      <span class="spoken">{name}: </span>
      {heading && heading !== payment && <b aria-hidden="true">{heading}</b>}
      <span>{payment.split("/").map((part, at) => (at > 0 ? ["/", <wbr key={at} />, part] : part))}</span>
    </button>
  );
}

/** What a win can be worth, one tap for each value. */
export function ValueTable(props: Props): VNode | null {
  const { ruleset, counted } = props;
  const names = useNames(ruleset);
  const [table, main] = [hanTable(ruleset, counted), mainField(ruleset)];
  if (table) {
    const limitCell = (cell: Cell): VNode => {
      const name = cell.win.limit ? names.limit(cell.win.limit) : names.amount(cell.count.han ?? 0, "han");
      return <CellButton key={name} {...props} cell={cell} name={name} heading={name} />;
    };
    return (
      <>
        <div class="values by-fu">
          <span />
          {table.columns.map((han) => (
            <small key={han}>{names.amount(han, "han")}</small>
          ))}
          {table.rows.map(({ fu, cells }) => [
            <small key={fu}>{names.amount(fu, "fu")}</small>,
            ...cells.map((cell, at) => {
              const name = `${names.amount(at + 1, "han")} ${names.amount(fu, "fu")}`;
              return cell ? <CellButton key={name} {...props} cell={cell} name={name} /> : <span key={name} />;
            }),
          ])}
        </div>
        <div class="values limits">{table.limits.map(limitCell)}</div>
      </>
    );
  }
  if (!main) return null;
  const label = names.priceField(main.id);
  return (
    <div class="field">
      <span class="label">{label}</span>
      <div class="values ladder">
        {ladder(main, counted).map((cell) => {
          const value = String(cell.count[main.id]);
          return <CellButton key={value} {...props} cell={cell} name={`${label} ${value}`} heading={value} />;
        })}
      </div>
    </div>
  );
}
