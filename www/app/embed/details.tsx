// The dialog's fields for what only a figure has. Each edits an attribute, as the writer would type it.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Seat } from "../../api/index.js";
import { EMBED_DIALOG } from "../../locales/page/embed.js";
import { tileName } from "../../tiles/describe.js";
import { toggled } from "../model/lists.js";
import { seatOf } from "../model/input.js";
import { read } from "../model/slots.js";
import { Choice, More } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Tile } from "../ui/tile.js";
import { Toolbar } from "../ui/toolbar.js";
import { words, type Attributes, type Show } from "./attributes.js";
import type { Subject } from "./subject.js";

interface Props {
  subject: Subject;
  show: Show;
  /** The attributes as they stand, with the explanation among them. */
  attributes: Attributes;
  onEdit: (changes: Attributes) => void;
}

interface TextProps {
  label: string;
  value: string | undefined;
  hint?: string;
  kind?: "line" | "number" | "notation" | "prose";
  onInput: (text: string) => void;
}

function Text({ label, value = "", hint, kind = "line", onInput }: TextProps): VNode {
  const id = useId();
  const shared = {
    id,
    value,
    "aria-describedby": hint && `${id}-hint`,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    <div class={kind === "prose" ? "field wide" : "field"}>
      <label class="label" for={id}>
        {label}
      </label>
      {kind === "prose" ? (
        <textarea class="text prose" rows={2} {...shared} />
      ) : (
        <input
          class="text"
          inputMode={kind === "number" ? "numeric" : undefined}
          spellcheck={kind === "line"}
          autocomplete="off"
          {...shared}
        />
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

/** A number for each seat, kept as one attribute such as `east:31000 south:19000`. */
function BySeat({
  label,
  seats,
  value = "",
  subject,
  onInput,
}: TextProps & { seats: Seat[]; subject: Subject }): VNode {
  const names = useNames(subject.handState.ruleset);
  const given = Object.fromEntries(value.split(" ").map((pair) => pair.split(":"))) as Record<string, string>;
  const written = (values: Record<string, string>): string =>
    seats.flatMap((seat) => (values[seat] ? `${seat}:${values[seat]}` : [])).join(" ");
  return (
    <div class="field wide" role="group" aria-label={label}>
      <h3>{label}</h3>
      <div class="by-seat">
        {seats.map((seat) => (
          <Text
            key={seat}
            kind="number"
            label={names.field(seat)}
            value={given[seat]}
            onInput={(text) => onInput(written({ ...given, [seat]: text.normalize("NFKC").replace(/[^\d-]/g, "") }))}
          />
        ))}
      </div>
    </div>
  );
}

export function ProblemDetails({ subject, attributes, onEdit }: Props): VNode {
  const t = usePhrases(EMBED_DIALOG);
  const lang = useLanguage();
  const { input } = subject;
  const held = new Set((["hand", "win"] as const).flatMap((field) => read(input, { field }).tiles));
  const answer = words(attributes.answer ?? "");
  return (
    <div class="fields">
      <div class="field wide">
        <span class="label" aria-hidden="true">
          {t("answer")}
        </span>
        <Toolbar label={t("answer")} name="answers">
          {[...held].map((tile) => (
            <button
              key={tile}
              type="button"
              class="tile-button"
              aria-label={tileName(tile, lang)}
              aria-pressed={answer.includes(tile)}
              onClick={() => onEdit({ answer: toggled(answer, tile).join(" ") })}
            >
              <Tile tile={tile} />
            </button>
          ))}
        </Toolbar>
      </div>
      <Text
        kind="prose"
        label={t("explanation")}
        value={attributes.explanation}
        onInput={(explanation) => onEdit({ explanation })}
      />
    </div>
  );
}

export function TableDetails({ subject, attributes, onEdit }: Props): VNode {
  const t = usePhrases(EMBED_DIALOG);
  const {
    input,
    handState: { ruleset },
  } = subject;
  const declares = ruleset.flagRules.some(({ declaredBy }) => declaredBy);
  const withRivers = ruleset.seats.filter((seat) => (seat === seatOf(input) ? input : input.others?.[seat])?.discards);
  return (
    <More title={[t("turn"), t("scores")].join(" · ")} inUse={false}>
      <Text kind="number" label={t("turn")} value={attributes.turn} onInput={(turn) => onEdit({ turn })} />
      <BySeat
        label={t("scores")}
        seats={ruleset.seats}
        subject={subject}
        value={attributes.scores}
        onInput={(scores) => onEdit({ scores })}
      />
      {declares && withRivers.length > 0 && (
        <BySeat
          label={t("riichiAt")}
          seats={withRivers}
          subject={subject}
          value={attributes["riichi-at"]}
          onInput={(text) => onEdit({ "riichi-at": text })}
        />
      )}
    </More>
  );
}

export function LookDetails({ subject, show, attributes, themed, onEdit }: Props & { themed: boolean }): VNode {
  const t = usePhrases(EMBED_DIALOG);
  return (
    <More title={t("more")} inUse={false}>
      <Text label={t("caption")} value={attributes.caption} onInput={(caption) => onEdit({ caption })} />
      {themed && (
        <Choice
          label={t("theme")}
          choices={["light", "dark", "auto"] as const}
          value={(attributes.theme || "light") as "light"}
          name={t}
          onChange={(theme) => onEdit({ theme: theme === "light" ? "" : theme })}
        />
      )}
      {show !== "calculator" && show !== "payments" && (
        <>
          {!subject.pattern && (
            <Text
              kind="notation"
              label={t("asWritten")}
              hint={[t("asWrittenHint"), ...(show === "tiles" ? [t("faceDownHint")] : [])].join(" ")}
              value={attributes.hand}
              onInput={(hand) => onEdit({ hand, gaps: "yes" })}
            />
          )}
          <Text
            kind="notation"
            label={t("highlight")}
            value={attributes.highlight}
            onInput={(highlight) => onEdit({ highlight })}
          />
        </>
      )}
    </More>
  );
}
