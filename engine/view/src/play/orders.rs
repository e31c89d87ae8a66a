//! What the engine's own keys and buttons do to a match.

use std::path::PathBuf;

use moonkeep_sim::{Problems, Session, Start, Tick};

use super::{Menu, Play};
use crate::other_mods::OtherMods;
use crate::shelf::{self, Shelf};

pub const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

#[derive(Clone, Debug)]
pub enum Order {
    Menu,
    Pause,
    Slower,
    Faster,
    Developer,
    Step,
    Seek(Tick),
    TakeOver,
    QuickSave,
    QuickLoad,
    Save(String),
    SaveReplay(String),
    /// It asks first, if the save has other mods than the match.
    Load(PathBuf),
    LoadUnderTheseRules(PathBuf),
    LoadWithItsMods(PathBuf),
    /// On the same seed.
    Restart,
    Start(Start),
    Leave,
}

impl Order {
    /// By the function key that it has unless it is rebound.
    pub fn of_key(number: u8) -> Option<Order> {
        Some(match number {
            1 => Order::Menu,
            2 => Order::Pause,
            3 => Order::Slower,
            4 => Order::Faster,
            5 => Order::QuickSave,
            6 => Order::Step,
            8 => Order::Developer,
            9 => Order::QuickLoad,
            10 => Order::Leave,
            _ => return None,
        })
    }
}

impl Play {
    pub(super) fn saves(&self) -> Shelf {
        Shelf::saves(self.session.library(), self.game())
    }

    pub(super) fn replays(&self) -> Shelf {
        Shelf::replays(self.session.library(), self.game())
    }

    pub(super) fn obey(&mut self, order: Order) {
        if let Err(Problems(problems)) = self.try_to_obey(order) {
            self.troubles = problems;
        }
    }

    fn try_to_obey(&mut self, order: Order) -> Result<(), Problems> {
        let menu = self.menu.take();
        if self.refer_to_venue(&order) {
            return Ok(());
        }
        let pace = &mut self.scene.pace;
        match order {
            Order::Menu => {
                self.menu = (menu.is_none() && self.question.take().is_none()).then(|| Menu::new(self))
            }
            Order::Pause => pace.paused = !pace.paused,
            Order::Slower => {
                pace.speed = SPEEDS.into_iter().rfind(|&speed| speed < pace.speed).unwrap_or(pace.speed)
            }
            Order::Faster => {
                pace.speed = SPEEDS.into_iter().find(|&speed| speed > pace.speed).unwrap_or(pace.speed)
            }
            Order::Developer => {
                pace.developer = !pace.developer;
                self.session.set_developer(pace.developer);
            }
            // What goes wrong in these two is the session's fault, which has a notice of its own.
            Order::Step => {
                pace.paused = true;
                if !self.replaying || self.session.now() < self.session.span().1 {
                    let _ = self.session.tick();
                }
            }
            Order::Seek(tick) => {
                pace.paused = true;
                let _ = self.session.seek(tick);
            }
            Order::TakeOver => self.replaying = false,
            Order::QuickSave => self.try_to_obey(Order::Save(shelf::QUICK_SAVE.into()))?,
            Order::QuickLoad => match self.saves().path(shelf::QUICK_SAVE) {
                path if path.exists() => self.try_to_obey(Order::Load(path))?,
                _ => self.toasts.warn("There is no quick save yet."),
            },
            Order::Save(name) => {
                self.session.save(&self.saves().path(&name))?;
                self.toasts.tell(format!("Saved as \"{name}\""));
            }
            Order::SaveReplay(name) => {
                self.session.replay()?.write(&self.replays().path(&name))?;
                self.toasts.tell(format!("Saved the replay \"{name}\""));
            }
            Order::Load(path) if self.is_playtest => self.try_to_obey(Order::LoadUnderTheseRules(path))?,
            Order::Load(path) => {
                let mods = self.session.simulation().sources().mods().iter().map(|each| each.name().into());
                self.question = OtherMods::of(self.session.library(), &path, &mods.collect::<Vec<_>>())?;
                if self.question.is_none() {
                    self.try_to_obey(Order::LoadUnderTheseRules(path))?;
                }
            }
            Order::LoadWithItsMods(path) => {
                *self = Play::new(Session::open(self.session.library().clone(), &path)?)
            }
            Order::LoadUnderTheseRules(path) => {
                self.session.load(&path)?;
                self.begin_again();
                self.toasts.tell(format!("Loaded \"{}\"", path.file_stem().unwrap_or_default().display()));
            }
            Order::Restart => self.try_to_obey(Order::Start(self.session.how_it_began()))?,
            Order::Start(start) => {
                self.session.restart(start)?;
                self.begin_again();
            }
            Order::Leave => self.leaving = true,
        }
        self.scene.keep_pace(self.session.simulation());
        Ok(())
    }

    fn begin_again(&mut self) {
        (self.replaying, self.scene.pace.paused) = (false, false);
        self.troubles.clear();
        self.workbench.forget_match();
        self.scene.start_again(self.session.simulation());
    }
}
