use moonkeep_grid::{Cell, Layer, Runs, Size};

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
