//! What belongs to the person at the screen: sound, keys, colours and preferences.

use moonkeep_sim::scene::{Local, Source};
use moonkeep_sim::{Problem, Simulation};

use crate::*;

const SPLASH: &str = r#"
sound "splash" { tempo = 120, voices = { { notes = "a4 - c5+e5:2" } } }
visual "splash" { sound = "splash" }
system "splash" { run = function() if world.tick() == 2 then cue("splash", 2, 2) end end }
"#;

impl Screen {
    fn heard(&self) -> Vec<&str> {
        self.scene.sounds().iter().map(|sound| sound.score.name.as_str()).collect()
    }

    fn key(&mut self, name: &str) {
        self.scene.input(self.session.simulation(), Event::Key(name.into()));
        self.session.send_outbox().unwrap();
    }

    fn set(&mut self, local: Local) {
        self.scene.set_local(local);
        self.frame(1.0);
    }

    fn notes(&self) -> Vec<(f64, f32, f32)> {
        let Source::Voices(voices) = &self.scene.sounds()[0].score.source else { panic!("it has no voices") };
        voices[0].notes.iter().map(|note| (note.start, note.seconds, note.semitones)).collect()
    }
}

#[test]
fn a_cue_sounds_once_and_not_when_the_past_is_run_again() {
    let mut screen = Screen::new(SPLASH, false);
    screen.ticks(2);
    assert_eq!(screen.notes(), [(0.0, 0.5, 0.0), (1.0, 1.0, 3.0), (1.0, 1.0, 7.0)]);
    assert!(screen.scene.sounds()[0].pan < 0.0, "it is left of the middle");
    screen.ticks(3);
    assert!(screen.heard().is_empty());

    for tick in [0, 5, 1] {
        screen.session.seek(Tick(tick)).unwrap();
        screen.frame(1.0);
        assert!(screen.heard().is_empty(), "going to tick {tick}");
    }
    screen.ticks(1);
    assert_eq!(screen.heard(), ["pond:splash"], "playing on is heard");
}

#[test]
fn a_sound_is_not_heard_through_the_fog_or_far_off_the_screen() {
    let mut screen = Screen::new(&SPLASH.replace("2, 2)", "9, 5)"), true);
    screen.ticks(2);
    assert!(screen.heard().is_empty());
    for (options, count) in [("tempo", 0), ("everywhere = true, tempo", 1)] {
        let mut screen = Screen::new(&SPLASH.replace("2, 2)", "90, 5)").replace("tempo", options), false);
        screen.ticks(2);
        assert_eq!(screen.heard().len(), count);
    }
}

#[test]
fn an_edited_sound_is_heard_at_once() {
    let more = format!("{SPLASH} input 'splash' {{ key = 'z', on_key = function(me) me:play 'splash' end }}");
    let mut screen = Screen::new(&more, false);
    screen.key("z");
    screen.key("z");
    assert_eq!((screen.heard().len(), screen.notes().len()), (1, 3), "two in one moment are one");
    screen.session.reload(Arc::new(sources(&more.replace("a4 - c5+e5:2", "Bb3"), WATER))).unwrap();
    screen.frame(1.0);
    screen.key("z");
    assert_eq!(screen.notes(), [(0.0, 0.5, -11.0)]);
}

#[test]
fn the_last_music_that_wants_to_play_does() {
    let more = "music 'calm' { voices = { { notes = 'c4' } } }
        music 'storm' { once = true, voices = { { notes = 'c2' } }, when = function() return world.tick() > 1 end }";
    let playing = |screen: &Screen| screen.scene.music().map(|score| (score.name.clone(), score.repeats));
    let mut screen = Screen::new(more, false);
    assert_eq!(playing(&screen), Some(("pond:calm".into(), true)));
    screen.ticks(2);
    assert_eq!(playing(&screen), Some(("pond:storm".into(), false)));
}

#[test]
fn a_mistake_in_a_score_is_refused_at_its_line() {
    for (voices, words) in [
        ("{ { notes = 'c4 h4' } }", "\"h4\" is not a note"),
        ("{ { notes = 'c4+' } }", "is not a note"),
        ("{ { notes = 'c4:0' } }", "must last from"),
        ("{ { notes = 'c4:nan' } }", "must last from"),
        ("{ { notes = '- -' } }", "has no notes"),
        ("{ { notes = ('c4 '):rep(5000) } }", "at most 4096 notes"),
        ("{ { notes = 'c4', wave = 'sin' } }", "did you mean \"sine\"?"),
        ("{}", "either a file"),
    ] {
        let more = format!("sound 'bad' {{\nvoices = {voices} }}");
        let text = Simulation::load_quietly(Arc::new(sources(&more, WATER))).err().unwrap().to_string();
        assert!(text.contains(words) && text.contains("more.lua:"), "{voices}: {text}");
    }
}

#[test]
fn a_missing_sound_or_sheet_is_a_warning_with_a_stand_in_and_fails_a_check() {
    for (more, hint) in [
        (
            SPLASH.replace("tempo = 120, voices = { { notes = \"a4 - c5+e5:2\" } }", "file = 'splash.wav'"),
            "folder",
        ),
        (SPLASH.replace("sound = \"splash\"", "sound = \"splosh\""), "did you mean \"splash\"?"),
        (format!("{SPLASH} patch 'carp' {{ look = {{ sheet = 'arts.png' }} }}"), "did you mean \"art.png\"?"),
    ] {
        let mut screen = Screen::new(&more, false);
        screen.ticks(2);
        let [warning] = &screen.session.take_warnings()[..] else { panic!("{more}") };
        let text = warning.to_string();
        assert!(text.starts_with("warning") && text.contains(hint) && text.contains("more.lua:"), "{text}");
        let is_silent = screen.scene.sounds()[0].score.source == Source::Missing;
        assert_eq!((is_silent, screen.sprites().len()), (!more.contains("arts.png"), 12 * 8 + 2));
        assert_eq!(screen.cells_of(BLUE).is_empty(), !is_silent, "a chequer stands for the fish");

        let found = Simulation::load_quietly(Arc::new(sources(&more, WATER))).unwrap().validate();
        assert_eq!(found.iter().map(Problem::is_error).collect::<Vec<_>>(), [true]);
    }
}

#[test]
fn a_rebound_key_takes_the_job_and_the_old_one_loses_it() {
    let more = "locals { said = '' }
        input 'say' { key = 'ctrl+z', doc = 'Say it', on_key = function(me, key) me.said = me.said .. key end }
        legend 'more' { keys = { { 'F', 'Feed' } } }
        panel 'said' { view = function(me) return me.said .. '/' .. me:key 'f' end }";
    let mut screen = Screen::new(more, false);
    let keys = [("f", "page_up"), ("ctrl+z", "f7")].map(|(written, chosen)| (written.into(), chosen.into()));
    screen.set(Local { keys: keys.into(), ..Local::default() });
    screen.click(2.0, 2.0, false);
    for key in ["f", "page_up", "f7"] {
        screen.key(key);
    }
    screen.session.reload(Arc::new(sources(&format!("{more} -- edited"), WATER))).unwrap();
    screen.key("page_up");
    screen.frame(1.0);
    assert!(screen.shows("Fed 2 times") && screen.shows("ctrl+z/Page Up"));
    let listed = screen.scene.keys(screen.session.simulation());
    assert!(listed[0].0 == "f" && listed[0].1[0] == "Feed", "{listed:?}");
    assert!(listed.contains(&("ctrl+z".into(), vec!["Say it".into()])), "{listed:?}");
}

#[test]
fn preferences_belong_to_the_screen_and_never_to_the_match() {
    let more = "local own = preferences { size = field.integer { 2, min = 1, max = 9 } }
        input 'grow' { key = 'z', on_key = function() own.size = own.size + 1 end }
        panel 'size' { view = function() return 'Size ' .. own.size end }
        command 'peek' { apply = function() print(own.size) end }";
    let mut screen = Screen::new(more, false);
    let before = screen.session.snapshot().unwrap().checksum();
    for (kept, shown) in [(json!(99), "Size 2"), (json!(null), "Size 2"), (json!(7), "Size 7")] {
        screen.set(Local {
            preferences: [("pond.size".into(), kept)].into_iter().collect(),
            ..Local::default()
        });
        assert!(screen.shows(shown));
    }
    screen.key("z");
    assert_eq!(screen.scene.take_preferred(), [("pond.size".into(), json!(8))]);
    assert_eq!(screen.session.snapshot().unwrap().checksum(), before);

    let peek = screen.session.simulation().command(1, "peek", &json!({})).unwrap();
    let fault = screen.session.input(moonkeep_sim::Input::Commands(peek)).unwrap_err();
    assert!(fault.message.contains("only for view code"), "{fault}");
}

/// CIELAB, as seen through a matrix on linear RGB.
fn seen(Colour(colour): Colour, eye: [[f32; 3]; 3]) -> [f32; 3] {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    let mix = |rgb: [f32; 3], row: [f32; 3]| (0..3).map(|index| rgb[index] * row[index]).sum::<f32>();
    let rgb = eye.map(|row| mix([0, 1, 2].map(|index| linear(colour[index])), row).clamp(0.0, 1.0));
    let to_white = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];
    let [x, y, z] =
        to_white.map(|row| mix(rgb, row)).map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 0.1379 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[test]
fn the_colour_blind_setting_keeps_eight_teams_apart_for_every_kind_of_eye() {
    // Full colour vision, then protanopia, deuteranopia and tritanopia, after Machado, Oliveira and Fernandes.
    let eyes = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    let mut screen = Screen::new("", false);
    screen
        .session
        .console("for team = 3, 8 do world.spawn('carp', { x = team, y = 7, team = team }) end")
        .unwrap();
    screen.set(Local { colour_blind: true, ..Local::default() });
    let teams: Vec<_> = screen.sprites()[96..].iter().map(|sprite| sprite.0).collect();
    assert!(teams.len() == 8 && !teams.contains(&BLUE));
    for (eye, first, second) in
        eyes.iter().flat_map(|eye| (0..8).flat_map(move |a| (0..a).map(move |b| (eye, a, b))))
    {
        let (a, b) = (seen(teams[first], *eye), seen(teams[second], *eye));
        let distance = (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f32>().sqrt();
        assert!(distance > 30.0, "{:?} and {:?} are {distance} apart", teams[first], teams[second]);
    }
    screen.set(Local::default());
    assert!(screen.cells_of(BLUE).contains(&(2, 2)));
}
