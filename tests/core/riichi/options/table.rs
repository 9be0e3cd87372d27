//! The options that only a table shows.

use mahjong_rules::Seat::*;
use mahjong_rules::{Abort, Amounts, Flag};

use super::Coverage;
use crate::riichi::table::*;
use crate::support::{Played, Stacked, stacked};

/// Plays `script` on `deal` under an option's choice, and says what `observe` then finds.
fn after<Found>(
    deal: Stacked,
    script: &str,
    observe: impl Fn(Played) -> Found,
) -> impl Fn(&'static str, mahjong_rules::rules::OptionValue<'static>) -> Found {
    move |id, choice| observe(deal.clone().option(id, choice).start().play(script).passes())
}

pub fn riichi(c: &mut Coverage) {
    let is_double = |table: Played| table.view(South).position.has(Flag::DoubleRiichi);
    let east_kongs = ready().hand(East, "1111z").draws("2z3z").replacements("4z");
    let script = "east concealed-kong 1111z, east discard, south riichi 3z";
    c.shows("doubleRiichiAfterCall", after(east_kongs, script, is_double), [(false, false), (true, true)]);
    let south_kongs = stacked("tenhou").hand(South, "567p 23478s 99p 111z").draws("2z1z").replacements("4z");
    let script = "east discard, south concealed-kong 1111z, south riichi 4z";
    c.shows("doubleRiichiAfterKong", after(south_kongs, script, is_double), [(false, false), (true, true)]);

    let poor = ready().draws("12z").with(|setup| setup.scores = Some(Amounts::each(4, 900)));
    let may_riichi = after(poor, "east discard", |table| table.can(South, "riichi 2z"));
    c.shows("riichiNeedsPoints", may_riichi, [(true, false), (false, true)]);
    let may_riichi_last = |id, choice| {
        let table = until_last_draw(ready().option(id, choice), "1z");
        table.can(South, "riichi 1z")
    };
    c.shows("riichiMinimumWall", may_riichi_last, [(1, false), (0, true)]);

    let kong_of_the_wait = stacked("tenhou").hand(East, "122223m 456p 789s 1z").draws("1z").replacements("7z");
    let may_riichi = after(kong_of_the_wait, "east concealed-kong 2222m", |table| table.can(East, "riichi 7z"));
    c.shows("ownFourWait", may_riichi, [("concealed", true), ("with-melds", false)]);

    // The first three are a pung in every reading. The second can be read as runs too, on the same wait.
    let may_kong = |id, choice| {
        [("111m 567p 23478s 99p", "1m"), ("111222333m 78s 99p", "1m")].map(|(tiles, kong)| {
            let deal = stacked("tenhou").hand(South, tiles).draws(&format!("12345z {kong}")).option(id, choice);
            let script = "east discard, south riichi 2z, west discard, north discard, east discard";
            deal.start().play(script).passes().can(South, "concealed-kong 1111m")
        })
    };
    c.shows(
        "kongAfterRiichi",
        may_kong,
        [("same-waits", [true, true]), ("same-sets", [true, false]), ("never", [false, false])],
    );
}

pub fn claims(c: &mut Coverage) {
    let winners = |table: Played| table.result().wins.len();
    let script = "east discard, south win, west win";
    c.shows(
        "multipleRon",
        after(three_ready().draws("9s"), script, winners),
        [("head-bump", 1), ("double", 2), ("all", 2)],
    );
    let script = "east discard, south win, west win, north win";
    c.shows("multipleRon", after(three_ready().draws("9s"), script, winners), [("double", 0), ("all", 3)]);

    let stakes = three_ready().draws("1234z 9s").indicators("5z").ura("5z").with(|setup| setup.repeats = 1);
    let script = "east discard, south riichi 2z, west riichi 3z, north discard, east discard, south win, west win";
    let values = [("first", vec![-15700, 9000, 6700, 0]), ("each", vec![-16000, 8000, 8000, 0])];
    c.shows("multipleRonBonus", after(stakes, script, |table| table.changes()), values);

    let run = stacked("tenhou").hand(South, "2345m 999p 111s 123z").draws("2m");
    let may_swap = after(run, "east discard, south chow 234m", |table| {
        ["discard 2m", "discard 5m"].map(|it| table.can(South, it))
    });
    let values = [("forbidden", [false, false]), ("other-end", [false, true]), ("allowed", [true, true])];
    c.shows("swapCalling", may_swap, values);

    let kong = stacked("tenhou").hand(South, "111z").draws("1z");
    let indicators = after(kong, "east discard, south kong 1111z", |table| table.view(South).position.indicators.len());
    c.shows("kanDora", indicators, [("at-once", 2), ("open-after-discard", 1)]);
    let kong = stacked("tenhou-3p").hand(South, "111z").draws("1z").replacements("4z");
    let script = "east discard, south kong 1111z, south set-aside 4z";
    let indicators = after(kong, script, |table| table.view(South).position.indicators.len());
    c.shows("northTurnsKanDora", indicators, [(true, 2), (false, 1)]);
    let pool = after(stacked("tenhou"), "east discard", |table| table.view(South).position.pool.len());
    c.shows("astrology", pool, [(false, 0), (true, 3)]);
}

pub fn draws(c: &mut Coverage) {
    let nine = |id, choice| {
        stacked("tenhou")
            .hand(East, "19m 19p 19s 12z 234m 56p")
            .draws("3z")
            .option(id, choice)
            .start()
            .can(East, "abort")
    };
    c.shows("abortNineTerminals", nine, [(true, true), (false, false)]);
    let winds = after(stacked("tenhou").draws("3333z"), ROUND, |table| abort(&table));
    c.shows("abortFourWinds", winds, [(true, Some(Abort::FourWinds)), (false, None)]);
    let all_ready = three_ready().hand(East, "111m 999m 666z 777z 5z").draws("1234z");
    let script = "east riichi 1z, south riichi 2z, west riichi 3z, north riichi 4z";
    c.shows(
        "abortFourRiichi",
        after(all_ready, script, |table| abort(&table)),
        [(true, Some(Abort::FourRiichi)), (false, None)],
    );
    let script = format!("{SHARED_KONGS}, south discard");
    c.shows(
        "abortFourKongs",
        after(shared_kongs(), &script, |table| abort(&table)),
        [(true, Some(Abort::FourKongs)), (false, None)],
    );
}
