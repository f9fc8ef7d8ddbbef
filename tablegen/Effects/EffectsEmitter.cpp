//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-effects: queries on effects and lifetime, the code that corrects LLVM's
/// attributes, and the corrected property lists.
///
//===----------------------------------------------------------------------===//

#include "Effects/ResourceQueries.h"
#include "Host/HostLLVM.h"
#include "Output/Common.h"
#include "Output/Emitters.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

static constexpr StringLiteral ContextParameter = "LLVMContext &C";
static constexpr StringLiteral IDParameter = "Intrinsic::ID IID";

static std::string emitMemory(MemoryEffects Effects) {
  static constexpr StringLiteral Accesses[] = {"NoModRef", "Ref", "Mod",
                                               "ModRef"};
  static constexpr StringLiteral Everywhere[] = {"none", "readOnly",
                                                 "writeOnly", "unknown"};

  ModRefInfo Access = Effects.getModRef();
  if (Effects == MemoryEffects::argMemOnly(Access) && isModOrRefSet(Access))
    return formatv("MemoryEffects::argMemOnly(ModRefInfo::{})",
                   Accesses[unsigned(Access)]);
  if (Effects == MemoryEffects::inaccessibleMemOnly(Access) &&
      isModOrRefSet(Access))
    return formatv("MemoryEffects::inaccessibleMemOnly(ModRefInfo::{})",
                   Accesses[unsigned(Access)]);

  ModRefInfo Default = Effects.getModRef(IRMemLocation::Other);
  std::string Text =
      formatv("MemoryEffects::{}()", Everywhere[unsigned(Default)]);
  for (auto [Location, Name, InIR] : getMemoryLocations())
    if (Effects.getModRef(Location) != Default)
      Text += formatv(".getWithModRef(IRMemLocation::{}, ModRefInfo::{})", Name,
                      Accesses[unsigned(Effects.getModRef(Location))]);
  return Text;
}

static std::string emitIndex(int Index) {
  return Index ? formatv("AttributeList::FirstArgIndex + {}", Index - 1).str()
               : "AttributeList::ReturnIndex";
}

static Code citeDefinition(const IntrinsicInfo &I) {
  return Code().comment(I.Where.getFile() + ": the definition of int_" +
                        I.Enumerator);
}

/// A query whose answer is LLVM's unless a record or a definition gives one.
static Code getQuery(const Model &M, const Twine &Head, StringRef FromLLVM,
                     function_ref<bool(const Fact &)> IsAbout,
                     function_ref<std::string(const Properties &)> GetAnswer) {
  Switch Cases;
  for (const IntrinsicInfo &I : M.Intrinsics) {
    auto Found = find_if(I.Facts, IsAbout);
    if (Found != I.Facts.end() || I.IsNew)
      Cases.add(emitIntrinsicID(I),
                Found != I.Facts.end() ? Code().comment(Found->cite())
                                       : citeDefinition(I),
                Code().format("return {};", GetAnswer(I.Resolved)));
  }
  return defineFunction(
      Head, {ContextParameter, IDParameter},
      Cases.finish("IID", "return Intrinsic::getFnAttributes(C, IID)." +
                              FromLLVM + ";"));
}

static Code getPropertyQuery(const Model &M, StringRef Name, StringRef Property,
                             StringRef AttributeKind) {
  return getQuery(
      M, "inline bool " + Name,
      ("hasAttribute(Attribute::" + AttributeKind + ")").str(),
      [&](const Fact &F) { return F.getPropertyName() == Property; },
      [&](const Properties &P) { return toStringRef(P.has(Property)).str(); });
}

static Code getIndexQuery(const Model &M, StringRef Name, Kind Wanted) {
  Switch Cases;
  for (const IntrinsicInfo &I : M.Intrinsics) {
    SmallVector<const Fact *> Facts;
    SmallVector<std::string> Tests;
    for (const Fact &F : I.Facts)
      if (F.K == Wanted && F.Index != Fact::FunctionIndex) {
        Facts.push_back(&F);
        Tests.push_back("Index == " + emitIndex(F.Index));
      }
    if (!Tests.empty())
      Cases.add(emitIntrinsicID(I), citeFacts(Facts),
                Code().format("return {};", join(Tests, " || ")));
  }
  return defineFunction("inline bool " + Name, {IDParameter, "unsigned Index"},
                        Cases.finish("IID", "return false;"));
}

static Code getQueries(const Model &M) {
  Code Out;
  Out.append(getQuery(
      M, "inline MemoryEffects getMemoryEffects", "getMemoryEffects()",
      [](const Fact &F) { return F.K == Kind::Memory; },
      [](const Properties &P) { return emitMemory(P.getMemory()); }));
  Out.append(
         getPropertyQuery(M, "isConvergent", "IntrConvergent", "Convergent"))
      .doc("Whether no call of the intrinsic runs a function.")
      .append(getPropertyQuery(M, "isLeaf", "IntrNoCallback", "NoCallback"))
      .append(getPropertyQuery(M, "isNoFree", "IntrNoFree", "NoFree"))
      .doc("Whether the call frees nothing through the argument at Index.")
      .append(getIndexQuery(M, "isNoFreeArgument", Kind::NoFree))
      .doc("Whether the returned object is never freed, or the passed object "
           "is not freed during the call.")
      .append(getIndexQuery(M, "isNeverFreed", Kind::NoFreeObj))
      .doc("Whether the value at Index must not pass through a phi or select.")
      .append(getIndexQuery(M, "mustNotMerge", Kind::MustNotMerge))
      .append(getResourceQueries(M));
  return Out;
}

static std::string addAttribute(int Index, const Twine &Attribute) {
  if (Index == Fact::FunctionIndex)
    return formatv("Attrs = Attrs.addFnAttribute(C, {});", Attribute.str());
  return formatv("Attrs = Attrs.addAttributeAtIndex(C, {}, {});",
                 emitIndex(Index), Attribute.str());
}

/// The attribute that stands for a lifetime fact on the host, if there is one.
static StringRef getLifetimeAttribute(const Model &M, const Fact &F) {
  if (F.K == Kind::NoFree && F.Index > 0)
    return "NoFree";
  if (F.K != Kind::NoFreeObj)
    return "";
  if (F.Index == 0)
    return M.NeverFreedResultKind;
  // What is not freed at all is not freed through this argument.
  return M.NeverFreedArgumentKind.empty() ? "NoFree"
                                          : StringRef(M.NeverFreedArgumentKind);
}

/// The attributes that LLVM would give the values of \p I if it knew it.
static void addValueAttributes(const IntrinsicInfo &I, Code &Body) {
  for (const Property &P : I.Inherited.List) {
    const AttributeName *Name = getValueAttribute(P);
    // `immarg` could make a module invalid, and `range` needs the type.
    if (!Name || !P.Index || P.Name == "ImmArg" || P.Name == "Range")
      continue;
    std::string Attribute = ("Attribute::" + Name->Kind).str();
    if (P.Name == "NoCapture")
      Attribute = "Attribute::getWithCaptureInfo(C, CaptureInfo::none())";
    else if (!P.Numbers.empty())
      Attribute = formatv("Attribute::get(C, {}, {})", Attribute, P.Numbers[0]);
    Body.line(addAttribute(int(*P.Index), Attribute));
  }
}

static Code getCorrection(const Model &M, const IntrinsicInfo &I) {
  // LLVM gives an intrinsic that it lacks no attributes.
  std::vector<AttributeName> Before, After = I.Resolved.getFunctionAttributes();
  if (!I.IsNew)
    Before = I.Inherited.getFunctionAttributes();
  auto Has = [](ArrayRef<AttributeName> List, const AttributeName &Wanted) {
    return any_of(
        List, [&](const AttributeName &A) { return A.Kind == Wanted.Kind; });
  };

  Code Body;
  for (const AttributeName &A : After)
    if (!Has(Before, A)) {
      // The verifier accepts `speculatable` on a call only if the callee has
      // it.
      Body.guarded(A.Kind == "Speculatable" ? "!IsCallSite" : "",
                   addAttribute(Fact::FunctionIndex, "Attribute::" + A.Kind));
    }
  for (const AttributeName &A : Before)
    if (!Has(After, A))
      // On a call site these two are the front end's own statement.
      Body.guarded(
          A.Kind == "Convergent" || A.Kind == "NoCallback" ? "!IsCallSite" : "",
          formatv("Attrs = Attrs.removeFnAttribute(C, Attribute::{});",
                  A.Kind));

  MemoryEffects Old =
      I.IsNew ? MemoryEffects::unknown() : I.Inherited.getMemory();
  MemoryEffects New = I.Resolved.getMemory();
  if (New != Old)
    Body.format("Attrs = {}Memory(C, Attrs, {});",
                (New | Old) == Old ? "narrow" : "set", emitMemory(New));
  if (I.IsNew)
    addValueAttributes(I, Body);
  for (const Fact &F : I.Facts)
    if (StringRef Name = getLifetimeAttribute(M, F); !Name.empty())
      Body.line(addAttribute(F.Index, "Attribute::" + Name));
  return Body;
}

static Code getCorrections(const Model &M) {
  Switch Cases;
  for (const IntrinsicInfo &I : M.Intrinsics) {
    if (I.Facts.empty() && !I.IsNew)
      continue;
    Code Body = getCorrection(M, I);
    SmallVector<const Fact *> Facts;
    for (const Fact &F : I.Facts)
      if (I.isCorrection(F))
        Facts.push_back(&F);
    if (!Body.empty())
      Cases.add(emitIntrinsicID(I),
                (I.IsNew ? citeDefinition(I) : Code()).append(citeFacts(Facts)),
                Body.line("return Attrs;"));
  }

  Code Out;
  Out.verbatim(R"(
inline AttributeList setMemory(LLVMContext &C, AttributeList Attrs,
                               MemoryEffects Effects) {
  if (Effects == MemoryEffects::unknown())
    return Attrs.removeFnAttribute(C, Attribute::Memory);
  return Attrs.addFnAttribute(C, Attribute::getWithMemoryEffects(C, Effects));
}

inline AttributeList narrowMemory(LLVMContext &C, AttributeList Attrs,
                                  MemoryEffects Effects) {
  return setMemory(C, Attrs, Attrs.getMemoryEffects() & Effects);
})");
  return Out.blank()
      .doc("The attributes of a declaration or a call of the intrinsic, with "
           "the records' corrections.")
      .append(defineFunction("inline AttributeList correctAttributes",
                             {ContextParameter, IDParameter,
                              "AttributeList Attrs", "bool IsCallSite"},
                             Cases.finish("IID", "return Attrs;")));
}

static void emitPropertyLists(const Model &M, raw_ostream &OS) {
  Code Out;
  Out.line("#ifdef GET_INTRINSIC_PROPERTIES")
      .comment("This part is TableGen. Each list is complete, so it suits the "
               "class Intrinsic, which adds no default properties.")
      .blank();
  for (const IntrinsicInfo &I : M.Intrinsics) {
    Code Heading;
    SmallVector<std::string> List;
    for (const Property &P : I.Resolved.List)
      if (P.Name != "ArgInfo")
        List.push_back(P.spell());
    for (const Fact &F : I.Facts) {
      if (!I.isCorrection(F))
        continue;
      Heading.comment(F.cite());
      if (F.Index == Fact::FunctionIndex)
        continue;
      if (F.K == Kind::NoFreeObj && !M.NeverFreedResultKind.empty())
        List.push_back(M.NeverFreedResultKind + "<" + spellIndex(F.Index) +
                       ">");
      else
        Heading.comment("This LLVM has no property for that.");
    }
    if (Heading.empty())
      continue;
    Out.append(Heading).format("defvar {}_properties = [", I.Enumerator);
    Out.comment(join(List, ", "), "   ").line("];").blank();
  }
  Out.line("#endif // GET_INTRINSIC_PROPERTIES").print(OS);
}

void isem::emitEffects(const Model &M, raw_ostream &OS) {
  emitBanner(M, "effects",
             "GET_EFFECTS gives the queries and correctAttributes. "
             "GET_INTRINSIC_PROPERTIES gives the property lists that would "
             "make the corrections unnecessary.",
             OS);
  emitSection(M, "GET_EFFECTS",
              {"llvm/IR/Attributes.h", "llvm/IR/DerivedTypes.h",
               "llvm/Support/ModRef.h"},
              getQueries(M).append(getCorrections(M)), OS);
  emitPropertyLists(M, OS);
}
