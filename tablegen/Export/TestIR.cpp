//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lit tests that are made of many modules, and the IR that those share.
///
//===----------------------------------------------------------------------===//

#include "Export/TestIR.h"
#include "Export/Export.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

TypeFacts isem::getPointerType(unsigned AddressSpace) {
  return {TypeFacts::Pointer,
          AddressSpace ? formatv("ptr addrspace({})", AddressSpace).str()
                       : "ptr",
          0, false};
}

TypeFacts isem::pickType(const TypeFacts &Facts) {
  TypeFacts Type = Facts;
  if (Type.Element.empty()) {
    Type.Classes &= -Type.Classes;
    Type.Element = Type.Classes == TypeFacts::FP        ? "float"
                   : Type.Classes == TypeFacts::Pointer ? "ptr"
                                                        : "i32";
  }
  Type.NumElements = Type.NumElements.value_or(Type.MustBeVector ? 2 : 0);
  return Type;
}

std::string isem::printFloat(double Value, StringRef Element) {
  APFloat Number(Value);
  bool Inexact = false;
  Number.convert(Element == "half"     ? APFloat::IEEEhalf()
                 : Element == "bfloat" ? APFloat::BFloat()
                 : Element == "float"  ? APFloat::IEEEsingle()
                                       : APFloat::IEEEdouble(),
                 APFloat::rmNearestTiesToEven, &Inexact);
  if (Element == "half" || Element == "bfloat")
    return (Element == "half" ? "0xH" : "0xR") +
           utohexstr(Number.bitcastToAPInt().getZExtValue(), false, 4);

  // LLVM prints six decimals where that loses nothing.
  double Rounded = Number.convertToDouble();
  SmallString<32> Decimal;
  Number.toString(Decimal, 6, 0, /*TruncateZero=*/false);
  if (Number.isFinite() &&
      APFloat(APFloat::IEEEdouble(), Decimal).convertToDouble() == Rounded)
    return Decimal.str().str();
  return "0x" + utohexstr(bit_cast<uint64_t>(Rounded));
}

std::string isem::printSplat(StringRef Scalar, const TypeFacts &Type) {
  if (!Type.NumElements.value_or(0) || Scalar == "poison" || Scalar == "undef")
    return Scalar.str();
  if (is_contained({"0", "false", "null"}, Scalar) ||
      (Type.Classes == TypeFacts::FP && Scalar == printFloat(0, Type.Element)))
    return "zeroinitializer";
  return formatv("splat ({} {})", Type.Element, Scalar);
}

/// The text of an IR string, which lit and FileCheck cannot take for their own.
static std::string escapeForIR(StringRef Text) {
  std::string Escaped;
  for (char C : Text)
    if (isAlnum(C) || StringRef("+-,._").contains(C))
      Escaped += C;
    else
      Escaped += "\\" + toHex(StringRef(&C, 1));
  return Escaped;
}

static std::string pickFeature(const Atom &Test, ArrayRef<std::string> Denied) {
  for (const std::string &Feature : Test.Features)
    if (!is_contained(Denied, Feature))
      return Feature;
  return Test.Features.front();
}

std::string
isem::printFunctionAttributes(const World &W,
                              std::map<std::string, std::string> Extra) {
  std::map<StringRef, StringRef> Keywords;
  SmallVector<std::string> Features;
  SmallVector<std::string> Denied;
  for (const Atom *A : W.Denied)
    append_range(Denied, A->Features);
  for (const Atom *A : W.Holding) {
    if (A->K == Atom::Kind::Subtarget)
      Features.push_back("+" + pickFeature(*A, Denied));
    else if (A->K == Atom::Kind::FunctionAttributeIs)
      Extra[A->Attribute] = A->AttributeValue;
    else if (A->K == Atom::Kind::FunctionHas && A->AttributeKind.empty())
      Extra[A->Attribute];
    else if (A->K == Atom::Kind::FunctionHas)
      Keywords[A->AttributeKind] = A->Attribute;
  }
  for (const Atom *A : W.Denied)
    if (auto Has = Extra.find(A->Attribute);
        A->K == Atom::Kind::FunctionAttributeIs && Has != Extra.end() &&
        Has->second == A->AttributeValue)
      Has->second += "other";
  // The empty processor keeps the compiler's options from choosing one.
  if (!Features.empty()) {
    // Coming last, these also take away the features that imply them.
    for (const std::string &Feature : Denied)
      Features.push_back("-" + Feature);
    Extra["target-cpu"];
    Extra["target-features"] = join(Features, ",");
  }

  SmallVector<std::string> Printed(make_second_range(Keywords));
  for (const auto &[Name, Value] : Extra)
    Printed.push_back("\"" + Name +
                      (Value.empty() ? "" : "\"=\"" + escapeForIR(Value)) +
                      "\"");
  return join(Printed, " ");
}

std::string isem::printCallAttributes(const World &W) {
  std::string Text;
  for (const Atom *A : W.Holding)
    if (A->K == Atom::Kind::CallSiteHas)
      Text += A->AttributeKind.empty() ? " \"" + A->Attribute + "\""
                                       : " " + A->Attribute;
  return Text;
}

std::string isem::printCallingConv(const Model &M, const World &W) {
  auto Holds = [&](Atom::Kind K) {
    return any_of(W.Holding, [&](const Atom *A) { return A->K == K; });
  };
  bool IsEntry = Holds(Atom::Kind::InEntryFunction);
  bool IsGraphics = Holds(Atom::Kind::InGraphicsFunction);
  for (const CallingConvention &CC : M.CallingConventions)
    if ((IsEntry || IsGraphics) && CC.IsEntry == IsEntry &&
        CC.IsGraphics == IsGraphics)
      return CC.Keyword + " ";
  return "";
}

std::optional<unsigned> isem::getAddressSpace(const World &W,
                                              unsigned Operand) {
  for (const Atom *A : W.Holding)
    if (A->K == Atom::Kind::OperandInAddressSpace && A->Operand == Operand)
      return A->Number;
  return std::nullopt;
}

std::string TestModule::getCallee(const IntrinsicInfo &Callee,
                                  StringRef ResultType,
                                  ArrayRef<std::string> ParamTypes) {
  if (!Callee.IsNew)
    return "@" + Callee.Name;
  std::string Params = join(ParamTypes, ", ");
  std::string &Name = Declared[Callee.Name + ResultType.str() + Params];
  if (Name.empty()) {
    Name = "@" + Callee.Name;
    if (!Callee.Sig.Overloads.empty())
      Name += ".overload" + utostr(Declared.size());
    if (Callee.Sig.IsVarArg)
      Params += Params.empty() ? "..." : ", ...";
    Declarations += formatv("declare {} {}({})\n", ResultType, Name, Params);
  }
  return Name;
}

/// Empty if \p Facts do not ask about the operand's address space.
static std::optional<unsigned>
pickAddressSpace(ArrayRef<Fact> Facts, const World &W, unsigned Operand) {
  if (std::optional<unsigned> Given = getAddressSpace(W, Operand))
    return Given;
  SmallVector<unsigned> Denied;
  for (const Fact &F : Facts)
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

/// A value next to a bound that \p Facts put on the operand, if any.
static std::optional<unsigned> pickNumber(ArrayRef<Fact> Facts, const World &W,
                                          unsigned Operand) {
  std::optional<unsigned> Within, Beyond;
  for (const Fact &F : Facts)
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

TestCall::TestCall(const IntrinsicInfo &Callee, const World &W,
                   ArrayRef<Fact> Facts)
    : Callee(Callee), Sig(Callee.Sig), Attributes(printCallAttributes(W)) {
  for (int Index : seq<int>(int(Sig.Params.size()))) {
    if (std::optional<unsigned> Space = pickAddressSpace(Facts, W, Index))
      setType(Index + 1, getPointerType(*Space));
    std::optional<unsigned> Number = pickNumber(Facts, W, Index);
    std::string Type = getType(Index + 1);
    Operands.push_back(Number               ? utostr(*Number)
                       : Type == "token"    ? "none"
                       : Type == "metadata" ? "!{}"
                                            : "zeroinitializer");
  }
}

bool TestCall::isPossible(const IntrinsicInfo &I) {
  return none_of(concat<const TypeSpec>(I.Sig.Results, I.Sig.Params),
                 [](const TypeSpec &Spec) { return Spec.IsOpaque; });
}

std::string TestCall::getType(int Index) const {
  if (Index)
    return pickType(Sig.getFacts(*Sig.at(Index))).spell();
  SmallVector<std::string> Results;
  for (const TypeSpec &Spec : Sig.Results)
    Results.push_back(pickType(Sig.getFacts(Spec)).spell());
  return Results.empty()       ? "void"
         : Results.size() == 1 ? Results.front()
                               : "{" + join(Results, ", ") + "}";
}

bool TestCall::setType(int Index, const TypeFacts &Type) {
  const TypeSpec *Spec = Sig.at(Index);
  if (!Spec || !Sig.getFacts(*Spec).narrow(Type))
    return false;
  if (Spec->ElementFrom)
    Sig.Overloads[*Spec->ElementFrom].narrowElement(Type);
  if (Spec->ShapeFrom)
    Sig.Overloads[*Spec->ShapeFrom].narrowShape(Type);
  return true;
}

std::string TestCall::print(TestModule &Module, const Twine &Name) const {
  SmallVector<std::string> Params, Arguments;
  for (auto [Index, Operand] : enumerate(Operands))
    Arguments.push_back(Params.emplace_back(getType(int(Index) + 1)) + " " +
                        Operand);
  std::string Result = getType(0);
  std::string Function = Module.getCallee(Callee, Result, Params);
  if (Sig.IsVarArg) {
    Params.push_back("...");
    Result += " (" + join(Params, ", ") + ")";
  }
  return formatv("  {}call {} {}({}){}\n",
                 Sig.Results.empty() ? "" : Name.str() + " = ", Result,
                 Function, join(Arguments, ", "), Attributes);
}

void TestModule::print(StringRef Name, const Twine &Command, raw_ostream &Runs,
                       raw_ostream &Parts) const {
  std::string File = formatv("%t/{}.ll", Name);
  Runs << "; RUN: " << formatv(Command.str().c_str(), File) << " | FileCheck "
       << File << '\n';
  Parts << formatv("\n;--- {}.ll\ntarget triple = \"{}\"\n", Name,
                   M.Audit.Triple.empty() ? M.Architectures.front()
                                          : M.Audit.Triple)
        << Declarations << Text;
  if (!M.CodeObjectFlag.empty())
    Parts << formatv("\n!llvm.module.flags = !{{!0}\n"
                     "!0 = !{{i32 1, !\"{}\", i32 {}}\n",
                     M.CodeObjectFlag, CodeObjectVersion * 100);
}

void isem::emitTests(const Model &M, raw_ostream &OS) {
  OS << "; Generated by isem-tblgen -gen-tests. Every expected result comes "
        "from the\n; records. %isem-opt is opt with the plugin loaded.\n\n"
        "; RUN: split-file %s %t\n";
  std::string Text;
  raw_string_ostream Parts(Text);
  emitInputTests(M, OS, Parts);
  emitFoldTests(M, OS, Parts);
  if (Text.empty())
    OS << "; The records have no inputs and no rules to test.\n"
          "; UNSUPPORTED: true\n";
  OS << Text;
}

void isem::emitTreeTest(const Model &M, TreeTestFn *Emit, raw_ostream &OS) {
  std::string RunText, PartText;
  raw_string_ostream Runs(RunText), Parts(PartText);
  Emit(M, Runs, Parts);
  if (!PartText.empty())
    OS << "; NOTE: Generated from " << M.RootFile
       << ". Edit the records, and\n; NOTE: run isem-drop-in again.\n\n"
          "; RUN: split-file %s %t\n"
       << RunText << PartText;
}
