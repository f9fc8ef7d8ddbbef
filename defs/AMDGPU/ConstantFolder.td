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

def : WronglyFoldedByLLVM<[int_amdgcn_sin],
  "LLVM folds sin(-0.0) to +0.0, but AMD's instruction set guides give -0.0.">;
