//! The core without JavaScript, and its shanten beside the `xiangting` crate's. Run it with `cargo bench --bench native`.

mod timing;

use mahjong_rules::{
    Counts, KindSet, Position, Preset, Rules, Seat, Setup, Table, analyze, random_hand, score, shanten, shanten_of,
    simulate_tables,
};
use timing::time;
use xiangting::{PlayerCount, calculate_replacement_number};

/// The dealer's fourteen tiles.
fn dealt(rules: Rules, seed: u64) -> Position {
    let view = Table::new(rules, &Setup { seed, ..Setup::default() }).unwrap().view(Seat::East).unwrap();
    Position { concealed: [&view.position.concealed, view.moment.drawn.as_slice()].concat(), ..Position::default() }
}

fn main() {
    let rules = Rules::from(Preset::Tenhou);
    let positions: Vec<Position> = (0..10_000).map(|seed| dealt(rules, seed)).collect();
    let counts: Vec<Counts> = positions.iter().map(Position::counts).collect();
    let as_array =
        |counts: &Counts| KindSet::PLAYING.iter().map(|kind| counts[kind]).collect::<Vec<_>>().try_into().unwrap();
    let arrays: Vec<[u8; 34]> = counts.iter().map(as_array).collect();
    let theirs = |tiles: &[u8; 34]| calculate_replacement_number(tiles, PlayerCount::Four).unwrap() as i8 - 1;
    let ours = |counts: &Counts| shanten_of(counts).unwrap();
    assert!(counts.iter().map(ours).eq(arrays.iter().map(theirs)));

    println!("| Call | ns |\n|---|---|");
    time("`xiangting`, counted tiles", &arrays, theirs);
    time("`shanten_of`, counted tiles", &counts, ours);
    time("`shanten`, a position", &positions, |position| shanten(&rules, position));
    time("`analyze`, 14 tiles", &positions, |position| analyze(&rules, position));
    for preset in [Preset::Tenhou, Preset::Tsukasadori, Preset::Xiamen, Preset::Wuhan, Preset::Mcr] {
        let rules = Rules::from(preset);
        let wins: Vec<_> = (0..500).map(|seed| random_hand(&rules, seed).unwrap()).collect();
        time(&format!("`score`, {preset:?}"), &wins, |(position, claim)| score(&rules, position, claim));
        time(&format!("a hand among bots, {preset:?}"), &Vec::from_iter(0..100), |seed| {
            simulate_tables(&rules, 1, *seed)
        });
    }
}
