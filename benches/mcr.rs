//! Chinese Official scoring beside PyMahjongGB's, on the same hands. It needs `pip install PyMahjongGB`.
//! Run it with `cargo bench --bench mcr`.

mod timing;

use std::io::Write;
use std::process::{Command, Stdio};

use mahjong_rules::{By, Claim, Flag, LineId, MeldKind, Position, Preset, Rules, notation, random_hand, score};
use serde_json::json;
use timing::time;

/// A win as `mcr.py` takes it, with the points that it has here.
fn described(rules: &Rules, (position, claim): &(Position, Claim)) -> serde_json::Value {
    let (me, lines) = (position.me(), score(rules, position, claim).unwrap().win().unwrap().lines);
    let names = |tiles: &[mahjong_rules::Tile]| tiles.iter().map(ToString::to_string).collect::<Vec<_>>();
    let melds = me.melds.iter().map(|meld| (names(&meld.tiles), meld.kind == MeldKind::ConcealedKong));
    json!({
        "melds": melds.collect::<Vec<_>>(),
        "hand": names(&position.concealed),
        "win": claim.win.unwrap().to_string(),
        "flowers": me.set_aside.len(),
        "drawn": claim.by == By::Tsumo,
        "lastCopy": lines.iter().any(|line| line.id == LineId::LastCopy),
        "kong": me.flags.has(Flag::AfterKong) || me.flags.has(Flag::RobbedKong),
        "lastTile": me.flags.has(Flag::LastTile),
        "seat": position.seat as u8,
        "round": position.round as u8,
        "points": lines.iter().map(|line| line.value).sum::<f64>(),
    })
}

fn main() {
    let rules = Rules::from(Preset::Mcr);
    let hands = (0..2000).map(|seed| random_hand(&rules, seed).unwrap());
    // The peer cannot be told that a dealt hand has no winning tile.
    let wins: Vec<_> = hands.filter(|(position, _)| !position.me().flags.has(Flag::FirstTurn)).collect();
    let typed: Vec<_> = wins.iter().map(|win| (notation::sorted(&win.0.concealed), win)).collect();

    println!("| Call | ns |\n|---|---|");
    time("`score`", &wins, |(position, claim)| score(&rules, position, claim));
    time("`score`, reading the concealed tiles from text", &typed, |(text, (position, claim))| {
        score(&rules, &Position { concealed: notation::tiles(text)?, ..position.clone() }, claim)
    });
    let mut peer = Command::new("python3").arg("benches/peers/mcr.py").stdin(Stdio::piped()).spawn().unwrap();
    let all: Vec<_> = wins.iter().map(|win| described(&rules, win)).collect();
    write!(peer.stdin.take().unwrap(), "{}", json!(all)).unwrap();
    assert!(peer.wait().unwrap().success());
}
