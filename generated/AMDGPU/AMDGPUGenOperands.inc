/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* AMDGPU valid operands                                                      *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from AMDGPUSemantics.td. GET_OPERAND_CHECKS gives a
// verifier findInvalidOperand.

#ifdef GET_OPERAND_CHECKS
#undef GET_OPERAND_CHECKS

#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsR600.h"

#ifndef ISEM_LIB_RUNTIME_IMMEDIATES_H
#define ISEM_LIB_RUNTIME_IMMEDIATES_H

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"

namespace llvm::isem {

/// All ones for what is no constant, which an intrinsic that LLVM does not know
/// may be given.
inline uint64_t getImmediate(const Value *V) {
  const auto *Number = dyn_cast<ConstantInt>(V);
  return Number ? Number->getLimitedValue() : UINT64_MAX;
}

/// Of the first result, if there are several.
inline Type *getDataType(const Value *V) {
  Type *Ty = V->getType();
  return Ty->isStructTy() && Ty->getStructNumElements()
             ? Ty->getStructElementType(0)
             : Ty;
}

inline bool isOneOf(const Value *V, ArrayRef<uint64_t> Values) {
  return is_contained(Values, getImmediate(V));
}

inline bool hasOnlyBits(const Value *V, uint64_t Mask) {
  return !(getImmediate(V) & ~Mask);
}

inline bool picksElementsOf(const Value *Mask, const Value *Data) {
  const auto *Vector = dyn_cast<FixedVectorType>(getDataType(Data));
  return unsigned(popcount(getImmediate(Mask))) <=
         (Vector ? Vector->getNumElements() : 1);
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_IMMEDIATES_H

namespace llvm::isem::AMDGPU {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

/// What is wrong with an immediate of the call, or nothing.
inline StringRef findInvalidOperand(Intrinsic::ID IID, const CallBase &CB) {
  switch (IID) {
  // AMDGPU/Accesses.td: OperandIsOneOf<2, "size", [1, 2, 4, 12, 16]>
  case Intrinsic::amdgcn_global_load_lds:
  case Intrinsic::amdgcn_load_to_lds:
  case Intrinsic::amdgcn_raw_buffer_load_lds:
  case Intrinsic::amdgcn_raw_ptr_buffer_load_lds:
  case Intrinsic::amdgcn_struct_buffer_load_lds:
  case Intrinsic::amdgcn_struct_ptr_buffer_load_lds:
    if (!isOneOf(CB.getArgOperand(2), {1, 2, 4, 12, 16}))
      return "the size must be 1, 2, 4, 12 or 16 (operand 2)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<3, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_atomic_add_1d:
  case Intrinsic::amdgcn_image_atomic_add_flt_1d:
  case Intrinsic::amdgcn_image_atomic_and_1d:
  case Intrinsic::amdgcn_image_atomic_dec_1d:
  case Intrinsic::amdgcn_image_atomic_fmax_1d:
  case Intrinsic::amdgcn_image_atomic_fmin_1d:
  case Intrinsic::amdgcn_image_atomic_inc_1d:
  case Intrinsic::amdgcn_image_atomic_max_flt_1d:
  case Intrinsic::amdgcn_image_atomic_min_flt_1d:
  case Intrinsic::amdgcn_image_atomic_or_1d:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_1d:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_1d:
  case Intrinsic::amdgcn_image_atomic_smax_1d:
  case Intrinsic::amdgcn_image_atomic_smin_1d:
  case Intrinsic::amdgcn_image_atomic_sub_1d:
  case Intrinsic::amdgcn_image_atomic_swap_1d:
  case Intrinsic::amdgcn_image_atomic_umax_1d:
  case Intrinsic::amdgcn_image_atomic_umin_1d:
  case Intrinsic::amdgcn_image_atomic_xor_1d:
    if (!hasOnlyBits(CB.getArgOperand(3), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 3)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<4, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_atomic_add_1darray:
  case Intrinsic::amdgcn_image_atomic_add_2d:
  case Intrinsic::amdgcn_image_atomic_add_flt_1darray:
  case Intrinsic::amdgcn_image_atomic_add_flt_2d:
  case Intrinsic::amdgcn_image_atomic_and_1darray:
  case Intrinsic::amdgcn_image_atomic_and_2d:
  case Intrinsic::amdgcn_image_atomic_cmpswap_1d:
  case Intrinsic::amdgcn_image_atomic_dec_1darray:
  case Intrinsic::amdgcn_image_atomic_dec_2d:
  case Intrinsic::amdgcn_image_atomic_fmax_1darray:
  case Intrinsic::amdgcn_image_atomic_fmax_2d:
  case Intrinsic::amdgcn_image_atomic_fmin_1darray:
  case Intrinsic::amdgcn_image_atomic_fmin_2d:
  case Intrinsic::amdgcn_image_atomic_inc_1darray:
  case Intrinsic::amdgcn_image_atomic_inc_2d:
  case Intrinsic::amdgcn_image_atomic_max_flt_1darray:
  case Intrinsic::amdgcn_image_atomic_max_flt_2d:
  case Intrinsic::amdgcn_image_atomic_min_flt_1darray:
  case Intrinsic::amdgcn_image_atomic_min_flt_2d:
  case Intrinsic::amdgcn_image_atomic_or_1darray:
  case Intrinsic::amdgcn_image_atomic_or_2d:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_1darray:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_2d:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_1darray:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_2d:
  case Intrinsic::amdgcn_image_atomic_smax_1darray:
  case Intrinsic::amdgcn_image_atomic_smax_2d:
  case Intrinsic::amdgcn_image_atomic_smin_1darray:
  case Intrinsic::amdgcn_image_atomic_smin_2d:
  case Intrinsic::amdgcn_image_atomic_sub_1darray:
  case Intrinsic::amdgcn_image_atomic_sub_2d:
  case Intrinsic::amdgcn_image_atomic_swap_1darray:
  case Intrinsic::amdgcn_image_atomic_swap_2d:
  case Intrinsic::amdgcn_image_atomic_umax_1darray:
  case Intrinsic::amdgcn_image_atomic_umax_2d:
  case Intrinsic::amdgcn_image_atomic_umin_1darray:
  case Intrinsic::amdgcn_image_atomic_umin_2d:
  case Intrinsic::amdgcn_image_atomic_xor_1darray:
  case Intrinsic::amdgcn_image_atomic_xor_2d:
  case Intrinsic::amdgcn_image_store_1d:
    if (!hasOnlyBits(CB.getArgOperand(4), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 4)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<5, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_atomic_add_2darray:
  case Intrinsic::amdgcn_image_atomic_add_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_add_3d:
  case Intrinsic::amdgcn_image_atomic_add_cube:
  case Intrinsic::amdgcn_image_atomic_add_flt_2darray:
  case Intrinsic::amdgcn_image_atomic_add_flt_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_add_flt_3d:
  case Intrinsic::amdgcn_image_atomic_add_flt_cube:
  case Intrinsic::amdgcn_image_atomic_and_2darray:
  case Intrinsic::amdgcn_image_atomic_and_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_and_3d:
  case Intrinsic::amdgcn_image_atomic_and_cube:
  case Intrinsic::amdgcn_image_atomic_cmpswap_1darray:
  case Intrinsic::amdgcn_image_atomic_cmpswap_2d:
  case Intrinsic::amdgcn_image_atomic_dec_2darray:
  case Intrinsic::amdgcn_image_atomic_dec_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_dec_3d:
  case Intrinsic::amdgcn_image_atomic_dec_cube:
  case Intrinsic::amdgcn_image_atomic_fmax_2darray:
  case Intrinsic::amdgcn_image_atomic_fmax_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_fmax_3d:
  case Intrinsic::amdgcn_image_atomic_fmax_cube:
  case Intrinsic::amdgcn_image_atomic_fmin_2darray:
  case Intrinsic::amdgcn_image_atomic_fmin_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_fmin_3d:
  case Intrinsic::amdgcn_image_atomic_fmin_cube:
  case Intrinsic::amdgcn_image_atomic_inc_2darray:
  case Intrinsic::amdgcn_image_atomic_inc_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_inc_3d:
  case Intrinsic::amdgcn_image_atomic_inc_cube:
  case Intrinsic::amdgcn_image_atomic_max_flt_2darray:
  case Intrinsic::amdgcn_image_atomic_max_flt_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_max_flt_3d:
  case Intrinsic::amdgcn_image_atomic_max_flt_cube:
  case Intrinsic::amdgcn_image_atomic_min_flt_2darray:
  case Intrinsic::amdgcn_image_atomic_min_flt_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_min_flt_3d:
  case Intrinsic::amdgcn_image_atomic_min_flt_cube:
  case Intrinsic::amdgcn_image_atomic_or_2darray:
  case Intrinsic::amdgcn_image_atomic_or_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_or_3d:
  case Intrinsic::amdgcn_image_atomic_or_cube:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_2darray:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_3d:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_cube:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_2darray:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_3d:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_cube:
  case Intrinsic::amdgcn_image_atomic_smax_2darray:
  case Intrinsic::amdgcn_image_atomic_smax_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_smax_3d:
  case Intrinsic::amdgcn_image_atomic_smax_cube:
  case Intrinsic::amdgcn_image_atomic_smin_2darray:
  case Intrinsic::amdgcn_image_atomic_smin_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_smin_3d:
  case Intrinsic::amdgcn_image_atomic_smin_cube:
  case Intrinsic::amdgcn_image_atomic_sub_2darray:
  case Intrinsic::amdgcn_image_atomic_sub_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_sub_3d:
  case Intrinsic::amdgcn_image_atomic_sub_cube:
  case Intrinsic::amdgcn_image_atomic_swap_2darray:
  case Intrinsic::amdgcn_image_atomic_swap_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_swap_3d:
  case Intrinsic::amdgcn_image_atomic_swap_cube:
  case Intrinsic::amdgcn_image_atomic_umax_2darray:
  case Intrinsic::amdgcn_image_atomic_umax_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_umax_3d:
  case Intrinsic::amdgcn_image_atomic_umax_cube:
  case Intrinsic::amdgcn_image_atomic_umin_2darray:
  case Intrinsic::amdgcn_image_atomic_umin_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_umin_3d:
  case Intrinsic::amdgcn_image_atomic_umin_cube:
  case Intrinsic::amdgcn_image_atomic_xor_2darray:
  case Intrinsic::amdgcn_image_atomic_xor_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_xor_3d:
  case Intrinsic::amdgcn_image_atomic_xor_cube:
  case Intrinsic::amdgcn_image_msaa_load_2dmsaa:
  case Intrinsic::amdgcn_image_sample_1d_nortn:
  case Intrinsic::amdgcn_image_sample_lz_1d_nortn:
  case Intrinsic::amdgcn_image_store_1darray:
  case Intrinsic::amdgcn_image_store_2d:
  case Intrinsic::amdgcn_image_store_mip_1d:
    if (!hasOnlyBits(CB.getArgOperand(5), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 5)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<6, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_atomic_add_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_add_flt_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_and_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_cmpswap_2darray:
  case Intrinsic::amdgcn_image_atomic_cmpswap_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_cmpswap_3d:
  case Intrinsic::amdgcn_image_atomic_cmpswap_cube:
  case Intrinsic::amdgcn_image_atomic_dec_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_fmax_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_fmin_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_inc_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_max_flt_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_min_flt_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_or_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_smax_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_smin_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_sub_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_swap_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_umax_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_umin_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_xor_2darraymsaa:
  case Intrinsic::amdgcn_image_gather4_2d:
  case Intrinsic::amdgcn_image_gather4_lz_2d:
  case Intrinsic::amdgcn_image_msaa_load_2darraymsaa:
  case Intrinsic::amdgcn_image_sample_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_2d_nortn:
  case Intrinsic::amdgcn_image_sample_b_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_1d_nortn:
  case Intrinsic::amdgcn_image_sample_cl_1d_nortn:
  case Intrinsic::amdgcn_image_sample_l_1d_nortn:
  case Intrinsic::amdgcn_image_sample_lz_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_lz_2d_nortn:
  case Intrinsic::amdgcn_image_sample_lz_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_o_1d_nortn:
  case Intrinsic::amdgcn_image_store_2darray:
  case Intrinsic::amdgcn_image_store_2dmsaa:
  case Intrinsic::amdgcn_image_store_3d:
  case Intrinsic::amdgcn_image_store_cube:
  case Intrinsic::amdgcn_image_store_mip_1darray:
  case Intrinsic::amdgcn_image_store_mip_2d:
    if (!hasOnlyBits(CB.getArgOperand(6), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 6)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<7, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_atomic_cmpswap_2darraymsaa:
  case Intrinsic::amdgcn_image_gather4_2darray:
  case Intrinsic::amdgcn_image_gather4_b_2d:
  case Intrinsic::amdgcn_image_gather4_c_2d:
  case Intrinsic::amdgcn_image_gather4_c_lz_2d:
  case Intrinsic::amdgcn_image_gather4_cl_2d:
  case Intrinsic::amdgcn_image_gather4_cube:
  case Intrinsic::amdgcn_image_gather4_l_2d:
  case Intrinsic::amdgcn_image_gather4_lz_2darray:
  case Intrinsic::amdgcn_image_gather4_lz_cube:
  case Intrinsic::amdgcn_image_gather4_lz_o_2d:
  case Intrinsic::amdgcn_image_gather4_o_2d:
  case Intrinsic::amdgcn_image_sample_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_3d_nortn:
  case Intrinsic::amdgcn_image_sample_b_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_b_2d_nortn:
  case Intrinsic::amdgcn_image_sample_b_cl_1d_nortn:
  case Intrinsic::amdgcn_image_sample_b_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_cd_1d_nortn:
  case Intrinsic::amdgcn_image_sample_cl_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_cl_2d_nortn:
  case Intrinsic::amdgcn_image_sample_cl_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_cube_nortn:
  case Intrinsic::amdgcn_image_sample_d_1d_nortn:
  case Intrinsic::amdgcn_image_sample_l_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_l_2d_nortn:
  case Intrinsic::amdgcn_image_sample_l_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_lz_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_lz_3d_nortn:
  case Intrinsic::amdgcn_image_sample_lz_cube_nortn:
  case Intrinsic::amdgcn_image_sample_lz_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_lz_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_o_2d_nortn:
  case Intrinsic::amdgcn_image_store_2darraymsaa:
  case Intrinsic::amdgcn_image_store_mip_2darray:
  case Intrinsic::amdgcn_image_store_mip_3d:
  case Intrinsic::amdgcn_image_store_mip_cube:
    if (!hasOnlyBits(CB.getArgOperand(7), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 7)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<8, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_gather4_b_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_2d:
  case Intrinsic::amdgcn_image_gather4_b_cube:
  case Intrinsic::amdgcn_image_gather4_b_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_2d:
  case Intrinsic::amdgcn_image_gather4_c_cl_2d:
  case Intrinsic::amdgcn_image_gather4_c_cube:
  case Intrinsic::amdgcn_image_gather4_c_l_2d:
  case Intrinsic::amdgcn_image_gather4_c_lz_2darray:
  case Intrinsic::amdgcn_image_gather4_c_lz_cube:
  case Intrinsic::amdgcn_image_gather4_c_lz_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_o_2d:
  case Intrinsic::amdgcn_image_gather4_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_cl_cube:
  case Intrinsic::amdgcn_image_gather4_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_l_2darray:
  case Intrinsic::amdgcn_image_gather4_l_cube:
  case Intrinsic::amdgcn_image_gather4_l_o_2d:
  case Intrinsic::amdgcn_image_gather4_lz_o_2darray:
  case Intrinsic::amdgcn_image_gather4_lz_o_cube:
  case Intrinsic::amdgcn_image_gather4_o_2darray:
  case Intrinsic::amdgcn_image_gather4_o_cube:
  case Intrinsic::amdgcn_image_sample_b_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_b_3d_nortn:
  case Intrinsic::amdgcn_image_sample_b_cl_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_b_cl_2d_nortn:
  case Intrinsic::amdgcn_image_sample_b_cl_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_b_cube_nortn:
  case Intrinsic::amdgcn_image_sample_b_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_b_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cl_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_cd_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_1d_nortn:
  case Intrinsic::amdgcn_image_sample_cd_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_cl_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_cl_3d_nortn:
  case Intrinsic::amdgcn_image_sample_cl_cube_nortn:
  case Intrinsic::amdgcn_image_sample_cl_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_cl_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_d_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_1d_nortn:
  case Intrinsic::amdgcn_image_sample_d_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_l_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_l_3d_nortn:
  case Intrinsic::amdgcn_image_sample_l_cube_nortn:
  case Intrinsic::amdgcn_image_sample_l_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_l_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_lz_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_lz_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_lz_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_o_cube_nortn:
    if (!hasOnlyBits(CB.getArgOperand(8), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 8)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<9, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_gather4_b_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_cube:
  case Intrinsic::amdgcn_image_gather4_b_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_b_o_2darray:
  case Intrinsic::amdgcn_image_gather4_b_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_c_cl_cube:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_l_2darray:
  case Intrinsic::amdgcn_image_gather4_c_l_cube:
  case Intrinsic::amdgcn_image_gather4_c_l_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_lz_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_lz_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_o_cube:
  case Intrinsic::amdgcn_image_gather4_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_l_o_2darray:
  case Intrinsic::amdgcn_image_gather4_l_o_cube:
  case Intrinsic::amdgcn_image_sample_b_cl_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_b_cl_3d_nortn:
  case Intrinsic::amdgcn_image_sample_b_cl_cube_nortn:
  case Intrinsic::amdgcn_image_sample_b_cl_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_b_cl_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_b_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_b_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_b_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cl_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cl_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_lz_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_cd_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_cl_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_cl_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_cl_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_d_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_l_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_l_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_l_o_cube_nortn:
    if (!hasOnlyBits(CB.getArgOperand(9), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 9)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<10, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_gather4_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_l_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_l_o_cube:
  case Intrinsic::amdgcn_image_sample_b_cl_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_b_cl_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_b_cl_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cl_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cl_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cl_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cl_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_1d_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_l_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_cd_2d_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_d_2d_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_o_1darray_nortn:
    if (!hasOnlyBits(CB.getArgOperand(10), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 10)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<11, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_1darray_nortn:
  case Intrinsic::amdgcn_image_sample_cd_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_2d_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cube_nortn:
  case Intrinsic::amdgcn_image_sample_cd_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_d_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_2d_nortn:
  case Intrinsic::amdgcn_image_sample_d_cube_nortn:
  case Intrinsic::amdgcn_image_sample_d_o_2d_nortn:
    if (!hasOnlyBits(CB.getArgOperand(11), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 11)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<5, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_getlod_1d:
  case Intrinsic::amdgcn_image_load_2darray:
  case Intrinsic::amdgcn_image_load_2dmsaa:
  case Intrinsic::amdgcn_image_load_3d:
  case Intrinsic::amdgcn_image_load_cube:
  case Intrinsic::amdgcn_image_load_mip_1darray:
  case Intrinsic::amdgcn_image_load_mip_2d:
  case Intrinsic::amdgcn_image_msaa_load_x_2dmsaa:
  case Intrinsic::amdgcn_image_sample_1d:
  case Intrinsic::amdgcn_image_sample_lz_1d:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(5), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 5)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<6, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_getlod_1darray:
  case Intrinsic::amdgcn_image_getlod_2d:
  case Intrinsic::amdgcn_image_load_2darraymsaa:
  case Intrinsic::amdgcn_image_load_mip_2darray:
  case Intrinsic::amdgcn_image_load_mip_3d:
  case Intrinsic::amdgcn_image_load_mip_cube:
  case Intrinsic::amdgcn_image_msaa_load_x_2darraymsaa:
  case Intrinsic::amdgcn_image_sample_1darray:
  case Intrinsic::amdgcn_image_sample_2d:
  case Intrinsic::amdgcn_image_sample_b_1d:
  case Intrinsic::amdgcn_image_sample_c_1d:
  case Intrinsic::amdgcn_image_sample_c_lz_1d:
  case Intrinsic::amdgcn_image_sample_cl_1d:
  case Intrinsic::amdgcn_image_sample_l_1d:
  case Intrinsic::amdgcn_image_sample_lz_1darray:
  case Intrinsic::amdgcn_image_sample_lz_2d:
  case Intrinsic::amdgcn_image_sample_lz_o_1d:
  case Intrinsic::amdgcn_image_sample_o_1d:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(6), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 6)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<7, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_getlod_2darray:
  case Intrinsic::amdgcn_image_getlod_3d:
  case Intrinsic::amdgcn_image_getlod_cube:
  case Intrinsic::amdgcn_image_sample_2darray:
  case Intrinsic::amdgcn_image_sample_3d:
  case Intrinsic::amdgcn_image_sample_b_1darray:
  case Intrinsic::amdgcn_image_sample_b_2d:
  case Intrinsic::amdgcn_image_sample_b_cl_1d:
  case Intrinsic::amdgcn_image_sample_b_o_1d:
  case Intrinsic::amdgcn_image_sample_c_1darray:
  case Intrinsic::amdgcn_image_sample_c_2d:
  case Intrinsic::amdgcn_image_sample_c_b_1d:
  case Intrinsic::amdgcn_image_sample_c_cl_1d:
  case Intrinsic::amdgcn_image_sample_c_l_1d:
  case Intrinsic::amdgcn_image_sample_c_lz_1darray:
  case Intrinsic::amdgcn_image_sample_c_lz_2d:
  case Intrinsic::amdgcn_image_sample_c_lz_o_1d:
  case Intrinsic::amdgcn_image_sample_c_o_1d:
  case Intrinsic::amdgcn_image_sample_cd_1d:
  case Intrinsic::amdgcn_image_sample_cl_1darray:
  case Intrinsic::amdgcn_image_sample_cl_2d:
  case Intrinsic::amdgcn_image_sample_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_cube:
  case Intrinsic::amdgcn_image_sample_d_1d:
  case Intrinsic::amdgcn_image_sample_l_1darray:
  case Intrinsic::amdgcn_image_sample_l_2d:
  case Intrinsic::amdgcn_image_sample_l_o_1d:
  case Intrinsic::amdgcn_image_sample_lz_2darray:
  case Intrinsic::amdgcn_image_sample_lz_3d:
  case Intrinsic::amdgcn_image_sample_lz_cube:
  case Intrinsic::amdgcn_image_sample_lz_o_1darray:
  case Intrinsic::amdgcn_image_sample_lz_o_2d:
  case Intrinsic::amdgcn_image_sample_o_1darray:
  case Intrinsic::amdgcn_image_sample_o_2d:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(7), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 7)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<3, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_getresinfo_1d:
  case Intrinsic::amdgcn_image_getresinfo_1darray:
  case Intrinsic::amdgcn_image_getresinfo_2d:
  case Intrinsic::amdgcn_image_getresinfo_2darray:
  case Intrinsic::amdgcn_image_getresinfo_2darraymsaa:
  case Intrinsic::amdgcn_image_getresinfo_2dmsaa:
  case Intrinsic::amdgcn_image_getresinfo_3d:
  case Intrinsic::amdgcn_image_getresinfo_cube:
  case Intrinsic::amdgcn_image_load_1d:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(3), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 3)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<4, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_load_1darray:
  case Intrinsic::amdgcn_image_load_2d:
  case Intrinsic::amdgcn_image_load_mip_1d:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(4), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 4)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<8, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_b_2darray:
  case Intrinsic::amdgcn_image_sample_b_3d:
  case Intrinsic::amdgcn_image_sample_b_cl_1darray:
  case Intrinsic::amdgcn_image_sample_b_cl_2d:
  case Intrinsic::amdgcn_image_sample_b_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_b_cube:
  case Intrinsic::amdgcn_image_sample_b_o_1darray:
  case Intrinsic::amdgcn_image_sample_b_o_2d:
  case Intrinsic::amdgcn_image_sample_c_2darray:
  case Intrinsic::amdgcn_image_sample_c_3d:
  case Intrinsic::amdgcn_image_sample_c_b_1darray:
  case Intrinsic::amdgcn_image_sample_c_b_2d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_1d:
  case Intrinsic::amdgcn_image_sample_c_b_o_1d:
  case Intrinsic::amdgcn_image_sample_c_cd_1d:
  case Intrinsic::amdgcn_image_sample_c_cl_1darray:
  case Intrinsic::amdgcn_image_sample_c_cl_2d:
  case Intrinsic::amdgcn_image_sample_c_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_c_cube:
  case Intrinsic::amdgcn_image_sample_c_d_1d:
  case Intrinsic::amdgcn_image_sample_c_l_1darray:
  case Intrinsic::amdgcn_image_sample_c_l_2d:
  case Intrinsic::amdgcn_image_sample_c_l_o_1d:
  case Intrinsic::amdgcn_image_sample_c_lz_2darray:
  case Intrinsic::amdgcn_image_sample_c_lz_3d:
  case Intrinsic::amdgcn_image_sample_c_lz_cube:
  case Intrinsic::amdgcn_image_sample_c_lz_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_lz_o_2d:
  case Intrinsic::amdgcn_image_sample_c_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_o_2d:
  case Intrinsic::amdgcn_image_sample_cd_1darray:
  case Intrinsic::amdgcn_image_sample_cd_cl_1d:
  case Intrinsic::amdgcn_image_sample_cd_o_1d:
  case Intrinsic::amdgcn_image_sample_cl_2darray:
  case Intrinsic::amdgcn_image_sample_cl_3d:
  case Intrinsic::amdgcn_image_sample_cl_cube:
  case Intrinsic::amdgcn_image_sample_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_d_1darray:
  case Intrinsic::amdgcn_image_sample_d_cl_1d:
  case Intrinsic::amdgcn_image_sample_d_o_1d:
  case Intrinsic::amdgcn_image_sample_l_2darray:
  case Intrinsic::amdgcn_image_sample_l_3d:
  case Intrinsic::amdgcn_image_sample_l_cube:
  case Intrinsic::amdgcn_image_sample_l_o_1darray:
  case Intrinsic::amdgcn_image_sample_l_o_2d:
  case Intrinsic::amdgcn_image_sample_lz_o_2darray:
  case Intrinsic::amdgcn_image_sample_lz_o_3d:
  case Intrinsic::amdgcn_image_sample_lz_o_cube:
  case Intrinsic::amdgcn_image_sample_o_2darray:
  case Intrinsic::amdgcn_image_sample_o_3d:
  case Intrinsic::amdgcn_image_sample_o_cube:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(8), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 8)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<9, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_b_cl_2darray:
  case Intrinsic::amdgcn_image_sample_b_cl_3d:
  case Intrinsic::amdgcn_image_sample_b_cl_cube:
  case Intrinsic::amdgcn_image_sample_b_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_b_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_b_o_2darray:
  case Intrinsic::amdgcn_image_sample_b_o_3d:
  case Intrinsic::amdgcn_image_sample_b_o_cube:
  case Intrinsic::amdgcn_image_sample_c_b_2darray:
  case Intrinsic::amdgcn_image_sample_c_b_3d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_1darray:
  case Intrinsic::amdgcn_image_sample_c_b_cl_2d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_c_b_cube:
  case Intrinsic::amdgcn_image_sample_c_b_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_b_o_2d:
  case Intrinsic::amdgcn_image_sample_c_cd_1darray:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_1d:
  case Intrinsic::amdgcn_image_sample_c_cd_o_1d:
  case Intrinsic::amdgcn_image_sample_c_cl_2darray:
  case Intrinsic::amdgcn_image_sample_c_cl_3d:
  case Intrinsic::amdgcn_image_sample_c_cl_cube:
  case Intrinsic::amdgcn_image_sample_c_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_c_d_1darray:
  case Intrinsic::amdgcn_image_sample_c_d_cl_1d:
  case Intrinsic::amdgcn_image_sample_c_d_o_1d:
  case Intrinsic::amdgcn_image_sample_c_l_2darray:
  case Intrinsic::amdgcn_image_sample_c_l_3d:
  case Intrinsic::amdgcn_image_sample_c_l_cube:
  case Intrinsic::amdgcn_image_sample_c_l_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_l_o_2d:
  case Intrinsic::amdgcn_image_sample_c_lz_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_lz_o_3d:
  case Intrinsic::amdgcn_image_sample_c_lz_o_cube:
  case Intrinsic::amdgcn_image_sample_c_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_o_3d:
  case Intrinsic::amdgcn_image_sample_c_o_cube:
  case Intrinsic::amdgcn_image_sample_cd_cl_1darray:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_cd_o_1darray:
  case Intrinsic::amdgcn_image_sample_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_d_cl_1darray:
  case Intrinsic::amdgcn_image_sample_d_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_d_o_1darray:
  case Intrinsic::amdgcn_image_sample_l_o_2darray:
  case Intrinsic::amdgcn_image_sample_l_o_3d:
  case Intrinsic::amdgcn_image_sample_l_o_cube:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(9), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 9)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<10, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_b_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_b_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_c_b_cl_2darray:
  case Intrinsic::amdgcn_image_sample_c_b_cl_3d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_cube:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_c_b_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_b_o_3d:
  case Intrinsic::amdgcn_image_sample_c_b_o_cube:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_1darray:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_c_cd_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_c_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_c_d_cl_1darray:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_c_d_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_l_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_l_o_3d:
  case Intrinsic::amdgcn_image_sample_c_l_o_cube:
  case Intrinsic::amdgcn_image_sample_cd_2d:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_d_2d:
  case Intrinsic::amdgcn_image_sample_d_cl_o_1darray:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(10), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 10)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<11, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_c_cd_2d:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_d_2d:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_cd_2darray:
  case Intrinsic::amdgcn_image_sample_cd_cl_2d:
  case Intrinsic::amdgcn_image_sample_cd_cube:
  case Intrinsic::amdgcn_image_sample_cd_o_2d:
  case Intrinsic::amdgcn_image_sample_d_2darray:
  case Intrinsic::amdgcn_image_sample_d_cl_2d:
  case Intrinsic::amdgcn_image_sample_d_cube:
  case Intrinsic::amdgcn_image_sample_d_o_2d:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(11), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 11)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<12, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_c_cd_2darray:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_2d:
  case Intrinsic::amdgcn_image_sample_c_cd_cube:
  case Intrinsic::amdgcn_image_sample_c_cd_o_2d:
  case Intrinsic::amdgcn_image_sample_c_d_2darray:
  case Intrinsic::amdgcn_image_sample_c_d_cl_2d:
  case Intrinsic::amdgcn_image_sample_c_d_cube:
  case Intrinsic::amdgcn_image_sample_c_d_o_2d:
  case Intrinsic::amdgcn_image_sample_cd_cl_2darray:
  case Intrinsic::amdgcn_image_sample_cd_cl_cube:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_cd_o_2darray:
  case Intrinsic::amdgcn_image_sample_cd_o_cube:
  case Intrinsic::amdgcn_image_sample_d_cl_2darray:
  case Intrinsic::amdgcn_image_sample_d_cl_cube:
  case Intrinsic::amdgcn_image_sample_d_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_d_o_2darray:
  case Intrinsic::amdgcn_image_sample_d_o_cube:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(12), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 12)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<12, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_c_cd_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_cube_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_cd_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_cd_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_cube_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_d_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_d_o_cube_nortn:
    if (!hasOnlyBits(CB.getArgOperand(12), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 12)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<14, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_c_cd_3d:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_c_d_3d:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_cd_cl_3d:
  case Intrinsic::amdgcn_image_sample_cd_o_3d:
  case Intrinsic::amdgcn_image_sample_d_cl_3d:
  case Intrinsic::amdgcn_image_sample_d_o_3d:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(14), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 14)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<14, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_c_cd_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_3d_nortn:
  case Intrinsic::amdgcn_image_sample_cd_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_3d_nortn:
  case Intrinsic::amdgcn_image_sample_d_o_3d_nortn:
    if (!hasOnlyBits(CB.getArgOperand(14), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 14)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<13, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_c_cd_cl_2darray:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_cube:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_c_cd_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_cd_o_cube:
  case Intrinsic::amdgcn_image_sample_c_d_cl_2darray:
  case Intrinsic::amdgcn_image_sample_c_d_cl_cube:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_c_d_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_d_o_cube:
  case Intrinsic::amdgcn_image_sample_cd_3d:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_d_3d:
  case Intrinsic::amdgcn_image_sample_d_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_d_cl_o_cube:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(13), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 13)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<13, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_c_cd_cl_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_cube_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_2d_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_cd_3d_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_cube_nortn:
  case Intrinsic::amdgcn_image_sample_d_3d_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_o_2darray_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_o_cube_nortn:
    if (!hasOnlyBits(CB.getArgOperand(13), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 13)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<15, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_c_cd_cl_3d:
  case Intrinsic::amdgcn_image_sample_c_cd_o_3d:
  case Intrinsic::amdgcn_image_sample_c_d_cl_3d:
  case Intrinsic::amdgcn_image_sample_c_d_o_3d:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_d_cl_o_3d:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(15), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 15)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<15, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_c_cd_cl_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_cd_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_d_cl_o_3d_nortn:
    if (!hasOnlyBits(CB.getArgOperand(15), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 15)";
    return "";
  // AMDGPU/Operands.td: OperandPicksElements<0, "dmask">
  // The instruction returns one element for each channel.
  // AMDGPU/Operands.td: OperandHasOnlyBits<16, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_3d:
    if (!picksElementsOf(CB.getArgOperand(0), &CB))
      return "the dmask must have no more bits set than the result has "
             "elements (operand 0)";
    if (!hasOnlyBits(CB.getArgOperand(16), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 16)";
    return "";
  // AMDGPU/Operands.td: OperandHasOnlyBits<16, "texfailctrl", 3>
  // Its bits are TFE and LWE.
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_3d_nortn:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_3d_nortn:
    if (!hasOnlyBits(CB.getArgOperand(16), 0x3))
      return "the texfailctrl must have no bit outside 0x3 (operand 16)";
    return "";
  default:
    return "";
  }
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::AMDGPU

#endif // GET_OPERAND_CHECKS

