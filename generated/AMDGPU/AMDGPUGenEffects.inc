/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* AMDGPU effects                                                             *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from AMDGPUSemantics.td. GET_EFFECTS gives the queries
// and correctAttributes. GET_INTRINSIC_PROPERTIES gives the property lists that
// would make the corrections unnecessary.

#ifdef GET_EFFECTS
#undef GET_EFFECTS

#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsR600.h"

#ifndef ISEM_LIB_RUNTIME_EFFECTS_H
#define ISEM_LIB_RUNTIME_EFFECTS_H

#include "llvm/IR/Attributes.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/Support/ModRef.h"

namespace llvm::isem {

inline AttributeList setMemory(LLVMContext &C, AttributeList Attrs,
                               MemoryEffects Effects) {
  if (Effects == MemoryEffects::unknown())
    return Attrs.removeFnAttribute(C, Attribute::Memory);
  return Attrs.addFnAttribute(C, Attribute::getWithMemoryEffects(C, Effects));
}

inline AttributeList narrowMemory(LLVMContext &C, AttributeList Attrs,
                                  MemoryEffects Effects) {
  return setMemory(C, Attrs, Attrs.getMemoryEffects() & Effects);
}

inline bool isHandle(const Type &T, StringRef Name) {
  return T.isTargetExtTy() && T.getTargetExtName() == Name;
}

inline bool isGlobal(const Type &T, unsigned AddressSpace) {
  return T.isPointerTy() && T.getPointerAddressSpace() == AddressSpace;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_EFFECTS_H

namespace llvm::isem::AMDGPU {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

inline MemoryEffects getMemoryEffects(LLVMContext &C, Intrinsic::ID IID) {
  return Intrinsic::getFnAttributes(C, IID).getMemoryEffects();
}

inline bool isConvergent(LLVMContext &C, Intrinsic::ID IID) {
  switch (IID) {
  // AMDGPU/Effects.td: IsConvergent
  case Intrinsic::amdgcn_image_gather4_2d:
  case Intrinsic::amdgcn_image_gather4_2darray:
  case Intrinsic::amdgcn_image_gather4_b_2d:
  case Intrinsic::amdgcn_image_gather4_b_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_2d:
  case Intrinsic::amdgcn_image_gather4_b_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_cube:
  case Intrinsic::amdgcn_image_gather4_b_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_b_cube:
  case Intrinsic::amdgcn_image_gather4_b_o_2d:
  case Intrinsic::amdgcn_image_gather4_b_o_2darray:
  case Intrinsic::amdgcn_image_gather4_b_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_2d:
  case Intrinsic::amdgcn_image_gather4_c_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_cl_2d:
  case Intrinsic::amdgcn_image_gather4_c_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_c_cl_cube:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_cube:
  case Intrinsic::amdgcn_image_gather4_c_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_o_cube:
  case Intrinsic::amdgcn_image_gather4_cl_2d:
  case Intrinsic::amdgcn_image_gather4_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_cl_cube:
  case Intrinsic::amdgcn_image_gather4_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_cube:
  case Intrinsic::amdgcn_image_gather4_o_2d:
  case Intrinsic::amdgcn_image_gather4_o_2darray:
  case Intrinsic::amdgcn_image_gather4_o_cube:
    return true;
  default:
    return Intrinsic::getFnAttributes(C, IID)
           .hasAttribute(Attribute::Convergent);
  }
}

/// Whether no call of the intrinsic runs a function.
inline bool isLeaf(LLVMContext &C, Intrinsic::ID IID) {
  switch (IID) {
  // AMDGPU/Callbacks.td: CallsOut<>
  case Intrinsic::amdgcn_call_whole_wave:
  case Intrinsic::amdgcn_cs_chain:
    return false;
  // AMDGPU/Callbacks.td: Leaf
  case Intrinsic::amdgcn_cluster_workgroup_flat_id:
  case Intrinsic::amdgcn_cluster_workgroup_max_flat_id:
  case Intrinsic::amdgcn_ds_atomic_async_barrier_arrive_b64:
  case Intrinsic::amdgcn_ds_atomic_barrier_arrive_rtn_b64:
  case Intrinsic::amdgcn_init_whole_wave:
  case Intrinsic::amdgcn_s_sleep_var:
  case Intrinsic::amdgcn_s_wait_event_export_ready:
  case Intrinsic::amdgcn_swmmac_bf16_16x16x32_bf16:
  case Intrinsic::amdgcn_swmmac_bf16_16x16x64_bf16:
  case Intrinsic::amdgcn_swmmac_bf16f32_16x16x64_bf16:
  case Intrinsic::amdgcn_swmmac_f16_16x16x32_f16:
  case Intrinsic::amdgcn_swmmac_f16_16x16x64_f16:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_bf8_bf8:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_bf8_fp8:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_fp8_bf8:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_fp8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_bf8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_bf8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_bf16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_f16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_fp8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_fp8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x64_bf16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x64_f16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_bf8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_bf8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_fp8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_fp8_fp8:
  case Intrinsic::amdgcn_swmmac_i32_16x16x32_iu4:
  case Intrinsic::amdgcn_swmmac_i32_16x16x32_iu8:
  case Intrinsic::amdgcn_swmmac_i32_16x16x64_iu4:
  case Intrinsic::amdgcn_swmmac_i32_16x16x128_iu8:
  case Intrinsic::r600_group_barrier:
  case Intrinsic::read_volatile_register:
    return true;
  // AMDGPU/Callbacks.td: CallsOut<when = (all CallSiteHas<"trap-func-name">,
  // (not CallSiteHas<"nocallback">))>
  case Intrinsic::debugtrap:
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    return false;
  default:
    return Intrinsic::getFnAttributes(C, IID)
           .hasAttribute(Attribute::NoCallback);
  }
}

inline bool isNoFree(LLVMContext &C, Intrinsic::ID IID) {
  return Intrinsic::getFnAttributes(C, IID).hasAttribute(Attribute::NoFree);
}

/// Whether the call frees nothing through the argument at Index.
inline bool isNoFreeArgument(Intrinsic::ID IID, unsigned Index) {
  return false;
}

/// Whether the returned object is never freed, or the passed object is not
/// freed during the call.
inline bool isNeverFreed(Intrinsic::ID IID, unsigned Index) {
  switch (IID) {
  // AMDGPU/Lifetime.td: NoFreeObj<RetIndex>
  // The packet and the queue that holds it describe the running dispatch, and
  // outlast it.
  case Intrinsic::amdgcn_dispatch_ptr:
  case Intrinsic::amdgcn_queue_ptr:
    return Index == AttributeList::ReturnIndex;
  // AMDGPU/Lifetime.td: NoFreeObj<RetIndex>
  // The kernel arguments are allocated before the dispatch, and their owner
  // learns that it has completed only after every wave has ended.
  case Intrinsic::amdgcn_implicitarg_ptr:
  case Intrinsic::amdgcn_kernarg_segment_ptr:
    return Index == AttributeList::ReturnIndex;
  default:
    return false;
  }
}

/// Whether the value at Index must not pass through a phi or select.
inline bool mustNotMerge(Intrinsic::ID IID, unsigned Index) {
  return false;
}

/// Whether each global in the address space is a resource.
inline bool holdsResources(unsigned AddressSpace) {
  return false;
}

// The demands on accesses. T is the type of a handle, or of the address of a
// global.

inline bool needsOneOffset(const Type &T) {
  return false;
}

inline bool needsConstantField(const Type &T) {
  return false;
}

inline bool needsConstantIndex(const Type &T) {
  return false;
}

inline bool needsIndexInBytes(const Type &T) {
  return false;
}

inline bool needsWholeOrComponent(const Type &T) {
  return false;
}

inline bool needsPlainScalars(const Type &T) {
  return false;
}

inline bool needsWholeArrayElements(const Type &T) {
  return false;
}

inline unsigned getRowSize(const Type &T) {
  return 0;
}

/// The operand that picks one of an array of resources.
inline std::optional<unsigned> getArrayIndexOperand(Intrinsic::ID IID) {
  return std::nullopt;
}

/// The operand that says whether that index may differ between lanes.
inline std::optional<unsigned> getNonUniformOperand(Intrinsic::ID IID) {
  return std::nullopt;
}

/// The intrinsic that says so where no operand does.
inline Intrinsic::ID getNonUniformMark(Intrinsic::ID IID) {
  return Intrinsic::not_intrinsic;
}

/// Whether integers of this width must be computed in 32 bits.
inline bool needsWidening(unsigned Bits) {
  return false;
}

using isem::narrowMemory;
using isem::setMemory;

/// The attributes of a declaration or a call of the intrinsic, with the
/// records' corrections.
inline AttributeList correctAttributes(LLVMContext &C, Intrinsic::ID IID,
                                       AttributeList Attrs, bool IsCallSite) {
  switch (IID) {
  // AMDGPU/Callbacks.td: Leaf
  // Selected to machine code that makes no call.
  case Intrinsic::amdgcn_cluster_workgroup_flat_id:
  case Intrinsic::amdgcn_cluster_workgroup_max_flat_id:
  case Intrinsic::amdgcn_ds_atomic_async_barrier_arrive_b64:
  case Intrinsic::amdgcn_ds_atomic_barrier_arrive_rtn_b64:
  case Intrinsic::amdgcn_init_whole_wave:
  case Intrinsic::amdgcn_s_sleep_var:
  case Intrinsic::amdgcn_s_wait_event_export_ready:
  case Intrinsic::amdgcn_swmmac_bf16_16x16x32_bf16:
  case Intrinsic::amdgcn_swmmac_bf16_16x16x64_bf16:
  case Intrinsic::amdgcn_swmmac_bf16f32_16x16x64_bf16:
  case Intrinsic::amdgcn_swmmac_f16_16x16x32_f16:
  case Intrinsic::amdgcn_swmmac_f16_16x16x64_f16:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_bf8_bf8:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_bf8_fp8:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_fp8_bf8:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_fp8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_bf8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_bf8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_bf16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_f16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_fp8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_fp8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x64_bf16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x64_f16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_bf8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_bf8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_fp8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_fp8_fp8:
  case Intrinsic::amdgcn_swmmac_i32_16x16x32_iu4:
  case Intrinsic::amdgcn_swmmac_i32_16x16x32_iu8:
  case Intrinsic::amdgcn_swmmac_i32_16x16x64_iu4:
  case Intrinsic::amdgcn_swmmac_i32_16x16x128_iu8:
  case Intrinsic::r600_group_barrier:
  case Intrinsic::read_volatile_register:
    Attrs = Attrs.addFnAttribute(C, Attribute::NoCallback);
    return Attrs;
  // AMDGPU/Effects.td: IsConvergent
  // It takes derivatives from the other lanes of its quad, as a sample does.
  case Intrinsic::amdgcn_image_gather4_2d:
  case Intrinsic::amdgcn_image_gather4_2darray:
  case Intrinsic::amdgcn_image_gather4_b_2d:
  case Intrinsic::amdgcn_image_gather4_b_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_2d:
  case Intrinsic::amdgcn_image_gather4_b_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_cube:
  case Intrinsic::amdgcn_image_gather4_b_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_b_cube:
  case Intrinsic::amdgcn_image_gather4_b_o_2d:
  case Intrinsic::amdgcn_image_gather4_b_o_2darray:
  case Intrinsic::amdgcn_image_gather4_b_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_2d:
  case Intrinsic::amdgcn_image_gather4_c_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_cl_2d:
  case Intrinsic::amdgcn_image_gather4_c_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_c_cl_cube:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_cube:
  case Intrinsic::amdgcn_image_gather4_c_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_o_cube:
  case Intrinsic::amdgcn_image_gather4_cl_2d:
  case Intrinsic::amdgcn_image_gather4_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_cl_cube:
  case Intrinsic::amdgcn_image_gather4_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_cube:
  case Intrinsic::amdgcn_image_gather4_o_2d:
  case Intrinsic::amdgcn_image_gather4_o_2darray:
  case Intrinsic::amdgcn_image_gather4_o_cube:
    Attrs = Attrs.addFnAttribute(C, Attribute::Convergent);
    return Attrs;
  default:
    return Attrs;
  }
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::AMDGPU

#endif // GET_EFFECTS

#ifdef GET_INTRINSIC_PROPERTIES
// This part is TableGen. Each list is complete, so it suits the class
// Intrinsic, which adds no default properties.

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_cluster_workgroup_flat_id_properties = [
    IntrNoMem, IntrSpeculatable, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_cluster_workgroup_max_flat_id_properties = [
    IntrNoMem, IntrSpeculatable, IntrNoCallback
];

// AMDGPU/Lifetime.td: NoFreeObj<RetIndex>
// This LLVM has no property for that.
defvar amdgcn_dispatch_ptr_properties = [
    Align<RetIndex, 4>, NoUndef<RetIndex>, NonNull<RetIndex>, IntrNoMem,
    IntrSpeculatable, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_ds_atomic_async_barrier_arrive_b64_properties = [
    IntrConvergent, IntrWillReturn, IntrInaccessibleMemOrArgMemOnly,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_ds_atomic_barrier_arrive_rtn_b64_properties = [
    IntrConvergent, IntrWillReturn, IntrArgMemOnly, NoCapture<ArgIndex<0>>,
    IntrNoCallback
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<5>>, ImmArg<ArgIndex<6>>,
    ImmArg<ArgIndex<7>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<6>>, ImmArg<ArgIndex<7>>,
    ImmArg<ArgIndex<8>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<6>>, ImmArg<ArgIndex<7>>,
    ImmArg<ArgIndex<8>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_cl_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_cl_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_cl_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_cl_o_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_cl_o_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<9>>, ImmArg<ArgIndex<10>>,
    ImmArg<ArgIndex<11>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_cl_o_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<9>>, ImmArg<ArgIndex<10>>,
    ImmArg<ArgIndex<11>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_o_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_o_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_b_o_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<6>>, ImmArg<ArgIndex<7>>,
    ImmArg<ArgIndex<8>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_cl_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_cl_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<9>>, ImmArg<ArgIndex<10>>,
    ImmArg<ArgIndex<11>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_cl_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<9>>, ImmArg<ArgIndex<10>>,
    ImmArg<ArgIndex<11>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_cl_o_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<9>>, ImmArg<ArgIndex<10>>,
    ImmArg<ArgIndex<11>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_cl_o_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<10>>, ImmArg<ArgIndex<11>>,
    ImmArg<ArgIndex<12>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_cl_o_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<10>>, ImmArg<ArgIndex<11>>,
    ImmArg<ArgIndex<12>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_o_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_o_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<9>>, ImmArg<ArgIndex<10>>,
    ImmArg<ArgIndex<11>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_b_o_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<9>>, ImmArg<ArgIndex<10>>,
    ImmArg<ArgIndex<11>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_cl_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_cl_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_cl_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_cl_o_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_cl_o_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<9>>, ImmArg<ArgIndex<10>>,
    ImmArg<ArgIndex<11>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_cl_o_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<9>>, ImmArg<ArgIndex<10>>,
    ImmArg<ArgIndex<11>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_o_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_o_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_c_o_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_cl_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<6>>, ImmArg<ArgIndex<7>>,
    ImmArg<ArgIndex<8>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_cl_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_cl_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_cl_o_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_cl_o_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_cl_o_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<8>>, ImmArg<ArgIndex<9>>,
    ImmArg<ArgIndex<10>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<6>>, ImmArg<ArgIndex<7>>,
    ImmArg<ArgIndex<8>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_o_2d_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<6>>, ImmArg<ArgIndex<7>>,
    ImmArg<ArgIndex<8>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_o_2darray_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Effects.td: IsConvergent
defvar amdgcn_image_gather4_o_cube_properties = [
    IntrReadMem, IntrNoCallback, IntrNoFree, IntrWillReturn,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>,
    ImmArg<ArgIndex<9>>, IntrNoSync, IntrConvergent
];

// AMDGPU/Lifetime.td: NoFreeObj<RetIndex>
// This LLVM has no property for that.
defvar amdgcn_implicitarg_ptr_properties = [
    Align<RetIndex, 4>, NoUndef<RetIndex>, IntrNoMem, IntrSpeculatable,
    IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_init_whole_wave_properties = [
    IntrHasSideEffects, IntrNoMem, IntrConvergent, IntrNoCallback
];

// AMDGPU/Lifetime.td: NoFreeObj<RetIndex>
// This LLVM has no property for that.
defvar amdgcn_kernarg_segment_ptr_properties = [
    Align<RetIndex, 4>, NoUndef<RetIndex>, IntrNoMem, IntrSpeculatable,
    IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn
];

// AMDGPU/Lifetime.td: NoFreeObj<RetIndex>
// This LLVM has no property for that.
defvar amdgcn_queue_ptr_properties = [
    Align<RetIndex, 4>, NoUndef<RetIndex>, NonNull<RetIndex>, IntrNoMem,
    IntrSpeculatable, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_s_sleep_var_properties = [
    IntrNoMem, IntrHasSideEffects, IntrWillReturn, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_s_wait_event_export_ready_properties = [
    IntrNoMem, IntrHasSideEffects, IntrWillReturn, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_bf16_16x16x32_bf16_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_bf16_16x16x64_bf16_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<6>>,
    ImmArg<ArgIndex<7>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_bf16f32_16x16x64_bf16_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<6>>,
    ImmArg<ArgIndex<7>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f16_16x16x32_f16_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f16_16x16x64_f16_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<6>>,
    ImmArg<ArgIndex<7>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f16_16x16x128_bf8_bf8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f16_16x16x128_bf8_fp8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f16_16x16x128_fp8_bf8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f16_16x16x128_fp8_fp8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x32_bf8_bf8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x32_bf8_fp8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x32_bf16_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x32_f16_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x32_fp8_bf8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x32_fp8_fp8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x64_bf16_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<6>>,
    ImmArg<ArgIndex<7>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x64_f16_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<6>>,
    ImmArg<ArgIndex<7>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x128_bf8_bf8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x128_bf8_fp8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x128_fp8_bf8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_f32_16x16x128_fp8_fp8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<4>>, ImmArg<ArgIndex<5>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_i32_16x16x32_iu4_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<6>>,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_i32_16x16x32_iu8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<6>>,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_i32_16x16x64_iu4_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<6>>,
    IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar amdgcn_swmmac_i32_16x16x128_iu8_properties = [
    IntrNoMem, IntrConvergent, IntrWillReturn, IntrNoCreateUndefOrPoison,
    ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<2>>, ImmArg<ArgIndex<6>>,
    ImmArg<ArgIndex<7>>, ImmArg<ArgIndex<8>>, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar r600_group_barrier_properties = [
    IntrConvergent, IntrWillReturn, IntrNoCallback
];

// AMDGPU/Callbacks.td: Leaf
defvar read_volatile_register_properties = [
    IntrHasSideEffects, IntrNoCallback
];

#endif // GET_INTRINSIC_PROPERTIES
