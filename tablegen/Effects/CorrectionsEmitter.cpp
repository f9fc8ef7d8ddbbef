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

#include "Driver/Actions.h"
#include "Host/HostLLVM.h"
#include "Output/Common.h"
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

static void emitList(StringRef Field, const Spellings &Names, raw_ostream &OS) {
  if (!Names.empty())
    OS << statement(
        2, "let " + Field + " = ",
        enclose("[", list(Phrases(Names.begin(), Names.end()), ", "), "]"));
}

static void emitCorrection(const IntrinsicInfo &I, raw_ostream &OS) {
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
    return;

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

  OS << '\n'
     << citeFacts(Facts, /*Indent=*/0) << "def int_" << I.Enumerator
     << "_correction : IntrinsicCorrection {\n";
  emitList("Added", Added, OS);
  emitList("Removed", Removed, OS);
  if (ReplacesDefaults)
    OS << "  let ReplacesDefaults = true;\n";
  OS << "}\n";
}

static void emitCorrections(const Model &M, raw_ostream &OS) {
  OS << comment(0, "Corrections to the properties of intrinsics, generated "
                   "by isem-tblgen from " +
                       M.RootFile + ". Edit the records, not this file.");
  for (const IntrinsicInfo &I : M.Intrinsics)
    if (!I.IsNew)
      emitCorrection(I, OS);
}

static const Action
    Corrections("gen-corrections", emitCorrections,
                "Corrected properties for a tree's Intrinsics.td");
