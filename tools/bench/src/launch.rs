//! From starting the program to the launcher's first frame. It needs a display.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use crate::outcome::Outcome;
use crate::ticks::{spread, timed};

const STARTS: usize = 9;

#[derive(clap::Args)]
pub struct Options {
    /// The program
    #[arg(default_value = "target/release/moonkeep")]
    program: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    let start = || -> Outcome<f64> {
        let home = tempfile::tempdir()?;
        let probe = home.path().join("frame.json");
        let mut command = Command::new(&options.program);
        let mut child = command.env("MOONKEEP_HOME", home.path()).env("MOONKEEP_PROBE", &probe).spawn()?;
        let (shown, time) = timed(|| -> Outcome {
            while !probe.exists() {
                child.try_wait()?.map_or(Ok(()), |_| Err("it ended with no frame"))?;
                std::thread::sleep(Duration::from_millis(1));
            }
            Ok(())
        });
        child.kill().and_then(|()| child.wait())?;
        shown.map(|()| time)
    };
    println!("to the first frame: {}", spread((0..STARTS).map(|_| start()).collect::<Outcome<_>>()?));
    Ok(())
}
