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
  enum Kind {
    /// One that the generator only passes on.
    Other,
    // Of the whole call.
    Cold,
    Commutative,
    Convergent,
    NoCallback,
    NoCreateUndefOrPoison,
    NoDuplicate,
    NoFree,
    NoMerge,
    NoReturn,
    NoSync,
    Speculatable,
    StrictFP,
    Throws,
    WillReturn,
    /// Any limit on memory, which Bound holds.
    Memory,
    SideEffects,
    // Of a result or argument.
    Align,
    ArgInfo,
    Dereferenceable,
    ImmArg,
    NoAlias,
    NoCapture,
    NoFreeArgument,
    NoFreeObj,
    NoUndef,
    NonNull,
    Range,
    ReadNone,
    ReadOnly,
    Returned,
    WriteOnly
  };

  Kind K = Other;
  /// The name of the def, or of its class.
  StringRef Name;
  /// The attribute index, for a property of a result or argument.
  std::optional<unsigned> Index;
  SmallVector<int64_t, 2> Numbers;
  /// The memory locations of IntrRead and IntrWrite.
  SmallVector<StringRef, 0> Locations;
  /// The most that an intrinsic with this property may do to memory.
  MemoryEffects Bound = MemoryEffects::unknown();

  /// For a kind that takes no arguments but \p Index.
  static Property get(Kind K, std::optional<unsigned> Index = std::nullopt);
  /// The same by its name in records or in IR. An unknown name is of kind
  /// Other.
  static Property named(StringRef Name,
                        std::optional<unsigned> Index = std::nullopt);

  bool operator==(const Property &P) const {
    return Name == P.Name && Index == P.Index && Numbers == P.Numbers &&
           Locations == P.Locations;
  }
  bool isAboutMemory() const { return K == Memory || K == SideEffects; }
  /// As a .td file would write it.
  std::string spell() const;
};

struct PropertyNames {
  Property::Kind K;
  StringLiteral InRecords;
  /// In Attribute::AttrKind. Empty, as is InIR, if it is not one attribute.
  StringLiteral Attribute = "";
  StringLiteral InIR = "";
};

/// \p K must not be Other or Memory.
const PropertyNames &getNames(Property::Kind K);

struct Properties {
  /// With LLVM's default properties written out.
  std::vector<Property> List;

  bool has(Property::Kind K,
           std::optional<unsigned> Index = std::nullopt) const;
  /// Adds or removes a property that takes no arguments.
  void set(Property::Kind K, bool Present);

  MemoryEffects getMemory() const;
  /// Apart from `memory`.
  std::vector<const PropertyNames *> getFunctionAttributes() const;
  /// Whether an unused call has to stay.
  bool hasSideEffects() const;
};

Property readProperty(const Record &Def, RecordReader &Owner);

/// Null if \p P is not an attribute of a result or argument.
const PropertyNames *getValueAttribute(const Property &P);

/// As IR spells the argument of `memory`.
std::string spellMemory(MemoryEffects Effects);
/// The reverse. Empty if \p Text is not such an argument.
std::optional<MemoryEffects> parseMemory(StringRef Text);

/// Writes an attribute index as a .td file would.
std::string spellIndex(int Index);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_HOST_PROPERTIES_H
