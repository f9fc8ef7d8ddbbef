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

#include "Tables/FactTable.h"
#include "Target/PrintTarget.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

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

/// The body of the case for \p Entries, in a query that can test their
/// conditions.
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
  return Body + statement(4, "return ", emitAnswer(T, T.Default));
}

/// The most cautious answer for \p I, or for its operand `Operand`.
static Phrase emitCautiousAnswer(const TargetInfo &M, const FactTable &T,
                                 const IntrinsicInfo &I) {
  if (!T.PerOperand)
    return emitAnswer(T, T.getCautiousAnswer(I, M.Worlds));
  std::set<int> Indices;
  for (const Fact *F : T.getEntries(I))
    if (T.getCautiousAnswer(I, M.Worlds, F->Index))
      Indices.insert(F->Index);
  Phrases Tests;
  for (int Index : Indices)
    Tests.emplace_back("Operand == " + itostr(Index - 1));
  return Tests.empty() ? "false" : list(Tests, " || ");
}

namespace {

/// The forms of one table's query.
class Queries {
public:
  Queries(const TargetInfo &M, const FactTable &T) : M(M), T(T) {}

  std::string emitByID() const;
  std::string emitByCall() const;
  std::string emitByInstruction() const;

private:
  /// \p First, the operand if the table asks for one, and \p Rest.
  SmallVector<StringRef> getParameters(StringRef First,
                                       ArrayRef<StringRef> Rest = {}) const {
    SmallVector<StringRef> Parameters = {First};
    if (T.PerOperand)
      Parameters.push_back("unsigned Operand");
    append_range(Parameters, Rest);
    return Parameters;
  }
  Phrase ask(StringRef Suffix = "", const Phrases &Rest = {}) const {
    Phrases Arguments = {"IID"};
    if (T.PerOperand)
      Arguments.emplace_back("Operand");
    append_range(Arguments, Rest);
    return call(T.Query + Suffix, Arguments);
  }
  std::string getHead() const {
    return "inline " + emitType(T) + " " + T.Query;
  }

  const TargetInfo &M;
  const FactTable &T;
};

} // namespace

std::string Queries::emitByID() const {
  Switch Stated, Assumed;
  for (const IntrinsicInfo &I : M.Intrinsics)
    if (SmallVector<const Fact *> Entries = T.getEntries(I); !Entries.empty())
      (Entries.front()->IsAssumed ? Assumed : Stated)
          .addReturn(emitIntrinsicID(I), citeFacts(Entries),
                     emitCautiousAnswer(M, T, I));

  SmallVector<StringRef> Parameters = getParameters("Intrinsic::ID IID");
  Phrase Otherwise = list(
      {ask("IfStated"), ".value_or(" + emitAnswer(T, T.Default) + ")"}, "");
  return doc("As " + T.Query + ", but empty if no record has an entry.") +
         defineFunction("inline std::optional<" + emitType(T) + "> " + T.Query +
                            "IfStated",
                        Parameters, Stated.finish("IID", "std::nullopt")) +
         doc(T.Description +
             (T.Conditional ? " This is the most cautious answer of any call."
                            : "")) +
         defineFunction(getHead(), Parameters,
                        Assumed.finish("IID", Otherwise));
}

std::string Queries::emitByCall() const {
  Phrase Exact = ask(
      "",
      {"CB", "*CB.getFunction()",
       call("getSubtarget", {"STI", "getCodeObjectVersion(*CB.getModule())"})});
  Switch Tests, Conditional;
  for (const IntrinsicInfo &I : M.Intrinsics) {
    SmallVector<const Fact *> Entries = T.getEntries(I);
    if (all_of(Entries, [](const Fact *F) { return F->When.isAlways(); }))
      continue;
    Tests.add(emitIntrinsicID(I), "", emitCase(T, Entries));
    Conditional.addReturn(emitIntrinsicID(I), "", Exact);
  }
  return doc("The answer for one call.") +
         defineFunction(
             getHead(),
             getParameters("Intrinsic::ID IID",
                           {"const CallBase &CB", "const Function &F",
                            "const Subtarget &ST"}),
             Tests.finish("IID", ask())) +
         doc("The same, but it examines the subtarget only if it has to.") +
         defineFunction(getHead(),
                        getParameters("const CallBase &CB",
                                      {"const MCSubtargetInfo &STI"}),
                        "  Intrinsic::ID IID = CB.getIntrinsicID();\n" +
                            Conditional.finish("IID", ask()));
}

std::string Queries::emitByInstruction() const {
  std::string Body;
  std::set<std::vector<std::string>> Done;
  for (const IntrinsicInfo &I : M.Intrinsics)
    for (const Fact *F : T.getEntries(I)) {
      if (F->Opcodes.empty() || !Done.insert(F->Opcodes).second)
        continue;
      Phrases Tests;
      for (StringRef Part : F->Opcodes)
        Tests.push_back(call("Name.contains", {quote(Part)}));
      Body += comment(2, F->Where.getFile() + ": " + F->Reason) +
              guarded(2, list(Tests, " || "), "return true");
    }
  return doc(T.Description) +
         defineFunction(getHead(), {"StringRef Name"},
                        Body + statement(2, "return ", "false"));
}

static std::string emitEnumeration(const FactTable &T) {
  Phrases Enumerators;
  for (StringRef Answer : T.Answers)
    Enumerators.emplace_back(toCamelCase(Answer));
  return statement(0, "enum class " + emitType(T) + " ",
                   enclose("{ ", list(Enumerators, ", "), " }")) +
         "\n";
}

void isem::emitTables(const TargetInfo &M, const FactTables &Tables,
                      raw_ostream &OS) {
  emitBanner(M, "tables", "GET_TABLES gives a query for each FactTable.", OS);
  std::string Body = getTargetQueries(M);
  std::set<std::string> Enumerators;
  for (const FactTable &T : Tables) {
    if (T.Query.empty())
      continue;
    if (!T.IsFlag)
      Body += emitEnumeration(T);
    for (StringRef Answer : T.Answers)
      Enumerators.insert(toCamelCase(Answer));
    Queries Forms(M, T);
    Body += T.OfInstructions ? Forms.emitByInstruction() : Forms.emitByID();
    if (T.Conditional)
      Body += Forms.emitByCall();
  }
  emitSection(M, "GET_TABLES", {"Runtime/Subtargets.h", "llvm/IR/InstrTypes.h"},
              Body, OS, Enumerators);
}
