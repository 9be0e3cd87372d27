import { Fragment, type VNode } from "preact";
import {
  arithmetic,
  lineGroups,
  type Group,
  type Line,
  type NoWin,
  type Ruleset,
  type Seat,
  type Win,
} from "../../api/index.js";
import { RESULTS } from "../../locales/page/results.js";
import { tileName } from "../../tiles/describe.js";
import type { Table } from "../../tiles/layout.js";
import { ifPossible } from "../model/attempt.js";
import { seatOf, type Input } from "../model/input.js";
import { Card } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand, Tile } from "../ui/tile.js";
import { toneOf } from "../ui/tone.js";
import { LineLink } from "./entry-link.js";

function Groups({ groups, table: { marks } }: { groups: Group[]; table: Table }): VNode {
  const t = usePhrases(RESULTS);
  const lang = useLanguage();
  const standIns = groups
    .flatMap(({ tiles }) => tiles)
    .filter(({ face, role }) => face.replace("0", "5") !== role.replace("0", "5") || marks?.[face] === "wild");
  return (
    <>
      <ul class="groups" aria-label={t("groups")}>
        {groups.map(({ kind, open, winning, tiles }, index) => (
          <li key={index}>
            <Hand tiles={tiles.map(({ face }) => face)} marks={marks} />
            <small>{winning || open ? t(winning ? "winningGroup" : "open", { group: t(kind) }) : t(kind)}</small>
          </li>
        ))}
      </ul>
      {standIns.length > 0 && (
        <ul class="roles">
          {standIns.map(({ face, role }, index) => (
            <li key={index}>
              <Tile tile={face} mark={marks?.[face]} />
              <Icon name="arrow" />
              <Tile tile={role} />
              <span>
                {t(face === role ? "standsForItself" : "standsFor", {
                  face: tileName(face, lang),
                  role: tileName(role, lang),
                })}
              </span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

interface LinesProps {
  ruleset: Ruleset;
  lines: Line[];
  /** For each of the lines, the groups that earned it. */
  earners?: Group[][] | undefined;
  marks?: Table["marks"];
}

/** A table for each unit, so that each adds up by itself. */
export function Lines({ ruleset, lines, earners, marks }: LinesProps): VNode {
  const t = usePhrases(RESULTS);
  const names = useNames(ruleset);
  const table = (unit: Line["unit"]): VNode => {
    const rows = lines
      .map((line, at) => ({ ...line, groups: earners?.[at] ?? [] }))
      .filter((line) => line.unit === unit);
    return (
      <table key={unit} class="lines">
        <tbody>
          {rows.map((line, index) => (
            <tr key={index}>
              <th scope="row">
                <LineLink ruleset={ruleset} id={line.id} />{" "}
                {line.groups.map(({ tiles }, at) => (
                  <Hand key={at} tiles={tiles.map(({ face }) => face)} marks={marks} />
                ))}
                <small>{names.explanation(line.id)}</small>
              </th>
              <td>{names.amount(line.value, unit)}</td>
            </tr>
          ))}
        </tbody>
        {rows.length > 1 && unit !== "times" && (
          <tfoot>
            <tr>
              <th scope="row">{t("total")}</th>
              <td>
                {names.amount(
                  rows.reduce((sum, { value }) => sum + value, 0),
                  unit,
                )}
              </td>
            </tr>
          </tfoot>
        )}
      </table>
    );
  };
  return <>{[...new Set(lines.map(({ unit }) => unit))].map(table)}</>;
}

const withPowers = (sum: string): (VNode | string)[] =>
  sum.split(/\^(\d+|\([^)]*\))/).map((part, index) =>
    index % 2 ? (
      <sup key={index}>
        <span class="spoken">^</span>
        {part}
      </sup>
    ) : (
      part
    ),
  );

interface PaymentsProps {
  ruleset: Ruleset;
  winner: Seat;
  /** A win, or only the payments of a hand that fell short of one. */
  win: Pick<Win, "payments"> & Partial<Win>;
  /** Each payer's arithmetic. */
  sums?: Partial<Record<Seat, string>> | undefined;
}

export function Payments({
  ruleset,
  winner,
  win: { payments, changes, chipChanges, limit, han, yakuman },
  sums,
}: PaymentsProps): VNode {
  const t = usePhrases(RESULTS);
  const names = useNames(ruleset);
  const { plain, signed } = useFigures();
  const firstToHave = (id: Line["id"]): Seat | undefined =>
    payments.find(({ lines }) => lines.some((line) => line.id === id))?.from;
  return (
    <Card title={t(changes ? "payments" : "wouldPay")}>
      {limit && Boolean(han || yakuman) && <small>{t("fixedBase", { limit: names.limit(limit) })}</small>}
      <ul class="payments">
        {payments.map(({ from, amount, lines }) => (
          <li key={from}>
            <span class="payer">{t("pays", { from: names.field(from), to: names.field(winner) })}</span>{" "}
            <strong>{plain(amount)}</strong>
            {lines.map(({ id, value, unit }, index) => (
              <Fragment key={index}>
                <small>
                  <b>
                    <LineLink ruleset={ruleset} id={id} />
                  </b>{" "}
                  {firstToHave(id) === from && names.explanation(id)}
                </small>{" "}
                <small>{names.amount(value, unit)}</small>
              </Fragment>
            ))}
            {sums?.[from] && sums[from] !== String(amount) && <span class="arithmetic">{withPowers(sums[from])}</span>}
          </li>
        ))}
      </ul>
      {changes && (
        <dl class="changes" title={t("changes")}>
          {ruleset.seats.map((seat) => {
            const change = changes[seat] ?? 0;
            const chips = chipChanges?.[seat] ?? 0;
            return (
              <div key={seat}>
                <dt>{names.field(seat)}</dt>
                <dd class={toneOf(change)}>{signed(change)}</dd>
                {chips !== 0 && (
                  <dd class="chips">{t("chipChange", { change: signed(chips), count: Math.abs(chips) })}</dd>
                )}
              </div>
            );
          })}
        </dl>
      )}
    </Card>
  );
}

/** The working of a win, or of the win that a hand fell short of. */
export function Understand({
  input,
  ruleset,
  table,
  result,
}: {
  input: Input;
  ruleset: Ruleset;
  table: Table;
  result: Win | NoWin;
}): VNode | null {
  const t = usePhrases(RESULTS);
  const names = useNames(ruleset);
  const working = result.win ? result : result.nearest;
  if (!working) return null;
  const minimum = ruleset.options.find(({ id }) => id === "minimum")?.value;
  return (
    <>
      <Card title={t(result.win ? "lines" : "nearest")}>
        {!result.win && (
          <p class="loss">
            {names.reason(result)}{" "}
            {result.reason === "below-minimum" && minimum !== undefined && t("minimum", { minimum: Number(minimum) })}
          </p>
        )}
        {working.groups.length > 0 && <Groups groups={working.groups} table={table} />}
        <Lines
          ruleset={ruleset}
          lines={working.lines}
          earners={ifPossible(() => lineGroups(input))}
          marks={table.marks}
        />
      </Card>
      {working.payments.length > 0 && (
        <Payments ruleset={ruleset} winner={seatOf(input)} win={working} sums={ifPossible(() => arithmetic(input))} />
      )}
    </>
  );
}
