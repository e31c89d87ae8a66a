//! Text with colours, values and icons inside it. Marks are read after translation, and never in a value.

use egui::text::LayoutJob;
use egui::{Color32, Context, FontId, Galley, Rect, TextFormat, Vec2};
use moonkeep_sim::scene::{Icon, RichText, Slot};
use moonkeep_ui::language::say;
use moonkeep_ui::paint::ink;

/// Spaces that no line breaks at keep an icon's place.
const BLANK: char = '\u{a0}';
/// An icon's side, for each unit of the text's size.
const ICON: f32 = 1.2;

/// An icon, with the section of the text that keeps its place.
pub type Inset = (u32, Icon);

/// What is between the mark that `text` starts with and its end, and the text after that.
fn enclosed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    text.strip_prefix(open)?.split_once(close)
}

pub fn job(ctx: &Context, rich: &RichText, size: f32) -> (LayoutJob, Vec<Inset>) {
    let (template, font) = (say(ctx, &rich.template), FontId::proportional(size));
    let (mut job, mut insets, mut colours) = (LayoutJob::default(), Vec::new(), Vec::new());
    let mut rest = &*template;
    while let Some(first) = rest.chars().next() {
        let around = colours.last().copied().unwrap_or(Color32::PLACEHOLDER);
        let section = job.sections.len() as u32;
        let mut append = |text: &str, colour| job.append(text, 0.0, TextFormat::simple(font.clone(), colour));
        let slot = enclosed(rest, '{', '}').and_then(|(number, after)| {
            let number: usize = number.trim_start_matches('=').parse().ok()?;
            Some((rich.slots.get(number.checked_sub(1)?)?, after))
        });
        let colour =
            enclosed(rest, '[', ']').filter(|(name, _)| *name == "/" || rich.colours.contains_key(*name));
        if let Some((slot, after)) = slot {
            match slot {
                Slot::Text { text, colour, verbatim } => {
                    append(&if *verbatim { text.into() } else { say(ctx, text) }, colour.map_or(around, ink))
                }
                Slot::Icon(icon) => {
                    let blank = ctx.fonts(|fonts| fonts.glyph_width(&font, BLANK)).max(1.0);
                    append(&BLANK.to_string().repeat((size * ICON / blank).ceil() as usize), around);
                    insets.push((section, *icon));
                }
                _ => {}
            }
            rest = after;
        } else if let Some((name, after)) = colour {
            match rich.colours.get(name) {
                Some(&colour) => colours.push(ink(colour)),
                None => drop(colours.pop()),
            }
            rest = after;
        } else if rest.starts_with("{{") || rest.starts_with("[[") {
            append(&rest[..1], around);
            rest = &rest[2..];
        } else {
            // A mark that a translation got wrong shows as it was written.
            let start = first.len_utf8();
            let words;
            (words, rest) = rest.split_at(rest[start..].find(['{', '[']).map_or(rest.len(), |at| start + at));
            append(words, around);
        }
    }
    (job, insets)
}

/// The square for an icon, from the text's own corner. There is none if the text was cut short before it.
pub fn square(text: &Galley, section: u32, size: f32) -> Option<Rect> {
    text.rows.iter().find_map(|row| {
        let blanks = row.glyphs.iter().filter(|glyph| glyph.section_index == section && glyph.chr == BLANK);
        let (first, last) = (blanks.clone().next()?, blanks.clone().next_back()?);
        let centre = egui::pos2((first.pos.x + last.max_x()) / 2.0, row.rect.center().y);
        Some(Rect::from_center_size(centre, Vec2::splat(size * ICON)))
    })
}
