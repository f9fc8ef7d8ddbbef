//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-attributor: the tables from which implicit inputs are inferred.
///
//===----------------------------------------------------------------------===//

#include "Inputs/InstructionNeeds.h"
#include "Output/Common.h"
#include "Output/Emitters.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

static constexpr StringLiteral FunctionParameter = "const Function &F";
static constexpr StringLiteral SubtargetParameter = "const Subtarget &ST";

static bool isNeed(const Fact &F) {
  return F.K == Kind::Reads || F.K == Kind::Needs;
}

static Code getInputTable(const Model &M) {
  Code Out;
  SmallVector<std::string> Architectures;
  for (const std::string &Name : M.Architectures)
    Architectures.push_back("Triple::" + Name);
  Out.doc("Inputs exist on the first one only.")
      .format("inline constexpr Triple::ArchType Architectures[] = {{{}};",
              join(Architectures, ", "))
      .blank();

  Out.line("using InputMask = uint32_t;").blank();
  for (auto [Bit, Input] : enumerate(M.Inputs))
    Out.format("inline constexpr InputMask {} = 1U << {};", Input.Enumerator,
               Bit);
  Out.blank()
      .format("inline constexpr InputMask AllInputs = (1U << {}) - 1;",
              M.Inputs.size())
      .blank()
      .doc("The inputs that entry functions get whatever they promise.")
      .format("inline constexpr InputMask ALWAYS_IN_ENTRY = {};",
              emitMask(M, M.getInputsWith(&ImplicitInput::AlwaysInEntry)))
      .blank()
      .doc("The pointer from which the hidden arguments are loaded.")
      .format(
          "inline constexpr InputMask HOLDS_HIDDEN_ARGUMENTS = {};",
          emitMask(M, M.getInputsWith(&ImplicitInput::HoldsHiddenArguments)))
      .blank();

  Out.doc("The promise not to use each input, in the order of their bits.");
  Out.format("inline constexpr std::array<StringRef, {}> InputAttributes = {{",
             M.Inputs.size());
  for (const ImplicitInput &Input : M.Inputs)
    Out.line(quote(Input.Attribute) + ",");
  return Out.line("};")
      .blank()
      .doc("Is told of some inputs, and of the record that asks for them.")
      .line("using NeedFn = function_ref<void(InputMask, StringRef Record)>;")
      .blank();
}

static Code getFeatureTables(const Model &M) {
  std::set<StringRef> Asked;
  for (const Atom &Test : M.Atoms)
    Asked.insert(Test.Features.begin(), Test.Features.end());
  std::set<StringRef> Optional;
  for (StringRef Feature : M.OptionFeatures)
    if (Asked.count(Feature))
      Optional.insert(Feature);

  auto Define = [](StringRef Name, const std::set<StringRef> &Features) {
    Code Out;
    Out.format("inline constexpr std::array<StringRef, {}> {} = {{",
               Features.size(), Name);
    for (StringRef Feature : Features)
      Out.line(quote(Feature) + ",");
    return Out.line("};").blank();
  };
  return Code()
      .doc("The features that getSubtarget reads.")
      .append(Define("ConditionFeatures", Asked))
      .doc("Those of them that the compiler's options may add to a function "
           "without target-features.")
      .append(Define("OptionFeatures", Optional));
}

static Code getIntrinsicNeeds(const Model &M) {
  Switch Needs;
  Switch Bases;
  for (const IntrinsicInfo &I : M.Intrinsics) {
    if (Code Body = reportNeeds(M, I.Facts); !Body.empty())
      Needs.add(emitIntrinsicID(I), {}, Body.line("return;"));
    if (const Fact *Reads = I.find(Kind::Reads);
        Reads && M.Inputs[Reads->ReadInput].HoldsHiddenArguments)
      Bases.add(emitIntrinsicID(I), citeFacts(Reads),
                Code().line("return true;"));
  }
  Code Out;
  Out.doc("The inputs that lowering the call CB in F uses.");
  Out.append(
      defineFunction("inline void forEachIntrinsicNeed",
                     {"Intrinsic::ID IID", "const CallBase &CB",
                      FunctionParameter, SubtargetParameter, "NeedFn Need"},
                     Needs.finish("IID", "return;")));
  Switch Inferred;
  for (const IntrinsicInfo *I : M.InferredByLLVM)
    Inferred.add(emitIntrinsicID(*I), {}, Code().line("return true;"));
  Out.doc("Whether stock LLVM applies the intrinsic's conditional needs too.")
      .append(defineFunction("inline bool isInferredByLLVM",
                             {"Intrinsic::ID IID"},
                             Inferred.finish("IID", "return false;")));
  return Out.append(defineFunction("inline bool returnsHiddenArguments",
                                   {"Intrinsic::ID IID"},
                                   Bases.finish("IID", "return false;")));
}

static Code
getAddressSpaceNeeds(const Model &M, StringRef Name,
                     const std::map<unsigned, std::vector<Fact>> &Table) {
  Switch Cases;
  for (const auto &[AddressSpace, Facts] : Table)
    Cases.add(Twine(AddressSpace), {}, reportNeeds(M, Facts).line("return;"));
  return defineFunction("inline void " + Name,
                        {"unsigned AddressSpace", FunctionParameter,
                         SubtargetParameter, "NeedFn Need"},
                        Cases.finish("AddressSpace", "return;"));
}

static Code getOtherNeeds(const Model &M) {
  Code Out;
  Out.doc("The inputs that a cast out of an address space uses.")
      .append(getAddressSpaceNeeds(M, "forEachCastNeed", M.CastFacts))
      .doc("The inputs that the address of a global uses.")
      .append(getAddressSpaceNeeds(M, "forEachGlobalNeed", M.GlobalFacts))
      .doc(
          "The inputs that F needs whatever it holds and whatever it promises.")
      .append(
          defineFunction("inline void forEachFunctionNeed",
                         {FunctionParameter, SubtargetParameter, "NeedFn Need"},
                         reportNeeds(M, M.FunctionFacts)));

  Switch Cases;
  for (unsigned Version : M.Worlds.CodeObjectVersions) {
    Code Body;
    for (const HiddenArgument &Arg : M.HiddenArguments)
      if (is_contained(Arg.Versions, Version))
        Body.format("Visit({}, {}, {}, {});", Arg.Offset, Arg.Size,
                    emitMask(M, M.Inputs[Arg.Input].Closure),
                    quote((Arg.Where.getFile() + ": " + Arg.Spelling).str()));
    if (!Body.empty())
      Cases.add(Twine(Version), {}, Body.line("return;"));
  }
  return Out
      .line("using HiddenArgumentFn = function_ref<void(unsigned Offset, "
            "unsigned Size, InputMask, StringRef Record)>;")
      .blank()
      .doc("The inputs that reading each range of the hidden arguments needs.")
      .append(defineFunction(
          "inline void forEachHiddenArgument",
          {"unsigned CodeObjectVersion", "HiddenArgumentFn Visit"},
          Cases.finish("CodeObjectVersion", "return;")));
}

static Code getCallbackQuery(const Model &M) {
  Switch Decisions;
  Switch Records;
  for (const IntrinsicInfo &I : M.Intrinsics) {
    if (const Fact *Calls = I.find(Kind::CallsOut)) {
      std::string Test = emitCondition(Calls->When, {});
      Decisions.add(emitIntrinsicID(I), citeFacts(Calls),
                    Code().format("return {};", Test.empty() ? "true" : Test));
      Records.add(emitIntrinsicID(I), {},
                  Code().format("return {};", quote(Calls->cite())));
    } else if (const Fact *Leaf = I.find(Kind::Leaf)) {
      Decisions.add(emitIntrinsicID(I), citeFacts(Leaf),
                    Code().line("return false;"));
    } else if (I.IsNew) {
      Decisions.add(emitIntrinsicID(I),
                    Code().comment(I.Where.getFile() + ": its definition"),
                    Code().format("return {};", I.mayCallOutIn({})));
    }
  }
  Code Out;
  Out.doc("Whether the call CB of an intrinsic may run any function at all, "
          "and so need every input and every register.");
  Out.append(defineFunction(
      "inline bool mayCallOut",
      {"Intrinsic::ID IID", "const CallBase &CB", FunctionParameter,
       SubtargetParameter},
      Decisions.finish("IID", "return !CB.getCalledFunction()->hasFnAttribute("
                              "Attribute::NoCallback);")));
  Out.doc(
      "The record behind mayCallOut. Empty where LLVM's properties decide.");
  return Out.append(defineFunction("inline StringRef getCallsOutRecord",
                                   {"Intrinsic::ID IID"},
                                   Records.finish("IID", "return {};")));
}

static Code getRegisterQueries(const Model &M) {
  RegisterBudget Budget = M.Registers.value_or(RegisterBudget());
  Code Out;
  Out.comment(M.Registers ? Budget.Where.getFile() + ": RegisterBudget"
                          : "The target has no RegisterBudget.")
      .format("inline constexpr StringLiteral RegisterAttribute = {};",
              quote(Budget.Attribute))
      .format("inline constexpr StringLiteral RegisterLetter = {};",
              quote(Budget.Letter))
      .format("inline constexpr unsigned RegisterCount = {};", Budget.Count)
      .format("inline constexpr unsigned RegisterWidth = {};", Budget.Width)
      .blank();

  std::string Test = M.Registers ? emitCondition(Budget.When, {}) : "false";
  Out.doc("Whether F should be given RegisterAttribute.")
      .append(defineFunction(
          "inline bool hasRegisterBudget",
          {FunctionParameter, SubtargetParameter},
          Code().format("return {};", Test.empty() ? "true" : Test)));

  Code Unbounded;
  for (const Fact &F : M.FunctionFacts)
    if (F.K != Kind::Needs)
      Unbounded.guarded(emitCondition(F.When, {}),
                        "return " + quote(F.cite()) + ";");
  Out.doc("The record by which F may use any number of registers, if any.")
      .append(defineFunction("inline StringRef getUsesAnyRegistersRecord",
                             {FunctionParameter, SubtargetParameter},
                             Unbounded.line("return {};")));

  Switch Names;
  for (const IntrinsicInfo &I : M.Intrinsics)
    for (const Fact &F : I.Facts)
      if (F.K == Kind::NamesRegister)
        Names.add(emitIntrinsicID(I), citeFacts(&F),
                  Code().format("return {};", F.Index - 1));
  return Out.doc("The metadata operand that names a physical register.")
      .append(defineFunction(
          "inline std::optional<unsigned> getRegisterNameOperand",
          {"Intrinsic::ID IID"}, Names.finish("IID", "return std::nullopt;")));
}

static bool isOutsideUpstreamSignature(const Atom &A) {
  return A.K != Atom::Kind::CodeObjectAtLeast &&
         (A.K != Atom::Kind::Subtarget ||
          (A.Spelling != "HasApertureRegs" &&
           A.Spelling != "SupportsGetDoorBellID"));
}

/// Adds the case of intrinsicToAttrMask for \p I, if it needs one.
static void addUpstreamCase(const Model &M, const IntrinsicInfo &I,
                            Switch &Cases) {
  Code Heading;
  Code Body;
  const Fact *Calls = I.find(Kind::CallsOut);
  for (const Fact &F : I.Facts) {
    if (!isNeed(F) && F.K != Kind::Leaf && &F != Calls)
      continue;
    Heading.comment(F.cite());
    if (F.K == Kind::Leaf)
      continue;
    if (&F == Calls && F.When.mentions(Atom::Kind::CallSiteHas)) {
      Heading.comment("This signature cannot express that record: the caller "
                      "must also ask mayCallOut about each call site.");
      continue;
    }
    if (any_of(F.When.getAtoms(),
               [](const Atom *A) { return isOutsideUpstreamSignature(*A); }))
      Heading.comment("This signature cannot express all of that condition, "
                      "so the rest is taken to hold.");
    if (std::optional<Condition> When =
            F.When.relaxed(isOutsideUpstreamSignature))
      Body.guarded(emitCondition(*When, {/*Subtarget=*/""}),
                   &F == Calls ? "return ALL_ARGUMENT_MASK;"
                               : "Mask |= " + emitMask(M, F.Inputs) + ";");
  }
  if (Heading.empty())
    return;
  // A generic intrinsic that has needs but no decision may still call out.
  if (!Calls && I.mayCallOutIn({}))
    Body = Code().line("return ALL_ARGUMENT_MASK;");
  else if (!Calls || !Calls->When.isAlways())
    Body.line("break;");
  Cases.add(emitIntrinsicID(I), Heading, Body);
}

static Code getUpstreamBody(const Model &M) {
  Switch Cases;
  for (const IntrinsicInfo &I : M.Intrinsics)
    addUpstreamCase(M, I, Cases);

  Code Body;
  Body.line("unsigned Mask = 0;")
      .append(Cases.finish("ID", "return UNKNOWN_INTRINSIC;"))
      .blank()
      .guarded("!Mask", "return NOT_IMPLICIT_INPUT;");
  if (InputMask Always = M.getInputsWith(&ImplicitInput::AlwaysInEntry))
    Body.guarded("!(Mask & ~(" + emitMask(M, Always) + "))",
                 "NonKernelOnly = true;");
  if (InputMask Base = M.getInputsWith(&ImplicitInput::HoldsHiddenArguments))
    Body.format("if ((Mask & {0}) && Mask != {0}) {{", emitMask(M, Base))
        .line("NeedsImplicit = true;")
        .format("Mask &= ~{};", emitMask(M, Base))
        .line("}");
  return Body.line("return static_cast<ImplicitArgumentMask>(Mask);");
}

static Code getUpstreamFunction(const Model &M) {
  StringRef Summary = "The target has no implicit inputs.";
  Code Body = Code().line("return NOT_IMPLICIT_INPUT;");
  if (!M.Inputs.empty()) {
    Summary = "The result may hold several inputs. It is UNKNOWN_INTRINSIC "
              "where no record speaks, and LLVM's nocallback property decides.";
    Body = getUpstreamBody(M);
  }
  return Code().doc(Summary).append(defineFunction(
      "static ImplicitArgumentMask intrinsicToAttrMask",
      {"Intrinsic::ID ID", "bool &NonKernelOnly", "bool &NeedsImplicit",
       "bool HasApertureRegs", "bool SupportsGetDoorBellID",
       "unsigned CodeObjectVersion"},
      Body));
}

/// LLVM 21 declares this type too, but without UNKNOWN_INTRINSIC.
static Code getMaskType(const Model &M) {
  Code Out;
  Out.line("enum ImplicitArgumentMask {").line("UNKNOWN_INTRINSIC = 0,");
  for (auto [Bit, Input] : enumerate(M.Inputs))
    Out.format("{} = 1 << {},", Input.Enumerator, Bit);
  return Out.format("ALL_ARGUMENT_MASK = (1 << {}) - 1,", M.Inputs.size())
      .line("NOT_IMPLICIT_INPUT")
      .line("};")
      .blank();
}

static void emitGlobalSection(StringRef Guard, const Code &Body,
                              raw_ostream &OS) {
  OS << formatv("#ifdef {0}\n#undef {0}\n\n", Guard);
  Body.print(OS);
  OS << formatv("#endif // {}\n", Guard);
}

void isem::emitAttributor(const Model &M, raw_ostream &OS) {
  emitBanner(
      M, "attributor tables",
      M.Inputs.empty()
          ? "The target has no implicit inputs, so its backend needs no "
            "attributor and none of this file. It lets code that serves "
            "several targets compile."
          : "GET_ATTRIBUTOR_TABLES gives every record as a query. "
            "GET_INTRINSIC_TO_ATTR_MASK gives the function of that name, for "
            "a file that uses namespace llvm, and GET_IMPLICIT_ARGUMENT_MASK "
            "gives "
            "the type that it returns.",
      OS);

  Code Tables = getTargetQueries(M);
  Tables.append(getInputTable(M))
      .append(getFeatureTables(M))
      .append(getIntrinsicNeeds(M))
      .append(getInstructionNeeds(M))
      .append(getOtherNeeds(M))
      .append(getCallbackQuery(M))
      .append(getRegisterQueries(M));
  emitSection(M, "GET_ATTRIBUTOR_TABLES",
              {"llvm/IR/ConstantRange.h", "llvm/IR/Constants.h",
               "llvm/IR/Instructions.h", "llvm/IR/Module.h",
               "llvm/MC/MCSubtargetInfo.h"},
              Tables, OS);

  emitGlobalSection("GET_IMPLICIT_ARGUMENT_MASK", getMaskType(M), OS);
  OS << '\n';
  emitGlobalSection("GET_INTRINSIC_TO_ATTR_MASK", getUpstreamFunction(M), OS);
}
