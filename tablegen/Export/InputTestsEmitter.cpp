//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Generates a test of isem-attributor for each side of each condition.
///
//===----------------------------------------------------------------------===//

#include "Export/TestIR.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

namespace {

/// A function body, and what the model says that it needs.
struct Sample {
  std::string Body;
  InputMask Inputs = 0;
  bool CallsOut = false;
  unsigned Registers = 0;
};

class InputTests {
public:
  explicit InputTests(const Model &M);

  void print(raw_ostream &Runs, raw_ostream &Parts);

private:
  /// A module of functions, whose attributes are checked after the last.
  struct Part {
    TestModule Module;
    std::string Checks;
  };

  Part &getPart(const World &W) { return Parts.at(W.CodeObjectVersion); }
  std::vector<World> getWorlds(ArrayRef<Fact> Facts) const;
  Sample call(const IntrinsicInfo &I, const World &W);
  void add(const Twine &Subject, const World &W, const Sample &S);
  void addHiddenArguments(const IntrinsicInfo &Base);

  const Model &M;
  std::map<unsigned, Part> Parts;
  unsigned Functions = 0;
};

} // namespace

static InputMask getNeeds(ArrayRef<Fact> Facts, const World &W) {
  InputMask Mask = 0;
  for (const Fact &F : Facts)
    if (F.When.holdsIn(W))
      Mask |= F.Inputs;
  return Mask;
}

/// For each test in each condition, a world in which that test makes the
/// condition hold and one in which it makes it fail.
std::vector<World> InputTests::getWorlds(ArrayRef<Fact> Facts) const {
  std::vector<World> Worlds;
  auto Want = [&](const Condition &Goal) {
    if (any_of(Worlds, [&](const World &W) { return Goal.holdsIn(W); }))
      return;
    if (std::optional<World> W = M.Worlds.find(Goal))
      Worlds.push_back(*W);
  };
  Want({});
  for (const Fact &F : Facts) {
    for (const Atom *Test : F.When.getAtoms()) {
      Condition Flipped = F.When.withNegated(*Test);
      Want(Condition::allOf({F.When, Flipped.negated()}));
      Want(Condition::allOf({F.When.negated(), Flipped}));
    }
    if (F.Inputs & M.Needs.getInputsWith(&ImplicitInput::AlwaysInEntry))
      for (const Atom &Test : M.Atoms)
        if (Test.K == Atom::Kind::InEntryFunction)
          Want(Condition::allOf({F.When, Condition::of(Test)}));
  }
  return Worlds;
}

/// Empty if the facts of \p I do not ask about the operand's address space.
static std::optional<unsigned>
pickAddressSpace(const IntrinsicInfo &I, const World &W, unsigned Operand) {
  if (std::optional<unsigned> Given = getAddressSpace(W, Operand))
    return Given;
  SmallVector<unsigned> Denied;
  for (const Fact &F : I.Facts)
    for (const Atom *A : F.When.getAtoms())
      if (A->K == Atom::Kind::OperandInAddressSpace && A->Operand == Operand)
        Denied.push_back(A->Number);
  if (Denied.empty())
    return std::nullopt;
  unsigned Other = 0;
  while (is_contained(Denied, Other))
    ++Other;
  return Other;
}

/// A value next to a bound that the facts of \p I put on the operand, if any.
static std::optional<unsigned> pickNumber(const IntrinsicInfo &I,
                                          const World &W, unsigned Operand) {
  std::optional<unsigned> Within, Beyond;
  for (const Fact &F : I.Facts)
    for (const Atom *A : F.When.getAtoms()) {
      if (A->K != Atom::Kind::OperandAtMost || A->Operand != Operand)
        continue;
      if (W.holds(*A))
        Within = std::min(Within.value_or(A->Number), A->Number);
      else
        Beyond = std::max(Beyond.value_or(0), A->Number + 1);
    }
  return Within ? Within : Beyond;
}

Sample InputTests::call(const IntrinsicInfo &I, const World &W) {
  Sample S{"", getNeeds(I.Facts, W), I.mayCallOutIn(W), 0};
  Signature Sig = I.Sig;
  for (auto [Index, Param] : enumerate(Sig.Params))
    if (std::optional<unsigned> AddressSpace = pickAddressSpace(I, W, Index);
        AddressSpace && Param.ElementFrom)
      Sig.Overloads[*Param.ElementFrom] = getPointerType(*AddressSpace);

  SmallVector<std::string> Results, Params, Arguments;
  for (const TypeSpec &Spec : Sig.Results)
    Results.push_back(pickType(Sig.getFacts(Spec)).spell());
  for (auto [Index, Spec] : enumerate(Sig.Params)) {
    std::string Type =
        Params.emplace_back(pickType(Sig.getFacts(Spec)).spell());
    std::string Value = Type == "token" ? "none" : "zeroinitializer";
    if (std::optional<unsigned> Number = pickNumber(I, W, Index))
      Value = utostr(*Number);
    if (Type == "metadata") {
      Value = "!{}";
      if (M.Needs.Registers && I.find(Kind::NamesRegister, int(Index) + 1)) {
        Value = "!{!\"" + M.Needs.Registers->Letter + "0\"}";
        S.Registers = 1;
      }
    }
    Arguments.push_back(Type + " " + Value);
  }

  std::string Result = Results.empty()       ? "void"
                       : Results.size() == 1 ? Results.front()
                                             : "{" + join(Results, ", ") + "}";
  std::string Callee = getPart(W).Module.getCallee(I, Result, Params);
  if (Sig.IsVarArg) {
    Params.push_back("...");
    Result += " (" + join(Params, ", ") + ")";
  }
  S.Body =
      formatv("  {}call {} {}({}){}\n", Results.empty() ? "" : "%v = ", Result,
              Callee, join(Arguments, ", "), printCallAttributes(W));
  return S;
}

void InputTests::add(const Twine &Subject, const World &W, const Sample &S) {
  std::string Name = (Subject + "." + Twine(Functions++)).str();
  std::string CC = printCallingConv(M, W);
  // The marker gives the function an attribute group of its own.
  std::map<std::string, std::string> Attributes = {{"test", Name}};
  Part &Into = getPart(W);
  Into.Module.Text +=
      formatv("\ndefine {}void @test.{}() {} {{\n{}  ret void\n}\n", CC, Name,
              printFunctionAttributes(W, Attributes), S.Body);

  InputMask Needed = S.Inputs;
  if (!CC.empty())
    Needed &= ~M.Needs.getInputsWith(&ImplicitInput::AlwaysInEntry);
  Needed |= getNeeds(M.Needs.FunctionFacts, W);
  for (const ImplicitInput *Input : M.Needs.getInputs(S.CallsOut ? 0 : ~Needed))
    Attributes[Input->Attribute];
  if (M.Needs.Registers && M.Needs.Registers->When.holdsIn(W) && !S.CallsOut &&
      none_of(M.Needs.FunctionFacts, [&](const Fact &F) {
        return F.K != Kind::Needs && F.When.holdsIn(W);
      }))
    Attributes[M.Needs.Registers->Attribute] = utostr(S.Registers);
  Into.Checks += "; CHECK: attributes #{{[0-9]+}} = { " +
                 printFunctionAttributes(W, Attributes) + " }\n";
}

/// Reads the bytes on both sides of both ends of each hidden argument.
void InputTests::addHiddenArguments(const IntrinsicInfo &Base) {
  std::string Pointer = pickType(Base.Sig.getFacts(*Base.Sig.at(0))).spell();
  for (const HiddenArgument &Arg : M.Needs.HiddenArguments)
    for (unsigned Version : Arg.Versions)
      for (int Byte : {-1, 0, int(Arg.Size) - 1, int(Arg.Size)}) {
        int Offset = int(Arg.Offset) + Byte;
        World W{Version, {}};
        Sample S = call(Base, W);
        S.Body += formatv("  %at = getelementptr i8, {0} %v, i64 {1}\n"
                          "  %byte = load i8, {0} %at\n",
                          Pointer, Offset);
        for (const HiddenArgument &Other : M.Needs.HiddenArguments)
          if (is_contained(Other.Versions, Version) &&
              unsigned(Offset) - Other.Offset < Other.Size)
            S.Inputs |= M.Needs.Inputs[Other.Input].Closure;
        add("hidden", W, S);
      }
}

InputTests::InputTests(const Model &M) : M(M) {
  for (unsigned Version : M.Worlds.CodeObjectVersions)
    Parts.try_emplace(Version, Part{TestModule(M, Version), ""});

  // Each subject is also tried where the register budget applies.
  Fact Budget;
  if (M.Needs.Registers)
    Budget.When = M.Needs.Registers->When;
  auto WorldsOf = [&](std::vector<Fact> Facts) {
    for (Fact Stated : std::vector(Facts)) {
      Stated.When = Condition::allOf({Stated.When, Budget.When});
      if (!Stated.Inputs || Stated.K == Kind::CallsOut)
        Facts.push_back(Stated);
    }
    return getWorlds(Facts);
  };

  for (const IntrinsicInfo &I : M.Intrinsics) {
    if ((I.Facts.empty() && !I.IsNew) ||
        any_of(concat<const TypeSpec>(I.Sig.Results, I.Sig.Params),
               [](const TypeSpec &Spec) { return Spec.IsOpaque; }))
      continue;
    for (const World &W : WorldsOf(I.Facts))
      add(I.Enumerator, W, call(I, W));
    if (M.Needs.findHiddenArgumentsRead(I))
      addHiddenArguments(I);
  }

  for (const auto &[AddressSpace, Facts] : M.Needs.CastFacts)
    for (const World &W : WorldsOf(Facts))
      add("cast", W,
          {formatv("  %v = addrspacecast {} null to {}\n",
                   getPointerType(AddressSpace).spell(),
                   getPointerType(!AddressSpace).spell()),
           getNeeds(Facts, W)});
  for (const auto &[AddressSpace, Facts] : M.Needs.GlobalFacts) {
    for (Part &P : make_second_range(Parts))
      P.Module.Text += formatv(
          "\n@global{0} = external addrspace({0}) global i8\n", AddressSpace);
    for (const World &W : WorldsOf(Facts))
      add("global", W,
          {formatv("  store i8 0, {} @global{}\n",
                   getPointerType(AddressSpace).spell(), AddressSpace),
           getNeeds(Facts, W)});
  }
  for (const World &W : WorldsOf(M.Needs.FunctionFacts))
    add("function", W, {});
}

void InputTests::print(raw_ostream &Runs, raw_ostream &OS) {
  for (auto &[Version, P] : Parts) {
    if (P.Checks.empty())
      continue;
    P.Module.Text += "\n" + P.Checks;
    // A few intrinsics are valid only in a setting that the records do not
    // describe, and inference does not depend on it.
    P.Module.print("inputs" + utostr(Version),
                   "-disable-verify -passes=isem-attributor", Runs, OS);
  }
}

void isem::emitInputTests(const Model &M, raw_ostream &Runs,
                          raw_ostream &Parts) {
  if (!M.Needs.Inputs.empty())
    InputTests(M).print(Runs, Parts);
}
