//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The output of -gen-effects, behind an interface that names no target.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_TABLES_EFFECTTABLE_H
#define ISEM_LIB_TABLES_EFFECTTABLE_H

#include <optional>

namespace llvm {
class AttributeList;
class Function;
class LLVMContext;
class Type;
} // namespace llvm

namespace llvm::isem {

/// An Intrinsic::ID, or the ID given to an intrinsic that LLVM lacks.
using IntrinsicID = unsigned;

/// What a backend demands of resource handles and pointers. Each member is the
/// generated function of the same name.
struct ResourceDemands {
  IntrinsicID (*ResolveIntrinsic)(const Function &);
  bool (*MustNotMerge)(IntrinsicID, unsigned AttributeIndex);
  bool (*HoldsResources)(unsigned AddressSpace);

  // These take the type of a handle, or of the address of a global.
  bool (*NeedsOneOffset)(const Type &);
  bool (*NeedsConstantField)(const Type &);
  bool (*NeedsConstantIndex)(const Type &);
  bool (*NeedsIndexInBytes)(const Type &);
  bool (*NeedsWholeOrComponent)(const Type &);
  bool (*NeedsPlainScalars)(const Type &);
  bool (*NeedsWholeArrayElements)(const Type &);
  unsigned (*GetRowSize)(const Type &);

  std::optional<unsigned> (*GetArrayIndexOperand)(IntrinsicID);
  std::optional<unsigned> (*GetNonUniformOperand)(IntrinsicID);
  IntrinsicID (*GetNonUniformMark)(IntrinsicID);

  bool (*NeedsWidening)(unsigned Bits);
};

/// The members of ResourceDemands, where a target's GET_EFFECTS is in scope.
#define ISEM_RESOURCE_DEMANDS                                                  \
  resolveIntrinsic, mustNotMerge, holdsResources, needsOneOffset,              \
      needsConstantField, needsConstantIndex, needsIndexInBytes,               \
      needsWholeOrComponent, needsPlainScalars, needsWholeArrayElements,       \
      getRowSize, getArrayIndexOperand, getNonUniformOperand,                  \
      getNonUniformMark, needsWidening

struct EffectTable {
  /// Zero for a function that is no known intrinsic.
  IntrinsicID (*ResolveIntrinsic)(const Function &);
  AttributeList (*CorrectAttributes)(LLVMContext &, IntrinsicID, AttributeList,
                                     bool IsCallSite);
  bool (*IsNeverFreed)(IntrinsicID, unsigned AttributeIndex);
  ResourceDemands Resources;
};

} // namespace llvm::isem

#endif // ISEM_LIB_TABLES_EFFECTTABLE_H
