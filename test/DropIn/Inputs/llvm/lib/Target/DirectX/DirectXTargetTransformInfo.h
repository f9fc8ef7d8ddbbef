//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock that has no folds.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_DIRECTX_DIRECTXTARGETTRANSFORMINFO_H
#define ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_DIRECTX_DIRECTXTARGETTRANSFORMINFO_H

#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace llvm {

class DirectXTTIImpl : public TargetTransformInfoImplBase {
public:
  explicit DirectXTTIImpl(const DataLayout &Layout)
      : TargetTransformInfoImplBase(Layout) {}

  bool isTargetIntrinsicTriviallyScalarizable(Intrinsic::ID) const override;
  bool isTargetIntrinsicWithScalarOpAtArg(Intrinsic::ID,
                                          unsigned) const override;
  bool isTargetIntrinsicWithOverloadTypeAtArg(Intrinsic::ID,
                                              int) const override;

protected:
  const MCSubtargetInfo *getST() const { return nullptr; }
};

} // namespace llvm

#endif // ISEM_TEST_DROPIN_INPUTS_LLVM_LIB_TARGET_DIRECTX_DIRECTXTARGETTRANSFORMINFO_H
