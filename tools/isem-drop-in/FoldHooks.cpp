//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The hooks that run the rules before any hand-written fold, and that keep
/// LLVM's constant folder from its wrong ones.
///
//===----------------------------------------------------------------------===//

#include "Hooks.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem::dropin;

static void findCases(Survey &S, const std::string &Target, StringRef Function,
                      StringRef Prefix = "") {
  S.Hooked.insert(getBareName(Function));
  if (auto Found = expectedToOptional(S.File.findFunction(Function)))
    if (std::optional<Switch> Cases = findSwitch(Found->Body, Prefix))
      S.addCases(getBareName(Function), *Cases, {Target, "folds"},
                 "replaces_backend_folds", Prefix);
}

/// The parts that have lines in a target's instCombineIntrinsic.
static constexpr StringLiteral Combining[] = {"folds", "results"};

/// Their lines, in which {0} is the combiner and {1} the call.
static Expected<std::string> combineAndInclude(SourceFile &File,
                                               const std::string &Target,
                                               const Selection &Parts) {
  std::string Lines, Includes;
  if (Parts.has({Target, "folds"})) {
    Lines = "if (auto Folded = isem::" + Target +
            "::instCombineIntrinsic({0}, {1}, getST()))\n  return Folded;\n";
    Includes =
        includeSection("GET_INSTCOMBINE_INTRINSIC", Target + "GenFolds.inc");
  }
  if (Parts.has({Target, "results"})) {
    Lines += "if (isem::" + Target +
             "::annotateResult({1}.getIntrinsicID(), {1}, getST()))\n  return "
             "isem::revisitUsers({0}, {1});\n";
    Includes += includeSection("GET_RESULTS", Target + "GenResults.inc");
  }
  if (Error E = addIncludes(File, Includes))
    return E;
  return Lines;
}

static Error hookCombiner(SourceFile &File, const std::string &Target,
                          StringRef Function, const Selection &Parts) {
  auto Found =
      HookedFunction::find(File, Function, "InstCombiner&,IntrinsicInst&");
  if (!Found)
    return Found.takeError();
  Expected<std::string> Lines = combineAndInclude(File, Target, Parts);
  if (!Lines)
    return Lines.takeError();
  // A fork's test before the switch holds for the rules as for the cases.
  std::optional<Switch> Cases = findSwitch(Found->Body);
  Found->insert(File,
                Cases ? findStatement(Found->Body, Cases->Statement).begin() - 1
                      : Found->Body.begin(),
                *Lines);
  return Error::success();
}

/// Adds \p H for each of those parts. The first that a tree has does the work.
static void addForCombining(std::vector<Hook> &Hooks, const Hook &H) {
  for (StringRef Part : Combining) {
    bool IsFirst = Part == Combining[0];
    Hooks.push_back({{H.Where.Target, Part.str()},
                     H.Path,
                     [=](SourceFile &File, const Coverage &Covered) {
                       return IsFirst || !Covered.Parts.has(H.Where)
                                  ? H.Place(File, Covered)
                                  : Error::success();
                     },
                     IsFirst ? H.Find : nullptr,
                     H.Loss});
  }
}

//===--- AMDGPU -----------------------------------------------------------===//

static constexpr StringLiteral GCNCombiner = "GCNTTIImpl::instCombineIntrinsic";
static constexpr StringLiteral ImageFolds = "simplifyAMDGCNImageIntrinsic";

namespace {
/// An `if` among the image folds, which is known by a function that it calls.
struct ImageFold {
  StringLiteral Name, Callee, Rules;
};
} // namespace

static void findImageFolds(Survey &S) {
  static constexpr ImageFold Folds[] = {
      {"LOD", "getMIMGLZMappingInfo", "ImageLodOfZero"},
      {"mip", "getMIMGMIPMappingInfo", "ImageMipOfZero"},
      {"bias", "getMIMGBiasMappingInfo", "ImageBiasOfZero"},
      {"offset", "getMIMGOffsetMappingInfo", "ImageOffsetOfZero"},
      {"A16", "hasA16", "ImageSampleA16 ImageTexelA16 ImageG16"}};

  S.Hooked.insert(ImageFolds);
  auto Found = expectedToOptional(S.File.findFunction(ImageFolds));
  if (!Found)
    return;
  for (Tokens Statement : splitStatements(Found->Body)) {
    Tokens Condition = takeBrackets(Statement.drop_front());
    const ImageFold *Fold = find_if(Folds, [&](const ImageFold &F) {
      return is_contained(Condition, F.Callee);
    });
    if (Statement[0] != "if" || Fold == std::end(Folds))
      continue;
    std::string Name = (ImageFolds + ":" + Fold->Name).str();
    // While one of its rules is left, it would undo the withdrawal of another.
    auto Add = [&](Tokens Code) {
      for (StringRef Rule : split(Fold->Rules, ' '))
        S.add(Name, Code, {{"AMDGPU", "folds"}, ("rule " + Rule).str()});
    };
    Add(Statement);
    // After an early exit, the fold is all the rest. The `return` then stays.
    Tokens Then = Statement.drop_front(1 + Condition.size());
    Tokens Rest(Statement.end(), Found->Body.end() - 1);
    if (Then != Tokens{"return", "std", "::", "nullopt", ";"} || Rest.empty())
      continue;
    StringRef Text = S.File.getText();
    S.Cuts.back().Begin =
        Text.find_first_not_of(" \t\r\n", S.Cuts.back().Begin);
    S.Cuts.back().End = Then[0].begin() - Text.begin();
    Add(Rest);
    return;
  }
}

/// InstCombine asks the target only about intrinsics that it has no case for.
static Error hookGenericFolds(SourceFile &File, const Coverage &) {
  Expected<Definition> Found =
      File.findFunction("InstCombinerImpl::visitCallInst");
  if (!Found)
    return Found.takeError();
  std::optional<Switch> Cases = findSwitch(Found->Body, "amdgcn_");
  std::vector<std::string> Tests;
  for (const Arm &A : Cases ? ArrayRef(Cases->Arms) : ArrayRef<Arm>())
    for (Tokens Label : A.Labels)
      if (getIntrinsic(Label).starts_with("amdgcn_"))
        Tests.push_back("IID == Intrinsic::" + getIntrinsic(Label).str());
  if (!Cases || Tests.empty())
    return Error::success();
  const StringRef *Before = findStatementStart(Cases->Statement.begin());
  if (!Before || Cases->Statement[2] != "IID")
    return File.error("cannot find the switch on IID in visitCallInst");
  HookedFunction{*Found, {}}.insert(
      File, Before,
      "if (" + join(Tests, " || ") + ")\n" +
          "  if (auto Folded = targetInstCombineIntrinsic(*II))\n"
          "    return *Folded;");
  return Error::success();
}

//===--- DirectX ----------------------------------------------------------===//

static constexpr StringLiteral DirectXFolds =
    "DirectXTTIImpl::instCombineIntrinsic";

static Error declareDirectXFolds(SourceFile &File, const Coverage &) {
  Expected<Definition> Class = File.findClass("DirectXTTIImpl");
  if (!Class)
    return Class.takeError();
  if (File.mentions("instCombineIntrinsic"))
    return Error::success();
  StringRef Access;
  for (const Declaration &D : splitDeclarations(getInside(Class->Body), {}))
    if (D.K == Declaration::Kind::Access)
      Access = D.Code[0];
  File.insertAfter(Class->Body.end()[-2],
                   Twine(Access == "public" ? "" : "\npublic:\n") +
                       "  std::optional<Instruction *>\n"
                       "  instCombineIntrinsic(InstCombiner &IC, IntrinsicInst "
                       "&II) const override;\n");
  return Error::success();
}

static Error hookDirectXFolds(SourceFile &File, const Coverage &Covered) {
  if (File.mentions("instCombineIntrinsic"))
    return hookCombiner(File, "DirectX", DirectXFolds, Covered.Parts);
  Expected<Tokens> Using =
      File.findOne(File.getTokens(), {"using", "namespace", "llvm", ";"},
                   "`using namespace llvm`");
  if (!Using)
    return Using.takeError();
  Expected<std::string> Lines =
      combineAndInclude(File, "DirectX", Covered.Parts);
  if (!Lines)
    return Lines.takeError();
  std::string Body =
      HookedFunction{{}, {"IC", "II"}}.fillIn(*Lines + "return std::nullopt;");
  File.insertAfter((*Using)[3], R"(
std::optional<Instruction *>
DirectXTTIImpl::instCombineIntrinsic(InstCombiner &IC,
                                     IntrinsicInst &II) const {
)" + indentLines(Body, "  ") + "}\n");
  return Error::success();
}

//===--- The constant folder ----------------------------------------------===//

namespace {
struct Entrance {
  StringLiteral Function, Parameters, Arguments;
};
} // namespace

static Error hookConstantFolder(SourceFile &File, StringRef Target) {
  // Each version of LLVM has only some of those after the first.
  static constexpr Entrance Entrances[] = {
      {"ConstantFoldCall", "CallBase*,Function*,ArrayRef<Constant*>",
       "{1}->getIntrinsicID(), {2}, {0}"},
      {"ConstantFoldIntrinsic", "Intrinsic::ID,ArrayRef<Constant*>",
       "{0}, {1}, nullptr"},
      {"ConstantFoldBinaryIntrinsic", "Intrinsic::ID,Constant*,Constant*",
       "{0}, {{1}, {2}}, nullptr"}};
  for (const Entrance &E : Entrances) {
    if (&E != Entrances && !File.mentions(E.Function))
      continue;
    auto Found = HookedFunction::find(File, E.Function, E.Parameters);
    if (!Found)
      return Found.takeError();
    Found->insert(File, Found->Body.begin(),
                  "if (isem::" + Target + "::isWronglyFolded(" + E.Arguments +
                      "))\n  return nullptr;");
  }
  return addIncludes(File,
                     includeSection("GET_WRONG_CONSTANT_FOLDS",
                                    Target + "GenWrongConstantFolds.inc"));
}

void isem::dropin::addFoldHooks(std::vector<Hook> &Hooks) {
  Scope AMDGPU{"AMDGPU", "folds"};
  Scope DirectX{"DirectX", "folds"};
  addForCombining(
      Hooks,
      {AMDGPU, getBackendPath("AMDGPU", "AMDGPUInstCombineIntrinsic.cpp"),
       [](SourceFile &File, const Coverage &Covered) {
         return hookCombiner(File, "AMDGPU", GCNCombiner, Covered.Parts);
       },
       [](Survey &S) {
         findCases(S, "AMDGPU", GCNCombiner);
         findImageFolds(S);
       }});
  // It only loses the declarations of the helpers that went above.
  Hooks.push_back(
      {AMDGPU, getBackendPath("AMDGPU", "AMDGPUTargetTransformInfo.h"), nullptr,
       [](Survey &) {}, "the declarations of deleted helpers stay"});
  addForCombining(
      Hooks, {AMDGPU, "lib/Transforms/InstCombine/InstCombineCalls.cpp",
              hookGenericFolds,
              [](Survey &S) {
                findCases(S, "AMDGPU", "InstCombinerImpl::visitCallInst",
                          "amdgcn_");
              },
              "rules may not run for the intrinsics that it has cases for"});
  addForCombining(Hooks,
                  {DirectX,
                   getBackendPath("DirectX", "DirectXTargetTransformInfo.h"),
                   declareDirectXFolds});
  addForCombining(Hooks,
                  {DirectX,
                   getBackendPath("DirectX", "DirectXTargetTransformInfo.cpp"),
                   hookDirectXFolds,
                   [](Survey &S) { findCases(S, "DirectX", DirectXFolds); }});
  for (const Scope &Where : {AMDGPU, DirectX})
    Hooks.push_back({Where, "lib/Analysis/ConstantFolding.cpp",
                     [=](SourceFile &File, const Coverage &) {
                       return hookConstantFolder(File, Where.Target);
                     },
                     nullptr, "LLVM's wrong constant folds may still run"});
}
