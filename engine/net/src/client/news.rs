//! What the client has for its player.

use moonkeep_sim::Tick;

/// Something to tell the player.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// With no sender, it is the room's own.
    Chat {
        from: Option<String>,
        text: String,
    },
    Refused(String),
    /// What a line of Lua answered, or its error.
    Answer(Result<String, String>),
    Reloaded {
        tick: Tick,
        files: Vec<String>,
    },
    /// The state differed from the server's and is being replaced. It says where.
    Parted(String),
}
