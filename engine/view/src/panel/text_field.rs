//! A line to type in. egui does the selection, the clipboard and undo.

use egui::{Align, Color32, Id, Key, Rect, RichText, TextEdit, Ui, UiBuilder, vec2};
use moonkeep_sim::scene::{Interaction, TextField};
use moonkeep_ui::language::say;
use moonkeep_ui::theme::Shades;
use moonkeep_ui::{click, probe, text_box};

/// What has been typed and not yet submitted, with the value that it was typed over.
#[derive(Clone, Default)]
struct Draft {
    over: String,
    text: String,
}

/// Its ground has been drawn.
pub fn show(ui: &mut Ui, rect: Rect, field: &TextField, value: &str, colour: Color32) -> Vec<Interaction> {
    let (id, frame) = (Id::new(&field.identity), ui.ctx().cumulative_pass_nr());
    let last_shown = ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(frame));
    let is_new = last_shown.is_none_or(|then: u64| then + 1 < frame);
    let draft =
        ui.data_mut(|data| data.remove_temp::<Draft>(id)).filter(|draft| !is_new && draft.over == value);
    let mut text = draft.map_or_else(|| value.to_owned(), |draft| draft.text);

    let hint = RichText::new(say(ui.ctx(), &field.hint)).color(colour.gamma_multiply(0.5));
    let edit = TextEdit::singleline(&mut text).id(id).frame(false).char_limit(field.max_length);
    let edit = edit.hint_text(hint).text_color(colour).vertical_align(Align::Center).margin(vec2(6.0, 2.0));
    let mut ui = ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect));
    ui.visuals_mut().text_cursor.stroke.color = colour;
    ui.visuals_mut().selection.bg_fill = Shades::of(ui.ctx()).accent.gamma_multiply(0.4);
    let response = text_box::named(ui.add_sized(rect.size(), edit), &field.hint);
    probe::button(&ui, &field.hint, rect, true, response.has_focus());
    if is_new && field.focus {
        text_box::select(&ui, id, 0..text.chars().count());
        response.request_focus();
    } else if click::claim(&ui, rect).is_some() {
        response.request_focus();
    }

    // What is pasted may have line breaks and tabs.
    let text = text.replace("\r\n", " ").replace(char::is_control, " ");
    let mut done = Vec::from_iter(response.changed().then(|| Interaction::Edit(text.clone())));
    if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        done.push(Interaction::Submit(text));
    } else if ui.memory(|memory| memory.has_focus(id)) && !field.is_controlled {
        ui.data_mut(|data| data.insert_temp(id, Draft { over: value.into(), text }));
    }
    done
}
