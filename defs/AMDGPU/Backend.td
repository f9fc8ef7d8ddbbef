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

// For an undef operand of most of these, the backend also gives results that
// the call cannot have. The rules leave that out.
def SounderFoldsThanBackend : ReplacesBackendFolds<[
  int_amdgcn_class, int_amdgcn_frexp_exp, int_amdgcn_frexp_mant,
  int_amdgcn_is_private, int_amdgcn_is_shared]>;

// docs/differences.md lists the backend's wrong folds of these. No image
// intrinsic is here, because the backend keeps its D16 fold.
def : ReplacesBackendFolds<[
  int_amdgcn_ballot, int_amdgcn_cvt_off_f32_i4, int_amdgcn_cvt_pk_i16,
  int_amdgcn_cvt_pk_u16, int_amdgcn_cvt_pknorm_i16, int_amdgcn_cvt_pknorm_u16,
  int_amdgcn_cvt_pkrtz, int_amdgcn_ds_bpermute, int_amdgcn_exp,
  int_amdgcn_exp2, int_amdgcn_exp_compr, int_amdgcn_exp_row, int_amdgcn_fcmp,
  int_amdgcn_fma_legacy, int_amdgcn_fmed3, int_amdgcn_fmul_legacy,
  int_amdgcn_icmp, int_amdgcn_log, int_amdgcn_make_buffer_rsrc,
  int_amdgcn_mfma_scale_f32_16x16x128_f8f6f4,
  int_amdgcn_mfma_scale_f32_32x32x64_f8f6f4, int_amdgcn_permlane16,
  int_amdgcn_permlane16_var, int_amdgcn_permlane64, int_amdgcn_permlanex16,
  int_amdgcn_permlanex16_var, int_amdgcn_prng_b32, int_amdgcn_rcp,
  int_amdgcn_readfirstlane, int_amdgcn_readlane, int_amdgcn_sbfe,
  int_amdgcn_trig_preop, int_amdgcn_ubfe, int_amdgcn_writelane]>;

// Their cases are in InstCombine itself.
def : ReplacesBackendFolds<[int_amdgcn_cos, int_amdgcn_sin]>;

#ifdef LLVM_22_OR_LATER
def : ReplacesBackendFolds<[
  int_amdgcn_wmma_f32_16x16x128_f8f6f4,
  int_amdgcn_wmma_scale_f32_16x16x128_f8f6f4,
  int_amdgcn_wmma_scale16_f32_16x16x128_f8f6f4]>;
#endif
