//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the generator can be asked to do, and the flags that ask for it.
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

struct Action {
  StringLiteral Flag;
  StringLiteral Help;
  /// Prints the model. Null for an action that prints the records instead.
  void (*Emit)(const Model &, raw_ostream &);
  /// What -gen-all puts after the stem of the -o file to name this output.
  /// Empty if it has no such file.
  StringLiteral Suffix = "";
  void (*Dump)(const RecordKeeper &, raw_ostream &) = nullptr;

  bool writesAll() const { return Flag == "gen-all"; }
  /// It diagnoses, and so is of use on a model with errors too.
  bool isLint() const { return Flag.starts_with("lint"); }
};

ArrayRef<Action> getActions();

/// The one that the command line names.
const Action &getSelectedAction();

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_DRIVER_ACTIONS_H
