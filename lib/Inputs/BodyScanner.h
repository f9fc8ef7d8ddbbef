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
#include "Inputs/Operands.h"

namespace llvm::isem {

/// Fills in a NeedGraph.
class BodyScanner {
public:
  BodyScanner(NeedGraph &G, unsigned CodeObjectVersion);

  void scan(unsigned Node);

  ArrayRef<const CallBase *> getHiddenArgumentPointers() const {
    return HiddenArgumentPointers;
  }

private:
  /// One for each code object version that the module may have.
  using RuleSet = std::vector<std::unique_ptr<SubtargetRules>>;

  const RuleSet &getRules(const Function &F);
  bool scanAttributes(const Function &F);
  void scanAddressSpaces(const Instruction &I);
  void scanCall(const CallBase &Call);
  void scanIntrinsic(IntrinsicID IID, const CallBase &Call);
  void add(Cause::Kind K, Needs What, const Instruction *At = nullptr,
           StringRef Record = {});
  /// Adds what unseen code may need, given \p P.
  void addUnknown(Cause::Kind K, Promise P, const Instruction *At = nullptr,
                  StringRef Record = {});

  NeedGraph &G;
  const InputTable &Table;
  SmallVector<unsigned> Versions;
  PromiseReader Promises;
  ConstantScanner Constants;
  SubtargetCache Subtargets;
  DenseMap<const MCSubtargetInfo *, RuleSet> RulesBySubtarget;
  DenseMap<AttributeSet, const MCSubtargetInfo *> SubtargetByAttributes;
  std::vector<const CallBase *> HiddenArgumentPointers;

  // The function being scanned.
  unsigned Current = 0;
  const RuleSet *Rules = nullptr;
  /// The inputs that it gets without asking.
  InputMask Free = 0;
  AddressSpaceUses Seen;
};

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_BODYSCANNER_H
