//! Finding out whether this build calculates as every other does.

use moonkeep_base::{Problem, Problems};
use moonkeep_mods::Sources;
use moonkeep_rules::Simulation;

const KNOWN_ANSWERS: &str = include_str!("arithmetic.lua");

/// A warning if this compiler or processor gives other results than the rest, so that its matches would desync.
///
/// ```
/// assert_eq!(moonkeep_sim::check_arithmetic(), Ok(()));
/// ```
pub fn check_arithmetic() -> Result<(), Problem> {
    check(KNOWN_ANSWERS)
}

fn check(lua: &str) -> Result<(), Problem> {
    let files = [("sums/mod.json", r#"{"name": "sums", "version": "1.0.0"}"#), ("sums/init.lua", lua)];
    let sources = Sources::from_files("sums", files.map(|(path, text)| (path.into(), text.into())))?;
    Simulation::load_quietly(sources.into()).map(drop).map_err(|Problems(problems)| {
        let cause = problems.first().map_or("", |problem| &problem.message);
        Problem::warning(format!("this build of Moonkeep calculates differently from others: {cause}")).hint(
            "it plays alone, but will desync in network matches and in others' replays; \
             build it again with no flags for fast or fused arithmetic",
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_answer_is_found_out_and_named() {
        let fused = KNOWN_ANSWERS.replace("0.069999999999999951", "0.069999999999999979");
        assert!(check(&fused).unwrap_err().message.contains("remainder"));
    }
}
