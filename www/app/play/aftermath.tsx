import type { VNode } from "preact";
import type { TableResult, Ruleset } from "../../api/index.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { PLAY } from "../../locales/page/play.js";
import { HandSummary } from "../results/hand-summary.js";
import { boardOf } from "../model/board.js";
import { changed, type Input } from "../model/input.js";
import { Headline } from "../results/headline.js";
import { Understand } from "../results/understand.js";
import { Button, Card } from "../ui/controls.js";
import { singleTap } from "../ui/double-tap.js";
import { useFigures, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { depositOf, type Game } from "./game.js";

interface Props {
  ruleset: Ruleset;
  game: Game;
  result: TableResult;
  onOpen: (input: Input) => void;
}

/** Each win of a finished hand with its working, or who was ready at a draw. */
export function Aftermath({ ruleset, game, result: { wins, ready, riichi }, onOpen }: Props): VNode {
  const t = usePhrases(PLAY);
  const separator = usePhrases(CONTROLS)("separator");
  const names = useNames(ruleset);
  const { plain } = useFigures();
  const deposits = riichi
    .filter((seat) => depositOf(game, seat) > 0)
    .map((seat) => `${names.field(seat)}\u00a0${plain(depositOf(game, seat))}`)
    .join(separator);
  return (
    <>
      {wins.length === 0 && (ready.length > 0 || deposits) && (
        <div class="card">
          {ready.length > 0 && <p>{t("ready", { seats: ready.map(names.field).join(separator) })}</p>}
          {deposits && <small>{t("depositsLeft", { deposits })}</small>}
        </div>
      )}
      {wins.map(({ seat, input, result }) => {
        const board = boardOf(changed(input, {}));
        return (
          <div key={seat} class="stack">
            <Card title={t("wins", { seat: names.field(seat) })}>
              <HandSummary board={{ ...board, input: changed(input, { discards: undefined }) }} />
              <Headline ruleset={ruleset} verdict={{ result, wanted: 0 }} />
              {deposits && <small>{t("depositsWon", { deposits })}</small>}
              <Button icon="arrow" label={t("open")} onClick={singleTap(() => onOpen(board.input))} />
            </Card>
            <Understand input={board.input} ruleset={ruleset} table={board.table} result={result} />
          </div>
        );
      })}
    </>
  );
}
