//! Reads one suit rank by rank, and tells how many tiles it lacks for each number of sets.
//!
//! A state holds the fewest tiles missing so far for every combination of runs begun one and two ranks back, sets used
//! and pair used. Few states exist, so each step is worked out on first sight and remembered. No table is shipped.

use super::interner::Interner;

/// The tiles missing for 0 to 5 sets: at `2 * sets` without the pair, and one further on with it.
pub(super) type Costs = [u8; 12];

/// The cost of what cannot be made.
pub(crate) const IMPOSSIBLE: u8 = 99;

/// [`Costs`] for 0 to 2 runs begun one rank back, times 0 to 2 begun two back. Three alike are three triplets.
type State = [u8; 9 * 12];

#[derive(Clone, Copy, Default)]
struct Row {
    /// The next state for 0 to 5 copies, then the same at a rank that cannot be the pair. A fifth is a wait with none left.
    next: [u16; 12],
    /// The id that the distance cache has given this state's costs; 0 until it has.
    label: u16,
}

pub(super) struct Automaton {
    runs: bool,
    most_copies: usize,
    states: Interner<{ 9 * 12 }>,
    rows: Vec<Row>,
}

impl Automaton {
    pub const START: u16 = 1;

    pub fn new(runs: bool, most_copies: usize, expected_states: usize) -> Automaton {
        let mut rows = Vec::with_capacity(expected_states + 1);
        rows.resize(2, Row::default());
        let mut states = Interner::new(expected_states);
        let mut start = [IMPOSSIBLE; 9 * 12];
        start[0] = 0;
        states.intern(&start);
        Automaton { runs, most_copies, states, rows }
    }

    #[inline]
    pub fn step(&mut self, state: u16, copies: u8, may_pair: bool) -> u16 {
        let input = usize::from(copies.min(5)) + if may_pair { 0 } else { 6 };
        match self.rows[usize::from(state)].next[input] {
            0 => self.learn(state, input),
            next => next,
        }
    }

    /// The label of the costs of a suit that ends in `state`, which `name` gives on first sight.
    pub fn label(&mut self, state: u16, name: impl FnOnce(&Costs) -> u16) -> u16 {
        let row = &mut self.rows[usize::from(state)];
        if row.label == 0 {
            row.label = name(&self.states.get(state).as_chunks().0[0]);
        }
        row.label
    }

    #[cold]
    fn learn(&mut self, state: u16, input: usize) -> u16 {
        let after = self.advance(self.states.get(state), input % 6, input < 6);
        let next = self.states.intern(&after);
        if usize::from(next) == self.rows.len() {
            self.rows.push(Row::default());
        }
        self.rows[usize::from(state)].next[input] = next;
        next
    }

    fn advance(&self, before: &State, copies: usize, may_pair: bool) -> State {
        let mut after = [IMPOSSIBLE; 9 * 12];
        for (place, &cost) in before.iter().enumerate().filter(|(_, cost)| **cost != IMPOSSIBLE) {
            let (one_back, two_back, sets, paired) = (place / 36, place / 12 % 3, place % 12 / 2, place % 2);
            for runs in 0..if self.runs { 3.min(6 - sets) } else { 1 } {
                for triplets in 0..6 - sets - runs {
                    for pair in 0..if may_pair { 2 - paired } else { 1 } {
                        let wanted = one_back + two_back + runs + 3 * triplets + 2 * pair;
                        if wanted <= self.most_copies {
                            let to = runs * 36 + one_back * 12 + (sets + runs + triplets) * 2 + paired + pair;
                            after[to] = after[to].min(cost + wanted.saturating_sub(copies) as u8);
                        }
                    }
                }
            }
        }
        after
    }
}
