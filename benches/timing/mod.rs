use std::hint::black_box;
use std::time::{Duration, Instant};

/// Prints the nanoseconds of one call, in the best of several rounds.
pub fn time<Input, Output>(name: &str, inputs: &[Input], call: impl Fn(&Input) -> Output) {
    let round = |_| {
        let (start, mut calls) = (Instant::now(), 0);
        while start.elapsed() < Duration::from_millis(100) {
            inputs.iter().for_each(|input| drop(black_box(call(black_box(input)))));
            calls += inputs.len();
        }
        start.elapsed().as_nanos() as f64 / calls as f64
    };
    println!("| {name} | {:.0} |", (0..9).map(round).fold(f64::INFINITY, f64::min));
}
