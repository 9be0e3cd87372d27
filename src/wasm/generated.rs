//! Writes what follows from the Rust declarations: the TypeScript types and the manual's tables of options.
//!
//! The tests fail when a file is stale. `UPDATE=1 cargo test --all-features --lib generated` rewrites them.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS};

use super::keys::INTERFACES;
use super::{describe, live, packed, write};
use crate::error::Param;
use crate::names::Named;
use crate::rules::presets::ALIASES;
use crate::rules::{OptionSpec, OptionValue, Preset, Rules};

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
    if let OptionValue::Choice(name) = value { format!("{name:?}") } else { value.text() }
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

fn input_types() -> String {
    let mut text = String::new();
    for (name, about, fields) in INTERFACES {
        writeln!(text, "/**{about} */\nexport interface {name} {{").unwrap();
        for (key, doc, values, required) in *fields {
            let (mark, or_absent) = if *required { ("", "") } else { ("?", " | undefined") };
            writeln!(text, "  /**{doc} */\n  {}{mark}: {values}{or_absent};", key.name()).unwrap();
        }
        text += "}\n\n";
    }
    text
}

/// A declaration of ts-rs, with a field a line and each comment on one.
fn declaration<T: TS>() -> String {
    let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&Config::new().with_large_int("number")));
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
        Flag,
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
        describe::ParsedHand,
        describe::Meld,
        describe::Inspection,
        describe::ShownTiles,
        describe::KindInfo,
        describe::Bars,
        live::table::TableEvent,
        live::table::TableResult,
        live::table::TableWin,
        live::matches::MatchState,
        live::matches::RecordedHand,
        live::matches::Standing,
        Simulation,
        Choice,
        Estimate,
        TableStatistics,
        SeatStatistics,
        ValueShare,
        LineShare,
        write::Fault,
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
            if each == own { format!("**`{}`**", each.text()) } else { format!("`{}`", each.text()) }
        };
        let values = match spec.bounds(Rules::from(first).game().players) {
            Some((least, greatest, 1)) => format!("{least} to {greatest}: {}", shown(own)),
            Some((least, greatest, step)) => format!("{least} to {greatest} by {step}: {}", shown(own)),
            None => spec.choices().into_iter().map(shown).collect::<Vec<_>>().join(", "),
        };
        let item = spec.item.map(|item| format!(" ({item})")).unwrap_or_default();
        let off =
            spec.off_when.map(|(id, off)| format!(" No effect while `{id}` is `{}`.", off.text())).unwrap_or_default();
        let differing =
            presets.iter().filter_map(|other| Some((other, value(*other, spec.id).filter(|each| *each != own)?)));
        let others: Vec<String> =
            differing.map(|(other, each)| format!("{} `{}`", other.name(), each.text())).collect();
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
