//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-tests: one lit test made of many modules, and the IR that they share.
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
  Type.Lanes = Type.Lanes.value_or(Type.MustBeVector ? 2 : 0);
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
  if (!Type.Lanes.value_or(0) || Scalar == "poison" || Scalar == "undef")
    return Scalar.str();
  if (is_contained({"0", "false", "null"}, Scalar) ||
      (Type.Classes == TypeFacts::FP && Scalar == printFloat(0, Type.Element)))
    return "zeroinitializer";
  return formatv("splat ({} {})", Type.Element, Scalar);
}

std::string
isem::printFunctionAttributes(const World &W,
                              std::map<std::string, std::string> Extra) {
  std::map<StringRef, StringRef> Keywords;
  SmallVector<std::string> Features;
  for (const Atom *A : W.Holding) {
    if (A->K == Atom::Kind::Subtarget)
      Features.push_back("+" + A->Features.front());
    else if (A->K == Atom::Kind::FunctionAttributeIs)
      Extra[A->Attribute] = A->AttributeValue;
    else if (A->K == Atom::Kind::FunctionHas && A->AttributeKind.empty())
      Extra[A->Attribute];
    else if (A->K == Atom::Kind::FunctionHas)
      Keywords[A->AttributeKind] = A->Attribute;
  }
  // The empty processor keeps the compiler's options from choosing one.
  if (!Features.empty()) {
    Extra["target-cpu"];
    Extra["target-features"] = join(Features, ",");
  }

  SmallVector<std::string> Printed(make_second_range(Keywords));
  for (const auto &[Name, Value] : Extra)
    Printed.push_back("\"" + Name + (Value.empty() ? "" : "\"=\"" + Value) +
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

void TestModule::print(StringRef Name, StringRef Options, raw_ostream &Runs,
                       raw_ostream &Parts) const {
  Runs << formatv("; RUN: %isem-opt -S {0} %t/{1}.ll | FileCheck %t/{1}.ll\n",
                  Options, Name);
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
