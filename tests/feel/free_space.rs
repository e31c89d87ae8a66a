//! Floating panels never cover each other.

use egui::{Rect, pos2, vec2};
use moonkeep_art::Random;
use moonkeep_ui::free_space::{FreeSpace, fit};

#[test]
fn panels_stay_apart_and_move_or_shrink_only_when_they_must() {
    let room = Rect::from_min_size(pos2(8.0, 36.0), vec2(1000.0, 700.0));
    let is_clear = |rect: Rect, placed: &[Rect]| {
        room.contains_rect(rect) && placed.iter().all(|other| !other.intersect(rect).is_positive())
    };
    let (mut moved, mut cut) = (0, 0);
    for seed in 0..200 {
        let (mut random, mut free, mut placed) = (Random::new(seed), FreeSpace::new(room), Vec::new());
        for _ in 0..12 {
            let mut up_to = |least, most| random.between(least, most) as f32;
            let size = vec2(up_to(40, 500), up_to(30, 400));
            let wanted = fit(Rect::from_min_size(pos2(up_to(0, 1000), up_to(0, 700)), size), room);
            let given = free.best_for(wanted).map(|within| fit(wanted, within));
            if is_clear(wanted, &placed) {
                assert_eq!(given, Some(wanted), "seed {seed}");
            }
            if given.is_none_or(|given| given.size() != size) {
                let mut corners = (0..50).flat_map(|x| (0..35).map(move |y| 20.0 * vec2(x as f32, y as f32)));
                let fits = corners.any(|at| is_clear(Rect::from_min_size(room.min + at, size), &placed));
                assert!(!fits, "seed {seed}: there was room for {size}");
                cut += 1;
            }
            let Some(given) = given else { continue };
            assert!(is_clear(given, &placed), "seed {seed}: {given} is on one of {placed:?}");
            moved += usize::from(given != wanted);
            free.take(given);
            placed.push(given);
        }
    }
    assert!(moved > 500 && cut > 100, "{moved} were moved and {cut} cut down");
}
