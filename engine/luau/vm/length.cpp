// The one length of a list. Luau's own, for a list with holes, depends on the list's history.
#include "lapi.h"
#include "lstate.h"
#include "ltable.h"

static bool holds(LuaTable* t, int item)
{
    return !ttisnil(item <= t->sizearray ? &t->array[item - 1] : luaH_getnum(t, item));
}

// Whether the search below would end here. These reads do not wait for each other, as the search's do.
static bool isfound(LuaTable* t, unsigned length, int doublings)
{
    if (1 << doublings > t->sizearray)
        return false;
    unsigned powers = 0, found = 0;
    for (int bit = doublings - 1; bit >= 0; bit--)
    {
        powers += !ttisnil(&t->array[(1 << bit) - 1]);
        found = 2 * found + !ttisnil(&t->array[((length >> bit | 1) << bit) - 1]);
    }
    return found == length && powers == unsigned(doublings) && !holds(t, 1 << doublings);
}

// The border that doubling and then halving finds.
int mk_length(lua_State* L, LuaTable* t)
{
    int guess = t->sizearray > 16 ? luaH_getn(t) : 0, doublings = guess ? ceillog2(guess + 1) : 0;
    if (guess && isfound(t, guess, doublings))
    {
        mk_charge(L, 1 + doublings / 8);
        return guess;
    }
    doublings = 0;
    while (doublings < 30 && holds(t, 1 << doublings))
        doublings++;
    mk_charge(L, 1 + doublings / 8);
    int present = (1 << doublings) / 2;
    for (int stride = present / 2; stride > 0; stride /= 2)
        if (holds(t, present + stride))
            present += stride;
    return present;
}

extern "C" int mk_listlength(lua_State* L, int index)
{
    return mk_length(L, hvalue(luaA_toobject(L, index)));
}
