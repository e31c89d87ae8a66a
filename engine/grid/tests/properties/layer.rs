use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use moonkeep_grid::{Cell, ChunkedLayer, Layer, Runs, Size};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

#[test]
fn a_layer_is_saved_as_runs() {
    let mut layer = Layer::filled(Size::new(5, 2), 0);
    layer.set(3, -7);
    let text = serde_json::to_string(&layer).unwrap();
    assert_eq!(text, r#"{"width":5,"rows":["0*3 -7 0","0*5"]}"#);
    assert_eq!(serde_json::from_str::<Layer>(&text).unwrap(), layer);
}

#[test]
fn a_damaged_layer_is_refused() {
    for (width, row, message) in [
        (3, "0*2", "does not hold 3 cells"),
        (3, "0*99999999999", "does not hold 3 cells"),
        (3, "0 x 0", "\"x\""),
        (5000, "0*5000", "at most 4096"),
    ] {
        let error = serde_json::from_value::<Layer>(serde_json::json!({ "width": width, "rows": [row] }))
            .unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn resizing_keeps_cells_and_a_copy_keeps_its_own() {
    let mut layer = Layer::filled(Size::new(3, 3), 4);
    let copy = layer.clone();
    layer.set(0, 9);
    layer.resize(Size::new(4, 1));
    assert_eq!((layer.cells(), copy.get(Cell::new(0, 0))), (&[9, 4, 4, 0][..], 4));
}

#[test]
fn runs_cross_rows_and_give_the_layer_back() {
    let mut layer = Layer::filled(Size::new(50, 40), 3);
    layer.set(0, i32::MIN);
    layer.set(777, 0);
    let runs = Runs::of(&layer);
    assert_eq!((runs.to_layer(), runs.weight()), (layer, 4 * 8));
    assert_eq!(Runs::of(&Layer::default()).to_layer(), Layer::default());
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

#[test]
fn a_chunked_layer_agrees_with_a_flat_one_and_keeps_no_history() {
    let values = [0, 1, 2, 3, 4, 15, 16, 255, 256, -1, 32767, -32768, 32768, -32769, i32::MAX, i32::MIN];
    let (size, mut dice) = (Size::new(37, 31), Pcg32::seed_from_u64(1));
    let (mut flat, mut chunked) = (Layer::filled(size, 0), ChunkedLayer::new(size));
    for round in 0..400 {
        let (old_flat, old_chunked) = (flat.clone(), chunked.clone());
        for _ in 0..8 {
            // Few cells and many zeros, so that chunks narrow as often as they widen.
            let index = [0, 1, 31, 511, 512, 513, size.count() - 1][dice.random_range(0..7)];
            let value = values[dice.random_range(0..=round % values.len())];
            assert_eq!(chunked.set(index, value), flat.set(index, value));
        }
        assert_eq!(Layer::from(chunked.clone()), flat);
        assert_eq!(Layer::from(old_chunked.clone()), old_flat);
        assert_eq!(ChunkedLayer::from(flat.clone()), chunked);
        assert_eq!(hash(&chunked), hash(&flat));
        assert_eq!(chunked.checksum() == old_chunked.checksum(), flat == old_flat);
    }
    assert_eq!(serde_json::to_string(&chunked).unwrap(), serde_json::to_string(&flat).unwrap());
    flat.resize(Size::new(60, 20));
    chunked.resize(Size::new(60, 20));
    assert_eq!(Layer::from(chunked), flat);
}

#[test]
fn a_chunked_layer_takes_the_narrowest_integers_and_shares_what_is_not_written() {
    let size = Size::new(512, 64);
    let filled = |value| ChunkedLayer::from_values(size, std::iter::repeat(value));
    let bits = [0, 1, 3, 15, 255, -1, 40_000].map(|value| filled(value).bytes() * 8 / size.count());
    assert_eq!(bits, [0, 1, 2, 4, 8, 16, 32]);

    let before = filled(200);
    let mut after = before.clone();
    assert_eq!(after.bytes_since(&before), 0);
    after.set(7, 1 << 20);
    assert_eq!(after.bytes() - before.bytes(), 3 * 512);
    assert!((4 * 512..before.bytes() / 10).contains(&after.bytes_since(&before)));
}
