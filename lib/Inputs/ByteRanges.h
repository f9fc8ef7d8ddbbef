//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Sets of byte offsets, and the offsets that a getelementptr may add.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_INPUTS_BYTERANGES_H
#define ISEM_LIB_INPUTS_BYTERANGES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class GetElementPtrInst;
} // namespace llvm

namespace llvm::isem {

/// Includes both ends.
struct ByteRange {
  /// A farther offset could wrap around a 32-bit pointer, so it counts as
  /// unknown.
  static constexpr int64_t Limit = int64_t(1) << 30;

  int64_t First = 0;
  int64_t Last = 0;

  static ByteRange everything() { return {-Limit, Limit}; }
  bool isEverything() const { return First <= -Limit || Last >= Limit; }
  bool isSingle() const { return First == Last; }
  bool overlaps(ByteRange Other) const {
    return First <= Other.Last && Other.First <= Last;
  }
  ByteRange operator+(ByteRange Other) const {
    if (isEverything() || Other.isEverything())
      return everything();
    return {First + Other.First, Last + Other.Last};
  }
  ByteRange operator-() const { return {-Last, -First}; }
};

/// Sorted, disjoint and few: past a limit, the set grows to stay small.
class ByteRanges {
public:
  void add(ByteRange Range);
  void addShifted(const ByteRanges &Other, ByteRange Shift);
  bool overlaps(ByteRange Range) const;

  bool empty() const { return Ranges.empty(); }
  const ByteRange *begin() const { return Ranges.begin(); }
  const ByteRange *end() const { return Ranges.end(); }

private:
  SmallVector<ByteRange, 1> Ranges;
};

/// Each known offset is a range of its own, even next to another.
SmallVector<ByteRange> getPossibleOffsets(const GetElementPtrInst &GEP);

} // namespace llvm::isem

#endif // ISEM_LIB_INPUTS_BYTERANGES_H
