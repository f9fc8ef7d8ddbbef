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
#include "Inputs/Operands.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/PointerIntPair.h"
#include "llvm/IR/InstrTypes.h"
#include <deque>

namespace llvm::isem {

/// Builds a graph of the values derived from some pointers, and gives each the
/// offsets, relative to itself, that are read through it. A parameter is thus
/// summarized once, whatever offsets its callers pass.
class PointerReads {
public:
  /// What a pointer reads once it escapes or moves by an unknown amount.
  enum class Doubt {
    ReadsAll,
    ReadsNothing,
    /// All if unseen code claims not to read it, and otherwise nothing.
    ReadsAllIfDenied
  };

  PointerReads(ArrayRef<const CallBase *> Roots, Doubt InDoubt);

  bool mayRead(const CallBase &Root, ByteRange Bytes) const;

  struct Witness {
    /// The first few calls that pass the pointer on, outermost first.
    SmallVector<const CallBase *> Calls;
    unsigned MoreCalls = 0;
    /// Null if the pointer moves in a loop.
    const Instruction *User = nullptr;
    /// Whether the user is an access at an offset that is known.
    bool IsExact = false;
  };

  /// Why mayRead() is true.
  Witness explain(const CallBase &Root, ByteRange Bytes,
                  unsigned MaxCalls) const;

private:
  /// A pointer that a function was passed may be returned, because the caller
  /// goes on following it. One that it made itself may not.
  enum Role { Made, Passed, Returned };
  /// For Returned, the value is the function. A junction has none.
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

  /// Where a pointer enters and leaves the functions that a call may reach.
  struct Junction {
    unsigned Parameters = 0;
    unsigned Results = 0;
    bool HasUnseenCode = false;
  };

  /// A way from a node to an access. Explanations share their tails.
  struct Trail {
    /// With its bytes relative to the node.
    Access End;
    bool IsExact = false;
    unsigned NumCalls = 0;
    const CallBase *FirstCall = nullptr;
    const Trail *AfterFirstCall = nullptr;
  };

  unsigned addJunctionNode();
  Junction join(ArrayRef<const Function *> Functions, const CallBase &Call,
                unsigned Position);
  const Trail &findTrail(unsigned Start, ByteRange Bytes) const;
  unsigned getNode(const Value *V, Role R);
  void addStep(unsigned From, unsigned To, Step S = {});
  void addAccess(unsigned From, const Instruction &User, TypeSize Size);
  void addEscape(unsigned From, const Instruction &User);
  void visitUse(unsigned From, const Use &U);
  void visitCall(unsigned From, const CallBase &Call, const Use &U);
  void solve(ArrayRef<unsigned> SCC);

  Doubt InDoubt;
  CalleeFinder Finder;
  DenseMap<std::tuple<const MDNode *, const FunctionType *, unsigned>, Junction>
      SharedJunctions;
  DenseMap<Key, unsigned> Numbers;
  std::vector<Node> Nodes;
  std::vector<Step> Steps;
  Digraph Graph;
  mutable std::deque<Trail> Trails;
  mutable DenseMap<unsigned, SmallVector<const Trail *, 1>> TrailsByNode;
};

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_POINTERREADS_H
