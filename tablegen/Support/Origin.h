//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where a record was written.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_SUPPORT_ORIGIN_H
#define ISEM_TABLEGEN_SUPPORT_ORIGIN_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/SMLoc.h"

namespace llvm::isem {

class RecordSet;

/// The project's layer is a target's root file, the schema, and all that those
/// two include. Everything else is the fork's.
enum class Layer { Project, Fork };

class Origin {
public:
  Origin() = default;
  /// For a reader of the JSON. It has no other parts.
  Origin(StringRef Path, unsigned Line, Layer In = Layer::Project)
      : Path(Path), Line(Line), In(In) {}

  /// The file as an `include` would name it, so the same on every machine.
  StringRef getFile() const { return File; }
  /// The file as it was opened.
  StringRef getPath() const { return Path; }
  unsigned getLine() const { return Line; }
  SMLoc getLoc() const { return Loc; }
  Layer getLayer() const { return In; }
  bool isOfFork() const { return In == Layer::Fork; }
  std::string str() const { return Path.str() + ":" + std::to_string(Line); }

private:
  friend class RecordSet;

  SMLoc Loc;
  StringRef Path, File;
  unsigned Line = 0;
  Layer In = Layer::Project;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_SUPPORT_ORIGIN_H
