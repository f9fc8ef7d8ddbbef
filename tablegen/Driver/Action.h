//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How an action joins isem-tblgen. Nothing refers to the files in Actions/, so
/// a build has the actions of those that it compiles.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_DRIVER_ACTION_H
#define ISEM_TABLEGEN_DRIVER_ACTION_H

#include "Driver/OutputSet.h"
#include "Driver/Run.h"
#include "llvm/TableGen/TableGenBackend.h"

namespace llvm::isem {

using EmitFn = void(const Model &, raw_ostream &);

/// The model lasts as long as the process.
const Model &readModel(const RecordKeeper &Records);

/// TableGenMain would empty the -o file if an action with errors returned.
void stopOnErrors();

/// The files that are installed once TableGenMain has done its own writing.
OutputSet &getStagedFiles();

/// What -gen-all writes, by what follows the target in the file's name.
std::map<StringRef, EmitFn *> &getEmittersBySuffix();

/// Registers the option -<Name>, which runs \p Emit if no record is bad.
template <EmitFn *Emit> class Action : TableGen::Emitter::Opt {
  static void run(const RecordKeeper &Records, raw_ostream &OS) {
    const Model &M = readModel(Records);
    report(M.Findings);
    stopOnErrors();
    Emit(M, OS);
  }

public:
  Action(StringRef Name, StringRef Description, StringRef Suffix = "")
      : Opt(Name, run, Description) {
    if (!Suffix.empty())
      getEmittersBySuffix()[Suffix] = Emit;
  }
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_ACTION_H
