//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The outputs of the generator. Each prints a model that has passed its
/// checks, and none diagnoses.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_OUTPUT_EMITTERS_H
#define ISEM_TABLEGEN_OUTPUT_EMITTERS_H

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace llvm::isem {

struct Model;

void emitAttributes(const Model &M, raw_ostream &OS);
void emitAttributor(const Model &M, raw_ostream &OS);
void emitCorrections(const Model &M, raw_ostream &OS);
void emitEffects(const Model &M, raw_ostream &OS);
void emitFolds(const Model &M, raw_ostream &OS);
void emitNewIntrinsics(const Model &M, raw_ostream &OS);
void emitTests(const Model &M, raw_ostream &OS);
void emitDocs(const Model &M, raw_ostream &OS);
void emitJSON(const Model &M, raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_OUTPUT_EMITTERS_H
