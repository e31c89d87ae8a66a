//! The calls that led to a native: their lines and locals, and the line to blame when the steps run out.

use std::ffi::{CStr, c_char, c_int};

use mlua::ffi;
use moonkeep_luau as luau;

use super::Stack;
use crate::error::Error;

/// One frame of the Lua call stack.
pub struct Frame<'a> {
    pub file: &'a str,
    pub line: c_int,
    /// The line that its function starts on.
    pub first_line: c_int,
    pub function: Option<&'a str>,
}

impl Frame<'_> {
    /// Natives are `[C]`, and the prelude is `[engine]…`.
    pub fn is_mod(&self) -> bool {
        !self.file.starts_with('[')
    }
}

impl Stack<'_> {
    /// The frames of the call stack, innermost first.
    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        // SAFETY: Luau gives null, or text that ends in a zero and belongs to a function which is running.
        let text =
            |text: *const c_char| (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })?.to_str().ok();
        (0..).map_while(move |level| {
            // SAFETY: it holds only integers and pointers.
            let mut info: ffi::lua_Debug = unsafe { std::mem::zeroed() };
            (checked!(self.lua_getinfo(level, c"sln".as_ptr(), &mut info)) != 0).then(|| Frame {
                file: text(info.source).and_then(|source| source.strip_prefix('=')).unwrap_or_default(),
                line: info.currentline,
                first_line: info.linedefined,
                function: text(info.name),
            })
        })
    }

    /// The file of the first of those that is a mod's, in a fraction of the time.
    #[inline]
    pub fn calling_file(&self) -> Option<&[u8]> {
        let file = checked!(self.luau::mk_callingfile());
        // SAFETY: it is null, or text that ends in a zero and belongs to a function which is running.
        (!file.is_null()).then(|| unsafe { CStr::from_ptr(file) }.to_bytes())
    }

    /// Pushes a local of a frame, and gives its name. Both are counted as `frames` and Lua do, from 0 and from 1. Only
    /// code that was compiled with its names has any.
    pub fn push_local(&self, frame: c_int, local: c_int) -> Option<String> {
        self.reserve(1);
        let name = checked!(self.lua_getlocal(frame, local));
        self.recount();
        // SAFETY: Luau gives null, or text that ends in a zero and belongs to a function which is running.
        (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) }.to_string_lossy().into_owned())
    }

    /// Pushes an upvalue of the function at `index`, counted from 1, and gives its name.
    pub fn push_upvalue(&self, index: c_int, upvalue: c_int) -> Option<String> {
        let function = self.find(index)?;
        self.reserve(1);
        let name = checked!(self.lua_getupvalue(function, upvalue));
        self.recount();
        // SAFETY: Luau gives null, or text that ends in a zero and belongs to the function, which is on the stack.
        (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) }.to_string_lossy().into_owned())
    }

    /// Charges a native's work.
    #[inline]
    pub fn charge(&self, steps: impl TryInto<u64>) -> Result<(), Error> {
        if self.meter.charge(steps.try_into().unwrap_or(0)) { Err(self.stop()) } else { Ok(()) }
    }

    /// The error for a limit that has been passed, at the line of the mod that passed it.
    #[cold]
    pub fn stop(&self) -> Error {
        self.meter.stop(|| {
            let place = self.frames().find(|frame| frame.is_mod() && frame.line > 1);
            let place = place.or_else(|| self.frames().find(Frame::is_mod));
            place.map(|frame| format!("{}:{}: ", frame.file, frame.line)).unwrap_or_default()
        })
    }

    /// The error to raise now that the steps are gone, if the code that is running must stop.
    #[cold]
    pub(in crate::raw) fn overdrawn(&self) -> Option<Error> {
        let in_mod = self.frames().next().is_some_and(|frame| frame.is_mod());
        (in_mod || self.meter.charge(0)).then(|| self.stop())
    }
}
