//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The intrinsics that LLVM's generic constant folder gets wrong.
//
//===----------------------------------------------------------------------===//

def : WronglyFoldedByLLVM<[int_amdgcn_wave_reduce_add,
                           int_amdgcn_wave_reduce_sub,
                           int_amdgcn_wave_reduce_xor],
  "LLVM 22 folds the reduction of a constant to that constant, but the result "
  "depends on how many lanes are active.">;

def : WronglyFoldedByLLVM<[int_amdgcn_perm],
  "LLVM folds perm(0, 0, undef) to undef, but each byte of the result is 0 or "
  "255.">;

// These keep the folder's right folds of undef, which may be taken for zero.
def PermOfUndefSelector
    : Fold<(int_amdgcn_perm AnyConstant, AnyConstant, Undef), (Use 0)>;
def PermOfUndefHigh : Fold<(int_amdgcn_perm Undef:$x, AnyConstant, Literal),
                           (SetOperand $x, 0)>;
def PermOfUndefLow
    : Fold<(int_amdgcn_perm Literal, Undef:$x, Literal), (SetOperand $x, 0)>;

def : WronglyFoldedByLLVM<[int_amdgcn_sin],
  "LLVM folds sin(-0.0) to +0.0, but the instruction gives -0.0.">;

def : WronglyFoldedByLLVM<[int_amdgcn_fmul_legacy, int_amdgcn_fract],
  "LLVM keeps a denormal operand that the function's mode flushes.">;

def : WronglyFoldedByLLVM<[int_amdgcn_fma_legacy, int_amdgcn_cubeid,
                           int_amdgcn_cubema, int_amdgcn_cubesc,
                           int_amdgcn_cubetc],
  "LLVM keeps a denormal operand that a gfx1201 takes for zero in every mode.">;
