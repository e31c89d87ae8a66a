//! Multiplayer in the window: the screens before a match, and the glue between the view and the client.

mod chat;
mod connect;
mod in_match;
mod question;
mod room;
mod room_list;
mod seats;

use std::time::Instant;

use chat::Chat;
use connect::{Call, ConnectForm};
use egui::{Align, CentralPanel, Context, Layout, Rect, RichText, TextEdit, TopBottomPanel, Ui, vec2};
use moonkeep_net::protocol::Request;
use moonkeep_net::{Client, Identity, Invitation, News, Status, limits};
use moonkeep_sim::{Library, Session};
use moonkeep_view::controls::{HEIGHT, button};
use moonkeep_view::language::say;
use moonkeep_view::theme::{self, ALARM, Shades};
use moonkeep_view::{Beat, Venue, Visit, Wish, drop_down};
use question::{Deed, Question};
use seats::{KeptSeats, Seat};

use crate::{Host, Network};

pub struct Lobby {
    library: Library,
    network: Box<dyn Network>,
    seats: KeptSeats,
    /// The place that the player has, as it was last written down.
    entered: Option<Seat>,
    began: Instant,
    form: ConnectForm,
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
    /// The seat that the view was last tied to.
    shown: Option<u32>,
    /// Whether the list of people is showing over the match.
    shows_people: bool,
    question: Option<Question>,
    /// Whether the game or the menu has asked for a new match, in this frame.
    wants_restart: bool,
}

impl Lobby {
    pub fn new(library: Library, network: impl Network + 'static) -> Self {
        let mut seats = KeptSeats::of(&library);
        Self {
            form: ConnectForm::remembered(&library, &network, &mut seats),
            seats,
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
            shown: None,
            shows_people: false,
            question: None,
            wants_restart: false,
        }
    }

    /// The same, with a client that is already on its way to this address, or to the room of this link.
    pub fn calling(mut self, address: String, identity: Identity, client: Client) -> Self {
        (self.form.name, self.form.password) = (identity.name, identity.password);
        self.follow(Call { invitation: Invitation::read(&address), token: identity.token }, client);
        self
    }

    /// The same, on its way to the room of a link. The token of a place there comes first.
    pub fn invited(mut self, link: String, name: Option<String>, token: Option<String>) -> Self {
        self.form.name = name.unwrap_or(self.form.name);
        let call = Call { invitation: Invitation::read(&link), token };
        self.form.problems = self.call(call).err().unwrap_or_default().0;
        self
    }

    /// Takes on a client that is making this call.
    fn follow(&mut self, call: Call, mut client: Client) {
        self.seats.read_again();
        client.set_old_tokens(self.seats.tokens_for(&call.invitation.server));
        self.form.address.clone_from(&call.invitation.server);
        (self.form.attempt, self.client) = (Some(call), Some(client));
    }

    /// Writes down the player's place, so that it outlives the window, until they give it up.
    fn note_place(&mut self) {
        let client = self.client.as_ref();
        let seat = client.and_then(|client| {
            let (place, token) = (Some((client.room()?.id, client.me()?.id)), client.token()?.to_owned());
            Some(Seat { server: self.form.address.clone(), place, token })
        });
        if let Some(client) = client.filter(|client| *client.status() == Status::Online) {
            let shown = self.form.attempt.take().and_then(|call| call.token);
            let spurned = shown.filter(|token| Some(token.as_str()) != client.token());
            let given_up = self.entered.as_ref().filter(|_| seat.is_none()).map(|seat| &seat.token);
            spurned.iter().chain(given_up).for_each(|token| self.seats.forget(token));
        }
        if self.entered != seat {
            let place = seat.as_ref().and_then(|seat| Some((seat.room()?, seat.token.as_str())));
            self.network.note_place(&self.form.address, place);
            if let Some(seat) = &seat {
                self.messages.extend(self.seats.keep(seat.clone()).err().map(|problem| Err(problem.message)));
                self.form.remember(&self.library);
            }
            (self.entered, self.question, self.watched) = (seat, None, 1);
        }
    }

    /// Runs the connection, and sorts what it brings.
    fn listen(&mut self) {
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
        if let Status::Failed(problems) = client.status() {
            self.form.wants_password = problems.0.iter().any(|problem| problem.message.contains("password"));
            self.form.attempt.take_if(|call| !self.form.wants_password && call.invitation.room.is_none());
            (self.form.problems, self.client) = (problems.0.clone(), None);
        }
        self.note_place();
    }

    /// A box with the player's name.
    fn show_name(&mut self, ui: &mut Ui) {
        let Some(client) = &mut self.client else { return };
        let now = client.me().map(|me| me.name.clone()).unwrap_or_default();
        label(ui, 90.0, say(ui.ctx(), "Your name"));
        if let Some(name) =
            typed(ui, "your name", &now, 170.0, limits::NAME).filter(|name| !name.trim().is_empty())
        {
            client.rename(&name);
            self.form.name = name;
            self.form.remember(&self.library);
        }
    }

    fn ask_about(&mut self, ctx: &Context, deed: Option<Deed>) {
        if let Some(deed) = deed.filter(|_| self.question.is_none()) {
            self.question = Some(Question::new(ctx, deed));
        }
    }

    fn show_question(&mut self, ctx: &Context) {
        let is_open =
            |question: &Question| self.client.as_mut().is_some_and(|client| question.show(ctx, client));
        self.question = self.question.take().filter(is_open);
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
            (None, Some(_)) => theme::note(ui, self.form.address.as_str()),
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
                        ui.ctx().copy_text(self.network.link(&self.form.address, room.id));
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
            None => drop(page.show(ctx, |ui| self.show_connect_form(ui))),
            Some(client) if client.room().is_some() => {
                let side = egui::SidePanel::right("talk").frame(shades.docked().inner_margin(16));
                side.resizable(false).exact_width(320.0).show(ctx, |ui| {
                    ui.horizontal(|ui| self.show_name(ui));
                    self.client.iter_mut().for_each(|client| self.chat.show_column(ui, client));
                });
                let deed = page.show(ctx, |ui| room::show(ui, self.client.as_mut()?)).inner;
                self.ask_about(ctx, deed);
            }
            Some(client) => {
                self.chat = Chat::default();
                let visited: Vec<_> = self.seats.at(&self.form.address).filter_map(Seat::room).collect();
                page.show(ctx, |ui| room_list::show(ui, client, &visited));
            }
        }
        self.show_question(ctx);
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
            Wish::Restart => return self.wants_restart = true,
            Wish::Leave => Request::Leave,
        });
        if matches!(wish, Wish::Leave) && *client.status() != Status::Online {
            self.client = None;
        }
    }

    fn seat(&self) -> Option<u32> {
        self.shown
    }

    fn take_key(&mut self, key: &str) -> bool {
        self.chat.open ^= key == chat::KEY;
        key == chat::KEY || self.chat.open || self.question.is_some()
    }

    fn show_in_bar(&mut self, ui: &mut Ui) {
        self.show_company(ui);
    }

    fn show_over(&mut self, ctx: &Context, board: Rect) -> Vec<Result<String, String>> {
        self.show_hold_up(ctx, board);
        self.show_people(ctx, board);
        if std::mem::take(&mut self.wants_restart) {
            self.play_again(ctx);
        }
        self.show_question(ctx);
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

/// A box whose text is the server's until it is typed in. It returns the new text when the typing is over.
fn typed(ui: &mut Ui, name: &str, now: &str, width: f32, most: usize) -> Option<String> {
    let id = egui::Id::new(("typed", name));
    let mut text = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| now.to_owned());
    let typing = text_box(&mut text, width, most).id(id.with("box")).hint_text(say(ui.ctx(), "Any"));
    if ui.add(typing).has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text));
        return None;
    }
    (text != now).then_some(text)
}

/// A sentence from the server, and under it the error of a mod if there is one.
fn show_problem(ui: &mut Ui, problem: &str) {
    let (sentence, error) = problem.split_once('\n').unwrap_or((problem, ""));
    ui.label(RichText::new(say(ui.ctx(), sentence)).size(15.0).color(ALARM));
    if !error.is_empty() {
        ui.label(RichText::new(error).monospace());
    }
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
