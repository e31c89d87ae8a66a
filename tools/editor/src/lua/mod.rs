//! Reading and changing Lua source. A change replaces a few bytes, so comments and layout stay as they were.

mod layout;
mod literal;
mod outline;
pub(crate) mod scripts;
mod splice;
pub(crate) mod statements;

pub use layout::wrap_new_lines;
pub use literal::{KEYWORDS, member, quote, table, tall_table, write};
pub use outline::{Declaration, Entry, Mention, Node, Outline, Shape, read_value};
pub(crate) use splice::line_start;
pub use splice::{Change, Step, add_statement, apply, line_end_of, nest, remove_statement};
