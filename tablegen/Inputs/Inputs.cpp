//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Selects among the implicit inputs.
///
//===----------------------------------------------------------------------===//

#include "Inputs/Inputs.h"

using namespace llvm;
using namespace llvm::isem;

std::vector<const ImplicitInput *> InputModel::getInputs(InputMask Mask) const {
  std::vector<const ImplicitInput *> Selected;
  for (auto [Index, Input] : enumerate(Inputs))
    if (Mask >> Index & 1)
      Selected.push_back(&Input);
  return Selected;
}

InputMask InputModel::getInputsWith(bool ImplicitInput::*Flag) const {
  InputMask Mask = 0;
  for (auto [Index, Input] : enumerate(Inputs))
    Mask |= InputMask(Input.*Flag) << Index;
  return Mask;
}

const Fact *InputModel::findHiddenArgumentsRead(const IntrinsicInfo &I) const {
  const Fact *Reads = I.find(Fact::Kind::Reads);
  return Reads && Inputs[Reads->ReadInput].HoldsHiddenArguments ? Reads
                                                                : nullptr;
}
