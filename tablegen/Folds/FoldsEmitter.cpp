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

#include "Folds/FoldRuleEmitter.h"
#include "Folds/FoldSupport.h"
#include "Output/Common.h"
#include "Output/Emitters.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

/// How the rules identify and build calls, which differs only where the records
/// define intrinsics of their own.
static Code getIntrinsicAccess(const Model &M) {
  StringRef ByID = R"(
inline Intrinsic::ID getID(const IntrinsicInst &II) {
  return II.getIntrinsicID();
})";
  Code Out;
  if (M.getNewIntrinsics().empty())
    return Out.verbatim(ByID).blank();

  Out.line("#ifdef ISEM_NEW_INTRINSICS_BY_NAME").verbatim(R"(
inline Intrinsic::ID getID(const IntrinsicInst &II) {
  return resolveIntrinsic(*II.getCalledFunction());
}

inline Value *callNewIntrinsic(IRBuilderBase &Builder, Type *Ty,
                               Intrinsic::ID IID, ArrayRef<Value *> Args) {
  SmallVector<Type *> Params;
  for (Value *Arg : Args)
    Params.push_back(Arg->getType());
  return Builder.CreateCall(
      declareNewIntrinsic(*Builder.GetInsertBlock()->getModule(), IID,
                          FunctionType::get(Ty, Params, /*isVarArg=*/false)),
      Args);
})");
  Out.line("#else").verbatim(ByID).blank().verbatim(R"(
inline Value *callNewIntrinsic(IRBuilderBase &Builder, Type *Ty,
                               Intrinsic::ID IID, ArrayRef<Value *> Args) {
  return Builder.CreateIntrinsic(Ty, IID, Args);
})");
  return Out.line("#endif").blank();
}

static Code getHelpers(const Model &M) {
  DenseSet<const Helper *> Used;
  for (const Fold &Rule : M.Folds) {
    for (const Term *E : Rule.Value.postorder())
      Used.insert(E->Computation);
    for (const Term &Guard : Rule.Guards)
      Used.insert(Guard.Computation);
  }

  Code Out;
  for (const Helper &H : M.Helpers) {
    if (!Used.contains(&H))
      continue;
    SmallVector<std::string> Parameters;
    if (H.Result)
      Parameters.push_back("Type *Ty");
    for (const Helper::Parameter &P : H.Parameters)
      Parameters.push_back((P.IsFP ? "const APFloat &" : "const APInt &") +
                           P.Name);
    Out.comment(H.Where.getFile() + ": " + H.Name);
    Out.format("static {}{}({}) {{", H.Result ? "Constant *" : "bool ",
               getFunctionName(H), join(Parameters, ", "));
    Out.verbatim(H.Body).line("}").blank();
  }
  return Out;
}

static Code getStatistics(const Model &M) {
  Code Out;
  Out.line("#define DEBUG_TYPE " +
           quote(StringRef(M.TargetName).lower() + "-folds"));
  for (const Fold &Rule : M.Folds)
    Out.format("ALWAYS_ENABLED_STATISTIC(Num{0}, \"Calls folded by {0}\");",
               Rule.Name);
  return Out.line("#undef DEBUG_TYPE").blank();
}

static Code getDispatch(const Model &M) {
  MapVector<const IntrinsicInfo *, Code> Groups;
  for (const Fold &Rule : M.Folds)
    Groups[&Rule.getCallee()].format("{{\"{0}\", fold{0}, Num{0}},", Rule.Name);

  Switch Cases;
  for (const auto &[Callee, Rows] : Groups)
    Cases.add(emitIntrinsicID(*Callee), {},
              Code()
                  .line("static const FoldRule Rules[] = {")
                  .append(Rows)
                  .line("};")
                  .line("return Rules;"));

  Code Out;
  Out.doc("The rules for an intrinsic, in the order in which they are tried.");
  Out.append(defineFunction("static ArrayRef<FoldRule> getFoldRules",
                            {"Intrinsic::ID IID"},
                            Cases.finish("IID", "return {};")));
  size_t NumNew = M.getNewIntrinsics().size();
  return Out.doc("No intrinsic with a higher ID has rules.")
      .format("constexpr Intrinsic::ID LastIntrinsicID = "
              "Intrinsic::num_intrinsics{};",
              NumNew ? " + " + utostr(NumNew) : "")
      .blank()
      .verbatim(R"(
inline bool hasRuleNamed(StringRef Name) {
  for (Intrinsic::ID IID = 0; IID <= LastIntrinsicID; ++IID)
    for (const FoldRule &Rule : getFoldRules(IID))
      if (Rule.Name == Name)
        return true;
  return false;
})")
      .blank()
      .verbatim(FoldDriver)
      .blank();
}

static Code getEntryPoint(const Model &M) {
  Code Out;
  Out.line("struct RuleNameParser : cl::parser<std::string> {")
      .line("using parser::parser;")
      .blank()
      .line("bool parse(cl::Option &O, StringRef, StringRef Name, "
            "std::string &Value) {")
      .line("Value = Name;")
      .format("return !hasRuleNamed(Name) && O.error(\"no {} fold rule is "
              "named '\" + Name + \"'\");",
              M.TargetName)
      .line("}")
      .line("};")
      .blank();
  Out.format("static cl::list<std::string, bool, RuleNameParser> "
             "DisabledFolds({}, cl::Hidden, cl::CommaSeparated, "
             "cl::desc(\"Do not apply the {} fold rules with these names\"));",
             quote(StringRef(M.TargetName).lower() + "-disable-fold"),
             M.TargetName);

  Switch Replaced;
  for (const IntrinsicInfo *I : M.FullyFolded)
    Replaced.add(emitIntrinsicID(*I), {}, Code().line("return true;"));
  return Out.blank()
      .doc("Whether the rules take the place of the backend's own folds of the "
           "intrinsic.")
      .append(defineFunction("inline bool replacesBackendFolds",
                             {"Intrinsic::ID IID"},
                             Replaced.finish("IID", "return false;")))
      .verbatim(R"(
/// Call this from the target's instCombineIntrinsic.
static std::optional<Instruction *>
instCombineIntrinsic(InstCombiner &IC, IntrinsicInst &II,
                     const MCSubtargetInfo *STI = nullptr) {
  return applyFoldRules(IC, II, STI, [](StringRef Name) {
    return !is_contained(DisabledFolds, Name);
  });
})")
      .blank();
}

void isem::emitFolds(const Model &M, raw_ostream &OS) {
  emitBanner(M, "InstCombine folds",
             "GET_INSTCOMBINE_INTRINSIC gives the entry point, its flag and "
             "the rules. GET_FOLD_RULES gives the rules alone.",
             OS);
  OS << "#ifdef GET_INSTCOMBINE_INTRINSIC\n#define GET_FOLD_RULES\n#endif\n\n"
        "// InstCombiner.h would undefine the including file's DEBUG_TYPE.\n"
        "#pragma push_macro(\"DEBUG_TYPE\")\n#undef DEBUG_TYPE\n\n";

  Code Rules = getTargetQueries(M);
  Rules.line("using namespace PatternMatch;").blank();
  Rules.append(getIntrinsicAccess(M));
  for (StringRef Support : {StringRef(FoldMatchers), StringRef(FoldLaneLoops),
                            StringRef(FoldRuleType)})
    Rules.verbatim(Support).blank();
  Rules.append(getHelpers(M));
  for (const Fold &Rule : M.Folds)
    Rules.append(emitFoldRule(Rule));
  Rules.append(getStatistics(M)).append(getDispatch(M));

  emitSection(M, "GET_FOLD_RULES",
              {"llvm/ADT/Statistic.h", "llvm/IR/IntrinsicInst.h",
               "llvm/IR/Module.h", "llvm/IR/PatternMatch.h",
               "llvm/MC/MCSubtargetInfo.h",
               "llvm/Transforms/InstCombine/InstCombiner.h"},
              Rules, OS);
  emitSection(M, "GET_INSTCOMBINE_INTRINSIC", {"llvm/Support/CommandLine.h"},
              getEntryPoint(M), OS);
  OS << "#pragma pop_macro(\"DEBUG_TYPE\")\n";
}
