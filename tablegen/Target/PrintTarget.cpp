//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The C++ that more than one output needs.
///
//===----------------------------------------------------------------------===//

#include "Target/PrintTarget.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/TableGenBackend.h"

using namespace llvm;
using namespace llvm::isem;

void isem::emitBanner(const TargetInfo &M, const Twine &Title,
                      const Twine &Usage, raw_ostream &OS) {
  emitSourceFileHeader((M.TargetName + " " + Title).str(), OS);
  OS << comment(0, "isem-tblgen made this from " + M.RootFile + ". " + Usage)
     << '\n';
}

std::vector<std::string> isem::getIntrinsicHeaders(const TargetInfo &M) {
  std::vector<std::string> Headers = {"llvm/IR/Intrinsics.h"};
  // LLVM names each header after the .td file, except that it splits the
  // intrinsics of one file by prefix.
  for (const std::string &Prefix : M.IntrinsicPrefixes)
    Headers.push_back("llvm/IR/Intrinsics" +
                      (Prefix == M.IntrinsicPrefixes.front()
                           ? M.TargetName
                           : StringRef(Prefix).upper()) +
                      ".h");
  return Headers;
}

/// The header from its include guard on. The guard lets several generated files
/// share a translation unit, with each other and with the header itself. The
/// headers of the runtime that it includes must have been printed before it.
static std::string getRuntimeHeader(StringRef Name) {
  static const StringMap<StringRef> Headers = {
#include "RuntimeHeaders.inc"
  };
  StringRef Text = Headers.at(Name);
  std::string Kept;
  for (StringRef Line : split(Text.substr(Text.find("#ifndef")), '\n'))
    if (!Line.starts_with("#include \"") || Line.contains("llvm/"))
      Kept += Line.str() + "\n";
  return Kept;
}

std::string isem::hideMacros(const std::set<std::string> &Chosen,
                             StringRef Code) {
  std::string Before, After;
  for (StringRef Name : Chosen)
    if (Name.size() > 2 && !(isUpper(Name[0]) && isLower(Name[1]))) {
      Before += formatv("#pragma push_macro(\"{0}\")\n#undef {0}\n", Name);
      After += formatv("#pragma pop_macro(\"{}\")\n", Name);
    }
  return Before + Code.str() + After;
}

std::string isem::allowUnusedParameters(StringRef Functions) {
  return "#ifdef __GNUC__\n#pragma GCC diagnostic push\n"
         "#pragma GCC diagnostic ignored \"-Wunused-parameter\"\n#endif\n\n" +
         Functions.str() +
         "#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif\n\n";
}

void isem::emitSection(const TargetInfo &M, StringRef Guard,
                       ArrayRef<StringRef> Headers, StringRef Body,
                       raw_ostream &OS, std::set<std::string> Chosen) {
  std::vector<std::string> Included = getIntrinsicHeaders(M);
  std::string Embedded;
  for (StringRef Header : Headers) {
    if (Header == "Runtime/Subtargets.h")
      Embedded += getRuntimeHeader("Runtime/HostLLVM.h");
    if (Header.starts_with("Runtime/"))
      Embedded += getRuntimeHeader(Header);
    else
      Included.push_back(Header.str());
  }
  sort(Included);
  Included.erase(unique(Included), Included.end());

  OS << formatv("#ifdef {0}\n#undef {0}\n\n", Guard);
  for (StringRef Header : Included)
    OS << "#include \"" << Header << "\"\n";
  OS << '\n' << Embedded;

  // A function in this namespace would hide any of that name in the runtime.
  std::string Unhidden;
  if (!Embedded.empty())
    for (StringRef Name : M.ForksFunctions) {
      OS << "namespace llvm::isem { void " << Name << "(struct Unused); }\n";
      Unhidden += "using isem::" + Name.str() + ";\n";
    }
  for (const Atom &Test : M.Atoms)
    if (Test.K == Atom::Kind::Subtarget)
      Chosen.insert(Test.Spelling);
  OS << "namespace llvm::isem::" << M.TargetName << " {\n\n"
     << Unhidden << allowUnusedParameters(hideMacros(Chosen, Body))
     << "} // namespace llvm::isem::" << M.TargetName << "\n\n#endif // "
     << Guard << "\n\n";
}

static void emitCodeObjectQueries(const TargetInfo &M, raw_ostream &OS) {
  OS << formatv("inline constexpr unsigned CodeObjectVersions[] = {{{}};\n\n",
                iterator_range(M.Worlds.CodeObjectVersions));
  Phrase Version = "0";
  if (!M.CodeObjectFlag.empty()) {
    OS << doc("The result may be none of CodeObjectVersions.");
    Version = call("readCodeObjectVersion",
                   {"M", quote(M.CodeObjectFlag), quote(M.CodeObjectOption),
                    "/*Default=*/" + utostr(M.DefaultCodeObjectVersion)});
  }
  OS << defineFunction("inline unsigned getCodeObjectVersion",
                       {"const Module &M"}, statement(2, "return ", Version));
}

static void emitSubtargetStruct(const TargetInfo &M, raw_ostream &OS) {
  OS << "using isem::hasFeature;\n\n"
     << doc("What the records' conditions ask about a subtarget.")
     << "struct Subtarget {\n  unsigned CodeObjectVersion = 0;\n";
  std::string Body =
      "  Subtarget ST;\n  ST.CodeObjectVersion = CodeObjectVersion;\n";
  for (const Atom &Test : M.Atoms) {
    if (Test.K != Atom::Kind::Subtarget)
      continue;
    OS << "  bool " << Test.Spelling << " = false;\n";
    Phrases Queries;
    for (StringRef Feature : Test.Features)
      Queries.emplace_back("hasFeature(STI, " + quote(Feature) + ")");
    Body += statement(2, "ST." + Test.Spelling + " = ", list(Queries, " || "));
  }
  OS << "};\n\n"
     << defineFunction(
            "inline Subtarget getSubtarget",
            {"const MCSubtargetInfo &STI", "unsigned CodeObjectVersion"},
            Body + "  return ST;\n");
}

static void emitConventionQuery(const TargetInfo &M, StringRef Name,
                                bool CallingConvention::*Flag,
                                raw_ostream &OS) {
  Switch Cases;
  for (const CallingConvention &CC : M.CallingConventions)
    if (CC.*Flag)
      Cases.addReturn("CallingConv::" + CC.Enumerator, "", "true");
  OS << defineFunction("inline bool " + Name, {"const Function &F"},
                       Cases.finish("F.getCallingConv()", "false"));
}

std::string isem::getTargetQueries(const TargetInfo &M) {
  std::string Guard = "ISEM_" + StringRef(M.TargetName).upper() + "_QUERIES";
  std::string Text;
  raw_string_ostream OS(Text);
  OS << formatv("#ifndef {0}\n#define {0}\n\n", Guard);
  emitCodeObjectQueries(M, OS);
  emitSubtargetStruct(M, OS);
  emitConventionQuery(M, "isEntryFunction", &CallingConvention::IsEntry, OS);
  emitConventionQuery(M, "isGraphicsFunction", &CallingConvention::IsGraphics,
                      OS);
  OS << "#endif // " << Guard << "\n\n";
  return Text;
}

static Phrase emitTest(const Atom &A, bool Holds,
                       const ConditionContext &Context) {
  StringRef Not = Holds ? "" : "!";
  std::string Attribute = A.AttributeKind.empty()
                              ? quote(A.Attribute)
                              : "Attribute::" + A.AttributeKind;
  switch (A.K) {
  case Atom::Kind::Subtarget:
    return (Not + Context.Subtarget + A.Spelling).str();
  case Atom::Kind::CodeObjectAtLeast:
    return formatv("{}CodeObjectVersion {} {}", Context.Subtarget,
                   Holds ? ">=" : "<", A.Number);
  case Atom::Kind::CallSiteHas:
    return formatv("{}{}.getAttributes().hasFnAttr({})", Not, Context.Call,
                   Attribute);
  case Atom::Kind::FunctionHas:
    return formatv("{}{}.hasFnAttribute({})", Not, Context.Function, Attribute);
  case Atom::Kind::FunctionAttributeIs:
    // An attribute that is absent has an empty value too.
    if (A.AttributeValue.empty())
      return formatv(
          "{0}.getFnAttribute({1}) {2} Attribute::get({0}.getContext(), {1})",
          Context.Function, Attribute, Holds ? "==" : "!=");
    return formatv("{}.getFnAttribute({}).getValueAsString() {} {}",
                   Context.Function, Attribute,
                   Holds ? "==" : "!=", quote(A.AttributeValue));
  case Atom::Kind::InGraphicsFunction:
    return formatv("{}isGraphicsFunction({})", Not, Context.Function);
  case Atom::Kind::InEntryFunction:
    return formatv("{}isEntryFunction({})", Not, Context.Function);
  case Atom::Kind::OperandInAddressSpace:
    return formatv(
        "{}.getArgOperand({})->getType()->getPointerAddressSpace() {} {}",
        Context.Call, A.Operand, Holds ? "==" : "!=", A.Number);
  case Atom::Kind::OperandAtMost:
    return call(
        Not,
        {list(
            {formatv("isa<ConstantInt>({}.getArgOperand({}))", Context.Call,
                     A.Operand),
             formatv(
                 "cast<ConstantInt>({}.getArgOperand({}))->getValue().ule({})",
                 Context.Call, A.Operand, A.Number)},
            " && ")});
  }
  llvm_unreachable("unknown kind of atom");
}

/// \p Outer is the operator that joins the result to its neighbours.
static Phrase emitNested(const Condition &C, bool Holds, StringRef Outer,
                         const ConditionContext &Context) {
  if (C.K == Condition::Kind::Test)
    return emitTest(*C.Test, Holds, Context);
  if (C.Operands.size() == 1)
    return emitNested(C.Operands.front(),
                      Holds != (C.K == Condition::Kind::Not), Outer, Context);

  bool IsConjunction = (C.K == Condition::Kind::All) == Holds;
  if (C.Operands.empty())
    return IsConjunction ? "true" : "false";
  StringRef Operator = IsConjunction ? " && " : " || ";
  Phrases Parts;
  for (const Condition &Operand : C.Operands)
    Parts.push_back(emitNested(Operand, Holds, Operator, Context));
  Phrase Text = list(Parts, Operator);
  return Outer.empty() || Outer == Operator ? Text : enclose("(", Text, ")");
}

Phrase isem::emitCondition(const Condition &C,
                           const ConditionContext &Context) {
  return C.isAlways() ? Phrase() : emitNested(C, /*Holds=*/true, "", Context);
}

bool isem::asksSubtarget(const Condition &C) {
  return C.mentions(Atom::Kind::Subtarget) ||
         C.mentions(Atom::Kind::CodeObjectAtLeast);
}

std::string isem::emitIntrinsicID(const IntrinsicInfo &I) {
  return "Intrinsic::" + I.Enumerator;
}

std::string isem::getFPTypeName(const TypeFacts &Type) {
  if (Type.Element == "bfloat")
    return "BFloat";
  return convertToCamelFromSnakeCase(Type.Element, /*capitalizeFirst=*/true);
}

std::string isem::emitFixedType(const TypeFacts &Type, StringRef Context) {
  std::string Element;
  if (std::optional<unsigned> Width = Type.getIntWidth())
    Element = formatv("IntegerType::get({}, {})", Context, *Width);
  else if (std::optional<unsigned> AddressSpace = Type.getAddressSpace())
    Element = formatv("PointerType::get({}, {})", Context, *AddressSpace);
  else
    Element = formatv("Type::get{}Ty({})", getFPTypeName(Type), Context);
  if (unsigned NumElements = Type.NumElements.value_or(0))
    return formatv("FixedVectorType::get({}, {})", Element, NumElements);
  return Element;
}

std::string isem::citeFacts(ArrayRef<const Fact *> Facts, unsigned Indent) {
  std::string Text;
  for (auto [Index, F] : enumerate(Facts)) {
    Text += comment(Indent, F->cite());
    // The facts of one record share its reason.
    if (!F->Reason.empty() &&
        (Index + 1 == Facts.size() || Facts[Index + 1]->Reason != F->Reason))
      Text += comment(Indent, F->Reason);
  }
  return Text;
}
