//! Makes an index of the site's own mods. `tools/web/build` runs it, so that it need not build the whole engine twice.

fn main() -> Result<(), moonkeep_base::Problem> {
    let folder = std::env::args().nth(1).unwrap_or_default();
    moonkeep_sharing::publish(folder.as_ref(), Some("../")).map(drop)
}
