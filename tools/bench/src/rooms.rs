//! One server with many four-player rooms, on the loopback address.
//!
//! Bots play every seat, so the rooms do a match's real work. The clients are connections that run no
//! simulation, in a second process. Each also sends a busy player's orders, for units that are not its own: the
//! game refuses them, so the bots are not disturbed, and they cross the wire as any others do.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::time::{Duration, Instant};

use moonkeep_net::lobby::{Plan, RoomId, Stage};
use moonkeep_net::protocol::{Hello, Notice, Request, Step, Version};
use moonkeep_net::{Config, Heard, Link, Opening, Policy, Server, Socket, limits, wire};
use moonkeep_sim::Library;
use serde_json::{Value, json};

use crate::outcome::Outcome;

const SEATS: u32 = 4;
const ORDER_EVERY: Duration = Duration::from_millis(500);
const UNITS_AN_ORDER: u32 = 12;
/// A WebSocket frame's head, and the TCP and IP heads of a packet of its own.
const OVERHEAD: usize = 4 + 52;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 50)]
    rooms: u32,
    /// How long to measure for, once every room has started
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// Times real time, for the matches and the orders alike
    #[arg(long, default_value_t = 1.0)]
    speed: f32,
    /// Be the clients of the server at this address
    #[arg(long, hide = true)]
    call: Option<String>,
}

#[derive(Default)]
struct Tally {
    ticks: u32,
    down: usize,
    up: usize,
    orders: u32,
}

struct Caller {
    socket: Socket,
    incoming: wire::Reader,
    room: RoomId,
    seat: u32,
    /// The entity of its seat, once the match has begun.
    player: Option<Value>,
    next_order: Instant,
    order_every: Duration,
    tally: Tally,
}

impl Caller {
    fn send(&mut self, request: &Request) {
        let bytes = wire::encode(request);
        self.tally.up += bytes.len() + OVERHEAD;
        self.socket.send(bytes);
    }

    fn step(&mut self) -> Outcome {
        while let Some(heard) = self.socket.poll() {
            match heard {
                Heard::Opened => {
                    self.send(&Request::Hello(Hello {
                        version: Version::ours(),
                        autopilot: true,
                        ..Hello::default()
                    }));
                    self.send(&Request::Enter { room: self.room, watch: false });
                }
                Heard::Closed(why) => return Err(why.into()),
                Heard::Message(bytes) => {
                    self.tally.down += bytes.len() + OVERHEAD;
                    let notice = self.incoming.read(&bytes)?;
                    self.hear(notice)?;
                }
            }
        }
        if Instant::now() >= self.next_order {
            self.next_order = Instant::now() + self.order_every;
            self.send(&self.order());
        }
        Ok(())
    }

    fn hear(&mut self, notice: Notice) -> Outcome {
        match notice {
            Notice::Room { you, room } => {
                self.seat = room.member(you).and_then(|me| me.seat).ok_or("there was no seat")?;
                room.problem.map_or(Ok(()), Err)?;
            }
            Notice::Step(Step::Begin { snapshot, .. }) => {
                self.player = Some(snapshot["root"]["players"][self.seat as usize - 1].clone());
            }
            Notice::Step(Step::Tick(_)) => self.tally.ticks += 1,
            Notice::Step(Step::Commands { .. }) => self.tally.orders += 1,
            Notice::Dismissed(why) => return Err(why.into()),
            _ => {}
        }
        Ok(())
    }

    fn order(&self) -> Request {
        let (Some(player), number) = (&self.player, self.tally.orders) else { return Request::Ping(0) };
        let units =
            (0..UNITS_AN_ORDER).map(|unit| json!({ "$entity": 10_000 + (number * 31 + unit * 37) % 900 }));
        let args =
            json!({ "units": units.collect::<Vec<_>>(), "x": number % 64, "y": number % 61, "queue": false });
        let command = json!({ "player": player, "command": { "$handle": "command rts:move" }, "args": args });
        Request::Commands { number, commands: json!({ "root": [command] }) }
    }
}

fn step_all(callers: &mut [Caller]) -> Outcome {
    std::thread::sleep(Duration::from_millis(20));
    callers.iter_mut().try_for_each(Caller::step)
}

/// The most memory that this process has held, in megabytes, and the seconds of processor that it has used.
fn usage() -> Outcome<(f64, f64)> {
    let (status, stat) =
        (std::fs::read_to_string("/proc/self/status")?, std::fs::read_to_string("/proc/self/stat")?);
    let peak =
        status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next()).unwrap_or_default();
    let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
    Ok((peak.parse::<f64>()? / 1024.0, times.map(str::parse::<f64>).sum::<Result<f64, _>>()? / 100.0))
}

pub fn run(options: &Options) -> Outcome {
    options.call.as_ref().map_or_else(|| serve(options), |address| call(options, address))
}

fn serve(options: &Options) -> Outcome {
    let opening = |seed: u32| {
        let plan = Plan { seed: Some(seed.into()), ..Plan::new("rts", SEATS) };
        Opening { plan, last_tick: None, speed: options.speed }
    };
    let config = Config::new("127.0.0.1:0", Library::of_folders(vec!["base_game".into()], ".".into()));
    let openings = (1..=options.rooms).map(opening).collect();
    // The budget is cautious, and here the memory is what is measured.
    let mut policy = Policy::default();
    policy.memory = Some(usize::MAX / 2);
    let server =
        Server::start_with(Config { most_rooms: options.rooms as usize, openings, ..config }, policy)?;
    let (began, (_, used_before)) = (Instant::now(), usage()?);
    let mut clients = Command::new(std::env::current_exe()?);
    clients.args(std::env::args_os().skip(1)).arg("--call").arg(server.address().to_string());
    if !clients.status()?.success() {
        return Err("the clients failed".into());
    }
    let ((memory, used), rooms) = (usage()?, server.rooms());
    let last = rooms.iter().map(|room| room.tick).max().unwrap_or_default();
    let over = rooms.iter().filter(|room| room.stage == Stage::Over).count();
    println!("the server: to tick {last}, and {over} matches are over");
    let cores = (used - used_before) / began.elapsed().as_secs_f64();
    println!("its memory at the peak: {memory:.0} MiB; cores in use: {cores:.2}");
    let checksums = metric(&server, "checksum_seconds_total")? / (used - used_before);
    println!("checksums: {:.1}% of its time", 100.0 * checksums);
    Ok(())
}

fn metric(server: &Server, name: &str) -> Outcome<f64> {
    let (mut stream, mut page) = (TcpStream::connect(server.address())?, String::new());
    write!(stream, "GET /metrics HTTP/1.0\r\nHost: localhost\r\n\r\n")?;
    stream.read_to_string(&mut page)?;
    let value = page.lines().find_map(|line| line.strip_prefix("moonkeep_")?.strip_prefix(name));
    Ok(value.ok_or("the server has no such metric")?.trim().parse()?)
}

fn call(options: &Options, address: &str) -> Outcome {
    let mut callers = Vec::new();
    for room in (1..=options.rooms).map(RoomId) {
        for _ in 0..SEATS {
            let mut socket = Socket::new(address)?;
            socket.open();
            callers.push(Caller {
                socket,
                incoming: wire::Reader::new(limits::NOTICE),
                room,
                seat: 0,
                player: None,
                next_order: Instant::now(),
                order_every: ORDER_EVERY.div_f32(options.speed),
                tally: Tally::default(),
            });
        }
        step_all(&mut callers)?;
    }
    while callers.iter().any(|caller| caller.player.is_none()) {
        step_all(&mut callers)?;
    }
    callers.iter_mut().for_each(|caller| caller.tally = Tally::default());
    let began = Instant::now();
    while began.elapsed().as_secs() < options.seconds {
        step_all(&mut callers)?;
    }
    let seconds = began.elapsed().as_secs_f64();
    let show = |what: &str, count: fn(&Tally) -> f64| {
        let rates = || callers.iter().map(|caller| count(&caller.tally) / seconds);
        let (least, most) = (rates().fold(f64::MAX, f64::min), rates().fold(0.0, f64::max));
        let mean = rates().sum::<f64>() / callers.len() as f64;
        println!("{what} a second, for each client: {mean:.2} (from {least:.2} to {most:.2})");
    };
    println!("{} rooms and {} clients for {seconds:.0} s", options.rooms, callers.len());
    show("ticks", |tally| tally.ticks.into());
    show("orders heard", |tally| tally.orders.into());
    show("kB down", |tally| tally.down as f64 / 1e3);
    show("kB up", |tally| tally.up as f64 / 1e3);
    Ok(())
}
