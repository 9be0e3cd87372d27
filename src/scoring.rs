//! `score`, `price` and `settle`: input is checked, and then the ruleset is asked.

use crate::chosen_rules::Rules;
use crate::error::{Error, Result, ensure, fault};
use crate::line::Line;
use crate::named::Named;
use crate::position::{Claim, Count, Ending, Field, Position, Settlement};
use crate::ruleset::check;
use crate::ruleset::game::{Game, PriceField, PriceFieldId};
use crate::score::{Group, NoWin, Outcome, Payment, Win, ensure_exact};
use crate::seat::{Amounts, Seat, Seats};

/// What a hand is worth, by its best legal reading.
///
/// ```
/// use mahjong_rules::{Claim, Position, Preset, Seat, score};
///
/// let position = Position::parse(Seat::South, "23m456p789s11122z")?;
/// let win = score(&Preset::Tenhou.into(), &position, &Claim::tsumo("1m".parse()?))?.win().unwrap();
/// assert_eq!((win.han, win.fu, win.points), (Some(2), Some(40), 2700));
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn score(rules: &Rules, position: &Position, claim: &Claim) -> Result<Outcome> {
    let ruleset = rules.ruleset();
    let (position, claim) = check::claim(ruleset, position, claim)?;
    ruleset.check_claim(&position, &claim)?;
    exact(ruleset.score(&position, &claim))
}

/// How one payment follows from a result's `lines` and its own, in digits and signs, such as `(4 + 6) × 8 = 80`.
///
/// ```
/// use mahjong_rules::{Claim, Position, Preset, Rules, Seat, arithmetic, score};
///
/// let (rules, position) = (Rules::from(Preset::Tenhou), Position::parse(Seat::South, "23m456p789s11122z")?);
/// let win = score(&rules, &position, &Claim::ron("1m".parse()?, Seat::West))?.win().unwrap();
/// assert_eq!(arithmetic(&rules, &win.lines, &win.payments[0]), "40 × 2^(1 + 2) × 4 = 1280 → 1300");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn arithmetic(rules: &Rules, lines: &[Line], payment: &Payment) -> String {
    rules.ruleset().arithmetic(lines, payment)
}

/// For each of the lines that [`score`] gives, the groups of tiles that earned it. Riichi's fu and Xiamen's water have
/// some. For a hand that falls short, they go with the lines of `nearest`.
///
/// ```
/// use mahjong_rules::{Claim, LineId, Position, Preset, Rules, Seat, line_groups, score};
///
/// let (rules, position) = (Rules::from(Preset::Tenhou), Position::parse(Seat::South, "23m456p789s11122z")?);
/// let claim = Claim::tsumo("1m".parse()?);
/// let lines = score(&rules, &position, &claim)?.win().unwrap().lines;
/// let pung = lines.iter().position(|line| line.id == LineId::FuPung).unwrap();
/// assert_eq!(line_groups(&rules, &position, &claim)?[pung][0].to_string(), "1z1z1z");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn line_groups(rules: &Rules, position: &Position, claim: &Claim) -> Result<Vec<Vec<Group>>> {
    let (lines, groups) = match score(rules, position, claim)? {
        Outcome::Win(win) => (win.lines, win.groups),
        Outcome::NoWin(NoWin { nearest: Some(nearest), .. }) => (nearest.lines, nearest.groups),
        Outcome::NoWin(_) => return Ok(Vec::new()),
    };
    let (position, claim) = check::claim(rules.ruleset(), position, claim)?;
    Ok(rules.ruleset().line_groups(&position, &claim, &lines, &groups))
}

/// Refuses an outcome with an amount that JavaScript could not hold.
pub(crate) fn exact(outcome: Outcome) -> Result<Outcome> {
    match &outcome {
        Outcome::Win(win) => exact_win(win)?,
        Outcome::NoWin(no_win) => {
            no_win.nearest.as_ref().map_or(Ok(()), |nearest| exact_payments(&nearest.payments))?
        }
    }
    Ok(outcome)
}

pub(crate) fn exact_win(win: &Win) -> Result<()> {
    exact_amounts(&win.changes)?;
    exact_payments(&win.payments)
}

pub(crate) fn exact_amounts(amounts: &Amounts) -> Result<()> {
    ensure_exact(amounts.as_slice().iter().copied())
}

fn exact_payments(payments: &[Payment]) -> Result<()> {
    ensure_exact(payments.iter().map(|payment| payment.amount))
}

/// The payments for a hand that the players have counted themselves. Caps, minimums and liability apply.
///
/// ```
/// use mahjong_rules::{Count, Preset, Seat, price};
///
/// let count = Count { seat: Seat::South, han: Some(3), fu: Some(30), ..Count::default() };
/// assert_eq!(price(&Preset::Tenhou.into(), &count)?.payments[0].to_string(), "east pays 3900");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn price(rules: &Rules, count: &Count) -> Result<Win> {
    price_on_sheet(rules, count, None)
}

/// [`price`], for a score sheet, which may know the seat that is `wareme`.
pub(crate) fn price_on_sheet(rules: &Rules, count: &Count, wareme: Option<Seat>) -> Result<Win> {
    let (ruleset, game) = (rules.ruleset(), rules.game());
    check::seat(&game, Some(count.seat), "seat")?;
    check::parties(&game, count.seat, &count.claim)?;
    check::counters(count.repeats, count.sticks)?;
    for seat in Seat::all(4) {
        check::seat(&game, count.fan[seat].map(|_| seat), "fan")?;
        check::opponent(&game, count.seat, count.bare.filter(|bare| bare.has(seat)).map(|_| seat), "bare")?;
    }
    check_count(&ruleset.price_fields(), count)?;
    let win = wareme.map_or_else(|| ruleset.price(count), |seat| ruleset.price_with_wareme(count, seat))?;
    exact_win(&win)?;
    Ok(win)
}

fn check_count(fields: &[PriceField], count: &Count) -> Result<()> {
    use PriceFieldId as Id;
    let field = |id: Id| fields.iter().find(|field| field.id == id).ok_or_else(|| fault!(FieldNotRead, id.name()));
    let [east, south, west, north] = count.fan.0;
    let wholes = [
        (Id::Han, count.han),
        (Id::Fu, count.fu),
        (Id::Water, count.water),
        (Id::Points, count.points),
        (Id::Chips, count.chips),
        (Id::BigHands, count.big_hands),
        (Id::Fan, east),
        (Id::Fan, south),
        (Id::Fan, west),
        (Id::Fan, north),
    ];
    let check_number = |id: Id, number: f64| {
        let (least, greatest) = field(id)?.range.unwrap_or_default();
        let fits = (f64::from(least)..=f64::from(greatest)).contains(&number);
        ensure!(fits, OutOfRange, id.name(), min = least, max = greatest);
        Ok(())
    };
    for &(id, number) in &wholes {
        number.map_or(Ok(()), |number| check_number(id, number.into()))?;
    }
    count.yakuman.map_or(Ok(()), |number| check_number(Id::Yakuman, number))?;
    for (id, choice) in [(Id::Way, count.way), (Id::Pattern, count.pattern)] {
        let Some(choice) = choice else { continue };
        let choices = &field(id)?.choices;
        if !choices.contains(&choice) {
            let names: Vec<&str> = choices.iter().map(|choice| choice.name()).collect();
            return Err(Error::not_among(id.name(), choice.name(), &names));
        }
    }
    let claim = &count.claim;
    let others = [
        (Id::Hard, count.hard.is_some()),
        (Id::Bare, count.bare.is_some()),
        (Id::Liable, claim.liable.is_some()),
        (Id::Fever, claim.fever.is_some()),
    ];
    for &(id, given) in &others {
        if given {
            field(id)?;
        }
    }
    Ok(())
}

/// Every seat's gain or loss at an ending that is not a win. A nagashi or false win is that of `position.seat`.
///
/// ```
/// use mahjong_rules::{Ending, Position, Preset, Settlement, settle};
///
/// let draw = Settlement { ending: Ending::Exhaustive, ready: "east west".parse()?, ..Settlement::default() };
/// let changes = settle(&Preset::Tenhou.into(), &Position::default(), &draw)?;
/// assert_eq!(changes.to_string(), "east 1500, south -1500, west 1500, north -1500");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn settle(rules: &Rules, position: &Position, settlement: &Settlement) -> Result<Amounts> {
    let (ruleset, game) = (rules.ruleset(), rules.game());
    ensure!(game.endings.has(settlement.ending), EndingNotInRules, "ending", ending = settlement.ending);
    check_seats(&game, settlement.ready, "ready")?;
    if settlement.swimmer.is_some() {
        check::fields(&game, Field::Swimmer.into())?;
        check::opponent(&game, position.seat, settlement.swimmer, "swimmer")?;
    }
    let mut checked = Settlement { claim: None, ..*settlement };
    let changes = match &settlement.claim {
        Some(claim) if settlement.ending == Ending::FalseWin && position.size() > 0 => {
            let (position, claim) = check::claim(ruleset, position, claim)?;
            checked.claim = Some(Claim::clone(&claim));
            ruleset.settle(&position, &checked)?
        }
        _ => {
            // The hand is the swimmer's, so its melds and their suppliers are checked from that seat.
            let mut holder = position.clone();
            holder.seat = settlement.swimmer.unwrap_or(position.seat);
            holder.players.0.swap(holder.seat.index(), position.seat.index());
            check::position(ruleset, &game, &holder, &[])?;
            ruleset.settle(position, &checked)?
        }
    };
    exact_amounts(&changes)?;
    Ok(changes)
}

/// Every seat's gain or loss when each of `seats` has a nagashi in one hand. Each is paid in full.
///
/// ```
/// use mahjong_rules::{Preset, Seat, Seats, settle_nagashi};
///
/// let changes = settle_nagashi(&Preset::Tenhou.into(), Seats::of(&[Seat::South, Seat::North]))?;
/// assert_eq!(changes.as_slice(), [-8000, 6000, -4000, 6000]);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn settle_nagashi(rules: &Rules, seats: Seats) -> Result<Amounts> {
    let game = rules.game();
    ensure!(!seats.is_empty(), MissingField, "nagashi");
    check_seats(&game, seats, "nagashi")?;
    let settlement = Settlement { ending: Ending::Nagashi, ..Settlement::default() };
    let mut changes = Amounts::zero(game.players);
    for seat in seats.iter() {
        changes += settle(rules, &Position { seat, ..Position::default() }, &settlement)?;
    }
    Ok(changes)
}

/// Refuses seats that the game does not have.
pub(crate) fn check_seats(game: &Game, seats: Seats, field: &str) -> Result<()> {
    check::seat(game, seats.has(Seat::North).then_some(Seat::North), field)
}
