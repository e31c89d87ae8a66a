//! The names of the first release, which keep working.

#[deprecated = "use `FileList`"]
pub type Listing = crate::protocol::FileList;
