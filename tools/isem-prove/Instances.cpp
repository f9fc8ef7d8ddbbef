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
#include "Folds/Provable.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace llvm::isem;

constexpr size_t MaxInstances = 1024;

Overload isem::getOverload(const Term &Call, const TypeBinding &Types) {
  Overload Fixed = {Call.hasResult() ? Types.get(Call.Type) : TypeFacts()};
  for (const Term &Operand : Call.Operands)
    Fixed.push_back(Types.get(Operand.Type));
  return Fixed;
}

static bool bindCall(TypeBinding &Types, const Term &Call,
                     const Overload &Fixed) {
  for (auto [Operand, Type] : zip_equal(Call.Operands, drop_begin(Fixed)))
    if (!Types.bind(Operand.Type, Type))
      return false;
  return !Call.hasResult() || Types.bind(Call.Type, Fixed[0]);
}

/// The ways to go on from \p Types that fix the types of \p P too.
static std::vector<TypeBinding> extend(const TypeBinding &Types, const Term &P,
                                       const Meanings &Known) {
  std::vector<TypeBinding> Extended;
  if (P.getCallee()) {
    StringSet<> Seen;
    for (const Meaning &Candidate : Known.of(*P.getCallee()))
      for (const Overload &Fixed : Candidate.Overloads)
        if (TypeBinding Next = Types;
            Seen.insert(spell(Fixed)).second && bindCall(Next, P, Fixed))
          Extended.push_back(std::move(Next));
    return Extended;
  }
  TypeFacts SoFar = Types.get(P.Type);
  if (!SoFar.Element.empty())
    return {Types};
  std::vector<TypeFacts> Elements = getCommonElements();
  // A rule's limits let a pointer through only if it is merely moved.
  if (SoFar.Classes == TypeFacts::Pointer)
    Elements = {{TypeFacts::Pointer, "ptr", 0, false}};
  for (TypeFacts &Fixed : Elements) {
    Fixed.NumElements = SoFar.NumElements;
    if (TypeBinding Next = Types; Next.bind(P.Type, Fixed))
      Extended.push_back(std::move(Next));
  }
  return Extended;
}

/// Whether a type that is known by now does not fit its cast or its OfTypes.
static bool isRuledOut(const TypeBinding &Types, const Term &Pattern) {
  return any_of(Pattern.preorder(), [&](const Term *P) {
    std::string Element = Types.get(P->Type).Element;
    if (!Element.empty() && !P->Match.OneOfTypes.empty() &&
        none_of(P->Match.OneOfTypes, [&](const TypeFacts &Choice) {
          return Choice.Element == Element;
        }))
      return true;
    if (!P->getOp() || !P->getOp()->IsCast)
      return false;
    auto To = ScalarType::of(Types.get(P->Type));
    auto From = ScalarType::of(Types.get(P->Operands[0].Type));
    return To && From && !P->getOp()->allowsWidths(To->Width, From->Width);
  });
}

Expected<std::vector<TypeBinding>> isem::getInstances(const Term &Pattern,
                                                      const Meanings &Known) {
  std::vector<TypeBinding> Instances(1);
  for (bool Calls : {true, false})
    for (const Term *P : Pattern.preorder()) {
      if (Calls != bool(P->getCallee()))
        continue;
      std::vector<TypeBinding> Extended;
      for (const TypeBinding &Types : Instances) {
        for (TypeBinding &Next : extend(Types, *P, Known))
          if (!isRuledOut(Next, Pattern))
            Extended.push_back(std::move(Next));
        if (Extended.size() > MaxInstances)
          return createStringError("it matches more than " +
                                   Twine(MaxInstances) +
                                   " sets of types; name some with OfType");
      }
      Instances = std::move(Extended);
    }
  erase_if(Instances, [&](const TypeBinding &Types) {
    return !Types.allowsCasts(Pattern);
  });
  return Instances;
}
