//! Get mods, from an index that is a folder.

use moonkeep_sim::Package;

use crate::engine::race;
use crate::harness::{Spot, Window};

fn publish(window: &Window, version: &str, thing: &str) {
    let manifest = format!(r#"{{ "name": "prize", "version": "{version}", "depends": ["race"] }}"#);
    let lua = format!(
        r#"prototype "{thing}" {{}} on("started", function() world.spawn "{thing}" end)
        panel "prize" {{ into = "race:controls", view = function() return "A {thing}" end }}"#
    );
    let files = [("mod.json".into(), manifest.into()), ("init.lua".into(), lua.into())];
    moonkeep_sharing::pack(&Package::from_files(files, None).unwrap(), &window.path("shelf")).unwrap();
    moonkeep_sharing::publish(&window.path("shelf"), None).unwrap();
}

fn add_index(window: &mut Window, address: &str) {
    let Spot(x, y) = window.button("Refresh");
    window.hover(Spot(x - 300.0, y));
    window.click(Spot(x - 300.0, y));
    window.key("ctrl+a");
    window.type_text(address);
    window.key("Return");
}

#[test]
fn a_mod_is_installed_updated_and_fetched_again_for_a_save() {
    let Some(mut window) = race(&[]) else { return };
    publish(&window, "1.0.0", "cup");
    window.press("Get mods");
    add_index(&mut window, "mods");
    window.wait_for("is not an index");
    add_index(&mut window, "shelf");
    window.press_all(&["prize", "Install and play"]);
    window.wait_for("The same seed");
    window.wait("its game's page", |frame| frame.button("prize").is_some_and(|it| it["selected"] == true));
    window.press("Play");
    window.wait_for("A cup");
    window.key("F5");

    publish(&window, "2.0.0", "medal");
    window.launch(&[]);
    window.press_all(&["Get mods", "prize", "Update all"]);
    window.wait_for("Installed prize 2.0.0");
    window.screenshot("get-mods");
    window.press("Uninstall");
    window.wait_for("Uninstalled prize");
    window.launch(&[]);
    window.press_all(&["quick save", "Get the missing mods"]);
    window.wait_for("Installed prize 1.0.0");
    window.press("Update all");
    window.wait_for("Installed prize 2.0.0");
    window.press_all(&["Back", "quick save"]);
    window.wait_for("A cup");
    window.wait_for("plays with version 1.0.0");
}
