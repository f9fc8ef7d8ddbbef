//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-tables: a query for each FactTable.
///
//===----------------------------------------------------------------------===//

#include "Driver/Actions.h"
#include "Output/Common.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

static std::string toCamelCase(StringRef Name) {
  return convertToCamelFromSnakeCase(Name, /*capitalizeFirst=*/true);
}

static std::string emitType(const FactTable &T) {
  return T.IsFlag ? "bool" : toCamelCase(T.Name) + "Kind";
}

static std::string emitAnswer(const FactTable &T, unsigned Answer) {
  return T.IsFlag ? T.Answers[Answer]
                  : emitType(T) + "::" + toCamelCase(T.Answers[Answer]);
}

/// Empty for an entry that always applies.
static Phrase emitTest(const Fact &Entry) {
  Phrase When = emitCondition(Entry.When, {});
  if (!Entry.Table->PerOperand)
    return When;
  Phrase Operand = "Operand == " + itostr(Entry.Index - 1);
  return When.empty() ? Operand
                      : list({Operand, enclose("(", When, ")")}, " && ");
}

/// The body of the case for \p Entries. Empty if they all give the default.
static std::string emitCase(const FactTable &T,
                            ArrayRef<const Fact *> Entries) {
  std::string Body;
  for (const Fact *F : Entries) {
    if (F->Answer == T.Default)
      continue;
    Phrase Test = emitTest(*F);
    if (Test.empty())
      return statement(4, "return ", emitAnswer(T, F->Answer));
    if (Entries.size() == 1 && T.IsFlag && F->Answer)
      return statement(4, "return ", Test);
    Body += guarded(4, Test, "return " + emitAnswer(T, F->Answer));
  }
  return Body.empty()
             ? ""
             : Body + statement(4, "return ", emitAnswer(T, T.Default));
}

static std::string getQuery(const Model &M, const FactTable &T) {
  std::string Text;
  if (!T.IsFlag) {
    Phrases Enumerators;
    for (StringRef Answer : T.Answers)
      Enumerators.emplace_back(toCamelCase(Answer));
    Text = statement(0, "enum class " + emitType(T) + " ",
                     enclose("{ ", list(Enumerators, ", "), " }")) +
           "\n";
  }

  Switch Cases;
  for (const IntrinsicInfo &I : M.Intrinsics) {
    SmallVector<const Fact *> Entries = T.getEntries(I);
    if (std::string Body = emitCase(T, Entries); !Body.empty())
      Cases.add(emitIntrinsicID(I), citeFacts(Entries), Body);
  }
  SmallVector<StringRef> Parameters = {"Intrinsic::ID IID"};
  if (T.PerOperand)
    Parameters.push_back("unsigned Operand");
  if (T.Conditional)
    Parameters.append(
        {"const CallBase &CB", "const Function &F", "const Subtarget &ST"});
  return Text + doc(T.Description) +
         defineFunction("inline " + emitType(T) + " " + T.Query, Parameters,
                        Cases.finish("IID", emitAnswer(T, T.Default)));
}

static void emitTables(const Model &M, raw_ostream &OS) {
  emitBanner(M, "tables", "GET_TABLES gives a query for each FactTable.", OS);
  std::string Body = getTargetQueries(M);
  for (const FactTable &T : M.Tables)
    if (!T.Query.empty())
      Body += getQuery(M, T);
  emitSection(M, "GET_TABLES", {"Runtime/Subtargets.h", "llvm/IR/InstrTypes.h"},
              Body, OS);
}

static const Action GenTables("gen-tables", emitTables,
                              "Queries of the tables that records declare",
                              "GenTables.inc");
