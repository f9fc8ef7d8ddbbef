//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The types at which a rule is proved.
///
//===----------------------------------------------------------------------===//

#include "Instances.h"
#include "Model/IntrinsicInfo.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace llvm::isem;

Overload isem::getOverload(const Term &Call, const TypeBinding &Types) {
  Overload Fixed = {Call.Callee->Sig.Results.empty() ? TypeFacts()
                                                     : Types.get(Call.Type)};
  for (const Term &Operand : Call.Operands)
    Fixed.push_back(Types.get(Operand.Type));
  return Fixed;
}

static bool bindCall(TypeBinding &Types, const Term &Call,
                     const Overload &Fixed) {
  for (auto [Operand, Type] : zip_equal(Call.Operands, drop_begin(Fixed)))
    if (!Types.bind(Operand.Type, Type))
      return false;
  return Call.Callee->Sig.Results.empty() || Types.bind(Call.Type, Fixed[0]);
}

/// What a value may be that only instructions touch, as the operand of a cast.
static SmallVector<TypeFacts> getCommonTypes(std::optional<unsigned> Lanes) {
  SmallVector<TypeFacts> Common;
  for (const char *Name : {"i1", "i8", "i16", "i32", "i64"})
    Common.push_back({TypeFacts::Int, Name, Lanes, false});
  for (const char *Name : {"half", "bfloat", "float", "double"})
    Common.push_back({TypeFacts::FP, Name, Lanes, false});
  return Common;
}

/// The ways to go on from \p Types that fix the types of \p P too.
static std::vector<TypeBinding> extend(const TypeBinding &Types, const Term &P,
                                       const Meanings &Known) {
  std::vector<TypeBinding> Extended;
  if (P.Callee) {
    StringSet<> Seen;
    for (const Meaning &Candidate : Known.of(*P.Callee))
      for (const Overload &Fixed : Candidate.Overloads)
        if (TypeBinding Next = Types;
            Seen.insert(spell(Fixed)).second && bindCall(Next, P, Fixed))
          Extended.push_back(std::move(Next));
    return Extended;
  }
  TypeFacts SoFar = Types.get(P.Type);
  if (!SoFar.Element.empty())
    return {Types};
  for (const TypeFacts &Fixed : getCommonTypes(SoFar.Lanes))
    if (TypeBinding Next = Types; Next.bind(P.Type, Fixed))
      Extended.push_back(std::move(Next));
  return Extended;
}

std::vector<TypeBinding> isem::getInstances(const Term &Pattern,
                                            const Meanings &Known) {
  std::vector<TypeBinding> Instances(1);
  for (bool Calls : {true, false})
    for (const Term *P : Pattern.preorder()) {
      if (Calls != bool(P->Callee))
        continue;
      std::vector<TypeBinding> Extended;
      for (const TypeBinding &Types : Instances)
        append_range(Extended, extend(Types, *P, Known));
      Instances = std::move(Extended);
    }
  erase_if(Instances, [&](const TypeBinding &Types) {
    return !Types.allowsCasts(Pattern);
  });
  return Instances;
}
