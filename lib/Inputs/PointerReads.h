//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which bytes are read through a pointer, wherever in the module it goes.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_POINTERREADS_H
#define ISEM_LIB_INPUTS_POINTERREADS_H

#include "Inputs/ByteRanges.h"
#include "Inputs/Digraph.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/PointerIntPair.h"
#include "llvm/IR/InstrTypes.h"

namespace llvm::isem {

/// Builds a graph of the values derived from some pointers, and gives each the
/// offsets, relative to itself, that are read through it. A parameter is thus
/// summarized once, whatever offsets its callers pass.
class PointerReads {
public:
  /// With \p OnlyKnownOffsets, a pointer that escapes or moves by an unknown
  /// amount reads nothing. Otherwise it reads all that it might.
  PointerReads(ArrayRef<const CallBase *> Roots, bool OnlyKnownOffsets);

  bool mayRead(const CallBase &Root, ByteRange Bytes) const;

  struct Witness {
    /// The calls that pass the pointer on, outermost first.
    SmallVector<const CallBase *> Calls;
    /// Null if the pointer moves in a loop.
    const Instruction *User = nullptr;
    /// Whether the user is an access at an offset that is known.
    bool IsExact = false;
  };

  /// Why mayRead() is true.
  Witness explain(const CallBase &Root, ByteRange Bytes) const;

private:
  /// A pointer that a function was passed may be returned, because the caller
  /// goes on following it. One that it made itself may not.
  enum Role { Made, Passed, Returned };
  /// For Returned, the value is the function.
  using Key = PointerIntPair<const Value *, 2, Role>;

  struct Access {
    const Instruction *User;
    ByteRange Bytes;
  };

  struct Node {
    Key Pointer;
    SmallVector<Access, 0> Accesses;
    ByteRanges Read;
  };

  struct Step {
    ByteRange Shift;
    /// Set where the pointer becomes a parameter.
    const CallBase *Call;
  };

  unsigned getNode(const Value *V, Role R);
  void addStep(unsigned From, unsigned To, Step S = {});
  void addAccess(unsigned From, const Instruction &User, TypeSize Size);
  void addEscape(unsigned From, const Instruction &User);
  void visitUse(unsigned From, const Use &U);
  void visitCall(unsigned From, const CallBase &Call, const Use &U);
  void solve(ArrayRef<unsigned> SCC);

  bool OnlyKnownOffsets;
  DenseMap<Key, unsigned> Numbers;
  std::vector<Node> Nodes;
  std::vector<Step> Steps;
  Digraph Graph;
};

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_POINTERREADS_H
