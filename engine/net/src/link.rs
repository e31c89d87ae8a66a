//! The client's one seam to the network.

/// What a [`Link`] has to tell.
#[derive(Debug, PartialEq, Eq)]
pub enum Heard {
    Opened,
    Message(Vec<u8>),
    /// The connection has ended, or never began. It says why.
    Closed(String),
}

/// A WebSocket to one server, which can be opened again. No call blocks.
pub trait Link {
    /// Drops any connection and starts a new one.
    fn open(&mut self);

    /// Sends one binary message. With no connection it is lost.
    fn send(&mut self, message: Vec<u8>);

    fn poll(&mut self) -> Option<Heard>;
}
