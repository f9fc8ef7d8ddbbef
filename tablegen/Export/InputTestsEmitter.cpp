//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Generates a test of an attributor for each side of each condition.
///
//===----------------------------------------------------------------------===//

#include "Export/Export.h"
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
  /// Only the records say that its intrinsic calls nothing.
  bool IsLeafByRecords = false;
};

class InputTests {
public:
  InputTests(const Model &M, bool InTree);

  void print(raw_ostream &Runs, raw_ostream &Parts);

private:
  /// A module of functions, whose attributes are checked after the last.
  struct Part {
    TestModule Module;
    std::string Checks;
    /// In a tree, the number of each attribute group.
    StringMap<unsigned> Groups = {};
  };

  Part &getPart(const World &W) { return Parts.at(W.CodeObjectVersion); }
  std::vector<World> getWorlds(ArrayRef<Fact> Facts) const;
  Sample call(const IntrinsicInfo &I, const World &W);
  void add(const Twine &Subject, const World &W, const Sample &S);
  void addHiddenArguments(const IntrinsicInfo &Base);

  const Model &M;
  /// Whether it is the backend's attributor that runs, and not the plugin's.
  bool InTree;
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

Sample InputTests::call(const IntrinsicInfo &I, const World &W) {
  Sample S{"", getNeeds(I.Facts, W), I.mayCallOutIn(W), 0};
  S.IsLeafByRecords = !S.CallsOut && (I.IsCorrectedInTree ||
                                      !I.Inherited.has(Property::NoCallback));
  TestCall Call(I, W, I.Facts);
  for (auto [Index, Operand] : enumerate(Call.Operands))
    if (M.Needs.Registers && I.find(Kind::NamesRegister, int(Index) + 1)) {
      Operand = "!{!\"" + M.Needs.Registers->Letter + "0\"}";
      S.Registers = 1;
    }
  S.Body = Call.print(getPart(W).Module);
  return S;
}

/// A backend's attributor adds attributes of its own, so this checks only for
/// those of the records, in the order in which LLVM prints them.
static std::string checkPromises(const std::map<std::string, bool> &Promises) {
  std::string Checks;
  bool InRun = false;
  for (const auto &[Promise, IsMade] : Promises) {
    Checks += !IsMade ? "\n; CHECK-NOT: "
              : InRun ? "{{.*}}"
                      : "\n; CHECK-SAME: ";
    Checks += Promise;
    InRun = IsMade;
  }
  return Checks + "\n; CHECK-SAME: }\n";
}

void InputTests::add(const Twine &Subject, const World &W, const Sample &S) {
  std::string Name = (Subject + "." + Twine(Functions++)).str();
  std::string CC = printCallingConv(M, W);
  InputMask Needed = S.Inputs;
  if (!CC.empty())
    Needed &= ~M.Needs.getInputsWith(&ImplicitInput::AlwaysInEntry);
  Needed |= S.CallsOut ? ~0U : getNeeds(M.Needs.FunctionFacts, W);
  const std::optional<RegisterBudget> &Budget = M.Needs.Registers;
  bool HasBudget = Budget && Budget->When.holdsIn(W);
  bool IsBounded =
      !S.CallsOut && none_of(M.Needs.FunctionFacts, [&](const Fact &F) {
        return F.K != Kind::Needs && F.When.holdsIn(W);
      });

  Part &Into = getPart(W);
  // The marker keeps apart the attribute groups that are checked apart.
  std::map<std::string, std::string> Attributes = {{"test", Name}};
  std::string Given = printFunctionAttributes(W, Attributes);
  Into.Module.Text += "\n";
  if (InTree) {
    std::map<std::string, bool> Promises;
    for (auto [Bit, Input] : enumerate(M.Needs.Inputs))
      Promises['"' + Input.Attribute + '"'] = !(Needed >> Bit & 1);
    // LLVM 22 gives up on the registers of a call that lacks nocallback.
    if (HasBudget && !S.IsLeafByRecords)
      Promises['"' + Budget->Attribute + "\"=\"0\""] =
          IsBounded && !S.Registers;
    std::string Checks = checkPromises(Promises);
    // LLVM 21 counts the registers even where there is no budget.
    auto [Group, IsNew] = Into.Groups.try_emplace(
        CC + printFunctionAttributes(W, {}) + Checks + utostr(S.Registers) +
            utostr(S.IsLeafByRecords),
        Into.Groups.size());
    Attributes["test"] = utostr(Group->second);
    Given = "#" + utostr(Group->second);
    Into.Module.Text += formatv("; CHECK: @test.{}() {} {{\n", Name, Given);
    if (IsNew)
      Into.Checks +=
          formatv("\n; CHECK: attributes {0} ={1}attributes {0} = {{ {2} }\n",
                  Given, Checks, printFunctionAttributes(W, Attributes));
  } else {
    for (const ImplicitInput *Input : M.Needs.getInputs(~Needed))
      Attributes[Input->Attribute];
    if (HasBudget && IsBounded)
      Attributes[Budget->Attribute] = utostr(S.Registers);
    Into.Checks += "; CHECK: attributes #{{[0-9]+}} = { " +
                   printFunctionAttributes(W, Attributes) + " }\n";
  }
  Into.Module.Text +=
      formatv("define {}void @test.{}() {} {{\n{}  ret void\n}\n", CC, Name,
              Given, S.Body);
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

InputTests::InputTests(const Model &M, bool InTree) : M(M), InTree(InTree) {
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
    if ((!I.hasStatedBehavior() && !I.IsNew) || !TestCall::isPossible(I))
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
    P.Module.print(
        "inputs" + utostr(Version),
        InTree ? "opt -S -disable-verify -passes=" +
                     StringRef(M.TargetName).lower() + "-attributor {0}"
               : "%isem-opt -S -disable-verify -passes=isem-attributor {0}",
        Runs, OS);
  }
}

void isem::emitInputTests(const Model &M, raw_ostream &Runs,
                          raw_ostream &Parts) {
  if (!M.Needs.Inputs.empty())
    InputTests(M, /*InTree=*/false).print(Runs, Parts);
}

void isem::testAttributor(const Model &M, raw_ostream &Runs,
                          raw_ostream &Parts) {
  if (!M.Needs.Inputs.empty())
    InputTests(M, /*InTree=*/true).print(Runs, Parts);
}
