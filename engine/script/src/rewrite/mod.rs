//! Rewrites a mod's Lua so that it cannot desync. Text is only ever inserted within lines, so line numbers hold.
//!
//! | Written | Becomes | Because |
//! |---|---|---|
//! | `for k in t` | `for k in __mk_each(t)` | Bare iteration and `next` follow hash order |
//! | `for k, v in pairs(t)` | A loop over `__mk_keys(t)` that looks `v` up | It is several times as fast as an iterator |
//! | `next(t) == nil` | `__mk_any(t) == nil` | The least key need not be found |
//! | `#t` | `__mk_len(t)` | Luau's length of a table with holes depends on its history |
//! | `a ^ b` | `__mk_pow(a, b)` | The C library's `pow` differs between machines |
//! | `{…}` | `__mk_new({…})` | Loading's tables are frozen, and the view may write only to its own |
//! | `t.k = v` | `__mk_write(t, LINE).k = v` | The same |
//! | `n = v`, in an inner function | a test first | A local that outlives loading or a memo is not saved |
//! | `local t = v`, at the top of a file | `__mk_name("t", t)` after it | A save knows a table of the source by its name |
//! | `n = v`, for a global | `__mk.claim("n")` as the file starts | A newer name of the API gives way to a mod's own |
//! | A long block | `__mk_charge(STEPS)` first | Luau counts only calls and turns of loops |
//! | `a < b`, unless one is plainly short | `__mk_weigh(a) < b` | Comparing long text takes long |
//! | A block that uses `...` | `__mk_spread(COUNT)` first | So does copying many values |
//! | `a % b`, in some builds | `__mk_mod(a, b)` | Some C++ compilers round it otherwise |

mod charges;
mod rewriter;
mod shortcuts;
mod syntax;
mod visitor;

use full_moon::visitors::Visitor;
pub(crate) use rewriter::Options;
use rewriter::{Edit, Function, Rewriter};
pub(crate) use syntax::{RESERVED, end, line, name, parse, start};

use crate::error::SyntaxError;

/// The chunk takes what `rewriting.lua` returns, and gives the file's own function. Luau inlines the local functions.
pub(crate) const HEAD: &str = "local __mk, __mk_len, __mk_any_pow, __mk_each, __mk_deny, __mk_captured, __mk_name, __mk_charge, \
      __mk_passed, __mk_any_mod, __mk_script, __mk_keys, __mk_any = ... \
    local function __mk_get(t, k) return (rawget(t, k)) end \
    local function __mk_pow(a, b) if b == 2 and type(a) == 'number' then return a * a end return (__mk_any_pow(a, b)) end \
    local function __mk_mod(a, b) \
      if type(a) == 'number' and type(b) == 'number' then return a - a // b * b end return (__mk_any_mod(a, b)) end \
    local function __mk_weigh(v) if type(v) == 'string' and #v > 1024 then __mk_charge(#v / 1024) end return v end \
    local __mk_select = select local function __mk_spread(n) if n > 64 then __mk_charge(n / 64) end end \
    local function __mk_new(t) local own = __mk.own \
      if own then local n = __mk.count + 1 __mk.count = n own[t] = n end return t end \
    local function __mk_write(t, line) if __mk.read_only and not __mk.own[t] then __mk_deny(t, line) end return t end \
    return function(...) ";

pub(crate) fn rewrite(source: &str, options: Options) -> Result<String, SyntaxError> {
    let tree = parse(source)?;
    let mut rewriter = Rewriter { options, ..Rewriter::default() };
    rewriter.functions.push(Function { start: start(tree.nodes()), marked: false, variadic: true });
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Only a build that fuses `%` takes this way by itself.
    #[test]
    fn a_split_modulo_means_the_same_and_holds_no_instruction_for_it() {
        let source =
            "local t, n = { 7.5 }, -9 t[1] %= 2 n %= 4 return t[1], n, 2 * 7 % -4 * 3, 0.37 % 0.1, '7' % 4";
        let rewritten = rewrite(source, Options { split_modulo: true, ..Options::default() }).unwrap();
        assert!(!rewritten.contains('%'), "{rewritten}");
        let lua = mlua::Lua::new();
        let helpers =
            "return {}, nil, nil, nil, nil, nil, function() end, nil, nil, function(a, b) return a % b end";
        let file: mlua::Function =
            lua.load(rewritten).call(lua.load(helpers).eval::<mlua::MultiValue>().unwrap()).unwrap();
        let got: (f64, f64, f64, f64, f64) = file.call(()).unwrap();
        assert_eq!(got, (1.5, 3.0, -6.0, 0.37 - 3.0 * 0.1, 3.0));
    }
}
