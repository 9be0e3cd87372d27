//! The one list of games and presets. Only the engine above it imports it, never a game.

use std::str::FromStr;

use crate::error::{Code, Error, Result};
use crate::games::fujian::fuzhou::{self, FuzhouOptions};
use crate::games::fujian::xiamen::{self, XiamenOptions};
use crate::games::hong_kong::{self, HongKongOptions};
use crate::games::hubei::{self, HubeiOptions};
use crate::games::mcr::{self, McrOptions};
use crate::games::riichi::{self, RiichiOptions};
use crate::games::taiwan::{self, TaiwanOptions};
use crate::games::totenko::{self, TotenkoOptions};
use crate::named::{Named, named_enum};
use crate::names::names;
use crate::ruleset::Ruleset;
use crate::ruleset::inputs::InputSpec;

/// A family's id is also the name of its folder and of its Cargo feature.
macro_rules! families {
    ($($family:ident = $id:literal in $folder:ident,)+) => {
        names! {
            /// A group of related games.
            #[non_exhaustive]
            pub enum Family { $($family = $id,)+ }
        }

        impl Family {
            /// Whether this build has the family's code. It has, unless the feature `chosen-games` leaves it out.
            const fn is_built(self) -> bool {
                !cfg!(feature = "chosen-games") || [$(cfg!(feature = $id)),+][self as usize]
            }

            #[cfg(test)]
            pub(crate) fn ids(self) -> &'static crate::ruleset::ids::GameIds {
                [$(&crate::games::$folder::ids::IDS),+][self as usize]
            }
        }
    };
}

macro_rules! games {
    ($($game:ident($options:ty) in $family:ident,)+) => {
        /// The options of any one game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Options {
            $(#[doc = concat!("Those of ", stringify!($game), ".")] $game($options),)+
        }

        impl Options {
            /// The family that the game belongs to.
            pub fn family(&self) -> Family {
                match self {
                    $(Options::$game(_) => Family::$family,)+
                }
            }

            pub(crate) fn ruleset(&self) -> &dyn Ruleset {
                match self {
                    $(Options::$game(options) if const { Family::$family.is_built() } => options,)+
                    _ => panic!("this build leaves the game out"),
                }
            }

            pub(crate) fn ruleset_mut(&mut self) -> &mut dyn Ruleset {
                match self {
                    $(Options::$game(options) if const { Family::$family.is_built() } => options,)+
                    _ => panic!("this build leaves the game out"),
                }
            }
        }

        $(impl From<$options> for Options {
            fn from(options: $options) -> Options {
                Options::$game(options)
            }
        })+
    };
}

macro_rules! presets {
    ($($preset:ident = $id:literal: $game:ident($options:expr),)+) => {
        named_enum! {
            /// A named set of rules. An id keeps its edition of the rules; a new edition gets a new id.
            #[non_exhaustive]
            pub enum Preset { $($preset = $id,)+ }
        }

        impl Preset {
            /// The preset's value of every option.
            pub fn options(self) -> &'static Options {
                static OPTIONS: &[Options] = &[$(Options::$game($options)),+];
                &OPTIONS[self.index()]
            }
        }
    };
}

families! {
    Riichi = "riichi" in riichi,
    Totenko = "totenko" in totenko,
    Fujian = "fujian" in fujian,
    Hubei = "hubei" in hubei,
    HongKong = "hong-kong" in hong_kong,
    Mcr = "mcr" in mcr,
    Taiwan = "taiwan" in taiwan,
}

games! {
    Riichi(RiichiOptions) in Riichi,
    Totenko(TotenkoOptions) in Totenko,
    Xiamen(XiamenOptions) in Fujian,
    Fuzhou(FuzhouOptions) in Fujian,
    Hubei(HubeiOptions) in Hubei,
    HongKong(HongKongOptions) in HongKong,
    Mcr(McrOptions) in Mcr,
    Taiwan(TaiwanOptions) in Taiwan,
}

// A new preset goes last, since a program can cast a preset to its place in this list.
presets! {
    Tenhou = "tenhou": Riichi(riichi::TENHOU),
    Tenhou3p = "tenhou-3p": Riichi(riichi::TENHOU_3P),
    MahjongSoul = "mahjong-soul": Riichi(riichi::MAHJONG_SOUL),
    MahjongSoul3p = "mahjong-soul-3p": Riichi(riichi::MAHJONG_SOUL_3P),
    MahjongSoulAstrology = "mahjong-soul-astrology": Riichi(riichi::MAHJONG_SOUL_ASTROLOGY),
    MLeague = "m-league": Riichi(riichi::M_LEAGUE),
    Wrc = "wrc": Riichi(riichi::WRC),
    Ema = "ema": Riichi(riichi::EMA),
    JpmlA = "jpml-a": Riichi(riichi::JPML_A),

    Totenko = "totenko": Totenko(totenko::TOTENKO),
    Tsukasadori = "tsukasadori": Totenko(totenko::TSUKASADORI),

    Xiamen = "xiamen": Xiamen(xiamen::XIAMEN),
    Quanzhou = "quanzhou": Xiamen(xiamen::QUANZHOU),
    Fuzhou = "fuzhou": Fuzhou(fuzhou::FUZHOU),

    Wuhan = "wuhan": Hubei(hubei::WUHAN),
    WuhanRedGreen = "wuhan-red-green": Hubei(hubei::WUHAN_RED_GREEN),
    WuhanSevenSkins = "wuhan-seven-skins": Hubei(hubei::WUHAN_SEVEN_SKINS),
    WuhanSevenSkinsRed = "wuhan-seven-skins-red": Hubei(hubei::WUHAN_SEVEN_SKINS_RED),
    Jingzhou = "jingzhou": Hubei(hubei::JINGZHOU),

    Ema2025 = "ema-2025": Riichi(riichi::EMA_2025),

    HongKong = "hong-kong": HongKong(hong_kong::HONG_KONG),
    Mcr = "mcr": Mcr(mcr::MCR),
    Taiwan = "taiwan": Taiwan(taiwan::TAIWAN),
}

/// Other ids that a preset answers to.
pub(crate) const ALIASES: [(&str, Preset); 1] = [("riichi", Preset::Tenhou)];

/// The small inputs of every game.
pub(crate) const INPUTS: &[&InputSpec] = &[&taiwan::DOOR];

impl Preset {
    /// The presets that this build can play.
    #[cfg(feature = "wasm")]
    pub(crate) fn built() -> impl Iterator<Item = Preset> {
        Preset::ALL.iter().copied().filter(|preset| preset.options().family().is_built())
    }
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(id: &str) -> Result<Preset> {
        let all = Preset::ALL.iter().map(|preset| (preset.name(), *preset)).chain(ALIASES);
        let built = all.filter(|(_, preset)| preset.options().family().is_built());
        match built.clone().find(|(name, _)| *name == id) {
            Some((_, preset)) => Ok(preset),
            None => Err(Error::unknown(Code::UnknownPreset, "", id, &built.map(|(name, _)| name).collect::<Vec<_>>())),
        }
    }
}
