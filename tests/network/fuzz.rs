//! Mutates real messages and feeds them to the decoder, and what gets through to what reads it next.
//!
//! It runs a fixed number of seeded cases; with `MOONKEEP_FUZZ_SECONDS`, for that long from a fresh seed.

use std::sync::Arc;
use std::time::Instant;

use moonkeep_net::lobby::{MemberId, Pace, Plan, RoomId};
use moonkeep_net::protocol::{Digest, FileList, Hello, Notice, Request, Step, Version};
use moonkeep_net::{limits, wire};
use moonkeep_sim::{Commands, Seating, Simulation, Snapshot, Sources, Start, Tick};
use serde_json::{Value, json};

const CASES: u64 = 60_000;

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound.max(1) as u64) as usize
    }

    fn pick<'a, T>(&mut self, all: &'a [T]) -> &'a T {
        &all[self.below(all.len())]
    }
}

fn corpus(simulation: &Simulation) -> Vec<Value> {
    let commands = simulation.command(1, "catch", &json!({ "at": [1, { "$entity": 2 }] })).unwrap().to_json();
    let (snapshot, digest) = (simulation.snapshot().unwrap().to_json(), Digest::of(b"fish"));
    let rules = FileList { game: "pond".into(), files: [("pond/init.lua".into(), digest.clone())].into() };
    let requests = [
        Request::Hello(Hello { version: Version::ours(), token: Some("ab".into()), ..Hello::default() }),
        Request::Create { name: "Räume".into(), plan: Plan::new("pond", 2) },
        Request::Enter { room: RoomId(1), watch: true },
        Request::Commands { number: 1, commands: commands.clone() },
        Request::Want(vec![digest; 4]),
        Request::Resync { parted: Some(Tick(5)) },
        Request::Pace(Pace::default()),
        Request::Chat("hello ".repeat(40)),
        Request::Start,
    ];
    let steps = [
        Step::Begin { rules: rules.clone(), snapshot },
        Step::Commands { from: MemberId(1), number: 1, commands },
        Step::Seat(Seating { seat: 1, name: None, bot: true }),
        Step::Reload(rules),
        Step::Check(u64::MAX),
    ];
    let notices = steps.map(Notice::Step).into_iter().chain([Notice::File("ZmlzaA==".into()), Notice::Left]);
    requests.iter().map(|request| json!(request)).chain(notices.map(|notice| json!(notice))).collect()
}

/// Some value inside this one.
fn somewhere<'a>(dice: &mut Dice, value: &'a mut Value) -> &'a mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|object| object.len())).unwrap_or(0);
    if count == 0 || dice.below(8) == 0 {
        return value;
    }
    let place = dice.below(count);
    match value {
        Value::Array(items) => somewhere(dice, &mut items[place]),
        Value::Object(members) => somewhere(dice, members.values_mut().nth(place).unwrap()),
        _ => unreachable!(),
    }
}

fn mutant(dice: &mut Dice, corpus: &[Value], oddities: &[Value]) -> Vec<u8> {
    let mut message = dice.pick(corpus).clone();
    for _ in 0..dice.below(3) {
        let mut donor = if dice.below(3) == 0 { dice.pick(corpus) } else { dice.pick(oddities) }.clone();
        let graft = if dice.below(2) == 0 { somewhere(dice, &mut donor).take() } else { donor };
        *somewhere(dice, &mut message) = graft;
    }
    let mut bytes = match dice.below(8) {
        0 => wire::encode(&message),
        1 => wire::Writer::default().write(message.to_string().as_bytes()),
        _ => message.to_string().into_bytes(),
    };
    for _ in 0..dice.below(6).saturating_sub(2) {
        let at = dice.below(bytes.len());
        match dice.below(4) {
            0 => bytes.truncate(at),
            1 => bytes.insert(at, dice.below(256) as u8),
            2 => drop(bytes.splice(at..at, vec![*dice.pick(b"[{9\\\0"); dice.below(300)])),
            _ => bytes.iter_mut().skip(at).take(1).for_each(|byte| *byte ^= 1 << dice.below(8)),
        }
    }
    bytes
}

#[test]
fn the_decoder_never_panics() {
    let files = [("pond/mod.json", include_str!("pond/mod.json")), ("pond/init.lua", crate::table::POND)];
    let sources =
        Sources::from_files("pond", files.map(|(path, text)| (path.to_owned(), text.as_bytes().to_vec())));
    let mut simulation = Simulation::load_quietly(Arc::new(sources.unwrap())).unwrap();
    simulation.start(&Start::default()).unwrap();
    let (corpus, untouched) = (corpus(&simulation), simulation.snapshot().unwrap().checksum());
    let oddities = json!([
        null, true, -1, 0, 4294967296u64, u64::MAX, 1e308, -0.5, "", "\u{0}é\u{202e}", [], {}, [[[[]]]],
        { "$entity": 4294967295u32 }, { "$entity": 0 }, { "$table": 0 }, { "$number": "inf" }, { "$bytes": [255, 0] },
        { "$handle": "x y" }, { "$handle": "trait engine:seat" }, { "$class": "state of pond" }, { "$frozen": 3 },
        { "$pairs": [[[], 1], [1, 2], [1, 3]] }, { "root": [{ "$table": 0 }], "tables": [[{ "$table": 0 }]] }
    ]);

    let seconds: Option<u64> = std::env::var("MOONKEEP_FUZZ_SECONDS").ok().map(|text| text.parse().unwrap());
    let seed = seconds.map_or(1, |_| std::time::UNIX_EPOCH.elapsed().unwrap().as_secs());
    println!("seed {seed}");
    let (mut dice, began, mut cases, mut decoded) = (Dice(seed), Instant::now(), 0, 0);
    while seconds.map_or(cases < CASES, |seconds| began.elapsed().as_secs() < seconds) {
        let bytes = mutant(&mut dice, &corpus, oddities.as_array().unwrap());
        let (request, notice) =
            (wire::decode(&bytes, limits::REQUEST), wire::Reader::new(limits::REQUEST).read(&bytes));
        (cases, decoded) = (cases + 1, decoded + u64::from(request.is_ok() || notice.is_ok()));
        if let Ok(Request::Commands { commands, .. }) = &request
            && let Ok(commands) = Commands::from_json(commands)
        {
            let _ = (simulation.vet(&commands, 1, false), commands.to_json());
        }
        if let Ok(Notice::Step(Step::Begin { snapshot, .. })) = &notice {
            let _ = Snapshot::from_json(snapshot).map(|snapshot| snapshot.checksum());
        }
    }
    println!("{cases} cases, of which {decoded} were messages");
    assert!(decoded > cases / 10 && decoded < cases * 9 / 10, "it must reach both sides of the decoder");
    assert_eq!(simulation.snapshot().unwrap().checksum(), untouched);
}

#[test]
fn a_stream_sends_only_what_is_new_and_inflates_no_further_than_its_limit() {
    let (mut writer, mut reader) = (wire::Writer::default(), wire::Reader::new(1000));
    let order = |number| Step::Console(format!("world.spawn('pond:fish', {number}, 3) -- a long way round"));
    let sizes = [1, 2, 3].map(|number| {
        let bytes = writer.write(json!(order(number)).to_string().as_bytes());
        assert_eq!(reader.read(&bytes), Ok(order(number)));
        bytes.len()
    });
    assert!(sizes[2] * 3 < sizes[0], "{sizes:?}");
    let bomb = writer.write(&[b' '; 100_000]);
    assert!(bomb.len() < 1000);
    assert_eq!(reader.read::<Step>(&bomb), Err(wire::Malformed::TooLarge(1000)));
}
