//! The list of triggers, and the head of the open one: its name, what starts it, and what it is for.

use egui::{ScrollArea, Ui};
use moonkeep_ui::controls::button;
use moonkeep_ui::picker::{self, Choice};
use moonkeep_ui::text;
use moonkeep_ui::text_box::{self, entry};

use super::request::Request;
use super::values::row;
use crate::catalogue::Line;
use crate::lua::statements::Table;
use crate::lua::{self, Change, Step};
use crate::trigger::index::{Trigger, Triggers};
use crate::trigger::{Edit, Splice, change_table, set_key};
use crate::ui::action::Action;
use crate::ui::state::EditorState;
use crate::ui::widgets::label_of;
use crate::value::{abridge, mod_of, short, text};

/// No map is called these.
const AT_START: &str = "every match";
const BY_CODE: &str = "code";
const NAME_BOX: &str = "Trigger's name";

fn start_of(trigger: &Trigger) -> Choice {
    start(trigger.map.as_deref().unwrap_or(if trigger.at_start { AT_START } else { BY_CODE }))
}

fn start(key: &str) -> Choice {
    match key {
        AT_START => Choice::new(key, "With every match"),
        BY_CODE => Choice::new(key, "When Lua starts it"),
        map => {
            Choice { detail: mod_of(map).into(), ..Choice::new(map, format!("With the map {}", short(map))) }
        }
    }
}

pub fn choice(trigger: &Trigger) -> Choice {
    Choice { help: trigger.doc.clone(), ..Choice::new(&*trigger.name, label_of(short(&trigger.name))) }
}

/// The open mod's come first.
pub fn in_order<'a>(triggers: &'a Triggers, own: &str) -> Vec<&'a Trigger> {
    let mut all = Vec::from_iter(&triggers.all);
    all.sort_by_key(|it| {
        (it.file.mod_name != own, &it.file.mod_name, it.map.is_none(), &it.map, !it.at_start)
    });
    all
}

pub fn list(ui: &mut Ui, triggers: &Triggers, own: &str, open: Option<&str>, requests: &mut Vec<Request>) {
    requests.extend(button("New trigger").primary().show(ui).then_some(Request::New));
    // The scripts behind other mods' actions are of no use to read here.
    let mut all = in_order(triggers, own);
    all.retain(|it| it.file.mod_name == own || it.map.is_some() || it.at_start || open == Some(&it.name));
    let heading = |it: &Trigger| match &it.file.mod_name {
        name if name == own => start_of(it).text,
        name => format!("{name}: {}", start_of(it).text.to_lowercase()),
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for group in all.chunk_by(|a, b| heading(a) == heading(b)) {
            ui.add_space(8.0);
            text::note(ui, heading(group[0]));
            ui.add_space(3.0);
            for trigger in group {
                let (name, is_open) = (format!("Trigger {}", trigger.name), open == Some(&trigger.name));
                let row = choice(trigger).row(ui, &(), &name, is_open, ui.available_width());
                requests.extend(row.is_pressed.then(|| Request::Open(trigger.name.clone())));
            }
        }
    });
}

/// Puts an option in the place of the first of these that is there, or else before `run`.
fn set_option(source: &str, options: &Table, keys: &[&str], member: Option<String>) -> Vec<Splice> {
    let place = |keys: &[&str]| {
        options.items.iter().position(|item| item.key.as_deref().is_some_and(|key| keys.contains(&key)))
    };
    match (place(keys).map(|index| &options.items[index]), member) {
        (Some(item), Some(member)) => vec![(item.start..item.value.span.end, member)],
        (Some(item), None) => vec![set_key(source, options, item.key.as_deref().unwrap_or_default(), None)],
        (None, Some(member)) => {
            vec![change_table(
                source,
                options,
                Step::Index(place(&["run"]).unwrap_or(0)),
                Change::Insert(member),
            )]
        }
        (None, None) => Vec::new(),
    }
}

pub fn code_button(ui: &mut Ui, state: &EditorState, trigger: &Trigger) {
    if button("Lua").name("Show the Lua").hint("The same trigger as text").show(ui) {
        let (file, number) = (&trigger.file, trigger.file.line_at(trigger.script().span.start));
        state.actions.push(Action::ShowLine(Line {
            mod_name: file.mod_name.clone(),
            path: file.path.clone(),
            number,
        }));
    }
}

/// With `is_new`, its name is ready to be typed over.
pub fn head(ui: &mut Ui, state: &EditorState, trigger: &Trigger, is_new: bool, requests: &mut Vec<Request>) {
    let (workspace, options, source) = (&state.workspace, &trigger.script().options, &trigger.file.source);
    let own = workspace.name();
    if trigger.file.mod_name != own {
        ui.horizontal(|ui| {
            text::heading(ui, &choice(trigger).text, 16.0);
            code_button(ui, state, trigger);
            text::aside(ui, "It belongs to another mod, so it can only be read and copied from.");
        });
        return text::note(ui, &trigger.doc);
    }
    row(ui, "Name", "", |ui| {
        if is_new {
            let id = ui.id().with(NAME_BOX);
            text_box::select(ui, id, 0..choice(trigger).text.chars().count());
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let typed = entry(NAME_BOX, 170.0).one_line(64).show_text(ui, &choice(trigger).text);
        requests.extend(typed.map(|typed| Request::Rename(text(&typed).into())));
        code_button(ui, state, trigger);
        requests
            .extend(button("Duplicate").name("Duplicate the trigger").show(ui).then_some(Request::Duplicate));
        requests.extend(button("Delete").name("Delete the trigger").show(ui).then_some(Request::Delete));
    });
    let mut set = |label, keys: &[&str], member| {
        requests.push(Request::Edit(label, Edit::Splice(set_option(source, options, keys, member))));
    };
    row(ui, "Starts", "", |ui| {
        let all = || {
            let mut maps = Vec::from_iter(workspace.catalogue().definitions("map").map(|(name, _)| &**name));
            maps.sort_by_key(|name| !workspace.owns_map(name));
            [AT_START, BY_CODE].into_iter().chain(maps).map(start).collect()
        };
        let Some(chosen) = picker::picker(ui, &(), "Starts", &start_of(trigger), all) else { return };
        let member = match text(&chosen) {
            AT_START => Some("at_start = true".into()),
            BY_CODE => None,
            map => Some(lua::member("map", &lua::quote(abridge(map, own)))),
        };
        set("Change what starts a trigger", &["map", "at_start"], member);
    });
    row(ui, "About", "", |ui| {
        let about =
            entry("About the trigger", (ui.available_width() - 24.0).max(90.0)).placeholder("What it is for");
        if let Some(doc) = about.show_text(ui, &trigger.doc) {
            set("Describe a trigger", &["doc"], (doc != "").then(|| lua::member("doc", &lua::write(&doc))));
        }
    });
}
