//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Copies of a web that carry other values.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RESOURCEREPAIR_CARRIER_H
#define ISEM_LIB_RESOURCEREPAIR_CARRIER_H

#include "Places.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm::isem {

/// One of the values that a handle or pointer is made of.
struct Part {
  enum Kind {
    RootTag,
    IndexerTag,
    RootOperand,
    IndexerOperand,
    /// The part of the offset that Place::Field stands for.
    Field,
    /// The rest of the offset.
    Index,
    /// The pointer itself, where it points to plain memory.
    Plain
  } K;
  /// Null for Plain, which has the type of each node.
  Type *Ty = nullptr;
  unsigned OperandNo = 0;
};

/// A copy of the web takes the same turns at run time, so it delivers the part
/// that belongs to whatever was chosen. Each node is copied at most once for
/// each part, and all accesses share the copies.
class Carrier {
public:
  /// The function must have no unreachable blocks.
  Carrier(Function &F, const ResourceWeb &Web, const PlaceAnalysis &Places,
          const ResourceRules &Rules);

  /// Part \p P of \p V, available wherever \p V is.
  Value *carry(const Part &P, Value &V);

  /// What this builds is simplified with the copies.
  IRBuilderBase &getBuilder() { return B; }
  /// Most of a copy merges one value with itself or poison, and is not needed.
  void simplify();

private:
  using Copies = DenseMap<Value *, TrackingVH<Value>>;

  Value *getWithoutInputs(const Part &P, Value &V) const;
  Value *freeze(Value &V, Instruction &User, const Part &P);
  Value *getOffset(const Part &P, GetElementPtrInst &GEP);
  Value *getShadowSlot(Value &Shadow, Instruction &Access);
  Value *open(const Part &P, Instruction &Node);
  void close(Instruction &Node, Copies &Done);
  Value *copy(const Part &P, Instruction &Node, Copies &Done);

  Function &F;
  const ResourceWeb &Web;
  const PlaceAnalysis &Places;
  const ResourceRules &Rules;
  SmallVector<WeakVH> Built;
  IRBuilder<ConstantFolder, IRBuilderCallbackInserter> B;
  std::map<std::tuple<Part::Kind, Type *, unsigned>, Copies> CopiesOf;
  DenseMap<Value *, Instruction *> Frozen;
  /// Those of Frozen that a branch may depend on.
  SmallPtrSet<Value *, 8> Branching;
};

} // namespace llvm::isem

#endif // ISEM_LIB_RESOURCEREPAIR_CARRIER_H
