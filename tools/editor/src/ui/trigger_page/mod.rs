//! The trigger page: the triggers on the left, the open one's steps as sentences, and its map on the right.

mod conditions;
mod header;
mod map_panel;
mod menu;
mod request;
mod step_form;
mod steps;
mod values;

use egui::{CentralPanel, Context, ScrollArea, SidePanel, Ui};
use map_panel::MapPanel;
use moonkeep_sim::{Problem, Session};
use moonkeep_ui::controls::button;
use moonkeep_ui::picker::{self, Choice};
use moonkeep_ui::text;
use request::{Inputs, Request};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use steps::Steps;

use crate::Workspace;
use crate::catalogue::Line;
use crate::trigger::Edit;
use crate::trigger::index::{Trigger, Triggers};
use crate::trigger::labels::{Labels, shifted, wait_of};
use crate::ui::form::Form;
use crate::ui::map_page::map_view::MapView;
use crate::ui::state::EditorState;
use crate::ui::widgets;
use crate::value::{short, text};

const WELCOME: &str = "A trigger makes things happen: when the hero reaches the ford, wait five seconds, then an ambush. \
    Press New trigger. It starts with the map that was last open.";
const IDLE: &str = "It has ended, or has not started. Start again runs it afresh.";
const BROKEN: &str = "The mod does not load. Mend the problems in the list first.";
/// Two rows of buttons, which a narrow page needs.
const FOOTER_HEIGHT: f32 = 64.0;

#[derive(Default)]
pub struct TriggerPage {
    at: Bookmark,
    /// Whether the selected step has yet to be scrolled to.
    jumps: bool,
    /// One that has just been made, and waits for its name.
    unnamed: Option<String>,
    clip: Option<String>,
    inputs: Inputs,
    panel: MapPanel,
    /// Those that waited a frame for a playtest to take in some labels.
    postponed: Vec<Request>,
}

/// What of the page outlasts a reload.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    trigger: Option<String>,
    step: Option<Vec<usize>>,
    /// The one that a new trigger starts with.
    map: Option<String>,
}

/// The lines at which a match's scripts wait.
fn stands(session: &Session) -> Vec<Line> {
    let origins = session
        .simulation()
        .inspect_scripts(&[])
        .unwrap_or_default()
        .into_iter()
        .filter_map(|row| row.origin);
    origins.filter_map(|origin| Line::read(&origin.split_once(", for ")?.0.into())).collect()
}

/// The paths of a trigger's steps that are on these lines. It has none while the match runs another text of it.
fn waiting_steps(trigger: &Trigger, stands: &[Line], session: &Session) -> Vec<Vec<usize>> {
    let (file, mut found) = (&trigger.file, Vec::new());
    let lines = Vec::from_iter(stands.iter().filter_map(|line| file.bytes_of(line)));
    let running = session.simulation().sources().package(&file.mod_name).and_then(|it| it.file(&file.path));
    let is_current = !lines.is_empty() && running.is_some_and(|bytes| bytes[..] == *file.source.as_bytes());
    if let Some(body) = trigger.script().body.as_ref().filter(|_| is_current) {
        body.walk(&mut |step| {
            if wait_of(step).is_some()
                && lines.iter().any(|line| line.start < step.span.end && step.span.start < line.end)
            {
                found.extend(body.path_at(step.span.start));
            }
        });
    }
    found
}

impl TriggerPage {
    pub fn bookmark(&self) -> Bookmark {
        self.at.clone()
    }

    pub fn return_to(&mut self, at: Bookmark) {
        (self.at, self.jumps) = (at, true);
    }

    pub fn view(&self) -> &MapView {
        &self.panel.view
    }

    /// The map that a playtest from this page is on.
    pub fn map(&self, workspace: &Workspace) -> Option<String> {
        self.at.map.clone().filter(|map| workspace.catalogue().map_file(map).is_some())
    }

    fn open(&mut self, name: Option<String>) {
        self.at.trigger = name;
        self.select(None);
    }

    pub fn select(&mut self, step: Option<Vec<usize>>) {
        (self.at.step, self.jumps, self.inputs) = (step, true, Inputs::default());
    }

    /// Coming from a map, it opens on that map's triggers.
    pub fn arrive(&mut self, workspace: &Workspace, map: Option<String>) {
        let triggers = workspace.triggers();
        let open = self.at.trigger.as_deref().and_then(|name| triggers.get(name));
        if map.is_some() && open.is_none_or(|open| open.map != map) {
            self.open(triggers.all.iter().find(|each| each.map == map).map(|first| first.name.clone()));
            self.at.map = map;
        } else if open.is_none() {
            let first = triggers.all.iter().find(|each| each.file.mod_name == workspace.name());
            self.open(first.map(|first| first.name.clone()));
            let mut own =
                workspace.catalogue().definitions("map").filter(|(name, _)| workspace.owns_map(name));
            self.at.map = self.map(workspace).or_else(|| own.next().map(|(name, _)| name.clone()));
        }
    }

    pub fn go_to(&mut self, workspace: &Workspace, line: &Line) {
        let triggers = workspace.triggers();
        let Some(trigger) = triggers.at(line) else { return };
        self.at.trigger = Some(trigger.name.clone());
        self.select(
            trigger.script().body.as_ref().and_then(|body| body.path_at(trigger.file.bytes_of(line)?.start)),
        );
    }

    /// The open trigger, if it is still there.
    fn follow<'a>(&mut self, triggers: &'a Triggers) -> Option<&'a Trigger> {
        let trigger = triggers.get(self.at.trigger.as_deref()?)?;
        self.at.map = trigger.map.clone();
        Some(trigger)
    }

    pub fn show(&mut self, ctx: &Context, state: &mut EditorState, takes_input: bool) {
        let (triggers, mut requests) = (state.workspace.triggers(), Vec::new());
        let (trigger, revision) = (self.follow(&triggers), state.workspace.draft.revision());
        let is_narrow = widgets::is_narrow(ctx);
        let list = SidePanel::left("triggers").frame(widgets::panel(ctx)).resizable(false);
        list.exact_width(if is_narrow { 150.0 } else { 200.0 }).show(ctx, |ui| {
            header::list(ui, &triggers, state.workspace.name(), self.at.trigger.as_deref(), &mut requests);
        });
        let map = self.map(&state.workspace);
        self.inputs.has_map = map.is_some();
        if let Some(map) = map {
            let (lit, room) = (self.places(trigger), ctx.available_rect().width());
            let panel =
                SidePanel::right("trigger's map").frame(widgets::panel(ctx)).default_width(room * 0.42);
            panel
                .width_range(160.0..=(room - 420.0).max(160.0))
                .show(ctx, |ui| self.panel.show(ui, state, &map, &mut self.inputs, &lit));
        }
        // A rename on the map changes the text that the forms work on.
        let triggers = if revision == state.workspace.draft.revision() {
            triggers.clone()
        } else {
            state.workspace.triggers()
        };
        CentralPanel::default().show(ctx, |ui| match self.follow(&triggers) {
            _ if !state.workspace.is_sound() => widgets::welcome(ui, "Triggers wait", BROKEN),
            None => widgets::welcome(ui, "Make a trigger", WELCOME),
            Some(trigger) => {
                let is_new = self.unnamed.take().is_some_and(|name| name == trigger.name);
                ui.push_id(&trigger.name, |ui| header::head(ui, state, trigger, is_new, &mut requests));
                ui.separator();
                let hears_keys = takes_input && !ctx.wants_keyboard_input();
                self.steps(ui, state, (&triggers, trigger), &[], hears_keys, &mut requests);
            }
        });
        self.grant(ctx, state, requests);
    }

    /// One trigger under a picker, with the steps at which the match stands lit.
    pub fn show_beside(&mut self, ui: &mut Ui, state: &mut EditorState, session: &Session) {
        let postponed = std::mem::take(&mut self.postponed);
        self.grant(ui.ctx(), state, postponed);
        if !state.workspace.is_sound() {
            return text::note(ui, BROKEN);
        }
        let (triggers, stands, mut requests) = (state.workspace.triggers(), stands(session), Vec::new());
        let all = header::in_order(&triggers, state.workspace.name());
        let is_waiting = |each: &Trigger| !waiting_steps(each, &stands, session).is_empty();
        if self.follow(&triggers).is_none() {
            self.open(all.iter().find(|each| is_waiting(each)).map(|first| first.name.clone()));
        }
        let trigger = self.follow(&triggers);
        let waiting = trigger.map(|trigger| waiting_steps(trigger, &stands, session)).unwrap_or_default();
        ui.horizontal(|ui| {
            let choice = |each: &&Trigger| Choice {
                detail: if is_waiting(each) { "waiting" } else { "" }.into(),
                ..header::choice(each)
            };
            let current = trigger.map_or_else(|| Choice::new("", "Choose a trigger"), header::choice);
            let chosen = picker::picker(ui, &(), "Trigger", &current, || all.iter().map(choice).collect());
            requests.extend(chosen.map(|name| Request::Open(text(&name).into())));
            requests.extend(button("New").name("New trigger").show(ui).then_some(Request::New));
            trigger.inspect(|trigger| header::code_button(ui, state, trigger));
        });
        text::aside(
            ui,
            if waiting.is_empty() {
                IDLE
            } else {
                "It stands at the step that is lit. Each change is live at once."
            },
        );
        ui.separator();
        self.inputs.has_map = false;
        if let Some(trigger) = trigger {
            self.steps(ui, state, (&triggers, trigger), &waiting, false, &mut requests);
            self.label_first(state, trigger, &waiting, &mut requests);
        }
        self.grant(ui.ctx(), state, requests);
    }

    fn steps(
        &mut self,
        ui: &mut Ui,
        state: &EditorState,
        (triggers, trigger): (&Triggers, &Trigger),
        waiting: &[Vec<usize>],
        hears_keys: bool,
        requests: &mut Vec<Request>,
    ) {
        let Some(reading) = triggers.reading(trigger) else {
            return text::note(ui, "Its `run` is made elsewhere in the Lua, so there are no steps to show.");
        };
        let mut steps = Steps {
            reading,
            form: Form::of(state),
            is_ours: trigger.file.mod_name == state.workspace.name(),
            selected: self.at.step.as_deref(),
            jumps: std::mem::take(&mut self.jumps),
            waiting,
            clip: self.clip.as_deref(),
            inputs: &mut self.inputs,
            requests,
        };
        if hears_keys {
            steps.shortcuts(ui);
        }
        ScrollArea::vertical()
            .id_salt(&trigger.name)
            .auto_shrink([false, true])
            .max_height(ui.available_height() - if steps.is_ours { FOOTER_HEIGHT } else { 0.0 })
            .drag_to_scroll(false)
            .show(ui, |ui| steps.show(ui));
        if steps.is_ours {
            steps.footer(ui);
        }
        self.inputs.is_new = false;
    }

    /// The names and the cells in the selected step.
    fn places(&self, trigger: Option<&Trigger>) -> Vec<Value> {
        let step = trigger.and_then(|it| it.script().body.as_ref()?.statement(self.at.step.as_ref()?));
        let mut found = Vec::new();
        for expression in step.iter().flat_map(|step| step.expressions()) {
            expression.walk(&mut |each| {
                found.extend(each.table().iter().flat_map(|it| &it.items).filter_map(|it| it.value.value()))
            });
        }
        found
    }

    /// A match finds a wait that has no label by the steps around it, which an edit may change. So such a wait gets
    /// its label now, and the edit comes in the next frame, once the match knows that.
    fn label_first(
        &mut self,
        state: &mut EditorState,
        trigger: &Trigger,
        waiting: &[Vec<usize>],
        requests: &mut Vec<Request>,
    ) {
        let edits = requests.iter().any(|each| matches!(each, Request::Edit(..) | Request::RenameMade(..)));
        let Some(body) = trigger.script().body.as_ref().filter(|_| edits) else { return };
        let (mut taken, steps) = (Labels::of(body), waiting.iter().filter_map(|path| body.statement(path)));
        let labels = Vec::from_iter(steps.flat_map(|step| taken.add_to(step, &trigger.file.source)));
        if labels.is_empty() || state.workspace.label_waits(trigger, &labels).is_err() {
            return;
        }
        for mut request in requests.drain(..) {
            if let Request::Edit(_, Edit::Splice(splices)) = &mut request {
                splices.iter_mut().for_each(|(span, _)| *span = shifted(span, &labels));
            }
            self.postponed.push(request);
        }
    }

    fn grant(&mut self, ctx: &Context, state: &mut EditorState, mut requests: Vec<Request>) {
        // Places in the text hold only until its first change, while paths outlast a change of a value.
        let is_splice = |each: &Request| matches!(each, Request::Edit(_, Edit::Splice(_)));
        requests.sort_by_key(|each| !is_splice(each));
        requests.dedup_by(|later, first| match (later, first) {
            (Request::Edit(_, Edit::Splice(more)), Request::Edit(_, Edit::Splice(all))) => {
                all.append(more);
                true
            }
            _ => false,
        });
        for request in requests {
            let granted = self.grant_one(ctx, state, request);
            state.report(granted);
        }
    }

    fn grant_one(&mut self, ctx: &Context, state: &mut EditorState, request: Request) -> Result<(), Problem> {
        let (name, workspace) = (&self.at.trigger.clone().unwrap_or_default(), &mut state.workspace);
        match request {
            Request::Edit(label, edit) => {
                let step = workspace.edit_trigger(label, name, &edit)?;
                if !matches!(edit, Edit::Splice(_)) {
                    self.select(step);
                    self.inputs.is_new = matches!(edit, Edit::Insert(..));
                }
            }
            Request::Select(step) => {
                self.select(step);
                self.panel.seeks = true;
            }
            Request::Copy(lua) => ctx.copy_text(self.clip.insert(lua).clone()),
            Request::RenameMade(meaning, [old, new]) => {
                workspace.rename_made(&meaning, self.at.map.as_deref(), [&old, &new])?
            }
            Request::Open(name) => self.open(Some(name)),
            Request::New => {
                let map = self.map(workspace);
                self.unnamed = Some(workspace.create_trigger(map.as_deref())?);
                self.open(self.unnamed.clone());
            }
            Request::Rename(typed) => self.at.trigger = Some(workspace.rename_trigger(name, &typed)?),
            Request::Duplicate => self.open(Some(workspace.duplicate_trigger(name)?)),
            Request::Delete => {
                workspace.delete_trigger(name)?;
                state.say(format!("Deleted the trigger {}. Undo brings it back.", short(name)));
            }
        }
        Ok(())
    }
}
