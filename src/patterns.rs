//! Every line that a hand can earn under some rules, each with a hand that earns it.

use crate::chosen_rules::Rules;
use crate::line::{Line, LineId};
use crate::position::{Claim, Position};
use crate::ruleset::examples::Example;
use crate::score::Win;
use crate::scoring::score;
use crate::tile::{Suit, Tile};

/// A line, and a win that has it. What the line is worth is for [`score`] to say.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pattern {
    /// The line. It is among the win's `lines`, or among those of one of its payments.
    pub id: LineId,
    /// The example's tiles and table.
    pub position: Position,
    /// How the example is won.
    pub claim: Claim,
}

/// Every line that a hand can earn under these rules, from the plain to the rare.
///
/// ```
/// use mahjong_rules::{LineId, Preset, Rules, patterns, score};
///
/// let rules = Rules::from(Preset::Wuhan);
/// let pungs = patterns(&rules).into_iter().find(|pattern| pattern.id == LineId::AllPungs).unwrap();
/// let win = score(&rules, &pungs.position, &pungs.claim)?.win().unwrap();
/// assert_eq!(win.lines[0].to_string(), "all-pungs: 10 points");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn patterns(rules: &Rules) -> Vec<Pattern> {
    let mut found: Vec<Pattern> = Vec::new();
    for example in examples(rules) {
        if found.iter().all(|pattern| pattern.id != example.line) {
            found.extend(fitted(rules, example));
        }
    }
    found
}

/// The entry of [`patterns`] for one line.
pub(crate) fn pattern(rules: &Rules, line: LineId) -> Option<Pattern> {
    examples(rules).filter(|example| example.line == line).find_map(|example| fitted(rules, example))
}

fn examples(rules: &Rules) -> impl Iterator<Item = &'static Example> {
    rules.ruleset().examples().iter().copied().flatten()
}

/// The example in the first of its forms that earns its line. It changes suits where the set lacks its own.
fn fitted(rules: &Rules, example: &Example) -> Option<Pattern> {
    let written = example.read(&rules.game()).expect("a game's examples are well written");
    for attempt in 0.. {
        let (mut position, mut claim) = written.clone();
        if !rules.ruleset().fit_example(&mut position, &mut claim, attempt) {
            break;
        }
        for steps in 0..Suit::NUMBERED.len() {
            let (mut position, mut claim) = (position.clone(), claim.clone());
            move_suits(&mut position, &mut claim, steps);
            if win_with(rules, &position, &claim, example.line).is_some() {
                return Some(Pattern { id: example.line, position, claim });
            }
        }
    }
    None
}

/// What a claim comes to, if it wins and has the line.
pub(crate) fn win_with(rules: &Rules, position: &Position, claim: &Claim, line: LineId) -> Option<Win> {
    let has_line = |lines: &[Line]| lines.iter().any(|each| each.id == line);
    let win = score(rules, position, claim).ok()?.win()?;
    (has_line(&win.lines) || win.payments.iter().any(|payment| has_line(&payment.lines))).then_some(win)
}

/// Moves every numbered tile so many suits on, bamboo coming round to characters.
pub(crate) fn move_suits(position: &mut Position, claim: &mut Claim, steps: usize) {
    let shift = |tiles: &mut [Tile]| {
        for tile in tiles.iter_mut().filter(|tile| tile.kind().is_numbered()) {
            let suit = Suit::NUMBERED[(tile.kind().suit() as usize + steps) % Suit::NUMBERED.len()];
            *tile = if tile.is_red() { Tile::red_five(suit) } else { suit.kind(tile.kind().rank()).tile() };
        }
    };
    for tiles in [&mut position.concealed, &mut position.indicators, &mut position.ura_indicators, &mut claim.alice] {
        shift(tiles);
    }
    shift(claim.win.as_mut_slice());
    for player in &mut position.players.0 {
        shift(&mut player.set_aside);
        player.melds.iter_mut().for_each(|meld| shift(&mut meld.tiles));
    }
}
