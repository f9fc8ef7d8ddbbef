//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-folds: the rules, their table, and the entry point.
///
//===----------------------------------------------------------------------===//

#include "Folds/Fold.h"
#include "Folds/PrintRules.h"
#include "Host/HostLLVM.h"
#include "Target/PrintTarget.h"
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
    return defineFunction("inline Value *buildNewCall",
                          {"FoldSite &Site", "Type *Ty", "Intrinsic::ID IID",
                           "ArrayRef<Value *> Args"},
                          Body);
  };
  OS << "#ifdef ISEM_NEW_INTRINSICS_BY_NAME\n\n"
        "inline Intrinsic::ID getID(const IntrinsicInst &II) {\n"
        "  return resolveIntrinsic(*II.getCalledFunction());\n}\n\n"
     << DefineCall(
            "  FunctionType *FT = getTypeOfCall(Ty, Args);\n"
            "  return Site.IC.Builder.CreateCall(\n      "
            "declareNewIntrinsic(*Site.II.getModule(), IID, FT), Args);\n")
     << "#else\n\n"
     << ByID << DefineCall("  return buildCall(Site, Ty, IID, Args);\n")
     << "#endif\n\n";
}

static void emitUniformity(const FoldModel &M, raw_ostream &OS) {
  Switch Uniform, UniformToLLVM;
  for (const IntrinsicInfo *I : M.AlwaysUniform) {
    if (is_contained(M.UniformToLLVM, I))
      UniformToLLVM.addReturn(emitIntrinsicID(*I), "", "true");
    // Only then does the code generator take its answers from the records.
    else if (treeHasTables())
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
       << defineFunction("ISEM_COMPACT inline bool isUniform" + Suffix,
                         {"FoldSite &Site", "const Value *V"},
                         statement(2, "return ",
                                   call("isPlainlyUniform",
                                        {"Site", "V", "isUniformArgument",
                                         "isUniformCall" + Suffix})));
  };
  Define("ToLLVM", UniformToLLVM, "false");
  Define("", Uniform, "isUniformCallToLLVM(II)");
}

/// Members with the same places share a row, unless that would change the order
/// in which the places of one intrinsic are tried.
static void emitMembers(const Family &F, raw_ostream &OS) {
  using Row = std::vector<const Family::Member *>;
  std::vector<Row> Rows;
  DenseMap<const IntrinsicInfo *, size_t> FirstFreeRow;
  for (const Family::Member &Member : F.Members) {
    size_t &Index = FirstFreeRow[Member.Callee];
    while (Index != Rows.size() && (Rows[Index][0]->First != Member.First ||
                                    Rows[Index][0]->Second != Member.Second))
      ++Index;
    Rows.resize(std::max(Rows.size(), Index + 1));
    Rows[Index++].push_back(&Member);
  }

  OS << comment(0, F.Call.Where.getFile() + ": " + F.Call.Name)
     << "static constexpr FamilyPart MembersOf" << F.Call.Name << "[] = {\n";
  for (const Row &Members : Rows) {
    Phrases Names;
    for (const Family::Member *Member : Members)
      Names.push_back(Member->Sibling ? list({Member->Callee->Enumerator,
                                              Member->Sibling->Enumerator},
                                             ", ")
                                      : Member->Callee->Enumerator);
    OS << formatv("    {{at({}), at({}), {},\n",
                  iterator_range(Members[0]->First),
                  iterator_range(Members[0]->Second),
                  F.Absent ? "WithSiblings" : "NoSiblings")
       << line(5, enclose("{", list(Names, ", "), "}},"));
  }
  OS << "};\n\n";
}

static void emitFamilies(const FoldModel &M, raw_ostream &OS) {
  SetVector<const Family *> Used;
  for (const Fold &Rule : M.Rules)
    if (Rule.Of)
      Used.insert(Rule.Of);
  if (Used.empty())
    return;
  OS << "namespace Families {\nusing namespace Intrinsic;\n\n";
  for (const Family *F : Used)
    emitMembers(*F, OS);
  OS << "} // namespace Families\n\n";
}

/// The counters go under the including file's DEBUG_TYPE, if it has one.
static void emitTable(const FoldModel &M, ArrayRef<std::string> Functions,
                      raw_ostream &OS) {
  if (M.Rules.empty()) {
    OS << "static constexpr ArrayRef<FoldRule> FoldRules = {};\n\n";
    return;
  }
  OS << "#ifndef DEBUG_TYPE\n#define DEBUG_TYPE "
     << quote(StringRef(M.Target.TargetName).lower() + "-folds")
     << "\n#define ISEM_DEFINES_DEBUG_TYPE\n#endif\n\n"
     << doc("In the order in which they are tried.")
     << "static const FoldRule FoldRules[] = {\n";
  for (auto [Rule, Function] : zip_equal(M.Rules, Functions)) {
    Phrases Fields = {"ISEM_RULE(" + Rule.Name + ")",
                      Rule.Of ? "Families::MembersOf" + Rule.Of->Call.Name
                              : emitIntrinsicID(Rule.getCallee()),
                      Function};
    if (Rule.AllowsStrictFP)
      Fields.emplace_back("OnStrictFP");
    if (unsigned Depth = Rule.findCall().second)
      Fields.emplace_back("NotOnStrictFP, /*Depth=*/" + utostr(Depth));
    OS << line(4, enclose("{", list(Fields, ", "), "},"));
  }
  OS << "};\n\n#ifdef ISEM_DEFINES_DEBUG_TYPE\n#undef ISEM_DEFINES_DEBUG_TYPE\n"
        "#undef DEBUG_TYPE\n#endif\n\n";
}

static void emitDispatch(raw_ostream &OS) {
  OS << R"(static ArrayRef<RuleUse> getFoldRules(Intrinsic::ID IID) {
  static const RuleIndex Index(FoldRules);
  return Index.lookup(IID);
}

static inline bool hasRuleNamed(StringRef Name) {
  return findRule(FoldRules, Name);
}

)";
  OS << R"(/// A rule that asks about the subtarget fires only if its condition holds for
/// all of Subtargets, and there are any.
static inline FoldResult
applyCommonRules(InstCombiner &IC, IntrinsicInst &II,
                 FunctionSubtargets &Subtargets,
                 function_ref<bool(StringRef)> IsEnabled,
                 SmallVectorImpl<Miss> *Misses = nullptr) {
  return applyFirstRule(getFoldRules(getID(II)), IC, II, Subtargets, IsEnabled,
                        Misses);
}

/// STI is null if the subtarget is not known.
static inline FoldResult
applyFoldRules(InstCombiner &IC, IntrinsicInst &II, const MCSubtargetInfo *STI,
               function_ref<bool(StringRef)> IsEnabled) {
  return applyFirstRule(getFoldRules(getID(II)), IC, II, STI, IsEnabled);
}

)";
}

static std::string getRules(const FoldModel &M) {
  std::string Text = getTargetQueries(M.Target);
  raw_string_ostream OS(Text);
  OS << R"(using namespace PatternMatch;
using isem::FoldResult;
using isem::FoldRule;

ISEM_COMPACT inline ArrayRef<Subtarget> examine(FoldSite &Site) {
  return Site.Subtargets.examine([&](const MCSubtargetInfo *STI) {
    return getSubtarget(*STI, getCodeObjectVersion(*Site.F.getParent()));
  });
}

)";
  emitIntrinsicAccess(M, OS);
  OS << R"(ISEM_COMPACT inline bool isCallOf(const Value *V, Intrinsic::ID IID) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call && getID(*Call) == IID && canLookThrough(*Call);
}

)";
  emitUniformity(M, OS);
  std::vector<std::string> Functions = emitFoldRules(M.Target, M.Rules, OS);
  emitFamilies(M, OS);
  emitTable(M, Functions, OS);
  emitDispatch(OS);
  return Text;
}

static std::string getEntryPoint(const FoldModel &M) {
  Switch Replaced;
  for (const IntrinsicInfo *I : M.FullyFolded)
    Replaced.addReturn(emitIntrinsicID(*I), "", "true");

  return statement(0, "static RuleNamesFlag ",
                   call("DisabledFolds",
                        {quote(StringRef(M.Target.TargetName).lower() +
                               "-disable-fold"),
                         quote("Do not apply the fold rules with these names"),
                         "FoldRules"})) +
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
    return !DisabledFolds.contains(Name);
  });
}

)";
}

std::set<std::string> isem::getWrittenParameters(const Vocabulary &Terms) {
  std::set<std::string> Parameters;
  for (const Helper &H : Terms.Helpers)
    for (const Helper::Parameter &P : H.Parameters)
      if (!H.Formula)
        Parameters.insert(P.Name);
  return Parameters;
}

void isem::emitFolds(const FoldModel &M, raw_ostream &OS) {
  emitBanner(
      M.Target, "InstCombine folds",
      "GET_INSTCOMBINE_INTRINSIC gives the entry point, its flag and "
      "the rules. GET_FOLD_RULES gives the rules alone. InstCombiner.h "
      "undefines DEBUG_TYPE, so include it or this file before defining that.",
      OS);
  OS << "#ifdef GET_INSTCOMBINE_INTRINSIC\n#define GET_FOLD_RULES\n#endif\n\n";
  emitSection(M.Target, "GET_FOLD_RULES",
              {"Runtime/Subtargets.h", "Runtime/Arithmetic.h",
               "Runtime/FoldConstants.h", "Runtime/FoldSite.h",
               "Runtime/FoldFormulas.h", "Runtime/FoldCalls.h",
               "Runtime/FoldQueries.h", "Runtime/FoldInstructions.h",
               "Runtime/FoldFamilies.h", "Runtime/FoldUsers.h",
               "Runtime/FoldRemarks.h", "Runtime/FoldRules.h"},
              getRules(M), OS, getWrittenParameters(M.Terms));
  emitSection(M.Target, "GET_INSTCOMBINE_INTRINSIC", {"Runtime/FoldFlag.h"},
              getEntryPoint(M), OS);
}
