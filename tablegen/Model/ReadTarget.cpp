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

#include "Model/ModelBuilder.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace llvm::isem;

/// The axioms join every question put to the solver.
constexpr unsigned MaxTestsInAxioms = 8;

void ModelBuilder::readTarget(const Record &Def) {
  readHostAttributes();

  RecordReader Target(Def);
  M.TargetName = Target.getIdentifier();
  M.TargetRoot = Origin(Def).findEnclosing(M.TargetName + "Semantics.td");
  M.Architectures = Target.getWords("Architectures");
  M.IntrinsicPrefixes = Target.getWords("IntrinsicPrefixes");
  M.RequiresDecisions = Target.getBit("RequiresDecisions");
  if (Target.ok() &&
      (M.Architectures.empty() || !all_of(M.Architectures, isSymbol)))
    Target.error("a Target needs enumerators of Triple::ArchType");

  if (const Record *VersionsDef = getOnly("CodeObjectVersions")) {
    RecordReader Versions(*VersionsDef);
    M.CodeObjectFlag = Versions.getWord("ModuleFlag");
    M.DefaultCodeObjectVersion = Versions.getInt("Default", 1, UINT16_MAX);
    std::vector<unsigned> Known = Versions.getInts("Known", 1, UINT16_MAX);
    sort(Known);
    Known.erase(unique(Known), Known.end());
    if (is_contained(Known, M.DefaultCodeObjectVersion))
      M.Worlds.CodeObjectVersions = Known;
    else if (Versions.ok())
      Versions.error("the default version is not one of the known ones");
  }

  if (const Record *OptionsDef = getOnly("CompilerOptions")) {
    RecordReader Options(*OptionsDef);
    M.OptionFeatures = Options.getWords("Features");
    M.CodeObjectOption =
        Options.getWord("CodeObjectOption", /*MayBeEmpty=*/true);
  }

  StringSet<> Enumerators;
  for (const Record *ConventionDef : getAll("CallingConvention")) {
    RecordReader Reader(*ConventionDef);
    M.CallingConventions.push_back(
        {Reader.getSymbol("Enumerator"), Reader.getWord("Keyword"),
         Reader.getBit("IsEntry"), Reader.getBit("IsGraphics")});
    if (Reader.ok() &&
        !Enumerators.insert(M.CallingConventions.back().Enumerator).second)
      Reader.error("this calling convention is described twice");
  }

  if (const Record *UniformDef = getOnly("UniformArguments")) {
    M.UniformArgument = RecordReader(*UniformDef).getWord("Attribute");
    M.UniformArgumentKind = AttributeKinds.lookup(M.UniformArgument);
  }

  for (const Record *AxiomDef : getAll("AlwaysHolds")) {
    RecordReader Reader(*AxiomDef);
    M.Worlds.Axioms.push_back(readCondition(Reader));
    if (Condition::allOf(M.Worlds.Axioms).getAtoms().size() >
        MaxTestsInAxioms) {
      Reader.error("the AlwaysHolds records have more different tests than "
                   "the limit of " +
                   Twine(MaxTestsInAxioms));
      M.Worlds.Axioms.pop_back();
    }
  }
}
