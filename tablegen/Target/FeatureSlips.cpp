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

#include "Support/NameSearch.h"
#include "Target/Slips.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

struct KnownNames {
  std::vector<std::string> Features;
  StringSet<> Processors;

  explicit KnownNames(RecordSet &Records);
  std::string describeUnknown(StringRef Name) const;
};

} // namespace

KnownNames::KnownNames(RecordSet &Records) {
  for (RecordReader &Reader : Records.read("KnownSubtargetFeatures"))
    append_range(Features, Reader.getWords("Names"));
  for (RecordReader &Reader : Records.read("KnownProcessorNames"))
    Processors.insert_range(Reader.getWords("Names"));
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

FindingList isem::checkSubtargetFeatures(RecordSet &Records) {
  // A fork may have its own Target, with no list to check against.
  if (Records.read("KnownSubtargetFeatures").empty())
    return {};
  FindingList Found;
  KnownNames Known(Records);
  for (RecordReader &Reader : Records.read("Subtarget"))
    for (StringRef Name : getValidWords(Reader.getDef(), "Features")) {
      if (is_contained(Known.Features, Name))
        continue;
      Found
          .error(Reader.getOrigin(),
                 "'" + Name + "' " + Known.describeUnknown(Name))
          .note("if your LLVM has that feature or will, say so with `def : "
                "KnownSubtargetFeatures<[\"" +
                Name + "\"]>;`");
    }
  return Found;
}

/// Any string can be such a name, so only a near miss is a slip.
FindingList isem::checkTestedNames(RecordSet &Records,
                                   std::vector<StringRef> Known) {
  FindingList Found;
  for (const Record *Def : Records.getEvery("Attr"))
    append_range(Known, getValidWords(*Def, "AttrString"));

  for (RecordReader &Reader : Records.read("KnownNames"))
    append_range(Known, getValidWords(Reader.getDef(), "Names"));

  auto Check = [&](StringRef Class, StringRef Field, StringRef What) {
    for (RecordReader &Reader : Records.read(Class))
      for (StringRef Name : getValidWords(Reader.getDef(), Field))
        if (StringRef Nearest =
                findNearest(Name, Known, Name.size() < 5 ? 1 : 2);
            !Nearest.empty() && !is_contained(Known, Name)) {
          Found
              .error(Reader.getOrigin(),
                     "'" + Name + "' is not " + What + suggest(Nearest))
              .note("if it is meant, say so with `def : KnownNames<[\"" + Name +
                    "\"]>;`");
        }
  };
  for (StringRef Class : {"FunctionHas", "FunctionAttributeIs", "CallSiteHas",
                          "UniformArguments"})
    Check(Class, "Attribute", "an attribute of LLVM or of an input");
  Check("InSyncScope", "Names", "a known scope");
  Check("LacksMetadata", "Names", "a known kind of metadata");
  return Found;
}
