/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DirectX effects                                                            *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from DirectXSemantics.td. GET_EFFECTS gives the queries
// and correctAttributes. GET_INTRINSIC_PROPERTIES gives the property lists that
// would make the corrections unnecessary.

#ifdef GET_EFFECTS
#undef GET_EFFECTS

#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsDirectX.h"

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

namespace llvm::isem::DirectX {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

inline MemoryEffects getMemoryEffects(LLVMContext &C, Intrinsic::ID IID) {
  switch (IID) {
  // DirectX/Resources.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
  case Intrinsic::dx_resource_getpointer:
    return MemoryEffects::inaccessibleMemOnly(ModRefInfo::Ref);
  // DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
  case Intrinsic::dx_wave_active_countbits:
  case Intrinsic::dx_wave_all:
  case Intrinsic::dx_wave_any:
  case Intrinsic::dx_wave_ballot:
  case Intrinsic::dx_wave_getlaneindex:
  case Intrinsic::dx_wave_readlane:
  case Intrinsic::dx_wave_reduce_max:
  case Intrinsic::dx_wave_reduce_min:
  case Intrinsic::dx_wave_reduce_sum:
  case Intrinsic::dx_wave_reduce_umax:
  case Intrinsic::dx_wave_reduce_umin:
  case Intrinsic::dx_wave_reduce_usum:
    return MemoryEffects::inaccessibleMemOnly(ModRefInfo::Ref);
  // DirectX/Effects.td: Memory<[IntrNoMem]>
  case Intrinsic::dx_wave_get_lane_count:
    return MemoryEffects::none();
  default:
    return Intrinsic::getFnAttributes(C, IID).getMemoryEffects();
  }
}

inline bool isConvergent(LLVMContext &C, Intrinsic::ID IID) {
  switch (IID) {
  // DirectX/Effects.td: IsConvergent
  case Intrinsic::dx_ddx_coarse:
  case Intrinsic::dx_ddx_fine:
  case Intrinsic::dx_ddy_coarse:
  case Intrinsic::dx_ddy_fine:
    return true;
  // DirectX/Resources.td: NotConvergent
  case Intrinsic::dx_resource_getpointer:
    return false;
  default:
    return Intrinsic::getFnAttributes(C, IID)
           .hasAttribute(Attribute::Convergent);
  }
}

/// Whether no call of the intrinsic runs a function.
inline bool isLeaf(LLVMContext &C, Intrinsic::ID IID) {
  switch (IID) {
  // DirectX/Effects.td: CallsOut<when = (all CallSiteHas<"trap-func-name">,
  // (not CallSiteHas<"nocallback">))>
  case Intrinsic::debugtrap:
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    return false;
  // DirectX/Effects.td: Leaf
  case Intrinsic::dx_flattened_thread_id_in_group:
  case Intrinsic::dx_group_id:
  case Intrinsic::dx_thread_id:
  case Intrinsic::dx_thread_id_in_group:
    return true;
  // DirectX/Resources.td: Leaf
  case Intrinsic::dx_resource_casthandle:
    return true;
  default:
    return Intrinsic::getFnAttributes(C, IID)
           .hasAttribute(Attribute::NoCallback);
  }
}

inline bool isNoFree(LLVMContext &C, Intrinsic::ID IID) {
  switch (IID) {
  // DirectX/Effects.td: NoFree<FnIndex>
  case Intrinsic::dx_flattened_thread_id_in_group:
  case Intrinsic::dx_group_id:
  case Intrinsic::dx_thread_id:
  case Intrinsic::dx_thread_id_in_group:
    return true;
  default:
    return Intrinsic::getFnAttributes(C, IID).hasAttribute(Attribute::NoFree);
  }
}

/// Whether the call frees nothing through the argument at Index.
inline bool isNoFreeArgument(Intrinsic::ID IID, unsigned Index) {
  return false;
}

/// Whether the returned object is never freed, or the passed object is not
/// freed during the call.
inline bool isNeverFreed(Intrinsic::ID IID, unsigned Index) {
  return false;
}

/// Whether the value at Index must not pass through a phi or select.
inline bool mustNotMerge(Intrinsic::ID IID, unsigned Index) {
  switch (IID) {
  // DirectX/Resources.td: OperandMustNotMerge<ArgIndex<0>>
  // The backend traces the handle to one binding.
  case Intrinsic::dx_resource_getdimensions_x:
  case Intrinsic::dx_resource_load_cbufferrow_2:
  case Intrinsic::dx_resource_load_cbufferrow_4:
  case Intrinsic::dx_resource_load_cbufferrow_8:
  case Intrinsic::dx_resource_load_rawbuffer:
  case Intrinsic::dx_resource_load_typedbuffer:
  case Intrinsic::dx_resource_store_rawbuffer:
  case Intrinsic::dx_resource_store_typedbuffer:
  case Intrinsic::dx_resource_updatecounter:
    return Index == AttributeList::FirstArgIndex + 0;
  // DirectX/Resources.td: ResultMustNotMerge
  // The backend traces each access to one resource.
  // DirectX/Resources.td: OperandMustNotMerge<ArgIndex<0>>
  // The backend traces the handle to one binding.
  case Intrinsic::dx_resource_getpointer:
    return Index == AttributeList::ReturnIndex ||
           Index == AttributeList::FirstArgIndex + 0;
  // DirectX/Resources.td: ResultMustNotMerge
  // The backend traces each access to one resource.
  case Intrinsic::dx_resource_handlefrombinding:
  case Intrinsic::dx_resource_handlefromimplicitbinding:
    return Index == AttributeList::ReturnIndex;
  default:
    return false;
  }
}

/// Whether each global in the address space is a resource.
inline bool holdsResources(unsigned AddressSpace) {
  return AddressSpace == 2;
}

// The demands on accesses. T is the type of a handle, or of the address of a
// global.

inline bool needsOneOffset(const Type &T) {
  // DirectX/Resources.td: OneOffset
  // The backend reads only the last offset.
  if (isHandle(T, "dx.RawBuffer") || isHandle(T, "dx.TypedBuffer") ||
      isHandle(T, "dx.CBuffer"))
    return true;
  // DirectX/Resources.td: OneOffset
  // DXIL loads a row, and extracts a constant position.
  if (isGlobal(T, 2))
    return true;
  return false;
}

inline bool needsConstantField(const Type &T) {
  // DirectX/Resources.td: ConstantField
  // The backend reads only the last offset.
  if (isHandle(T, "dx.RawBuffer") || isHandle(T, "dx.TypedBuffer") ||
      isHandle(T, "dx.CBuffer"))
    return true;
  // DirectX/Resources.td: ConstantField
  // DXIL loads a row, and extracts a constant position.
  if (isGlobal(T, 2))
    return true;
  return false;
}

inline bool needsConstantIndex(const Type &T) {
  // DirectX/Resources.td: ConstantIndex
  // DXIL loads a row, and extracts a constant position.
  if (isHandle(T, "dx.CBuffer"))
    return true;
  return false;
}

inline bool needsIndexInBytes(const Type &T) {
  // DirectX/Resources.td: IndexInBytes
  // The backend takes the index for the offset of the DXIL operation.
  if (isHandle(T, "dx.RawBuffer"))
    return true;
  return false;
}

inline bool needsWholeOrComponent(const Type &T) {
  // DirectX/Resources.td: WholeOrComponent
  // DXIL loads and stores whole elements, of which the backend can extract or
  // insert one component.
  if (isHandle(T, "dx.TypedBuffer"))
    return true;
  return false;
}

inline bool needsPlainScalars(const Type &T) {
  // DirectX/Resources.td: PlainScalars
  // The DXIL operations have no other overloads.
  if (isHandle(T, "dx.RawBuffer") || isHandle(T, "dx.TypedBuffer") ||
      isHandle(T, "dx.CBuffer"))
    return true;
  // DirectX/Resources.td: PlainScalars
  // The DXIL operations have no other overloads.
  if (isGlobal(T, 2))
    return true;
  return false;
}

inline bool needsWholeArrayElements(const Type &T) {
  return false;
}

inline unsigned getRowSize(const Type &T) {
  // DirectX/Resources.td: IndexInRows
  // DXIL loads a row, and extracts a constant position.
  if (isHandle(T, "dx.CBuffer"))
    return 16;
  // DirectX/Resources.td: IndexInRows
  // DXIL loads a row, and extracts a constant position.
  if (isGlobal(T, 2))
    return 16;
  return 0;
}

/// The operand that picks one of an array of resources.
inline std::optional<unsigned> getArrayIndexOperand(Intrinsic::ID IID) {
  switch (IID) {
  // DirectX/Resources.td: MakesHandle
  case Intrinsic::dx_resource_handlefrombinding:
  case Intrinsic::dx_resource_handlefromimplicitbinding:
    return 3;
  default:
    return std::nullopt;
  }
}

/// The operand that says whether that index may differ between lanes.
inline std::optional<unsigned> getNonUniformOperand(Intrinsic::ID IID) {
  return std::nullopt;
}

/// The intrinsic that says so where no operand does.
inline Intrinsic::ID getNonUniformMark(Intrinsic::ID IID) {
  switch (IID) {
  // DirectX/Resources.td: MakesHandle
  case Intrinsic::dx_resource_handlefrombinding:
  case Intrinsic::dx_resource_handlefromimplicitbinding:
    return Intrinsic::dx_resource_nonuniformindex;
  default:
    return Intrinsic::not_intrinsic;
  }
}

/// Whether integers of this width must be computed in 32 bits.
inline bool needsWidening(unsigned Bits) {
  // DirectX/Resources.td: WidensInteger
  // DXIL has no i8, to which the optimizer narrows divisions and switches. The
  // backend widens it again without regard to the high bits.
  if (Bits == 8)
    return true;
  return false;
}

using isem::narrowMemory;
using isem::setMemory;

/// The attributes of a declaration or a call of the intrinsic, with the
/// records' corrections.
inline AttributeList correctAttributes(LLVMContext &C, Intrinsic::ID IID,
                                       AttributeList Attrs, bool IsCallSite) {
  switch (IID) {
  // DirectX/Effects.td: IsConvergent
  // It reads the other lanes of its quad, so it must not move into a branch
  // that they may not take.
  case Intrinsic::dx_ddx_coarse:
  case Intrinsic::dx_ddx_fine:
  case Intrinsic::dx_ddy_coarse:
  case Intrinsic::dx_ddy_fine:
    Attrs = Attrs.addFnAttribute(C, Attribute::Convergent);
    return Attrs;
  // DirectX/Effects.td: Leaf
  // DirectX/Effects.td: NoFree<FnIndex>
  // Each becomes one DXIL operation that reads a system value.
  case Intrinsic::dx_flattened_thread_id_in_group:
  case Intrinsic::dx_group_id:
  case Intrinsic::dx_thread_id:
  case Intrinsic::dx_thread_id_in_group:
    Attrs = Attrs.addFnAttribute(C, Attribute::NoCallback);
    Attrs = Attrs.addFnAttribute(C, Attribute::NoFree);
    return Attrs;
  // DirectX/Effects.td: Lacks<IntrNoSync>
  // Synchronizing with other threads is its purpose.
  case Intrinsic::dx_group_memory_barrier_with_group_sync:
    Attrs = Attrs.removeFnAttribute(C, Attribute::NoSync);
    return Attrs;
  // DirectX/Resources.td: Leaf
  // Only changes the type of a handle while the backend lowers it.
  case Intrinsic::dx_resource_casthandle:
    Attrs = Attrs.addFnAttribute(C, Attribute::NoCallback);
    return Attrs;
  // DirectX/Resources.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
  // Reading memory keeps GVN from making a phi of it. It involves no other
  // lane, so it may sink, and a loop around it may unroll.
  case Intrinsic::dx_resource_getpointer:
    Attrs = setMemory(C, Attrs,
                      MemoryEffects::inaccessibleMemOnly(ModRefInfo::Ref));
    return Attrs;
  // DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
  // The result may depend on which lanes are helpers, and discard changes that.
  case Intrinsic::dx_wave_active_countbits:
  case Intrinsic::dx_wave_all:
  case Intrinsic::dx_wave_any:
  case Intrinsic::dx_wave_ballot:
  case Intrinsic::dx_wave_getlaneindex:
  case Intrinsic::dx_wave_readlane:
  case Intrinsic::dx_wave_reduce_max:
  case Intrinsic::dx_wave_reduce_min:
  case Intrinsic::dx_wave_reduce_sum:
  case Intrinsic::dx_wave_reduce_umax:
  case Intrinsic::dx_wave_reduce_umin:
  case Intrinsic::dx_wave_reduce_usum:
    Attrs = setMemory(C, Attrs,
                      MemoryEffects::inaccessibleMemOnly(ModRefInfo::Ref));
    return Attrs;
  // DirectX/Effects.td: Memory<[IntrNoMem]>
  // The size of a wave does not change while a shader runs.
  case Intrinsic::dx_wave_get_lane_count:
    Attrs = narrowMemory(C, Attrs, MemoryEffects::none());
    return Attrs;
  default:
    return Attrs;
  }
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::DirectX

#endif // GET_EFFECTS

#ifdef GET_INTRINSIC_PROPERTIES
// This part is TableGen. Each list is complete, so it suits the class
// Intrinsic, which adds no default properties.

// DirectX/Effects.td: IsConvergent
defvar dx_ddx_coarse_properties = [
    IntrNoMem, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrConvergent
];

// DirectX/Effects.td: IsConvergent
defvar dx_ddx_fine_properties = [
    IntrNoMem, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrConvergent
];

// DirectX/Effects.td: IsConvergent
defvar dx_ddy_coarse_properties = [
    IntrNoMem, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrConvergent
];

// DirectX/Effects.td: IsConvergent
defvar dx_ddy_fine_properties = [
    IntrNoMem, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrConvergent
];

// DirectX/Effects.td: Lacks<Commutative>
defvar dx_dot2_properties = [
    IntrNoMem, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn
];

// DirectX/Effects.td: Lacks<Commutative>
defvar dx_dot2add_properties = [
    IntrNoMem, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn
];

// DirectX/Effects.td: Lacks<Commutative>
defvar dx_dot3_properties = [
    IntrNoMem, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn
];

// DirectX/Effects.td: Lacks<Commutative>
defvar dx_dot4_properties = [
    IntrNoMem, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn
];

// DirectX/Effects.td: Leaf
// DirectX/Effects.td: NoFree<FnIndex>
defvar dx_flattened_thread_id_in_group_properties = [
    IntrNoMem, IntrWillReturn, IntrNoCallback, IntrNoFree
];

// DirectX/Effects.td: Leaf
// DirectX/Effects.td: NoFree<FnIndex>
defvar dx_group_id_properties = [
    IntrNoMem, IntrWillReturn, IntrNoCallback, IntrNoFree
];

// DirectX/Effects.td: Lacks<IntrNoSync>
defvar dx_group_memory_barrier_with_group_sync_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrWillReturn
];

// DirectX/Resources.td: Leaf
defvar dx_resource_casthandle_properties = [
    IntrNoCallback
];

// DirectX/Resources.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_resource_getpointer_properties = [
    IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn, IntrReadMem,
    IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Leaf
// DirectX/Effects.td: NoFree<FnIndex>
defvar dx_thread_id_properties = [
    IntrNoMem, IntrWillReturn, IntrNoCallback, IntrNoFree
];

// DirectX/Effects.td: Leaf
// DirectX/Effects.td: NoFree<FnIndex>
defvar dx_thread_id_in_group_properties = [
    IntrNoMem, IntrWillReturn, IntrNoCallback, IntrNoFree
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_active_countbits_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_all_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_any_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_ballot_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Memory<[IntrNoMem]>
defvar dx_wave_get_lane_count_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrNoMem
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_getlaneindex_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_readlane_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_reduce_max_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_reduce_min_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_reduce_sum_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_reduce_umax_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_reduce_umin_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

// DirectX/Effects.td: Memory<[IntrReadMem, IntrInaccessibleMemOnly]>
defvar dx_wave_reduce_usum_properties = [
    IntrConvergent, IntrNoCallback, IntrNoFree, IntrNoSync, IntrWillReturn,
    IntrReadMem, IntrInaccessibleMemOnly
];

#endif // GET_INTRINSIC_PROPERTIES
