//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the places in each file, by the names of its functions and classes.
///
//===----------------------------------------------------------------------===//

#include "Hooks.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem::dropin;

using Kind = HandWritten::Kind;

std::string HandWritten::describe() const {
  switch (K) {
  case Kind::Body:
    return "the hand-written body of " + Name;
  case Kind::Input:
    return "the entry for " + Name;
  case Kind::Needs:
    return "the needs of " + Name;
  case Kind::Folds:
    return "the case for " + Name;
  case Kind::Statements:
    return Name;
  case Kind::TableCase:
    return ("the case for " + Name + " in " + Function).str();
  }
  llvm_unreachable("every kind is handled");
}

static StringRef getTokenBefore(Tokens Range) { return Range.data()[-1]; }

/// The name of the parameter of type `Type &`, or `Type *`.
static Expected<StringRef> findParameter(const SourceFile &File,
                                         const Definition &Function,
                                         StringRef Type, StringRef Sign = "&") {
  for (Tokens Parameter : findAll(Function.Head, {Type, Sign}))
    if (Parameter[2] != ")" && Parameter[2] != ",")
      return Parameter[2];
  return File.error(
      "line " +
      Twine(File.getLine(Function.Head[0], /*WithInsertions=*/false)) +
      " needs a named parameter of type " + Type + " " + Sign);
}

Error isem::dropin::addIncludes(SourceFile &File, const Twine &Lines) {
  StringRef Last;
  int Depth = 0;
  for (StringRef Token : File.getTokens()) {
    if (!Token.starts_with("#"))
      break;
    StringRef Directive = Token.drop_front().ltrim();
    Depth += Directive.starts_with("if") - Directive.starts_with("endif");
    if (!Depth && Directive.starts_with("include"))
      Last = Token;
  }
  if (Last.empty())
    return File.error("cannot find the #include lines at its top");
  File.insertAfter(Last, "\n" + Lines);
  return Error::success();
}

/// The number of tokens of the `case` or `default` label that \p At starts
/// with.
static size_t measureLabel(Tokens At) {
  if (At.empty() || (At[0] != "case" && At[0] != "default"))
    return 0;
  return std::min(
      At.take_until([](StringRef Token) { return Token == ":"; }).size() + 1,
      At.size());
}

/// Whether the statements of a case end in one that surely leaves the switch.
static bool leavesSwitch(Tokens Code) {
  if (Code.size() >= 2 && Code.front() == "{" && Code.back() == "}")
    Code = Code.drop_front().drop_back();
  if (Code.empty() || Code.back() != ";")
    return false;
  size_t Start = Code.size() - 1;
  while (Start && !is_contained({";", "{", "}"}, Code[Start - 1]))
    --Start;
  return Code[Start] == "return" || Code[Start] == "break";
}

/// What runs for the case whose label ends just before \p Rest.
static Tokens takeCase(Tokens Rest) {
  size_t Start = 0;
  for (size_t End = 0; End < Rest.size(); ++End)
    if (size_t Label = measureLabel(Rest.drop_front(End))) {
      if (leavesSwitch(Rest.slice(Start, End - Start)))
        return Rest.take_front(End);
      Start = End + Label;
      End = Start - 1;
    }
  return Rest;
}

/// Each run of \p Range that starts with the name of an intrinsic.
static SmallVector<Tokens> findIntrinsics(Tokens Range) {
  SmallVector<Tokens> Found;
  for (Tokens Use : findAll(Range, {"Intrinsic", "::"}))
    if (Use.size() > 3)
      Found.push_back(Use.drop_front(2));
  return Found;
}

SmallVector<StringRef> isem::dropin::findIntrinsicCases(Tokens Body) {
  SmallVector<StringRef> Names;
  for (Tokens Use : findIntrinsics(Body))
    if (const StringRef *Label = Use.begin() - 3;
        Use[1] == ":" && (*Label == "case" || Label[-2] == "case"))
      Names.push_back(Use[0]);
  return Names;
}

//===--- CMake and TableGen -----------------------------------------------===//

static Error hookTopLevelCMake(HookedFile &File) {
  Expected<Tokens> Call = File.findOne(
      File.getTokens(), {"add_subdirectory", "(", "utils/TableGen", ")"},
      "the add_subdirectory of utils/TableGen");
  if (!Call)
    return Call.takeError();
  File.insertAfter((*Call)[3], "add_subdirectory(utils/isem)\n");
  return Error::success();
}

static Error hookBackendCMake(HookedFile &File, StringRef Target) {
  std::string Library = (Target + "CodeGen").str();
  Expected<Tokens> Call =
      File.findOne(File.getTokens(), {"add_llvm_target", "(", Library},
                   "the add_llvm_target of " + Library);
  if (!Call)
    return Call.takeError();
  if (Call->size() == File.getTokens().size())
    return File.error("cannot find the commands before add_llvm_target");
  File.insertAfter(getTokenBefore(*Call),
                   "\nisem_add_to_backend(" + Target + ")\n");
  File.insertAfter((*Call)[2], "  ${ISEM_SOURCES}\n");
  return Error::success();
}

/// The corrections go through the class, because many intrinsics have no `def`
/// of their own, and so that an edit to a `def` still takes effect.
static Error hookIntrinsics(HookedFile &File) {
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
  // isem: applies what the records say of this intrinsic.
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

//===--- The attributor ---------------------------------------------------===//

static Error hookInputList(HookedFile &File) {
  SmallVector<Tokens> Entries =
      findAll(File.getTokens(), {"AMDGPU_ATTRIBUTE", "("});
  for (Tokens Entry : Entries) {
    if (takeBrackets(Entry.drop_front()).size() != 5)
      return File.error(
          "each AMDGPU_ATTRIBUTE must hold a name and one string");
    File.Code.push_back(
        {Kind::Input, Entry[2].str(), Entry[0], Entry.slice(4, 1)});
  }
  if (Entries.empty() && !File.WasHooked)
    return File.error("cannot find an AMDGPU_ATTRIBUTE");
  if (File.getTokens().empty() || !File.getTokens().back().contains("undef"))
    return File.error("cannot find the #undef of AMDGPU_ATTRIBUTE at its end");

  File.insertBefore(
      File.getTokens().front(),
      R"(// isem: the records list the inputs, and any entry below is ignored.
#include "AMDGPUGenAttributes.def"
#define AMDGPU_ATTRIBUTE(Name, Str)

)");
  return Error::success();
}

/// Starts a method with \p Lines, in which {0} stands for its Attributor.
static Expected<Definition> startMethod(HookedFile &File, const Twine &Name,
                                        const char *Lines) {
  Expected<Definition> Method = File.findFunction(Name.str());
  if (!Method)
    return Method.takeError();
  Expected<StringRef> Parameter = findParameter(File, *Method, "Attributor");
  if (!Parameter)
    return Parameter.takeError();
  File.insertAfter(Method->Body.front(), formatv(Lines, *Parameter));
  return Method;
}

static Error replaceBody(HookedFile &File, StringRef Name, const char *Lines) {
  Expected<Definition> Method = startMethod(File, Name, Lines);
  if (!Method)
    return Method.takeError();
  if (Method->Body.size() > 2)
    File.Code.push_back({Kind::Body, Name.str(), Method->Body[1]});
  return Error::success();
}

/// Notes each intrinsic that the skipped code may give needs to. Any helper may
/// be part of that code, but the other abstract attributes still run.
static Error findHandWrittenNeeds(HookedFile &File) {
  StringRef Name = "intrinsicToAttrMask";
  Tokens Switch;
  if (!File.WasHooked || is_contained(File.getTokens(), Name)) {
    Expected<Definition> Function = File.findFunction(Name);
    if (!Function)
      return Function.takeError();
    File.Code.push_back({Kind::Body, Name.str(), Function->Head[0]});
    Switch = Function->Body;
  }

  SmallVector<Tokens> StillRun;
  for (Tokens Class : findAll(File.getTokens(), {"struct"}))
    if (Class.size() > 1 && Class[1].starts_with("AA") &&
        !Class[1].starts_with("AAAMDAttributes"))
      StillRun.push_back(takeBrackets(Class.drop_until(
          [](StringRef Token) { return Token == "{" || Token == ";"; })));

  for (Tokens Use : findIntrinsics(File.getTokens())) {
    auto HoldsUse = [&](Tokens Range) {
      return Range.begin() <= Use.begin() && Use.begin() < Range.end();
    };
    if (any_of(StillRun, HoldsUse))
      continue;
    Tokens Words =
        HoldsUse(Switch) && Use[1] == ":"
            ? takeCase(Tokens(Use.begin() + 2, Switch.end()))
            : Use.take_until([](StringRef Token) { return Token == ";"; });
    File.Code.push_back({Kind::Needs, Use[0].str(), Use[0], Words});
  }
  return Error::success();
}

static Error hookInformationCache(SourceFile &File) {
  Expected<Definition> Cache = File.findClass("AMDGPUInformationCache");
  if (!Cache)
    return Cache.takeError();
  for (StringRef Member : {"TM", "getCodeObjectVersion"})
    if (!is_contained(Cache->Body, Member))
      return File.error("cannot find AMDGPUInformationCache::" + Member);
  File.insertAfter(Cache->Body.drop_back().back(),
                   "\npublic:\n  isem::ModuleFacts Semantics;\n");
  return Error::success();
}

static Error hookAttributor(HookedFile &File) {
  if (Error E = hookInformationCache(File))
    return E;
  if (Error E = findHandWrittenNeeds(File))
    return E;
  if (Error E = replaceBody(
          File, "AAAMDAttributesFunction::initialize",
          R"(    // isem: the records decide, and nothing after this line runs.
    return isem::initializeInputs<AMDGPUInformationCache>({0}, *this);
)"))
    return E;
  if (Error E = replaceBody(
          File, "AAAMDAttributesFunction::updateImpl",
          R"(    // isem: the records decide, and nothing after this line runs.
    return isem::updateInputs<AMDGPUInformationCache>({0}, *this);
)"))
    return E;

  // The class was renamed when it began to count the registers.
  StringRef Registers = "AAAMDGPUMinAGPRAlloc";
  if (!is_contained(File.getTokens(), Registers))
    Registers = "AAAMDGPUNoAGPR";
  if (Error E =
          startMethod(
              File, Registers + "::initialize",
              R"(    if (isem::initializeRegisters<AMDGPUInformationCache>({0}, *this))
      return;
)")
              .takeError())
    return E;
  return addIncludes(File, "#include \"isem/Backend/AMDGPUInputs.h\"\n");
}

//===--- Folds and the repair ---------------------------------------------===//

static Error addFolds(HookedFile &File, StringRef Target, StringRef Class) {
  Expected<Definition> Method =
      File.findFunction((Class + "::instCombineIntrinsic").str());
  if (!Method)
    return Method.takeError();
  Expected<StringRef> Combiner = findParameter(File, *Method, "InstCombiner");
  if (!Combiner)
    return Combiner.takeError();
  Expected<StringRef> Call = findParameter(File, *Method, "IntrinsicInst");
  if (!Call)
    return Call.takeError();

  File.insertAfter(
      Method->Body.front(),
      formatv(
          R"(  if (auto Folded = isem::{0}::instCombineIntrinsic({1}, {2}, getST()))
    return Folded;
  if (isem::{0}::replacesBackendFolds({2}.getIntrinsicID()))
    return std::nullopt;

)",
          Target, *Combiner, *Call));
  for (StringRef Name : findIntrinsicCases(Method->Body))
    File.Code.push_back({Kind::Folds, Name.str(), Name});
  return addIncludes(File, "#define GET_INSTCOMBINE_INTRINSIC\n#include \"" +
                               Target + "GenFolds.inc\" // From isem.\n");
}

namespace {
/// A part of the image folds, which is known by a function that it calls.
struct ImageFold {
  StringLiteral Name;
  StringLiteral Callee;
  /// It is an early exit and all that follows, and not one `if`.
  bool EndsFunction = false;
};
} // namespace

static constexpr StringLiteral ImageFunction = "simplifyAMDGCNImageIntrinsic";

/// Returns whether \p Fold is among \p Statements, apart from the D16 fold.
static bool stopImageFold(HookedFile &File, const ImageFold &Fold,
                          ArrayRef<Tokens> Statements) {
  for (Tokens Statement : Statements) {
    Tokens Condition = takeBrackets(Statement.drop_front());
    if (Statement[0] != "if" || !is_contained(Condition, Fold.Callee))
      continue;
    Tokens Dead = Statement;
    if (Fold.EndsFunction) {
      Tokens Then = Statement.drop_front(1 + Condition.size())
                        .drop_while([](StringRef T) { return T == "{"; });
      if (Then.take_front(4) != Tokens{"return", "std", "::", "nullopt"})
        continue;
      Dead = Tokens(Statement.begin(), Statements.back().end());
    }
    if (is_contained(Dead, "hasD16Images"))
      continue;

    std::string Start = formatv(
        "  {} // isem: the rules replace the {}.\n",
        Fold.EndsFunction ? "return std::nullopt;" : "if (false) {", Fold.Name);
    File.insertAfter(getTokenBefore(Dead), Start, Fold.Name);
    if (!Fold.EndsFunction)
      File.insertAfter(Dead.back(),
                       "  } // isem: end of the " + Fold.Name + ".\n",
                       Fold.Name);
    File.Code.push_back({Kind::Statements,
                         formatv("the {} of {}", Fold.Name, ImageFunction),
                         Dead[0]});
    return true;
  }
  return false;
}

/// Each part is stopped by itself, so that a fork's own statements still run.
static void stopImageFolds(HookedFile &File) {
  static constexpr ImageFold Folds[] = {
      {"LOD fold", "getMIMGLZMappingInfo"},
      {"mip fold", "getMIMGMIPMappingInfo"},
      {"bias fold", "getMIMGBiasMappingInfo"},
      {"offset fold", "getMIMGOffsetMappingInfo"},
      {"A16 and G16 folds", "hasA16", /*EndsFunction=*/true}};

  SmallVector<Tokens> Statements;
  if (std::optional<Definition> Function =
          expectedToOptional(File.findFunction(ImageFunction)))
    Statements = splitStatements(Function->Body);
  for (const ImageFold &Fold : Folds)
    if (!stopImageFold(File, Fold, Statements) &&
        is_contained(File.getTokens(), Fold.Callee))
      File.Warnings.push_back(toString(File.error(
          "cannot find the " + Fold.Name + " of " + ImageFunction +
          ", so the code that calls " + Fold.Callee + " may still run")));
}

static Error hookAMDGPUFolds(HookedFile &File) {
  stopImageFolds(File);
  return addFolds(File, "AMDGPU", "GCNTTIImpl");
}

Error isem::dropin::hookConstantFolder(HookedFile &File,
                                       const IntrinsicsByTarget &Refused) {
  Expected<Definition> Function = File.findFunction("canConstantFoldCallTo");
  if (!Function)
    return Function.takeError();
  Expected<StringRef> Callee = findParameter(File, *Function, "Function", "*");
  if (!Callee)
    return Callee.takeError();

  std::string Includes;
  // The records of two targets may name the same generic intrinsic.
  std::set<StringRef> Names;
  for (const auto &[Target, Intrinsics] : Refused) {
    Names.insert(Intrinsics.begin(), Intrinsics.end());
    std::string Line = formatv("#include \"llvm/IR/Intrinsics{}.h\"", Target);
    if (!is_contained(File.getTokens(), Line))
      Includes += Line + " // isem: for its list.\n";
  }
  if (!Includes.empty())
    if (Error E = addIncludes(File, Includes))
      return E;

  std::string Cases;
  for (StringRef Name : Names)
    Cases += ("  case Intrinsic::" + Name + ":\n").str();
  File.insertAfter(
      Function->Body.front(),
      formatv(R"(  // isem: the records say that some folds of these are wrong.
  switch ({}->getIntrinsicID()) {{
{}    return false;
  default:
    break;
  }

)",
              *Callee, Cases));
  return Error::success();
}

static bool hasOwnFolds(const SourceFile &File) {
  return is_contained(File.getTokens(), "instCombineIntrinsic");
}

static Error hookDirectXInterface(HookedFile &File) {
  Expected<Definition> Class = File.findClass("DirectXTTIImpl");
  if (!Class)
    return Class.takeError();
  if (!hasOwnFolds(File))
    File.insertAfter(Class->Body.drop_back().back(), R"(
public:
  /// Runs the folds that isem generates.
  std::optional<Instruction *>
  instCombineIntrinsic(InstCombiner &IC, IntrinsicInst &II) const override;
)");
  return Error::success();
}

static Error hookDirectXFolds(HookedFile &File) {
  if (hasOwnFolds(File))
    return addFolds(File, "DirectX", "DirectXTTIImpl");
  return addIncludes(File, R"(#define GET_INSTCOMBINE_INTRINSIC
#include "DirectXGenFolds.inc"

std::optional<llvm::Instruction *>
llvm::DirectXTTIImpl::instCombineIntrinsic(InstCombiner &IC,
                                           IntrinsicInst &II) const {
  return isem::DirectX::instCombineIntrinsic(IC, II, getST());
}
)");
}

static Error hookDirectXPipeline(HookedFile &File) {
  Expected<Definition> Method =
      File.findFunction("DirectXPassConfig::addCodeGenPrepare");
  if (!Method)
    return Method.takeError();
  Expected<Tokens> Statement = File.findOne(
      Method->Body, {"addPass", "(", "createDXILResourceAccessLegacyPass"},
      "the addPass of createDXILResourceAccessLegacyPass in addCodeGenPrepare");
  if (!Statement)
    return Statement.takeError();
  // It may be the body of an `if` that has no braces.
  const StringRef *Before = Statement->data() - 1;
  while (!is_contained({";", "{", "}"}, *Before) && !Before->starts_with("#"))
    --Before;
  File.insertAfter(*Before, "    addPass(isem::createResourceRepairPass());\n");
  return addIncludes(File, "#include \"isem/Backend/DirectXRepair.h\"\n");
}

ArrayRef<Hook> isem::dropin::getHooks() {
  static constexpr Hook Hooks[] = {
      {"CMakeLists.txt", "", hookTopLevelCMake},
      {IntrinsicsPath, "", hookIntrinsics},
      {"lib/Target/AMDGPU/CMakeLists.txt", "AMDGPU",
       [](HookedFile &File) { return hookBackendCMake(File, "AMDGPU"); }},
      {"lib/Target/AMDGPU/AMDGPUAttributes.def", "AMDGPU", hookInputList},
      {"lib/Target/AMDGPU/AMDGPUAttributor.cpp", "AMDGPU", hookAttributor},
      {"lib/Target/AMDGPU/AMDGPUInstCombineIntrinsic.cpp", "AMDGPU",
       hookAMDGPUFolds},
      {"lib/Target/DirectX/CMakeLists.txt", "DirectX",
       [](HookedFile &File) { return hookBackendCMake(File, "DirectX"); }},
      {"lib/Target/DirectX/DirectXTargetTransformInfo.h", "DirectX",
       hookDirectXInterface},
      {"lib/Target/DirectX/DirectXTargetTransformInfo.cpp", "DirectX",
       hookDirectXFolds},
      {"lib/Target/DirectX/DirectXTargetMachine.cpp", "DirectX",
       hookDirectXPipeline}};
  return Hooks;
}
