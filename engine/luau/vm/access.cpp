// What Rust needs of the VM, and Luau's own interface does not give.
#include "lapi.h"
#include "lgc.h"
#include "lstate.h"

#include <stddef.h>

// `raw/layout` reads these in place.
static_assert(offsetof(LuaTable, lsizenode) == 6 && offsetof(LuaTable, sizearray) == 8);
static_assert(offsetof(LuaTable, lastfree) == 12 && offsetof(TValue, extra) == 8);
static_assert(offsetof(LuaTable, metatable) == 16 && offsetof(LuaTable, array) == 16 + sizeof(void*));
static_assert(offsetof(LuaTable, node) == 16 + 2 * sizeof(void*));
static_assert(offsetof(LuaTable, readonly) == 4 && MK_WATCHED == 4 && offsetof(LuaTable, stamp) == 20 + 4 * sizeof(void*));
static_assert(offsetof(lua_State, top) == 8 && offsetof(lua_State, base) == 8 + sizeof(void*));
static_assert(offsetof(lua_State, global) == 8 + 2 * sizeof(void*) && offsetof(global_State, mk.registry) == 0);
static_assert(offsetof(TString, hash) == 8 + sizeof(void*) && offsetof(TString, len) == 12 + sizeof(void*));
static_assert(offsetof(TString, data) == 16 + sizeof(void*));
static_assert(offsetof(TValue, tt) == 12 && offsetof(LuaNode, key) == 16 && sizeof(LuaNode) == 32);

extern "C" void mk_countsteps(lua_State* L, int64_t* steps)
{
    L->global->mk.steps = steps;
    L->global->mk.registry = hvalue(registry(L));
}

extern "C" void mk_trustglobals(lua_State* L)
{
    L->global->mk.trusted = L->gt;
}

extern "C" void mk_setguarded(lua_State* L, bool guarded)
{
    L->global->mk.guarded = guarded;
}

extern "C" const char* mk_callingfile(lua_State* L)
{
    for (CallInfo* ci = L->ci; ci > L->base_ci; ci--)
    {
        const Closure* function = clvalue(ci->func);
        const char* source = function->isC ? "" : getstr(function->l.p->source);
        if (source[0] == '=' && source[1] != '[')
            return source + 1;
    }
    return nullptr;
}
