//! What the forms say of where a value comes from.

use crate::Home;
use crate::screen::Screen;

const AMOUNT: &str = "trigger.on_enter.1.effects.1.amount";

#[test]
fn only_what_was_changed_in_an_inherited_list_is_marked_as_set() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "dungeon", "traps");
    screen.make("Trap", "Sack", None);
    for prototype in ["traps:sack", "dungeon:spear_trap"] {
        screen.press(prototype);
        assert!(screen.shows(AMOUNT) && !screen.shows("trigger.on_enter.1.effects.1.effect is set here"));
        assert!(!screen.shows("inherited"), "{prototype}");
        screen.enter(AMOUNT, if prototype == "traps:sack" { "7" } else { "8" });
        assert!(screen.shows(&format!("{AMOUNT} is set here")), "{prototype}");
        assert!(!screen.shows("trigger.on_enter.1.effects.1.effect is set here"), "{prototype}");
        assert!(screen.shows("inherited"), "its other effect says that it is, in {prototype}");
    }
}

#[test]
fn a_new_unit_is_warned_of_its_parents_key() {
    let home = Home::new();
    let mut screen = Screen::open(&home, "rts", "pikes");
    screen.make("Unit", "Pikeman", None);
    assert!(
        screen.shows("Pikeman has the key of Footman, \"f\"") && screen.shows("Footman has this key too")
    );
    screen.press("rts:barracks");
    screen.choose("Add to producer.makes", "pikes:pikeman");
    assert_eq!(screen.problems(), ["Footman and Pikeman have the same key, \"f\", and Barracks lists both"]);
    screen.press_containing("have the same key");
    screen.enter("price.key", "i");
    assert!(screen.problems().is_empty() && !screen.shows("has this key too"));
}
