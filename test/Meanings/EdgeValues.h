//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The numbers at which arithmetic is most likely to go wrong.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TEST_MEANINGS_EDGEVALUES_H
#define ISEM_TEST_MEANINGS_EDGEVALUES_H

#include "Runtime/Arithmetic.h"
#include "Term/Operator.h"
#include <vector>

namespace llvm::isem {

inline std::vector<APInt> getEdgeValues(ScalarType Type) {
  std::vector<APInt> Edges;
  auto Add = [&](const APInt &Bits) {
    if (!is_contained(Edges, Bits))
      Edges.push_back(Bits);
  };
  if (!Type.Semantics) {
    for (int64_t Value : {0, 1, -1, 3, -8, 24, 31, 32, 64, 0x8000, 0x800000,
                          0xffffff, 0x1000001})
      Add(makeInt(Type.Width, Value));
    Add(makeInt(Type.Width, Type.Width));
    Add(makeInt(Type.Width, Type.Width - 1));
    Add(APInt::getSignedMinValue(Type.Width));
    Add(APInt::getSignedMaxValue(Type.Width));
    return Edges;
  }
  const fltSemantics &Of = *Type.Semantics;
  for (const APFloat &Value :
       {APFloat::getZero(Of), makeFloat(Of, 1), makeFloat(Of, 2.7),
        APFloat::getSmallest(Of), APFloat::getSmallestNormalized(Of),
        APFloat::getLargest(Of), APFloat::getInf(Of), APFloat::getQNaN(Of)}) {
    Add(Value.bitcastToAPInt());
    Add(neg(Value).bitcastToAPInt());
  }
  Add(makeFloat(Of, 0.25).bitcastToAPInt());
  Add(APFloat::getSmallestNormalized(Of).bitcastToAPInt() - 1);
  Add(APFloat::getSNaN(Of).bitcastToAPInt());
  return Edges;
}

} // namespace llvm::isem

#endif // ISEM_TEST_MEANINGS_EDGEVALUES_H
