//! Changes to a trigger's text. Each replaces a few bytes, and follows the indents and line ends around them.

use std::ops::Range;

use moonkeep_sim::Problem;

use crate::lua::statements::{Block, Statement, Table, ends_a_block};
use crate::lua::{self, Change, Step, line_end_of, line_start};

const INDENT: &str = "  ";

/// Some bytes of a file, and the text that takes their place.
pub(crate) type Splice = (Range<usize>, String);

/// A change to a trigger's steps, which are known by their [paths](super).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Edit {
    /// Puts Lua before the step at this path, or at the end of its block.
    Insert(Vec<usize>, String),
    Delete(Vec<usize>),
    /// From one path to before another, both as they are before the move.
    Move(Vec<usize>, Vec<usize>),
    /// Puts this step and the rest of its block in a loop that never ends.
    Repeat(Vec<usize>),
    /// Takes away a loop or an `if`, and keeps its steps.
    Unwrap(Vec<usize>),
    Splice(Vec<(Range<usize>, String)>),
}

/// Those that overlap an earlier one are left out.
pub(crate) fn splice(source: &str, splices: &[Splice]) -> String {
    let (mut sorted, mut text, mut at) = (Vec::from_iter(splices), String::new(), 0);
    sorted.sort_by_key(|(span, _)| (span.start, span.end));
    for (span, new) in sorted {
        if let Some(kept) = source.get(at..span.start).filter(|_| source.get(span.clone()).is_some()) {
            text.extend([kept, new]);
            at = span.end;
        }
    }
    text + &source[at..]
}

/// Sets a key of a table to some Lua, or takes it out.
pub(crate) fn set_key(source: &str, table: &Table, key: &str, lua: Option<String>) -> Splice {
    change_table(source, table, Step::Key(key.into()), lua.map_or(Change::Delete, Change::Set))
}

pub(crate) fn change_table(source: &str, table: &Table, step: Step, change: Change) -> Splice {
    let changed = lua::apply(source, &table.node(), &[step], &change);
    (table.span.clone(), changed[table.span.start..changed.len() - (source.len() - table.span.end)].into())
}

/// Of the line that holds this place.
pub(crate) fn indent_at(source: &str, at: usize) -> &str {
    let line = &source[line_start(source, at)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn starts_a_line(source: &str, at: usize) -> bool {
    source[line_start(source, at)..at].trim().is_empty()
}

/// The whole lines of a step, if it shares none.
fn lines_of(source: &str, step: &Statement) -> Option<Range<usize>> {
    let end = step.end + source[step.end..].find('\n')? + 1;
    let is_alone = starts_a_line(source, step.span.start) && source[step.end..end].trim().is_empty();
    is_alone.then(|| line_start(source, step.span.start)..end)
}

/// Whether a string in it may run over a line's end, so that an indent would change what it says.
fn is_rigid(lua: &str) -> bool {
    ["[[", "[=", "\\\n"].iter().any(|sign| lua.contains(sign))
}

/// A step's Lua with its comment, as it would stand at the margin.
pub(crate) fn copy(source: &str, step: &Statement) -> String {
    let lua = source[step.span.start..step.end].replace("\r\n", "\n");
    if is_rigid(&lua) { lua } else { lua.replace(&format!("\n{}", indent_at(source, step.span.start)), "\n") }
}

/// Lua from the margin, as whole lines at this indent.
fn lay(source: &str, lua: &str, indent: &str) -> String {
    let (newline, is_rigid) = (line_end_of(source), is_rigid(lua));
    let line = |(number, line): (usize, &str)| {
        [if line.is_empty() || is_rigid && number > 0 { "" } else { indent }, line, newline].concat()
    };
    lua.replace("\r\n", "\n").split('\n').enumerate().map(line).collect()
}

/// Lua from the margin, to stand where a step starts.
pub(crate) fn laid_from(source: &str, lua: &str, at: usize) -> String {
    let laid = lay(source, lua, indent_at(source, at));
    laid[..laid.len() - line_end_of(source).len()].trim_start_matches([' ', '\t']).into()
}

/// The indents of the words around a block, and of its steps.
fn indents(source: &str, block: &Block) -> (String, String) {
    let close = block.inside.end;
    let outer = indent_at(source, if starts_a_line(source, close) { close } else { block.inside.start });
    let first = block.statements.iter().map(|step| step.span.start).find(|at| starts_a_line(source, *at));
    let deeper = || [outer, if outer.starts_with('\t') { "\t" } else { INDENT }].concat();
    (outer.into(), first.map_or_else(deeper, |at| indent_at(source, at).into()))
}

/// Where the step goes when it is moved up or down by one. It enters and leaves the blocks that it meets.
pub(crate) fn neighbour(body: &Block, path: &[usize], down: bool) -> Option<Vec<usize>> {
    let (&index, within) = path.split_last()?;
    let steps = &body.block(within)?.statements;
    let edge = |holder: &[usize], number: usize| {
        let block = body.statement(holder)?.blocks.get(number)?;
        Some([holder, &[number, if down { 0 } else { block.statements.len() }]].concat())
    };
    let next = if down { Some(index + 1) } else { index.checked_sub(1) };
    if let Some((next, step)) = next.and_then(|next| Some((next, steps.get(next)?))) {
        let number = if down { 0 } else { step.blocks.len().saturating_sub(1) };
        return edge(&[within, &[next]].concat(), number)
            .or_else(|| Some([within, &[next + usize::from(down)]].concat()));
    }
    let (&number, holder) = within.split_last()?;
    let (&place, outer) = holder.split_last()?;
    let branch = if down { Some(number + 1) } else { number.checked_sub(1) };
    branch
        .and_then(|branch| edge(holder, branch))
        .or_else(|| Some([outer, &[place + usize::from(down)]].concat()))
}

fn gone() -> Problem {
    Problem::new("that step is no longer there")
}

fn removal(source: &str, step: &Statement) -> Splice {
    (lines_of(source, step).unwrap_or(step.span.start..step.end), String::new())
}

/// The block must have a line for each step. `leaving` is a step of it that is being moved.
fn insertion(
    source: &str,
    body: &Block,
    path: &[usize],
    lua: &str,
    leaving: Option<&Statement>,
) -> Result<Splice, Problem> {
    let (&index, within) = path.split_last().ok_or_else(gone)?;
    let block = body.block(within).ok_or_else(gone)?;
    let stays = |step: &Statement| leaving.is_none_or(|leaving| leaving.span != step.span);
    let last = block.statements.iter().position(|step| step.is_last(source) && stays(step));
    let index = match (ends_a_block(lua), last) {
        (true, Some(_)) => return Err(Problem::new("these steps have an end already")),
        (true, None) => block.statements.len(),
        (false, _) => index.min(last.unwrap_or(block.statements.len())),
    };
    let before = index.checked_sub(1).and_then(|index| lines_of(source, &block.statements[index]));
    let next = block.statements.get(index).map_or(block.inside.end, |step| step.span.start);
    let at = before.map_or(line_start(source, next), |lines| lines.end);
    Ok((at..at, lay(source, lua, &indents(source, block).1)))
}

impl Edit {
    /// What gives each step a line of its own, in the block that it is about to add to. That comes first.
    pub(crate) fn room(&self, source: &str, body: &Block) -> Vec<Splice> {
        let (Edit::Insert(path, _) | Edit::Move(_, path) | Edit::Repeat(path) | Edit::Unwrap(path)) = self
        else {
            return Vec::new();
        };
        let Some(block) = path.split_last().and_then(|(_, within)| body.block(within)) else {
            return Vec::new();
        };
        let (outer, inner) = indents(source, block);
        let ends = [block.inside.start].into_iter().chain(block.statements.iter().map(|step| step.end));
        let starts =
            block.statements.iter().map(|step| (step.span.start, &inner)).chain([(block.inside.end, &outer)]);
        let gaps = ends.zip(starts).filter(|(end, (start, _))| !source[*end..*start].contains('\n'));
        gaps.map(|(end, (start, indent))| (end..start, [line_end_of(source), indent].concat())).collect()
    }

    /// What it changes, and where the step that it is about then starts.
    pub(crate) fn splices(
        &self,
        source: &str,
        body: &Block,
    ) -> Result<(Vec<Splice>, Option<usize>), Problem> {
        let step = |path| body.statement(path).ok_or_else(gone);
        let first_word = |(span, text): &Splice| span.start + text.len() - text.trim_start().len();
        Ok(match self {
            Edit::Splice(splices) => (splices.clone(), None),
            Edit::Delete(path) => (vec![removal(source, step(path)?)], None),
            Edit::Insert(path, lua) => {
                let added = insertion(source, body, path, lua, None)?;
                (vec![added.clone()], Some(first_word(&added)))
            }
            Edit::Move(from, to) if to.len() > from.len() && to.starts_with(from) => {
                return Err(Problem::new("a step cannot go inside itself"));
            }
            Edit::Move(from, to) => {
                let moved = step(from)?;
                let (removed, added) =
                    (removal(source, moved), insertion(source, body, to, &copy(source, moved), Some(moved))?);
                let shift = if removed.0.end <= added.0.start { removed.0.len() } else { 0 };
                (vec![removed, added.clone()], Some(first_word(&added) - shift))
            }
            Edit::Repeat(path) => {
                let (first, block) = (step(path)?, body.block(&path[..path.len() - 1]).ok_or_else(gone)?);
                let (outer, indent) = indents(source, block);
                let deeper =
                    [&indent, indent.strip_prefix(&outer).filter(|it| !it.is_empty()).unwrap_or(INDENT)]
                        .concat();
                let head = line_start(source, first.span.start);
                let (opening, foot) =
                    (lay(source, "while true do", &indent), line_start(source, block.inside.end));
                let at = head + opening.len() + deeper.len();
                let mut splices = vec![(head..head, opening), (foot..foot, lay(source, "end", &indent))];
                let rest = block.statements.iter().skip(path[path.len() - 1]);
                splices.extend(rest.filter_map(|each| {
                    Some((lines_of(source, each)?, lay(source, &copy(source, each), &deeper)))
                }));
                (splices, Some(at))
            }
            Edit::Unwrap(path) => {
                let holder = step(path)?;
                let (indent, inner) = (
                    indent_at(source, holder.span.start),
                    holder.blocks.iter().flat_map(|it| &it.statements),
                );
                let kept = (
                    removal(source, holder).0,
                    inner.map(|each| lay(source, &copy(source, each), indent)).collect(),
                );
                (vec![kept.clone()], Some(first_word(&kept)))
            }
        })
    }
}
