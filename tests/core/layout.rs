//! The source keeps its shape: imports run one way, and the engine names no game.

use std::fs;
use std::path::Path;

/// A module may import only those before it.
const MODULES: [&str; 24] = [
    "named",
    "error",
    "names",
    "tile",
    "seat",
    "hand",
    "line",
    "notation",
    "shape",
    "position",
    "score",
    "ruleset",
    "games",
    "presets",
    "chosen_rules",
    "scoring",
    "patterns",
    "analysis",
    "table",
    "advice",
    "sim",
    "json",
    "wasm",
    "rules",
];

/// The folders under `games` that several families share.
const SHARED_FOLDERS: [&str; 2] = ["chinese", "japanese"];

/// Each source file that is no test: its path under `src`, and its code without comments or tests.
fn sources(folder: &Path) -> Vec<(Vec<String>, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap();
        if ["tests", "random_play", "brute_force", "generated", "lib"].iter().any(|skipped| name == *skipped) {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|line| !line.ends_with("mod tests {") && *line != "#[test]");
            let code = code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
            let parts = path.with_extension("").iter().skip(1).map(|part| part.to_str().unwrap().to_owned()).collect();
            found.push((parts, code));
        }
    }
    found
}

/// The names that come straight after `prefix` in some code, each of those in braces included.
fn names_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let word =
        |text: &'a str| text.trim().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
    let names = |after: &'a str| match after.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').map(word).collect(),
        None => vec![word(after)],
    };
    code.split(prefix).skip(1).flat_map(names).filter(|name| !name.is_empty()).collect()
}

#[test]
fn imports_run_one_way() {
    let place = |module: &str| MODULES.iter().position(|known| *known == module);
    for (path, code) in sources(Path::new("src")) {
        let own = place(&path[0]).unwrap_or_else(|| panic!("{path:?} has no place in the order"));
        let is_top = path.len() == 1 || path[1..] == ["mod"];
        let siblings = if is_top { names_after(&code, "super::") } else { Vec::new() };
        for imported in [names_after(&code, "crate::"), siblings].concat() {
            assert!(place(imported).is_some_and(|place| place <= own), "{path:?} imports {imported}");
        }
    }
}

#[test]
fn no_game_imports_another() {
    for (path, code) in sources(Path::new("src")).iter().filter(|(path, _)| path[0] == "games" && path.len() > 2) {
        let siblings = if path[2..] == ["mod"] { names_after(code, "super::") } else { Vec::new() };
        for folder in [names_after(code, "games::"), siblings].concat() {
            assert!(folder == path[1] || SHARED_FOLDERS.contains(&folder), "{path:?} imports {folder}");
        }
    }
}

#[test]
fn only_the_list_of_games_names_one() {
    let may_name_games = ["games", "presets", "rules"];
    for (path, code) in sources(Path::new("src")).iter().filter(|(path, _)| !may_name_games.contains(&path[0].as_str()))
    {
        let values = ["Preset::", "Family::", "Options::", "LineId::"].iter().flat_map(|list| names_after(code, list));
        let named: Vec<&str> =
            values.filter(|name| name.starts_with(char::is_uppercase) && **name != name.to_uppercase()).collect();
        assert!(named.is_empty() && !code.contains("games::"), "{path:?} names {named:?}");
    }
}
