//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the features and attributes that conditions name. The generated code
/// takes an unknown one to be absent.
///
//===----------------------------------------------------------------------===//

#include "Model/ModelBuilder.h"
#include "Model/NameSearch.h"
#include "Model/Slips.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

struct KnownNames {
  std::vector<std::string> Features;
  StringSet<> Processors;

  explicit KnownNames(const ModelBuilder &Builder);
  std::string describeUnknown(StringRef Name) const;
};

} // namespace

KnownNames::KnownNames(const ModelBuilder &Builder) {
  for (const Record *Def : Builder.getAll("KnownSubtargetFeatures"))
    append_range(Features, RecordReader(*Def).getWords("Names"));
  for (const Record *Def : Builder.getAll("KnownProcessorNames"))
    Processors.insert_range(RecordReader(*Def).getWords("Names"));
}

std::string KnownNames::describeUnknown(StringRef Name) const {
  // The shortest feature that adds words to the name, as "-insts" does, and the
  // longest that the name extends, as a processor's does its generation's.
  StringRef Longer, Shorter;
  for (StringRef Feature : Features) {
    if (Feature.starts_with_insensitive(Name.str() + "-") &&
        (Longer.empty() || Feature.size() < Longer.size()))
      Longer = Feature;
    if (Name.starts_with_insensitive(Feature) &&
        Feature.size() > Shorter.size())
      Shorter = Feature;
  }

  if (Processors.contains(Name))
    return "is a processor and not a subtarget feature, so no subtarget has "
           "it" +
           suggest(Longer.empty() ? Shorter : Longer);

  std::vector<StringRef> Candidates(Features.begin(), Features.end());
  StringRef Nearest = findNearest(Name, Candidates, 1);
  for (StringRef Next :
       {Longer, findNearest(Name, Candidates, (Name.size() + 2) / 3), Shorter})
    if (Nearest.empty())
      Nearest = Next;
  return "is not a known subtarget feature, so no subtarget has it" +
         suggest(Nearest);
}

void isem::checkSubtargetFeatures(const ModelBuilder &Builder) {
  // A fork may have its own Target, with no list to check against.
  if (Builder.getAll("KnownSubtargetFeatures").empty())
    return;
  KnownNames Known(Builder);
  for (const Record *Def : Builder.getAll("Subtarget"))
    for (StringRef Name : getValidWords(*Def, "Features")) {
      if (is_contained(Known.Features, Name))
        continue;
      Origin(*Def).error("'" + Name + "' " + Known.describeUnknown(Name));
      PrintNote("if your LLVM has that feature or will, say so with `def : "
                "KnownSubtargetFeatures<[\"" +
                Name + "\"]>;`");
    }
}

/// Any string can be such a name, so only a near miss is a slip.
void isem::checkTestedNames(const ModelBuilder &Builder) {
  std::vector<StringRef> Known;
  for (const Record *Def :
       Builder.Records.getAllDerivedDefinitionsIfDefined("Attr"))
    append_range(Known, getValidWords(*Def, "AttrString"));
  for (const ImplicitInput &Input : Builder.M.Inputs)
    Known.push_back(Input.Attribute);

  for (const Record *Def : Builder.getAll("KnownNames"))
    append_range(Known, getValidWords(*Def, "Names"));

  auto Check = [&](StringRef Class, StringRef Field, StringRef What) {
    for (const Record *Def : Builder.getAll(Class))
      for (StringRef Name : getValidWords(*Def, Field))
        if (StringRef Nearest =
                findNearest(Name, Known, Name.size() < 5 ? 1 : 2);
            !Nearest.empty() && !is_contained(Known, Name)) {
          Origin(*Def).error("'" + Name + "' is not " + What +
                             suggest(Nearest));
          PrintNote("if it is meant, say so with `def : KnownNames<[\"" + Name +
                    "\"]>;`");
        }
  };
  for (StringRef Class : {"FunctionHas", "FunctionAttributeIs", "CallSiteHas",
                          "UniformArguments"})
    Check(Class, "Attribute", "an attribute of LLVM or of an input");
  Check("InSyncScope", "Names", "a known scope");
  Check("LacksMetadata", "Names", "a known kind of metadata");
}
