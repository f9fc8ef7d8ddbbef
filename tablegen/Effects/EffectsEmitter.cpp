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

#include "Effects/Effects.h"
#include "Host/HostLLVM.h"
#include "Target/PrintTarget.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

static constexpr StringLiteral ContextParameter = "LLVMContext &C";
static constexpr StringLiteral IDParameter = "Intrinsic::ID IID";

static Phrase emitMemory(MemoryEffects Effects) {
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
  Phrases Chain = {
      formatv("MemoryEffects::{}()", Everywhere[unsigned(Default)])};
  for (auto [Location, Name, InIR] : getMemoryLocations())
    if (Effects.getModRef(Location) != Default)
      Chain.push_back(call(
          ".getWithModRef",
          {"IRMemLocation::" + Name,
           "ModRefInfo::" + Accesses[unsigned(Effects.getModRef(Location))]}));
  return list(Chain, "");
}

static std::string emitIndex(int Index) {
  return Index ? formatv("AttributeList::FirstArgIndex + {}", Index - 1).str()
               : "AttributeList::ReturnIndex";
}

static std::string citeDefinition(const IntrinsicInfo &I) {
  return comment(2,
                 I.Where.getFile() + ": the definition of int_" + I.Enumerator);
}

/// A query whose answer is LLVM's unless a record or a definition gives one.
static std::string
getQuery(const TargetInfo &M, const Twine &Head, const Twine &FromLLVM,
         function_ref<bool(const Fact &)> IsAbout,
         function_ref<Phrase(const Properties &)> GetAnswer) {
  Switch Cases;
  for (const IntrinsicInfo &I : M.Intrinsics) {
    auto Found = find_if(I.Facts, IsAbout);
    if (Found != I.Facts.end() || I.IsNew)
      Cases.addReturn(emitIntrinsicID(I),
                      Found != I.Facts.end() ? comment(2, Found->cite())
                                             : citeDefinition(I),
                      GetAnswer(I.Resolved));
  }
  return defineFunction(
      Head, {ContextParameter, IDParameter},
      Cases.finish(
          "IID",
          list({"Intrinsic::getFnAttributes(C, IID)", "." + FromLLVM}, "")));
}

static std::string getPropertyQuery(const TargetInfo &M, StringRef Name,
                                    Property::Kind K) {
  return getQuery(
      M, "inline bool " + Name,
      "hasAttribute(Attribute::" + getNames(K).Attribute + ")",
      [&](const Fact &F) { return F.About == K; },
      [&](const Properties &P) { return toStringRef(P.has(K)); });
}

static std::string getIndexQuery(const TargetInfo &M, StringRef Name,
                                 Kind Wanted) {
  Switch Cases;
  for (const IntrinsicInfo &I : M.Intrinsics) {
    SmallVector<const Fact *> Facts;
    Phrases Tests;
    for (const Fact &F : I.Facts)
      if (F.K == Wanted && F.Index != Fact::FunctionIndex) {
        Facts.push_back(&F);
        Tests.emplace_back("Index == " + emitIndex(F.Index));
      }
    if (!Tests.empty())
      Cases.addReturn(emitIntrinsicID(I), citeFacts(Facts),
                      list(Tests, " || "));
  }
  return defineFunction("inline bool " + Name, {IDParameter, "unsigned Index"},
                        Cases.finish("IID", "false"));
}

static void emitQueries(const TargetInfo &M, raw_ostream &OS) {
  OS << getQuery(
            M, "inline MemoryEffects getMemoryEffects", "getMemoryEffects()",
            [](const Fact &F) { return F.K == Kind::Memory; },
            [](const Properties &P) { return emitMemory(P.getMemory()); })
     << getPropertyQuery(M, "isConvergent", Property::Convergent)
     << doc("Whether no call of the intrinsic runs a function.")
     << getPropertyQuery(M, "isLeaf", Property::NoCallback)
     << getPropertyQuery(M, "isNoFree", Property::NoFree)
     << doc("Whether the call frees nothing through the argument at Index.")
     << getIndexQuery(M, "isNoFreeArgument", Kind::NoFree)
     << doc("Whether the returned object is never freed, or the passed object "
            "is not freed during the call.")
     << getIndexQuery(M, "isNeverFreed", Kind::NoFreeObj)
     << doc("Whether the value at Index must not pass through a phi or select.")
     << getIndexQuery(M, "mustNotMerge", Kind::MustNotMerge);
}

static Phrase addAttribute(int Index, const Twine &Attribute) {
  if (Index == Fact::FunctionIndex)
    return call("Attrs = Attrs.addFnAttribute", {"C", Attribute});
  return call("Attrs = Attrs.addAttributeAtIndex",
              {"C", emitIndex(Index), Attribute});
}

/// The attribute that stands for a lifetime fact on the host, if there is one.
static StringRef getLifetimeAttribute(const TargetInfo &M, const Fact &F) {
  if (F.K == Kind::NoFree && F.Index > 0)
    return "NoFree";
  if (F.K != Kind::NoFreeObj)
    return "";
  if (F.Index == 0)
    return M.Attributes.NeverFreedResultKind;
  // What is not freed at all is not freed through this argument.
  return M.Attributes.NeverFreedArgumentKind.empty()
             ? "NoFree"
             : M.Attributes.NeverFreedArgumentKind;
}

/// The attributes that LLVM would give the values of \p I if it knew it.
static void addValueAttributes(const IntrinsicInfo &I, std::string &Body) {
  for (const Property &P : I.Inherited.List) {
    const PropertyNames *Name = getValueAttribute(P);
    // `immarg` could make a module invalid, and `range` needs the type.
    if (!Name || !P.Index || P.K == Property::ImmArg || P.K == Property::Range)
      continue;
    std::string Attribute = ("Attribute::" + Name->Attribute).str();
    if (P.K == Property::NoCapture)
      Attribute = "Attribute::getWithCaptureInfo(C, CaptureInfo::none())";
    else if (!P.Numbers.empty())
      Attribute = formatv("Attribute::get(C, {}, {})", Attribute, P.Numbers[0]);
    Body += statement(4, "", addAttribute(int(*P.Index), Attribute));
  }
}

static std::string getCorrection(const TargetInfo &M, const IntrinsicInfo &I) {
  // LLVM gives an intrinsic that it lacks no attributes.
  std::vector<const PropertyNames *> Before,
      After = I.Resolved.getFunctionAttributes();
  if (!I.IsNew)
    Before = I.Inherited.getFunctionAttributes();

  std::string Body;
  for (const PropertyNames *A : After)
    // The verifier accepts `speculatable` on a call only if the callee has it.
    if (!is_contained(Before, A))
      Body += guarded(
          4, A->K == Property::Speculatable ? "!IsCallSite" : "",
          addAttribute(Fact::FunctionIndex, "Attribute::" + A->Attribute));
  for (const PropertyNames *A : Before) {
    // On a call site these two are the front end's own statement.
    bool CallsKeepIt =
        A->K == Property::Convergent || A->K == Property::NoCallback;
    if (!is_contained(After, A))
      Body +=
          guarded(4, CallsKeepIt ? "!IsCallSite" : "",
                  formatv("Attrs = Attrs.removeFnAttribute(C, Attribute::{})",
                          A->Attribute));
  }

  MemoryEffects Old =
      I.IsNew ? MemoryEffects::unknown() : I.Inherited.getMemory();
  MemoryEffects New = I.Resolved.getMemory();
  if (New != Old)
    Body += statement(4, "Attrs = ",
                      call((New | Old) == Old ? "narrowMemory" : "setMemory",
                           {"C", "Attrs", emitMemory(New)}));
  if (I.IsNew)
    addValueAttributes(I, Body);
  for (const Fact &F : I.Facts)
    if (StringRef Name = getLifetimeAttribute(M, F); !Name.empty())
      Body += statement(4, "", addAttribute(F.Index, "Attribute::" + Name));
  return Body;
}

static void emitCorrectAttributes(const TargetInfo &M, raw_ostream &OS) {
  Switch Cases;
  for (const IntrinsicInfo &I : M.Intrinsics) {
    if (I.Facts.empty() && !I.IsNew)
      continue;
    std::string Body = getCorrection(M, I);
    SmallVector<const Fact *> Facts;
    for (const Fact &F : I.Facts)
      if (I.isCorrection(F))
        Facts.push_back(&F);
    if (!Body.empty())
      Cases.add(emitIntrinsicID(I),
                (I.IsNew ? citeDefinition(I) : "") + citeFacts(Facts),
                Body + "    return Attrs;\n");
  }

  OS << "using isem::narrowMemory;\nusing isem::setMemory;\n\n"
     << doc("The attributes of a declaration or a call of the intrinsic, with "
            "the records' corrections.")
     << defineFunction("inline AttributeList correctAttributes",
                       {ContextParameter, IDParameter, "AttributeList Attrs",
                        "bool IsCallSite"},
                       Cases.finish("IID", "Attrs"));
}

static void emitPropertyLists(const TargetInfo &M, raw_ostream &OS) {
  OS << "#ifdef GET_INTRINSIC_PROPERTIES\n"
     << comment(0,
                "This part is TableGen. Each list is complete, so it suits the "
                "class Intrinsic, which adds no default properties.")
     << '\n';
  for (const IntrinsicInfo &I : M.Intrinsics) {
    std::string Heading;
    Phrases List;
    for (const Property &P : I.Resolved.List)
      if (P.K != Property::ArgInfo)
        List.emplace_back(P.spell());
    for (const Fact &F : I.Facts) {
      if (!I.isCorrection(F))
        continue;
      Heading += comment(0, F.cite());
      if (F.Index == Fact::FunctionIndex)
        continue;
      if (F.K == Kind::NoFreeObj && !M.Attributes.NeverFreedResultKind.empty())
        List.emplace_back(M.Attributes.NeverFreedResultKind + "<" +
                          spellIndex(F.Index) + ">");
      else
        Heading += comment(0, "This LLVM has no property for that.");
    }
    if (!Heading.empty())
      OS << Heading << "defvar " << I.Enumerator << "_properties = [\n"
         << line(4, list(List, ", ")) << "];\n\n";
  }
  OS << "#endif // GET_INTRINSIC_PROPERTIES\n";
}

void isem::emitEffects(const TargetInfo &M, const ResourceModel &Resources,
                       raw_ostream &OS) {
  emitBanner(M, "effects",
             "GET_EFFECTS gives the queries and correctAttributes. "
             "GET_INTRINSIC_PROPERTIES gives the property lists that would "
             "make the corrections unnecessary.",
             OS);
  std::string Body;
  raw_string_ostream BodyOS(Body);
  emitQueries(M, BodyOS);
  emitResourceQueries(Resources, BodyOS);
  emitCorrectAttributes(M, BodyOS);
  emitSection(M, "GET_EFFECTS", {"Runtime/Effects.h"}, Body, OS);
  emitPropertyLists(M, OS);
}
