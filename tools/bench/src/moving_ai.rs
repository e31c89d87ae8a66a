//! The maps and queries of N. Sturtevant, "Benchmarks for Grid-Based Pathfinding", IEEE TCIAIG 4(2), 2012.

use std::fs;
use std::path::{Path, PathBuf};

use moonkeep_sim::board::{Board, Cell, Size};

use crate::landscape;
use crate::outcome::Outcome;

pub struct Map {
    pub name: String,
    pub size: Size,
    open: Vec<bool>,
    pub queries: Vec<Query>,
}

pub struct Query {
    pub from: Cell,
    pub to: Cell,
    /// The length of a shortest route, with diagonals of √2.
    length: f64,
}

/// Where the maps are, unless the command line says.
pub fn default_folder() -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/movingai");
    std::env::var_os("MOVINGAI_DIR").map_or_else(beside, PathBuf::from)
}

/// Each `NAME.map` in a folder, with the queries of `NAME.map.scen`, by name.
pub fn read_all(folder: &Path) -> Outcome<Vec<Map>> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    if paths.is_empty() {
        return Err(format!("{} holds no .map file", folder.display()).into());
    }
    paths.sort();
    paths
        .iter()
        .map(|path| Map::read(path).map_err(|error| format!("{}: {error}", path.display()).into()))
        .collect()
}

impl Map {
    fn read(path: &Path) -> Outcome<Self> {
        let text = fs::read_to_string(path)?;
        let rows: Vec<&str> = text.split_whitespace().skip_while(|&word| word != "map").skip(1).collect();
        let width = rows.first().ok_or("there are no rows after the line \"map\"")?.len();
        if rows.iter().any(|row| row.len() != width) {
            return Err("the rows differ in length".into());
        }
        let scenario = fs::read_to_string(path.with_extension("map.scen"))
            .map_err(|error| format!("its .scen: {error}"))?;
        let lines = scenario.lines().skip(1).filter(|line| !line.trim().is_empty());
        Ok(Self {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            size: Size::new(width.try_into()?, rows.len().try_into()?),
            open: rows.concat().bytes().map(|cell| b".GS".contains(&cell)).collect(),
            queries: lines.map(Query::parse).collect::<Outcome<_>>()?,
        })
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.size.index(cell).is_some_and(|index| self.open[index])
    }

    pub fn board(&self) -> Outcome<Board> {
        landscape::board(self.size, |cell| !self.is_open(cell))
    }

    /// Refuses a route that is missing, illegal, or longer than the published one.
    pub fn check(&self, query: &Query, route: Option<&[Cell]>) -> Outcome {
        let Query { from, to, length } = *query;
        let cells = route.unwrap_or_default();
        let is_step = |pair: &[Cell]| {
            let (a, b) = (pair[0], pair[1]);
            (b - a).chebyshev() == 1
                && [b, Cell::new(a.x, b.y), Cell::new(b.x, a.y)].iter().all(|&it| self.is_open(it))
        };
        let legal =
            cells.first() == Some(&from) && cells.last() == Some(&to) && cells.windows(2).all(is_step);
        let found: f64 =
            cells.windows(2).map(|pair| ((pair[1] - pair[0]).length_squared() as f64).sqrt()).sum();
        if legal && (found - length).abs() <= (6e-6 * length).max(0.0051) {
            return Ok(());
        }
        let verdict = if legal { format!("{found} long, not {length}") } else { "missing or illegal".into() };
        Err(format!("{}: the route from {from:?} to {to:?} is {verdict}", self.name).into())
    }
}

impl Query {
    fn parse(line: &str) -> Outcome<Self> {
        let [.., x1, y1, x2, y2, length] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("\"{line}\" is not a query").into());
        };
        let (from, to) = (Cell::new(x1.parse()?, y1.parse()?), Cell::new(x2.parse()?, y2.parse()?));
        Ok(Self { from, to, length: length.parse()? })
    }
}

#[test]
fn every_moving_ai_query_gets_its_optimal_length() {
    let folder = default_folder();
    if !folder.exists() {
        return eprintln!("skipped: set MOVINGAI_DIR to a folder of Moving AI maps");
    }
    for map in read_all(&folder).unwrap() {
        let mut board = map.board().unwrap();
        assert!(!map.queries.is_empty(), "{} has no queries", map.name);
        for query in &map.queries {
            let route = board.path(landscape::WALK, query.from, query.to, &Default::default());
            map.check(query, route.as_ref().map(|(cells, _)| &cells[..])).unwrap();
        }
    }
}
