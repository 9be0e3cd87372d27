import type { VNode } from "preact";
import type { LedgerLine } from "../../api/index.js";
import { SHEET } from "../../locales/page/sheet.js";
import { Card } from "../ui/controls.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { toneOf } from "../ui/tone.js";
import type { Game } from "./game.js";
import { lineStory, lineTitle } from "./words.js";

/** Every entry, with what it gave each player. A tap on one opens it for correction. */
export function Ledger({ game, onPick }: { game: Game; onPick: (at: number) => void }): VNode {
  const t = usePhrases(SHEET);
  const lang = useLanguage();
  const { plain, signed } = useFigures();
  const { names, ledger, state } = game;
  const rows = (line: LedgerLine, at: number): VNode => (
    <tbody key={at}>
      <tr>
        <th scope="rowgroup" colSpan={names.length}>
          <button type="button" onClick={() => onPick(at)}>
            <b>{lineTitle(game, line, lang)}</b> <span>{lineStory(game, line, lang)}</span>
          </button>
        </th>
      </tr>
      {line.changes.some(Boolean) && (
        <tr>
          {line.changes.map((change, player) => (
            <td key={player} class={toneOf(change)}>
              {change === 0 ? "·" : signed(change)}
            </td>
          ))}
        </tr>
      )}
    </tbody>
  );
  return (
    <Card title={t("ledger")} name="ledger">
      <small>{t("ledgerHint")}</small>
      <table>
        <thead>
          <tr>
            {names.map((name, player) => (
              <th key={player} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        {ledger.map(rows)}
        <tfoot>
          <tr>
            {state.scores.map((score, player) => (
              <td key={player}>{plain(score)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </Card>
  );
}
