//! The file of settings, and rebinding.

use moonkeep_view::settings::Settings;

fn read(text: &str) -> Result<Settings, moonkeep_sim::Problem> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.json"), text).unwrap();
    Settings::read(&folder.path().join("settings.json"))
}

#[test]
fn what_is_left_out_has_its_default_and_what_is_unknown_is_kept() {
    let settings = read("\u{feff}{\r\n\"music\": 900, \"scale\": 1, \"gamma\": 2, \"format\": 1}").unwrap();
    assert_eq!((settings.music, settings.scale, settings.volume), (100, 75, Settings::default().volume));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/settings.json");
    assert_eq!(Settings::read(&path).unwrap(), Settings::default());
    settings.write(&path).unwrap();
    assert_eq!(Settings::read(&path).unwrap(), settings);
    assert!(std::fs::read_to_string(&path).unwrap().contains("\"gamma\": 2"));
}

#[test]
fn a_damaged_or_later_file_is_refused_by_name() {
    for (text, words) in [
        ("{\"format\": 1,\n\"music\": \"loud\"}", "settings.json:2"),
        ("{\"format\": 1, \"mus", "cut short"),
        ("{\"format\": 2}", "newer Moonkeep"),
        ("", "empty"),
    ] {
        let said = read(text).unwrap_err().to_string();
        assert!(said.contains(words) && said.contains("settings.json"), "{said}");
    }
}

#[test]
fn however_keys_are_rebound_each_job_has_a_key_of_its_own() {
    let (jobs, keys) = (["a", "b", "c", "d"], ["a", "b", "c", "d", "x", "ctrl+y"]);
    let (mut settings, mut seed) = (Settings::default(), 7_usize);
    for _ in 0..300 {
        seed = (seed * 1103 + 12345) % 65_521;
        let (job, key) = (jobs[seed % 4], keys[seed / 4 % 6]);
        settings.bind("pond", job, key, &jobs);
        let bound: std::collections::BTreeSet<_> = jobs.map(|job| settings.bound_to("pond", job)).into();
        assert_eq!(
            (bound.len(), settings.bound_to("pond", job), settings.bound_to("lake", job)),
            (4, key, job)
        );
    }
    jobs.iter().for_each(|job| settings.bind("pond", job, job, &jobs));
    assert_eq!(settings, Settings::default());
}
