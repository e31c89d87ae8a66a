// Makes one instruction of `upvalue.field`, and of `if upvalue.field then`, which the rewriter puts before each write.
#include "fast_paths.h"

#include "Luau/BytecodeUtils.h"

void mk_fuse(Proto* p)
{
    for (Instruction *pc = p->code, *next; pc < p->code + p->sizecode; pc = next)
    {
        next = pc + Luau::getOpLength(LuauOpcode(LUAU_INSN_OP(*pc)));
        // A function ends with a return, so each of these has another instruction after it.
        if (LUAU_INSN_OP(*pc) != LOP_GETUPVAL || LUAU_INSN_OP(pc[1]) != LOP_GETTABLEKS)
            continue;
        uint32_t reg = LUAU_INSN_A(*pc);
        if (LUAU_INSN_A(pc[1]) != reg || LUAU_INSN_B(pc[1]) != reg)
            continue;
        bool istest = LUAU_INSN_OP(pc[3]) == LOP_JUMPIFNOT && LUAU_INSN_A(pc[3]) == reg;
        *pc = (*pc & ~0xffu) | (istest ? MK_UPFIELD_TEST : MK_UPFIELD);
    }
}
