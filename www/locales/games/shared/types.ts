// What a game's folder has to provide. A game that uses an id gives its own words for it, whoever else uses that id.
import type { GameIds } from "../../../api/game-ids.js";
import type { ScoreInput } from "../../../api/inputs.js";
import type {
  Abort,
  ActionType,
  By,
  Ending,
  ErrorCode,
  EventType,
  Family,
  Field,
  Flag,
  Limit,
  OptionId,
  PresetId,
  PresetOptions,
  PriceFieldId,
  Unit,
} from "../../../api/types.js";
import type { Translations } from "../../glossary.js";
import type { Phrase, Phrases } from "../../page/phrases.js";

/** Entries for any of these ids. */
type Some<Id extends string, Entry = Phrase> = Partial<Record<Id, Entry>>;

/** An entry for each of `Needed`, and perhaps for others among `Id`. */
type AtLeast<Needed extends string, Id extends string, Entry = Phrase> = Record<Needed, Entry> & Some<Id, Entry>;

/** A key such as `"fuzhou/flower"` replaces the family's words for one preset. */
type PresetOverrides<P extends PresetId, Id extends string, Entry> = Some<`${P}/${Id}`, Entry>;

export type PresetNames = Some<PresetId>;

/** A game that has a button of its own on the page. The family's other presets are listed under "Other games". */
export interface FeaturedGame<P extends PresetId = PresetId> {
  /** Visitors' browsers store their last preset under this id, so it must not change. */
  id: string;
  name: Phrase;
  /** The buttons are sorted by this number. */
  place: number;
  /** The usual one comes first. */
  presets: readonly [P, ...P[]];
}

/** A winning hand that shows what the game is about. The page offers the first few that win under the rules in use. */
export type Example = Omit<ScoreInput, "rules" | "options"> & { title: Phrase };

export interface LineWords {
  name: Phrase;
  /** What earns the line. It gives no value, since options change those. */
  explanation: Phrase;
  /** Marks a step of the arithmetic that says nothing about the hand. The page's statistics leave it out. */
  bookkeeping?: true;
}

export type GameLines<F extends Family, P extends PresetId> = Record<GameIds[F]["line"], LineWords> &
  PresetOverrides<P, GameIds[F]["line"], Partial<LineWords>>;

/** The parts of a win that every game has, and that each game's players name in their own way. */
type WinField = By | "win" | "by" | "from";

export interface PositionWords<F extends Family, P extends PresetId> {
  flags: AtLeast<GameIds[F]["flag"], Flag>;
  fields: AtLeast<GameIds[F]["field"] | GameIds[F]["input"] | WinField, Field>;
  /** A test checks these against `ruleset().priceFields`. */
  priceFields: Some<PriceFieldId> & PresetOverrides<P, PriceFieldId, Phrase>;
}

/** The reasons for no win that belong to no game. */
export type CommonReason = "incomplete" | "short-hand";

/** The errors that belong to no game. */
export type CommonError = Exclude<ErrorCode, GameIds[Family]["error"]>;

export interface ErrorWords {
  /** The engine's own message, for programmers. It keeps every `{parameter}`. */
  message: Translations;
  /** What the page says. English alone takes its translations from `message`. */
  player: string | Phrase;
}

/** Why a hand does not win, and why an input cannot be true. */
export interface RefusalWords<F extends Family> {
  reasons: Record<Exclude<GameIds[F]["reason"], CommonReason>, Translations>;
  errors: Record<GameIds[F]["error"], ErrorWords>;
  /** Better words for a common error, by its reason or by the last name in its field. */
  particularErrors?: Some<`${ErrorCode}/${string}`>;
  /** For options that an error can name, a line of the same name. Embeds carry no names of options. */
  optionLines?: Some<OptionId, GameIds[F]["line"]>;
}

export interface UnitWords {
  name: Phrase;
  /** The unit with its `{value}`. */
  amount: Phrase;
}

/** The words of play and of payment. Plain ones such as "Discard" are common to all games, and may be replaced here. */
export interface TableWords {
  actions: AtLeast<"win", ActionType>;
  events: Some<EventType>;
  endings: AtLeast<"win" | "exhaustive" | "false-win", Ending>;
  units: AtLeast<"points", Unit, UnitWords>;
  limits?: Some<Limit>;
  aborts?: Some<Abort>;
  /** The repeat counter with its `{count}`, as it follows the round. */
  repeats: Phrase;
  /** What a wild tile is called. */
  wild?: Phrase;
}

export interface GameWords<F extends Family, P extends PresetId>
  extends PositionWords<F, P>, RefusalWords<F>, TableWords {
  name: Phrase;
  /** The game in a few sentences, for a player who comes from another. */
  primer: Phrase;
  presets: Record<P, Phrase>;
  featured?: FeaturedGame<P>;
  examples: Example[];
  lines: GameLines<F, P>;
}

export interface OptionWords {
  name: Phrase;
  /** One line on what the option decides. */
  description: Phrase;
  /** By value. The key `number` serves any number that has no entry. An option that is on or off needs none. */
  choices?: Phrases;
  /** Other words that find the option in the page's search, parted by spaces. Kana need only one script. */
  nicknames?: string;
}

export type SomeOptions = Some<OptionId, OptionWords>;

type OptionIdOf<P extends PresetId> = P extends PresetId ? keyof PresetOptions[P] & string : never;

export interface GameOptionWords<P extends PresetId> {
  options: Record<OptionIdOf<P>, OptionWords> &
    PresetOverrides<P, OptionIdOf<P>, Partial<Pick<OptionWords, "name" | "description">>>;
  /** Other words for a term. The search finds by them every option whose words use that term. */
  synonyms: Record<string, string>;
}
