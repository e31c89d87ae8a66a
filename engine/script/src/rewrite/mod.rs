//! Rewrites a mod's Lua so that it cannot desync. Text is only ever inserted within lines, so line numbers hold.
//!
//! | Written | Becomes | Because |
//! |---|---|---|
//! | `for k in t` | `for k in __mk_each(t)` | Bare iteration and `next` follow hash order |
//! | `for k, v in pairs(t)` | `for k, v in __mk_sorted, (t)` | The VM has a quick loop for that |
//! | `next(t) == nil` | `__mk_any(t) == nil` | The least key need not be found |
//! | `a ^ b` | `__mk_pow(a, b)` | The C library's `pow` differs between machines |
//! | `{…}` | `__mk_new({…})` | Loading's tables are frozen, and the view may write only to its own |
//! | `t.k = v` | `__mk_write(t, LINE).k = v` | The same |
//! | `n = v`, in an inner function | a test first | A local that outlives loading or a memo is not saved |
//! | `local t = v`, at the top of a file | `__mk_name("t", t)` after it | A save knows a table of the source by its name |
//! | `n = v`, for a global | `__mk.claim("n")` as the file starts | A newer name of the API gives way to a mod's own |
//! | A long block | A charge of steps first | Luau counts only calls and turns of loops |

mod rewriter;
mod shortcuts;
mod syntax;
mod visitor;

use full_moon::visitors::Visitor;
pub(crate) use rewriter::Options;
use rewriter::{Edit, Function, Rewriter};
use shortcuts::assigned_names;
pub(crate) use syntax::{RESERVED, end, line, name, parse, start};

use crate::error::SyntaxError;

/// The chunk takes what `rewriting.lua` returns, and gives the file's own function. Luau inlines the local functions.
pub(crate) const HEAD: &str = "local __mk, __mk_any_pow, __mk_each, __mk_deny, __mk_captured, __mk_name, __mk_charge, \
      __mk_passed, __mk_script, __mk_sorted, __mk_any, __mk_one = ... \
    local function __mk_pow(a, b) if b == 2 and type(a) == 'number' then return a * a end return (__mk_any_pow(a, b)) end \
    local function __mk_new(t) local own = __mk.own \
      if own then local n = __mk.count + 1 __mk.count = n own[t] = n end return t end \
    local function __mk_write(t, line) if __mk.read_only and not __mk.own[t] then __mk_deny(t, line) end return t end \
    return function(...) ";

pub(crate) fn rewrite(source: &str, options: Options) -> Result<String, SyntaxError> {
    let tree = parse(source)?;
    let mut rewriter = Rewriter { options, assigned: assigned_names(&tree), ..Rewriter::default() };
    rewriter.functions.push(Function { start: start(tree.nodes()), marked: false });
    rewriter.visit_ast(&tree);
    if let Some(refusal) = rewriter.refusal {
        return Err(refusal);
    }

    rewriter.token_ends.sort_unstable();
    for (table, order) in std::mem::take(&mut rewriter.bare_arguments) {
        // Right after the function's name, since a bracket on the next line would start a new statement.
        let before = rewriter.token_ends.partition_point(|end| *end <= table).saturating_sub(1);
        rewriter.edits.push(Edit { at: rewriter.token_ends[before], order, text: "(".into(), skip: 0 });
    }
    rewriter.edits.sort_by_key(|edit| (edit.at, edit.order));
    let (mut out, mut copied) = (String::from(HEAD), 0);
    out.extend(rewriter.globals.iter().map(|name| format!("__mk.claim(\"{name}\"); ")));
    for edit in &rewriter.edits {
        out.extend([&source[copied.min(edit.at)..edit.at], " ", &edit.text]);
        copied = copied.max(edit.at + edit.skip);
    }
    out.extend([&source[copied..], "\nend"]);
    Ok(out)
}
