//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Corrections to the properties that LLVM gives its intrinsics.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_EFFECTS_EFFECTS_H
#define ISEM_TABLEGEN_EFFECTS_EFFECTS_H

#include "Effects/Resources.h"
#include "Target/TargetInfo.h"

namespace llvm::isem {

class FactReader;

/// Teaches \p Facts those that take properties.
void addEffectFacts(FactReader &Facts);
/// Gives each member of a group the corrections that it lacks. The other facts
/// must have been read.
void readFamilyCorrections(RecordSet &Records, FactReader &Stated);

/// Asks what a record must decide about a target intrinsic, and none does.
FindingList checkDecisions(const IntrinsicInfo &I);
/// Finds effects that contradict each other, or an intrinsic's group.
FindingList checkEffects(const TargetInfo &M);
/// Whether \p F is about a property, and nothing would change without it.
bool isRedundant(const TargetInfo &M, const IntrinsicInfo &I, const Fact &F);
/// What the names of all of the groups of an intrinsic start with.
StringRef getWidestGroup(StringRef Name, StringRef TargetPrefix);

/// Compares LLVM's properties with a fork's records, or with all records. It
/// counts the findings of both layers in \p Summary.
FindingList lintEffects(const TargetInfo &M, bool ShowAll,
                        raw_ostream &Summary);

void emitEffects(const TargetInfo &M, const ResourceModel &Resources,
                 raw_ostream &OS);
void emitCorrections(const TargetInfo &M, raw_ostream &OS);
void emitNewIntrinsics(const TargetInfo &M, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EFFECTS_EFFECTS_H
