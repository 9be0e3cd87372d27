//! Hands as people type them.

use mahjong_rules::{Code, canonical, notation};

#[test]
fn every_ordinary_way_of_typing_gives_the_same_hand() {
    let forms = [
        "234m567p89s1177z",
        "17z98s 765p,432m\r\n71z",
        "\u{feff}2m3m4m5p6p7p8s9s1z1z7z7z\n",
        "234M567P89S1177Z",
        "２３４ｍ　５６７ｐ８９ｓ１１７７ｚ",
        "m234p567s89z1177",
        "234m 567p 89s EE CC",
        "234万567筒89条东东中中",
        "234萬567餅89條東東紅中紅中",
        "二萬三萬四萬五筒六筒七筒八索九索東東中中",
        "二三四⑤⑥⑦８９東東中中",
        "🀈🀉🀊🀝🀞🀟🀗🀘🀀🀀🀄\u{fe0e}🀄\u{fe0f}",
        "https://tenhou.net/2/?q=234m567p89s1177z",
    ];
    for form in forms {
        assert_eq!(canonical(form).as_deref(), Ok("234m567p89s1177z"), "{form}");
    }
}

#[test]
fn a_red_five_has_several_spellings_and_sorts_before_the_plain_ones() {
    for form in ["50p4p", "5p5pr4p", "r5p45p", "赤5p54p"] {
        assert_eq!(canonical(form).unwrap(), "405p", "{form}");
    }
}

#[test]
fn dragons_and_flowers_are_named_in_our_order() {
    for form in ["PFC", "白發中", "白板发财红中", "🀆🀅🀄"] {
        assert_eq!(notation::in_order(&notation::tiles(form).unwrap()), "5z6z7z", "{form}");
    }
    for form in ["春夏秋冬梅兰竹菊", "🀦🀧🀨🀩🀢🀣🀤🀥"] {
        assert_eq!(notation::in_order(&notation::tiles(form).unwrap()), "1f2f3f4f5f6f7f8f", "{form}");
    }
}

#[test]
fn a_letter_after_digits_is_a_suit_and_alone_an_honour() {
    assert_eq!(canonical("123S").unwrap(), "123s");
    assert_eq!(canonical("123m S").unwrap(), "123m2z");
}

#[test]
fn melds_keep_their_order_and_their_suppliers() {
    let typed = "（５５５ｐ＋０ｐ） 11z [321m] [7777s] (999m@西)";
    assert_eq!(canonical(typed).unwrap(), "11z (555p+0p) (123m) [7777s] (999m@west)");
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place_in_utf16_units() {
    let faults = [
        ("123m456", Code::MissingSuit, 4),
        ("123m8z", Code::NoSuchTile, 4),
        ("🀇🀈?", Code::UnknownCharacter, 4),
        ("11z (123m", Code::UnmatchedBracket, 4),
        ("11z (124m)", Code::NotAMeld, 4),
        ("5mr5p", Code::MisplacedRed, 2),
        ("(111m@up)", Code::UnknownSupplier, 5),
        ("1-9m", Code::UnknownCharacter, 1),
    ];
    for (text, code, offset) in faults {
        let error = canonical(text).unwrap_err();
        assert_eq!((error.code(), error.offset()), (code, Some(offset)), "{text}");
    }
}

#[test]
fn a_field_holds_a_thousand_characters() {
    assert_eq!(canonical(&format!("{}1m", "　".repeat(998))).unwrap(), "1m");
    assert_eq!(canonical(&format!("{}1m", " ".repeat(999))).unwrap_err().code(), Code::TooLong);
}
