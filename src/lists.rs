//! Plain ways to make and search short lists. The standard ones are tuned for long lists, at a price in wasm at each use.

/// Gathers the items of any iterator.
pub(crate) trait Gather: Iterator + Sized {
    /// The items, as `collect` would give them.
    fn listed(self) -> Vec<Self::Item> {
        let mut list = Vec::new();
        for item in self {
            list.push(item);
        }
        list
    }
}

impl<I: Iterator> Gather for I {}

/// The first of `cases` that applies.
#[inline(never)]
pub(crate) fn first_applying<T: Copy>(cases: &[(T, bool)]) -> Option<T> {
    cases.iter().find(|(_, applies)| *applies).map(|(case, _)| *case)
}

/// Adds an item to a list in words.
pub(crate) fn join(list: &mut String, separator: &str, item: &str) {
    if !list.is_empty() {
        list.push_str(separator);
    }
    list.push_str(item);
}
