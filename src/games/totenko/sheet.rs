//! The lines of a win as they are gathered, and the order of readings that follows from them.

use super::options::TotenkoOptions;
use crate::line::{Line, LineId, Unit};
use crate::position::{Flag, Position};

const YAKUMAN_POINTS: u32 = 50;
const YAKUMAN_CHIPS: u32 = 10;

/// Orders readings: by the gari rule, by having a yaku, by value, by more yakuman, and by fewer chips. Below the two
/// marks it is a sum, so the worth of a reading is that of its lines added up.
pub(super) type Worth = i64;

/// Marks a reading that obeys the gari rule.
pub(super) const LEGAL: Worth = 1 << 62;
/// Marks a reading that has a yaku.
pub(super) const HAS_YAKU: Worth = 1 << 61;
pub(super) const POINT: Worth = 1 << 20;
const ONE_MORE_YAKUMAN: Worth = 1 << 15;

pub(super) struct ScoreSheet {
    pub lines: Vec<Line>,
    pub yakuman: u32,
    pub has_yaku: bool,
    /// The worth of the lines, without the marks.
    pub sum: Worth,
    /// What one chip adds to that. It is below zero where chips have no value, since fewer then break a tie.
    pub chip: Worth,
    has_chips: bool,
    is_fever: bool,
}

impl ScoreSheet {
    pub fn new(rules: &TotenkoOptions, position: &Position) -> ScoreSheet {
        ScoreSheet {
            lines: Vec::with_capacity(24),
            yakuman: 0,
            has_yaku: false,
            sum: 0,
            chip: Worth::from(rules.chip_value) * POINT - 1,
            has_chips: rules.tsukasadori,
            is_fever: position.has(Flag::FeverRiichi),
        }
    }

    pub fn clear(&mut self) {
        self.lines.clear();
        (self.yakuman, self.has_yaku, self.sum) = (0, false, 0);
    }

    pub fn yaku(&mut self, id: LineId, points: u32) {
        self.has_yaku |= points > 0;
        self.bonus(id, points);
    }

    pub fn yakuman(&mut self, id: LineId) {
        self.yakuman += 1;
        self.sum += ONE_MORE_YAKUMAN;
        self.yaku(id, YAKUMAN_POINTS);
        self.prize_chips(LineId::Yakuman, YAKUMAN_CHIPS);
    }

    /// Points that are no yaku.
    pub fn bonus(&mut self, id: LineId, points: u32) {
        self.add(Unit::Points, id, points, POINT);
    }

    pub fn chips(&mut self, id: LineId, chips: u32) {
        self.add(Unit::Chips, id, if self.has_chips { chips } else { 0 }, self.chip);
    }

    /// The chips of a yakuman or karasu, which a fever goes without.
    pub fn prize_chips(&mut self, id: LineId, chips: u32) {
        self.chips(id, if self.is_fever { 0 } else { chips });
    }

    fn add(&mut self, unit: Unit, id: LineId, count: u32, each: Worth) {
        if count == 0 {
            return;
        }
        self.sum += Worth::from(count) * each;
        match self.lines.iter_mut().find(|line| line.id == id && line.unit == unit) {
            Some(line) => line.value += f64::from(count),
            None => self.lines.push(unit.line(id, count)),
        }
    }
}
