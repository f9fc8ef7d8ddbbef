//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-attributor and -gen-attributes: the tables from which implicit inputs
/// are inferred, and the list of them.
///
//===----------------------------------------------------------------------===//

#include "Host/HostLLVM.h"
#include "Inputs/PrintNeeds.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;
using namespace llvm::isem;

static constexpr StringLiteral FunctionParameter = "const Function &F";
static constexpr StringLiteral SubtargetParameter = "const Subtarget &ST";

static bool isNeed(const Fact &F) {
  return F.K == Fact::Kind::Reads || F.K == Fact::Kind::Needs;
}

static std::set<std::string> getForksEnumerators(const InputModel &M) {
  std::set<std::string> Names;
  for (const ImplicitInput &Input : M.Inputs)
    if (Input.Where.isOfFork())
      Names.insert(Input.Enumerator);
  return Names;
}

static Phrase emitTruth(const Condition &C) {
  return C.isAlways() ? "true" : emitCondition(C, {});
}

template <typename Range>
static void emitStrings(StringRef Name, const Range &Strings, raw_ostream &OS) {
  OS << formatv("inline constexpr std::array<StringRef, {}> {} = {{\n",
                range_size(Strings), Name);
  for (StringRef String : Strings)
    OS << "    " << quote(String) << ",\n";
  OS << "};\n\n";
}

static void emitInputTable(const InputModel &M, raw_ostream &OS) {
  Phrases Architectures;
  for (const std::string &Name : M.Target.Architectures)
    Architectures.emplace_back("Triple::" + getArchEnumerator(Name).str());
  OS << doc("Inputs exist on the first one only.")
     << statement(0, "inline constexpr Triple::ArchType Architectures[] = ",
                  enclose("{", list(Architectures, ", "), "}"))
     << "\nusing InputMask = uint32_t;\n\n";

  for (auto [Bit, Input] : enumerate(M.Inputs))
    OS << formatv("inline constexpr InputMask {} = 1U << {};\n",
                  Input.Enumerator, Bit);
  OS << formatv("\ninline constexpr InputMask AllInputs = (1U << {}) - 1;\n\n",
                M.Inputs.size())
     << doc("The inputs that entry functions get whatever they promise.")
     << statement(0, "inline constexpr InputMask ALWAYS_IN_ENTRY = ",
                  emitMask(M, M.getInputsWith(&ImplicitInput::AlwaysInEntry)))
     << '\n'
     << doc("The pointer from which the hidden arguments are loaded.")
     << statement(
            0, "inline constexpr InputMask HOLDS_HIDDEN_ARGUMENTS = ",
            emitMask(M, M.getInputsWith(&ImplicitInput::HoldsHiddenArguments)))
     << '\n';

  SmallVector<StringRef> Attributes;
  for (const ImplicitInput &Input : M.Inputs)
    Attributes.push_back(Input.Attribute);
  OS << doc("The promise not to use each input, in the order of their bits.");
  emitStrings("InputAttributes", Attributes, OS);
  OS << doc("Is told of some inputs, and of the record that asks for them.")
     << "using NeedFn = function_ref<void(InputMask, StringRef Record)>;\n\n";
}

static void emitFeatureTables(const InputModel &M, raw_ostream &OS) {
  std::set<StringRef> Asked;
  for (const Atom &Test : M.Target.Atoms)
    Asked.insert(Test.Features.begin(), Test.Features.end());
  std::set<StringRef> Optional;
  for (StringRef Feature : M.Target.OptionFeatures)
    if (Asked.count(Feature))
      Optional.insert(Feature);

  OS << doc("The module flag that gives the code object version.")
     << statement(0, "inline constexpr StringLiteral CodeObjectFlag = ",
                  quote(M.Target.CodeObjectFlag))
     << '\n'
     << doc("The features that getSubtarget reads.");
  emitStrings("ConditionFeatures", Asked, OS);
  OS << doc("Those of them that the compiler's options may add to a function "
            "without target-features.");
  emitStrings("OptionFeatures", Optional, OS);
}

static void emitIntrinsicNeeds(const InputModel &M, raw_ostream &OS) {
  Switch Needs, Bases, Inferred;
  for (const IntrinsicInfo &I : M.Target.Intrinsics) {
    if (std::string Body = reportNeeds(4, M, I.Facts); !Body.empty())
      Needs.add(emitIntrinsicID(I), "", Body + "    return;\n");
    if (const Fact *Reads = M.findHiddenArgumentsRead(I))
      Bases.addReturn(emitIntrinsicID(I), citeFacts(Reads), "true");
  }
  for (const IntrinsicInfo *I : M.InferredByLLVM)
    Inferred.addReturn(emitIntrinsicID(*I), "", "true");

  OS << doc("The inputs that lowering the call CB in F uses.")
     << defineFunction("inline void forEachIntrinsicNeed",
                       {"Intrinsic::ID IID", "const CallBase &CB",
                        FunctionParameter, SubtargetParameter, "NeedFn Need"},
                       Needs.finish("IID", ""))
     << doc("Whether stock LLVM applies the intrinsic's conditional needs too.")
     << defineFunction("inline bool isInferredByLLVM", {"Intrinsic::ID IID"},
                       Inferred.finish("IID", "false"))
     << defineFunction("inline bool returnsHiddenArguments",
                       {"Intrinsic::ID IID"}, Bases.finish("IID", "false"));
}

static std::string
getAddressSpaceNeeds(const InputModel &M, StringRef Name,
                     const std::map<unsigned, std::vector<Fact>> &Table) {
  Switch Cases;
  for (const auto &[AddressSpace, Facts] : Table)
    Cases.add(Twine(AddressSpace), "",
              reportNeeds(4, M, Facts) + "    return;\n");
  return defineFunction("inline void " + Name,
                        {"unsigned AddressSpace", FunctionParameter,
                         SubtargetParameter, "NeedFn Need"},
                        Cases.finish("AddressSpace", ""));
}

static void emitOtherNeeds(const InputModel &M, raw_ostream &OS) {
  OS << doc("The inputs that a cast out of an address space uses.")
     << getAddressSpaceNeeds(M, "forEachCastNeed", M.CastFacts)
     << doc("The inputs that the address of a global uses.")
     << getAddressSpaceNeeds(M, "forEachGlobalNeed", M.GlobalFacts)
     << doc("The inputs that F needs whatever it holds and whatever it "
            "promises.")
     << defineFunction("inline void forEachFunctionNeed",
                       {FunctionParameter, SubtargetParameter, "NeedFn Need"},
                       reportNeeds(2, M, M.FunctionFacts));

  Switch Cases;
  for (unsigned Version : M.Target.Worlds.CodeObjectVersions) {
    std::string Body;
    for (const HiddenArgument &Arg : M.HiddenArguments) {
      std::string Record = Arg.Where.getFile().str() + ": " + Arg.Spelling;
      if (is_contained(Arg.Versions, Version))
        Body +=
            statement(4, "",
                      call("Visit", {utostr(Arg.Offset), utostr(Arg.Size),
                                     emitMask(M, M.Inputs[Arg.Input].Closure),
                                     quoteWithin(Record, 68)}));
    }
    if (!Body.empty())
      Cases.add(Twine(Version), "", Body + "    return;\n");
  }
  OS << "using HiddenArgumentFn = function_ref<void(unsigned Offset, unsigned "
        "Size,\n"
        "                                           InputMask, StringRef "
        "Record)>;\n\n"
     << doc("The inputs that reading each range of the hidden arguments needs.")
     << defineFunction("inline void forEachHiddenArgument",
                       {"unsigned CodeObjectVersion", "HiddenArgumentFn Visit"},
                       Cases.finish("CodeObjectVersion", ""));
}

static void emitLowering(const InputModel &M, raw_ostream &OS) {
  LoweredGlobals Lowering = M.Lowering.value_or(LoweredGlobals());
  auto Define = [&](StringRef Head, const Phrase &Value) {
    OS << statement(0, "inline constexpr " + Head + " = ", Value);
  };
  OS << doc("How the code generator lowers the globals of one address space.");
  Define("unsigned LoweredAddressSpace", utostr(Lowering.AddressSpace));
  Define("InputMask LoweringInputs", emitMask(M, Lowering.Inputs));
  Define("StringLiteral LoweringSanitizer", quote(Lowering.Sanitizer));
  Define("StringLiteral LoweringRecord",
         quote(M.Lowering ? Lowering.Where.getFile().str() + ": LoweredGlobals"
                          : ""));
  OS << '\n';
}

static void emitCallbackQuery(const InputModel &M, raw_ostream &OS) {
  Switch Decisions, Records;
  for (const IntrinsicInfo &I : M.Target.Intrinsics) {
    if (const Fact *Calls = I.find(Fact::Kind::CallsOut)) {
      Decisions.addReturn(emitIntrinsicID(I), citeFacts(Calls),
                          emitTruth(Calls->When));
      Records.addReturn(emitIntrinsicID(I), "", quoteWithin(Calls->cite(), 68));
    } else if (const Fact *Leaf = I.find(Fact::Kind::Leaf)) {
      Decisions.addReturn(emitIntrinsicID(I), citeFacts(Leaf), "false");
    } else if (I.IsNew) {
      Decisions.addReturn(emitIntrinsicID(I),
                          comment(2, I.Where.getFile() + ": its definition"),
                          toStringRef(I.mayCallOutIn({})));
    }
  }
  OS << doc("Whether the call CB of an intrinsic may run any function at all, "
            "and so need every input and every register.")
     << defineFunction(
            "inline bool mayCallOut",
            {"Intrinsic::ID IID", "const CallBase &CB", FunctionParameter,
             SubtargetParameter},
            Decisions.finish("IID", "!CB.getCalledFunction()->hasFnAttribute("
                                    "Attribute::NoCallback)"))
     << doc("The record behind mayCallOut. Empty where LLVM's properties "
            "decide.")
     << defineFunction("inline StringRef getCallsOutRecord",
                       {"Intrinsic::ID IID"}, Records.finish("IID", "{}"));
}

static void emitRegisterQueries(const InputModel &M, raw_ostream &OS) {
  RegisterBudget Budget = M.Registers.value_or(RegisterBudget());
  OS << comment(0, M.Registers ? Budget.Where.getFile() + ": RegisterBudget"
                               : "The target has no RegisterBudget.")
     << formatv("inline constexpr StringLiteral RegisterAttribute = {};\n"
                "inline constexpr StringLiteral RegisterLetter = {};\n"
                "inline constexpr unsigned RegisterCount = {};\n"
                "inline constexpr unsigned RegisterWidth = {};\n\n",
                quote(Budget.Attribute), quote(Budget.Letter), Budget.Count,
                Budget.Width)
     << doc("Whether F should be given RegisterAttribute.")
     << defineFunction(
            "inline bool hasRegisterBudget",
            {FunctionParameter, SubtargetParameter},
            statement(2, "return ",
                      M.Registers ? emitTruth(Budget.When) : "false"));

  std::string Unbounded;
  for (const Fact &F : M.FunctionFacts)
    if (F.K != Fact::Kind::Needs)
      Unbounded += guarded(2, emitCondition(F.When, {}),
                           enclose("return ", quoteWithin(F.cite(), 68)));
  OS << doc("The record by which F may use any number of registers, if any.")
     << defineFunction("inline StringRef getUsesAnyRegistersRecord",
                       {FunctionParameter, SubtargetParameter},
                       Unbounded + "  return {};\n");

  Switch Names;
  for (const IntrinsicInfo &I : M.Target.Intrinsics)
    for (const Fact &F : I.Facts)
      if (F.K == Fact::Kind::NamesRegister)
        Names.addReturn(emitIntrinsicID(I), citeFacts(&F), itostr(F.Index - 1));
  OS << doc("The metadata operand that names a physical register.")
     << defineFunction("inline std::optional<unsigned> getRegisterNameOperand",
                       {"Intrinsic::ID IID"},
                       Names.finish("IID", "std::nullopt"));
}

static bool isOutsideUpstreamSignature(const Atom &A) {
  return A.K != Atom::Kind::CodeObjectAtLeast &&
         (A.K != Atom::Kind::Subtarget ||
          (A.Spelling != "HasApertureRegs" &&
           A.Spelling != "SupportsGetDoorBellID"));
}

/// Adds the case of intrinsicToAttrMask for \p I, if it needs one.
static void addUpstreamCase(const InputModel &M, const IntrinsicInfo &I,
                            Switch &Cases) {
  std::string Heading, Body;
  const Fact *Calls = I.find(Fact::Kind::CallsOut);
  for (const Fact &F : I.Facts) {
    if (!isNeed(F) && F.K != Fact::Kind::Leaf && &F != Calls)
      continue;
    Heading += comment(2, F.cite());
    if (F.K == Fact::Kind::Leaf)
      continue;
    if (&F == Calls && F.When.mentions(Atom::Kind::CallSiteHas)) {
      Heading +=
          comment(2, "This signature cannot express that record: the caller "
                     "must also ask mayCallOut about each call site.");
      continue;
    }
    if (any_of(F.When.getAtoms(),
               [](const Atom *A) { return isOutsideUpstreamSignature(*A); }))
      Heading +=
          comment(2, "This signature cannot express all of that condition, "
                     "so the rest is taken to hold.");
    if (std::optional<Condition> When =
            F.When.relaxed(isOutsideUpstreamSignature))
      Body += guarded(4, emitCondition(*When, {/*Subtarget=*/""}),
                      &F == Calls ? "return ALL_ARGUMENT_MASK"
                                  : enclose("Mask |= ", emitMask(M, F.Inputs)));
  }
  if (Heading.empty())
    return;
  // A generic intrinsic that has needs but no decision may still call out.
  if (!Calls && I.mayCallOutIn({}))
    Body = "    return ALL_ARGUMENT_MASK;\n";
  else if (!Calls || !Calls->When.isAlways())
    Body += "    break;\n";
  Cases.add(emitIntrinsicID(I), Heading, Body);
}

static std::string getUpstreamBody(const InputModel &M) {
  Switch Cases;
  for (const IntrinsicInfo &I : M.Target.Intrinsics)
    addUpstreamCase(M, I, Cases);

  std::string Body = "  unsigned Mask = 0;\n" +
                     Cases.finish("ID", "UNKNOWN_INTRINSIC") + "\n" +
                     guarded(2, "!Mask", "return NOT_IMPLICIT_INPUT");
  if (InputMask Always = M.getInputsWith(&ImplicitInput::AlwaysInEntry))
    Body += guarded(2, enclose("!(Mask & ~(", emitMask(M, Always), "))"),
                    "NonKernelOnly = true");
  if (InputMask Base = M.getInputsWith(&ImplicitInput::HoldsHiddenArguments))
    Body += formatv("  if ((Mask & {0}) && Mask != {0}) {{\n"
                    "    NeedsImplicit = true;\n"
                    "    Mask &= ~{0};\n"
                    "  }\n",
                    emitMask(M, Base).str());
  return Body + "  return static_cast<ImplicitArgumentMask>(Mask);\n";
}

static void emitUpstreamFunction(const InputModel &M, raw_ostream &OS) {
  std::string Function =
      doc(M.Inputs.empty()
              ? "The target has no implicit inputs."
              : "The result may hold several inputs. It is UNKNOWN_INTRINSIC "
                "where no record speaks, and LLVM's nocallback property "
                "decides.") +
      defineFunction(
          "static ImplicitArgumentMask intrinsicToAttrMask",
          {"Intrinsic::ID ID", "bool &NonKernelOnly", "bool &NeedsImplicit",
           "bool HasApertureRegs", "bool SupportsGetDoorBellID",
           "unsigned CodeObjectVersion"},
          M.Inputs.empty()
              ? "  return NOT_IMPLICIT_INPUT;\n"
              : hideMacros(getForksEnumerators(M), getUpstreamBody(M)));
  OS << "#ifdef GET_INTRINSIC_TO_ATTR_MASK\n#undef "
        "GET_INTRINSIC_TO_ATTR_MASK\n\n"
     << allowUnusedParameters(Function)
     << "#endif // GET_INTRINSIC_TO_ATTR_MASK\n";
}

/// LLVM 21 declares this type too, but without UNKNOWN_INTRINSIC.
static void emitMaskType(const InputModel &M, raw_ostream &OS) {
  std::string Enumerators;
  for (auto [Bit, Input] : enumerate(M.Inputs))
    Enumerators += formatv("  {} = 1 << {},\n", Input.Enumerator, Bit);
  OS << "#ifdef GET_IMPLICIT_ARGUMENT_MASK\n#undef "
        "GET_IMPLICIT_ARGUMENT_MASK\n\n"
        "enum ImplicitArgumentMask {\n  UNKNOWN_INTRINSIC = 0,\n"
     << hideMacros(getForksEnumerators(M), Enumerators)
     << formatv("  ALL_ARGUMENT_MASK = (1 << {}) - 1,\n", M.Inputs.size())
     << "  NOT_IMPLICIT_INPUT\n};\n\n#endif // GET_IMPLICIT_ARGUMENT_MASK\n\n";
}

void isem::emitAttributor(const InputModel &M, raw_ostream &OS) {
  emitBanner(
      M.Target, "attributor tables",
      M.Inputs.empty()
          ? "The target has no implicit inputs, so its backend needs no "
            "attributor and none of this file. It lets code that serves "
            "several targets compile."
          : "GET_ATTRIBUTOR_TABLES gives every record as a query. "
            "GET_INTRINSIC_TO_ATTR_MASK gives the function of that name, for "
            "a file that uses namespace llvm, and GET_IMPLICIT_ARGUMENT_MASK "
            "gives the type that it returns.",
      OS);

  std::string Tables = getTargetQueries(M.Target);
  raw_string_ostream TablesOS(Tables);
  for (auto *Emit : {emitInputTable, emitFeatureTables, emitIntrinsicNeeds,
                     emitInstructionNeeds, emitOtherNeeds, emitLowering,
                     emitCallbackQuery, emitRegisterQueries})
    Emit(M, TablesOS);
  SmallVector<StringRef> Headers = {"llvm/IR/Instructions.h",
                                    "Runtime/Subtargets.h"};
  if (!M.InstructionRules.empty())
    Headers.push_back("Runtime/InstructionTests.h");
  emitSection(M.Target, "GET_ATTRIBUTOR_TABLES", Headers, Tables, OS,
              getForksEnumerators(M));
  emitMaskType(M, OS);
  emitUpstreamFunction(M, OS);
}

void isem::emitAttributes(const InputModel &M, raw_ostream &OS) {
  std::string Macro = StringRef(M.Target.TargetName).upper() + "_ATTRIBUTE";
  emitBanner(M.Target, "implicit inputs",
             "Each attribute promises that a function does not use the input. "
             "Define " +
                 Macro + "(Name, Str) before each inclusion.",
             OS);
  for (const ImplicitInput &Input : M.Inputs)
    OS << comment(0, Input.Where.getFile() + ": " + Input.Name)
       << line(0, call(Macro, {Input.Enumerator, quote(Input.Attribute)}));
  // A tree's own list includes this one, and may go on after it.
  if (!isInTree())
    OS << "\n#undef " << Macro << '\n';
}
