//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-corrections: how the records change the properties of LLVM's
/// intrinsics, for the class Intrinsic of a tree to apply.
///
//===----------------------------------------------------------------------===//

#include "Host/HostLLVM.h"
#include "Output/Common.h"
#include "Output/Emitters.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

using Spellings = SmallVector<std::string>;

static Spellings spell(const Properties &P) {
  return map_to_vector(P.List,
                       [](const Property &Entry) { return Entry.spell(); });
}

static Spellings subtract(Spellings From, const Spellings &Unwanted) {
  erase_if(From, [&](StringRef Name) { return is_contained(Unwanted, Name); });
  return From;
}

/// Whether LLVM has a property class for a fact about one value's lifetime.
static bool isHostProperty(const Fact &F) {
  return F.Index != Fact::FunctionIndex &&
         ((F.K == Fact::Kind::NoFree && hostHasClass("NoFree")) ||
          (F.K == Fact::Kind::NoFreeObj && hostHasClass("NoFreeObj")));
}

static Code getCorrection(const IntrinsicInfo &I) {
  Spellings Before = spell(I.Inherited);
  Spellings After = spell(I.Resolved);
  SmallVector<const Fact *> Facts;
  for (const Fact &F : I.Facts) {
    if (!I.isCorrection(F))
      continue;
    if (isHostProperty(F))
      After.push_back(F.Spelling);
    if (isHostProperty(F) || F.Index == Fact::FunctionIndex)
      Facts.push_back(&F);
  }
  if (Facts.empty())
    return {};

  // A default property cannot be removed. All the defaults go instead, and
  // those that should stay are added back.
  Spellings Removed = subtract(Before, After);
  Spellings Added = subtract(After, Before);
  bool ReplacesDefaults = any_of(I.DefaultProperties, [&](StringRef Name) {
    return is_contained(Removed, Name);
  });
  if (ReplacesDefaults)
    for (StringRef Name : I.DefaultProperties)
      if (I.Resolved.has(Name))
        Added.push_back(Name.str());

  Code Out;
  Out.blank().append(citeFacts(Facts));
  Out.format("def int_{}_correction : IntrinsicCorrection {{", I.Enumerator);
  if (!Added.empty())
    Out.format("let Added = [{}];", join(Added, ", "));
  if (!Removed.empty())
    Out.format("let Removed = [{}];", join(Removed, ", "));
  if (ReplacesDefaults)
    Out.line("let ReplacesDefaults = true;");
  return Out.line("}");
}

void isem::emitCorrections(const Model &M, raw_ostream &OS) {
  Code Out;
  Out.comment(formatv("Corrections to the properties of intrinsics, generated "
                      "by isem-tblgen from {}. Edit the records, not this "
                      "file.",
                      M.RootFile));
  for (const IntrinsicInfo &I : M.Intrinsics)
    if (!I.IsNew)
      Out.append(getCorrection(I));
  Out.print(OS);
}
