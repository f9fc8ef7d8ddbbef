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

#include "Inputs/ByteRanges.h"
#include "Support/HostLLVM.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::isem;

constexpr size_t MaxRanges = 64;

void ByteRanges::add(ByteRange Range) {
  if (Range.isEverything()) {
    Ranges.assign(1, ByteRange::everything());
    return;
  }
  auto *Begin = partition_point(
      Ranges, [&](ByteRange R) { return R.Last + 1 < Range.First; });
  auto *End = Begin;
  for (; End != Ranges.end() && End->First <= Range.Last + 1; ++End)
    Range = {std::min(Range.First, End->First),
             std::max(Range.Last, End->Last)};
  Ranges.insert(Ranges.erase(Begin, End), Range);

  // The hidden arguments are near the start, so give up on the far end.
  if (Ranges.size() > MaxRanges) {
    int64_t Last = Ranges.pop_back_val().Last;
    Ranges.back().Last = Last;
  }
}

void ByteRanges::addShifted(const ByteRanges &Other, ByteRange Shift) {
  for (ByteRange Range : Other)
    add(Range + Shift);
}

bool ByteRanges::overlaps(ByteRange Range) const {
  return any_of(Ranges, [&](ByteRange R) { return R.overlaps(Range); });
}

static ByteRange toByteRange(const ConstantRange &Offsets) {
  if (Offsets.isEmptySet() || Offsets.getMinSignedBits() > 32)
    return ByteRange::everything();
  return {Offsets.getSignedMin().getSExtValue(),
          Offsets.getSignedMax().getSExtValue()};
}

/// The values that \p V may have. Selects and phis of constants stay exact.
static SmallVector<ConstantRange> getPossibleValues(const Value *V,
                                                    const DataLayout &DL) {
  if (isa<ZExtInst, SExtInst>(V)) {
    const auto *Cast = cast<CastInst>(V);
    if (isa<SelectInst, PHINode>(Cast->getOperand(0))) {
      SmallVector<ConstantRange> Values =
          getPossibleValues(Cast->getOperand(0), DL);
      for (ConstantRange &Range : Values)
        Range =
            Range.castOp(Cast->getOpcode(), V->getType()->getIntegerBitWidth());
      return Values;
    }
  }

  SmallVector<ConstantRange> Values;
  SmallSetVector<const Value *, 8> Choices;
  Choices.insert(V);
  for (size_t Next = 0; Next != Choices.size(); ++Next) {
    const Value *Choice = Choices[Next];
    const auto *I = dyn_cast<Instruction>(Choice);
    if (isa<SelectInst, PHINode>(Choice) &&
        Choices.size() + I->getNumOperands() <= MaxRanges)
      Choices.insert_range(drop_begin(I->operand_values(), isa<SelectInst>(I)));
    else
      Values.push_back(
          computeSignedRange(Choice, DL)
              .intersectWith(ConstantRange::fromKnownBits(
                  computeKnownBits(Choice, DL), /*IsSigned=*/true)));
  }
  return Values;
}

SmallVector<ByteRange> isem::getPossibleOffsets(const GetElementPtrInst &GEP) {
  const DataLayout &DL = GEP.getDataLayout();
  unsigned Width = DL.getIndexTypeSizeInBits(GEP.getType());
  SmallMapVector<Value *, APInt, 4> Scales;
  APInt Constant(Width, 0);
  if (!GEP.collectOffset(DL, Width, Scales, Constant))
    return {ByteRange::everything()};

  SmallVector<ByteRange> Offsets = {toByteRange(Constant)};
  for (const auto &[Index, Scale] : Scales) {
    SmallVector<ByteRange> Sums;
    for (const ConstantRange &Values : getPossibleValues(Index, DL))
      for (ByteRange Offset : Offsets)
        Sums.push_back(Offset +
                       toByteRange(Values.sextOrTrunc(Width).multiply(Scale)));
    if (Sums.size() > MaxRanges)
      return {ByteRange::everything()};
    Offsets = std::move(Sums);
  }
  return Offsets;
}
