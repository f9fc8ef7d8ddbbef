//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Mock questions about uniformity and address spaces.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace {

struct GCNTTIImpl {
  const MCSubtargetInfo *getST() const { return ST; }

  bool isSourceOfDivergence(const Value *Asked) const {
    switch (Intrinsic::ID Which = cast<CallBase>(Asked)->getIntrinsicID()) {
    case Intrinsic::amdgcn_workitem_id_z:
      return !Asked->getName().starts_with("flat");
    default:
      return mock::isIntrinsicSourceOfDivergence(Which);
    }
  }

  bool isAlwaysUniform(const Value *Asked) const {
    if (const auto *Call = dyn_cast<CallBase>(Asked))
      return mock::isIntrinsicAlwaysUniform(Call->getIntrinsicID());
    return false;
  }

  bool collectFlatAddressOperands(SmallVectorImpl<int> &Places,
                                  Intrinsic::ID Which) const {
    if (Which == Intrinsic::amdgcn_s_prefetch_data)
      Places.push_back(0);
    return !Places.empty();
  }

  Value *rewriteIntrinsicWithAddressSpace(IntrinsicInst *Call, Value *Flat,
                                          Value *Better) const {
    if (Call->getIntrinsicID() == Intrinsic::amdgcn_is_shared)
      outs() << "; The backend rewrites " << Call->getName() << " from "
             << Flat->getName() << " to " << Better->getName() << '\n';
    return nullptr;
  }

  const MCSubtargetInfo *ST;
};

} // namespace

StringRef mock::getUniformity(const IntrinsicInst &Call,
                              const MCSubtargetInfo &ST) {
  GCNTTIImpl Info{&ST};
  if (Info.isSourceOfDivergence(&Call))
    return Info.isAlwaysUniform(&Call) ? "both" : "divergent";
  return Info.isAlwaysUniform(&Call) ? "uniform" : "follows";
}

void mock::inferAddressSpaces(IntrinsicInst &Call) {
  GCNTTIImpl Info{nullptr};
  SmallVector<int> Places;
  if (Info.collectFlatAddressOperands(Places, Call.getIntrinsicID()))
    for (int Place : Places)
      if (auto *Cast = dyn_cast<AddrSpaceCastInst>(Call.getArgOperand(Place)))
        Info.rewriteIntrinsicWithAddressSpace(&Call, Cast, Cast->getOperand(0));
}
