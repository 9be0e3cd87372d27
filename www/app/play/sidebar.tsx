import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Ruleset, TableEvent } from "../../api/index.js";
import { PLAY } from "../../locales/page/play.js";
import type { Table } from "../../tiles/layout.js";
import { Button, Card, Choice } from "../ui/controls.js";
import { singleTap } from "../ui/double-tap.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand } from "../ui/tile.js";
import { tilesIn } from "./position.js";
import { randomSeed, readSeed } from "./progress.js";
import type { GameControls } from "./use-game.js";
import { useTableWords } from "./words.js";

/** Chooses the wall and the seat. */
export function DealCard({ ruleset, playing: { setup, deal } }: { ruleset: Ruleset; playing: GameControls }): VNode {
  const t = usePhrases(PLAY);
  const names = useNames(ruleset);
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; over: number }>();
  const text = typed?.over === setup.seed ? typed.text : String(setup.seed);
  const seed = readSeed(text.normalize("NFKC").trim());
  const enter = (): void => {
    if (seed === undefined) return;
    setTyped(undefined);
    deal({ seed });
  };
  return (
    <Card title={t("deal")} name="deal">
      <Choice
        label={names.field("seat")}
        choices={ruleset.seats}
        value={setup.seat}
        name={names.wind}
        onChange={(seat) => deal({ seat })}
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
          onInput={(event) => setTyped({ text: event.currentTarget.value, over: setup.seed })}
          onChange={enter}
        />
        <small id={`${id}-note`} class={seed === undefined ? "loss" : undefined}>
          {t(seed === undefined ? "badSeed" : "seedNote")}
        </small>
      </div>
      <div class="row">
        <Button icon="dice" label={t("newHand")} onClick={singleTap(() => deal({ seed: randomSeed() }))} />
        <Button icon="undo" label={t("replay")} onClick={singleTap(() => deal({}))} />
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
