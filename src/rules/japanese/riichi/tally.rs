//! Lines of han or fu, kept without allocating while readings are compared.

use tinyvec::ArrayVec;

use crate::line::{Line, LineId, Unit};

#[derive(Clone, Copy)]
pub(super) struct Tally {
    lines: ArrayVec<[(LineId, u8); 31]>,
    pub total: u32,
}

impl Default for Tally {
    #[inline(always)]
    fn default() -> Tally {
        Tally { lines: const { crate::tile::list((LineId::MenzenTsumo, 0)) }, total: 0 }
    }
}

impl Tally {
    /// Adds a line, even one worth nothing.
    #[inline(never)]
    pub fn push(&mut self, id: LineId, value: u8) {
        self.lines.push((id, value));
        self.total += u32::from(value);
    }

    /// Adds a line unless it is worth nothing.
    #[inline]
    pub fn add(&mut self, id: LineId, value: u8) {
        if value > 0 {
            self.push(id, value);
        }
    }

    pub fn without(&self, dropped: &dyn Fn(LineId) -> bool) -> Tally {
        let mut rest = Tally::default();
        self.lines.iter().filter(|(id, _)| !dropped(*id)).for_each(|&(id, value)| rest.push(id, value));
        rest
    }

    /// The total, if there are any lines.
    pub fn given(&self) -> Option<u32> {
        (!self.lines.is_empty()).then_some(self.total)
    }

    pub fn write(&self, unit: Unit, lines: &mut Vec<Line>) {
        for &(id, value) in self.lines.as_slice() {
            lines.push(Line { id, value: value.into(), unit });
        }
    }
}
