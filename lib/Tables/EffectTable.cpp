//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Wraps the output of -gen-effects.
///
//===----------------------------------------------------------------------===//

#include "Generated.h"
#include "Tables.h"

#define GET_EFFECTS
#include ISEM_GENERATED(GenEffects.inc)

using namespace llvm;

const isem::EffectTable &isem::ISEM_TARGET::getEffectTable() {
  static const EffectTable Table = {resolveIntrinsic,
                                    correctAttributes,
                                    isNeverFreed,
                                    {ISEM_RESOURCE_DEMANDS}};
  return Table;
}
