//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the generator can be asked to do. Each action registers itself.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_DRIVER_ACTIONS_H
#define ISEM_TABLEGEN_DRIVER_ACTIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class raw_ostream;
class RecordKeeper;
} // namespace llvm

namespace llvm::isem {

struct Model;

/// Defining one as a static variable gives isem-tblgen its flag.
struct Action {
  using EmitFn = void (*)(const Model &, raw_ostream &);
  using DumpFn = void (*)(const RecordKeeper &, raw_ostream &);

  Action(StringRef Flag, EmitFn Emit, StringRef Help, StringRef Suffix = "");
  Action(StringRef Flag, DumpFn Dump, StringRef Help);

  StringRef Flag;
  StringRef Help;
  /// Prints a model that has passed its checks. Null for an action that prints
  /// the records instead.
  EmitFn Emit = nullptr;
  DumpFn Dump = nullptr;
  /// What -gen-all puts after the stem of the -o file to name this output.
  /// Empty if it has no such file.
  StringRef Suffix;

  bool writesAll() const { return Flag == "gen-all"; }
  /// It diagnoses, and so is of use on a model with errors too.
  bool isLint() const { return Flag.starts_with("lint"); }
};

/// In the order of their flags, whatever the order of linking.
ArrayRef<const Action *> getActions();

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_ACTIONS_H
