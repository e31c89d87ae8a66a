//! A VM, the hooks that feed its meter, and the making of natives.

use std::cell::{Cell, OnceCell};
use std::ffi::{CStr, c_int, c_void};
use std::rc::Rc;

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, LuaOptions, StdLib, ffi};
use moonkeep_base::limits;
use moonkeep_luau as luau;

use super::stack::{RULES, Stack, VIEW};
use crate::error::Returns;
use crate::memory_pressure;
use crate::meter::Meter;
use crate::profile::{STEPS_BETWEEN_LOOKS, Samples};

/// No garbage is collected until a VM holds this much, which spares a reload a sixth of its time.
const FIRST_COLLECTION: usize = 10 << 20;

struct Shared<H> {
    meter: Meter,
    host: H,
    /// While it is profiled: where samples go, and the steps that were left at the last look at the clock.
    samples: OnceCell<(Samples, Cell<i64>)>,
}

/// A metered Luau VM, and the host that its natives are given.
///
/// A native must reach the VM only through its [`Stack`]. So it captures nothing, and the host is `Send`, which no
/// handle of mlua's is.
pub struct Vm<H> {
    lua: Lua,
    shared: Rc<Shared<H>>,
}

impl<H: Send + 'static> Vm<H> {
    pub fn new(host: H) -> mlua::Result<Self> {
        let lua = Lua::new_with(StdLib::ALL_SAFE, LuaOptions::new())?;
        // The meter stops a hoard at its line. This catches the one allocation that is too large by itself.
        lua.set_memory_limit(2 * limits::MEMORY + limits::VIEW_MEMORY)?;
        let shared = Rc::new(Shared { meter: Meter::default(), host, samples: OnceCell::new() });
        shared.meter.refill(limits::STEPS);
        lua.set_app_data(shared.clone());
        // SAFETY: the VM owns a reference, of a type that only this file can name, so the pointer is good for as
        // long as any Lua can run. The hooks are for the same `H`.
        unsafe {
            ffi::lua_setthreaddata(lua.state(), Rc::as_ptr(&shared).cast_mut().cast());
            let callbacks = &mut *ffi::lua_callbacks(lua.state());
            callbacks.interrupt = Some(on_step::<H>);
            callbacks.onallocate = Some(on_allocate::<H>);
            callbacks.userthread = Some(on_thread);
            luau::mk_countsteps(lua.state(), shared.meter.steps_pointer());
            luau::mk_trustglobals(lua.state());
        }
        lua.gc_stop();
        Ok(Self { lua, shared })
    }

    /// # Panics
    /// In a listener of [`on_growth`](crate::on_growth), which runs in the middle of an allocation.
    pub fn lua(&self) -> &Lua {
        assert!(!memory_pressure::is_reporting(), "a listener of growth must not use a VM");
        &self.lua
    }

    pub fn host(&self) -> &H {
        &self.shared.host
    }

    pub fn meter(&self) -> &Meter {
        &self.shared.meter
    }

    /// Samples the call stack from now on, whenever [`Samples::during`] is running.
    pub fn sample_into(&self, samples: Samples) {
        self.shared.samples.get_or_init(|| (samples, Cell::new(0)));
        // SAFETY: the state is this VM's, and the hook is for the same `H`.
        unsafe { (*ffi::lua_callbacks(self.lua().state())).interrupt = Some(on_sampled_step::<H>) };
        self.meter().hook_every_step();
    }

    /// Notes what each table and upvalue holds before it is next written, unless that is being done already. What the
    /// view does to its own is left out.
    pub fn open_journal(&self) -> mlua::Result<()> {
        // SAFETY: it runs as a native does, and leaves the stack as it was.
        unsafe { self.lua().exec_raw((), |state| luau::mk_openjournal(state)) }
    }

    /// Puts all of that back, and closes the journal.
    pub fn undo_journal(&self) {
        // SAFETY: it allocates nothing, and no native is running, since none can reach its `Vm`.
        unsafe { luau::mk_undojournal(self.lua().state()) };
    }

    /// Runs work whose allocations count toward the view's limit, and not toward the match's.
    pub fn for_view<T>(&self, work: impl FnOnce() -> T) -> T {
        // SAFETY: the state is this VM's, and both categories are in range.
        let count_as = |category| unsafe { ffi::lua_setmemcat(self.lua().state(), category) };
        count_as(VIEW);
        self.meter().set_viewing(true);
        let done = work();
        self.meter().set_viewing(false);
        count_as(RULES);
        done
    }

    /// A Lua function that runs `native`.
    pub fn native<F>(&self, _native: F) -> mlua::Result<Function>
    where
        F: for<'a> Fn(Stack<'a>, &'a H) -> Returns + Copy,
    {
        // SAFETY: `call` keeps to the C interface, and `_native` shows that there is an `F`.
        unsafe { self.lua().create_c_function(call::<H, F>) }
    }

    /// The same in place of a function of Luau's library, which it can [call](Stack::call_original).
    pub fn wrapper<F>(&self, name: &'static CStr, original: Function, _native: F) -> mlua::Result<Function>
    where
        F: for<'a> Fn(Stack<'a>, &'a H) -> Returns + Copy,
    {
        if original.info().what != "C" || original.info().num_upvalues > 0 {
            return Err(mlua::Error::runtime(format!(
                "{name:?} cannot run in the frame of another function"
            )));
        }
        // SAFETY: as above. The closure takes the one value on the stack as its upvalue, and the name is static.
        unsafe {
            let wrap = |state| ffi::lua_pushcclosurek(state, call::<H, F>, name.as_ptr(), 1, None);
            self.lua().exec_raw(original, wrap)
        }
    }

    /// A Lua function that mlua converts the arguments and results of, for what is seldom called.
    pub fn function<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        run: impl Fn(&Lua, &H, &Meter, A) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<Function> {
        let shared = self.shared.clone();
        self.lua().create_function(move |lua, arguments| run(lua, &shared.host, &shared.meter, arguments))
    }
}

/// # Safety
/// `state` is a thread of a `Vm<H>`, and the reference is dropped before the VM is.
unsafe fn shared_of<'a, H>(state: *mut ffi::lua_State) -> Option<&'a Shared<H>> {
    // SAFETY: `Vm::new` set the pointer. mlua has a second thread, which only stores references and has none.
    unsafe { ffi::lua_getthreaddata(state).cast::<Shared<H>>().as_ref() }
}

unsafe extern "C-unwind" fn on_step<H>(state: *mut ffi::lua_State, collecting: c_int) {
    // The collector calls this too, at times that differ between runs.
    if collecting < 0
        // SAFETY: Luau calls this hook with a thread of the VM that it was set on.
        && let Some(Shared { meter, .. }) = unsafe { shared_of::<H>(state) }
    {
        // SAFETY: the hook may look at the frames and raise an error, and nothing else is done with this.
        let mut stack = unsafe { Stack::new(state, meter, 0) };
        if meter.runs_out_of_time() {
            stack.stop();
        }
        if let Some(error) = meter.step().then(|| stack.overdrawn()).flatten() {
            stack.raise(error);
        }
    }
}

unsafe extern "C-unwind" fn on_sampled_step<H>(state: *mut ffi::lua_State, collecting: c_int) {
    if collecting < 0
        // SAFETY: Luau calls this hook with a thread of the VM that it was set on.
        && let Some(Shared { meter, samples, .. }) = unsafe { shared_of::<H>(state) }
        && let Some((samples, looked_at)) = samples.get()
        && looked_at.get().abs_diff(meter.steps_left()) >= STEPS_BETWEEN_LOOKS
    {
        looked_at.set(meter.steps_left());
        // SAFETY: the hook may look at the frames, and nothing else is done with this.
        samples.offer(unsafe { Stack::new(state, meter, 0) }.frames());
    }
    // SAFETY: it is called as this one was.
    unsafe { on_step::<H>(state, collecting) }
}

/// A coroutine has the host and the meter of its maker.
unsafe extern "C-unwind" fn on_thread(maker: *mut ffi::lua_State, made: *mut ffi::lua_State) {
    if !maker.is_null() {
        // SAFETY: both are threads of one VM. Luau gives no maker when it frees a thread.
        unsafe { ffi::lua_setthreaddata(made, ffi::lua_getthreaddata(maker)) };
    }
}

unsafe extern "C-unwind" fn on_allocate<H>(
    state: *mut ffi::lua_State,
    _block: *mut c_void,
    _old_size: usize,
    size: usize,
    _category: u8,
    _type: c_int,
    _tag: c_int,
) {
    // SAFETY: Luau calls this hook with a thread of the VM that it was set on.
    let Some(Shared { meter, .. }) = (unsafe { shared_of::<H>(state) }) else { return };
    // SAFETY: these calls only read counters, and set the collector's threshold.
    meter.allocated(size, || unsafe {
        let all = ffi::lua_totalbytes(state, -1);
        if all > FIRST_COLLECTION && ffi::lua_gc(state, ffi::LUA_GCISRUNNING, 0) == 0 {
            ffi::lua_gc(state, ffi::LUA_GCRESTART, 0);
        }
        memory_pressure::report(all.saturating_add(meter.board_bytes()));
        ffi::lua_totalbytes(state, if meter.is_viewing() { VIEW } else { RULES })
    });
}

unsafe extern "C-unwind" fn call<H: 'static, F>(state: *mut ffi::lua_State) -> c_int
where
    F: for<'a> Fn(Stack<'a>, &'a H) -> Returns + Copy,
{
    const { assert!(size_of::<F>() == 0, "a native captures nothing") };
    // SAFETY: a type with no size has only one value, and this one is `Copy`.
    let native: F = unsafe { std::ptr::dangling::<F>().read() };
    // SAFETY: a function of this VM is called only in this VM.
    let Some(Shared { meter, host, .. }) = (unsafe { shared_of::<H>(state) }) else { return 0 };
    // SAFETY: Luau promises a native this much room, and each stack is gone before the next is made.
    let stack = |room| unsafe { Stack::new(state, meter, room) };
    match native(stack(ffi::LUA_MINSTACK), host) {
        Ok(count) if count == 0 || (0..=stack(0).top()).contains(&count) => count,
        Ok(count) => panic!("a native cannot return {count} values"),
        Err(error) => stack(0).raise(error),
    }
}
