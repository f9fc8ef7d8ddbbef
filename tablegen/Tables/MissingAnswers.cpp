//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Assumes the worst of an intrinsic that a table requires an entry for, and
/// that has none.
///
//===----------------------------------------------------------------------===//

#include "Tables/FactTable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

/// The inputs that are themselves a result with the first answer of \p T.
static InputMask findDoubtfulInputs(const TargetInfo &M, const FactTable &T) {
  InputMask Inputs = 0;
  for (const IntrinsicInfo &I : M.Intrinsics)
    if (const Fact *Reads = I.find(Fact::Kind::Reads);
        Reads && T.getCautiousAnswer(I, M.Worlds) == 0)
      Inputs |= InputMask(1) << Reads->ReadInput;
  return Inputs;
}

/// What besides its operands the result of \p I may depend on, if anything.
static std::string findImpurity(ArrayRef<StringRef> InputNames,
                                const IntrinsicInfo &I, InputMask Doubtful) {
  if (!I.Resolved.getMemory().doesNotAccessMemory())
    return "memory";
  if (I.isConvergent())
    return "other lanes";
  for (const Fact &F : I.Facts)
    if (InputMask Inputs = F.Inputs & Doubtful)
      return InputNames[countr_zero(Inputs)].str();
  return "";
}

/// Why the default of \p T may be wrong for \p I, if it may be.
static std::string findDoubt(ArrayRef<StringRef> InputNames, const FactTable &T,
                             const IntrinsicInfo &I, InputMask Doubtful) {
  // LLVM has too many generic intrinsics to ask for an entry for each.
  if (std::string Impurity = findImpurity(InputNames, I, Doubtful);
      !Impurity.empty() && !I.TargetPrefix.empty())
    return "Its result may depend on " + Impurity + ".";
  if (any_of(T.getEntries(I),
             [](const Fact *F) { return F->Where.isOfFork(); }))
    return "Neither the project's entries nor the default complete a fork's.";
  return "";
}

static Finding warnOf(const Fact &Assumed, const IntrinsicInfo &I) {
  const FactTable &T = *Assumed.Table;
  std::string Where =
      Assumed.When.isAlways() ? "" : " where " + Assumed.When.inWords();
  Finding Question = I.ask("no record gives the " + T.Name + " of ",
                           formatv("{}, so it is taken to be {}. {}", Where,
                                   T.Answers.front(), Assumed.Reason));
  // The assumption is safe.
  Question.IsError = false;
  for (const Fact *Entry : T.getEntries(I))
    if (!Entry->IsAssumed)
      Question.note(Entry->Where, "this entry leaves that case open");
  return Question.note(T.Where, "the table and its answers are here");
}

FindingList isem::assumeMissingAnswers(TargetInfo &M, const FactTables &Tables,
                                       ArrayRef<StringRef> InputNames) {
  FindingList Found;
  for (const FactTable &T : Tables) {
    if (!T.RequiredIfImpure)
      continue;
    InputMask Doubtful = findDoubtfulInputs(M, T);
    for (IntrinsicInfo &I : M.Intrinsics) {
      if (I.Sig.Results.empty())
        continue;
      std::string Doubt = findDoubt(InputNames, T, I, Doubtful);
      if (Doubt.empty())
        continue;
      std::optional<Condition> Open = T.findUnanswered(I, M.Worlds);
      if (!Open)
        continue;
      Fact &F = I.TableFacts.emplace_back();
      F.K = F.Topic = Fact::Kind::InTable;
      F.Table = &T;
      F.When = *Open;
      F.IsAssumed = true;
      F.Where = I.Where;
      F.Spelling =
          formatv("TableAnswer<{}, \"{}\">",
                  convertToCamelFromSnakeCase(T.Name, true), T.Answers.front());
      F.Reason = Doubt;
      Found.push_back(warnOf(F, I));
    }
  }
  return Found;
}
