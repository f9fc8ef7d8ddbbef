//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The memory that an intrinsic accesses. See defs/isem/Accesses.td.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_ACCESSES_ACCESSES_H
#define ISEM_TABLEGEN_ACCESSES_ACCESSES_H

#include "Target/TargetInfo.h"

namespace llvm::isem {

struct Access {
  // Each enumerator is named after its class in the schema.
  enum Action { Loads, Stores, Updates, Prefetches };
  enum Place {
    AtPointer,
    NearPointer,
    InBuffer,
    InAddressSpace,
    InBackendResource
  };
  enum Size { SizeOfResult, SizeOfOperand, FixedBytes, BytesInOperand };
  enum Trait { IsVolatile, IsUnaligned, IsDereferenceable, IsOrdered };
  static constexpr StringRef ActionNames[] = {"Loads", "Stores", "Updates",
                                              "Prefetches"};
  static constexpr StringRef PlaceNames[] = {"AtPointer", "NearPointer",
                                             "InBuffer", "InAddressSpace",
                                             "InBackendResource"};
  static constexpr StringRef SizeNames[] = {"SizeOfResult", "SizeOfOperand",
                                            "FixedBytes", "BytesInOperand"};
  static constexpr StringRef TraitNames[] = {"IsVolatile", "IsUnaligned",
                                             "IsDereferenceable", "IsOrdered"};

  struct Bit {
    unsigned Operand, Position;
  };

  const IntrinsicInfo *Callee = nullptr;
  const Fact *Stated = nullptr;
  Action Does = Loads;
  Place At = AtPointer;
  /// The operand, or the address space.
  unsigned PlaceNumber = 0;
  Size Covers = SizeOfResult;
  /// The operand, or the bytes.
  unsigned SizeNumber = 0;
  std::vector<Trait> Traits;
  std::optional<Bit> VolatileIf;
  /// What InfersSpaces says, if anything.
  std::string InferredSpaces;

  bool writes() const { return Does == Stores || Does == Updates; }
  bool hasPointer() const { return At == AtPointer || At == NearPointer; }
};

/// Those of one intrinsic are neighbours. The first of them is the one that
/// stands for the call: one that writes, if there is any.
std::vector<Access> readAccesses(RecordSet &Records, const TargetInfo &M);
void emitAccesses(const TargetInfo &M, ArrayRef<Access> Accesses,
                  raw_ostream &OS);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_ACCESSES_ACCESSES_H
