import type { VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { CONTROLS } from "../../locales/page/controls.js";
import { SHEET } from "../../locales/page/sheet.js";
import { Button, Card, Notice } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { saveFile } from "../ui/save-file.js";
import { csvOf } from "./csv.js";
import { newEvening, type Evening } from "./evening.js";
import type { Game } from "./game.js";
import { allShelved, unshelve } from "./shelf.js";

interface Props {
  evening: Evening;
  games: Game[];
  onShow: (evening: Evening) => void;
}

/** Exports the sheet, begins another, and opens or deletes one that this browser holds. */
export function EveningTools({ evening, games, onShow }: Props): VNode | null {
  const t = usePhrases(SHEET);
  const lang = useLanguage();
  const separator = usePhrases(CONTROLS)("separator");
  const id = useId();
  const [doomed, setDoomed] = useState<string>();
  const { evenings, unreadable } = useMemo(allShelved, [evening.id, games.length]);
  const others = evenings.filter((other) => other.id !== evening.id && other.games.length > 0);
  if (games.length + others.length + unreadable === 0) return null;
  const title = ({ started, games: [first] }: Evening): string =>
    `${new Date(started).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" })} · ${first?.setup.names?.join(separator)}`;
  const exportCsv = (): void => {
    // Swedish dates are in the order that sorts, in the reader's time zone.
    const name = `mahjong-${new Date(evening.started).toLocaleDateString("sv")}.csv`;
    saveFile(new Blob([csvOf(games, lang)], { type: "text/csv" }), name);
  };
  const remove = (): void => {
    unshelve(evening);
    onShow(newEvening());
  };
  return (
    <Card title={t("thisSheet")} name="evening-tools">
      {games.length > 0 && (
        <>
          <small>{t("keptHere")}</small>
          <div class="row">
            <Button icon="save" label={t("exportCsv")} onClick={exportCsv} />
            <Button icon="plus" label={t("newSheet")} onClick={() => onShow(newEvening())} />
            <Button icon="clear" label={t("deleteSheet")} onClick={() => setDoomed(evening.id)} />
          </div>
        </>
      )}
      {doomed === evening.id && (
        <Notice offer={{ label: t("delete"), onClick: remove }} onDismiss={() => setDoomed(undefined)}>
          {t("reallyDelete", { count: games.length })}
        </Notice>
      )}
      {others.length > 0 && (
        <div class="field">
          <label class="label" for={id}>
            {t("otherSheets")}
          </label>
          <select
            id={id}
            key={evening.id}
            onChange={({ currentTarget }) => onShow(others[currentTarget.selectedIndex - 1] ?? evening)}
          >
            <option>{t("pickSheet")}</option>
            {others.map((other) => (
              <option key={other.id}>{title(other)}</option>
            ))}
          </select>
        </div>
      )}
      {unreadable > 0 && <small>{t("unreadable", { count: unreadable })}</small>}
    </Card>
  );
}
