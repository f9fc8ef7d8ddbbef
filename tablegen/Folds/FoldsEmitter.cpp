//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-folds: the rules, the switch that selects them, and the entry point.
///
//===----------------------------------------------------------------------===//

#include "Folds/Fold.h"
#include "Folds/FoldRuleEmitter.h"
#include "Host/HostLLVM.h"
#include "Target/PrintTarget.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

/// How the rules identify and build calls, which differs only where the records
/// define intrinsics of their own.
static void emitIntrinsicAccess(const FoldModel &M, raw_ostream &OS) {
  StringRef ByID = "inline Intrinsic::ID getID(const IntrinsicInst &II) {\n"
                   "  return II.getIntrinsicID();\n}\n\n";
  if (M.Target.getNewIntrinsics().empty()) {
    OS << ByID;
    return;
  }
  auto DefineCall = [](StringRef Body) {
    return defineFunction("inline Value *callNewIntrinsic",
                          {"IRBuilderBase &Builder", "Type *Ty",
                           "Intrinsic::ID IID", "ArrayRef<Value *> Args"},
                          Body);
  };
  OS << "#ifdef ISEM_NEW_INTRINSICS_BY_NAME\n\n"
        "inline Intrinsic::ID getID(const IntrinsicInst &II) {\n"
        "  return resolveIntrinsic(*II.getCalledFunction());\n}\n\n"
     << DefineCall("  Module &M = *Builder.GetInsertBlock()->getModule();\n"
                   "  FunctionType *FT = getTypeOfCall(Ty, Args);\n"
                   "  return Builder.CreateCall(declareNewIntrinsic(M, IID, "
                   "FT), Args);\n")
     << "#else\n\n"
     << ByID << DefineCall("  return Builder.CreateIntrinsic(Ty, IID, Args);\n")
     << "#endif\n\n";
}

static void emitHelpers(const FoldModel &M, raw_ostream &OS) {
  DenseSet<const Helper *> Used;
  for (const Fold &Rule : M.Rules) {
    for (const Term *E : Rule.Value.postorder())
      Used.insert(E->Computation);
    for (const Term &Guard : Rule.Guards)
      if (!isPlainQuery(Guard, Rule))
        Used.insert(Guard.Computation);
  }

  DenseSet<const Helper *> Printed;
  for (const Helper &H : M.Terms.Helpers) {
    if (!Used.contains(&H))
      continue;
    for (const auto &[Callee, Text] : H.Callees)
      if (Printed.insert(Callee).second)
        OS << Text;
    Phrases Parameters;
    if (H.Result)
      Parameters.emplace_back("Type *Ty");
    if (H.SeesWholeVectors)
      Parameters.emplace_back("[[maybe_unused]] unsigned Element");
    for (const Helper::Parameter &P : H.Parameters)
      Parameters.emplace_back(
          formatv(H.SeesWholeVectors ? "Numbers<{}> {}" : "const {} &{}",
                  P.IsFP ? "APFloat" : "APInt", P.Name));
    // The body keeps its layout, from its first line that is not blank.
    StringRef Body = StringRef(H.Body).rtrim();
    Body = Body.substr(Body.rfind('\n', Body.find_first_not_of(" \t\n")) + 1);
    OS << comment(0, H.Where.getFile() + ": " + H.Spelling)
       << line(0, enclose(H.Result ? "static Constant *" : "static bool ",
                          call(getFunctionName(H), Parameters), " {"))
       << Body << "\n}\n\n";
  }
}

/// The counters go under the including file's DEBUG_TYPE, if it has one.
static void emitStatistics(const FoldModel &M, raw_ostream &OS) {
  OS << "#ifndef DEBUG_TYPE\n#define DEBUG_TYPE "
     << quote(StringRef(M.Target.TargetName).lower() + "-folds")
     << "\n#define ISEM_DEFINES_DEBUG_TYPE\n#endif\n\n";
  for (const Fold &Rule : M.Rules)
    OS << statement(0, "",
                    call("STATISTIC", {"Num" + Rule.Name,
                                       quote("Calls folded by " + Rule.Name)}));
  OS << "\n#ifdef ISEM_DEFINES_DEBUG_TYPE\n#undef ISEM_DEFINES_DEBUG_TYPE\n"
        "#undef DEBUG_TYPE\n#endif\n\n";
}

static void emitUniformity(const FoldModel &M, raw_ostream &OS) {
  Switch Uniform, UniformToLLVM;
  for (const IntrinsicInfo *I : M.AlwaysUniform) {
    if (is_contained(M.UniformToLLVM, I))
      UniformToLLVM.addReturn(emitIntrinsicID(*I), "", "true");
    // Only in a tree does the code generator take its answers from the records.
    else if (isInTree())
      Uniform.addReturn(emitIntrinsicID(*I), "", "true");
  }
  std::string OfArgument = "  return false;\n";
  if (!M.Target.UniformArgument.empty()) {
    std::string Attribute = M.Target.UniformArgumentKind.empty()
                                ? quote(M.Target.UniformArgument)
                                : "Attribute::" + M.Target.UniformArgumentKind;
    OfArgument =
        "  const Function &F = *A.getParent();\n" +
        statement(2, "return ",
                  list({"F.getAttributes().hasParamAttr(A.getArgNo(), " +
                            Attribute + ")",
                        "(isEntryFunction(F) && !isGraphicsFunction(F))"},
                       " || "));
  }
  OS << defineFunction("inline bool isUniformArgument", {"const Argument &A"},
                       OfArgument);
  auto Define = [&](StringRef Suffix, Switch &Calls, StringRef OfOtherCalls) {
    OS << defineFunction("inline bool isUniformCall" + Suffix,
                         {"const IntrinsicInst &II"},
                         Calls.finish("getID(II)", OfOtherCalls))
       << defineFunction("inline bool isUniform" + Suffix,
                         {"const IntrinsicInst &II", "const Value *V"},
                         statement(2, "return ",
                                   call("isPlainlyUniform",
                                        {"II", "V", "isUniformArgument",
                                         "isUniformCall" + Suffix})));
  };
  Define("ToLLVM", UniformToLLVM, "false");
  Define("", Uniform, "isUniformCallToLLVM(II)");
}

static void emitMembers(const Family &F, raw_ostream &OS) {
  auto At = [](ArrayRef<unsigned> Places) {
    return formatv("at({})", iterator_range(Places)).str();
  };
  OS << comment(0, F.Call.Where.getFile() + ": " + F.Call.Name)
     << "static constexpr FamilyMember MembersOf" << F.Call.Name << "[] = {\n";
  for (const Family::Member &Member : F.Members) {
    Phrases Fields = {emitIntrinsicID(*Member.Callee), At(Member.First)};
    if (Member.Sibling || !Member.Second.empty())
      Fields.emplace_back(At(Member.Second));
    if (Member.Sibling)
      Fields.emplace_back(emitIntrinsicID(*Member.Sibling));
    OS << line(4, enclose("{", list(Fields, ", "), "},"));
  }
  OS << "};\n\n";
}

static void emitDispatch(const FoldModel &M, raw_ostream &OS) {
  MapVector<const IntrinsicInfo *, SmallSetVector<const Fold *, 4>> Groups;
  for (const Fold &Rule : M.Rules) {
    if (!Rule.Of)
      Groups[&Rule.getCallee()].insert(&Rule);
    else
      for (const Family::Member &Member : Rule.Of->Members)
        Groups[Member.Callee].insert(&Rule);
  }
  // The members of a family share a case.
  MapVector<std::string, std::string, StringMap<unsigned>> Cases;
  for (const auto &[Callee, Rules] : Groups) {
    std::string Rows;
    for (const Fold *Rule : Rules)
      Rows += line(8, enclose("{",
                              list({quote(Rule->Name), "fold" + Rule->Name,
                                    "Num" + Rule->Name},
                                   ", "),
                              "},"));
    Cases[Rows] += "\n  case " + emitIntrinsicID(*Callee) + ":";
  }

  OS << doc("The rules for an intrinsic, in the order in which they are tried.")
     << "static ArrayRef<FoldRule> getFoldRules(Intrinsic::ID IID) {\n"
        "  switch (IID) {";
  for (const auto &[Rows, Labels] : Cases)
    OS << Labels << " {\n    static const FoldRule Rules[] = {\n"
       << Rows << "    };\n    return Rules;\n  }";
  OS << "\n  default:\n    return {};\n  }\n}\n\n";

  size_t NumNew = M.Target.getNewIntrinsics().size();
  OS << defineFunction(
      "inline bool hasRuleNamed", {"StringRef Name"},
      statement(
          2, "return ",
          call("findRuleNamed", {"Name", "getFoldRules",
                                 "Intrinsic::num_intrinsics" +
                                     (NumNew ? " + " + utostr(NumNew) : "")})));

  auto DefineApply = [](const Twine &Name, StringRef Parameter,
                        StringRef Argument) {
    return defineFunction(
        "static inline FoldResult " + Name,
        {"InstCombiner &IC", "IntrinsicInst &II", Parameter,
         "function_ref<bool(StringRef)> IsEnabled"},
        statement(2, "return ",
                  call("applyFirstRule", {"getFoldRules(getID(II))", "IC", "II",
                                          Argument, "IsEnabled"})));
  };
  OS << doc("A rule that asks about the subtarget fires only if its condition "
            "holds for all of Subtargets, and there are any.")
     << DefineApply("applyCommonRules", "FunctionSubtargets &Subtargets",
                    "Subtargets")
     << doc("STI is null if the subtarget is not known.")
     << DefineApply("applyFoldRules", "const MCSubtargetInfo *STI", "STI");
}

static std::string getRules(const FoldModel &M) {
  std::string Text = getTargetQueries(M.Target);
  raw_string_ostream OS(Text);
  OS << R"(using namespace PatternMatch;
using isem::FoldResult;
using isem::FoldRule;

inline ArrayRef<Subtarget> examine(FunctionSubtargets &Subtargets,
                                   const Module &M) {
  return Subtargets.examine<Subtarget>([&](const MCSubtargetInfo *STI) {
    return getSubtarget(*STI, getCodeObjectVersion(M));
  });
}

)";
  emitIntrinsicAccess(M, OS);
  emitUniformity(M, OS);
  emitHelpers(M, OS);
  DenseSet<const Family *> Listed;
  for (const Fold &Rule : M.Rules) {
    if (Rule.Of && Listed.insert(Rule.Of).second)
      emitMembers(*Rule.Of, OS);
    emitFoldRule(Rule, OS);
  }
  emitStatistics(M, OS);
  emitDispatch(M, OS);
  return Text;
}

static std::string getEntryPoint(const FoldModel &M) {
  Switch Replaced;
  for (const IntrinsicInfo *I : M.FullyFolded)
    Replaced.addReturn(emitIntrinsicID(*I), "", "true");

  return "static cl::list<std::string, bool, RuleNameParser<hasRuleNamed>>\n" +
         statement(4, "",
                   call("DisabledFolds",
                        {quote(StringRef(M.Target.TargetName).lower() +
                               "-disable-fold"),
                         "cl::Hidden", "cl::CommaSeparated",
                         "cl::desc(\"Do not apply the fold rules with these "
                         "names\")"})) +
         "\n" +
         doc("Whether the rules take the place of the backend's own folds of "
             "the "
             "intrinsic.") +
         defineFunction("inline bool replacesBackendFolds",
                        {"Intrinsic::ID IID"},
                        Replaced.finish("IID", "false")) +
         R"(/// Call this from the target's instCombineIntrinsic.
static std::optional<Instruction *>
instCombineIntrinsic(InstCombiner &IC, IntrinsicInst &II,
                     const MCSubtargetInfo *STI = nullptr) {
  return applyFoldRules(IC, II, STI, [](StringRef Name) {
    return !is_contained(DisabledFolds, Name);
  });
}

)";
}

void isem::emitFolds(const FoldModel &M, raw_ostream &OS) {
  emitBanner(
      M.Target, "InstCombine folds",
      "GET_INSTCOMBINE_INTRINSIC gives the entry point, its flag and "
      "the rules. GET_FOLD_RULES gives the rules alone. InstCombiner.h "
      "undefines DEBUG_TYPE, so include it or this file before defining that.",
      OS);
  std::set<std::string> Parameters;
  for (const Helper &H : M.Terms.Helpers)
    for (const Helper::Parameter &P : H.Parameters)
      if (!H.Formula)
        Parameters.insert(P.Name);
  OS << "#ifdef GET_INSTCOMBINE_INTRINSIC\n#define GET_FOLD_RULES\n#endif\n\n";
  emitSection(M.Target, "GET_FOLD_RULES",
              {"Runtime/Subtargets.h", "Runtime/FoldRules.h",
               "Runtime/Arithmetic.h", "Runtime/FoldConstants.h",
               "Runtime/FoldCalls.h", "Runtime/FoldQueries.h",
               "Runtime/FoldInstructions.h", "Runtime/FoldFamilies.h"},
              getRules(M), OS, Parameters);
  emitSection(M.Target, "GET_INSTCOMBINE_INTRINSIC", {"Runtime/FoldFlag.h"},
              getEntryPoint(M), OS);
}
