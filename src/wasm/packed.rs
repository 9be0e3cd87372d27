//! The cheaper way back, for `score`, `shanten` and `analyze`: results as numbers, which `www/api/packed.ts` unpacks.
//!
//! A name is its place in a list of [`Names`], a list starts with its length, and what is absent is -1.

use serde::Serialize;
use wasm_bindgen::JsValue;

use super::keys::Key;
use super::write::js;
use crate::analysis::{Analysis, Improving};
use crate::line::{Line, LineId, Unit};
use crate::names::Named;
use crate::rules::Preset;
use crate::score::{Group, GroupKind, Limit, Outcome, Payment, Reason};
use crate::seat::Seat;
use crate::tile::{Kind, KindSet, Suit, Tile};

/// Room for a hand that waits on every tile, so that the buffer never grows.
pub(super) const CAPACITY: usize = 1 << 14;

const ABSENT: f64 = -1.0;
/// A form's shanten can itself be -1.
const NO_FORM: i8 = -2;

/// The lists that numbers on the tape and in packed results refer to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Names<'a> {
    keys: &'a [&'a str],
    #[cfg_attr(test, ts(as = "Vec<Preset>"))]
    presets: &'a [&'a str],
    tiles: &'a [&'a str],
    #[cfg_attr(test, ts(as = "Vec<Seat>"))]
    seats: &'a [&'a str],
    #[cfg_attr(test, ts(as = "Vec<LineId>"))]
    lines: &'a [&'a str],
    #[cfg_attr(test, ts(as = "Vec<Unit>"))]
    units: &'a [&'a str],
    #[cfg_attr(test, ts(as = "Vec<GroupKind>"))]
    groups: &'a [&'a str],
    #[cfg_attr(test, ts(as = "Vec<Limit>"))]
    limits: &'a [&'a str],
    #[cfg_attr(test, ts(as = "Vec<Reason>"))]
    reasons: &'a [&'a str],
    messages: &'a [&'a str],
}

pub(super) fn names() -> JsValue {
    let (mut tiles, mut messages) = ([""; 2 * Kind::COUNT], [""; Reason::ALL.len()]);
    for kind in KindSet::PLAYING | Suit::Flowers.kinds() {
        tiles[kind.tile().index()] = kind.tile().name();
    }
    for &suit in &Suit::NUMBERED {
        tiles[Tile::red_five(suit).index()] = Tile::red_five(suit).name();
    }
    Reason::ALL.iter().for_each(|reason| messages[reason.index()] = reason.message());
    js(&Names {
        keys: Key::NAMES,
        presets: Preset::NAMES,
        tiles: &tiles,
        seats: Seat::NAMES,
        lines: LineId::NAMES,
        units: Unit::NAMES,
        groups: GroupKind::NAMES,
        limits: Limit::NAMES,
        reasons: Reason::NAMES,
        messages: &messages,
    })
}

pub(super) struct Packer<'a> {
    pub numbers: &'a mut [f64; CAPACITY],
    pub length: usize,
}

impl Packer<'_> {
    #[inline(always)]
    pub fn put(&mut self, number: impl Into<f64>) {
        self.numbers[self.length % CAPACITY] = number.into();
        self.length += 1;
    }

    #[inline(always)]
    fn index(&mut self, index: usize) {
        self.put(index as u32);
    }

    fn optional(&mut self, number: Option<f64>) {
        self.put(number.unwrap_or(ABSENT));
    }

    #[inline(always)]
    fn list<T>(&mut self, items: &[T], mut each: impl FnMut(&mut Self, &T)) {
        self.index(items.len());
        items.iter().for_each(|item| each(self, item));
    }

    /// Whether there is a value, and the value.
    fn maybe<T>(&mut self, value: Option<&T>, then: impl FnOnce(&mut Self, &T)) {
        self.put(value.is_some());
        if let Some(value) = value {
            then(self, value);
        }
    }

    fn lines(&mut self, lines: &[Line]) {
        self.list(lines, |packer, line| {
            packer.index(line.id.index());
            packer.put(line.value);
            packer.index(line.unit.index());
        });
    }

    fn working(&mut self, lines: &[Line], payments: &[Payment], groups: &[Group]) {
        self.lines(lines);
        self.list(payments, |packer, payment| {
            packer.index(payment.from.index());
            packer.put(payment.amount as f64);
            packer.lines(&payment.lines);
        });
        self.list(groups, |packer, group| {
            packer.index(group.kind.index() << 2 | usize::from(group.open) << 1 | usize::from(group.winning));
            packer.list(&group.tiles, |packer, tile| packer.index(tile.face.index() << 8 | tile.role.tile().index()));
        });
    }

    pub fn outcome(&mut self, outcome: &Outcome) {
        self.optional(outcome.reason().map(|reason| f64::from(reason as u8)));
        match outcome {
            Outcome::NoWin(no_win) => self.maybe(no_win.nearest.as_ref(), |packer, nearest| {
                packer.working(&nearest.lines, &nearest.payments, &nearest.groups);
            }),
            Outcome::Win(win) => {
                self.put(win.points as f64);
                self.list(win.changes.as_slice(), |packer, change| packer.put(*change as f64));
                self.working(&win.lines, &win.payments, &win.groups);
                let small = |index: usize| f64::from(index as u8);
                self.optional(win.winning_tile.map(|tile| small(tile.index())));
                self.optional(win.han.map(f64::from));
                self.optional(win.fu.map(f64::from));
                self.optional(win.yakuman);
                self.optional(win.limit.map(|limit| small(limit.index())));
                self.optional(win.chips.map(f64::from));
            }
        }
    }

    fn improving(&mut self, improving: &[Improving]) {
        self.list(improving, |packer, each| packer.index(each.tile.tile().index() << 8 | usize::from(each.left)));
    }

    pub fn analysis(&mut self, analysis: &Analysis) {
        let forms = analysis.forms;
        self.put(analysis.shanten);
        self.put(forms.standard);
        for form in [forms.seven_pairs, forms.thirteen_orphans, forms.loose] {
            self.put(form.unwrap_or(NO_FORM));
        }
        self.maybe(analysis.improving.as_ref(), |packer, improving| packer.improving(improving));
        self.maybe(analysis.waits.as_ref(), |packer, waits| {
            packer.list(waits, |packer, wait| {
                packer.index(wait.tile.tile().index());
                packer.put(wait.left);
                packer.outcome(&wait.ron);
                packer.outcome(&wait.tsumo);
            });
        });
        self.maybe(analysis.discards.as_ref(), |packer, discards| {
            packer.list(discards, |packer, choice| {
                packer.index(choice.tile.index());
                packer.put(choice.shanten);
                packer.improving(&choice.improving);
                packer.put(choice.total);
            });
        });
    }
}
