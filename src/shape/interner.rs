//! Gives each distinct array of bytes a small number.

/// More than any automaton has states; a test walks them all.
const SLOTS: usize = 1 << 16;

/// Numbers values from 1, so that 0 can mean "not yet known". A `HashMap` would store every value twice.
pub(super) struct Interner<const N: usize> {
    values: Vec<[u8; N]>,
    slots: Vec<u16>,
}

impl<const N: usize> Interner<N> {
    /// Room for `expected` values is reserved at once, so that memory does not creep up with use.
    pub fn new(expected: usize) -> Self {
        let mut values = Vec::with_capacity(expected + 1);
        values.push([0; N]);
        Interner { values, slots: vec![0; SLOTS] }
    }

    pub fn intern(&mut self, value: &[u8; N]) -> u16 {
        let hash = value.iter().fold(0u32, |hash, byte| (hash ^ u32::from(*byte)).wrapping_mul(0x9e37_79b1));
        let mut slot = (hash >> 16) as usize;
        while self.slots[slot] != 0 && self.get(self.slots[slot]) != value {
            slot = (slot + 1) % SLOTS;
        }
        if self.slots[slot] == 0 {
            self.slots[slot] = self.values.len() as u16;
            self.values.push(*value);
        }
        self.slots[slot]
    }

    pub fn get(&self, id: u16) -> &[u8; N] {
        &self.values[usize::from(id)]
    }
}
