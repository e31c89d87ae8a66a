//! What every part of Moonkeep shares: the error that users read, the limits, and reading and writing files safely.
//! It uses no other part.
//!
//! ```
//! use moonkeep_base::files;
//!
//! let problem = files::json::<Vec<u32>>(b"[1, 2,]", "a list").unwrap_err().in_file("scores.json");
//! assert!(problem.to_string().starts_with("error: this is not a list: trailing comma\n  --> scores.json:1"));
//! ```

pub mod files;
pub mod limits;
mod problem;

pub use problem::{Place, Problem, Problems, Severity, closest};
