//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds records that are well formed, but can hardly be what was meant. A slip
/// that can give a false promise or a wrong fold is an error.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_MODEL_SLIPS_H
#define ISEM_TABLEGEN_MODEL_SLIPS_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class RecordKeeper;
} // namespace llvm

namespace llvm::isem {

class ModelBuilder;
struct Fact;
struct IntrinsicInfo;
struct Model;

/// Runs every check. \p M must have been built without errors: a bad record is
/// left out of it, and may have said what a check would miss.
void checkSlips(const RecordKeeper &Records, Model &M);

void checkSubtargetFeatures(const ModelBuilder &Builder);
void checkTestedNames(const ModelBuilder &Builder);
void checkInputs(const ModelBuilder &Builder);
void checkReturning(const Model &M);
void checkFamilies(const Model &M);
void checkAssumedAnswers(const Model &M);
void checkFoldsMakeProgress(const Model &M);

/// Whether \p F is what keeps checkFamilies quiet about \p I.
bool excusesFromFamily(const Model &M, const IntrinsicInfo &I, const Fact &F);

/// Whether \p F is about a property, and nothing would change without it.
bool isRedundant(const Model &M, const IntrinsicInfo &I, const Fact &F);

/// What the names of all of the families of an intrinsic start with.
StringRef getWidestFamily(StringRef Name, StringRef TargetPrefix);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_MODEL_SLIPS_H
