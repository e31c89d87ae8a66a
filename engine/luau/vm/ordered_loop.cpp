// Finding a table's sorted keys. Lists are cached by the keys that a table has just now, so no write needs to tell the
// cache, and tables of one shape share a list. The cache spares time, and never steps.
#include "ordered_loop.h"

#include "lapi.h"
#include "ldebug.h"
#include "ldo.h"
#include "lgc.h"

#include <string.h>

// The lists keep their keys alive, so between them they may stand for only this many bytes.
static const size_t MOST_BYTES = 4 << 20;

struct Census
{
    uint32_t count;
    // The same for any order of the keys.
    uint64_t fingerprint;
    // Whether they are 1 to n, and all in the array.
    bool islist;
};

static uint64_t scatter(uint64_t bits)
{
    bits *= 0x9e3779b97f4a7c15;
    return bits ^ bits >> 32;
}

static Census takecensus(LuaTable* t)
{
    int prefix = 0;
    while (prefix < t->sizearray && !ttisnil(&t->array[prefix]))
        prefix++;
    Census census = {uint32_t(prefix), uint64_t(prefix), true};
    for (int item = prefix; item < t->sizearray; item++)
        if (!ttisnil(&t->array[item]))
            census.count++, census.fingerprint += scatter(item);
    for (LuaNode *node = t->node, *end = node + sizenode(t); node < end; node++)
    {
        if (ttisnil(gval(node)))
            continue;
        const TKey* key = gkey(node);
        uint64_t bits = iscollectable(key) ? uintptr_t(key->value.gc) : 0;
        if (ttisnumber(key))
            memcpy(&bits, &key->value.n, sizeof(bits));
        census.count++, census.fingerprint += scatter(bits);
    }
    census.islist = census.count == uint32_t(prefix);
    return census;
}

// As `order.rs` charges for sorting. A key weighs 1, and long text more.
static void chargeforsorting(lua_State* L, uint32_t count, uint64_t weight)
{
    int doublings = 0;
    while (count >> (doublings + 1))
        doublings++;
    mk_charge(L, count + weight * doublings / 2);
}

static bool haskeys(LuaTable* t, LuaTable* keys)
{
    for (int place = 0; place < keys->sizearray; place++)
        if (ttisnil(mk_find(t, &keys->array[place])))
            return false;
    return true;
}

static void remember(lua_State* L, int slot, LuaTable* keys)
{
    mk_State& mk = L->global->mk;
    uint64_t weight = 0, bytes = 0;
    for (TValue *key = keys->array, *end = key + keys->sizearray; key < end; key++)
    {
        weight += 1 + (ttisstring(key) ? tsvalue(key)->len / 512 : 0);
        bytes += 64 + (ttisstring(key) ? tsvalue(key)->len : ttistable(key) ? 1024 : 0);
    }
    uint64_t total = mk.keybytes + bytes - mk.keycosts[slot].bytes;
    if (total > MOST_BYTES)
        return;
    mk.keybytes = size_t(total);
    mk.keycosts[slot] = {uint32_t(weight), uint32_t(bytes)};
    sethvalue(L, &mk.keylists->array[slot], keys);
    luaC_objbarrier(L, mk.keylists, keys);
}

// The sorter takes a table. It charges for its work, and gives a full list and whether its order lasts.
static LuaTable* sort(lua_State* L, TValue subject, int slot)
{
    luaD_checkstack(L, 2);
    setclvalue(L, L->top, L->global->mk.sorter);
    setobj2s(L, L->top + 1, &subject);
    L->top += 2;
    luaD_call(L, L->top - 2, 2);
    L->top -= 2;
    if (!ttistable(&subject) || !ttistable(L->top))
        luaG_runerror(L, "only a table has keys to sort");
    LuaTable* keys = hvalue(L->top);
    if (!l_isfalse(L->top + 1))
        remember(L, slot, keys);
    return keys;
}

void mk_beginloop(lua_State* L, StkId ra)
{
    mk_State& mk = L->global->mk;
    setpvalue(ra + 2, nullptr, LU_TAG_ITERATOR);
    if (!ttistable(ra + 1))
        sort(L, ra[1], 0);
    LuaTable* t = hvalue(ra + 1);
    Census census = takecensus(t);
    // The room that a table has to spare depends on its history, so that counts as memory and not as steps.
    int64_t spare = int64_t(t->sizearray) + sizenode(t) - 4 * int64_t(census.count) - 256;
    if (spare > 0 && L->global->cb.onallocate)
        L->global->cb.onallocate(L, nullptr, 0, size_t(spare), 0, 0, 0);

    if (census.islist)
    {
        chargeforsorting(L, census.count, census.count);
        setnvalue(ra, census.count);
        return;
    }
    int slot = scatter(census.fingerprint) % MK_KEY_LISTS;
    TValue* cached = &mk.keylists->array[slot];
    if (ttistable(cached) && uint32_t(hvalue(cached)->sizearray) == census.count && haskeys(t, hvalue(cached)))
    {
        chargeforsorting(L, census.count, mk.keycosts[slot].weight);
        setobj2s(L, ra, cached);
        return;
    }
    ptrdiff_t place = savestack(L, ra);
    LuaTable* keys = sort(L, ra[1], slot);
    sethvalue(L, restorestack(L, place), keys);
}

extern "C" void mk_setsorter(lua_State* L, int index)
{
    mk_State& mk = L->global->mk;
    lua_ref(L, index);
    Closure* sorter = clvalue(luaA_toobject(L, index));
    lua_createtable(L, MK_KEY_LISTS, 0);
    lua_ref(L, -1);
    mk.keylists = hvalue(L->top - 1);
    mk.sorter = sorter;
    lua_pop(L, 1);
}

// Pushes what a loop over the table would begin with: its sorted keys, or their count.
extern "C" void mk_pushkeys(lua_State* L, int index)
{
    index = lua_absindex(L, index);
    lua_pushnil(L);
    lua_pushvalue(L, index);
    lua_pushnil(L);
    if (L->global->mk.sorter)
        mk_beginloop(L, L->top - 3);
    lua_pop(L, 2);
}
