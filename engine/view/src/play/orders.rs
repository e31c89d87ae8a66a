//! What the engine's own keys and buttons do to a match.

use std::path::PathBuf;

use moonkeep_sim::{Problems, Start, Tick};

use super::{Menu, Play};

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
    /// To one of the session's futures.
    ReturnTo(usize),
    TakeOver,
    /// Opens the editor beside the match.
    Edit,
    QuickSave,
    QuickLoad,
    /// Under this name, or the next that is free.
    Save(String),
    SaveOver(String),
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
                // The autosave stays at the furthest point, while the match is in the past.
                let kept = self.autosave();
                let _ = self.session.seek(tick);
                kept?;
            }
            Order::ReturnTo(future) => {
                pace.paused = true;
                let kept = self.autosave();
                let returned = self.session.return_to(future);
                self.branches = self.session.branches();
                returned.and(kept)?;
            }
            Order::TakeOver => self.replaying = false,
            // It needs the workshop, which only a frame has.
            Order::Edit => {}
            Order::QuickSave => self.quick_save()?,
            Order::QuickLoad => self.quick_load()?,
            Order::Save(name) => self.save_as(&self.save_folder().free_name(&name))?,
            Order::SaveOver(name) => self.save_as(&name)?,
            Order::SaveReplay(name) => self.save_replay(&name)?,
            Order::Load(path) => self.load(&path)?,
            Order::LoadWithItsMods(path) => self.load_with_its_mods(&path)?,
            Order::LoadUnderTheseRules(path) => self.load_under_these_rules(&path)?,
            Order::Restart => self.start_again(self.session.how_it_began())?,
            Order::Start(start) => self.start_again(start)?,
            Order::Leave => {
                self.keep_before_leaving()?;
                self.leaving = true;
            }
        }
        self.scene.keep_pace(self.session.simulation());
        Ok(())
    }
}
