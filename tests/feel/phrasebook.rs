//! Finished English in, another language out.

use moonkeep_ui::language::Phrasebook;

fn book() -> Phrasebook {
    let mut book = Phrasebook::default();
    for (english, spanish) in [
        ("Goblin", "Trasgo"),
        ("Short sword", "Espada corta"),
        ("Nothing.", "Nada."),
        ("{1} gold", "{1} de oro"),
        ("Holding it pays {1} gold.", "Resistir da {1} de oro."),
        ("{1} wounds {2} for {3}.", "{2} recibe {3} de {1}."),
        ("Replaces your {1}", "Sustituye tu {1}"),
        ("{1} and {2}", "{1} y {2}"),
        ("Saved as {1}", "Guardada como {=1}"),
        ("Not yet", ""),
    ] {
        book.add(english, spanish).unwrap();
    }
    book
}

#[test]
fn placeholders_take_numbers_other_texts_and_names() {
    for (english, spanish, is_covered) in [
        ("Goblin", "Trasgo", true),
        ("Saved as Goblin", "Guardada como Goblin", true),
        ("Saved as my best game so far", "Guardada como my best game so far", true),
        ("12 / 20", "12 / 20", true),
        ("+12 gold", "+12 de oro", true),
        ("Holding it pays 6 gold.", "Resistir da 6 de oro.", true),
        ("Short sword wounds Goblin for 2.", "Trasgo recibe 2 de Espada corta.", true),
        ("Replaces your short sword", "Sustituye tu espada corta", true),
        ("Zoë {2} wounds Goblin for 1.", "Trasgo recibe 1 de Zoë {2}.", false),
    ] {
        assert_eq!(book().translate(english).as_deref(), Some(spanish));
        assert_eq!(book().covers(english), is_covered, "{english}");
    }
}

#[test]
fn texts_that_were_joined_are_translated_part_by_part() {
    for (english, spanish) in [
        ("• Goblin", "• Trasgo"),
        ("0:42  Goblin wounds Goblin for 1.", "0:42  Trasgo recibe 1 de Trasgo."),
        ("3 × Goblin", "3 × Trasgo"),
        ("0:42  Nothing. ×3", "0:42  Nada. ×3"),
        ("Short sword (25 gold)", "Espada corta (25 de oro)"),
        ("Goblin: Nothing. Holding it pays 1 gold.", "Trasgo: Nada. Resistir da 1 de oro."),
        ("Goblin, replaces your goblin", "Trasgo, sustituye tu trasgo"),
        ("Goblin, Goblin and Goblin", "Trasgo, Trasgo y Trasgo"),
    ] {
        assert_eq!(book().translate(english).as_deref(), Some(spanish));
    }
}

#[test]
fn a_sentence_with_no_translation_is_not_half_translated() {
    for english in [
        "Not yet",
        "Troll",
        "The mine has run out of gold",
        "It rains all day long and nobody comes to visit.",
    ] {
        assert_eq!(book().translate(english), None, "{english}");
    }
}

#[test]
fn a_text_that_could_be_taken_apart_in_countless_ways_is_given_up() {
    let text = "Goblin and ".repeat(50) + "the four other strangers here";
    assert!(!book().covers(&text));
}

#[test]
fn a_later_translation_wins_and_a_wrong_placeholder_is_refused() {
    let mut book = book();
    book.add("{1} gold", "{1} monedas").unwrap();
    assert_eq!(book.translate("3 gold").unwrap(), "3 monedas");
    assert!(book.add("Wave {1}", "Oleada {2}").unwrap_err().contains("{2}"));
    assert!(book.add("{1}{2}", "{2}{1}").is_err());
}
