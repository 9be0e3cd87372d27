//! Reads a hand for `www/elements/lite-reader.ts`. Question and answer cross in one buffer, so there is no glue.

use std::cell::RefCell;

use mahjong_rules::{Hand, Meld, Named, Tile};

/// It is half the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer a length, and tells where it lies.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the text in the buffer with its hand in JSON, and gives the length of that: 0 for a text that is no hand.
#[unsafe(no_mangle)]
pub extern "C" fn read() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let hand = str::from_utf8(buffer).ok().and_then(|text| text.parse().ok());
        *buffer = hand.as_ref().map(hand_json).unwrap_or_default().into_bytes();
        buffer.len()
    })
}

fn list<T>(items: &[T], json: fn(&T) -> String) -> String {
    let mut text = String::from("[");
    for (index, item) in items.iter().enumerate() {
        text.push_str(if index == 0 { "" } else { "," });
        text.push_str(&json(item));
    }
    text + "]"
}

fn tile_json(tile: &Tile) -> String {
    ["\"", tile.name(), "\""].concat()
}

fn meld_json(meld: &Meld) -> String {
    let (tiles, from) = (list(&meld.tiles, tile_json), meld.from.map_or("", |seat| seat.name()));
    [r#"{"kind":""#, meld.kind.name(), r#"","from":""#, from, r#"","tiles":"#, &tiles, "}"].concat()
}

fn hand_json(hand: &Hand) -> String {
    [r#"{"tiles":"#, &list(&hand.concealed, tile_json), r#","melds":"#, &list(&hand.melds, meld_json), "}"].concat()
}
