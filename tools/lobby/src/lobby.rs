//! Multiplayer in the window: the screens before a match, and the glue between the view and the client.

use std::net::Ipv4Addr;
use std::time::Instant;

use egui::{Align, CentralPanel, Context, Layout, Rect, TopBottomPanel, Ui};
use moonkeep_net::lobby::Stage;
use moonkeep_net::protocol::Request;
use moonkeep_net::{Client, Identity, Invitation, News, Status, limits};
use moonkeep_sim::{Library, Problems, Session};
use moonkeep_ui::controls::button;
use moonkeep_ui::language::say;
use moonkeep_ui::layout::label;
use moonkeep_ui::screen::{MatchRequest, Playback, RemoteMatch, Transition};
use moonkeep_ui::text;
use moonkeep_ui::text_box::entry;
use moonkeep_ui::theme::{ALARM, Shades};

use crate::chat::{self, Chat};
use crate::confirmation::{Answer, Confirmation, RiskyAction};
use crate::connect::{ConnectAction, ConnectForm, Destination};
use crate::kept_seats::{KeptSeats, Seat};
use crate::network::{Host, Network};
use crate::overlay::{self, Overlay};
use crate::{room, room_list};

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
    overlay: Overlay,
    /// The seat that the view was last tied to.
    shown: Option<u32>,
    question: Option<Confirmation>,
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
            overlay: Overlay { watched: 1, shows_people: false },
            shown: None,
            question: None,
            wants_restart: false,
        }
    }

    /// The same, with a client that is already on its way to this address, or to the room of this link.
    pub fn calling(mut self, address: String, identity: Identity, client: Client) -> Self {
        (self.form.name, self.form.password) = (identity.name, identity.password);
        self.follow(Destination { invitation: Invitation::read(&address), token: identity.token }, client);
        self
    }

    /// The same, on its way to the room of a link. The token of a place there comes first.
    pub fn invited(mut self, link: String, name: Option<String>, token: Option<String>) -> Self {
        self.form.name = name.unwrap_or(self.form.name);
        let call = Destination { invitation: Invitation::read(&link), token };
        self.form.problems = self.call(call).err().unwrap_or_default().0;
        self
    }

    fn call(&mut self, call: Destination) -> Result<(), Problems> {
        let Invitation { server, room } = &call.invitation;
        let (name, password) = (self.form.name.clone(), self.form.password.clone());
        let identity = Identity { name, password, token: call.token.clone(), autopilot: false };
        let mut client = self.network.call(server, self.library.clone(), identity)?;
        room.iter().for_each(|&room| client.ask(Request::Enter { room, watch: false }));
        self.follow(call, client);
        Ok(())
    }

    /// Starts a server in this process, and joins it.
    fn host(&mut self) -> Result<(), Problems> {
        self.server = None;
        let server = self.network.host(self.form.listen.trim(), &self.form.password, self.library.clone())?;
        let mut address = self.server.insert(server).address();
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let server = format!("ws://{address}");
        let held = |seat: &&Seat| self.server.as_ref().is_some_and(|server| server.holds(&seat.token));
        let token = self.seats.all().find(held).map(|seat| seat.token.clone());
        self.call(Destination { invitation: Invitation { server, room: None }, token })
    }

    /// Takes on a client that is making this call.
    fn follow(&mut self, call: Destination, mut client: Client) {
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
            (self.entered, self.question, self.overlay.watched) = (seat, None, 1);
        }
    }

    /// Runs the connection, and sorts what it brings.
    fn poll(&mut self) {
        let Some(client) = &mut self.client else { return };
        client.update(self.began.elapsed());
        for news in client.take_news() {
            match news {
                News::Chat { from, text } => self.chat.add(from, text),
                News::Answer(Ok(text)) if text.is_empty() => {}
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
        let typed =
            entry("your name", ui.available_width().min(170.0)).one_line(limits::NAME).show_text(ui, &now);
        if let Some(name) =
            typed.as_ref().and_then(|name| name.as_str()).filter(|name| !name.trim().is_empty())
        {
            client.rename(name);
            self.form.name = name.into();
            self.form.remember(&self.library);
        }
    }

    /// Ties the view to the player's seat. A reload makes a new VM, so it is said again in each frame.
    fn fix_view(&mut self, session: &Session) {
        let seat =
            self.client.as_ref().and_then(Client::me).and_then(|me| me.seat).unwrap_or(self.overlay.watched);
        self.shown = Some(seat);
        self.messages.extend(session.simulation().fix_view(seat).err().map(|problem| Err(problem.message)));
    }

    /// Does what a game's Play again can mean here.
    fn play_again(&mut self, ctx: &Context) {
        let Some(client) = &mut self.client else { return };
        let Some((host, stage)) = client.room().map(|room| (room.host, room.stage)) else { return };
        let risky = match host {
            None => RiskyAction::FindAnotherMatch,
            Some(_) if client.is_host() => RiskyAction::EndMatch,
            Some(_) => {
                client.ask(Request::Chat(say(ctx, "Shall we play again?").into()));
                return self.messages.push(Ok("The host starts a new match, and has been asked to.".into()));
            }
        };
        if stage == Stage::Over { self.carry_out(risky) } else { self.ask_about(ctx, Some(risky)) }
    }

    fn show_connect_form(&mut self, ui: &mut Ui) {
        let action = self.form.show(ui, self.seats.all().next(), self.network.usual_listen().is_some());
        let called = match action {
            Some(ConnectAction::Join(destination)) => self.call(destination),
            Some(ConnectAction::Host) => self.host(),
            None => return,
        };
        self.form.problems = called.err().unwrap_or_default().0;
    }

    fn ask_about(&mut self, ctx: &Context, risky: Option<RiskyAction>) {
        if let Some(risky) = risky.filter(|_| self.question.is_none()) {
            self.question = Some(Confirmation::new(ctx, risky));
        }
    }

    fn show_question(&mut self, ctx: &Context) {
        let room = self.client.as_ref().and_then(Client::room);
        let Some(answer) = self.question.as_ref().and_then(|question| question.show(ctx, room)) else {
            return;
        };
        self.question = None;
        if let Answer::Yes(risky) = answer {
            self.carry_out(risky);
        }
    }

    fn carry_out(&mut self, risky: RiskyAction) {
        match (risky, &mut self.client) {
            (RiskyAction::StopHosting, _) => (self.client, self.server) = (None, None),
            (RiskyAction::EndMatch, Some(client)) => client.ask(Request::Again),
            (RiskyAction::FindAnotherMatch, Some(client)) => {
                let game = client.room().map(|room| room.form.game.clone());
                client.ask(Request::Leave);
                client.ask(Request::Quick { game });
            }
            (RiskyAction::Remove(member), Some(client)) => client.remove(member),
            (_, None) => {}
        }
    }

    /// Returns whether the player has gone back to the launcher.
    fn show_header(&mut self, ui: &mut Ui) -> bool {
        text::heading(ui, self.name(), 26.0);
        ui.add_space(16.0);
        match (&self.server, self.client.as_ref().map(Client::status)) {
            (_, Some(Status::Reconnecting)) => {
                drop(ui.colored_label(ALARM, say(ui.ctx(), "The connection is lost. Calling again…")))
            }
            (Some(server), _) => text::note(ui, format!("Hosting on ws://{}", server.address())),
            (None, Some(_)) => text::note(ui, self.form.address.as_str()),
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
                // It takes the place of Leave the room, so the rest of a double click lands on it.
                _ if self.server.is_some() => {
                    let risky = out("Stop hosting").then_some(RiskyAction::StopHosting);
                    self.ask_about(ui.ctx(), risky);
                }
                _ => drop(self.client.take_if(|_| out("Disconnect"))),
            }
            false
        });
        way_out.inner
    }
}

impl RemoteMatch for Lobby {
    fn name(&self) -> &str {
        "Multiplayer"
    }

    fn show(&mut self, ctx: &Context) -> Transition {
        self.poll();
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
                let width = (ctx.screen_rect().width() * 0.25).clamp(230.0, 320.0);
                side.resizable(false).exact_width(width).show(ctx, |ui| {
                    ui.horizontal(|ui| self.show_name(ui));
                    self.client.iter_mut().for_each(|client| self.chat.show_column(ui, client));
                });
                let risky = page.show(ctx, |ui| room::show(ui, self.client.as_mut()?)).inner;
                self.ask_about(ctx, risky);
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
                Transition::Play(Box::new(session))
            }
            None if back.inner => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn drive(&mut self, session: &mut Session, seconds: f32) -> Option<Playback> {
        self.poll();
        let between = self.client.as_mut()?.drive(session, Some(seconds));
        self.fix_view(session);
        let client = self.client.as_ref().filter(|client| client.in_match())?;
        let pace = client.room()?.pace;
        Some(Playback { between, paused: pace.paused, speed: pace.speed, may_develop: client.is_host() })
    }

    fn send_outbox(&mut self, session: &mut Session) {
        if let Some(client) = &mut self.client {
            client.send_outbox(session);
        }
    }

    fn wish(&mut self, request: MatchRequest) {
        let Some(client) = &mut self.client else { return };
        client.ask(match request {
            MatchRequest::Pace { paused, speed } => {
                Request::Pace(moonkeep_net::lobby::Pace { paused, speed })
            }
            MatchRequest::Restart => return self.wants_restart = true,
            MatchRequest::Leave => Request::Leave,
        });
        if matches!(request, MatchRequest::Leave) && *client.status() != Status::Online {
            self.client = None;
        }
    }

    fn seat(&self) -> Option<u32> {
        self.shown
    }

    fn has_rival(&self) -> bool {
        self.client.as_ref().is_some_and(Client::has_rival)
    }

    fn replay(&self, session: &mut Session) -> Result<Session, Problems> {
        self.client.as_ref().ok_or_else(Problems::default)?.replay(session)
    }

    fn take_key(&mut self, key: &str) -> bool {
        self.chat.open ^= key == chat::KEY;
        key == chat::KEY || self.chat.open || self.question.is_some()
    }

    fn show_in_bar(&mut self, ui: &mut Ui) {
        if let Some(client) = &mut self.client {
            self.overlay.show_in_bar(ui, client, &mut self.chat.open);
        }
    }

    fn show_over(&mut self, ctx: &Context, board: Rect) -> Vec<Result<String, String>> {
        self.client.iter().for_each(|client| overlay::show_hold_up(ctx, board, client));
        if self.overlay.shows_people {
            let risky = overlay::people_card(ctx, board, |ui| {
                ui.horizontal(|ui| self.show_name(ui));
                overlay::list_people(ui, self.client.as_ref()?, board.height() - 100.0)
            });
            self.ask_about(ctx, risky);
        }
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
