//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Wraps the output of -gen-attributor.
///
//===----------------------------------------------------------------------===//

#include "Generated.h"
#include "Tables.h"

#define GET_ATTRIBUTOR_TABLES
#include ISEM_GENERATED(GenAttributor.inc)

using namespace llvm;
namespace generated = llvm::isem::ISEM_TARGET;

namespace {

class BoundRules final : public isem::SubtargetRules {
public:
  explicit BoundRules(generated::Subtarget ST) : ST(ST) {}

  void forEachIntrinsicNeed(isem::IntrinsicID IID, const CallBase &CB,
                            isem::NeedFn Need) const override {
    generated::forEachIntrinsicNeed(IID, CB, *CB.getFunction(), ST, Need);
  }
  bool mayHaveNeeds(const Instruction &I) const override {
    return generated::mayHaveNeeds(I);
  }
  void forEachInstructionNeed(const Instruction &I,
                              isem::NeedFn Need) const override {
    generated::forEachInstructionNeed(I, *I.getFunction(), ST, Need);
  }
  void forEachCastNeed(unsigned AddressSpace, const Function &F,
                       isem::NeedFn Need) const override {
    generated::forEachCastNeed(AddressSpace, F, ST, Need);
  }
  void forEachGlobalNeed(unsigned AddressSpace, const Function &F,
                         isem::NeedFn Need) const override {
    generated::forEachGlobalNeed(AddressSpace, F, ST, Need);
  }
  void forEachFunctionNeed(const Function &F,
                           isem::NeedFn Need) const override {
    generated::forEachFunctionNeed(F, ST, Need);
  }
  bool mayCallOut(isem::IntrinsicID IID, const CallBase &CB) const override {
    return generated::mayCallOut(IID, CB, *CB.getFunction(), ST);
  }
  bool hasRegisterBudget(const Function &F) const override {
    return generated::hasRegisterBudget(F, ST);
  }
  StringRef getUsesAnyRegistersRecord(const Function &F) const override {
    return generated::getUsesAnyRegistersRecord(F, ST);
  }

private:
  generated::Subtarget ST;
};

} // namespace

static std::unique_ptr<isem::SubtargetRules>
getRules(const MCSubtargetInfo &STI, unsigned CodeObjectVersion) {
  return std::make_unique<BoundRules>(
      generated::getSubtarget(STI, CodeObjectVersion));
}

const isem::InputTable &isem::ISEM_TARGET::getInputTable() {
  static const InputTable Table = {
      Architectures,
      InputAttributes,
      ALWAYS_IN_ENTRY,
      CodeObjectFlag,
      CodeObjectVersions,
      ConditionFeatures,
      OptionFeatures,
      {RegisterAttribute, RegisterLetter, RegisterCount, RegisterWidth},
      {LoweredAddressSpace, LoweringInputs, LoweringSanitizer, LoweringRecord},
      getCodeObjectVersion,
      getRules,
      isEntryFunction,
      isGraphicsFunction,
      isInferredByLLVM,
      returnsHiddenArguments,
      forEachHiddenArgument,
      getCallsOutRecord,
      getRegisterNameOperand};
  return Table;
}
