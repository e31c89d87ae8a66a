//! The processor's time for the editor's frames while a large map is painted, as far as finished meshes.

use std::time::{Duration, Instant};

use egui::{Context, Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, RawInput, Rect, vec2};
use moonkeep_editor::map::{Map, Piece, rectangle};
use moonkeep_editor::{Editor, Workspace};
use moonkeep_sim::Library;

use crate::outcome::Outcome;
use crate::ticks::spread;

const STROKES: u16 = 10;
const FRAMES_A_STROKE: u16 = 30;
const FRAME: Duration = Duration::from_millis(16);
/// How far the wheel is turned before each round, from the zoom that shows the whole map.
const NOTCHES: [usize; 4] = [0, 1, 1, 2];

#[derive(clap::Args)]
pub struct Options {
    /// A game in ./base_game that has maps
    #[arg(default_value = "rts")]
    game: String,
    /// The length of the map's side, in cells
    #[arg(long, default_value_t = 256)]
    side: i32,
}

struct Screen {
    ctx: Context,
    editor: Editor,
}

impl Screen {
    /// Returns the milliseconds that it took.
    fn frame(&mut self, events: Vec<Event>) -> f64 {
        let (began, screen_rect) = (Instant::now(), Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let input = RawInput { events, screen_rect: Some(screen_rect), ..RawInput::default() };
        let output = self.ctx.run(input, |ctx| drop(self.editor.frame(ctx)));
        std::hint::black_box(self.ctx.tessellate(output.shapes, 1.0));
        let took = began.elapsed();
        std::thread::sleep(FRAME.saturating_sub(took));
        took.as_secs_f64() * 1e3
    }
}

/// Every cell has ground of some kind, and one in fifty has something on each layer above.
fn crowded_map(workspace: &Workspace, side: i32) -> Outcome<Map> {
    let catalogue = workspace.catalogue();
    let mut map = Map::new(side.into(), side.into(), catalogue)?;
    for (layer, rule) in catalogue.advice.layers.iter().enumerate() {
        let kinds = Vec::from_iter(catalogue.with(None).filter(|each| rule.takes(each)));
        for (x, y) in rectangle((0, 0), (side - 1, side - 1)) {
            let number = (x / 3 * 31 + y / 3 * 17) as usize;
            if layer == 0 || (x * 7 + y * 13 + layer as i32) % 50 == 0 {
                map.paint(
                    layer,
                    [(x, y)],
                    kinds.get(number % kinds.len().max(1)).map(|it| Piece::of(&it.name)).as_ref(),
                );
            }
        }
    }
    Ok(map)
}

pub fn run(options: &Options) -> Outcome {
    let home = tempfile::tempdir()?;
    let library = Library::of_folders(vec!["base_game".into()], home.path().into());
    let mut workspace = Workspace::open(library, &options.game, Some("painted"))?;
    let name = workspace.create_map("large", &crowded_map(&workspace, options.side)?)?;
    let mut screen = Screen { ctx: Context::default(), editor: Editor::new(workspace) };
    screen.editor.show_map(&name);
    let (middle, modifiers) = (Pos2::new(1090.0, 560.0), Modifiers::NONE);
    let button =
        |pos, pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers };
    screen.frame(Vec::new());
    for (notches, round) in NOTCHES.into_iter().zip(0u8..) {
        let notch = Event::MouseWheel { unit: MouseWheelUnit::Line, delta: vec2(0.0, 1.0), modifiers };
        screen.frame(vec![Event::PointerMoved(middle)]);
        screen.frame(vec![notch; notches]);
        let (mut painting, mut lifting) = (Vec::new(), Vec::new());
        let revision = screen.editor.workspace().draft.revision();
        for stroke in 0..STROKES {
            let at = |frame: u16| {
                middle
                    + vec2(
                        f32::from(frame) * 10.0 - 150.0,
                        f32::from(stroke) * 30.0 - 150.0 + f32::from(round) * 7.0,
                    )
            };
            painting.push(screen.frame(vec![Event::PointerMoved(at(0)), button(at(0), true)]));
            painting.extend(
                (1..=FRAMES_A_STROKE).map(|frame| screen.frame(vec![Event::PointerMoved(at(frame))])),
            );
            lifting.push(screen.frame(vec![button(at(FRAMES_A_STROKE), false)]));
        }
        if screen.editor.workspace().draft.revision() == revision {
            return Err("the strokes painted nothing".into());
        }
        let cell = screen.editor.place_on_screen(1.0, 0.0).distance(screen.editor.place_on_screen(0.0, 0.0));
        println!("{0}x{0} cells on 1920x1080, {cell:.1} pixels apart", options.side);
        println!("  while painting:       {}", spread(painting));
        println!("  at the end of strokes: {}", spread(lifting));
    }
    Ok(())
}
