//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The one walk over each function, which finds its own needs and its calls.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_BODYSCANNER_H
#define ISEM_LIB_INPUTS_BODYSCANNER_H

#include "Inputs/NeedGraph.h"

namespace llvm::isem {

/// Fills in a NeedGraph.
class BodyScanner {
public:
  BodyScanner(NeedGraph &G, ScanCache &Shared, unsigned CodeObjectVersion);

  void scan(unsigned Node);

  ArrayRef<const CallBase *> getHiddenArgumentPointers() const {
    return HiddenArgumentPointers;
  }

private:
  /// One for each subtarget and code object version that a function may have.
  using RuleSet = std::vector<std::unique_ptr<SubtargetRules>>;

  const RuleSet &getRules(const Function &F);
  ArrayRef<Suspect> getSuspects(const Function &F);
  bool scanAttributes(const Function &F);
  void scanInstruction(const Suspect &S);
  void scanCall(const CallBase &Call);
  void scanIntrinsic(IntrinsicID IID, const CallBase &Call);
  void addCall(const CallBase &Call, unsigned Callee, Promise Site);
  ArrayRef<unsigned> getGroups(Callees Listed);
  unsigned getCorrectedCallees();
  /// Adds what `Query(Rules, Need)` reports for any of the function's rules, or
  /// with \p OnlyCertain for all of them.
  template <typename Fn>
  void ask(Cause::Kind K, const Instruction *At, bool OnlyCertain, Fn Query);
  void add(Cause::Kind K, Needs What, const Instruction *At = nullptr,
           StringRef Record = {});
  /// Adds what unseen code may need, given \p P.
  void addUnknown(Cause::Kind K, Promise P, const Instruction *At = nullptr,
                  StringRef Record = {});

  NeedGraph &G;
  ScanCache &Shared;
  const InputTable &Table;
  SmallVector<unsigned> Versions;
  PromiseReader Promises;
  CalleeFinder Finder;
  /// By the first subtarget, which no two lists share.
  DenseMap<const MCSubtargetInfo *, RuleSet> RulesBySubtarget;
  DenseMap<AttributeSet, SubtargetList> SubtargetsByAttributes;
  DenseMap<const MDNode *, SmallVector<unsigned, 2>> GroupsByList;
  std::optional<unsigned> CorrectedCallees;
  std::vector<const CallBase *> HiddenArgumentPointers;

  // The function being scanned.
  unsigned Current = 0;
  const RuleSet *Rules = nullptr;
  /// The inputs that it gets without asking.
  InputMask Free = 0;
};

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_BODYSCANNER_H
