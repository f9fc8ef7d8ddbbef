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

#include "Host/HostLLVM.h"
#include "Model/ModelBuilder.h"

using namespace llvm;
using namespace llvm::isem;

void ModelBuilder::readHostAttributes() {
  for (const Record *Def : Records.getAllDerivedDefinitions("EnumAttr")) {
    RecordReader Attr(*Def);
    std::string Name = Attr.getText("AttrString");
    if (!isSymbol(Def->getName()))
      continue;
    AttributeKinds[Name] = Def->getName();

    for (const Record *Position : Attr.getRecords("Properties")) {
      // Where a host has both spellings, `nofreeobj` is the one.
      if (Position->getName() == "RetAttr" &&
          (Name == "nofreeobj" ||
           (Name == "nofree" && M.NeverFreedResultKind.empty())))
        M.NeverFreedResultKind = Def->getName();
      if (Position->getName() == "ParamAttr" && Name == "nofreeobj")
        M.NeverFreedArgumentKind = Def->getName();
    }
  }
}

IntrinsicInfo *ModelBuilder::findIntrinsic(const Record &Def,
                                           RecordReader &User) const {
  IntrinsicInfo *Found = IntrinsicsByDef.lookup(&Def);
  if (!Found)
    User.error("'" + Def.getName() + "' is not a valid generic or " +
               M.TargetName + " intrinsic");
  return Found;
}

static void readName(IntrinsicInfo &I, RecordReader &Reader) {
  StringRef Name = Reader.getDef().getName();
  if (!Name.consume_front("int_") || !isSymbol(Name))
    return Reader.error("an intrinsic's record must be named int_<identifier>");
  I.Enumerator = Name;
  I.Name = Reader.getWord("LLVMName", /*MayBeEmpty=*/true);
  if (I.Name.empty()) {
    I.Name = "llvm." + I.Enumerator;
    replace(I.Name, '_', '.');
  }
  std::string Start =
      I.TargetPrefix.empty() ? "llvm." : "llvm." + I.TargetPrefix + ".";
  if (!StringRef(I.Name).starts_with(Start))
    Reader.error("the name " + I.Name + " must start with " + Start);
}

static void checkProperty(const Property &P, const IntrinsicInfo &I,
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
static void checkNewIntrinsic(const IntrinsicInfo &I, const Model &M,
                              RecordReader &Reader) {
  for (const Property &P : I.Inherited.List)
    checkProperty(P, I, Reader);
  for (const std::string &Prefix : M.IntrinsicPrefixes)
    if (I.TargetPrefix.empty() &&
        StringRef(I.Name).starts_with("llvm." + Prefix + "."))
      Reader.error(I.Name + " needs `let TargetPrefix = \"" + Prefix + "\"`");
}

/// Stock LLVM must not take a new intrinsic for an overload of an old one.
static void checkNamesAreDistinct(const Model &M) {
  StringMap<const IntrinsicInfo *> ByName;
  for (const IntrinsicInfo &I : M.Intrinsics)
    if (!I.IsNew)
      ByName[I.Name] = &I;

  for (const IntrinsicInfo *I : M.getNewIntrinsics()) {
    if (auto [Other, IsFirst] = ByName.try_emplace(I->Name, I); !IsFirst) {
      I->Where.error("two intrinsics are named " + I->Name);
      Other->second->Where.note("the other is here");
    }
    for (StringRef Stem = I->Name; Stem.contains('.');) {
      Stem = Stem.rsplit('.').first;
      const IntrinsicInfo *Other = ByName.lookup(Stem);
      if (Other && !Other->IsNew && !Other->Sig.Overloads.empty())
        I->Where.error("an LLVM that lacks " + I->Name +
                       " reads it as an overload of " + Stem +
                       ", and would fold it as one; rename it, or define it in "
                       "LLVM's own files");
    }
  }
}

void ModelBuilder::readIntrinsics() {
  std::vector<Property> Defaults;
  for (const Record *Def :
       Records.getAllDerivedDefinitions("IntrinsicProperty"))
    if (RecordReader Reader(*Def);
        Reader.getBit("IsDefault") && isSymbol(Def->getName()))
      Defaults.push_back(readProperty(*Def, Reader));

  uint64_t FirstOwnID = Records.getClass("Statement")->getID();
  for (const Record *Def : Records.getAllDerivedDefinitions("Intrinsic")) {
    RecordReader Reader(*Def);
    IntrinsicInfo I;
    I.TargetPrefix = Reader.getWord("TargetPrefix", /*MayBeEmpty=*/true);
    if (!I.TargetPrefix.empty() &&
        !is_contained(M.IntrinsicPrefixes, I.TargetPrefix))
      continue;
    I.IsNew = Def->getID() > FirstOwnID;
    I.IsCorrectedInTree =
        Def->getValue("Correction") &&
        Records.getDef((Def->getName() + "_correction").str());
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
      checkNewIntrinsic(I, M, Reader);
    if (Reader.ok())
      IntrinsicsByDef[Def] = &M.Intrinsics.emplace_back(std::move(I));
  }
  checkNamesAreDistinct(M);
  if (isInTree())
    for (const IntrinsicInfo *I : M.getNewIntrinsics())
      I->Where.error("in an LLVM tree, " + I->Name +
                     " must be defined in llvm/include/llvm/IR, where it gets "
                     "its ID");
}
