//! Lists, fields, drags and a game's own menu, as a window meets them. `docs/lua/widgets.md` has their plain use.

use moonkeep_sim::scene::{Details, DragPhase, Interaction, List, MenuRequest, Role};

use crate::*;

fn find<T>(details: &Details, wanted: &impl Fn(&Details) -> Option<T>) -> Option<T> {
    wanted(details).or_else(|| details.children.iter().find_map(|child| find(child, wanted)))
}

impl Screen {
    fn find<T>(&self, wanted: impl Fn(&Details) -> Option<T>) -> T {
        assert_eq!(self.scene.problems(), []);
        self.scene.interface().panels.iter().find_map(|panel| find(&panel.content, &wanted)).unwrap()
    }

    /// With the number of its rows that were made.
    fn list(&self) -> (List, usize) {
        self.find(|it| if let Role::List(list) = it.role { Some((list, it.children.len())) } else { None })
    }

    fn scroll(&mut self, position: f64) {
        self.scene.interact(self.session.simulation(), self.list().0.action, Interaction::Scroll(position));
        self.frame(1.0);
    }

    fn tell(&mut self, event: Event) {
        self.scene.input(self.session.simulation(), event);
        self.frame(1.0);
    }
}

fn list_of(count: &str, more: &str) -> String {
    format!(
        "panel 'rows' {{ view = function(me) return {{ world.tick() % 2 == 1 and 'Odd',
          ui.list {{ count = {count}, {more} row = function(_, index) return 'Row ' .. index end }} }} end }}"
    )
}

#[test]
fn a_list_of_any_length_makes_only_the_rows_that_show() {
    for count in [30u64, 100_000, 1 << 40] {
        let mut screen = Screen::new(&list_of(&count.to_string(), ""), false);
        assert_eq!(screen.list().1, 10);
        screen.scroll(count as f64 - 12.5);
        assert_eq!(screen.list().1, 11);
        assert!(screen.shows(&format!("Row {}", count - 2)) && !screen.shows(&format!("Row {}", count - 1)));
    }
}

#[test]
fn a_list_keeps_its_place_through_new_neighbours_a_reload_and_a_rewind() {
    let more = list_of("500", "");
    let mut screen = Screen::new(&more, false);
    screen.scroll(200.0);
    screen.ticks(3);
    assert!(screen.shows("Odd") && screen.shows("Row 201"));
    screen.session.reload(Arc::new(sources(&format!("{more} -- edited"), WATER))).unwrap();
    screen.frame(1.0);
    screen.session.seek(Tick(2)).unwrap();
    screen.frame(1.0);
    assert_eq!(screen.list().0.position, 200.0);
    screen.scene.start_again(screen.session.simulation());
    screen.frame(1.0);
    assert_eq!(screen.list().0.position, 0.0);
}

#[test]
fn a_sticky_list_follows_its_end_until_it_is_scrolled_away() {
    let mut screen = Screen::new(&list_of("20 + world.tick()", "stick = true,"), false);
    screen.ticks(5);
    assert_eq!(screen.list().0.position, 15.0);
    screen.scroll(3.0);
    screen.ticks(5);
    assert_eq!(screen.list().0.position, 3.0);
    screen.scroll(20.0);
    screen.ticks(1);
    assert_eq!(screen.list().0.position, 21.0);
}

#[test]
fn a_drag_from_the_board_is_dropped_once_and_a_reload_calls_it_off() {
    let more = "locals { told = '' }
        input 'carry' { on_pick_up = function(_, click) return click.cell_x == 1 and 'cup', 'Cup' end,
          on_drop = function(me, value, click) me.told = me.told .. value .. click.cell_x end,
          on_drag = function(me, drag) me.told = me.told .. drag.phase end }
        panel 'heard' { view = function(me) return '/' .. me.told end }";
    let mut screen = Screen::new(more, false);
    let drag = |screen: &mut Screen, from: f32, phase| {
        let [from, at] = [from, 6.0].map(|x| screen.scene.camera().to_screen(point(x, 1.0)));
        screen.tell(Event::Drag { from, at, right: false, phase });
        screen.scene.interface().ghost.is_some()
    };
    assert!(drag(&mut screen, 1.0, DragPhase::Start) && !drag(&mut screen, 1.0, DragPhase::End));
    screen.scene.drop_on_board(screen.session.simulation(), Some(Point::default()));
    assert!(drag(&mut screen, 1.0, DragPhase::Start));
    screen.session.reload(Arc::new(sources(&format!("{more} -- edited"), WATER))).unwrap();
    assert!(!drag(&mut screen, 1.0, DragPhase::Move) && !drag(&mut screen, 1.0, DragPhase::End));
    assert!(!drag(&mut screen, 3.0, DragPhase::Start) && !drag(&mut screen, 3.0, DragPhase::End));
    assert!(screen.shows("/cup6startend"), "{:?}", screen.panels);
}

#[test]
fn escape_opens_the_menu_when_the_bar_is_hidden_even_behind_a_modal_panel() {
    let modal = "panel 'wall' { modal = true, view = function() return 'No way out' end }";
    for (theme, asked) in
        [("patch.theme 'pond' { bar = false }", vec![MenuRequest::Open(None)]), ("", vec![])]
    {
        let mut screen = Screen::new(&format!("{theme} {modal}"), false);
        screen.tell(Event::Key("escape".into()));
        assert_eq!(screen.scene.take_menu_requests(), asked);
    }
}

#[test]
fn a_typed_name_for_a_save_is_mended_and_a_mods_own_local_hides_a_new_method() {
    let more = "locals { open_menu = 'mine' }
        input 'save' { key = 'z', on_key = function(me) me:save_game(' ' .. ('é'):rep(99)) end }
        input 'blank' { key = 'x', on_key = function(me) me:save_game '  ' end }
        panel 'own' { view = function(me) return me.open_menu end }";
    let mut screen = Screen::new(more, false);
    for (key, name) in [("z", "é".repeat(59)), ("x", "game 1".into())] {
        screen.tell(Event::Key(key.into()));
        assert_eq!(screen.scene.take_menu_requests(), [MenuRequest::Save(Some(name))]);
    }
    assert!(screen.shows("mine"));
}

#[test]
fn a_pale_panel_brings_dark_text_and_pale_buttons_unless_the_theme_has_its_own() {
    let light = |Colour([red, green, blue, _]): Colour| {
        [red, green, blue].into_iter().map(u32::from).sum::<u32>() / 3
    };
    let theme =
        |options: &str| *Screen::new(&format!("patch.theme 'pond' {{ {options} }}"), false).scene.theme();
    let pale = theme("panel = 'white', accent = '#0000ff'");
    assert!(light(pale.text) < 50 && light(pale.dim) < 110 && light(pale.button) > 200, "{pale:?}");
    assert_eq!(pale.accent, BLUE);
    assert_eq!(theme("panel = 'black'").text, moonkeep_sim::scene::Theme::default().text);
}

#[test]
fn a_mistake_in_a_widget_is_told_at_its_line() {
    for (widget, words) in [
        ("ui.text { 'Hello {nme}', with = { name = 'Ada' } }", "did you mean \"name\"?"),
        ("ui.text '[rde]Hello'", "there is no colour \"rde\""),
        ("ui.text 'a { b'", "for the sign itself, {{"),
        ("ui.text { '{a}', with = { a = ui.row {} } }", "not ui.row"),
        ("ui.list { count = 3 }", "needs a row"),
        ("ui.list { count = -1, row = print }", "whole number"),
        ("ui.list { count = 3, row = function() return 7 end }", "expected a widget"),
        ("ui.table { count = 3, columns = { { 'Name' } } }", "needs a cell"),
        ("ui.table { count = 3, columns = { { cell = print, widht = 9 } } }", "did you mean \"width\"?"),
        ("ui.tabs { ui.label 'Page' }", "needs a name"),
        ("ui.column { skin = 'oak' }", "there is no skin \"oak\""),
        ("me:open_menu 'setings'", "did you mean \"settings\"?"),
    ] {
        let screen =
            Screen::new(&format!("\npanel 'bad' {{ view = function(me) return {widget} end }}"), false);
        let [problem] = screen.scene.problems() else { panic!("{widget}: {:?}", screen.scene.problems()) };
        let text = problem.to_string();
        assert!(text.contains(words) && text.contains("more.lua:2"), "{widget}: {text}");
    }
}
