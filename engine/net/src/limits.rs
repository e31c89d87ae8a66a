//! What one peer may ask of another. The manual states each of these.

use std::time::Duration;

/// Bytes in a client's message, compressed or not.
pub const REQUEST: usize = 64 << 10;
/// Bytes in a server's message, which may be a snapshot or one file of a mod.
pub const NOTICE: usize = 128 << 20;
/// Commands in one message.
pub const COMMANDS: usize = 64;
/// Points that a connection earns in a second, and the most that it can save up.
pub const POINTS_A_SECOND: f32 = 60.0;
pub const POINTS_SAVED: f32 = 800.0;
/// A message costs a point, and another for each this many bytes.
pub const BYTES_A_POINT: usize = 256;
/// What a message costs besides, if it makes a room load mods or take a snapshot.
pub const HEAVY: f32 = 40.0;
/// Characters in the name of a person or a room, in a line of chat, and in a value of the setup.
pub const NAME: usize = 24;
pub const CHAT: usize = 300;
pub const SETTING: usize = 200;
pub const SEATS: u32 = 16;
/// People in one room, spectators included.
pub const MEMBERS: usize = 64;
/// It is under the usual limit on open files.
pub const CONNECTIONS: usize = 900;
/// Bytes that may wait for a slow client, apart from mods' files, before it is cut off.
pub const BACKLOG: usize = 32 << 20;
/// Tokens of earlier visits that a client may show to get a place back.
pub const OLD_TOKENS: usize = 16;
/// Bytes in the head of an HTTP request, cookies and all, and in its path.
pub const HEAD: usize = 64 << 10;
pub const PATH: usize = 8 << 10;
/// The time that the head and the greeting may each take,
pub const GREETING: Duration = Duration::from_secs(10);
/// and that fetching a file of the site may.
pub const DOWNLOAD: Duration = Duration::from_secs(10 * 60);
/// A connection that is silent for this long is taken to be dead.
pub const SILENCE: Duration = Duration::from_secs(30);
/// After a command that faults, its sender's are refused for this long, since each costs a roll-back.
pub const AFTER_FAULT: Duration = Duration::from_secs(1);
/// How long someone may be away before a bot plays for them,
pub const STAND_IN: Duration = Duration::from_secs(5);
/// before another is the host in their stead,
pub const HOST_AWAY: Duration = Duration::from_secs(10);
/// before they lose their place when no match is running,
pub const AWAY: Duration = Duration::from_secs(60);
/// and before a match that everyone has left is closed.
pub const ABANDONED: Duration = Duration::from_secs(30 * 60);
/// How long a client goes on calling a server that it has lost.
pub const RECONNECTING: Duration = Duration::from_secs(120);
