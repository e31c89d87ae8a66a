//! Every change to Luau's VM. Most only call something in `vm/`.

/// Replaces text that must be there this many times, so that a new Luau cannot slip past. `$0` is the old text.
pub struct Edit {
    pub file: &'static str,
    pub count: usize,
    pub old: &'static str,
    pub new: &'static str,
}

const fn edit(file: &'static str, count: usize, old: &'static str, new: &'static str) -> Edit {
    Edit { file, count, old, new }
}

const EXECUTE: &str = "lvmexecute.cpp";
const UTILS: &str = "lvmutils.cpp";

#[rustfmt::skip]
pub const ALL: &[Edit] = &[
    // Our own fields.
    edit("lstate.h", 1, "#include \"ltm.h\"", "$0\n#include \"moonkeep.h\""),
    edit("lstate.h", 1, "stringtable strt;", "mk_State mk; $0"),
    edit("lstate.cpp", 1, "g->registryfree = 0;", "$0 mk_init(&g->mk);"),
    edit("lobject.h", 1, "} LuaTable;", "uint32_t mark; uint32_t stamp; $0"),
    edit("lmem.cpp", 1, "sizeof(LuaTable) == ABISWITCH(48, 32, 32)", "sizeof(LuaTable) == ABISWITCH(56, 40, 40)"),
    edit("ltable.cpp", 2, "t->safeenv = 0;", "$0 t->mark = L->global->mk.mark; t->stamp = 0;"),
    edit("lobject.h", 1, "uint8_t markedopen;", "$0 uint32_t mark;"),
    edit("lfunc.cpp", 1, "uv->markedopen = 0;", "$0 uv->mark = L->global->mk.mark;"),

    // Luau asks whether a table is frozen before each store, so that is where the journal listens.
    edit(EXECUTE, 5, "!h->readonly", "mk_isplain(L, h)"),
    edit(EXECUTE, 1, "setobj(L, uv->v, ra);", "if (!mk_isnoted(L, uv)) { VM_PROTECT_PC(); mk_noteupvalue(L, cl, LUAU_INSN_B(insn)); } $0"),
    edit(UTILS, 1, "if (h->readonly)", "if (!mk_isplain(L, h) && mk_beforewrite(L, h, ttisnil(oldval) && !ttisnil(val)))"),
    edit("lapi.cpp", 2, "if (hvalue(t)->readonly)", "if (mk_refuses(L, hvalue(t)))"),
    edit("lapi.cpp", 2, "if (hvalue(o)->readonly)", "if (mk_refuses(L, hvalue(o)))"),
    edit("lapi.cpp", 1, "if (hvalue(obj)->readonly)", "if (mk_refuses(L, hvalue(obj)))"),
    edit("lapi.cpp", 1, "if (tt->readonly)", "if (mk_refuses(L, tt))"),
    edit("lapi.cpp", 1, "t->readonly = bool(enabled);", "mk_setfrozen(L, t, enabled);"),
    edit("lapi.cpp", 1, "int res = t->readonly;", "int res = t->readonly & MK_FROZEN;"),
    edit("ltablib.cpp", 2, "if (dst->readonly)", "if (mk_refuses(L, dst))"),
    edit("ltablib.cpp", 1, "if (t->readonly)", "if (mk_refuses(L, t))"),
    edit("ltablib.cpp", 1, "if (tt->readonly)", "if (mk_refuses(L, tt))"),
    edit("lbuiltins.cpp", 2, "if (t->readonly)", "if (mk_refuses(L, t))"),
    edit("lbuiltins.cpp", 1, "if (t->readonly || ", "if (mk_refuses(L, t) || "),

    // A slot keeps the mark that a checkpoint gives it for as long as its value stays the same.
    edit("lobject.h", 1, "#define setobj2t setobj\n", "#include \"write_marks.h\"\n"),
    edit("ltable.cpp", 1, "#include <string.h>", "$0\n#undef setnilvalue\n#define setnilvalue(o) ((o)->extra[0] = 0, (o)->tt = LUA_TNIL)"),

    // One length for a list with holes, and one order for keys.
    edit(EXECUTE, 1, "luaH_getn(h)", "mk_getn(L, h)"),
    edit(UTILS, 1, "luaH_getn(h)", "mk_getn(L, h)"),
    edit("lbuiltins.cpp", 1, "int pos = luaH_getn(t) + 1;", "if (L->global->mk.guarded && mk_inmod(L)) return -1; int pos = mk_getn(L, t) + 1;"),
    edit(EXECUTE, 1, "if (FFlag::DebugLuauUserDefinedClassesRuntime)\n                {\n                    // If this is a function",
        "if (mk_isordered(L, ra)) VM_PROTECT(mk_beginloop(L, ra)) else $0"),
    edit(EXECUTE, 1, "setobj2s(L, ra + 3 + 2, ra + 2);",
        "if (mk_isloop(ra)) { pc += mk_turn(L, ra, int(aux)) ? LUAU_INSN_D(insn) : 1; VM_NEXT(); } $0"),
    edit(EXECUTE, 1, "#include \"lbytecode.h\"", "$0\n#include \"ordered_loop.h\""),

    // Steps and bytes are counted here, and the hooks are called only when there is something to do.
    edit(EXECUTE, 1, "= L->global->cb.interrupt; \\", "= mk_step(&L->global->mk) ? nullptr : L->global->cb.interrupt; \\"),
    edit("lmem.cpp", 5, "g->cb.onallocate(L, block, 0, nsize,", "if (mk_isreportdue(&g->mk, nsize)) g->cb.onallocate(L, block, 0, nsize,"),
    edit(EXECUTE, 4, "FFlag::LuauBackedgeHeapCheck", "false"),

    // Fast paths. A value is copied as it was stored, in parts, or the processor would wait for those stores to land.
    edit("lobject.h", 1, "*o1 = *o2; \\", "o1->value = o2->value; o1->extra[0] = o2->extra[0]; o1->tt = o2->tt; \\"),
    edit(EXECUTE, 1, "#include \"lnumutils.h\"", "$0\n#include \"fast_paths.h\""),
    edit(EXECUTE, 1, "VM_DISPATCH_OP(LOP_NEWCLASS),", "$0 VM_DISPATCH_OP(MK_UPFIELD), VM_DISPATCH_OP(MK_UPFIELD_TEST),"),
    edit(EXECUTE, 1, "VM_CASE(LOP_SETUPVAL)", "MK_INSTRUCTIONS $0"),
    edit("lvmload.cpp", 1, "#include \"lbytecode.h\"", "$0\n#include \"fast_paths.h\""),
    edit("lvmload.cpp", 1, "const int sizep = readVarInt", "mk_fuse(p); $0"),
    // This pass serves only userdata, which mods never have.
    edit("lvmload.cpp", 1, "instruction < p->code + p->sizecode;", "false;"),
    edit(EXECUTE, 1, "else if (!h->metatable)",
        "else if (const TValue* found = mk_field(L, h, tsvalue(kv), pc - 2)) { setobj2s(L, ra, found); VM_NEXT(); } $0"),
    edit(EXECUTE, 1, "// fast-path: key is absent from the base,",
        "else if ((mt = mk_field(L, h, tsvalue(kv), pc - 2)) && !ttisnil(mt)) { setobj2s(L, ra + 1, rb); setobj2s(L, ra, mt); } $0"),
    edit(EXECUTE, 1, "// slow-path: handles out of bounds array lookups,",
        "if (const TValue* found = ttistable(rb) ? mk_value(L, hvalue(rb), rc) : nullptr) \
        { setobj2s(L, ra, found); VM_NEXT(); } $0"),
    edit("ltable.cpp", 11, "DFFlag::LuauSplitTableLookups", "true"),
    edit(EXECUTE, 3, "FFlag::DebugLuauUserDefinedClassesRuntime", "false"),
    edit(EXECUTE, 2, "FFlag::LuauCallFeedback", "false"),
    edit(EXECUTE, 1, "setobj2s(L, ra + 4, e);", "$0 mk_lookahead(h, index);"),

    // Instructions whose time grows with their operands.
    edit("lvm.h", 1, "luaV_tonumber(const TValue* obj, TValue* n);",
        "$0\n#define luaV_tonumber(o, n) (mk_paysforparsing(L, o) ? (luaV_tonumber)(o, n) : NULL)"),
    edit(UTILS, 1, "luaV_tonumber(const", "(luaV_tonumber)(const"),
    edit("lvm.h", 1, "luaV_strcmp(const TString* ls, const TString* rs);",
        "$0\n#define luaV_strcmp(l, r) (mk_charge(L, (l)->len / 1024), (luaV_strcmp)(l, r))"),
    edit(UTILS, 1, "luaV_strcmp(const", "(luaV_strcmp)(const"),
    edit(UTILS, 1, "int n = 2; //", "mk_charge(L, mk_inmod(L) ? total : 0); $0"),
    edit(UTILS, 2, "loop < MAXTAGLOOP; loop++", "loop < MAXTAGLOOP; mk_charge(L, ++loop > 1 && mk_inmod(L))"),
    edit(EXECUTE, 1, "VM_PROTECT(luaD_checkstack(L, n));", "mk_charge(L, n / 64); $0"),
];
