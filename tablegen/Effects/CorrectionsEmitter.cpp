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

#include "Effects/Effects.h"
#include "Host/HostLLVM.h"
#include "Target/PrintTarget.h"

using namespace llvm;
using namespace llvm::isem;

static std::vector<Property> subtract(std::vector<Property> From,
                                      ArrayRef<Property> Unwanted) {
  erase_if(From, [&](const Property &P) { return is_contained(Unwanted, P); });
  return From;
}

/// LLVM's property for a fact about one value's lifetime, if it has the class.
static std::optional<Property> getHostProperty(const Fact &F) {
  Property P =
      Property::get(F.K == Fact::Kind::NoFree ? Property::NoFreeArgument
                                              : Property::NoFreeObj,
                    F.Index);
  return hostHasClass(P.Name) ? std::optional(P) : std::nullopt;
}

static void emitList(StringRef Field, ArrayRef<Property> List,
                     raw_ostream &OS) {
  Phrases Names;
  for (const Property &P : List)
    Names.emplace_back(P.spell());
  if (!Names.empty())
    OS << statement(2, "let " + Field + " = ",
                    enclose("[", list(Names, ", "), "]"));
}

static void emitCorrection(const IntrinsicInfo &I, raw_ostream &OS) {
  std::vector<Property> After = I.Resolved.List;
  SmallVector<const Fact *> Facts;
  for (const Fact &F : I.Facts) {
    if (!I.isCorrection(F))
      continue;
    if (F.Index == Fact::FunctionIndex) {
      Facts.push_back(&F);
    } else if (std::optional<Property> P = getHostProperty(F)) {
      After.push_back(*P);
      Facts.push_back(&F);
    }
  }
  for (const Fact &F : I.TableFacts) {
    Property P = Property::named(F.HostProperty);
    if (F.HostProperty.empty() || is_contained(After, P) == bool(F.Answer))
      continue;
    if (F.Answer)
      After.push_back(P);
    else
      erase(After, P);
    Facts.push_back(&F);
  }
  if (Facts.empty())
    return;

  // A default property cannot be removed. All the defaults go instead, and
  // those that should stay are added back.
  std::vector<Property> Removed = subtract(I.Inherited.List, After);
  std::vector<Property> Added = subtract(After, I.Inherited.List);
  std::vector<Property> KeptDefaults = subtract(I.DefaultProperties, Removed);
  bool ReplacesDefaults = KeptDefaults.size() != I.DefaultProperties.size();
  if (ReplacesDefaults)
    append_range(Added, KeptDefaults);

  OS << '\n'
     << citeFacts(Facts, /*Indent=*/0) << "def int_" << I.Enumerator
     << "_correction : IntrinsicCorrection {\n";
  emitList("Added", Added, OS);
  emitList("Removed", Removed, OS);
  if (ReplacesDefaults)
    OS << "  let ReplacesDefaults = true;\n";
  OS << "}\n";
}

void isem::emitCorrections(const TargetInfo &M, raw_ostream &OS) {
  OS << comment(0, "Corrections to the properties of intrinsics, generated "
                   "by isem-tblgen from " +
                       M.RootFile + ". Edit the records, not this file.");
  for (const IntrinsicInfo &I : M.Intrinsics)
    if (!I.IsNew)
      emitCorrection(I, OS);
}
