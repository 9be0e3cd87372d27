//! Which group of a scored hand earned each of its fu.

use super::fu::set_fu;
use super::options::RiichiOptions;
use crate::line::{Line, LineId};
use crate::ruleset::reading::Set;
use crate::score::{Group, GroupKind};

pub(super) fn line_groups(rules: &RiichiOptions, lines: &[Line], groups: &[Group]) -> Vec<Vec<Group>> {
    let fu_of = |group: &Group| {
        let (low, is_kong) = (group.tiles[0].role, group.kind == GroupKind::Kong);
        f64::from(set_fu(rules, &Set { low, is_kong, concealed: !group.open, ..Set::default() }))
    };
    // Each pung and kong has a line of its own, so none is named twice.
    let mut sets = groups.to_vec();
    let earners = |line: &Line| match line.id {
        LineId::FuPung | LineId::FuKong => {
            let kind = if line.id == LineId::FuKong { GroupKind::Kong } else { GroupKind::Triplet };
            sets.extract_if(.., |set| set.kind == kind && fu_of(set) == line.value).take(1).collect()
        }
        LineId::FuPair => groups.iter().filter(|group| group.kind == GroupKind::Pair).copied().collect(),
        LineId::FuWait => groups.iter().filter(|group| group.winning).copied().collect(),
        _ => Vec::new(),
    };
    lines.iter().map(earners).collect()
}
