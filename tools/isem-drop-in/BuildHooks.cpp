//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The hooks in the CMake files, in the class Intrinsic, and in the pipeline of
/// DirectX.
///
//===----------------------------------------------------------------------===//

#include "Hooks.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem::dropin;

static StringRef getTokenBefore(Tokens Range) { return Range.data()[-1]; }

static Error hookTopLevel(SourceFile &File, const Coverage &) {
  Expected<Tokens> Call = File.findOne(
      File.getTokens(), {"add_subdirectory", "(", "utils/TableGen", ")"},
      "the add_subdirectory of utils/TableGen");
  if (!Call)
    return Call.takeError();
  File.insertAfter((*Call)[3], "add_subdirectory(utils/isem)\n");
  return Error::success();
}

/// Puts \p Line before the \p Command that defines \p Library.
static Expected<Tokens> hookLibrary(SourceFile &File, StringRef Command,
                                    const std::string &Library,
                                    const Twine &Line) {
  Expected<Tokens> Call =
      File.findOne(File.getTokens(), {Command, "(", Library},
                   "the " + Command + " of " + Library);
  if (!Call)
    return Call;
  if (Call->size() == File.getTokens().size())
    File.insertBefore(Call->front(), Line + "\n\n");
  else
    File.insertAfter(getTokenBefore(*Call), "\n" + Line + "\n");
  return Call;
}

static Error hookBackend(SourceFile &File, const std::string &Target,
                         const Selection &Parts) {
  if (all_of(Parts.at(Target), [](StringRef Part) {
        return Part == "corrections" || Part == "operands";
      }))
    return Error::success();
  Expected<Tokens> Call =
      hookLibrary(File, "add_llvm_target", Target + "CodeGen",
                  "isem_add_to_backend(" + Target + ")");
  if (!Call)
    return Call.takeError();
  File.insertAfter((*Call)[2], "  ${ISEM_SOURCES}\n");
  return Error::success();
}

/// The corrections go through the class, because many intrinsics have no `def`
/// of their own, and so that an edit to a `def` still takes effect.
static Error hookIntrinsics(SourceFile &File, const Coverage &) {
  Expected<Definition> Class = File.findClass("Intrinsic");
  if (!Class)
    return Class.takeError();
  SmallVector<StringRef, 2> Values;
  for (StringRef Field : {"IntrProperties", "DisableDefaultAttributes"}) {
    Expected<Tokens> Found = File.findOne(
        Class->Body, {Field, "="}, "the field " + Field + " of Intrinsic");
    if (!Found)
      return Found.takeError();
    if (Found->size() < 4 || (*Found)[3] != ";")
      return File.error("the field " + Field +
                        " of Intrinsic must be set to one of its parameters");
    Values.push_back((*Found)[2]);
  }
  if (Class->Head.data() == File.getTokens().data())
    return File.error("cannot find the properties before the class Intrinsic");

  File.insertAfter(getTokenBefore(Class->Head),
                   "\ninclude \"llvm/IR/IntrinsicCorrections.td\"\n");
  File.insertAfter(Class->Body.drop_back().back(),
                   formatv(R"(
  IntrinsicCorrection Correction =
      !if(!exists<IntrinsicCorrection>(NAME # "_correction"),
          !cast<IntrinsicCorrection>(NAME # "_correction"), NoCorrection);
  let IntrProperties = !listconcat(
      !listremove({}, Correction.Removed), Correction.Added);
  let DisableDefaultAttributes =
      !or({}, Correction.ReplacesDefaults);
)",
                           Values[0], Values[1]));
  return Error::success();
}

static Error hookVerifier(SourceFile &File, const std::string &Target) {
  auto Found = HookedFunction::find(File, "Verifier::visitIntrinsicCall",
                                    "Intrinsic::ID,CallBase&");
  if (!Found)
    return Found.takeError();
  // The call's types have been checked by then.
  std::optional<Switch> Cases = findSwitch(Found->Body);
  if (!Cases)
    return File.error("cannot find the switch in visitIntrinsicCall");
  Found->insert(File, findStatement(Found->Body, Cases->Statement).begin() - 1,
                "if (StringRef Fault = isem::" + Target +
                    "::findInvalidOperand({0}, {1});\n"
                    "    !Fault.empty())\n  return CheckFailed(Fault, &{1});");
  return addIncludes(
      File, includeSection("GET_OPERAND_CHECKS", Target + "GenOperands.inc"));
}

static Error hookRepair(SourceFile &File, const Coverage &) {
  Expected<Definition> Method =
      File.findFunction("DirectXPassConfig::addCodeGenPrepare");
  if (!Method)
    return Method.takeError();
  Expected<Tokens> Statement = File.findOne(
      Method->Body, {"addPass", "(", "createDXILResourceAccessLegacyPass"},
      "the addPass of createDXILResourceAccessLegacyPass in addCodeGenPrepare");
  if (!Statement)
    return Statement.takeError();
  const StringRef *Before = findStatementStart(Statement->data());
  if (!Before)
    return File.error("cannot find a place before DXILResourceAccess");
  HookedFunction{*Method, {}}.insert(
      File, Before, "addPass(isem::createResourceRepairPass());");
  return addIncludes(File, "#include \"isem/Backend/DirectXRepair.h\"\n");
}

static Error registerRepair(SourceFile &File, const Coverage &) {
  SmallVector<Tokens> Passes = findAll(File.getTokens(), {"MODULE_PASS", "("});
  if (Passes.empty())
    return File.error("cannot find a MODULE_PASS");
  File.insertBefore(
      Passes.front().front(),
      "MODULE_PASS(\"dxil-resource-repair\", isem::ResourceRepairPass())\n");
  return Error::success();
}

void isem::dropin::addBuildHooks(std::vector<Hook> &Hooks) {
  Hooks.push_back({{}, "CMakeLists.txt", hookTopLevel});
  Hooks.push_back({{"", "corrections"}, IntrinsicsPath.str(), hookIntrinsics});
  Hooks.push_back({{"", "folds"},
                   "lib/Analysis/CMakeLists.txt",
                   [](SourceFile &File, const Coverage &) {
                     return hookLibrary(File, "add_llvm_component_library",
                                        "LLVMAnalysis",
                                        "isem_add_to_constant_folder()")
                         .takeError();
                   },
                   nullptr,
                   "the constant folder does not get its records"});
  Hooks.push_back({{"", "operands"},
                   "lib/IR/CMakeLists.txt",
                   [](SourceFile &File, const Coverage &) {
                     return hookLibrary(File, "add_llvm_component_library",
                                        "LLVMCore", "isem_add_to_verifier()")
                         .takeError();
                   }});
  for (std::string Target : {"AMDGPU", "DirectX"}) {
    Hooks.push_back({{Target, "operands"},
                     "lib/IR/Verifier.cpp",
                     [=](SourceFile &File, const Coverage &) {
                       return hookVerifier(File, Target);
                     }});
    Hooks.push_back({{Target, ""},
                     getBackendPath(Target, "CMakeLists.txt"),
                     [=](SourceFile &File, const Coverage &Covered) {
                       return hookBackend(File, Target, Covered.Parts);
                     }});
  }
  Scope Repair{"DirectX", "repair"};
  Hooks.push_back({Repair,
                   getBackendPath("DirectX", "DirectXTargetMachine.cpp"),
                   hookRepair});
  Hooks.push_back({Repair, getBackendPath("DirectX", "DirectXPassRegistry.def"),
                   registerRepair, nullptr, "opt cannot run the repair"});
}
