//! Links the exports of `mahjong-rules` into one wasm file.

use mahjong_rules as _;
