//! The launcher's emblem: a keep under the moon.

use egui::{Color32, Rect, Ui, Vec2, vec2};

const PIXEL: f32 = 4.0;
const ROWS: [&str; 17] = [
    "   .             mmm    ",
    "                mmm     ",
    "          f    mmm    . ",
    "          fff  mmm      ",
    " .        f    mmmm   m ",
    "       k k k k  mmmmmm  ",
    "       kkkkkkk   mmmm   ",
    "        kkkkd           ",
    "        kkwkd        .  ",
    "  k k k kkwkd k k k     ",
    "  kkkkk kkkkd kkkkd     ",
    "   kwd kkkkkkd kwd      ",
    "   kkdkkkkkkkkkkkd      ",
    "   kkdkkk   kkkkkd      ",
    "   kkdkkk   kkkkkd      ",
    "gggggggggggggggggggggg  ",
    "  gggggggggggggggggg    ",
];

pub fn show(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(ROWS[0].len() as f32, ROWS.len() as f32) * PIXEL);
    let mut mesh = egui::Mesh::default();
    for (y, row) in ROWS.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            let colour = match letter {
                'm' | '.' => Color32::from_rgb(244, 232, 190),
                'k' => Color32::from_rgb(132, 140, 184),
                'd' => Color32::from_rgb(92, 98, 140),
                'w' => Color32::from_rgb(250, 196, 90),
                'f' => Color32::from_rgb(216, 84, 76),
                'g' => Color32::from_rgb(54, 92, 86),
                _ => continue,
            };
            let corner = rect.min.round() + vec2(x as f32, y as f32) * PIXEL;
            mesh.add_colored_rect(Rect::from_min_size(corner, Vec2::splat(PIXEL)), colour);
        }
    }
    ui.painter().add(mesh);
}
