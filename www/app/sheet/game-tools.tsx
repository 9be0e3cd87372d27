import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Match } from "../../api/index.js";
import { SHEET } from "../../locales/page/sheet.js";
import { Button, More } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { endOf, withEntry, withNames, type Game } from "./game.js";
import { NameFields, namesFrom } from "./name-fields.js";

interface Props {
  game: Game;
  onApply: (change: () => Match) => void;
  onDelete: () => void;
}

/** What is seldom done to a game. Undo takes back any of it. */
export function GameTools({ game, onApply, onDelete }: Props): VNode {
  const t = usePhrases(SHEET);
  const [typed, setTyped] = useState(game.names);
  const names = namesFrom(typed, useLanguage());
  const isRenamed = names?.some((name, player) => name !== game.names[player]);
  return (
    <div class="card game-tools">
      <More title={t("gameTools")} inUse={false}>
        <div class="stack wide">
          <NameFields labels={game.names} typed={typed} known={[]} onChange={setTyped} />
          <div class="row">
            <Button
              label={t("rename")}
              unavailable={!isRenamed}
              onClick={() => onApply(() => withNames(game, names ?? []))}
            />
            {!game.state.over && (
              <Button label={t("endGame")} onClick={() => onApply(() => withEntry(game, endOf(game), { end: true }))} />
            )}
            <Button icon="clear" label={t("deleteGame")} onClick={onDelete} />
          </div>
        </div>
      </More>
    </div>
  );
}
