//! The list of games and presets. A new game is a line in the first list, and a new preset a line in the second.

use super::fujian::fuzhou::{self, FuzhouOptions};
use super::fujian::xiamen::{self, XiamenOptions};
use super::hubei::{self, HubeiOptions};
use super::japanese::riichi::{self, RiichiOptions};
use super::japanese::totenko::{self, TotenkoOptions};
use super::ruleset::Ruleset;
use crate::names::{Named, names};

names! {
    /// A group of related games.
    #[non_exhaustive]
    pub enum Family {
        Riichi = "riichi",
        Totenko = "totenko",
        Fujian = "fujian",
        Hubei = "hubei",
    }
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
                    $(Options::$game(options) => options,)+
                }
            }

            pub(super) fn ruleset_mut(&mut self) -> &mut dyn Ruleset {
                match self {
                    $(Options::$game(options) => options,)+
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
        names! {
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

games! {
    Riichi(RiichiOptions) in Riichi,
    Totenko(TotenkoOptions) in Totenko,
    Xiamen(XiamenOptions) in Fujian,
    Fuzhou(FuzhouOptions) in Fujian,

    Hubei(HubeiOptions) in Hubei,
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
}

/// Other ids that a preset answers to.
pub(crate) const ALIASES: [(&str, Preset); 1] = [("riichi", Preset::Tenhou)];
