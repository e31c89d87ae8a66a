// The one length of a list. Luau's own, for a list with holes, depends on the list's history.
#include "lapi.h"
#include "lstate.h"
#include "ltable.h"

static bool holds(LuaTable* t, int item)
{
    return !ttisnil(item <= t->sizearray ? &t->array[item - 1] : luaH_getnum(t, item));
}

// The border that doubling and then halving finds.
int mk_length(lua_State* L, LuaTable* t)
{
    int doublings = 0;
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
