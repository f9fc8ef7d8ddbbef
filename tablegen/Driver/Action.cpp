//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the actions of isem-tblgen share.
///
//===----------------------------------------------------------------------===//

#include "Driver/Action.h"
#include "Driver/ParserCrash.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace llvm::isem;

const Model &isem::readModel(const RecordKeeper &Records) {
  setParserIsRunning(false);
  Model *M = buildModel(Records).release();
  BuryPointer(M);
  return *M;
}

void isem::stopOnErrors() {
  if (!ErrorsPrinted)
    return;
  errs() << "isem-tblgen: " << ErrorsPrinted
         << (ErrorsPrinted == 1 ? " error\n" : " errors\n");
  std::exit(1);
}

OutputSet &isem::getStagedFiles() {
  static OutputSet Staged;
  return Staged;
}

std::map<StringRef, EmitFn *> &isem::getEmittersBySuffix() {
  static std::map<StringRef, EmitFn *> Emitters;
  return Emitters;
}
