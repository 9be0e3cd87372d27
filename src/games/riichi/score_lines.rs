//! Lines of han or fu, kept without allocating while readings are compared.

use tinyvec::ArrayVec;

use crate::line::{Line, LineId, Unit};

#[derive(Clone, Copy, Default)]
pub(super) struct ScoreLines {
    lines: ArrayVec<[(LineId, u8); 31]>,
    pub total: u32,
}

impl ScoreLines {
    /// Adds a line, even one worth nothing.
    pub fn push(&mut self, id: LineId, value: u8) {
        self.lines.push((id, value));
        self.total += u32::from(value);
    }

    /// Adds a line unless it is worth nothing.
    pub fn add(&mut self, id: LineId, value: u8) {
        if value > 0 {
            self.push(id, value);
        }
    }

    pub fn without(&self, dropped: impl Fn(LineId) -> bool) -> ScoreLines {
        let mut rest = ScoreLines::default();
        self.lines.iter().filter(|(id, _)| !dropped(*id)).for_each(|&(id, value)| rest.push(id, value));
        rest
    }

    /// The total, if there are any lines.
    pub fn given(&self) -> Option<u32> {
        (!self.lines.is_empty()).then_some(self.total)
    }

    pub fn write(&self, unit: Unit, lines: &mut Vec<Line>) {
        lines.extend(self.lines.iter().map(|&(id, value)| unit.line(id, value)));
    }
}
