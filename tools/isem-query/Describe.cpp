//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds an intrinsic and its parts, and spells them for people.
///
//===----------------------------------------------------------------------===//

#include "Describe.h"
#include "Support/NameSearch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

Expected<const IntrinsicInfo &> query::findIntrinsic(const Model &M,
                                                     StringRef Name) {
  std::vector<KnownIntrinsic> Known;
  Known.reserve(M.Intrinsics.size());
  for (const IntrinsicInfo &I : M.Intrinsics)
    Known.push_back({I.Name, I.Enumerator, !I.Sig.Overloads.empty()});
  NameMatch Match = matchIntrinsic(Name, Known, M.IntrinsicPrefixes);
  Match.printNote(errs());
  if (Match.Position)
    return M.Intrinsics[*Match.Position];
  return createStringError(M.TargetName + " has no intrinsic '" + Name + "'" +
                           suggest(Match.Nearest));
}

std::string query::getRecordName(const IntrinsicInfo &I) {
  return "int_" + I.Enumerator;
}

std::string query::spellSignature(const Signature &Sig) {
  auto Spell = std::mem_fn(&TypeSpec::spell);
  std::string Text = join(map_range(Sig.Results, Spell), ", ");
  if (Sig.Results.size() != 1)
    Text = Sig.Results.empty() ? "void" : "{" + Text + "}";
  auto Params = to_vector(map_range(Sig.Params, Spell));
  if (Sig.IsVarArg)
    Params.push_back("...");
  Text += " (" + join(Params, ", ") + ")";
  for (auto [Index, Type] : enumerate(Sig.Overloads))
    Text += formatv("{} T{} is {}", Index ? " and" : ", where", Index,
                    Type.spell());
  return Text;
}

std::string query::spellMemoryAttribute(const Properties &P) {
  return "memory(" + spellMemory(P.getMemory()) + ")";
}

std::vector<std::string> query::spellProperties(const Properties &P) {
  std::vector<std::string> Names;
  for (const Property &Each : P.List)
    if (Each.K != Property::Memory)
      Names.push_back(Each.spell());
  sort(Names);
  Names.erase(unique(Names), Names.end());
  Names.insert(Names.begin(), spellMemoryAttribute(P));
  return Names;
}

std::string query::spellWhen(const Condition &C) {
  return C.isAlways() ? "" : ", when " + C.inWords();
}

static bool isMember(const Family &F, const IntrinsicInfo &I) {
  return any_of(F.Members,
                [&](const Family::Member &Each) { return Each.Callee == &I; });
}

std::vector<const Fold *> query::getRules(const Model &M,
                                          const IntrinsicInfo &I) {
  SmallVector<const Family *> Families;
  for (const Family &F : M.Folds.Families)
    if (isMember(F, I))
      Families.push_back(&F);
  std::vector<const Fold *> Rules;
  for (const Fold &Rule : M.Folds.Rules)
    if (&Rule.getCallee() == &I || is_contained(Families, Rule.Of))
      Rules.push_back(&Rule);
  return Rules;
}

std::vector<const Meaning *> query::getMeanings(const Model &M,
                                                const IntrinsicInfo &I) {
  std::vector<const Meaning *> Found;
  append_range(Found, make_pointer_range(M.Computes.of(I)));
  for (const Family &F : M.Folds.Families)
    if (isMember(F, I))
      append_range(Found, make_pointer_range(M.Computes.of(F.Call)));
  return Found;
}

std::vector<Answer> query::getAnswers(const Model &M, const FactTable &T,
                                      const IntrinsicInfo &I) {
  std::vector<Answer> Answers;
  for (const Fact *F : T.getEntries(I))
    Answers.push_back(
        {F->Answer, F,
         T.Answers[F->Answer] +
             (T.PerOperand ? " for operand " + itostr(F->Index - 1) : "") +
             spellWhen(F->When) +
             (F->IsAssumed ? " (assumed, because no record says)" : "")});
  if (T.PerOperand ? Answers.empty()
                   : T.findUnanswered(I, M.Worlds).has_value())
    Answers.push_back({T.Default, nullptr,
                       T.Answers[T.Default] +
                           (Answers.empty() ? "" : " otherwise") +
                           " (the table's default)"});
  return Answers;
}

std::string query::spellWhenRead(const HiddenArgument &Argument) {
  return formatv(
      ", if bytes {} to {} are read in code object version {:$[ or ]}",
      Argument.Offset, Argument.Offset + Argument.Size - 1,
      iterator_range(Argument.Versions));
}
