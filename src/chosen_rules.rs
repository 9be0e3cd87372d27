//! The rules that a table has chosen: a preset, with some of its options changed.

use std::fmt;
use std::str::FromStr;

use crate::error::{Code, Error, Result, ensure};
use crate::named::Named;
use crate::presets::{Options, Preset};
use crate::ruleset::Ruleset;
use crate::ruleset::game::Game;
use crate::ruleset::options::{OptionSpec, OptionValue};

/// A preset and its options, known to be valid.
///
/// ```
/// use mahjong_rules::{Preset, Rules};
///
/// let rules = Rules::new(Preset::Tenhou, &[("redFives", 0.into())])?;
/// assert_eq!(rules.game().red_fives, [0, 0, 0]);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    preset: Preset,
    options: Options,
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Rules {
        Rules { preset, options: *preset.options() }
    }
}

/// Written as the preset and then each override: `tenhou redFives:0 ippatsu:false`.
impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.preset)?;
        self.overrides().iter().try_for_each(|(id, value)| write!(formatter, " {id}:{value}"))
    }
}

/// Reads rules as they are printed.
///
/// ```
/// use mahjong_rules::Rules;
///
/// let rules: Rules = "wuhan minimum:0".parse()?;
/// assert_eq!(rules.overrides(), [("minimum", 0.into())]);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rules> {
        let mut words = text.split_whitespace();
        let preset = words.next().unwrap_or_default().parse()?;
        let overrides = words.map(|word| word.split_once(':').unwrap_or((word, "")));
        Rules::new(preset, &overrides.map(|(id, value)| (id, OptionValue::from_text(value))).collect::<Vec<_>>())
    }
}

impl Rules {
    /// A preset with some options overridden by name.
    pub fn new(preset: Preset, overrides: &[(&str, OptionValue)]) -> Result<Rules> {
        let mut rules = Rules::from(preset);
        if !overrides.is_empty() {
            rules.apply(overrides).map_err(|error| error.inside("options"))?;
        }
        Ok(rules)
    }

    /// A preset with typed `options`, which are of the same game: the preset's own, changed.
    pub fn with_options(preset: Preset, options: impl Into<Options>) -> Result<Rules> {
        let wanted = Rules { preset, options: options.into() };
        let same_game = std::mem::discriminant(&wanted.options) == std::mem::discriminant(preset.options());
        ensure!(same_game, FieldNotRead, "options");
        Rules::new(preset, &wanted.each_option().map(|(spec, value)| (spec.id, value)).collect::<Vec<_>>())
    }

    fn apply(&mut self, overrides: &[(&str, OptionValue)]) -> Result<()> {
        let players = self.game().players;
        for &(id, value) in overrides {
            let Some((index, spec)) = self.offered().find(|(_, spec)| spec.id == id) else {
                let known: Vec<&str> = self.offered().map(|(_, spec)| spec.id).collect();
                return Err(Error::unknown(Code::UnknownOption, id, id, &known));
            };
            self.options.ruleset_mut().set(index, spec.code(value, players)?);
        }
        self.options.ruleset_mut().reconcile(&|id| overrides.iter().any(|(given, _)| *given == id))
    }

    /// The preset that they start from.
    pub fn preset(&self) -> Preset {
        self.preset
    }

    /// The value of every option, typed.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The equipment, and the input that these rules read.
    pub fn game(&self) -> Game {
        self.ruleset().game()
    }

    pub(crate) fn ruleset(&self) -> &dyn Ruleset {
        self.options.ruleset()
    }

    fn offered(&self) -> impl Iterator<Item = (usize, &'static OptionSpec)> + use<> {
        let (players, preset) = (self.game().players, self.preset);
        self.ruleset().specs().iter().enumerate().filter(move |(_, spec)| {
            spec.players.is_none_or(|only| only == players) && spec.preset.is_none_or(|only| only == preset.name())
        })
    }

    /// Every option that the preset has, with its value here.
    pub fn each_option(&self) -> impl Iterator<Item = (&'static OptionSpec, OptionValue<'static>)> {
        self.offered().map(|(index, spec)| (spec, spec.value(self.ruleset().get(index))))
    }

    /// Whether no other option has switched this one off.
    pub fn is_active(&self, spec: &OptionSpec) -> bool {
        let Some((parent, off)) = spec.off_when else { return true };
        self.each_option().all(|(spec, value)| spec.id != *parent || (value != *off && self.is_active(spec)))
    }

    /// The overrides that make these rules from their preset.
    pub fn overrides(&self) -> Vec<(&'static str, OptionValue<'static>)> {
        let mut overrides = Vec::new();
        // One option can move the defaults of others, which then have to be named too.
        let mut reached = Rules::from(self.preset);
        for _ in 0..2 {
            for (index, spec) in self.offered() {
                let code = self.ruleset().get(index);
                if code != reached.ruleset().get(index) {
                    overrides.push((spec.id, spec.value(code)));
                }
            }
            // An error here is a clash with a moved default, which the second round settles.
            let _ = reached.apply(&overrides);
        }
        overrides
    }
}
