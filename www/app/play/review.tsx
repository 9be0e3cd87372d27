import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { adviseAsync, type AdvisedChoice, type Ruleset } from "../../api/index.js";
import { ADVICE } from "../../locales/page/advice.js";
import { PLAY } from "../../locales/page/play.js";
import { isNoticeable } from "../model/advice.js";
import { tilesOf, useAdviceWords } from "../results/advice-words.js";
import { Warnings } from "../results/choice-list.js";
import { Button, Card, Notice } from "../ui/controls.js";
import { singleTap } from "../ui/double-tap.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand } from "../ui/tile.js";
import { tableFor } from "./cloth.js";
import { costliest, type CostlyChoice } from "./costs.js";
import type { Game } from "./game.js";
import { meldsIn, tilesIn } from "./position.js";

interface Props {
  ruleset: Ruleset;
  game: Game;
  /** Given how many of the hand's moves to keep. */
  onRetry: (moves: number) => void;
}

interface Reviewed {
  of: Game;
  costly?: CostlyChoice[];
  failure?: unknown;
}

/** Puts each of the player's decisions to `advise`, one after another so that a single worker serves. */
function useReview(game: Game): Reviewed | undefined {
  const [reviewed, setReviewed] = useState<Reviewed>();
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const review = async (): Promise<CostlyChoice[]> => {
      const advised = [];
      for (const decision of game.decisions)
        advised.push({ decision, advice: await adviseAsync(decision.view, { signal }) });
      return costliest(advised);
    };
    review().then(
      (costly) => signal.aborted || setReviewed({ of: game, costly }),
      (failure: unknown) => signal.aborted || setReviewed({ of: game, failure }),
    );
    return () => asking.abort();
  }, [game]);
  return reviewed?.of === game ? reviewed : undefined;
}

function Costly({ ruleset, onRetry, costly }: Omit<Props, "game"> & { costly: CostlyChoice }): VNode {
  const t = usePhrases(PLAY);
  const a = usePhrases(ADVICE);
  const names = useNames(ruleset);
  const words = useAdviceWords(ruleset);
  const { decision, advice, best, chosen, loss } = costly;
  const { position, drawn, offered } = decision.view;
  const table = tableFor(ruleset, decision.view);
  const figures = ["win", "points", ...(isNoticeable(best.danger + chosen.danger) ? ["danger" as const] : [])] as const;
  const row = (label: string, choice: AdvisedChoice): VNode => (
    <tr>
      <th scope="row">
        <small>{label}</small>
        {words.type(choice.action)} {choice.action.tiles && <Hand tiles={tilesOf(choice.action)} marks={table.marks} />}
        <Warnings notes={choice.notes} />
      </th>
      {figures.map((figure) => (
        <td key={figure}>{figure === "points" ? words.points(choice.points) : words.chance(choice[figure])}</td>
      ))}
    </tr>
  );
  return (
    <li>
      <p class="cost">
        <b>{t("turn", { turn: decision.turn })}</b>{" "}
        <span class="loss">{t(advice.exact ? "cost" : "estimatedCost", { points: words.points(loss) })}</span>
      </p>
      <Hand {...table} tiles={tilesIn(position.hand)} melds={meldsIn(position.hand)} drawn={drawn} />
      {offered && (
        <p class="row">
          <small>{t("offeredBy", { seat: names.field(offered.from) })}</small>
          <Hand tiles={[offered.tile]} marks={table.marks} />
        </p>
      )}
      <table>
        <thead>
          <tr>
            <td />
            {figures.map((figure) => (
              <th key={figure} scope="col">
                {a(figure)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row(t("youChose"), chosen)}
          {row(t("better"), best)}
        </tbody>
      </table>
      <Button icon="undo" label={t("retry")} onClick={singleTap(() => onRetry(decision.after))} />
    </li>
  );
}

/** The player's choices in a finished hand that cost most. */
export function Review({ game, ...shared }: Props): VNode | null {
  const t = usePhrases(PLAY);
  const a = usePhrases(ADVICE);
  const names = useNames(shared.ruleset);
  const reviewed = useReview(game);
  if (game.decisions.length === 0) return null;
  const body = (): VNode => {
    if (!reviewed) return <small class="pending">{a("working")}</small>;
    const { costly, failure } = reviewed;
    if (!costly) return <Notice>{names.error(failure)}</Notice>;
    if (costly.length === 0) return <p class="gain">{t("flawless")}</p>;
    return (
      <>
        <ol class="stack">
          {costly.map((each) => (
            <Costly key={each.decision.after} {...shared} costly={each} />
          ))}
        </ol>
        <small>{t("costBasis")}</small>
      </>
    );
  };
  return (
    <Card title={t("review")} name="review">
      {body()}
    </Card>
  );
}
