//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The types that an intrinsic or instruction takes and returns.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_HOST_SIGNATURE_H
#define ISEM_TABLEGEN_HOST_SIGNATURE_H

#include "llvm/ADT/DenseMap.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace llvm {
class Record;
} // namespace llvm

namespace llvm::isem {

class RecordReader;
class RecordSet;

/// What is known about a type, as an element type and a vector shape.
struct TypeFacts {
  enum Class : unsigned { Int = 1, FP = 2, Pointer = 4, Other = 8, Any = 15 };

  /// The classes that the element may belong to.
  unsigned Classes = Any;
  /// The element as IR spells it, if it is known.
  std::string Element;
  /// Zero for a scalar.
  std::optional<unsigned> NumElements;
  bool MustBeVector = false;

  bool isFixed() const { return !Element.empty() && NumElements; }
  /// The width of an integer element, if it is known.
  std::optional<unsigned> getIntWidth() const;
  /// The address space of a pointer element, if it is known.
  std::optional<unsigned> getAddressSpace() const;

  /// Each adds what \p Other knows, and returns false if the two disagree.
  bool narrowElement(const TypeFacts &Other);
  bool narrowShape(const TypeFacts &Other);
  bool narrow(const TypeFacts &Other) {
    return narrowElement(Other) && narrowShape(Other);
  }
  /// Whether every type that fits \p Other fits this.
  bool includes(const TypeFacts &Other) const;
  bool operator==(const TypeFacts &Other) const {
    return Classes == Other.Classes && Element == Other.Element &&
           NumElements == Other.NumElements &&
           MustBeVector == Other.MustBeVector;
  }

  /// The IR spelling of a fixed type, and a description of any other.
  std::string spell() const;
};

/// One position in a signature. Its element and its shape are each either given
/// by Facts or taken from an overloaded type.
struct TypeSpec {
  TypeFacts Facts;
  std::optional<unsigned> ElementFrom;
  std::optional<unsigned> ShapeFrom;
  /// This position is where the overloaded type is chosen.
  bool IsOverloaded = false;
  /// It follows from an overloaded type in a way that is not modelled.
  bool IsOpaque = false;
  /// How a record would write an opaque type.
  std::string OpaqueSpelling = {};

  /// The overloaded types are T0, T1 and so on.
  std::string spell() const;
};

struct Signature {
  std::vector<TypeSpec> Results;
  std::vector<TypeSpec> Params;
  /// What each overloaded type may be.
  std::vector<TypeFacts> Overloads;
  bool IsVarArg = false;

  /// The type at an attribute index, where 0 is the only result. May be null.
  const TypeSpec *at(int Index) const;
  /// What \p Spec may be, whatever the overloads are.
  TypeFacts getFacts(const TypeSpec &Spec) const;
};

/// Reads a ValueType record, such as i32.
TypeFacts readValueType(const Record &Def, RecordReader &Owner);

/// Reads LLVMType records.
class SignatureReader {
public:
  explicit SignatureReader(RecordSet &Records);

  /// Reads the RetTypes and ParamTypes of \p Owner.
  Signature read(RecordReader &Owner);
  TypeSpec readType(const Record &Type, RecordReader &Owner);

private:
  TypeSpec readDerivedType(RecordReader &Type, unsigned Source);

  DenseMap<const Record *, TypeSpec> Cache;
  /// A type's record keeps a nested type only as its encoding.
  std::map<std::vector<unsigned>, const Record *> ByEncoding;
  std::optional<unsigned> ElementOfCode;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_HOST_SIGNATURE_H
