//! Writes what follows from the Rust declarations: the TypeScript types and the manual's tables of options.
//!
//! The tests fail when a file is stale. `UPDATE=1 cargo test --all-features --lib generated` rewrites them.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS};

use super::{describe, live, packed, simulation};
use crate::chosen_rules::Rules;
use crate::json::fields::{Interface, InterfaceField, interfaces};
use crate::named::Named;
use crate::named::Set;
use crate::position::{Fields, FlagId};
use crate::presets::ALIASES;
use crate::presets::Family;
use crate::presets::Preset;
use crate::ruleset::options::OptionSpec;
use crate::ruleset::options::OptionValue;

fn keep_current(path: &Path, wanted: &str) {
    if fs::read_to_string(path).is_ok_and(|found| found.replace("\r\n", "\n") == wanted) {
        return;
    }
    assert!(env::var_os("UPDATE").is_some(), "{} is stale: run this test with UPDATE=1", path.display());
    fs::write(path, wanted).unwrap();
}

/// Each option of a preset, with its doc comment.
fn documented(preset: Preset) -> Vec<(&'static OptionSpec, String)> {
    let rules = Rules::from(preset);
    let (specs, docs) = (rules.ruleset().specs(), rules.ruleset().docs());
    let doc = |id| docs[specs.iter().position(|spec| spec.id == id).unwrap()].trim().to_owned();
    rules.each_option().map(|(spec, _)| (spec, doc(spec.id))).collect()
}

fn literal(value: OptionValue) -> String {
    if let OptionValue::Choice(name) = value { format!("{name:?}") } else { value.to_string() }
}

fn option_types() -> String {
    let (mut text, mut interfaces, mut by_preset) = (String::new(), Vec::<(String, String)>::new(), String::new());
    for (id, preset) in Preset::ALL.iter().map(|preset| (preset.name(), *preset)).chain(ALIASES) {
        let mut body = String::new();
        for (spec, doc) in documented(preset) {
            let choices: Vec<String> = spec.choices().into_iter().map(literal).collect();
            let values = if choices.is_empty() { "number".to_owned() } else { choices.join(" | ") };
            let values = values.replace("false | true", "boolean");
            writeln!(body, "  /** {doc} */\n  {}?: {values} | undefined;", spec.id).unwrap();
        }
        if interfaces.iter().all(|(_, known)| *known != body) {
            writeln!(text, "export interface {preset:?}Options {{\n{body}}}\n").unwrap();
            interfaces.push((format!("{preset:?}Options"), body.clone()));
        }
        writeln!(by_preset, "  {id:?}: {};", interfaces.iter().find(|(_, known)| *known == body).unwrap().0).unwrap();
    }
    let mut ids: Vec<&str> =
        Preset::ALL.iter().flat_map(|preset| documented(*preset)).map(|(spec, _)| spec.id).collect();
    ids.sort_unstable();
    ids.dedup();
    let ids: Vec<String> = ids.iter().map(|id| format!("{id:?}")).collect();
    writeln!(text, "/** The options of each preset. */\nexport interface PresetOptions {{\n{by_preset}}}\n").unwrap();
    writeln!(text, "/** A preset's id, or another name for it. */\nexport type PresetId = keyof PresetOptions;\n")
        .unwrap();
    writeln!(text, "export type OptionId = {};\n", ids.join(" | ")).unwrap();
    text + "export type OptionValue = boolean | number | string;\n\n"
}

fn config() -> Config {
    Config::new().with_large_int("number")
}

/// The fields that the games add to a position.
fn game_inputs() -> Vec<InterfaceField> {
    let mut fields: Vec<InterfaceField> = Vec::new();
    for input in Preset::ALL.iter().flat_map(|preset| preset.options().ruleset().inputs()) {
        let values = input.spec.choices().into_iter().map(literal).collect::<Vec<_>>().join(" | ");
        if fields.iter().all(|field| field.name != input.spec.id) {
            fields.push(InterfaceField { name: input.spec.id, doc: input.doc, values, is_required: false });
        }
    }
    fields
}

/// An input may be frozen, and may hold `undefined` for whatever it leaves out.
fn as_input(values: &str) -> String {
    let list = values.strip_suffix("[]").or(values.strip_prefix("Array<").and_then(|rest| rest.strip_suffix('>')));
    list.map_or_else(|| values.replace(" }", " | undefined }"), |item| format!("readonly {item}[]"))
}

fn input_types() -> String {
    let mut text = String::new();
    for Interface { name, doc, mut fields } in interfaces(&config()) {
        if ["PositionFields", "Deal"].contains(&name) {
            fields.extend(game_inputs());
        }
        writeln!(text, "/**{doc} */\nexport interface {name} {{").unwrap();
        for InterfaceField { name, doc, values, is_required } in fields {
            let (mark, or_absent) = if is_required { ("", "") } else { ("?", " | undefined") };
            writeln!(text, "  /** {} */\n  {name}{mark}: {}{or_absent};", doc.trim(), as_input(&values)).unwrap();
        }
        text += "}\n\n";
    }
    text
}

/// The fields of a `MahjongError`.
#[derive(TS)]
#[ts(optional_fields)]
#[allow(dead_code, reason = "it describes what `Error` serialises as")]
struct Fault {
    code: crate::error::Code,
    field: String,
    #[ts(type = "Record<string, string>")]
    params: (),
    message: String,
    offset: Option<usize>,
}

/// A declaration of ts-rs, with a field a line and each comment on one.
fn declaration<T: TS>() -> String {
    let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config()));
    let text = text.replace("\n * ", " ").replace("\n */", " */");
    let Some((head, body)) = text.split_once(" = { ").filter(|_| text.ends_with(", };")) else { return text + "\n\n" };
    let mut fields = String::new();
    for line in body.trim_end_matches("};").lines().map(str::trim).filter(|line| !line.is_empty()) {
        let pieces: Vec<&str> = if line.starts_with("/**") { vec![line] } else { line.split(", ").collect() };
        for piece in pieces {
            let end = if piece.starts_with("/**") { "" } else { ";" };
            // `Record<string, string>` has a comma of its own.
            let (start, end) = match (fields.ends_with(' '), piece.matches('<').count() > piece.matches('>').count()) {
                (_, true) => ("  ", ", ".to_owned()),
                (goes_on, false) => (if goes_on { "" } else { "  " }, format!("{end}\n")),
            };
            write!(fields, "{start}{}{end}", piece.trim_end_matches(',')).unwrap();
        }
    }
    format!("{} {{\n{fields}}}\n\n", head.replace("export type", "export interface"))
}

macro_rules! declarations {
    ($($type:ty),+ $(,)?) => { [$(declaration::<$type>()),+].concat() };
}

#[test]
fn the_typescript_types_are_current() {
    use crate::*;
    let ids = declarations![
        Seat,
        FlagId,
        Field,
        By,
        Wait,
        Ending,
        ActionType,
        EventType,
        Abort,
        MeldKind,
        GroupKind,
        Unit,
        LineId,
        Limit,
        Reason,
        AdviceNote,
        Code,
        Preset,
        rules::Family,
        rules::OptionGroup,
        rules::Stage,
        rules::PriceFieldId,
    ];
    let results = declarations![
        Outcome,
        Win,
        score::WrittenNoWin,
        Nearest,
        Line,
        Payment,
        Group,
        PlacedTile,
        Analysis,
        Forms,
        Improving,
        WaitScore,
        DiscardChoice,
        describe::Ruleset,
        describe::TileCopies,
        describe::FlagInfo,
        describe::PriceField,
        describe::OptionInfo,
        describe::InputInfo,
        describe::ParsedHand,
        describe::Meld,
        describe::Inspection,
        describe::ShownTiles,
        describe::KindInfo,
        describe::Bars,
        live::table::TableEvent,
        live::table::TableResult,
        live::table::TableWin,
        live::ledger::LedgerLine,
        crate::table::Recordable,
        live::matches::MatchState,
        live::matches::RecordedHand,
        live::matches::Standing,
        Advice,
        AdvisedChoice,
        Prospects,
        Simulation,
        Choice,
        Estimate,
        simulation::TableStatistics,
        SeatStatistics,
        ValueShare,
        LineShare,
        Fault,
        packed::Names,
    ];
    let head = "// Generated from the Rust declarations by src/wasm/generated.rs. Do not edit.\n\
                import type { RecordedWin, ScoreInput } from \"./inputs.js\";\n\n";
    let text = [head, &ids, &input_types(), &results, &option_types()].concat();
    let text = text
        .replace("type Code", "type ErrorCode")
        .replace(": Code", ": ErrorCode")
        .replace("[`", "`")
        .replace("`]", "`");
    keep_current(Path::new("www/api/types.ts"), &format!("{}\n", text.trim_end()));
}

/// Each preset of a family, as it is and with each single choice of an option.
fn variants(family: Family) -> Vec<Rules> {
    let presets = Preset::ALL.iter().filter(|preset| preset.options().family() == family);
    let choices = |&preset: &Preset| {
        let changes =
            documented(preset).into_iter().flat_map(|(spec, _)| spec.choices().into_iter().map(|to| (spec.id, to)));
        changes.filter_map(move |change| Rules::new(preset, &[change]).ok()).chain([preset.into()])
    };
    presets.flat_map(choices).collect()
}

fn union<T: Named>(ids: impl IntoIterator<Item = T>) -> String {
    let mut ids: Vec<T> = ids.into_iter().collect();
    ids.sort_by_key(|id| id.index());
    union_of_names(ids.iter().map(|id| id.name()))
}

fn union_of_names<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names
        .into_iter()
        .map(|name| format!("{name:?}"))
        .reduce(|all, name| format!("{all} | {name}"))
        .unwrap_or("never".into())
}

#[test]
fn the_ids_of_each_game_are_current() {
    let mut text = "// Generated from the Rust declarations by src/wasm/generated.rs. Do not edit.\n\n\
        /** The ids that each family of games uses, and so has to have words for. Ids that belong to no game are left out. */\n\
        export interface GameIds {\n"
        .to_owned();
    for &family in Family::ALL {
        let (mut flags, mut fields) = (Set::<FlagId>::NONE, Fields::NONE);
        for game in variants(family).iter().map(Rules::game) {
            flags |= (game.flags | game.idle_flags | game.other_flags | game.idle_other_flags).ids();
            fields |= game.fields | game.idle_fields | game.other_fields;
        }
        let inputs: BTreeSet<&str> =
            variants(family).iter().flat_map(|rules| rules.ruleset().inputs()).map(|input| input.spec.id).collect();
        let ids = family.ids();
        let kinds = [
            ("line", union(ids.lines.iter().copied())),
            ("reason", union(ids.reasons.iter().copied())),
            ("flag", union(flags.iter())),
            ("field", union(fields.iter())),
            ("input", union_of_names(inputs)),
            ("error", union(ids.errors.iter().copied())),
        ];
        let name = if family.name().contains('-') { format!("{:?}", family.name()) } else { family.to_string() };
        writeln!(text, "  {name}: {{\n{}  }};", kinds.map(|(kind, ids)| format!("    {kind}: {ids};\n")).concat())
            .unwrap();
    }
    keep_current(Path::new("www/api/game-ids.ts"), &(text + "}\n"));
}

/// `preset`, and then the presets of its game that have any option of its own.
fn sharing_options(preset: Preset) -> Vec<Preset> {
    let own = documented(preset);
    let shares = |other: &Preset| {
        *other != preset
            && documented(*other).iter().any(|(spec, _)| own.iter().any(|(known, _)| std::ptr::eq(*known, *spec)))
    };
    [preset].into_iter().chain(Preset::ALL.iter().copied().filter(shares)).collect()
}

/// The options of `preset` and of the presets that share them, with the first preset's values in bold and the others' beside.
fn option_table(preset: Preset) -> String {
    let presets = sharing_options(preset);
    let value =
        |preset: Preset, id| Rules::from(preset).each_option().find(|(spec, _)| spec.id == id).map(|found| found.1);
    let mut options: Vec<(Preset, &OptionSpec, String)> = Vec::new();
    for &each in &presets {
        let new: Vec<_> = documented(each)
            .into_iter()
            .filter(|(spec, _)| options.iter().all(|known| known.1.id != spec.id))
            .collect();
        options.extend(new.into_iter().map(|(spec, doc)| (each, spec, doc)));
    }
    let mut text =
        format!("| Option | Values (`{}` in bold) | Meaning | Other presets |\n|---|---|---|---|\n", preset.name());
    for (first, spec, doc) in options {
        let own = value(first, spec.id).unwrap();
        let shown = |each: OptionValue| {
            if each == own { format!("**`{each}`**") } else { format!("`{each}`") }
        };
        let values = match spec.bounds(Rules::from(first).game().players) {
            Some((least, greatest, 1)) => format!("{least} to {greatest}: {}", shown(own)),
            Some((least, greatest, step)) => format!("{least} to {greatest} by {step}: {}", shown(own)),
            None => spec.choices().into_iter().map(shown).collect::<Vec<_>>().join(", "),
        };
        let item = spec.item.map(|item| format!(" ({item})")).unwrap_or_default();
        let off = spec.off_when.map(|(id, off)| format!(" No effect while `{id}` is `{off}`.")).unwrap_or_default();
        let differing =
            presets.iter().filter_map(|other| Some((other, value(*other, spec.id).filter(|each| *each != own)?)));
        let others: Vec<String> = differing.map(|(other, each)| format!("{} `{each}`", other.name())).collect();
        writeln!(text, "| `{}`{item} | {values} | {doc}{off} | {} |", spec.id, others.join(", ")).unwrap();
    }
    text
}

#[test]
fn the_manual_lists_the_options_of_every_game() {
    let mut listed = Vec::new();
    for path in fs::read_dir("docs/rules").unwrap().map(|entry| entry.unwrap().path()) {
        let page = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let mut parts = page.split("<!-- options ");
        let mut wanted = parts.next().unwrap().to_owned();
        for part in parts {
            let (id, after) = (part.split_once(" -->").unwrap().0, part.split_once("<!-- /options -->").unwrap().1);
            let preset: Preset = id.parse().unwrap();
            write!(wanted, "<!-- options {id} -->\n\n{}\n<!-- /options -->{after}", option_table(preset)).unwrap();
            listed.extend(sharing_options(preset));
        }
        keep_current(&path, &wanted);
    }
    for preset in Preset::ALL {
        assert!(listed.contains(preset), "no page lists the options of {preset:?}");
    }
}
