//! One mod of an index, and what can be done with it.

use egui::{RichText, Ui};
use moonkeep_sharing::{Standing, size_in_words};
use moonkeep_ui::controls::button;
use moonkeep_ui::text;
use moonkeep_ui::theme::Shades;

use super::state::State;

const MOST_VERSIONS: usize = 12;

/// Returns whether it is to be played.
pub fn show(ui: &mut Ui, name: &str, state: &mut State) -> bool {
    let Some(offer) = state.catalogue.offers.get(name).cloned() else {
        if state.is_idle() {
            text::note(ui, format!("No index has {name}. Add the one that it came from."));
        }
        return false;
    };
    let (newest, standing) = (&offer.newest().manifest, state.standing(name).clone());
    ui.label(
        RichText::new(format!("{name} {}", newest.version)).size(22.0).color(Shades::of(ui.ctx()).accent),
    );
    ui.label(&newest.description);
    text::note(ui, format!("From {}", offer.index));
    match &standing {
        Standing::Installed(version) => text::note(ui, format!("You have version {version}.")),
        Standing::Bundled => text::note(ui, "It comes with Moonkeep."),
        Standing::Own(path) => {
            text::note(ui, format!("Your own copy is in {}, and is never replaced.", path.display()))
        }
        _ => {}
    }
    let (mut is_played, is_idle) = (false, state.is_idle());
    let action = |text| button(text).enabled(is_idle).size(110.0, 40.0);
    ui.horizontal_wrapped(|ui| match &standing {
        Standing::Missing => {
            let (plays, only) = (action("Install and play").primary().show(ui), action("Install").show(ui));
            if plays || only {
                state.install(&[name.into()], plays.then(|| name.into()));
            }
        }
        _ => {
            is_played = action("Play").primary().show(ui);
            let Standing::Installed(here) = &standing else { return };
            if *here < newest.version
                && action("Update").hint("The old version is kept for the saves that need it").show(ui)
            {
                state.update(&[name.into()]);
            }
            if action("Uninstall").hint("Its saves stay").show(ui) {
                state.uninstall(name);
            }
        }
    });
    ui.add_space(8.0);
    text::heading(ui, "Versions", 15.0);
    for release in offer.releases().take(MOST_VERSIONS) {
        let needs: Vec<_> =
            release.manifest.depends.iter().map(|(name, versions)| format!("{name} {versions}")).collect();
        ui.horizontal_wrapped(|ui| {
            ui.label(format!("{}   {}", release.manifest.version, size_in_words(release.size)));
            if !needs.is_empty() {
                text::note(ui, format!("Needs {}", needs.join(", ").replace(" *", "")));
            }
        });
    }
    is_played
}
