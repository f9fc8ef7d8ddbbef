/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* AMDGPU memory accesses                                                     *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from AMDGPUSemantics.td. GET_ACCESSES gives
// getAccesses.

#ifdef GET_ACCESSES
#undef GET_ACCESSES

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

#ifndef ISEM_LIB_RUNTIME_ACCESSES_H
#define ISEM_LIB_RUNTIME_ACCESSES_H


namespace llvm::isem {

struct CallAccess {
  enum Action { Loads, Stores, Updates, Prefetches };
  enum Place {
    AtPointer,
    NearPointer,
    InBuffer,
    InAddressSpace,
    InBackendResource
  };
  enum Trait : unsigned {
    IsVolatile = 1,
    IsUnaligned = 2,
    IsDereferenceable = 4,
    IsOrdered = 8
  };

  Action Does;
  Place At;
  /// The operand, or the address space.
  unsigned Number;
  Type *Ty;
  unsigned Traits = 0;

  bool writes() const { return Does == Stores || Does == Updates; }
};

/// A verifier may not have refused a size that no type has.
inline Type *getTypeOfBytes(const CallBase &CB, uint64_t Bytes) {
  return Type::getIntNTy(
      CB.getContext(),
      8 * std::clamp<uint64_t>(Bytes, 1, IntegerType::MAX_INT_BITS / 8));
}

inline unsigned volatileIfBit(const Value *V, unsigned Position) {
  return getImmediate(V) >> Position & 1 ? CallAccess::IsVolatile : 0U;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_ACCESSES_H

namespace llvm::isem::AMDGPU {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

/// Empty if no record says. If the call writes, so does the first.
inline SmallVector<CallAccess, 2> getAccesses(
    Intrinsic::ID IID, const CallBase &CB) {
  switch (IID) {
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, FixedBytes<1>, traits =
  // [IsUnaligned]>
  // AMDGPU/Accesses.td: Loads<NearPointer<0>, FixedBytes<1>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_cluster_load_async_to_lds_b8:
  case Intrinsic::amdgcn_global_load_async_to_lds_b8:
    return {{CallAccess::Stores, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, 1), CallAccess::IsUnaligned},
            {CallAccess::Loads, CallAccess::NearPointer, 0,
             getTypeOfBytes(CB, 1), CallAccess::IsUnaligned}};
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, FixedBytes<4>, traits =
  // [IsUnaligned]>
  // AMDGPU/Accesses.td: Loads<NearPointer<0>, FixedBytes<4>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_cluster_load_async_to_lds_b32:
  case Intrinsic::amdgcn_global_load_async_to_lds_b32:
    return {{CallAccess::Stores, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, 4), CallAccess::IsUnaligned},
            {CallAccess::Loads, CallAccess::NearPointer, 0,
             getTypeOfBytes(CB, 4), CallAccess::IsUnaligned}};
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, FixedBytes<8>, traits =
  // [IsUnaligned]>
  // AMDGPU/Accesses.td: Loads<NearPointer<0>, FixedBytes<8>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_cluster_load_async_to_lds_b64:
  case Intrinsic::amdgcn_global_load_async_to_lds_b64:
    return {{CallAccess::Stores, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, 8), CallAccess::IsUnaligned},
            {CallAccess::Loads, CallAccess::NearPointer, 0,
             getTypeOfBytes(CB, 8), CallAccess::IsUnaligned}};
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, FixedBytes<16>, traits =
  // [IsUnaligned]>
  // AMDGPU/Accesses.td: Loads<NearPointer<0>, FixedBytes<16>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_cluster_load_async_to_lds_b128:
  case Intrinsic::amdgcn_global_load_async_to_lds_b128:
    return {{CallAccess::Stores, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, 16), CallAccess::IsUnaligned},
            {CallAccess::Loads, CallAccess::NearPointer, 0,
             getTypeOfBytes(CB, 16), CallAccess::IsUnaligned}};
  // AMDGPU/Accesses.td: Loads<AtPointer<0>, SizeOfResult>
  case Intrinsic::amdgcn_cluster_load_b32:
  case Intrinsic::amdgcn_cluster_load_b64:
  case Intrinsic::amdgcn_cluster_load_b128:
  case Intrinsic::amdgcn_ds_load_tr4_b64:
  case Intrinsic::amdgcn_ds_load_tr6_b96:
  case Intrinsic::amdgcn_ds_load_tr8_b64:
  case Intrinsic::amdgcn_ds_load_tr16_b128:
  case Intrinsic::amdgcn_ds_read_tr4_b64:
  case Intrinsic::amdgcn_ds_read_tr6_b96:
  case Intrinsic::amdgcn_ds_read_tr8_b64:
  case Intrinsic::amdgcn_ds_read_tr16_b64:
  case Intrinsic::amdgcn_flat_load_monitor_b32:
  case Intrinsic::amdgcn_flat_load_monitor_b64:
  case Intrinsic::amdgcn_flat_load_monitor_b128:
  case Intrinsic::amdgcn_global_load_monitor_b32:
  case Intrinsic::amdgcn_global_load_monitor_b64:
  case Intrinsic::amdgcn_global_load_monitor_b128:
  case Intrinsic::amdgcn_global_load_tr4_b64:
  case Intrinsic::amdgcn_global_load_tr6_b96:
  case Intrinsic::amdgcn_global_load_tr_b64:
  case Intrinsic::amdgcn_global_load_tr_b128:
    return {{CallAccess::Loads, CallAccess::AtPointer, 0, getDataType(&CB)}};
  // AMDGPU/Accesses.td: Loads<AtPointer<0>, SizeOfResult, traits = [IsOrdered,
  // InfersSpaces<"global">]>
  case Intrinsic::amdgcn_cooperative_atomic_load_8x16B:
  case Intrinsic::amdgcn_cooperative_atomic_load_16x8B:
  case Intrinsic::amdgcn_cooperative_atomic_load_32x4B:
    return {{CallAccess::Loads, CallAccess::AtPointer, 0, getDataType(&CB),
             CallAccess::IsOrdered}};
  // AMDGPU/Accesses.td: Stores<AtPointer<0>, SizeOfOperand<1>, traits =
  // [IsOrdered, InfersSpaces<"global">]>
  case Intrinsic::amdgcn_cooperative_atomic_store_8x16B:
  case Intrinsic::amdgcn_cooperative_atomic_store_16x8B:
  case Intrinsic::amdgcn_cooperative_atomic_store_32x4B:
    return {{CallAccess::Stores, CallAccess::AtPointer, 0,
             getDataType(CB.getArgOperand(1)), CallAccess::IsOrdered}};
  // AMDGPU/Accesses.td: Updates<InAddressSpace<128>, SizeOfOperand<0>, traits =
  // [IsUnaligned]>
  // That address space stands for the registers of stream output.
  case Intrinsic::amdgcn_ds_add_gs_reg_rtn:
  case Intrinsic::amdgcn_ds_sub_gs_reg_rtn:
    return {{CallAccess::Updates, CallAccess::InAddressSpace, 128,
             getDataType(CB.getArgOperand(0)), CallAccess::IsUnaligned}};
  // AMDGPU/Accesses.td: Updates<AtPointer<0>, SizeOfResult, traits =
  // [VolatileIfBit<1, 0>]>
  case Intrinsic::amdgcn_ds_append:
  case Intrinsic::amdgcn_ds_consume:
    return {{CallAccess::Updates, CallAccess::AtPointer, 0, getDataType(&CB),
             volatileIfBit(CB.getArgOperand(1), 0)}};
  // AMDGPU/Accesses.td: Updates<AtPointer<0>, FixedBytes<8>>
  case Intrinsic::amdgcn_ds_atomic_async_barrier_arrive_b64:
  case Intrinsic::amdgcn_ds_atomic_barrier_arrive_rtn_b64:
    return {{CallAccess::Updates, CallAccess::AtPointer, 0,
             getTypeOfBytes(CB, 8)}};
  // AMDGPU/Accesses.td: Updates<InBackendResource, FixedBytes<4>>
  case Intrinsic::amdgcn_ds_bvh_stack_push4_pop1_rtn:
  case Intrinsic::amdgcn_ds_bvh_stack_push8_pop1_rtn:
  case Intrinsic::amdgcn_ds_bvh_stack_push8_pop2_rtn:
  case Intrinsic::amdgcn_ds_bvh_stack_rtn:
    return {{CallAccess::Updates, CallAccess::InBackendResource, 0,
             getTypeOfBytes(CB, 4)}};
  // AMDGPU/Accesses.td: Loads<InBackendResource, FixedBytes<4>>
  case Intrinsic::amdgcn_ds_gws_barrier:
    return {{CallAccess::Loads, CallAccess::InBackendResource, 0,
             getTypeOfBytes(CB, 4)}};
  // AMDGPU/Accesses.td: Stores<InBackendResource, FixedBytes<4>>
  case Intrinsic::amdgcn_ds_gws_init:
  case Intrinsic::amdgcn_ds_gws_sema_br:
  case Intrinsic::amdgcn_ds_gws_sema_p:
  case Intrinsic::amdgcn_ds_gws_sema_release_all:
  case Intrinsic::amdgcn_ds_gws_sema_v:
    return {{CallAccess::Stores, CallAccess::InBackendResource, 0,
             getTypeOfBytes(CB, 4)}};
  // AMDGPU/Accesses.td: Updates<NearPointer<0>, SizeOfResult, traits =
  // [VolatileIfBit<4, 0>]>
  case Intrinsic::amdgcn_ds_ordered_add:
  case Intrinsic::amdgcn_ds_ordered_swap:
    return {{CallAccess::Updates, CallAccess::NearPointer, 0, getDataType(&CB),
             volatileIfBit(CB.getArgOperand(4), 0)}};
  // AMDGPU/Accesses.td: Updates<AtPointer<0>, SizeOfResult, traits =
  // [IsVolatile, IsDereferenceable, InfersSpaces<"global_or_constant">]>
  case Intrinsic::amdgcn_flat_atomic_fmax_num:
  case Intrinsic::amdgcn_flat_atomic_fmin_num:
    return {{CallAccess::Updates, CallAccess::AtPointer, 0, getDataType(&CB),
             CallAccess::IsVolatile | CallAccess::IsDereferenceable}};
  // AMDGPU/Accesses.td: Prefetches<AtPointer<0>, FixedBytes<1>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_flat_prefetch:
  case Intrinsic::amdgcn_global_prefetch:
    return {{CallAccess::Prefetches, CallAccess::AtPointer, 0,
             getTypeOfBytes(CB, 1), CallAccess::IsUnaligned}};
  // AMDGPU/Accesses.td: Updates<AtPointer<0>, SizeOfResult, traits =
  // [IsVolatile, IsDereferenceable]>
  case Intrinsic::amdgcn_global_atomic_fmax_num:
  case Intrinsic::amdgcn_global_atomic_fmin_num:
  case Intrinsic::amdgcn_global_atomic_ordered_add_b64:
    return {{CallAccess::Updates, CallAccess::AtPointer, 0, getDataType(&CB),
             CallAccess::IsVolatile | CallAccess::IsDereferenceable}};
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, BytesInOperand<2>, traits =
  // [IsUnaligned, VolatileByPolicy<4>]>
  // AMDGPU/Accesses.td: Loads<NearPointer<0>, BytesInOperand<2>, traits =
  // [IsUnaligned, VolatileByPolicy<4>]>
  case Intrinsic::amdgcn_global_load_lds:
    return {{CallAccess::Stores, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, getImmediate(CB.getArgOperand(2))),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(4), 31)},
            {CallAccess::Loads, CallAccess::NearPointer, 0,
             getTypeOfBytes(CB, getImmediate(CB.getArgOperand(2))),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(4), 31)}};
  // AMDGPU/Accesses.td: Stores<NearPointer<0>, FixedBytes<1>, traits =
  // [IsUnaligned]>
  // AMDGPU/Accesses.td: Loads<NearPointer<1>, FixedBytes<1>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_global_store_async_from_lds_b8:
    return {{CallAccess::Stores, CallAccess::NearPointer, 0,
             getTypeOfBytes(CB, 1), CallAccess::IsUnaligned},
            {CallAccess::Loads, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, 1), CallAccess::IsUnaligned}};
  // AMDGPU/Accesses.td: Stores<NearPointer<0>, FixedBytes<4>, traits =
  // [IsUnaligned]>
  // AMDGPU/Accesses.td: Loads<NearPointer<1>, FixedBytes<4>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_global_store_async_from_lds_b32:
    return {{CallAccess::Stores, CallAccess::NearPointer, 0,
             getTypeOfBytes(CB, 4), CallAccess::IsUnaligned},
            {CallAccess::Loads, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, 4), CallAccess::IsUnaligned}};
  // AMDGPU/Accesses.td: Stores<NearPointer<0>, FixedBytes<8>, traits =
  // [IsUnaligned]>
  // AMDGPU/Accesses.td: Loads<NearPointer<1>, FixedBytes<8>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_global_store_async_from_lds_b64:
    return {{CallAccess::Stores, CallAccess::NearPointer, 0,
             getTypeOfBytes(CB, 8), CallAccess::IsUnaligned},
            {CallAccess::Loads, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, 8), CallAccess::IsUnaligned}};
  // AMDGPU/Accesses.td: Stores<NearPointer<0>, FixedBytes<16>, traits =
  // [IsUnaligned]>
  // AMDGPU/Accesses.td: Loads<NearPointer<1>, FixedBytes<16>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_global_store_async_from_lds_b128:
    return {{CallAccess::Stores, CallAccess::NearPointer, 0,
             getTypeOfBytes(CB, 16), CallAccess::IsUnaligned},
            {CallAccess::Loads, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, 16), CallAccess::IsUnaligned}};
  // AMDGPU/Accesses.td: Loads<InAddressSpace<8>, SizeOfResult, traits =
  // [IsDereferenceable]>
  case Intrinsic::amdgcn_image_bvh8_intersect_ray:
  case Intrinsic::amdgcn_image_bvh_dual_intersect_ray:
  case Intrinsic::amdgcn_image_bvh_intersect_ray:
    return {{CallAccess::Loads, CallAccess::InAddressSpace, 8, getDataType(&CB),
             CallAccess::IsDereferenceable}};
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, BytesInOperand<2>, traits =
  // [IsUnaligned, VolatileByPolicy<4>]>
  // AMDGPU/Accesses.td: Loads<NearPointer<0>, BytesInOperand<2>, traits =
  // [IsUnaligned, VolatileByPolicy<4>, InfersSpaces<"global_or_constant">]>
  case Intrinsic::amdgcn_load_to_lds:
    return {{CallAccess::Stores, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, getImmediate(CB.getArgOperand(2))),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(4), 31)},
            {CallAccess::Loads, CallAccess::NearPointer, 0,
             getTypeOfBytes(CB, getImmediate(CB.getArgOperand(2))),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(4), 31)}};
  // AMDGPU/Accesses.td: Loads<InBuffer<0>, SizeOfResult, traits = [IsUnaligned,
  // VolatileByPolicy<3>]>
  case Intrinsic::amdgcn_raw_atomic_buffer_load:
  case Intrinsic::amdgcn_raw_buffer_load:
  case Intrinsic::amdgcn_raw_buffer_load_format:
  case Intrinsic::amdgcn_raw_ptr_atomic_buffer_load:
  case Intrinsic::amdgcn_raw_ptr_buffer_load:
  case Intrinsic::amdgcn_raw_ptr_buffer_load_format:
    return {{CallAccess::Loads, CallAccess::InBuffer, 0, getDataType(&CB),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(3), 31)}};
  // AMDGPU/Accesses.td: Updates<InBuffer<1>, SizeOfOperand<0>, traits =
  // [IsUnaligned, IsVolatile]>
  case Intrinsic::amdgcn_raw_buffer_atomic_add:
  case Intrinsic::amdgcn_raw_buffer_atomic_and:
  case Intrinsic::amdgcn_raw_buffer_atomic_cond_sub_u32:
  case Intrinsic::amdgcn_raw_buffer_atomic_dec:
  case Intrinsic::amdgcn_raw_buffer_atomic_fadd:
  case Intrinsic::amdgcn_raw_buffer_atomic_fmax:
  case Intrinsic::amdgcn_raw_buffer_atomic_fmin:
  case Intrinsic::amdgcn_raw_buffer_atomic_inc:
  case Intrinsic::amdgcn_raw_buffer_atomic_or:
  case Intrinsic::amdgcn_raw_buffer_atomic_smax:
  case Intrinsic::amdgcn_raw_buffer_atomic_smin:
  case Intrinsic::amdgcn_raw_buffer_atomic_sub:
  case Intrinsic::amdgcn_raw_buffer_atomic_sub_clamp_u32:
  case Intrinsic::amdgcn_raw_buffer_atomic_swap:
  case Intrinsic::amdgcn_raw_buffer_atomic_umax:
  case Intrinsic::amdgcn_raw_buffer_atomic_umin:
  case Intrinsic::amdgcn_raw_buffer_atomic_xor:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_add:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_and:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_cond_sub_u32:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_dec:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_fadd:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_fmax:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_fmin:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_inc:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_or:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_smax:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_smin:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_sub:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_sub_clamp_u32:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_swap:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_umax:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_umin:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_xor:
  case Intrinsic::amdgcn_struct_buffer_atomic_add:
  case Intrinsic::amdgcn_struct_buffer_atomic_and:
  case Intrinsic::amdgcn_struct_buffer_atomic_cond_sub_u32:
  case Intrinsic::amdgcn_struct_buffer_atomic_dec:
  case Intrinsic::amdgcn_struct_buffer_atomic_fadd:
  case Intrinsic::amdgcn_struct_buffer_atomic_fmax:
  case Intrinsic::amdgcn_struct_buffer_atomic_fmin:
  case Intrinsic::amdgcn_struct_buffer_atomic_inc:
  case Intrinsic::amdgcn_struct_buffer_atomic_or:
  case Intrinsic::amdgcn_struct_buffer_atomic_smax:
  case Intrinsic::amdgcn_struct_buffer_atomic_smin:
  case Intrinsic::amdgcn_struct_buffer_atomic_sub:
  case Intrinsic::amdgcn_struct_buffer_atomic_sub_clamp_u32:
  case Intrinsic::amdgcn_struct_buffer_atomic_swap:
  case Intrinsic::amdgcn_struct_buffer_atomic_umax:
  case Intrinsic::amdgcn_struct_buffer_atomic_umin:
  case Intrinsic::amdgcn_struct_buffer_atomic_xor:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_add:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_and:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_cond_sub_u32:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_dec:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_fadd:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_fmax:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_fmin:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_inc:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_or:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_smax:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_smin:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_sub:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_sub_clamp_u32:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_swap:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_umax:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_umin:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_xor:
    return {{CallAccess::Updates, CallAccess::InBuffer, 1,
             getDataType(CB.getArgOperand(0)),
             CallAccess::IsUnaligned | CallAccess::IsVolatile}};
  // AMDGPU/Accesses.td: Updates<InBuffer<2>, SizeOfOperand<0>, traits =
  // [IsUnaligned, IsVolatile]>
  case Intrinsic::amdgcn_raw_buffer_atomic_cmpswap:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_cmpswap:
  case Intrinsic::amdgcn_struct_buffer_atomic_cmpswap:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_cmpswap:
    return {{CallAccess::Updates, CallAccess::InBuffer, 2,
             getDataType(CB.getArgOperand(0)),
             CallAccess::IsUnaligned | CallAccess::IsVolatile}};
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, BytesInOperand<2>, traits =
  // [IsUnaligned, VolatileByPolicy<6>]>
  // AMDGPU/Accesses.td: Loads<InBuffer<0>, BytesInOperand<2>, traits =
  // [IsUnaligned, VolatileByPolicy<6>]>
  case Intrinsic::amdgcn_raw_buffer_load_lds:
  case Intrinsic::amdgcn_raw_ptr_buffer_load_lds:
    return {{CallAccess::Stores, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, getImmediate(CB.getArgOperand(2))),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(6), 31)},
            {CallAccess::Loads, CallAccess::InBuffer, 0,
             getTypeOfBytes(CB, getImmediate(CB.getArgOperand(2))),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(6), 31)}};
  // AMDGPU/Accesses.td: Stores<InBuffer<1>, SizeOfOperand<0>, traits =
  // [IsUnaligned, VolatileByPolicy<4>]>
  case Intrinsic::amdgcn_raw_buffer_store:
  case Intrinsic::amdgcn_raw_buffer_store_format:
  case Intrinsic::amdgcn_raw_ptr_buffer_store:
  case Intrinsic::amdgcn_raw_ptr_buffer_store_format:
    return {{CallAccess::Stores, CallAccess::InBuffer, 1,
             getDataType(CB.getArgOperand(0)),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(4), 31)}};
  // AMDGPU/Accesses.td: Loads<InBuffer<0>, SizeOfResult, traits = [IsUnaligned,
  // VolatileByPolicy<4>]>
  case Intrinsic::amdgcn_raw_ptr_tbuffer_load:
  case Intrinsic::amdgcn_raw_tbuffer_load:
  case Intrinsic::amdgcn_struct_atomic_buffer_load:
  case Intrinsic::amdgcn_struct_buffer_load:
  case Intrinsic::amdgcn_struct_buffer_load_format:
  case Intrinsic::amdgcn_struct_ptr_atomic_buffer_load:
  case Intrinsic::amdgcn_struct_ptr_buffer_load:
  case Intrinsic::amdgcn_struct_ptr_buffer_load_format:
    return {{CallAccess::Loads, CallAccess::InBuffer, 0, getDataType(&CB),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(4), 31)}};
  // AMDGPU/Accesses.td: Stores<InBuffer<1>, SizeOfOperand<0>, traits =
  // [IsUnaligned, VolatileByPolicy<5>]>
  case Intrinsic::amdgcn_raw_ptr_tbuffer_store:
  case Intrinsic::amdgcn_raw_tbuffer_store:
  case Intrinsic::amdgcn_struct_buffer_store:
  case Intrinsic::amdgcn_struct_buffer_store_format:
  case Intrinsic::amdgcn_struct_ptr_buffer_store:
  case Intrinsic::amdgcn_struct_ptr_buffer_store_format:
    return {{CallAccess::Stores, CallAccess::InBuffer, 1,
             getDataType(CB.getArgOperand(0)),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(5), 31)}};
  // AMDGPU/Accesses.td: Loads<InBuffer<0>, SizeOfResult>
  case Intrinsic::amdgcn_s_buffer_load:
    return {{CallAccess::Loads, CallAccess::InBuffer, 0, getDataType(&CB)}};
  // AMDGPU/Accesses.td: Prefetches<NearPointer<0>, FixedBytes<1>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_s_prefetch_data:
    return {{CallAccess::Prefetches, CallAccess::NearPointer, 0,
             getTypeOfBytes(CB, 1), CallAccess::IsUnaligned}};
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, BytesInOperand<2>, traits =
  // [IsUnaligned, VolatileByPolicy<7>]>
  // AMDGPU/Accesses.td: Loads<InBuffer<0>, BytesInOperand<2>, traits =
  // [IsUnaligned, VolatileByPolicy<7>]>
  case Intrinsic::amdgcn_struct_buffer_load_lds:
  case Intrinsic::amdgcn_struct_ptr_buffer_load_lds:
    return {{CallAccess::Stores, CallAccess::NearPointer, 1,
             getTypeOfBytes(CB, getImmediate(CB.getArgOperand(2))),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(7), 31)},
            {CallAccess::Loads, CallAccess::InBuffer, 0,
             getTypeOfBytes(CB, getImmediate(CB.getArgOperand(2))),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(7), 31)}};
  // AMDGPU/Accesses.td: Loads<InBuffer<0>, SizeOfResult, traits = [IsUnaligned,
  // VolatileByPolicy<5>]>
  case Intrinsic::amdgcn_struct_ptr_tbuffer_load:
  case Intrinsic::amdgcn_struct_tbuffer_load:
    return {{CallAccess::Loads, CallAccess::InBuffer, 0, getDataType(&CB),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(5), 31)}};
  // AMDGPU/Accesses.td: Stores<InBuffer<1>, SizeOfOperand<0>, traits =
  // [IsUnaligned, VolatileByPolicy<6>]>
  case Intrinsic::amdgcn_struct_ptr_tbuffer_store:
  case Intrinsic::amdgcn_struct_tbuffer_store:
    return {{CallAccess::Stores, CallAccess::InBuffer, 1,
             getDataType(CB.getArgOperand(0)),
             CallAccess::IsUnaligned | volatileIfBit(CB.getArgOperand(6), 31)}};
  default:
    return {};
  }
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::AMDGPU

#endif // GET_ACCESSES

