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

#ifndef ISEM_LIB_PLUGIN_TABLES_EFFECTTABLE_H
#define ISEM_LIB_PLUGIN_TABLES_EFFECTTABLE_H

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

struct EffectTable {
  /// Zero for a function that is no known intrinsic.
  IntrinsicID (*ResolveIntrinsic)(const Function &);
  AttributeList (*CorrectAttributes)(LLVMContext &, IntrinsicID, AttributeList,
                                     bool IsCallSite);
  bool (*IsNeverFreed)(IntrinsicID, unsigned AttributeIndex);
  bool (*MustNotMerge)(IntrinsicID, unsigned AttributeIndex);
  bool (*HoldsResources)(unsigned AddressSpace);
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
};

} // namespace llvm::isem

#endif // ISEM_LIB_PLUGIN_TABLES_EFFECTTABLE_H
