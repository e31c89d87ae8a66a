//! `moonkeep join`

use std::time::{Duration, Instant};

use moonkeep_lobby::Lobby;
use moonkeep_net::lobby::{RoomId, Stage};
use moonkeep_net::protocol::Request;
use moonkeep_net::wire::printable;
use moonkeep_net::{Client, Identity, Invitation, News, Socket, Status};
use moonkeep_sim::{Library, Problem, Session, Tick};
use moonkeep_view::{FirstScreen, Screens};

use crate::desktop_transport::Desktop;
use crate::failure::{Failure, note};
use crate::window;

/// How often a client with no window looks at its connection.
const GLANCE: Duration = Duration::from_millis(5);

#[derive(clap::Args)]
pub struct Options {
    /// ws://HOST:PORT, wss://HOST or a room's link
    url: String,
    /// What others see
    #[arg(long, default_value = "", hide_default_value = true)]
    name: String,
    /// The server's password [default: $MOONKEEP_PASSWORD]
    #[arg(long)]
    password: Option<String>,
    /// Enter this room [default: with no window, any; otherwise choose from the list]
    #[arg(long, value_name = "N")]
    room: Option<u32>,
    /// Take no seat
    #[arg(long, requires = "room")]
    watch: bool,
    /// Find or open a quick match of this game
    #[arg(long, conflicts_with = "room")]
    game: Option<String>,
    /// Get back the place that this token holds
    #[arg(long, conflicts_with_all = ["room", "game"])]
    token: Option<String>,
    /// The game's bot plays the seat
    #[arg(long)]
    bot: bool,
    /// Open no window, and stop when the match ends
    #[arg(long)]
    headless: bool,
    /// End with a line of JSON: the tick, the hash and the outcome
    #[arg(long, requires = "headless")]
    json: bool,
    /// To see a checksum fail: at this tick, run a line of Lua in this client alone
    #[arg(long, value_name = "TICK=LUA", requires = "headless", value_parser = damage)]
    damage: Option<(Tick, String)>,
}

fn damage(text: &str) -> Result<(Tick, String), &'static str> {
    let parts =
        text.split_once('=').and_then(|(tick, lua)| Some((Tick(tick.trim().parse().ok()?), lua.to_owned())));
    parts.ok_or("write TICK=LUA")
}

pub fn join(library: Library, options: Options) -> Result<(), Failure> {
    let Options { url, name, password, room, watch, game, token, bot, headless, json, damage } = options;
    let Invitation { server: url, room: linked } = Invitation::read(&url);
    let room = room.map(RoomId).or(linked.filter(|_| token.is_none()));
    let goal = match room {
        Some(room) => Some(Request::Enter { room, watch }),
        None => (token.is_none() && (headless || game.is_some())).then_some(Request::Quick { game }),
    };
    let identity = Identity { name, password: crate::serve::password(password), token, autopilot: bot };
    let mut client =
        Client::new(Socket::new(&url).map_err(Failure::Usage)?, library.clone(), identity.clone());
    goal.into_iter().for_each(|goal| client.ask(goal));
    if !headless {
        let address = room.map_or(url.clone(), |room| format!("{url}?room={room}"));
        let lobby = Lobby::new(library.clone(), Desktop).calling(address, identity, client);
        let screens = Screens { lobby: Some(Box::new(lobby)), ..window::screens(&library) };
        return window::open_with(screens, library, FirstScreen::Lobby).map(drop);
    }
    let session = follow(&mut client, damage)?;
    client.ask(Request::Leave);
    Ok(crate::run::summarise(session.simulation(), json)?)
}

/// Follows a match to its end.
fn follow(client: &mut Client, mut damage: Option<(Tick, String)>) -> Result<Session, Failure> {
    let (began, mut session) = (Instant::now(), None);
    let (mut entered, mut readied, mut problem) = (false, false, None);
    loop {
        client.update(began.elapsed());
        session = client.take_match().or(session);
        if let Some(session) = &mut session {
            client.drive(session, None);
            if let Some((_, lua)) = damage.take_if(|(tick, _)| *tick <= session.now()) {
                session.console(&lua)?;
                note(format_args!("damaged after tick {}", session.now()));
            }
        }
        if let Some(room) = client.room() {
            if !std::mem::replace(&mut entered, true) {
                note(format_args!(
                    "in room {}; to return, add --token {}",
                    room.id,
                    client.token().unwrap_or_default()
                ));
            }
            if let Some(new) = room.problem.as_ref().filter(|new| problem.as_ref() != Some(*new)) {
                note(format_args!("{}\n\nwaiting until that is mended\n", printable(new)));
            }
            problem.clone_from(&room.problem);
            let unready = room.stage == Stage::Gathering && client.me().is_some_and(|me| !me.ready);
            let unready = unready && *client.status() == Status::Online;
            if !std::mem::replace(&mut readied, unready) && unready {
                client.ask(Request::Ready(true));
            }
        }
        for news in client.take_news() {
            match news {
                News::Refused(reason) if !entered => return Err(Problem::new(reason).into()),
                News::Chat { from: Some(from), text } => note(format_args!("<{from}> {text}")),
                News::Chat { text, .. } | News::Refused(text) | News::Parted(text) => note(printable(&text)),
                News::Reloaded { tick, files } => {
                    note(printable(&format!("reloaded at tick {tick}: {}", files.join(", "))))
                }
                News::Answer(_) => {}
            }
        }
        if let Some(session) = session.take_if(|_| client.finished()) {
            return Ok(session);
        }
        match client.status() {
            Status::Failed(problems) => return Err(problems.clone().into()),
            _ if entered && client.room().is_none() => return Err(Problem::new("the room has closed").into()),
            _ => std::thread::sleep(GLANCE),
        }
    }
}
