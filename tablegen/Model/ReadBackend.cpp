//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads and checks what matters only where the generated code is part of a
/// backend.
///
//===----------------------------------------------------------------------===//

#include "Host/HostLLVM.h"
#include "Model/ModelBuilder.h"

using namespace llvm;
using namespace llvm::isem;

void ModelBuilder::readBackendRecords() {
  DenseSet<const IntrinsicInfo *> Listed;
  for (const Record *Def : getAll("ReplacesBackendFolds")) {
    RecordReader Reader(*Def);
    for (const Record *Intrinsic : Reader.getRecords("Intrinsics"))
      Listed.insert(findIntrinsic(*Intrinsic, Reader));
  }
  for (const IntrinsicInfo &I : M.Intrinsics)
    if (Listed.contains(&I))
      M.FullyFolded.push_back(&I);

  if (isInTree())
    for (const IntrinsicInfo *I : M.getNewIntrinsics())
      I->Where.error("in an LLVM tree, " + I->Name +
                     " must be defined in llvm/include/llvm/IR, where it gets "
                     "its ID");
}
