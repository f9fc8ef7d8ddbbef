//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The call graph of a module, with what each function needs.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_NEEDGRAPH_H
#define ISEM_LIB_INPUTS_NEEDGRAPH_H

#include "Inputs/Needs.h"
#include "Inputs/PointerReads.h"
#include "Support/Targets.h"

namespace llvm::isem {

/// Why a function needs something that no callee of it accounts for.
struct Cause {
  enum class Kind {
    Intrinsic,
    CallsOut,
    UnknownCallee,
    Expansion,
    Cast,
    Global,
    OverlookedGlobal,
    SanitizedGlobal,
    HiddenArgument,
    Registers,
    FunctionAttribute,
    Declaration,
    Replaceable,
    NotOptimized,
    Graphics
  };

  Kind K;
  Needs What;
  /// Null for a cause that is a property of the function.
  const Instruction *At = nullptr;
  StringRef Record;
  /// For a HiddenArgument.
  ByteRange Bytes;
  unsigned Node = 0;

  /// Whether the instruction is a call that itself needs \p What.
  bool isNeedOfCall() const {
    return K == Kind::Intrinsic || K == Kind::Registers;
  }
};

/// An instruction that may add to the needs of its function.
struct Suspect {
  const Instruction *I;
  /// The first use of an address space speaks for all in the function.
  AddressSpaceUses FirstUses;
  bool MayHaveNeeds;
};

/// What two graphs of a module can share, if promises only weaken in between.
struct ScanCache {
  SubtargetCache Subtargets;
  ConstantScanner Constants;
  DenseMap<const Function *, std::vector<Suspect>> Suspects;
};

class NeedGraph {
public:
  enum class Mode {
    /// All that a function may need, if the promises in the module are true.
    TrustPromises,
    /// The same, trusting only promises about code that cannot be seen.
    Recompute,
    /// What contradicts a promise that a front end or the stock pass made:
    /// visible code, and the calls that the stock pass overlooks.
    Contradictions,
    /// Only what visible code is certain to ask for.
    Evidence
  };

  /// A function, or a group of functions that many calls may reach.
  struct Node {
    /// Null for a group.
    Function *F = nullptr;
    /// Whether a call of it surely reaches a definition.
    bool IsDefined = false;
    /// With its callees.
    Needs Total;
    /// The part of the function's promise that the mode trusts.
    Promise Trusted;
    bool HasRegisterBudget = false;
  };

  struct Call {
    /// Null for the edge from a group to a member.
    const CallBase *Site;
    Promise Trusted;
  };

  /// Causes are kept only if \p Explain is set. \p BeforeLink allows for what a
  /// link may yet change.
  NeedGraph(Module &M, const TargetTables &Tables, Mode How, bool Explain,
            bool BeforeLink = false, ScanCache *Shared = nullptr);

  const InputTable &getTable() const { return Tables.Inputs; }
  ArrayRef<Node> getNodes() const { return Nodes; }
  /// The first nodes, up to the groups.
  ArrayRef<Node> getFunctions() const {
    return getNodes().take_front(Numbers.size());
  }
  const Digraph &getGraph() const { return Graph; }
  const Call &getCall(unsigned Edge) const { return Calls[Edge]; }
  ArrayRef<Cause> getCauses() const { return Causes; }
  const PointerReads &getHiddenReads() const { return *HiddenReads; }
  /// The input mask with every input in it.
  InputMask getAllInputs() const {
    return maskTrailingOnes<InputMask>(Tables.Inputs.InputAttributes.size());
  }

private:
  friend class BodyScanner;

  /// Whether only what can be seen counts.
  bool ignoresDoubt() const {
    return How == Mode::Contradictions || How == Mode::Evidence;
  }
  unsigned addGroup(bool IsDefined);
  void addEdge(unsigned From, unsigned To, Call Through);
  void addCause(unsigned N, Cause C);
  void chargeLowering(const Module &M, bool BeforeLink);
  void chargeHiddenArguments(ArrayRef<const CallBase *> Roots,
                             unsigned CodeObjectVersion);
  void propagate(ArrayRef<unsigned> SCC, std::vector<unsigned> &Component);

  const TargetTables &Tables;
  Mode How;
  bool Explain;
  std::vector<Node> Nodes;
  DenseMap<const Function *, unsigned> Numbers;
  Digraph Graph;
  std::vector<Call> Calls;
  std::vector<Cause> Causes;
  std::unique_ptr<PointerReads> HiddenReads;
};

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_NEEDGRAPH_H
