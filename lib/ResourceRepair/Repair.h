//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The entry points of the resource repair. This folder needs only LLVM, so
/// that a backend can compile it.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_REPAIR_H
#define ISEM_LIB_RESOURCEREPAIR_REPAIR_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include <optional>

namespace llvm {
class Function;
class Instruction;
class Module;
class Twine;
class Type;
} // namespace llvm

namespace llvm::isem {

/// What a backend demands of resource handles and pointers. Each member is the
/// generated function of the same name.
struct ResourceDemands {
  unsigned (*ResolveIntrinsic)(const Function &);
  bool (*MustNotMerge)(unsigned IID, unsigned AttributeIndex);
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

  std::optional<unsigned> (*GetArrayIndexOperand)(unsigned IID);
  std::optional<unsigned> (*GetNonUniformOperand)(unsigned IID);
  unsigned (*GetNonUniformMark)(unsigned IID);
};

/// Takes a clause that is meant to follow the name of the function.
using ReportFn = function_ref<void(Instruction &, const Twine &Problem)>;

/// Rewrites the accesses that do not meet \p Demands, and reports those that it
/// cannot rewrite. Returns whether \p M changed.
bool repairResources(Module &M, const ResourceDemands &Demands,
                     ReportFn Report);

/// Reports each place that does not meet \p Demands.
void checkResources(Module &M, const ResourceDemands &Demands, ReportFn Report);

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_REPAIR_H
