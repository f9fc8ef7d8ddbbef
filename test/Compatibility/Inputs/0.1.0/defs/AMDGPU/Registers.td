//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What makes a function need accumulation registers (AGPRs).
//
//===----------------------------------------------------------------------===//

// Only from gfx90a on do AGPRs and VGPRs share one register file.
def AGPRs : RegisterBudget<"amdgpu-agpr-alloc", "a", count = 256, width = 32,
                           when = (all HasGFX90AInsts)>;

def : Semantics<[int_read_register, int_read_volatile_register,
                 int_write_register], [NamesRegister<ArgIndex<0>>]>;

// Calls to the sanitizer's runtime are added later.
def SanitizerRegisters
    : FunctionSemantics<[UsesAnyRegisters<when = (all IsSanitized)>]>;
