// `for k, v in sorter, t` visits the keys that `t` has as it begins, in the order that the function `sorter` gives.
//
// The loop's three registers then hold the sorted keys, or their count if they are 1 to n; the table; and a place.
#pragma once

#include "lgc.h"
#include "lstate.h"
#include "ltable.h"

#define mk_isordered(L, ra) (ttisfunction(ra) && clvalue(ra) == (L)->global->mk.sorter)
#define mk_isloop(ra) (ttislightuserdata((ra) + 2) && lightuserdatatag((ra) + 2) == LU_TAG_ITERATOR)

void mk_beginloop(lua_State* L, StkId ra);

// A key in a sorted list remembers the node where it was last found.
inline const TValue* mk_find(LuaTable* t, TValue* key)
{
    if (!iscollectable(key))
        return luaH_get(t, key);
    LuaNode* node = gnode(t, key->extra[0] & (sizenode(t) - 1));
    if (LUAU_LIKELY(gkey(node)->value.gc == key->value.gc && gkey(node)->tt == ttype(key)))
        return gval(node);
    const TValue* value = luaH_get(t, key);
    if (value != luaO_nilobject)
        key->extra[0] = gval2slot(t, value);
    return value;
}

// Sets the loop's variables to the next key that still has a value, and says whether there was one.
LUAU_FORCEINLINE bool mk_turn(lua_State* L, StkId ra, int variables)
{
    LuaTable* t = hvalue(ra + 1);
    int place = int(uintptr_t(pvalue(ra + 2)));
    const TValue* value;
    if (ttistable(ra))
    {
        LuaTable* keys = hvalue(ra);
        do
        {
            if (place == keys->sizearray)
                return false;
            value = mk_find(t, &keys->array[place++]);
        } while (ttisnil(value));
        setobj2s(L, ra + 3, &keys->array[place - 1]);
    }
    else
    {
        do
        {
            if (place++ == int(nvalue(ra)))
                return false;
            value = place <= t->sizearray ? &t->array[place - 1] : luaH_getnum(t, place);
        } while (ttisnil(value));
        setnvalue(ra + 3, place);
    }
    setobj2s(L, ra + 4, value);
    for (int extra = 2; extra < variables; extra++)
        setnilvalue(ra + 3 + extra);
    ra[2].value.p = reinterpret_cast<void*>(uintptr_t(place));
    return true;
}
