//! Lua in colour. It scans by itself, since text that is being typed is seldom whole Lua.

use egui::text::LayoutJob;
use egui::{Color32, TextFormat, TextStyle, Ui};

use crate::lua::KEYWORDS;

const COMMENT: Color32 = Color32::from_rgb(128, 134, 146);
const TEXT: Color32 = Color32::from_rgb(160, 206, 130);
const NUMBER: Color32 = Color32::from_rgb(236, 168, 108);
const KEYWORD: Color32 = Color32::from_rgb(200, 150, 236);
const CALL: Color32 = Color32::from_rgb(120, 186, 240);

pub fn lua(ui: &Ui, source: &str) -> LayoutJob {
    let (mut job, mut rest) = (LayoutJob::default(), source);
    let (font, plain) = (TextStyle::Monospace.resolve(ui.style()), ui.visuals().text_color());
    while !rest.is_empty() {
        let (length, colour) = token(rest);
        job.append(&rest[..length], 0.0, TextFormat::simple(font.clone(), colour.unwrap_or(plain)));
        rest = &rest[length..];
    }
    job
}

/// The length of `[==[ … ]==]`, if the text starts with that.
fn long_bracket(text: &str) -> Option<usize> {
    let level = text.strip_prefix('[')?.find(|each| each != '=')?;
    let close = format!("]{}]", "=".repeat(level));
    text[level + 1..].starts_with('[').then(|| text.find(&close).map_or(text.len(), |at| at + close.len()))
}

pub(super) fn token(text: &str) -> (usize, Option<Color32>) {
    let until = |ends: &dyn Fn(char) -> bool| text.find(ends).unwrap_or(text.len());
    let (first, is_word) =
        (text.chars().next().unwrap_or(' '), |each: char| each.is_alphanumeric() || each == '_');
    if let Some(comment) = text.strip_prefix("--") {
        return (
            long_bracket(comment).map_or_else(|| until(&|each| each == '\n'), |length| length + 2),
            Some(COMMENT),
        );
    }
    if let Some(length) = long_bracket(text) {
        return (length, Some(TEXT));
    }
    match first {
        '"' | '\'' => {
            let mut escaped = false;
            let mut ends = |each: char| {
                let was = std::mem::replace(&mut escaped, false);
                escaped = !was && each == '\\';
                !was && (each == first || each == '\n')
            };
            (text[1..].find(&mut ends).map_or(text.len(), |at| at + 2), Some(TEXT))
        }
        '0'..='9' => (until(&|each| !is_word(each) && each != '.'), Some(NUMBER)),
        _ if is_word(first) => {
            let (word, after) = text.split_at(until(&|each| !is_word(each)));
            let is_call = after.trim_start_matches(' ').starts_with(['(', '{', '"']);
            (
                word.len(),
                if KEYWORDS.split(' ').any(|each| each == word) {
                    Some(KEYWORD)
                } else {
                    is_call.then_some(CALL)
                },
            )
        }
        _ => {
            let starts_token = |each: char| is_word(each) || "-[\"'".contains(each);
            let rest = &text[first.len_utf8()..];
            (first.len_utf8() + rest.find(starts_token).unwrap_or(rest.len()), None)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_ends_where_lua_ends_it_or_at_the_end_of_unfinished_text() {
        for (text, whole, colour) in [
            (r#""a \" b" .. c"#, r#""a \" b""#, Some(TEXT)),
            ("[=[ ]] ]=] x", "[=[ ]] ]=]", Some(TEXT)),
            ("--[[ a\nb ]] x", "--[[ a\nb ]]", Some(COMMENT)),
            ("-- é\nx", "-- é", Some(COMMENT)),
            ("'open", "'open", Some(TEXT)),
            ("ending = 1", "ending", None),
            ("end)", "end", Some(KEYWORD)),
            ("[1]", "[", None),
        ] {
            assert_eq!(token(text), (whole.len(), colour), "{text}");
        }
    }
}
