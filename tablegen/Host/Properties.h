//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An intrinsic's properties, and the IR attributes that LLVM derives from
/// them.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_HOST_PROPERTIES_H
#define ISEM_TABLEGEN_HOST_PROPERTIES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/ModRef.h"
#include <string>
#include <vector>

namespace llvm {
class Record;
} // namespace llvm

namespace llvm::isem {

class RecordReader;

/// One entry of an intrinsic's property list.
struct Property {
  /// The name of the def, or of its class.
  StringRef Name;
  /// The attribute index, for a property of a result or argument.
  std::optional<unsigned> Index;
  SmallVector<int64_t, 2> Numbers;
  /// The memory locations of IntrRead and IntrWrite.
  SmallVector<StringRef, 0> Locations;

  bool isAboutMemory() const;
  /// As a .td file would write it.
  std::string spell() const;
};

/// The IR attribute that a property stands for.
struct AttributeName {
  StringLiteral PropertyName;
  /// Its name in Attribute::AttrKind.
  StringLiteral Kind;
  StringLiteral InIR;
};

struct Properties {
  /// With LLVM's default properties written out.
  std::vector<Property> List;

  bool has(StringRef Name, std::optional<unsigned> Index = std::nullopt) const;
  /// Adds or removes a property that takes no arguments.
  void set(StringRef Name, bool Present);

  MemoryEffects getMemory() const;
  /// Apart from `memory`.
  std::vector<AttributeName> getFunctionAttributes() const;
  /// Whether an unused call has to stay.
  bool hasSideEffects() const;
};

Property readProperty(const Record &Def, RecordReader &Owner);

/// Null if \p P is not an attribute of a result or argument.
const AttributeName *getValueAttribute(const Property &P);

/// As IR spells the argument of `memory`.
std::string spellMemory(MemoryEffects Effects);

/// Writes an attribute index as a .td file would.
std::string spellIndex(int Index);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_HOST_PROPERTIES_H
