//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock verifier, with a check of its own.
///
//===----------------------------------------------------------------------===//

#include "Mock.h"

using namespace llvm;

namespace {

struct Verifier {
  // NOLINTNEXTLINE(readability-identifier-naming): It is LLVM's name.
  void CheckFailed(const Twine &Message, const Value *) {
    outs() << ", invalid: " << Message;
  }
  void visitIntrinsicCall(Intrinsic::ID Which, CallBase &Site) {
    switch (Which) {
    case Intrinsic::donothing:
      return CheckFailed("it does nothing", &Site);
    default:
      break;
    }
  }
};

} // namespace

void mock::verify(IntrinsicInst &Call) {
  Verifier().visitIntrinsicCall(Call.getIntrinsicID(), Call);
}
