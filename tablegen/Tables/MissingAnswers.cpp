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

#include "Model/ModelBuilder.h"
#include "Model/Slips.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

/// The inputs that are themselves a result with the first answer of \p T.
static InputMask findDoubtfulInputs(const Model &M, const FactTable &T) {
  InputMask Inputs = 0;
  for (const IntrinsicInfo &I : M.Intrinsics)
    if (const Fact *Reads = I.find(Fact::Kind::Reads);
        Reads && T.getCautiousAnswer(I, M.Worlds) == 0)
      Inputs |= InputMask(1) << Reads->ReadInput;
  return Inputs;
}

/// What besides its operands the result of \p I may depend on, if anything.
static std::string findImpurity(const Model &M, const IntrinsicInfo &I,
                                InputMask Doubtful) {
  if (!I.Resolved.getMemory().doesNotAccessMemory())
    return "memory";
  if (I.isConvergent())
    return "other lanes";
  for (const Fact &F : I.Facts)
    if (InputMask Inputs = F.Inputs & Doubtful)
      return M.Inputs[countr_zero(Inputs)].Name;
  return "";
}

/// Why the default of \p T may be wrong for \p I, if it may be.
static std::string findDoubt(const Model &M, const FactTable &T,
                             const IntrinsicInfo &I, InputMask Doubtful) {
  // LLVM has too many generic intrinsics to ask for an entry for each.
  if (std::string Impurity = findImpurity(M, I, Doubtful);
      !Impurity.empty() && !I.TargetPrefix.empty())
    return "Its result may depend on " + Impurity + ".";
  if (any_of(T.getEntries(I),
             [&](const Fact *F) { return !M.isShipped(F->Where); }))
    return "Neither the project's entries nor the default complete a fork's.";
  return "";
}

void ModelBuilder::assumeMissingAnswers() {
  for (const FactTable &T : M.Tables) {
    if (!T.RequiredIfImpure)
      continue;
    InputMask Doubtful = findDoubtfulInputs(M, T);
    for (IntrinsicInfo &I : M.Intrinsics) {
      if (I.Sig.Results.empty())
        continue;
      std::string Doubt = findDoubt(M, T, I, Doubtful);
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
    }
  }
}

void isem::checkAssumedAnswers(const Model &M) {
  for (const IntrinsicInfo &I : M.Intrinsics)
    for (const Fact &F : I.TableFacts)
      if (F.IsAssumed) {
        std::string Where =
            F.When.isAlways() ? "" : " where " + F.When.inWords();
        I.Where.warning(formatv(
            "no record gives the {} of {}{}, so it is taken to be {}. {}",
            F.Table->Name, I.Name, Where, F.Table->Answers.front(), F.Reason));
        for (const Fact *Entry : F.Table->getEntries(I))
          if (!Entry->IsAssumed)
            Entry->Where.note("this entry leaves that case open");
        F.Table->Where.note("the table and its answers are here");
      }
}
