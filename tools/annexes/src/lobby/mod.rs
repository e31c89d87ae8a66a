//! Multiplayer in the window: the screens before a match, and the glue between the view and the client.

mod chat;
mod door;
mod hall;
mod in_match;
mod room;

use std::time::Instant;

use chat::Chat;
use door::Door;
use egui::{Align, CentralPanel, Context, Layout, Rect, RichText, TextEdit, TopBottomPanel, Ui, vec2};
use moonkeep_net::lobby::RoomId;
use moonkeep_net::protocol::Request;
use moonkeep_net::{Client, Identity, News, Status};
use moonkeep_sim::{Library, Session};
use moonkeep_view::controls::{HEIGHT, button};
use moonkeep_view::language::say;
use moonkeep_view::theme::{self, ALARM, Shades};
use moonkeep_view::{Beat, Venue, Visit, Wish, drop_down};

use crate::{Host, Network};

pub struct Lobby {
    library: Library,
    network: Box<dyn Network>,
    /// The room that the network was last told of.
    entered: Option<RoomId>,
    began: Instant,
    door: Door,
    client: Option<Client>,
    /// The server, when this window is hosting.
    server: Option<Box<dyn Host>>,
    chat: Chat,
    /// Short messages for the player, good and bad, that have not been shown yet.
    messages: Vec<Result<String, String>>,
    /// The last refusal, and when it came.
    refusal: Option<(String, Instant)>,
    /// The seat that a spectator looks through.
    watched: u32,
}

impl Lobby {
    pub fn new(library: Library, network: impl Network + 'static) -> Self {
        Self {
            door: Door::remembered(&library, &network),
            network: Box::new(network),
            entered: None,
            library,
            began: Instant::now(),
            client: None,
            server: None,
            chat: Chat::default(),
            messages: Vec::new(),
            refusal: None,
            watched: 1,
        }
    }

    /// The same, with a client that is already on its way to a server.
    pub fn calling(mut self, address: String, identity: Identity, client: Client) -> Self {
        (self.door.address, self.door.name, self.door.password) = (address, identity.name, identity.password);
        Self { client: Some(client), ..self }
    }

    /// The same, on its way to the room of a link. The token of a place there comes first.
    pub fn invited(mut self, link: String, name: Option<String>, token: Option<String>) -> Self {
        self.door.name = name.unwrap_or(self.door.name);
        self.door.problems = self.call(link, token).err().unwrap_or_default().0;
        self
    }

    /// Runs the connection, and sorts what it brings.
    fn listen(&mut self) {
        let place =
            self.client.as_ref().and_then(|client| client.room().map(|room| room.id).zip(client.token()));
        if std::mem::replace(&mut self.entered, place.map(|(room, _)| room)) != self.entered {
            self.network.note_place(&self.door.address, place);
        }
        let Some(client) = &mut self.client else { return };
        client.update(self.began.elapsed());
        for news in client.take_news() {
            match news {
                News::Chat { from, text } => self.chat.add(from, text),
                News::Answer(Ok(text) | Err(text)) => self.chat.add(None, format!("= {text}")),
                News::Refused(reason) => {
                    self.refusal = Some((reason.clone(), Instant::now()));
                    self.messages.push(Err(reason));
                }
                News::Reloaded { files, .. } => {
                    self.messages.push(Ok(format!("Reloaded {}", files.join(", "))))
                }
                News::Parted(report) => {
                    eprintln!("{}", moonkeep_net::wire::printable(&report));
                    self.messages.push(Err("Out of step with the server, and put right.".into()));
                }
            }
        }
        match client.status() {
            Status::Failed(problems) => {
                (self.door.problems, self.client) = (problems.0.clone(), None);
            }
            Status::Online => self.door.note_place(&self.library, client.room().and(client.token())),
            Status::Connecting | Status::Reconnecting => {}
        }
    }

    /// Returns whether the player has gone back to the launcher.
    fn show_header(&mut self, ui: &mut Ui) -> bool {
        theme::heading(ui, self.name(), 26.0);
        ui.add_space(16.0);
        match (&self.server, self.client.as_ref().map(Client::status)) {
            (_, Some(Status::Reconnecting)) => {
                drop(ui.colored_label(ALARM, say(ui.ctx(), "The connection is lost. Calling again…")))
            }
            (Some(server), _) => theme::note(ui, format!("Hosting on ws://{}", server.address())),
            (None, Some(_)) => theme::note(ui, self.door.address.as_str()),
            (None, None) => {}
        }
        if let Some((reason, _)) = self.refusal.as_ref().filter(|(_, when)| when.elapsed().as_secs() < 6) {
            ui.add_space(16.0);
            ui.colored_label(ALARM, reason.lines().next().unwrap_or_default());
        }
        let way_out = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let mut out = |text| button(text).size(150.0, 30.0).show(ui);
            match &mut self.client {
                Some(client) if client.room().is_some() => {
                    if out("Leave the room") {
                        client.ask(Request::Leave);
                    }
                    if let Some(room) = client.room().filter(|_| out("Copy its link")) {
                        ui.ctx().copy_text(self.network.link(&self.door.address, room.id));
                    }
                }
                None if self.server.is_none() => return out("Back"),
                _ => {
                    if out(if self.server.is_some() { "Stop hosting" } else { "Disconnect" }) {
                        (self.client, self.server) = (None, None);
                    }
                }
            }
            false
        });
        way_out.inner
    }
}

impl Venue for Lobby {
    fn name(&self) -> &str {
        "Multiplayer"
    }

    fn show(&mut self, ctx: &Context) -> Visit {
        self.listen();
        self.messages.clear();
        let shades = Shades::of(ctx);
        let header = TopBottomPanel::top("lobby").frame(shades.docked().fill(shades.well).inner_margin(14));
        let back =
            header.exact_height(64.0).show(ctx, |ui| ui.horizontal_centered(|ui| self.show_header(ui)).inner);
        let page = CentralPanel::default().frame(shades.docked().inner_margin(24));
        match &mut self.client {
            None => drop(page.show(ctx, |ui| self.show_door(ui))),
            Some(client) if client.room().is_some() => {
                let side = egui::SidePanel::right("talk").frame(shades.docked().inner_margin(16));
                side.resizable(false).exact_width(320.0).show(ctx, |ui| self.chat.show_column(ui, client));
                page.show(ctx, |ui| room::show(ui, client));
            }
            Some(client) => {
                self.chat = Chat::default();
                page.show(ctx, |ui| hall::show(ui, client));
            }
        }
        match self.client.as_mut().and_then(Client::take_match) {
            Some(session) => {
                self.fix_view(&session);
                Visit::Play(Box::new(session))
            }
            None if back.inner => Visit::Back,
            None => Visit::Stay,
        }
    }

    fn drive(&mut self, session: &mut Session, seconds: f32) -> Option<Beat> {
        self.listen();
        let between = self.client.as_mut()?.drive(session, Some(seconds));
        self.fix_view(session);
        let client = self.client.as_ref().filter(|client| client.in_match())?;
        let pace = client.room()?.pace;
        Some(Beat { between, paused: pace.paused, speed: pace.speed, may_develop: client.is_host() })
    }

    fn send_outbox(&mut self, session: &mut Session) {
        if let Some(client) = &mut self.client {
            client.send_outbox(session);
        }
    }

    fn wish(&mut self, wish: Wish) {
        let Some(client) = &mut self.client else { return };
        client.ask(match wish {
            Wish::Pace { paused, speed } => Request::Pace(moonkeep_net::lobby::Pace { paused, speed }),
            Wish::Restart => Request::Again,
            Wish::Leave => Request::Leave,
        });
        if matches!(wish, Wish::Leave) && *client.status() != Status::Online {
            self.client = None;
        }
    }

    fn show_in_bar(&mut self, ui: &mut Ui) {
        self.show_company(ui);
    }

    fn show_over(&mut self, ctx: &Context, board: Rect) -> Vec<Result<String, String>> {
        self.show_hold_up(ctx, board);
        if let Some(client) = &mut self.client {
            self.chat.show_over(ctx, board, client);
        }
        std::mem::take(&mut self.messages)
    }
}

/// "hollow_crown" and "dungeon:hollow_crown" are both "Hollow crown".
fn title(name: &str) -> String {
    let words = name.rsplit(':').next().unwrap_or(name).replace('_', " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// One cell of a row, of a fixed width.
fn cell<T>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let shown = ui.allocate_ui_with_layout(vec2(width, HEIGHT), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(vec2(width, HEIGHT));
        contents(ui)
    });
    shown.inner
}

fn label(ui: &mut Ui, width: f32, text: impl Into<RichText>) {
    cell(ui, width, |ui| ui.add(egui::Label::new(text.into()).truncate()));
}

fn text_box(text: &mut String, width: f32, most: usize) -> TextEdit<'_> {
    TextEdit::singleline(text).desired_width(width - 12.0).margin(vec2(6.0, 5.0)).char_limit(most)
}

/// A drop-down list, or for someone who may not change it, its value. It returns a new choice.
fn choose(
    ui: &mut Ui,
    id: &str,
    width: f32,
    names: &[String],
    chosen: Option<usize>,
    may: bool,
) -> Option<usize> {
    if !may {
        label(ui, width, chosen.and_then(|index| names.get(index)).map_or("", String::as_str));
        return None;
    }
    let (_, rect) = ui.allocate_space(vec2(width, HEIGHT));
    drop_down(ui, rect, egui::Id::new(("lobby", id)), names, chosen).filter(|picked| Some(*picked) != chosen)
}
