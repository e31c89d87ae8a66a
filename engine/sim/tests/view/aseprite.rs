//! Aseprite's files, written here by the format's description.

use std::sync::Arc;

use moonkeep_sim::scene::{Colour, Sheet};

use crate::{Screen, studio};

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn sized(kind: u16, body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32 + 6).to_le_bytes()[..], &kind.to_le_bytes(), body].concat()
}

fn layer(is_visible: bool, is_group: bool, depth: u16) -> Vec<u8> {
    sized(0x2004, &words(&[is_visible.into(), is_group.into(), depth, 0, 0, 0, 255, 0, 0]))
}

fn cel(layer: u16, opacity: u8, red: u8) -> Vec<u8> {
    let head = [words(&[layer, 0, 0]), vec![opacity], vec![0; 9], words(&[4, 4])];
    sized(0x2005, &[head.concat(), [red, 9, 9, 255].repeat(16)].concat())
}

/// Frames of 4 by 4 pixels, whose red is their number and `first`. A hidden group covers them all.
fn file(first: u8, opacity: u8) -> Vec<u8> {
    let tag = |name: &str, from: u16, to: u16, direction: u8, repeats: u16| {
        [
            words(&[from, to]),
            vec![direction],
            words(&[repeats, 0, 0, 0, 0, 0, name.len() as u16]),
            name.into(),
        ]
        .concat()
    };
    let tags =
        [words(&[3, 0, 0, 0, 0]), tag("Swing", 2, 4, 2, 0), tag("Idle", 0, 1, 0, 0), tag("fall", 3, 4, 1, 1)];
    let frame = |(number, milliseconds): (u8, u16)| {
        let mut chunks = vec![cel(0, opacity, first + number), cel(2, 255, 200)];
        if number == 0 {
            chunks.splice(
                0..0,
                [
                    layer(true, false, 0),
                    layer(false, true, 0),
                    layer(true, false, 1),
                    sized(0x2018, &tags.concat()),
                ],
            );
        }
        let count = chunks.len() as u16;
        sized(0xf1fa, &[words(&[count, milliseconds, 0, count, 0]), chunks.concat()].concat())
    };
    let mut header = words(&[5, 4, 4, 32, 1, 0]);
    header.resize(122, 0);
    let frames = (0..).zip([750, 250, 250, 250, 250]).flat_map(frame);
    sized(0xa5e0, &Vec::from_iter(header.into_iter().chain(frames)))
}

const KNIGHT: &str = "prototype 'knight' { look = { sheet = 'knight.aseprite', animations = { jab = { tag = 'Swing', once = true } } } }";

/// The frames that show at each quarter of a second.
fn played(screen: &mut Screen, animation: &str) -> Vec<u8> {
    screen.run(&format!("world.all('look')[1].look.animation = {animation}"));
    let next = |_| {
        let shown = screen.numbers()[0].1;
        screen.frame(1.0);
        shown
    };
    (0..6).map(next).collect()
}

#[test]
fn tags_play_in_their_directions_and_each_frame_lasts_as_long_as_it_says() {
    let mut screen = Screen::studio(KNIGHT, &[("knight.aseprite", &file(0, 255))]);
    screen.run("world.spawn('studio:knight', { x = 2, y = 2 })");
    assert_eq!(played(&mut screen, "'Swing'"), [2, 3, 4, 3, 2, 3]);
    assert_eq!(played(&mut screen, "nil"), [0, 0, 0, 1, 0, 0]);
    assert_eq!(played(&mut screen, "'fall'"), [4, 3, 3, 3, 3, 3]);
    assert_eq!(played(&mut screen, "'jab'"), [2, 3, 4, 3, 3, 3]);

    screen.session.reload(Arc::new(studio::sources(KNIGHT, &[("knight.aseprite", &file(10, 255))]))).unwrap();
    assert_eq!(played(&mut screen, "'swing'"), [12, 13, 14, 13, 12, 13]);
}

#[test]
fn a_cels_own_opacity_counts() {
    assert_eq!(Sheet::decode(&file(50, 128)).unwrap().pixels[0], Colour([50, 9, 9, 128]));
}

#[test]
fn a_damaged_file_is_a_warning_and_never_a_crash() {
    let whole = file(0, 255);
    for at in (0..420).filter(|at| !(16..128).contains(at)) {
        for byte in [3, 255] {
            let mut damaged = whole.clone();
            damaged[at] = byte;
            if let Ok(sheet) = Sheet::decode(&damaged) {
                assert_eq!(sheet.pixels.len(), (sheet.width * sheet.height) as usize);
            }
        }
    }
    let mut screen = Screen::studio(KNIGHT, &[("knight.aseprite", &whole[..300])]);
    screen.run("world.spawn('studio:knight', { x = 2, y = 2 })");
    assert!(screen.scene.problems()[0].message.contains("knight.aseprite\": it is damaged"));
}
