import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Ruleset, TableEvent } from "../../api/index.js";
import { PLAY } from "../../locales/page/play.js";
import type { Table } from "../../tiles/layout.js";
import { endsByItself } from "../model/match-length.js";
import { Button, Card, Choice } from "../ui/controls.js";
import { singleTap } from "../ui/double-tap.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand } from "../ui/tile.js";
import { tilesIn } from "./position.js";
import { randomSeed, readSeed, USUAL_HANDS } from "./progress.js";
import type { GameControls } from "./use-game.js";
import { useTableWords } from "./words.js";

/** Chooses the wall, the seat and the length of the match. */
export function DealCard({ ruleset, playing }: { ruleset: Ruleset; playing: GameControls }): VNode {
  const { terms, deal, replay, setLength } = playing;
  const t = usePhrases(PLAY);
  const names = useNames(ruleset);
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; over: number }>();
  const text = typed?.over === terms.seed ? typed.text : String(terms.seed);
  const seed = readSeed(text.normalize("NFKC").trim());
  const lengths = endsByItself(terms) ? [undefined, 4, USUAL_HANDS] : [4, USUAL_HANDS, 16];
  const enter = (): void => {
    if (seed === undefined) return;
    setTyped(undefined);
    deal({ seed });
  };
  return (
    <Card title={t("deal")} name="deal">
      <Choice
        label={t("firstSeat")}
        choices={ruleset.seats}
        value={terms.seat}
        name={names.wind}
        onChange={(seat) => deal({ seat })}
      />
      <Choice
        label={t("length")}
        choices={[...new Set([...lengths, terms.hands])]}
        value={terms.hands}
        name={(count) => (count ? t("hands", { count }) : t("fullLength"))}
        onChange={setLength}
      />
      <div class="field">
        <label class="label" for={id}>
          {t("seed")}
        </label>
        <input
          id={id}
          class="text"
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={seed === undefined}
          aria-describedby={`${id}-note`}
          value={text}
          onInput={(event) => setTyped({ text: event.currentTarget.value, over: terms.seed })}
          onChange={enter}
        />
        <small id={`${id}-note`} class={seed === undefined ? "loss" : undefined}>
          {t(seed === undefined ? "badSeed" : "seedNote")}
        </small>
      </div>
      <div class="row">
        <Button icon="dice" label={t("newMatch")} onClick={singleTap(() => deal({ seed: randomSeed() }))} />
        <Button icon="undo" label={t("replay")} onClick={singleTap(replay)} />
      </div>
    </Card>
  );
}

/** Every event that shows a tile, the latest first. */
export function Log({ ruleset, table, events }: { ruleset: Ruleset; table: Table; events: TableEvent[] }): VNode {
  const t = usePhrases(PLAY);
  const names = useNames(ruleset);
  const words = useTableWords(ruleset);
  const [open, setOpen] = useState(false);
  const line = (event: TableEvent, index: number): VNode | false =>
    Boolean(event.tiles) && (
      <li key={index}>
        <b>{event.seat && names.field(event.seat)}</b> <span>{words.eventType(event)}</span>{" "}
        <Hand tiles={tilesIn(event.tiles)} marks={table.marks} />
      </li>
    );
  return (
    <details class="card log" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("log")}</summary>
      {open && <ol reversed>{events.map(line).reverse()}</ol>}
    </details>
  );
}
