//! Two windows go from the launcher to one match, by clicks.

use crate::harness::{Frame, Spot, Window};

/// The text box to the left of a button.
fn box_beside(window: &mut Window, button: &str) -> Spot {
    let Spot(x, y) = window.button(button);
    Spot(x - 120.0, y)
}

fn retype(window: &mut Window, spot: Spot, text: &str) {
    window.click(spot);
    window.key("ctrl+a");
    window.type_text(text);
}

/// From the launcher to a new room for the game with this title. It returns the server's address.
fn host_a_room(host: &mut Window, title: &str) -> String {
    host.press("Multiplayer");
    let listen = box_beside(host, "Host");
    retype(host, Spot(listen.0, 162.0), "Ann");
    retype(host, listen, "127.0.0.1:0");
    host.screenshot("network_connect");
    host.press("Host");
    let frame = host.wait_for("Hosting on ");
    let address = frame.texts().iter().find_map(|text| text.strip_prefix("Hosting on ")).unwrap().to_owned();
    host.press("New room");
    let game = host.wait_for("Start the match").button("The ").unwrap()["text"].as_str().unwrap().to_owned();
    host.press(&game);
    host.press(title);
    address
}

#[test]
fn two_windows_go_from_the_lobby_to_a_match() {
    let Some(mut host) = Window::open(&[]) else { return };
    let address = host_a_room(&mut host, "The Kingdom");
    host.wait_for("Any faction");

    let mut guest = host.another();
    guest.launch(&["join", &address, "--name", "Bo"]);
    guest.wait_for("Ann's room");
    guest.screenshot("network_rooms");
    guest.press("Take a seat");
    host.wait_for("Waiting for Bo");
    host.press("Add a seat");
    host.press("Add a bot");
    guest.wait_for("Bot");
    guest.press("Any faction");
    guest.press("Horde");
    guest.click(Spot(1120.0, 772.0));
    guest.type_text("good luck");
    guest.key("Return");
    guest.press("I am ready");
    host.wait_for("Everyone is ready");
    assert!(host.shows("Bo: good luck") && host.shows("Horde"));
    host.screenshot("network_room_host");
    guest.screenshot("network_room_guest");
    host.press("Start the match");
    for window in [&mut host, &mut guest] {
        window.wait("the match", |frame| frame.tick() > 20);
    }

    assert!(["Pause", "Developer"].iter().all(|text| guest.frame().button(text).is_none()));
    guest.key("F2");
    guest.wait_for("Only the host");
    guest.key("F5");
    guest.wait_for("you can save when the match is over");
    assert!(!guest.path("home/saves/rts/quick save.json").exists());
    guest.press("Menu");
    guest.wait("no replay", |frame| frame.button("Open the replay").is_some_and(|it| it["enabled"] == false));
    guest.press("Resume");
    host.press("Chat");
    host.type_text("/world.players()[2].purse.gold = 4321");
    host.key("Return");
    guest.wait_for("Ann used the console");
    guest.wait("the guest's own gold", |frame| frame.texts().contains(&"4321"));
    assert!(!host.frame().texts().contains(&"4321"));

    host.write("base_game/rts/rules/added.lua", "state { added = 1 }\n");
    guest.wait_for("Reloaded rts/rules/added.lua");
    guest.screenshot("network_match_guest");
    host.screenshot("network_match_host");
    host.press("Pause");
    let tick =
        host.wait("a pause", |frame| frame.0["paused"] == true && frame.button("Paused").is_some()).tick();
    guest.wait("the same pause", |frame| frame.0["paused"] == true && frame.tick() >= tick);
    for window in [&host, &guest] {
        assert_eq!(window.frame().0["problems"], serde_json::json!([]));
        assert!(!std::fs::read_to_string(window.path("errors.txt")).unwrap().contains("out of step"));
    }

    guest.launch(&[]);
    host.wait_for("Bo (away)");
    guest.press("Multiplayer");
    guest.press("Return to it");
    guest.wait("the match again", |frame| frame.tick() >= tick);
    host.wait_until_gone("Bo (away)");
}

#[test]
fn the_menu_opens_the_replay_and_leads_back_to_the_match() {
    let Some(mut window) = crate::engine::race(&[]) else { return };
    host_a_room(&mut window, "A Race");
    window.press_all(&["Start the match", "Ten"]);
    let tick = window.wait_for("Clicks: 10.").tick();
    window.wait("the server's word", |frame| frame.tick() > tick + 20);
    window.key("F5");
    window.wait_for("Saved as \"quick save\"");
    window.press_all(&["Menu", "Open the replay", "Inspect", "clicks"]);
    let tick = window.wait_for("command \"race:count\"").tick();
    window.screenshot("network_replay");
    window.press("race/init.lua:14");
    window.wait_for("is another mod's");
    window.screenshot("network_replay_line");
    window.press_all(&["Menu", "Back to the match", "One"]);
    assert!(window.wait_for("Clicks: 11.").tick() > tick);
}

#[test]
fn two_builders_share_one_tower() {
    let Some(mut ann) = Window::open(&[]) else { return };
    let address = host_a_room(&mut ann, "The Wizard");
    let mut bo = ann.another();
    bo.launch(&["join", &address, "--room", "1", "--name", "Bo"]);
    bo.press("I am ready");
    ann.wait_for("Everyone is ready");
    ann.press("Start the match");
    ann.press("Begin");
    bo.press("Barracks");
    bo.click(bo.cell(11, 0));
    ann.press("Spire");
    ann.click(ann.cell(11, 1));
    let gold =
        |frame: &Frame| frame.texts().into_iter().find(|text| text.ends_with(" gold")).map(str::to_owned);
    let left = gold(
        &ann.wait("Ann's spire", |frame| frame.button("Undo").is_some_and(|undo| undo["enabled"] == true)),
    );
    assert!(left.as_deref().is_some_and(|left| left != "48 gold"), "{left:?}");
    bo.wait("the same purse", |frame| gold(frame) == gold(&ann.frame()));
    bo.screenshot("network_tower");
    assert_eq!(bo.frame().0["problems"], serde_json::json!([]));
}

/// Ann's running match of the RTS against a bot, and its link.
fn host_a_match(host: &mut Window) -> String {
    let address = host_a_room(host, "The Kingdom");
    host.wait_for("Any faction");
    host.press("Start the match");
    host.wait("the match", |frame| frame.tick() > 0);
    format!("{}/?room=1", address.replace("ws://", "http://"))
}

#[test]
fn a_link_gets_a_seat_back_after_a_password() {
    let Some(mut host) = Window::open(&[]) else { return };
    host.press("Multiplayer");
    let listen = box_beside(&mut host, "Host");
    let password = host.text("Password");
    host.click(Spot(listen.0, password.1));
    host.act(3, "key o w l");
    retype(&mut host, listen, "127.0.0.1:0");
    host.key("Return");
    let frame = host.wait_for("Hosting on ");
    let address =
        frame.texts().iter().find_map(|text| text.strip_prefix("Hosting on ws://")).unwrap().to_owned();
    host.press("New room");
    host.press("Add a seat");
    host.wait_for("Open");

    let (mut guest, link) = (host.another(), format!("http://{address}/?room=1"));
    let open_the_link = |guest: &mut Window| {
        guest.launch(&["join", &link]);
        guest.wait_for("needs a password");
        guest.act(3, "key o w l");
        guest.key("Return");
        guest.wait_for("Your name");
    };
    open_the_link(&mut guest);
    let Spot(x, y) = guest.text("Your name");
    retype(&mut guest, Spot(x + 150.0, y), "Bo");
    guest.key("Return");
    guest.press("Sit here");
    host.wait_for("Waiting for Bo");
    host.screenshot("network_room_remove");

    open_the_link(&mut guest);
    host.wait_for("Bo is back");
    host.press("Remove");
    host.wait_for("Remove Bo from the room?");
    host.press("Remove them");
    guest.wait_for("the host has removed you");
}

/// Whether a button of this width is on the screen, with none of it cut off.
fn is_whole(frame: &Frame, button: &str, width: f64) -> bool {
    let edge = |side: usize| frame.button(button)?["rect"][side].as_f64();
    edge(2).zip(edge(0)).is_some_and(|(right, left)| right - left >= width - 0.5)
}

#[test]
fn nothing_ends_a_match_without_a_question() {
    let Some(mut host) = Window::open(&[]) else { return };
    host_a_match(&mut host);
    host.key("F7");
    host.type_text("hold on i");
    host.key("Return");
    host.wait_for("Ann: hold on i");

    host.key("F10");
    host.button("Leave the match");
    host.press("Resume");

    host.press("Help");
    let resign = host.button("Resign");
    host.double_click(resign);
    host.wait_for("Give up the match?");
    host.screenshot("network_resign");
    host.press("Keep playing");

    host.press("Menu");
    let end = host.button("Back to the lobby");
    host.click(end);
    let tick = host.wait_for("End the match for everyone?").tick();
    host.screenshot("network_question");
    host.press("Cancel");
    host.wait("more of the match", |frame| frame.tick() > tick + 5 && !frame.shows("Defeat"));

    host.key("F7");
    host.type_text("/world.players()[1].commander.out = true");
    host.key("Return");
    host.wait_for("Defeat");
    assert!(host.shows(", Ann"), "the results name her");
    let again = host.button("Play again");
    host.double_click(again);
    host.wait_for("End the match for everyone?");
    host.press("End the match");
    host.wait_for("Start the match");

    host.resize(800, 600);
    host.screenshot("network_small_room");
    assert!(is_whole(&host.frame(), "Team 2", 124.0));
    host.press("Leave the room");
    host.button("Quick match");
    host.screenshot("network_small_rooms");
    assert!(is_whole(&host.frame(), "Quick match", 130.0));
    host.press("Stop hosting");
    host.wait_for("Everyone is cut off");
    host.press("Stop the server");
    host.wait_for("Host on this machine");
    host.screenshot("network_small_connect");
}

#[test]
fn a_screen_shows_what_its_own_seat_has_seen() {
    let Some(mut host) = Window::open(&[]) else { return };
    let link = host_a_match(&mut host);
    host.press("Pause");
    let is_lit = |window: &mut Window, spot: Spot| window.pixel(spot).iter().any(|channel| *channel > 30);
    let sees_a_base =
        |window: &mut Window| (0..5).any(|step| is_lit(window, Spot(560.0 + 40.0 * f64::from(step), 330.0)));

    let mut guest = host.another();
    guest.launch(&["join", &link, "--room", "1", "--watch"]);
    guest.press("Take a seat");
    guest.press("Autopilot");
    guest.wait("Autopilot", |frame| {
        frame.button("Autopilot").is_some_and(|toggle| toggle["selected"] == true)
    });
    guest.press("People");
    guest.screenshot("network_autopilot");
    assert!(sees_a_base(&mut guest));
    let middle_of_the_map = guest.button("minimap");
    assert!(!is_lit(&mut guest, middle_of_the_map));
}
