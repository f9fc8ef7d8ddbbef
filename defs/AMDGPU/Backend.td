//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The hand-written folds of the backend that the rules replace.
//
//===----------------------------------------------------------------------===//

// The rules do all that the backend does for these, except that they leave
// floating-point work in a strictfp call alone.
def SameFoldsAsBackend : ReplacesBackendFolds<[
  int_amdgcn_kill, int_amdgcn_mbcnt_hi, int_amdgcn_rsq, int_amdgcn_sqrt,
  int_amdgcn_tanh, int_amdgcn_update_dpp, int_amdgcn_wavefrontsize,
  int_amdgcn_wqm_vote]>;

// For an undef operand of these, the backend also gives results that the call
// cannot have. The rules leave that out.
def SounderFoldsThanBackend : ReplacesBackendFolds<[
  int_amdgcn_class, int_amdgcn_frexp_exp, int_amdgcn_frexp_mant,
  int_amdgcn_is_private, int_amdgcn_is_shared]>;
