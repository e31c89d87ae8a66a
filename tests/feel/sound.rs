//! Sound, from a Lua declaration to the samples that a device would be given.

use std::path::Path;
use std::sync::Arc;

use moonkeep_sim::scene::{Event, Modifiers, Point, Rect, Scene, Sound, Source, point};
use moonkeep_sim::{Library, Simulation, Sources, Start};
use moonkeep_view::sound::{AudioListener, Mixer, RATE};

/// A fifth of a second of 440 Hz, at 22,050 samples a second.
const OGG: &[u8] = include_bytes!("tone.ogg");

/// The scene after 0 has been pressed.
fn scene_of(sources: Sources) -> Scene {
    let mut simulation =
        Simulation::load_quietly(Arc::new(sources)).unwrap_or_else(|problems| panic!("{problems}"));
    simulation.start(&Start::default()).unwrap();
    let mut scene = Scene::default();
    scene.begin(&simulation, 0.1, Modifiers::default());
    scene.draw(&simulation, Rect::new(Point::default(), point(800.0, 600.0)), 1.0);
    scene.update(&simulation, 0.1, None);
    scene.input(&simulation, Event::Key("0".into()));
    assert_eq!(scene.problems(), []);
    scene
}

fn scene(lua: &str, file: &[u8]) -> Scene {
    let lua = format!("{lua}\ninput 'play' {{ key = '0', on_key = function(me) me:play 'it' end }}");
    let manifest = br#"{"name": "band", "version": "1.0.0"}"#;
    let files = [("band/mod.json", &manifest[..]), ("band/init.lua", lua.as_bytes()), ("band/it.wav", file)];
    scene_of(Sources::from_files("band", files.map(|(path, bytes)| (path.into(), bytes.into()))).unwrap())
}

fn sound(options: &str, file: &[u8]) -> Sound {
    scene(&format!("sound 'it' {{ echo = 0, {options} }}"), file).sounds()[0].clone()
}

fn playing(sound: &Sound) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.play(AudioListener::default().piece(&sound.score).unwrap(), sound);
    mixer
}

/// The left and the right.
fn next(mixer: &mut Mixer, seconds: f32) -> [Vec<f32>; 2] {
    let mut samples = vec![f32::NAN; 2 * (seconds * RATE as f32) as usize];
    mixer.fill(&mut samples);
    assert!(samples.iter().all(|sample| sample.abs() <= 1.0));
    [0, 1].map(|side| samples.iter().skip(side).step_by(2).copied().collect())
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn hertz(samples: &[f32]) -> f32 {
    let rises = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
    rises as f32 * RATE as f32 / samples.len() as f32
}

fn wav(rate: u32, seconds: f32) -> Vec<u8> {
    let sample =
        |index| ((index as f32 * 440.0 * std::f32::consts::TAU / rate as f32).sin() * 16000.0) as i16;
    let data: Vec<u8> =
        (0..(seconds * rate as f32) as u32).flat_map(|index| sample(index).to_le_bytes()).collect();
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let (size, format) = (data.len() as u32, words(&[16, 0x0001_0001, rate, 2 * rate, 0x0010_0002]));
    [&b"RIFF"[..], &words(&[36 + size]), b"WAVEfmt ", &format, b"data", &words(&[size]), &data].concat()
}

#[test]
fn every_pitched_wave_plays_its_notes_in_tune_and_in_time() {
    for wave in ["sine", "triangle", "square", "saw", "pluck"] {
        let voice =
            format!("voices = {{ {{ wave = '{wave}', notes = 'a4 - a2', release = 0, bright = 2000 }} }}");
        let mut mixer = playing(&sound(&format!("tempo = 120, {voice}"), &[]));
        assert!((hertz(&next(&mut mixer, 0.5)[0]) - 440.0).abs() <= 4.0, "{wave}");
        assert!(peak(&next(&mut mixer, 0.5)[0][500..21_900]) < 1e-4, "{wave} rests");
        assert!((hertz(&next(&mut mixer, 0.5)[0]) - 110.0).abs() <= 4.0, "{wave}");
        next(&mut mixer, 0.1);
        assert!(!mixer.is_sounding());
    }
}

#[test]
fn pan_and_volume_scale_a_sound_and_a_din_never_clips() {
    let tone = sound("voices = { { notes = 'a4', volume = 1 } }", &[]);
    let full = peak(&next(&mut playing(&tone), 0.2)[0]);
    let mut quiet = playing(&Sound { pan: -1.0, ..tone.clone() });
    quiet.effects_gain = 0.25;
    let [left, right] = next(&mut quiet, 0.2);
    assert!((peak(&left) / full - 0.25).abs() < 0.01 && peak(&right) < 1e-6);

    let mut din = playing(&tone);
    (0..500).for_each(|_| din.play(AudioListener::default().piece(&tone.score).unwrap(), &tone));
    assert!(peak(&next(&mut din, 0.2)[0]) > 0.95);
}

#[test]
fn wav_and_ogg_files_play_at_their_own_rates_and_a_damaged_one_is_a_warning() {
    for file in [wav(8000, 0.2), wav(48_000, 0.2), OGG.into()] {
        let mut mixer = playing(&sound("file = 'it.wav'", &file));
        assert!((hertz(&next(&mut mixer, 0.15)[1]) - 440.0).abs() <= 8.0);
        next(&mut mixer, 0.1);
        assert!(!mixer.is_sounding());
    }
    for file in [&b"not a sound"[..], &wav(8000, 0.0), &wav(8000, 0.2)[..100], &OGG[..200], &[]] {
        let (mut listener, sound) = (AudioListener::default(), sound("file = 'it.wav'", file));
        assert!(listener.piece(&sound.score).is_none() && listener.piece(&sound.score).is_none());
        assert!(matches!(&listener.warnings[..], [warning] if warning.message.contains("band:it.wav")));
    }
}

#[test]
fn wav_files_play_in_each_encoding_and_as_careless_programs_write_them() {
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let chunk = |name: &[u8], body: &[u8]| {
        [name, &words(&[body.len() as u32]), body, &[0][..body.len() % 2]].concat()
    };
    // A square wave of 400 Hz for a fifth of a second, from one high sample and one low.
    let file = |kind: u32, high: &[u8], low: &[u8], more_format: &[u8], between: &[u8]| {
        let size = high.len() as u32;
        let format =
            [&words(&[kind | 1 << 16, 8000, 8000 * size, size | (8 * size) << 16]), more_format].concat();
        let data = [high.repeat(10), low.repeat(10)].concat().repeat(80);
        chunk(b"RIFF", &[b"WAVE", &chunk(b"fmt ", &format)[..], between, &chunk(b"data", &data)].concat())
    };
    let plain = |between: &[u8]| file(1, &16000i16.to_le_bytes(), &(-16000i16).to_le_bytes(), &[], between);
    let stating = |whole: u32, data: u32| {
        let file = plain(&[]);
        [b"RIFF", &words(&[whole])[..], &file[8..40], &words(&[data]), &file[44..]].concat()
    };
    let pcm = b"\x01\0\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71";
    let extensible = [&words(&[22 | 24 << 16, 4])[..], pcm].concat();
    for (name, file) in [
        ("8 bits", file(1, &[192], &[64], &[], &[])),
        ("24 bits, extensible", file(0xfffe, &[0, 0, 64], &[0, 0, 192], &extensible, &[])),
        ("32 bits, with an empty extension", file(1, &[0, 0, 0, 64], &[0, 0, 0, 192], &[0, 0], &[])),
        ("floats", file(3, &0.5f32.to_le_bytes(), &(-0.5f32).to_le_bytes(), &[], &[])),
        ("doubles", file(3, &0.5f64.to_le_bytes(), &(-0.5f64).to_le_bytes(), &[], &[])),
        ("A-law", file(6, &[0xa5], &[0x25], &[0, 0], &[])),
        ("mu-law", file(7, &[0x8f], &[0x0f], &[0, 0], &[])),
        ("a chunk of odd length", plain(&chunk(b"note", b"odd"))),
        ("a title", plain(&chunk(b"LIST", &[b"INFO", &chunk(b"INAM", b"caf\xe9\0")[..]].concat()))),
        ("piped from ffmpeg", stating(u32::MAX, u32::MAX)),
        ("piped from sox", stating(0x7fff_f024, 0x7fff_f000)),
        ("a wrong length in all", stating(3200, 3200)),
    ] {
        let (mut listener, sound) = (AudioListener::default(), sound("file = 'it.wav'", &file));
        assert!(listener.piece(&sound.score).is_some(), "{name}: {:?}", listener.warnings);
        let mut mixer = playing(&sound);
        let [_, right] = next(&mut mixer, 0.19);
        assert!((hertz(&right) - 400.0).abs() <= 8.0 && peak(&right) > 0.1, "{name}");
        next(&mut mixer, 0.1);
        assert!(!mixer.is_sounding(), "{name}");
    }
}

#[test]
fn music_repeats_goes_on_through_a_reload_and_fades_when_it_is_over() {
    let piece = || {
        let lua = "sound 'it' { file = 'it.wav' } music 'tune' { echo = 0, voices = { { notes = 'a4 a3', release = 0 } } }";
        AudioListener::default().piece(scene(lua, &[]).music().unwrap())
    };
    let mut mixer = Mixer::default();
    for wanted in [440.0, 220.0, 440.0, 220.0] {
        mixer.set_music(piece());
        assert!((hertz(&next(&mut mixer, 1.0)[0]) - wanted).abs() <= 3.0);
    }
    mixer.set_music(None);
    let fading = next(&mut mixer, 1.5);
    assert!(peak(&fading[0][..4000]) > 2.0 * peak(&fading[0][40_000..]) && !mixer.is_sounding());
}

/// With `SOUND_DIR`, it also writes each as raw stereo floats, to listen to.
#[test]
fn all_the_games_sounds_and_music_are_audible_and_keep_in_step() {
    let library =
        Library::of_folders(vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("base_game")], "".into());
    let audition = |name: &str, mixer: &mut Mixer, seconds: f32| {
        let [left, right] = next(mixer, seconds);
        assert!((0.04..0.75).contains(&peak(&left)), "{name} peaks at {}", peak(&left));
        if let Some(folder) = std::env::var_os("SOUND_DIR") {
            let bytes: Vec<_> =
                left.iter().zip(&right).flat_map(|(a, b)| [*a, *b]).flat_map(f32::to_le_bytes).collect();
            std::fs::write(Path::new(&folder).join(name.replace(':', "-")).with_extension("f32"), bytes)
                .unwrap();
        }
    };
    for game in ["tower", "dungeon", "rts"] {
        let sources = library.sources(game, &[]).unwrap();
        let definitions = Simulation::load_quietly(Arc::new(sources.clone())).unwrap().definitions().unwrap();
        let names = |kind: &str| definitions[kind].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
        let plays: String = names("sounds").iter().map(|name| format!("me:play '{name}' ")).collect();
        assert!(names("musics").len() >= 4);
        for (index, music) in names("musics").iter().enumerate() {
            // Only this music is declared, and it always plays.
            let prelude = format!(
                "input 'all' {{ key = '0', on_key = function(me) {plays} end }}
                 local music = function(name) return function(spec)
                   spec.when = nil if '{game}:' .. name == '{music}' then music(name)(spec) end
                 end end "
            );
            let files = sources.all_files().into_iter().map(|(path, bytes)| {
                let start = if path == format!("{game}/view/music.lua") { prelude.as_bytes() } else { &[] };
                (path, [start, bytes].concat())
            });
            let scene = scene_of(Sources::from_files(game, files).unwrap());
            assert_eq!(scene.sounds().len(), names("sounds").len());
            for sound in scene.sounds().iter().filter(|_| index == 0) {
                let mut mixer = playing(sound);
                audition(&sound.score.name, &mut mixer, 2.5);
                assert!(!mixer.is_sounding(), "{} is too long", sound.score.name);
            }

            let score = scene.music().unwrap();
            let Source::Voices(voices) = &score.source else { panic!("{music} has no voices") };
            let longest = voices.iter().map(|voice| voice.seconds).fold(0.0, f64::max);
            for (index, rounds) in voices.iter().map(|voice| longest / voice.seconds).enumerate() {
                assert!((rounds - rounds.round()).abs() < 1e-6, "voice {} of {music} drifts", index + 1);
            }
            let mut mixer = Mixer::default();
            mixer.set_music(AudioListener::default().piece(score));
            audition(music, &mut mixer, longest as f32);
        }
    }
}
