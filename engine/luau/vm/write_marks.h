// Every store into a table. The slot's spare word keeps this mark until its value changes.
#pragma once

#define LUA_UNCHANGED 0x7fc0de5a
#define mk_usesspareword(o) ((1 << LUA_TVECTOR | 1 << LUA_TLIGHTUSERDATA) >> ttype(o) & 1)

#define setobj2t(L, obj1, obj2) \
    { \
        const TValue* o2 = (obj2); \
        TValue* o1 = (obj1); \
        if (LUAU_UNLIKELY(mk_usesspareword(o2))) \
            o1->extra[0] = o2->extra[0]; \
        else if (LUAU_UNLIKELY(o1->extra[0] == LUA_UNCHANGED) && !luaO_rawequalObj(o1, o2)) \
            o1->extra[0] = 0; \
        o1->value = o2->value; \
        o1->tt = o2->tt; \
        checkliveness(L->global, o1); \
    }
