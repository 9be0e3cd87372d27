//! Public values print, parse and pass through serde without loss.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use mahjong_rules::rules::{Family, OptionGroup};
use mahjong_rules::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

fn assert_serde_keeps<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap_or_else(|error| panic!("{error} in {text}")), value);
}

fn assert_reads_back<T>(text: &str)
where
    T: FromStr<Err = Error> + Display + Serialize + DeserializeOwned + PartialEq + Debug,
{
    let value: T = text.parse().unwrap();
    assert_eq!(value.to_string(), text);
    assert_serde_keeps(&value);
}

#[test]
fn values_print_as_they_parse() {
    assert_reads_back::<Seat>("west");
    assert_reads_back::<Suit>("bamboo");
    assert_reads_back::<LineId>("ura-dora");
    assert_reads_back::<Code>("too-many-copies");
    assert_reads_back::<Preset>("m-league");
    assert_reads_back::<Family>("hubei");
    assert_reads_back::<OptionGroup>("fu");
    assert_reads_back::<Flags>("riichi ippatsu");
    assert_reads_back::<Seats>("");
    assert_reads_back::<Tile>("0p");
    assert_reads_back::<Kind>("7z");
    assert_reads_back::<KindSet>("147m1z");
    assert_reads_back::<Counts>("11199m5p");
    assert_reads_back::<Meld>("(555p+0p@east)");
    assert_reads_back::<Hand>("340m11z [5555s] (789p)");
    assert_reads_back::<Rules>("tenhou heavenlyHand:1.5 redFives:0 ippatsu:false uma:15-5");
}

#[test]
fn a_text_that_is_no_value_says_what_is_wrong() {
    assert_eq!(
        "wets".parse::<Seat>().unwrap_err().params().iter().find(|(name, _)| *name == "suggestion").unwrap().1,
        "west"
    );
    assert_eq!("tenhou redFive:0".parse::<Rules>().unwrap_err().field(), "options.redFive");
    assert_eq!("(123m)(456m)".parse::<Meld>().unwrap_err().code(), Code::TooMany);
    assert_eq!("discard 1m".parse::<Action>().unwrap_err().field(), "seat");
    let error = serde_json::from_value::<Position>(json!({ "hand": "1m", "indicator": "2m" })).unwrap_err();
    assert!(error.to_string().contains("Did you mean \"indicators\"?"), "{error}");
}

#[test]
fn a_position_has_the_shape_that_javascript_gives_it() {
    let built = Position::builder("9m11p (777z)")
        .flags(Flag::LastTile)
        .other(Seat::South, |south| south.discards("1z9s").flags(Flag::Riichi))
        .seat(Seat::West)
        .repeats(2)
        .build()
        .unwrap();
    let json = json!({
        "hand": "9m11p (777z)", "seat": "west", "round": "east", "repeats": 2, "sticks": 0, "flags": ["last-tile"],
        "others": { "south": { "discards": "1z9s", "flags": ["riichi"] } },
    });
    assert_eq!(serde_json::to_value(&built).unwrap(), json);
    assert_eq!(serde_json::from_value::<Position>(json).unwrap(), built);
}

#[test]
fn a_builder_names_the_field_at_fault() {
    let field = |builder: PositionBuilder| builder.build().unwrap_err().field().to_owned();
    assert_eq!(field(Position::builder("12")), "hand");
    assert_eq!(field(Position::builder("1m").ura_indicators("8z")), "uraIndicators");
    assert_eq!(field(Position::builder("1m").other(Seat::East, |east| east.melds("1m"))), "others.east.melds");
    assert_eq!(field(Position::builder("1m").other(Seat::South, |own| own)), "others.south");
}

#[test]
fn all_that_a_hand_of_any_game_gives_passes_through_serde() {
    for &preset in Preset::ALL {
        let (rules, setup) = (Rules::from(preset), Setup { seed: 3, ..Setup::default() });
        let mut table = Table::new(rules, &setup).unwrap();
        while let Some(&Action { seat, .. }) = table.legal_actions().first() {
            let view = table.view(seat).unwrap();
            assert_serde_keeps(&view);
            let action = suggest(&rules, &view.position, &view.moment).unwrap();
            assert_eq!(format!("{action:#}").parse(), Ok(action));
            assert_serde_keeps(&table.play(&action).unwrap());
        }
        assert_serde_keeps(&(rules, setup, Record::from(table.result().unwrap())));
        assert_serde_keeps(table.result().unwrap());

        let (position, claim) = random_hand(&rules, 1).unwrap();
        assert_serde_keeps(&(score(&rules, &position, &claim).unwrap(), analyze(&rules, &position).unwrap()));
        assert_serde_keeps(&Won::Hand(Box::new(position), claim));
    }
}
