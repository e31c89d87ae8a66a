// What Moonkeep adds to Luau's VM. `build/edits.rs` has the places that call it, and `src/lib.rs` what Rust calls.
#pragma once

#include "lobject.h"

// Bits of a table's `readonly`. Any of them takes a store off the fast path.
#define MK_FROZEN 1
#define MK_WATCHED 4

// Luau's category for the view's memory.
#define MK_VIEW 1

#define MK_KEY_LISTS 256

struct mk_State
{
    // For Rust to read in place.
    LuaTable* registry;

    // The steps that are left, and then a floor. They are taken here down to that, and below it by the interrupt hook.
    int64_t* steps;
    int64_t unmetered[2];
    size_t unreported;

    // The open journal's number, or 0. An object that bears it needs no note: it has one, or is newer than the mark.
    uint32_t mark;
    uint32_t marks;
    LuaTable* journal;
    int journalref;
    int journallength;

    // The globals of the engine's own Lua, whose caches must not show in the count of steps.
    LuaTable* trusted;
    // Whether mods may write only to their own tables, which the quick `table.insert` cannot check.
    bool guarded;
    uint32_t stamps;

    Closure* sorter;
    LuaTable* keylists;
    size_t keybytes;
    struct
    {
        uint32_t weight, bytes;
    } keycosts[MK_KEY_LISTS];
};

inline void mk_init(mk_State* mk)
{
    *mk = mk_State();
    mk->steps = mk->unmetered;
    mk->unmetered[1] = INT64_MAX;
}

inline bool mk_step(mk_State* mk)
{
    if (LUAU_UNLIKELY(mk->steps[0] <= mk->steps[1]))
        return false;
    --*mk->steps;
    return true;
}

// When a report is due, `size` becomes all that has been allocated since the last.
inline bool mk_isreportdue(mk_State* mk, size_t& size)
{
    if ((mk->unreported += size) < 65536)
        return false;
    size = mk->unreported;
    mk->unreported = 0;
    return true;
}

#define mk_inmod(L) (ttisfunction((L)->ci->func) && clvalue((L)->ci->func)->env != (L)->global->mk.trusted)
#define mk_getn(L, t) (mk_inmod(L) ? mk_length(L, t) : luaH_getn(t))
#define mk_charge(L, count) (*(L)->global->mk.steps -= (count))
// Text is no number once the steps are long gone, since the next interrupt may be many such conversions away.
#define mk_paysforparsing(L, o) (!ttisstring(o) || mk_charge(L, 1 + tsvalue(o)->len / 16) > -(1 << 20) || !(L)->global->cb.interrupt)

#define mk_isnoted(L, o) (LUAU_LIKELY(!(L)->global->mk.mark) || (o)->mark >= (L)->global->mk.mark)
#define mk_isplain(L, t) (!(t)->readonly && mk_isnoted(L, t))
#define mk_refuses(L, t) (!mk_isplain(L, t) && mk_beforewrite(L, t, true))

// Returns whether the table is frozen.
bool mk_beforewrite(lua_State* L, LuaTable* t, bool maygainkey);
void mk_setfrozen(lua_State* L, LuaTable* t, bool frozen);
void mk_noteupvalue(lua_State* L, Closure* owner, int index);

int mk_length(lua_State* L, LuaTable* t);
