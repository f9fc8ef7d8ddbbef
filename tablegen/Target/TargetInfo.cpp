//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the records about the target as a whole.
///
//===----------------------------------------------------------------------===//

#include "Target/TargetInfo.h"
#include "Support/RecordSet.h"
#include "Target/ReadConditions.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::isem;

/// The axioms join every question put to the solver.
constexpr unsigned MaxTestsInAxioms = 8;

std::vector<const IntrinsicInfo *> TargetInfo::getNewIntrinsics() const {
  std::vector<const IntrinsicInfo *> New;
  for (const IntrinsicInfo &I : Intrinsics)
    if (I.IsNew)
      New.push_back(&I);
  return New;
}

IntrinsicInfo *TargetInfo::findIntrinsic(const Record &Def,
                                         RecordReader &User) const {
  StringRef Name = Def.getName();
  IntrinsicInfo *Found = Name.consume_front("int_")
                             ? IntrinsicsByEnumerator.lookup(Name)
                             : nullptr;
  if (!Found)
    User.error("'" + Def.getName() + "' is not a valid generic or " +
               TargetName + " intrinsic");
  return Found;
}

void TargetInfo::addIntrinsics(RecordSet &Records,
                               SignatureReader &Signatures) {
  for (IntrinsicDef &Def :
       readIntrinsics(Records, Signatures, IntrinsicPrefixes)) {
    IntrinsicInfo &I =
        Intrinsics.emplace_back(IntrinsicInfo{std::move(Def), {}, {}, {}});
    IntrinsicsByEnumerator[I.Enumerator] = &I;
    for (StringRef Former : I.FormerEnumerators)
      IntrinsicsByEnumerator[Former] = &I;
  }
}

void isem::readTarget(RecordReader &Def, RecordSet &Records, TargetInfo &M) {
  M.Attributes = readHostAttributes(Records);
  M.RootFile = sys::path::filename(Records.Keeper.getInputFilename());
  M.TargetName = Def.getIdentifier();
  M.Where = Def.getOrigin();
  M.Architectures = Def.getWords("Architectures");
  M.IntrinsicPrefixes = Def.getWords("IntrinsicPrefixes");
  M.RequiresDecisions = Def.getBit("RequiresDecisions");
  if (Def.ok() &&
      (M.Architectures.empty() || !all_of(M.Architectures, isSymbol)))
    Def.error("a Target needs enumerators of Triple::ArchType");

  if (auto Versions = Records.readOnly("CodeObjectVersions", M.TargetName)) {
    M.CodeObjectFlag = Versions->getWord("ModuleFlag");
    M.DefaultCodeObjectVersion = Versions->getInt("Default", 1, UINT16_MAX);
    std::vector<unsigned> Known = Versions->getInts("Known", 1, UINT16_MAX);
    sort(Known);
    Known.erase(unique(Known), Known.end());
    if (is_contained(Known, M.DefaultCodeObjectVersion))
      M.Worlds.CodeObjectVersions = Known;
    else if (Versions->ok())
      Versions->error("the default version is not one of the known ones");
  }

  if (auto Options = Records.readOnly("CompilerOptions", M.TargetName)) {
    M.OptionFeatures = Options->getWords("Features");
    M.CodeObjectOption =
        Options->getWord("CodeObjectOption", /*MayBeEmpty=*/true);
  }

  std::vector<RecordReader> Conventions = Records.read("CallingConvention");
  Records.Resolver.settle(Conventions, [](RecordReader &Reader) {
    return Statement{Reader.getSymbol("Enumerator"), "CallingConvention",
                     Reader.getOrigin()};
  });
  for (RecordReader &Reader : Conventions)
    if (Reader.ok())
      M.CallingConventions.push_back(
          {Reader.getSymbol("Enumerator"), Reader.getWord("Keyword"),
           Reader.getBit("IsEntry"), Reader.getBit("IsGraphics")});

  if (auto Uniform = Records.readOnly("UniformArguments", M.TargetName)) {
    M.UniformArgument = Uniform->getWord("Attribute");
    M.UniformArgumentKind = M.Attributes.Kinds.lookup(M.UniformArgument);
  }

  for (RecordReader &Reader : Records.read("AlwaysHolds")) {
    M.Worlds.Axioms.push_back(readCondition(M, Reader));
    if (Condition::allOf(M.Worlds.Axioms).getAtoms().size() >
        MaxTestsInAxioms) {
      Reader.error("the AlwaysHolds records have more different tests than "
                   "the limit of " +
                   Twine(MaxTestsInAxioms));
      M.Worlds.Axioms.pop_back();
    }
  }
}
