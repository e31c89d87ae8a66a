// Quicker ways to do what Luau's instructions do. Each gives the same result for the same steps, or leaves it to Luau.
#pragma once

#include "lbytecode.h"
#include "lgc.h"
#include "lstate.h"
#include "ltable.h"

// `mk_fuse` puts these in place of a GETUPVAL, and leaves the instructions after it as they are.
#define MK_UPFIELD LOP__COUNT
#define MK_UPFIELD_TEST (LOP__COUNT + 1)

void mk_fuse(Proto* p);

#define mk_iskey(node, text) (gkey(node)->value.gc == (GCObject*)(text) && ttisstring(gkey(node)))

// The node that an instruction last found its key in, if the key is there in this table too.
LUAU_FORCEINLINE LuaNode* mk_hinted(LuaTable* t, TString* key, Instruction insn)
{
    LuaNode* node = &t->node[LUAU_INSN_C(insn) & t->nodemask8];
    return mk_iskey(node, key) && !ttisnil(gval(node)) ? node : nullptr;
}

LUAU_FORCEINLINE LuaNode* mk_node(LuaTable* t, TString* key)
{
    LuaNode* node = gnode(t, lmod(key->hash, sizenode(t)));
    for (; !mk_iskey(node, key); node += gnext(node))
        if (gnext(node) == 0)
            return nullptr;
    return ttisnil(gval(node)) ? nullptr : node;
}

// A table's field, or that of its `__index` table, as an entity's methods and a trait's config are. Null if it takes more.
LUAU_FORCEINLINE const TValue* mk_field(lua_State* L, LuaTable* t, TString* key, const Instruction* insn)
{
    LuaNode* node = mk_node(t, key);
    if (!node)
    {
        LuaNode* index = t->metatable ? mk_node(t->metatable, L->global->tmname[TM_INDEX]) : nullptr;
        if (!index)
            return luaO_nilobject;
        if (!ttistable(gval(index)))
            return nullptr;
        t = hvalue(gval(index));
        if (insn && (node = mk_hinted(t, key, *insn)))
            return gval(node);
        if (!(node = mk_node(t, key)))
            return t->metatable ? nullptr : luaO_nilobject;
    }
    if (insn)
        *const_cast<Instruction*>(insn) = uint32_t(node - t->node) << 24 | (*insn & 0xffffff);
    return gval(node);
}

// The same for a key of any type.
LUAU_FORCEINLINE const TValue* mk_value(lua_State* L, LuaTable* t, const TValue* key)
{
    if (ttisstring(key))
        return mk_field(L, t, tsvalue(key), nullptr);
    return t->metatable ? nullptr : luaH_get(t, key);
}

// A loop over many tables mostly waits for them. So it asks early for one, and a few turns later for its fields.
LUAU_FORCEINLINE void mk_lookahead(LuaTable* list, int place)
{
#ifdef __GNUC__
    if (place + 8 >= list->sizearray || list->sizearray < 512 || !ttistable(&list->array[place + 8]))
        return;
    __builtin_prefetch(&hvalue(&list->array[place + 8])->lsizenode);
    __builtin_prefetch(&hvalue(&list->array[place + 8])->node);
    if (!ttistable(&list->array[place + 4]))
        return;
    LuaTable* soon = hvalue(&list->array[place + 4]);
    for (int node = 0; node < sizenode(soon) && node < 16; node += 2)
        __builtin_prefetch(soon->node + node);
#endif
}

// Does a GETUPVAL and the GETTABLEKS after it, or goes on to do only the first.
#define MK_READ_UPFIELD() \
    TValue* ur = VM_UV(LUAU_INSN_B(*pc)); \
    LuaNode* node = ttistable(ur) ? mk_hinted(hvalue(ur), tsvalue(VM_KV(pc[2])), pc[1]) : nullptr; \
    if (LUAU_UNLIKELY(!node)) \
    { \
        VM_CONTINUE(LOP_GETUPVAL); \
    } \
    setobj2s(L, VM_REG(LUAU_INSN_A(pc[1])), gval(node))

#define MK_INSTRUCTIONS \
    VM_CASE(MK_UPFIELD) \
    { \
        MK_READ_UPFIELD(); \
        pc += 3; \
        VM_NEXT(); \
    } \
    VM_CASE(MK_UPFIELD_TEST) \
    { \
        MK_READ_UPFIELD(); \
        if (l_isfalse(gval(node))) \
        { \
            pc += 4 + LUAU_INSN_D(pc[3]); \
            VM_NEXT(); \
        } \
        pc += 4; \
        VM_NEXT(); \
    }
