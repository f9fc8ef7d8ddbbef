//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A mock of LLVM 21's memory legalizer. It is only compiled.
///
//===----------------------------------------------------------------------===//

#include "SIInstrInfo.h"

using namespace llvm;

namespace llvm::legalizer {

enum class SIAtomicAddrSpace { GLOBAL };
enum class SIMemOp { LOAD };

struct CacheControl {
  bool enableVolatileAndOrNonTemporal(MachineBasicBlock::iterator &,
                                      SIAtomicAddrSpace, SIMemOp, bool, bool);
};

struct SIMemoryLegalizer {
  bool getLoadInfo(MachineBasicBlock::iterator);
  bool run(MachineFunction &Code);

  CacheControl *CC;
};

bool SIMemoryLegalizer::run(MachineFunction &Code) {
  bool Changed = false;
  for (auto MI = Code.front().begin(); MI != Code.front().end(); ++MI) {
    if (!MI->mayLoadOrStore())
      continue;
    if (getLoadInfo(MI))
      Changed = true;
  }
  return Changed;
}

} // namespace llvm::legalizer
