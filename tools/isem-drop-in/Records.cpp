//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Compares the records with the tree's hand-written code.
///
//===----------------------------------------------------------------------===//

#include "Records.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::dropin;

using Kind = HandWritten::Kind;

Error Records::read(StringRef Text, const Twine &File) {
  if (Error E = StoredModel::read(Text, File))
    return E;
  Folds.FullyFolded = getMembers(*this, Tables, "replaces_backend_folds");
  for (const IntrinsicInfo &I : Intrinsics)
    if (I.Inherited.getMemory() != I.Resolved.getMemory() ||
        I.Inherited.getFunctionAttributes() !=
            I.Resolved.getFunctionAttributes())
      return createStringError(
          I.Where.str() + ": the records correct " + I.Name +
          ", but a `let` of IntrProperties or "
          "DisableDefaultAttributes overrides that; pass the properties to its "
          "class instead");
  return Error::success();
}

SmallVector<const Fact *> Records::getEntries(StringRef Enumerator,
                                              StringRef Table) const {
  SmallVector<const Fact *> Entries;
  if (const IntrinsicInfo *I = IntrinsicsByEnumerator.lookup(Enumerator))
    for (const Fact &F : I->TableFacts)
      if (F.Table->Name == Table && !F.IsAssumed)
        Entries.push_back(&F);
  return Entries;
}

bool Records::supersede(const HandWritten &Code) const {
  if (Code.K == Kind::TableCase)
    return !getEntries(Code.Name, Code.Table).empty();
  if (Code.K == Kind::Folds)
    return is_contained(Folds.FullyFolded,
                        IntrinsicsByEnumerator.lookup(Code.Name));
  return Code.K != Kind::Needs;
}

InputMask Records::findInput(StringRef Enumerator) const {
  for (auto [Position, Input] : enumerate(Needs.Inputs))
    if (Input.Enumerator == Enumerator)
      return InputMask(1) << Position;
  return 0;
}

/// The inputs that some record gives to something.
InputMask Records::getUsedInputs() const {
  InputMask Used = 0;
  auto Add = [&](ArrayRef<Fact> Facts) {
    // Whatever calls out has every input, though no record names it.
    for (const Fact &F : Facts)
      Used |= F.Topic == Fact::Kind::Needs ? F.Inputs : 0;
  };
  for (const IntrinsicInfo &I : Intrinsics)
    Add(I.Facts);
  for (const InstructionRule &Rule : Needs.InstructionRules)
    Add(Rule.Facts);
  for_each(make_second_range(Needs.CastFacts), Add);
  for_each(make_second_range(Needs.GlobalFacts), Add);
  Add(Needs.FunctionFacts);
  for (const HiddenArgument &Argument : Needs.HiddenArguments)
    Used |= InputMask(1) << Argument.Input;
  for (const AuditPlan::Arrival &A : Audit.Arrivals)
    Used |= InputMask(1) << A.Input;
  for (auto [Position, Input] : enumerate(Needs.Inputs))
    Used |= Input.Closure & ~(InputMask(1) << Position);
  return Used;
}

std::string Records::findMissingNeeds(const HandWritten &Code) const {
  const IntrinsicInfo *I = IntrinsicsByEnumerator.lookup(Code.Name);
  // The maintainer may have overridden its needs, or said that it has none.
  if (!I || any_of(I->Facts, [&](const Fact &F) {
        return F.Where.isOfFork() &&
               (F.K == Fact::Kind::NeedsNothing ||
                (F.Force == Strength::Override && F.Inputs));
      }))
    return "";
  SmallSetVector<StringRef, 4> Missing;
  for (StringRef Word : Code.Words) {
    InputMask Given =
        Word == "NeedsImplicit"
            ? Needs.getInputsWith(&ImplicitInput::HoldsHiddenArguments)
            : findInput(Word);
    for (const ImplicitInput *Input : Needs.getInputs(Given & ~I->getNeeds()))
      Missing.insert(Input->Enumerator);
  }
  if (!Missing.empty())
    return formatv("the attributor gives {} to {}, and no record does",
                   join(Missing, " and "), Code.Name);
  if (!I->getNeeds())
    return "the attributor treats " + Code.Name +
           " specially, and no record says what it needs, or NeedsNothing";
  return "";
}

std::string Records::findGap(const HandWritten &Code) const {
  if (Code.K == Kind::Needs)
    return findMissingNeeds(Code);
  if (Code.K != Kind::Input)
    return "";
  StringRef Attribute = Code.Words.front();
  InputMask Stated = findInput(Code.Name);
  if (!Stated ||
      Needs.getInputs(Stated).front()->Attribute != Attribute.trim('"'))
    return formatv("the tree has the input {}, {}, and the records lack it",
                   Code.Name, Attribute);
  if (!(Stated & getUsedInputs()))
    return "the tree has the input " + Code.Name +
           ", and no record says what needs it";
  return "";
}
