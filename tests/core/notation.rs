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
        "234m567p89s1177h",
        "234w567p89s1177z",
        "234m-567p-89s - 1177z",
        "234m567p89s117z+7z",
        "234m 567p 89s Ew Ew Rd Rd",
        "234m567p89sEwEwRdRd",
        "234m 567p 89s ew ew rd rd",
        "234man 567pin 89sou east East chun red dragon",
        "2-man 3-man 4-man 567 circles 89 bamboo ton ton 77z",
        "234マン567ピン89ソー トン トン チュン チュン",
        "リャンワン サンマン スーマン ウーピン ローピン チーピン パーソー キューソー 1177z",
        "两万三万四万567筒89条东风东风红中红中",
        r#"["2m","3m","4m","5p","6p","7p","8s","9s","E","E","C","C"]"#,
        "['234m', '567p', '89s', '1177z']",
        "[2m, 3m, 4m, 5p, 6p, 7p, 8s, 9s, 1z, 1z, 7z, 7z]",
        ":2m::3m::4m: :567p: :8s::9s: :1z::1z::7z::7z:",
        "{{#mjt:234m567p}} {{#mjt:89s1177z}}",
        "“234m567p89s1177z”",
        "'234m567p' `89s` \"1177z\"",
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

#[track_caller]
fn assert_read(examples: &[(&str, &str)]) {
    for (text, hand) in examples {
        assert_eq!(canonical(text).as_deref(), Ok(*hand), "{text}");
    }
}

#[test]
fn a_sideways_tile_makes_its_group_a_call() {
    for form in
        ["11z7'89s", "11z-78'9s", "11z 789s'", "11z 7’89s", "11z 7s'8s9s", "z11s7'89", "'11z 7'89s'", "東東🀖'🀗🀘"]
    {
        assert_read(&[(form, "11z (789s)")]);
    }
    assert_read(&[
        ("5'55z1'23m", "(555z) (123m)"),
        ("(555p) 11z 1'23m [9999s]", "11z (555p) (123m) [9999s]"),
        ("一二三4'56東東", "123m11z (456s)"),
        ("{{#mjt:11z-6'45p}}", "11z (456p)"),
    ]);
}

#[test]
fn a_kong_is_read_as_it_lies() {
    assert_read(&[
        ("5'555p", "(5555p)"),
        ("[5'555p]", "(5555p)"),
        ("55\"5p", "(555p+5p)"),
        ("55'0''5p", "(555p+0p)"),
        ("X05Xp 1xx1z", "[0555p] [1111z]"),
    ]);
}

#[test]
fn majiang_cores_melds_follow_a_comma() {
    assert_read(&[
        ("m23p456z22,z555+,s7-89", "23m456p22z (555z) (789s)"),
        ("z22,m555=0,p1111-,s9999,", "22z (555m+0m) (1111p) [9999s]"),
        ("s789-", "(789s)"),
        // Not every group after a comma is a meld, so the commas only part them.
        ("m123,p1111,s23", "123m1111p23s"),
    ]);
}

#[test]
fn a_wind_has_two_letters_only_where_it_is_written_so() {
    assert_read(&[("Ew Sw Ww Nw Wd Gd Rd", "1234567z"), ("Ww", "3z"), ("EW RD", "17z"), ("123sSw", "123s2z")]);
    assert_read(&[
        ("EW", "13z"),
        ("WW", "33z"),
        ("ww", "33z"),
        ("Www", "333z"),
        ("eswn", "1234z"),
        ("789sw", "789s3z"),
    ]);
}

#[test]
fn a_list_is_no_meld_but_can_hold_one() {
    assert_read(&[(r#"["1m","2m","3m"]"#, "123m"), ("('1m', '2m', '3m')", "123m"), ("[]", "")]);
    assert_read(&[(r#"["5m","r5p","[1111z]"]"#, "5m0p [1111z]"), ("[1m,2m,3m]", "(123m)")]);
}

#[test]
fn a_list_is_plain_tiles_wherever_it_stands() {
    assert_read(&[
        (r#"["1m","2m","3m","4m"] (555z) (789s) (456p)"#, "1234m (555z) (789s) (456p)"),
        (r#"(555z) ["1m","2m","4m"]"#, "124m (555z)"),
        (r#"["1m","2m","3m","1p"]+1p"#, "123m11p"),
        (r#"["1m","2m"] ['4p','5p'] []"#, "12m45p"),
        (r#"["1m","[1111z]","7'89s"] 2m"#, "12m [1111z] (789s)"),
        (r#"[["1m","2m","3m"],["4p","5p","6p"]]"#, "123m456p"),
        ("[1m, 2m, 3m, 4m, 5m] 11z", "12345m11z"),
        ("[(555z), 1m, 2m, 3m, 4m]", "1234m (555z)"),
    ]);
}

#[test]
fn a_list_that_forms_a_meld_is_one_beside_other_tiles() {
    assert_read(&[
        (r#"["1m","2m","3m"] 11p"#, "11p (123m)"),
        (r#"11z ["5p","5p","5p","5p"]"#, "11z [5555p]"),
        (r#"["1m","2m","3m"] ["4p","5p","6p"]"#, "(123m) (456p)"),
        ("[5s,5s,5s,5s,6z,6z,6z]", "[5555s+6z+6z+6z]"),
    ]);
}

#[test]
fn only_a_bracket_with_no_partner_is_unmatched() {
    let code = |text| canonical(text).unwrap_err().code();
    assert_eq!(["([123m])", "((123m) 11z)", "[[1m,2m,3m],[4p,5p,6p]]"].map(code), [Code::NotAMeld; 3]);
    assert_eq!(["(123m (456p)", "([123m)]", r#"["1m","2m""#, "{{#mjt:1m"].map(code), [Code::UnmatchedBracket; 4]);
    assert_eq!(code("{{#mjt:'789s}}"), Code::AmbiguousQuote);
}

#[test]
fn a_plus_parts_the_winning_tile_which_stays_last() {
    assert_eq!(notation::in_order(&notation::tiles("23m + 1m").unwrap()), "2m3m1m");
    assert_read(&[("23m+1m (555p)", "123m (555p)"), ("23m+(555p)+1m", "123m (555p)"), ("m23z111+m1", "123m111z")]);
    assert_read(&[("m23,s789+m1", "123m789s"), ("z2,z555 +z2", "22555z"), ("z2,z555+ z2", "22z (555z)")]);
}

#[test]
fn a_mark_that_could_mean_two_things_is_refused_and_both_are_named() {
    let faults = [
        ("11z+789s", Code::AmbiguousSign, 3, ["call", "separator"]),
        ("1z+1z+555z", Code::AmbiguousSign, 5, ["call", "separator"]),
        ("11z 555z+", Code::AmbiguousSign, 8, ["call", "separator"]),
        ("11z 555z-", Code::AmbiguousSign, 8, ["call", "separator"]),
        ("11z -789s", Code::AmbiguousSign, 4, ["call", "separator"]),
        ("m23z555+", Code::AmbiguousSign, 7, ["call", "separator"]),
        ("z2,z555+z2", Code::AmbiguousSign, 7, ["call", "separator"]),
        ("z2, p5055+(123m)", Code::AmbiguousSign, 9, ["call", "separator"]),
        ("11z '789s", Code::AmbiguousQuote, 4, ["sideways", "quotation"]),
        ("7`89s", Code::AmbiguousQuote, 1, ["sideways", "quotation"]),
        ("二三(456)789", Code::AmbiguousBrackets, 2, ["circles", "call"]),
        ("123w456t", Code::AmbiguousSuit, 7, ["筒", "条"]),
        ("789b", Code::AmbiguousSuit, 3, ["饼", "bamboo"]),
        ("123m ew", Code::AmbiguousName, 5, ["be 1z or", "or 1z3z;"]),
        ("EwE", Code::AmbiguousName, 0, ["be 1z1z or", "or 1z3z1z;"]),
        ("red 5m", Code::AmbiguousName, 0, ["7z", "0m"]),
    ];
    for (text, code, offset, meanings) in faults {
        let error = canonical(text).unwrap_err();
        assert_eq!((error.code(), error.offset()), (code, Some(offset)), "{text}");
        assert!(meanings.iter().all(|meaning| error.message().contains(meaning)), "{error}");
    }
}

#[test]
fn no_mark_beside_a_set_is_passed_over_but_plain_punctuation() {
    let passed_over = |place: usize| {
        let is_passed_over = |mark: &char| {
            let mut text = "11z 789s 11m".to_owned();
            text.insert(place, *mark);
            canonical(&text).as_deref() == Ok("11m789s11z")
        };
        ('!'..='~').filter(char::is_ascii_punctuation).filter(is_passed_over).collect::<String>()
    };
    assert_eq!([4, 5, 7, 8].map(passed_over), [",./;|"; 4]);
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
        ("11z 2'3m", Code::NotAMeld, 4),
        ("5'5'5m", Code::NotAMeld, 0),
        ("1. 23m", Code::MissingSuit, 0),
        ("チー456m", Code::UnknownCharacter, 0),
        ("{{#mjt:1m|2m}}", Code::UnknownCharacter, 9),
        ("NaN", Code::UnknownCharacter, 0),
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
