//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The phis, selects and offsets between a merged value and its sources.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_MERGEWEB_H
#define ISEM_LIB_RESOURCEREPAIR_MERGEWEB_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SetVector.h"

namespace llvm {
class DominatorTree;
class Instruction;
class Twine;
class Type;
class Value;
} // namespace llvm

namespace llvm::isem {

/// A copy of the web that merges other values takes the same turns at run time,
/// so it delivers whatever belongs to the source that was chosen.
class MergeWeb {
public:
  /// The function must have no unreachable blocks.
  MergeWeb(Instruction &Merge, const DominatorTree &DT);

  /// Without poison and undef.
  ArrayRef<Value *> getSources() const { return Sources.getArrayRef(); }
  bool hasOffsets() const;

  /// Whether \p V can be used after the web, and still has there the value that
  /// it had at any source. A value that a loop redefines may not.
  bool isStable(const Value &V) const;

  /// Gives null for a source at which the value does not matter.
  using SourceFn = function_ref<Value *(Value *Source)>;

  /// Builds a copy of the web that merges values of type \p Ty. With
  /// \p AddOffsets it also adds up the offsets on the way.
  Value *carry(Type *Ty, const Twine &Name, SourceFn AtSource,
               bool AddOffsets = false) const;

private:
  Instruction &Merge;
  const DominatorTree &DT;
  /// Each after its operands, except that phis come before theirs.
  SetVector<Instruction *> Nodes;
  SetVector<Value *> Sources;
};

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_MERGEWEB_H
