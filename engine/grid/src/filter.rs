//! What a search of the index wants.

use crate::spatial_hash::{Item, team_bit};

/// The teams that a search wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Teams {
    Any,
    Only(u8),
    /// Neither this team nor the teamless.
    Except(u8),
}

/// What a search wants, as far as the index can tell.
#[derive(Clone, Copy, Debug)]
pub struct Filter<'a> {
    pub teams: Teams,
    /// Whether each shape is wanted; those past the end are not. `None` wants all.
    pub shapes: Option<&'a [bool]>,
    /// The searcher.
    pub except: Option<u32>,
}

impl Filter<'_> {
    pub const ALL: Self = Self { teams: Teams::Any, shapes: None, except: None };
}

/// A filter in a form that takes no branch for each item.
pub(crate) struct Test<'a> {
    /// The buckets worth opening.
    pub team_bits: u32,
    /// A team passes if it is in this range and is not `shunned`.
    least: u32,
    spread: u32,
    shunned: u32,
    shapes: &'a [bool],
    other_shapes: bool,
    except: u64,
}

impl<'a> Test<'a> {
    #[inline]
    pub fn new(filter: Filter<'a>) -> Self {
        let (team_bits, least, spread, shunned) = match filter.teams {
            Teams::Any => (!0, 0, 255, u32::MAX),
            Teams::Only(team) => (team_bit(team), team.into(), 0, u32::MAX),
            Teams::Except(team) => (!(team_bit(team) | team_bit(0)) | team_bit(u8::MAX), 1, 254, team.into()),
        };
        let (shapes, except) = (filter.shapes.unwrap_or_default(), filter.except.map_or(u64::MAX, u64::from));
        Self { team_bits, least, spread, shunned, shapes, other_shapes: filter.shapes.is_none(), except }
    }

    #[inline]
    pub fn passes(&self, item: &Item) -> bool {
        let (team, shape) = (item.tag & 0xff, item.tag >> 8);
        (team.wrapping_sub(self.least) <= self.spread)
            & (team != self.shunned)
            & (u64::from(item.id) != self.except)
            & self.shapes.get(shape as usize).copied().unwrap_or(self.other_shapes)
    }
}
