//! What every benchmark returns.

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
