//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Follows what a meaning leaves open through a circuit.
///
//===----------------------------------------------------------------------===//

#include "OpenParts.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;
using namespace llvm::isem;

static BitVector findOpenParts(const Circuit &C) {
  BitVector IsOpen(C.getNodes().size());
  for (const Circuit::Unknown &U : C.getUnknowns())
    IsOpen[U.Result->Id] = U.IsLeftOpen;
  return IsOpen;
}

static bool is(const Node &N, StringRef Operator) {
  return N.Op && N.Op->Name == Operator;
}

const Node *isem::fixInputs(Circuit &C, const Assignment &Found,
                            bool FreeOpenParts) {
  BitVector IsOpen = findOpenParts(C);
  // Any other function may give another value once its operands are free.
  auto Next = C.getUnknowns().begin();
  for (const Node &N : C.getNodes()) {
    bool IsUnknown = Next != C.getUnknowns().end() && Next->Result == &N;
    if (any_of(IsUnknown ? ArrayRef((Next++)->Operands) : ArrayRef(N.Operands),
               [&](const Node *Operand) { return IsOpen[Operand->Id]; }))
      IsOpen.set(N.Id);
  }
  const Node *Fixed = C.getBool(true);
  for (auto [Id, Bits] : enumerate(Found))
    if (const Node &N = C.getNodes()[Id];
        N.isVariable() && !(FreeOpenParts && IsOpen[Id]))
      Fixed = C.all(Fixed, C.equal(&N, C.getConstant(N.Type, Bits)));
  return Fixed;
}

const Node *isem::restsOnNothingOpen(Circuit &C, const Node &N) {
  BitVector IsOpen = findOpenParts(C), IsUsed = C.findUsed(&N);
  std::vector<const Node *> Settled(IsUsed.size());
  for (unsigned Id : IsUsed.set_bits()) {
    const Node &Each = C.getNodes()[Id];
    auto Of = [&](unsigned Operand) {
      return Settled[Each.Operands[Operand]->Id];
    };
    const Node *&Own = Settled[Id] = C.getBool(!IsOpen[Id]);
    if (is(Each, "select")) {
      Own = C.all(Of(0), C.select(Each.Operands[0], Of(1), Of(2)));
      continue;
    }
    for (unsigned Operand : seq(Each.Operands.size()))
      Own = C.all(Own, Of(Operand));
    // One operand may decide alone.
    if (is(Each, "all") || is(Each, "any"))
      for (auto [Index, Operand] : enumerate(Each.Operands))
        Own = C.any(Own, C.all(Of(Index),
                               is(Each, "any") ? Operand : C.negate(Operand)));
  }
  return Settled[N.Id];
}

std::string isem::describeOpenParts(const Circuit &C, const Node &N,
                                    const Assignment &Found) {
  BitVector Matters(C.getNodes().size());
  Matters.set(N.Id);
  for (const Node &Each : reverse(C.getNodes())) {
    if (!Matters[Each.Id])
      continue;
    for (auto [Index, Operand] : enumerate(Each.Operands))
      if (!is(Each, "select") ||
          Index != (Found[Each.Operands[0]->Id].isOne() ? 2 : 1))
        Matters.set(Operand->Id);
  }
  // If none matters here, one may with other choices for undefined values.
  bool AnyMatters = Matters.anyCommon(findOpenParts(C));
  std::set<std::string> Names;
  for (const Circuit::Unknown &U : C.getUnknowns())
    if (U.IsLeftOpen && (Matters[U.Result->Id] || !AnyMatters))
      Names.insert("Unknown<\"" + U.Name + "\">");
  if (Names.empty())
    return "";
  return "it depends on " + join(Names, " and ") +
         ", which a meaning leaves open; state there what that gives in the "
         "case below";
}
