use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;

use crate::*;

type Config = (Option<Body>, Option<Mover>, Option<Sight>);

/// A board, with the config that a mod's source would supply.
struct Game {
    board: Board,
    configs: BTreeMap<EntityId, Config>,
    dice: Pcg32,
    next_id: u32,
}

fn configure(board: &mut Board, id: EntityId, (body, mover, sight): &Config) {
    board.set_body(id, body.clone()).unwrap();
    board.set_mover(id, *mover);
    board.set_sight(id, *sight);
}

fn any_cell(dice: &mut Pcg32) -> Cell {
    cell(dice.random_range(-1..25), dice.random_range(-1..19))
}

fn any_config(dice: &mut Pcg32) -> Config {
    let body =
        Body { size: Size::new(dice.random_range(1..3), dice.random_range(1..3)), blocks: vec![BUILT] };
    let navigation = [WALK, WALK, WALK, ROOK, HOP][dice.random_range(0..5)];
    let mover = Mover {
        navigation,
        speed: dice.random_range(0..9000),
        radius: [0, 300, 400][dice.random_range(0..3)],
    };
    let vision = if dice.random() { EYES } else { LOOKOUT };
    let sight = Sight { vision, radius: dice.random_range(0..5000), fog: dice.random_range(0..2) };
    (
        dice.random_bool(0.1).then_some(body),
        dice.random_bool(0.9).then_some(mover),
        dice.random_bool(0.3).then_some(sight),
    )
}

/// Asks one of everything, and writes down the answers.
fn ask(board: &mut Board, dice: &mut Pcg32) -> String {
    bake(board);
    let (navigation, a, b) = (NavigationId(dice.random_range(0..3)), any_cell(dice), any_cell(dice));
    let options =
        PathOptions { partial: true, explored_by: dice.random_bool(0.3).then_some(1), ..Default::default() };
    let routes = (board.path(navigation, a, b, &options), board.nearest_open(navigation, a, Some(b)));
    let found = (
        board.nearest(SEEN_FOES, Searcher::at(a.centre(), 1), 9000),
        board.at(b, None),
        board.sees(EYES, a, b),
    );
    let fog = board.fog(dice.random_range(1..3));
    format!(
        "{routes:?} {found:?} {:?}",
        (fog.visible(a), fog.explored(b), fog.recall(BUILT, a), fog.recall(ROCK, b))
    )
}

impl Game {
    fn new(seed: u64) -> Self {
        Self { board: field(24, 18), configs: BTreeMap::new(), dice: Pcg32::seed_from_u64(seed), next_id: 1 }
    }

    /// Does one thing at random, and says what came of it.
    fn act(&mut self) -> String {
        let Self { board, configs, dice, next_id } = self;
        let ids: Vec<EntityId> = configs.keys().copied().collect();
        let mut any_id = || *ids.get(dice.random_range(0..=ids.len())).unwrap_or(&EntityId(0));
        let (id, other, here, there) = (any_id(), any_id(), any_cell(dice), any_cell(dice));
        let options = MoveOptions { within: [0, 1536][dice.random_range(0..2)], partial: dice.random() };
        bake(board);
        match dice.random_range(0..200) {
            0..25 if ids.len() < 60 => {
                let id = EntityId(std::mem::replace(next_id, *next_id + 1));
                board.insert(id, here.centre(), dice.random_range(0..3), 0).unwrap();
                configure(board, id, configs.entry(id).or_insert(any_config(dice)));
            }
            25..29 => drop((configs.remove(&id), board.remove(id))),
            29..33 if board.contains(id) => {
                configure(board, id, configs.entry(id).insert_entry(any_config(dice)).get())
            }
            33..55 => return format!("{:?}", board.set(ROCK, here, dice.random_bool(0.2).into())),
            55..58 => {
                return format!(
                    "{:?}",
                    board.set(WALLS, here, dice.random_range(0..4) * (*next_id as i32 / 70 % 2))
                );
            }
            58..80 => {
                return format!(
                    "{:?}",
                    board.move_to(id, Target::Point(here.centre() + Point::new(90, -200)), options)
                );
            }
            80..95 => return format!("{:?}", board.move_to(id, Target::Entity(other), options)),
            95..97 => {
                let movers: Vec<_> = ids.iter().copied().filter(|id| configs[id].1.is_some()).collect();
                board.move_group(&movers, here.centre()).unwrap();
            }
            97..100 => board.set_position(id, here.centre()).unwrap(),
            100..104 => board.set_suspended(id, dice.random_bool(0.3)),
            104..107 => board.hold(id, dice.random_bool(0.3)),
            107..109 => board.set_team(id, dice.random_range(0..3)),
            109 => {
                return format!(
                    "{:?}",
                    board.link(NavigationId(dice.random_range(1..3)), here, there, Some(140))
                );
            }
            110 => board.tune(HOP, "floor", dice.random_range(12..20).into()).unwrap(),
            111 => return format!("{:?}", board.reveal(2, here)),
            112 if dice.random_bool(0.2) => board.resize(Size::new(dice.random_range(20..26), 18)).unwrap(),
            113 if dice.random_bool(0.1) => board.clear(),
            114 if dice.random_bool(0.2) => board.fill(ROCK, 0),
            115..130 => return ask(board, dice),
            _ => return format!("{:?}", tick(board)),
        }
        String::new()
    }

    fn load(&mut self, state: &BoardState) -> Result<(), BoardError> {
        self.board = Board::restore(rules(), state)?.0;
        self.board.define_shape(0, |_| true);
        self.configs.iter().for_each(|(&id, config)| configure(&mut self.board, id, config));
        Ok(())
    }
}

#[test]
fn a_board_that_is_restored_and_questioned_at_random_plays_like_one_left_alone() {
    let hash = |state: &BoardState| BuildHasherDefault::<DefaultHasher>::default().hash_one(state);
    for seed in 0..12 {
        let (mut steady, mut shaken, mut dice) =
            (Game::new(seed), Game::new(seed), Pcg32::seed_from_u64(!seed));
        let mut last = (steady.board.save(), steady.board.checksum());
        for step in 0..2500 {
            assert_eq!(steady.act(), shaken.act(), "seed {seed}, step {step}");
            if dice.random_bool(0.3) {
                ask(&mut shaken.board, &mut dice);
            }
            if dice.random_bool(0.05) {
                let text = serde_json::to_string(&shaken.board.save()).unwrap();
                shaken.load(&serde_json::from_str(&text).unwrap()).unwrap();
                assert_eq!(hash(&steady.board.save()), hash(&shaken.board.save()));
            }
            let (state, checksum) = (steady.board.save(), steady.board.checksum());
            assert!(state == shaken.board.save(), "seed {seed}, step {step}");
            assert_eq!(checksum, shaken.board.checksum());
            assert_eq!(checksum == last.1, state == last.0, "seed {seed}, step {step}");
            last = (state, checksum);
        }
    }
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        Value::Number(_) => vec![value],
        _ => Vec::new(),
    }
}

#[test]
fn a_damaged_state_is_refused_or_plays_on() {
    let (mut game, mut dice) = (Game::new(3), Pcg32::seed_from_u64(0));
    (0..900).for_each(|_| drop(game.act()));
    let saved = serde_json::to_value(game.board.save()).unwrap();
    let (mut refused, mut played) = (0, 0);
    for _ in 0..1500 {
        let mut damaged = saved.clone();
        let mut numbers = numbers(&mut damaged);
        let wild: [i64; 9] =
            [0, -1, 30, 4095, 999_999, -1_024_000_000, i32::MIN.into(), i32::MAX.into(), u32::MAX.into()];
        *numbers.swap_remove(dice.random_range(0..numbers.len())) = wild[dice.random_range(0..9)].into();
        let Ok(state) = serde_json::from_value(damaged) else { continue };
        match game.load(&state) {
            Err(error) => refused += u32::from(matches!(error, BoardError::Damaged(_))),
            Ok(()) => played += (0..3).map(|_| tick(&mut game.board)).count() as u32 / 3,
        }
    }
    assert!(refused > 100 && played > 100, "{refused} refused, {played} played");
}

#[test]
fn layers_and_fogs_count_for_as_much_memory_after_a_load() {
    let mut board = field(64, 64);
    board.reveal(1, cell(0, 0)).unwrap();
    let blank = board.memory();
    let mut write = |value| {
        for y in 0..64 {
            board.set(ROCK, cell(9, y), value).unwrap();
            board.reveal(1, cell(9, y)).unwrap();
        }
        let saved = serde_json::from_value(serde_json::to_value(board.save()).unwrap()).unwrap();
        assert_eq!(Board::restore(rules(), &saved).unwrap().0.memory(), board.memory());
        (board.memory() - blank) / (64 * 64)
    };
    // A layer starts with a byte for each cell, and a fog's memory of it with none.
    assert_eq!([100_000, 1000, 0].map(&mut write), [3 + 4, 1 + 2, 0]);
}

#[test]
fn data_whose_definition_is_gone_waits_for_it_to_return() {
    let mut board = drawn(&[".#.", "..."]);
    board.link(ROOK, cell(0, 0), cell(2, 0), Some(5)).unwrap();
    board.reveal(1, cell(1, 0)).unwrap();
    let saved = board.save();

    let (bare, warnings) = Board::restore(Rules::default(), &saved).unwrap();
    assert_eq!((bare.save(), warnings.len()), (saved.clone(), 4));
    assert!(warnings[1].contains("layer \"rock\"") && warnings[3].contains("navigation \"rook\""));

    let mut reordered = rules();
    reordered.navigations.swap(0, 1);
    let (mut back, warnings) = Board::restore(reordered, &bare.save()).unwrap();
    assert_eq!((warnings.len(), back.fog(1).recall(ROCK, cell(1, 0))), (0, 1));
    assert_eq!(back.path(NavigationId(0), cell(0, 0), cell(2, 0), &PathOptions::default()).unwrap().1, 5);
}
