//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The lanes that a proof is about.
///
//===----------------------------------------------------------------------===//

#include "Wave.h"

using namespace llvm;
using namespace llvm::isem;

constexpr unsigned FewLanes = 4;
constexpr unsigned LargestWave = 128;

static unsigned getLargestSize(const Node &Size) {
  if (Size.Op && Size.Op->Name == "select")
    return std::max(getLargestSize(*Size.Operands[1]),
                    getLargestSize(*Size.Operands[2]));
  return Size.Constant ? Size.Constant->getLimitedValue(LargestWave)
                       : LargestWave;
}

const Node *isem::makeWave(Interpreter &I, const Meanings &Known,
                           Lanes Active) {
  Circuit &C = I.C;
  const Node *IsPossible = C.getBool(true);
  auto Require = [&](const Node *Test) {
    IsPossible = C.all(IsPossible, Test);
  };
  auto MakeSmall = [&] { return C.apply("zext", C.makeVariable({8}), {32}); };
  const Node *Size = nullptr;
  if (Known.WaveSize)
    if (std::optional<Values> Stated = I.instantiate(
            *Known.WaveSize, {}, {TypeFacts::Int, "i32", 0, false}))
      Size = Stated->at(0, 0).Bits;
  if (!Size) {
    Size = MakeSmall();
    Require(C.apply("icmp_ule", {Size, C.getInt(32, LargestWave)}));
  }

  I.Wave.clear();
  if (Active == Lanes::All) {
    do {
      const Node *Id = C.getInt(32, I.Wave.size());
      const Node *Exists = C.apply("icmp_ult", {Id, Size});
      I.Wave.push_back(
          {Id, C.all(Exists, C.makeVariable({})), C.makeVariable({}), Size});
    } while (I.Wave.size() < getLargestSize(*Size));
    return IsPossible;
  }
  while (I.Wave.size() != (Active == Lanes::Few ? FewLanes : 1)) {
    WaveLane Lane{MakeSmall(),
                  Active == Lanes::Few ? C.makeVariable({}) : C.getBool(true),
                  C.makeVariable({}), Size};
    Require(
        C.any(C.negate(Lane.IsActive), C.apply("icmp_ult", {Lane.Id, Size})));
    if (!I.Wave.empty())
      Require(C.apply("icmp_ult", {I.Wave.back().Id, Lane.Id}));
    I.Wave.push_back(Lane);
  }
  return IsPossible;
}
