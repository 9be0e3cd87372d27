//! The cheaper way back, for `score`, `shanten` and `analyze`: results as numbers, which `www/api/packed.ts` unpacks.
//!
//! A name is its place in a list of [`Names`], a list starts with its length, and what is absent is -1.

use std::cell::RefCell;

use serde::Serialize;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::js;
use crate::analysis::{Analysis, Improving};
use crate::json::fields::given;
use crate::line::{Line, LineId, Unit};
use crate::named::Named;
use crate::presets::Preset;
use crate::score::{Group, GroupKind, Limit, Outcome, Payment, Reason};
use crate::seat::{Amounts, Seat};
use crate::tile::{Kind, KindSet, Suit, Tile};

/// Room for a hand that waits on every tile, so that the buffer never grows.
const CAPACITY: usize = 1 << 14;

thread_local! {
    static PACKED: RefCell<[f64; CAPACITY]> = const { RefCell::new([0.0; CAPACITY]) };
}

const ABSENT: f64 = -1.0;
/// A form's shanten can itself be -1.
const NO_FORM: i8 = -2;

/// The lists that the numbers in packed results refer to, and the name of every field of any input.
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

#[wasm_bindgen(js_name = packedAddress)]
pub fn packed_address() -> usize {
    PACKED.with(|numbers| numbers.as_ptr() as usize)
}

#[wasm_bindgen]
pub fn names() -> JsValue {
    let (mut tiles, mut messages) = ([""; 2 * Kind::COUNT], [""; Reason::ALL.len()]);
    for kind in KindSet::PLAYING | Suit::Flowers.kinds() {
        tiles[kind.tile().index()] = kind.tile().name();
    }
    for &suit in &Suit::NUMBERED {
        tiles[Tile::red_five(suit).index()] = Tile::red_five(suit).name();
    }
    Reason::ALL.iter().for_each(|reason| messages[reason.index()] = reason.message());
    js(&Names {
        keys: &given::all_names(),
        presets: &Preset::built().map(Preset::name).collect::<Vec<_>>(),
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

/// Whether all that `work` packed has fitted. If not, JavaScript asks again for an ordinary object.
pub(super) fn pack(work: impl FnOnce(&mut Packer)) -> bool {
    PACKED.with_borrow_mut(|numbers| {
        let mut packer = Packer { numbers, length: 0 };
        work(&mut packer);
        packer.length <= CAPACITY
    })
}

pub(super) struct Packer<'a> {
    numbers: &'a mut [f64; CAPACITY],
    length: usize,
}

impl Packer<'_> {
    fn put(&mut self, number: impl Into<f64>) {
        self.numbers[self.length % CAPACITY] = number.into();
        self.length += 1;
    }

    fn index(&mut self, index: usize) {
        self.put(index as u32);
    }

    fn optional(&mut self, number: Option<f64>) {
        self.put(number.unwrap_or(ABSENT));
    }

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

    fn amounts(&mut self, amounts: &Amounts) {
        self.list(amounts.as_slice(), |packer, amount| packer.put(*amount as f64));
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
                self.amounts(&win.changes);
                self.working(&win.lines, &win.payments, &win.groups);
                let small = |index: usize| f64::from(index as u8);
                self.optional(win.winning_tile.map(|tile| small(tile.index())));
                self.optional(win.han.map(f64::from));
                self.optional(win.fu.map(f64::from));
                self.optional(win.yakuman);
                self.optional(win.limit.map(|limit| small(limit.index())));
                self.optional(win.chips.map(f64::from));
                self.maybe(win.chip_changes.as_ref(), Self::amounts);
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
