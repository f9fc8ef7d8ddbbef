//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the intrinsics that LLVM and the records define.
///
//===----------------------------------------------------------------------===//

#include "Host/Intrinsics.h"
#include "Host/Fates.h"
#include "Host/HostLLVM.h"

using namespace llvm;
using namespace llvm::isem;

std::string isem::getDefaultName(StringRef Enumerator) {
  std::string Name = "llvm." + Enumerator.str();
  replace(Name, '_', '.');
  return Name;
}

bool IntrinsicDef::matches(ArrayRef<NameGlob> Globs) const {
  return matchesAny(Globs, Name) || any_of(FormerEnumerators, [&](StringRef E) {
           return matchesAny(Globs, getDefaultName(E));
         });
}

HostAttributes isem::readHostAttributes(RecordSet &Records) {
  HostAttributes Host;
  for (const Record *Def : Records.getEvery("EnumAttr")) {
    RecordReader Attr(*Def, Records);
    std::string Name = Attr.getText("AttrString");
    if (!isSymbol(Def->getName()))
      continue;
    Host.Kinds[Name] = Def->getName();

    for (const Record *Position : Attr.getRecords("Properties")) {
      // Where a host has both spellings, `nofreeobj` is the one.
      if (Position->getName() == "RetAttr" &&
          (Name == "nofreeobj" ||
           (Name == "nofree" && Host.NeverFreedResultKind.empty())))
        Host.NeverFreedResultKind = Def->getName();
      if (Position->getName() == "ParamAttr" && Name == "nofreeobj")
        Host.NeverFreedArgumentKind = Def->getName();
    }
  }
  return Host;
}

static void readName(IntrinsicDef &I, RecordReader &Reader) {
  StringRef Name = Reader.getDef().getName();
  if (!Name.consume_front("int_") || !isSymbol(Name))
    return Reader.error("an intrinsic's record must be named int_<identifier>");
  I.Enumerator = Name;
  I.Name = Reader.getWord("LLVMName", /*MayBeEmpty=*/true);
  if (I.Name.empty())
    I.Name = getDefaultName(Name);
  std::string Start =
      I.TargetPrefix.empty() ? "llvm." : "llvm." + I.TargetPrefix + ".";
  if (!StringRef(I.Name).starts_with(Start))
    Reader.error("the name " + I.Name + " must start with " + Start);
}

static void checkProperty(const Property &P, const IntrinsicDef &I,
                          RecordReader &Reader) {
  if (!P.Index)
    return;
  const TypeSpec *Type = I.Sig.at(int(*P.Index));
  if (!Type)
    return Reader.error(P.spell() + " names a value that " + I.Name +
                        " does not have");
  unsigned Needed =
      P.K == Property::Range ? TypeFacts::Int : TypeFacts::Pointer;
  if (getValueAttribute(P) &&
      !is_contained({Property::ImmArg, Property::NoUndef, Property::Returned},
                    P.K) &&
      I.Sig.getFacts(*Type).Classes != Needed)
    Reader.error(P.spell() + " does not fit the type of that value");
  int64_t Size = P.Numbers.empty() ? 0 : P.Numbers.front();
  if ((P.K == Property::Align &&
       (!isPowerOf2_64(Size) || Size < 0 || Size > INT32_MAX)) ||
      (P.K == Property::Dereferenceable && Size <= 0))
    Reader.error(P.spell() + " has an impossible size");
}

/// LLVM's own generator has checked LLVM's intrinsics, but not these.
static void checkNewIntrinsic(const IntrinsicDef &I,
                              ArrayRef<std::string> Prefixes,
                              RecordReader &Reader) {
  for (const Property &P : I.Inherited.List)
    checkProperty(P, I, Reader);
  for (const std::string &Prefix : Prefixes)
    if (I.TargetPrefix.empty() &&
        StringRef(I.Name).starts_with("llvm." + Prefix + "."))
      Reader.error(I.Name + " needs `let TargetPrefix = \"" + Prefix + "\"`");
}

/// Stock LLVM must not take a new intrinsic for an overload of an old one.
static FindingList checkNewNames(ArrayRef<IntrinsicDef> All) {
  FindingList Found;
  StringMap<const IntrinsicDef *> ByName;
  for (const IntrinsicDef &I : All)
    if (!I.IsNew)
      ByName[I.Name] = &I;
  for (const IntrinsicDef &I : All) {
    if (!I.IsNew)
      continue;
    if (auto [Other, IsFirst] = ByName.try_emplace(I.Name, &I); !IsFirst)
      Found.error(I.Where, "two intrinsics are named " + I.Name)
          .note(Other->second->Where, "the other is here");
    for (StringRef Stem = I.Name; Stem.contains('.');) {
      Stem = Stem.rsplit('.').first;
      const IntrinsicDef *Other = ByName.lookup(Stem);
      if (Other && !Other->IsNew && !Other->Sig.Overloads.empty())
        Found.error(
            I.Where,
            "an LLVM that lacks " + I.Name + " reads it as an overload of " +
                Stem +
                ", and would fold it as one; rename it, or define it in "
                "LLVM's own files");
    }
    if (isInTree())
      Found.error(I.Where,
                  "in an LLVM tree, " + I.Name +
                      " must be defined in llvm/include/llvm/IR, where it gets "
                      "its ID");
  }
  return Found;
}

std::vector<IntrinsicDef> isem::readIntrinsics(RecordSet &Records,
                                               SignatureReader &Signatures,
                                               ArrayRef<std::string> Prefixes) {
  std::vector<Property> Defaults;
  for (const Record *Def : Records.getEvery("IntrinsicProperty"))
    if (RecordReader Reader(*Def, Records);
        Reader.getBit("IsDefault") && isSymbol(Def->getName()))
      Defaults.push_back(readProperty(*Def, Reader));

  auto FormerNames = settleFates(Records);
  // Most are other targets'.
  std::vector<const Record *> Defs = Records.getEvery("Intrinsic");
  erase_if(Defs, [&](const Record *Def) {
    std::vector<StringRef> Prefix = getValidWords(*Def, "TargetPrefix");
    return Prefix.empty() ? isA(Def, "AbsentIntrinsic")
                          : !is_contained(Prefixes, Prefix.front());
  });
  sort(Defs, LessRecord());

  std::vector<IntrinsicDef> All;
  for (const Record *Def : Defs) {
    RecordReader Reader(*Def, Records);
    IntrinsicDef I;
    I.TargetPrefix = Reader.getWord("TargetPrefix", /*MayBeEmpty=*/true);
    I.FormerEnumerators = FormerNames.lookup(Def);
    I.IsNew = Records.isOwn(*Def);
    I.IsCorrectedInTree =
        Def->getValue("Correction") &&
        Records.Keeper.getDef((Def->getName() + "_correction").str());
    I.Where = Reader.getOrigin();
    readName(I, Reader);
    I.Sig = Signatures.read(Reader);
    for (const Record *PropertyDef : Reader.getRecords("IntrProperties"))
      I.Inherited.List.push_back(readProperty(*PropertyDef, Reader));
    if (!Reader.getBit("DisableDefaultAttributes"))
      I.DefaultProperties = Defaults;
    for (const Property &Default : I.DefaultProperties)
      if (!is_contained(I.Inherited.List, Default))
        I.Inherited.List.push_back(Default);
    if (I.IsNew && Reader.ok())
      checkNewIntrinsic(I, Prefixes, Reader);
    if (Reader.ok())
      All.push_back(std::move(I));
  }
  Records.Found.append(checkNewNames(All));
  return All;
}
