//! From Lua text to Luau bytecode, with a cache, so that a reload compiles only what was edited.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::error::SyntaxError;
use crate::libraries::{Prepared, Role, prepare};
use crate::marks;
use crate::parser_stack::with_parser_stack;
use crate::rewrite::{HEAD, Options, parse, rewrite};
use crate::waits::{make_resumable, waiting_functions};

/// Luau calls these directly, and folds them at compile time, whatever the globals hold.
const REPLACED_BUILTINS: &str = "math.acos math.asin math.atan math.atan2 math.cos math.cosh math.exp math.fmod \
    math.frexp math.ldexp math.lerp math.log math.log10 math.modf math.pow math.sin math.sinh math.tan math.tanh rawlen rawset \
    setmetatable string.sub table.unpack tonumber tostring unpack";
/// C leaves it to the processor what becomes of a number that fits no integer. x86-64 gives the least integer, and so
/// does the browser's build. Elsewhere the functions that would show the difference get wrappers.
pub const CASTS_LIKE_X86: bool = cfg!(any(target_arch = "x86_64", target_family = "wasm"));
const CASTING_BUILTINS: &str = "bit32.arshift bit32.band bit32.bnot bit32.bor bit32.btest bit32.bxor bit32.byteswap \
    bit32.countlz bit32.countrz bit32.extract bit32.lrotate bit32.lshift bit32.replace bit32.rrotate bit32.rshift string.char";
/// The same for whole libraries that mods lack. A mod may use these names for its own.
const ABSENT_LIBRARIES: [&str; 3] = ["buffer", "integer", "vector"];

const MOST_CACHED: usize = 4096;

/// What our own compiler has made, which is all that Luau can load safely.
#[derive(Clone)]
pub struct Bytecode(Arc<[u8]>);

/// How a mod's file is compiled.
#[derive(Clone, Copy, Default, Hash)]
pub struct Build {
    /// Whether it reports each statement that it runs.
    pub traced: bool,
    /// Whether none of its functions is inlined, and its locals keep their names.
    pub keeps_frames: bool,
    /// Whether a debugger can stop at its statements.
    pub stepped: bool,
    /// What the file is, in a mod with libraries.
    pub role: Option<Role>,
    /// Asks for a chunk that makes just this one of such a file's functions.
    pub only: Option<usize>,
}

static CACHE: LazyLock<Mutex<FxHashMap<u128, Bytecode>>> = LazyLock::new(Mutex::default);

/// The level is pinned, since step counts depend on it.
fn compiler() -> mlua::chunk::Compiler {
    mlua::chunk::Compiler::new().set_optimization_level(2).set_debug_level(1)
}

fn cached(
    source: &str,
    variant: u64,
    compile: impl FnOnce() -> Result<Vec<u8>, SyntaxError>,
) -> Result<Bytecode, SyntaxError> {
    let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let key = xxhash_rust::xxh3::xxh3_128_with_seed(source.as_bytes(), variant);
    if let Some(bytecode) = cache().get(&key) {
        return Ok(bytecode.clone());
    }
    let bytecode = Bytecode(compile()?.into());
    let mut cache = cache();
    if cache.len() >= MOST_CACHED {
        cache.clear();
    }
    cache.insert(key, bytecode.clone());
    Ok(bytecode)
}

impl Bytecode {
    /// A module of the engine's own Lua, which is trusted as it is written. Its name stands for its text.
    pub fn trusted(name: &str, source: &str, keeps_names: bool) -> Result<Self, SyntaxError> {
        cached(name, u64::MAX - u64::from(keeps_names), || {
            let compiler = compiler().set_debug_level(1 + u8::from(keeps_names));
            compiler.compile(source).map_err(|error| syntax_error(&error, source))
        })
    }

    /// A mod's file.
    pub fn sandboxed(source: &str, build: Build) -> Result<Self, SyntaxError> {
        if source.starts_with('\0') {
            return Err(SyntaxError { line: 1, message: "this is not Lua text".into() });
        }
        cached(source, FxBuildHasher.hash_one(build), || {
            // As written first: Luau's messages are the better ones, and it bounds the nesting.
            compiler()
                .set_optimization_level(0)
                .compile(source)
                .map_err(|error| syntax_error(&error, source))?;
            let rewritten = with_parser_stack(|| match build.stepped && marks::can_mark(source) {
                true => rewrite_with_marks(build, source),
                false => rewrite_for(build, source),
            })?;
            let casting = CASTING_BUILTINS.split_whitespace().filter(|_| !CASTS_LIKE_X86);
            let compiler = compiler()
                .set_debug_level(1 + u8::from(build.keeps_frames))
                .set_disabled_builtins(REPLACED_BUILTINS.split_whitespace().chain(casting))
                .set_mutable_globals(ABSENT_LIBRARIES);
            compiler.compile(rewritten).map_err(|error| syntax_error(&error, source))
        })
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

fn rewrite_with_marks(build: Build, source: &str) -> Result<String, SyntaxError> {
    let tree = parse(source)?;
    let marked = marks::mark(source, &tree, &waiting_functions(&tree));
    rewrite_for(build, &marked).map(marks::activate)
}

/// Scripts become resumable first, so that the pass for libraries sees every function there is.
fn rewrite_for(build: Build, source: &str) -> Result<String, SyntaxError> {
    let resumable = make_resumable(source, build.role.is_some_and(|role| role != Role::Passing));
    let prepared = matches!(resumable, Cow::Owned(_));
    let options = Options { traced: build.traced, keeps_frames: build.keeps_frames, prepared };
    let Some(role) = build.role else { return rewrite(&resumable, options) };
    let Prepared { head, body } = prepare(&resumable, prepared, role, build.only)?;
    let mut rewritten = rewrite(&body, Options { prepared: true, ..options })?;
    rewritten.insert_str(HEAD.len(), &head);
    Ok(rewritten)
}

fn syntax_error(error: &mlua::Error, source: &str) -> SyntaxError {
    let said = match error {
        mlua::Error::SyntaxError { message, .. } => message.clone(),
        other => other.to_string(),
    };
    let numbered =
        said.split_once(": ").and_then(|(line, message)| Some((line.parse::<usize>().ok()?, message)));
    let (line, message) = numbered.unwrap_or((1, &said));
    let text = source.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let code = text.split("--").next().unwrap_or_default().split(['"', '\'']).step_by(2).collect::<String>();
    let hint = if message.contains("Unicode character") {
        "outside strings and comments, Lua takes only ASCII: type this line's quotes, dashes and spaces again"
    } else if code.contains("goto ") || code.trim_start().starts_with("::") {
        "there is no `goto`: use `break`, an `if`, or a function that returns early"
    } else if ["!=", "&&", "||"].iter().any(|operator| code.contains(operator)) {
        "Lua writes `~=`, `and` and `or`"
    } else if ["&", "|", "<<", ">>", "~"].iter().any(|operator| code.replace("~=", "").contains(operator)) {
        "there are no bitwise operators: write bit32.band(a, b), or bor, bxor, bnot, lshift, rshift"
    } else {
        "look for a missing comma, bracket, quote or `end`, here or just before"
    };
    SyntaxError { line, message: format!("syntax error: {message}\n{hint}") }
}
