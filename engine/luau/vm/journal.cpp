// The journal of writes. While it is open, the first write to a table or an upvalue notes what that held.
#include "lapi.h"
#include "lgc.h"
#include "lstate.h"
#include "ltable.h"

#include <utility>

// An entry is a table and its copy, or a closure, an upvalue's value and its index.
static const int ENTRY_LENGTH = 3;

static TValue* addentry(lua_State* L)
{
    mk_State& mk = L->global->mk;
    if (mk.journallength == mk.journal->sizearray)
        luaH_resizearray(L, mk.journal, 2 * mk.journallength + ENTRY_LENGTH);
    luaC_barrierfast(L, mk.journal);
    mk.journallength += ENTRY_LENGTH;
    return &mk.journal->array[mk.journallength - ENTRY_LENGTH];
}

// What the view does to its own objects is no part of the match, and stays.
static bool isviewsown(lua_State* L, uint8_t memcat)
{
    return memcat == MK_VIEW && L->activememcat == MK_VIEW;
}

static void note(lua_State* L, LuaTable* t)
{
    if (mk_isnoted(L, t) || isviewsown(L, t->memcat) || t == hvalue(registry(L)))
        return;
    // Undoing swaps their memory, so both must be of one category, even if the copy fails.
    struct Category
    {
        lua_State* L;
        uint8_t outer;
        ~Category()
        {
            L->activememcat = outer;
        }
    } category{L, std::exchange(L->activememcat, t->memcat)};
    LuaTable* copy = luaH_clone(L, t);
    copy->readonly = t->readonly & MK_FROZEN;
    TValue* entry = addentry(L);
    sethvalue(L, entry, t);
    sethvalue(L, entry + 1, copy);
    t->mark = L->global->mk.mark;
}

void mk_noteupvalue(lua_State* L, Closure* owner, int index)
{
    UpVal* uv = upvalue(&owner->l.uprefs[index]);
    if (isviewsown(L, uv->memcat))
        return;
    TValue* entry = addentry(L);
    setclvalue(L, entry, owner);
    setobj(L, entry + 1, uv->v);
    setnvalue(entry + 2, index);
    uv->mark = L->global->mk.mark;
}

bool mk_beforewrite(lua_State* L, LuaTable* t, bool maygainkey)
{
    if (t->readonly & MK_FROZEN)
        return true;
    note(L, t);
    if (maygainkey)
        t->readonly = 0;
    return false;
}

void mk_setfrozen(lua_State* L, LuaTable* t, bool frozen)
{
    if (frozen == bool(t->readonly & MK_FROZEN))
        return;
    note(L, t);
    t->readonly ^= MK_FROZEN;
}

static void undotable(lua_State* L, LuaTable* t, LuaTable* copy)
{
    std::swap(t->array, copy->array);
    std::swap(t->sizearray, copy->sizearray);
    std::swap(t->node, copy->node);
    std::swap(t->lsizenode, copy->lsizenode);
    std::swap(t->nodemask8, copy->nodemask8);
    std::swap(t->lastfree, copy->lastfree);
    t->metatable = copy->metatable;
    t->readonly = copy->readonly;
    t->tmcache = 0;
    luaC_barrierfast(L, t);
}

extern "C" void mk_openjournal(lua_State* L)
{
    mk_State& mk = L->global->mk;
    if (mk.mark)
        return;
    lua_createtable(L, 256 * ENTRY_LENGTH, 0);
    mk.journal = hvalue(L->top - 1);
    mk.journalref = lua_ref(L, -1);
    lua_pop(L, 1);
    mk.journallength = 0;
    mk.mark = ++mk.marks;
}

extern "C" void mk_undojournal(lua_State* L)
{
    mk_State& mk = L->global->mk;
    if (!std::exchange(mk.mark, 0))
        return;
    for (int at = 0; at < mk.journallength; at += ENTRY_LENGTH)
    {
        TValue* entry = &mk.journal->array[at];
        if (ttistable(entry))
        {
            undotable(L, hvalue(entry), hvalue(entry + 1));
            continue;
        }
        UpVal* uv = upvalue(&clvalue(entry)->l.uprefs[int(nvalue(entry + 2))]);
        setobj(L, uv->v, entry + 1);
        luaC_barrier(L, uv, entry + 1);
    }
    lua_unref(L, mk.journalref);
}

extern "C" void mk_exempt(lua_State* L, int index)
{
    hvalue(luaA_toobject(L, index))->mark = UINT32_MAX;
}

extern "C" uint32_t mk_watchkeys(lua_State* L, int index)
{
    LuaTable* t = hvalue(luaA_toobject(L, index));
    if (!(t->readonly & MK_WATCHED))
        t->stamp = ++L->global->mk.stamps;
    t->readonly |= MK_WATCHED;
    return t->stamp;
}
