//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a function needs, and what attributes promise that it does not.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_NEEDS_H
#define ISEM_LIB_INPUTS_NEEDS_H

#include "Tables/Tables.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Attributes.h"

namespace llvm::isem {

/// Shares the mask with the inputs: no bound on the registers is known.
constexpr InputMask AnyRegisters = 1U << 31;

/// An input's name is what its attribute denies.
StringRef getInputName(StringRef Attribute);

struct Needs {
  InputMask Mask = 0;
  /// How many registers of the budget are known to be needed.
  unsigned Registers = 0;

  bool empty() const { return !Mask && !Registers; }

  /// Returns whether that changed anything.
  bool add(Needs Other) {
    Needs Old = *this;
    Mask |= Other.Mask;
    Registers = std::max(Registers, Other.Registers);
    return Mask != Old.Mask || Registers != Old.Registers;
  }
};

struct Promise {
  /// The inputs promised to be unused, and AnyRegisters if there is a bound.
  InputMask Mask = 0;
  unsigned Registers = 0;

  /// What remains of \p N if the promise is true. A bound on registers stands
  /// in for what is unknown, but does not hide registers that code names.
  Needs restrict(Needs N) const {
    if (N.Mask & Mask & AnyRegisters)
      N.Registers = std::max(N.Registers, Registers);
    N.Mask &= ~Mask;
    return N;
  }

  /// The part of the promise that \p N breaks.
  InputMask getBrokenBy(Needs N) const {
    return Mask & (N.Mask | (N.Registers > Registers ? AnyRegisters : 0));
  }
};

/// The value of a register budget attribute, `min` or `min,max`.
struct RegisterBounds {
  unsigned Min = 0;
  std::optional<unsigned> Max;

  /// Empty if \p Text is malformed.
  static std::optional<RegisterBounds> parse(StringRef Text);
};

/// Reads promises. Most functions and calls share a few attribute sets.
class PromiseReader {
public:
  explicit PromiseReader(const InputTable &Table) : Table(Table) {}

  Promise read(AttributeList Attrs);

private:
  const InputTable &Table;
  DenseMap<AttributeSet, Promise> Cache;
};

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_NEEDS_H
