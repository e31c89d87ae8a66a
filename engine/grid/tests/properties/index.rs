use std::collections::BTreeMap;

use moonkeep_grid::{Filter, Footprint, IdMap, Index, Listing, MAX_COORDINATE, ONE, Point, Size, Teams};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

fn distance(a: Footprint, b: Footprint) -> u64 {
    let centres = |it: Footprint| it.size.area().cells().map(move |cell| it.origin + cell.centre());
    centres(a).flat_map(|a| centres(b).map(move |b| (a - b).length_squared())).min().unwrap()
}

fn footprint(dice: &mut Pcg32, spread: i32) -> Footprint {
    // A coarse lattice makes ties, and distances that equal the radius.
    let grain = if dice.random_bool(0.7) { ONE / 2 } else { 1 };
    let mut coordinate = || dice.random_range(-spread * ONE..=spread * ONE) / grain * grain;
    let origin = Point::new(coordinate(), coordinate());
    let wide = Size::new(dice.random_range(1..5), dice.random_range(1..4));
    Footprint { origin, size: if dice.random_bool(0.15) { wide } else { Size::UNIT } }
}

fn team(dice: &mut Pcg32) -> u8 {
    [0, 1, 2, 2, 3, 31, 40, 255][dice.random_range(0..8)]
}

#[test]
fn searches_agree_with_looking_at_everything() {
    for (seed, spread) in [0, 2, 6, 20, 45, 100, 3000, MAX_COORDINATE].into_iter().enumerate() {
        let dice = &mut Pcg32::seed_from_u64(seed as u64);
        let (mut index, mut all) = (Index::default(), BTreeMap::<u32, Listing>::new());
        for id in 1..1500 {
            let (footprint, team) = (footprint(dice, spread), team(dice));
            all.insert(
                id,
                Listing { footprint, team, shape: dice.random_range(0..4), hidden: dice.random_bool(0.05) },
            );
            index.insert(id, all[&id]);
            let (gone, moved) = (dice.random_range(0..3 * id), dice.random_range(0..id));
            assert_eq!(index.remove(gone), all.remove(&gone));
            if let Some(listing) = all.get_mut(&moved) {
                let near = (listing.footprint.origin + self::footprint(dice, 1).origin).clamped();
                let to = if id % 2 == 0 { near } else { self::footprint(dice, spread).origin };
                assert_eq!(
                    index.set_position(moved, to),
                    Some(std::mem::replace(&mut listing.footprint.origin, to))
                );
            }

            assert_eq!(
                (index.position(gone), index.position(moved).is_some()),
                (None, all.contains_key(&moved))
            );

            let from = self::footprint(dice, spread);
            let radius = [0, 512, 1024, 2560, 6144, 40_000, 700_000, u32::MAX][dice.random_range(0..8)];
            let teams =
                [Teams::Any, Teams::Only(self::team(dice)), Teams::Except(self::team(dice))][id as usize % 3];
            let shapes = [true, dice.random(), dice.random()];
            let filter = Filter { teams, shapes: Some(&shapes), except: Some(moved) };
            let wanted = |id: u32, it: &Listing| {
                let team_fits = match teams {
                    Teams::Any => true,
                    Teams::Only(team) => it.team == team,
                    Teams::Except(team) => it.team != team && it.team != 0,
                };
                team_fits && !it.hidden && id != moved && it.shape < 3 && shapes[it.shape as usize]
            };
            let matches = all
                .iter()
                .filter(|(id, it)| wanted(**id, it))
                .map(|(&id, it)| (distance(from, it.footprint), id));
            let mut expected: Vec<_> = matches.filter(|it| it.0 <= u64::from(radius).pow(2)).collect();
            expected.sort();

            let mut found = Vec::new();
            index.within(from, radius, filter, |id, distance| found.push((distance, id)));
            found.sort();
            assert_eq!(found, expected);
            assert_eq!(index.nearest(from, radius, filter, |_| true), expected.first().map(|it| it.1));
            let position = |id| all.get(&id).map(|it| it.footprint.origin);
            assert!((0..=id).all(|id| index.position(id) == position(id)));
            let picky = expected.iter().map(|it| it.1).find(|id| id % 50 == 0);
            assert_eq!(index.nearest(from, radius, filter, |id| id % 50 == 0), picky);
        }
    }
}

#[test]
fn old_ids_outlive_any_number_of_newer_ones() {
    let mut map = IdMap::default();
    (0..40).for_each(|id| map.insert(id, id));
    for id in (40..20_000).chain([u32::MAX - 1, u32::MAX]) {
        map.insert(id, id);
        assert_eq!((map.get(id), map.get(id % 40)), (Some(&id), Some(&(id % 40))));
        assert_eq!((map.remove(id), map.remove(id)), (Some(id), None));
    }
    assert_eq!((map.len(), map.iter().count()), (40, 40));
}
