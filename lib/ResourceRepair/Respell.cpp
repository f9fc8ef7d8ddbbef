//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Spells the offsets and types of accesses in the way that the backend reads.
/// What it cannot access at once is put together from units that it can.
///
//===----------------------------------------------------------------------===//

#include "Respell.h"
#include "Rebuild.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::isem;

/// How many scalars PlainScalars allows.
constexpr unsigned MaxScalars = 4;
/// How many loads may stand for one whose offset is not constant.
constexpr unsigned MaxPlaces = 256;

/// Whether \p Ty is a scalar or vector of numbers that fill their bytes.
static bool isNumeric(const Type *Ty) {
  return Ty && (Ty->isIntOrIntVectorTy() || Ty->isFPOrFPVectorTy()) &&
         !Ty->isScalableTy() && Ty->getScalarSizeInBits() % 8 == 0;
}

static unsigned getSize(Type *Ty) {
  return divideCeil(Ty->getPrimitiveSizeInBits().getFixedValue(), 8);
}

static unsigned countScalars(Type *Ty) {
  return getSize(Ty) / getSize(Ty->getScalarType());
}

namespace {

/// A number of bytes from the base.
struct Position {
  int64_t Constant = 0;
  /// What the variable part is a multiple of. Zero if there is none.
  uint64_t Stride = 0;
  Value *Variable = nullptr;

  Position operator+(int64_t N) const {
    return {Constant + N, Stride, Variable};
  }
  bool isAligned(uint64_t Size) const {
    return (Constant | Stride) % Size == 0;
  }
};

/// Some bytes of one unit.
struct Piece {
  Position Unit;
  /// How many bits into the unit they start.
  Value *Shift;
  unsigned Size;
};

/// A load or store of a resource.
class Access {
public:
  Access(Instruction &I, Route Way, const ResourceRules &Rules);

  /// \p Portably also asks for a form of index that all backends read alike.
  bool isSpelt(bool Portably) const;
  /// Leaves the function as it was if it returns false.
  bool respell();

private:
  bool takes(Type *Ty, Position P) const;
  Type *getUnit(Type *Ty, Position P);
  Position findStart();
  Value *getBytes(Position P);
  Value *getAddress(Type *Ty, Position P);
  Align getAlign(Type *Ty, Position P) const;
  Piece locate(Position P, Type *Unit, unsigned Wanted);
  Value *toBits(Value *V);
  Value *readUnit(Type *Unit, Position P);
  Value *readScalar(Type *Ty, Position P, unsigned FirstBit = 0);
  Value *readAnywhereInRow(Type *Ty, Position P);
  Value *read(Type *Ty, Position P);
  void writeUnits(Value *V, Position P, Type *Unit);
  void write(Value *V, Position P);
  uint64_t getMemberOffset(Type *Aggregate, unsigned Number) const;

  Instruction &I;
  const DataLayout &DL;
  Route Way;
  IRBuilder<InstSimplifyFolder> B;
  IntegerType *IndexTy;
  bool CountsBytes, NeedsPlainScalars;
  unsigned RowSize;
  /// The element of a resource that is accessed whole or by component.
  Type *Whole = nullptr;
  /// The element of an array that can only be read from its start.
  Type *ArrayElement = nullptr;
  /// What the place of the base within its row is a multiple of.
  uint64_t BaseAlign;
  Position Start;
  bool Failed = false;
};

} // namespace

Access::Access(Instruction &I, Route R, const ResourceRules &Rules)
    : I(I), DL(I.getDataLayout()), Way(std::move(R)),
      B(I.getContext(), InstSimplifyFolder(DL)),
      IndexTy(cast<IntegerType>(DL.getIndexType(Way.Base->getType()))),
      CountsBytes(Rules.NeedsIndexInBytes(*Way.Kind)),
      NeedsPlainScalars(Rules.NeedsPlainScalars(*Way.Kind)),
      RowSize(Rules.GetRowSize(*Way.Kind)), BaseAlign(RowSize) {
  B.SetInsertPoint(&I);
  if (Rules.NeedsWholeOrComponent(*Way.Kind) && isNumeric(Way.Contents) &&
      isPowerOf2_32(Way.Contents->getScalarSizeInBits()))
    Whole = Way.Contents;
  if (auto *Array = dyn_cast_if_present<ArrayType>(Way.Contents);
      Array && Rules.NeedsWholeArrayElements(*Way.Kind) &&
      isNumeric(Array->getElementType()))
    ArrayElement = Array->getElementType();

  // The index of an indexer counts bytes, and only an aggregate starts a row.
  if (auto *Indexer = dyn_cast<CallBase>(Way.Base)) {
    for (Value *Argument : Indexer->args())
      if (auto *Index = dyn_cast<ConstantInt>(Argument))
        BaseAlign = MinAlign(BaseAlign, Index->getLimitedValue());
  } else if (isNumeric(Way.Contents)) {
    BaseAlign = getSize(Way.Contents->getScalarType());
  }
}

/// Whether the backend can access a \p Ty at \p P, given the right address.
bool Access::takes(Type *Ty, Position P) const {
  if (!isNumeric(Ty))
    return !Whole && !NeedsPlainScalars &&
           (!RowSize || P.Stride % RowSize == 0);
  unsigned Each = getSize(Ty->getScalarType());
  if (Whole) {
    if (Ty != Whole && Ty != Whole->getScalarType())
      return false;
    return P.isAligned(Each) &&
           (P.Stride || uint64_t(P.Constant) <= getSize(Whole) - getSize(Ty));
  }
  if (NeedsPlainScalars &&
      (!is_contained({2u, 4u, 8u}, Each) || Ty->getScalarType()->isBFloatTy() ||
       (!RowSize && countScalars(Ty) > MaxScalars)))
    return false;
  if (ArrayElement && !P.Stride &&
      (P.Constant % DL.getTypeAllocSize(ArrayElement) ||
       getSize(Ty) > DL.getTypeAllocSize(ArrayElement)))
    return false;
  return !RowSize ||
         (P.Stride % RowSize == 0 && P.isAligned(Each) && Each <= BaseAlign);
}

bool Access::isSpelt(bool Portably) const {
  Type *Ty = getLoadStoreType(&I);
  // The backend makes a vector of the one scalar that it loads.
  if (Whole && Ty != Whole && isa<LoadInst>(I) && isNumeric(Ty) &&
      countScalars(Ty) == 1)
    Ty = Ty->getScalarType();
  if (Way.IsCast || !takes(Ty, {Way.Constant, Way.Stride}))
    return false;
  if (!Whole && !CountsBytes)
    return !RowSize || Way.Stride || Way.Offsets.size() <= 1;
  if (Way.Offsets.empty())
    return !Whole || Ty == Whole || isa<StoreInst>(I);
  if (Way.Offsets.size() > 1 || Ty == Whole)
    return false;

  const GEPOperator &GEP = *Way.Offsets.front();
  if (GEP.hasAllConstantIndices())
    return true;
  Type *Unit = Whole ? Ty : Type::getInt8Ty(I.getContext());
  return GEP.getNumIndices() == 2 && Way.Stride == getSize(Unit) &&
         PatternMatch::match(GEP.getOperand(1), PatternMatch::m_Zero()) &&
         (!Portably || GEP.getSourceElementType() == ArrayType::get(Unit, 1));
}

/// The scalar from which a \p Ty at \p P is put together.
Type *Access::getUnit(Type *Ty, Position P) {
  if (Whole || ArrayElement)
    return (Whole ? Whole : ArrayElement)->getScalarType();
  // A shader need not have 16-bit types, so words are preferred.
  uint64_t Bounds = RowSize ? BaseAlign
                    : Way.Contents && Way.Contents->isSized()
                        ? DL.getTypeAllocSize(Way.Contents).getKnownMinValue()
                        : 1;
  if (isa<StoreInst>(I))
    Bounds |= P.Constant | P.Stride | getSize(Ty);
  return B.getIntNTy(8 * MinAlign(Bounds, 4));
}

/// Where the access starts. Its low bits count as constant if they are known.
Position Access::findStart() {
  if (!Way.Stride)
    return {Way.Constant};
  // Anywhere else it would be out of bounds.
  if (Whole && DL.getTypeStoreSize(getLoadStoreType(&I)) == getSize(Whole))
    return {};
  Value *Bytes = ConstantInt::get(IndexTy, 0);
  for (GEPOperator *GEP : Way.Offsets)
    Bytes = B.CreateAdd(
        B.CreateSExtOrTrunc(emitGEPOffset(&B, DL, GEP), IndexTy), Bytes);

  KnownBits Known = computeKnownBits(Bytes, DL);
  Align OfBase = Way.Base->getPointerAlignment(DL);
  if (Whole)
    OfBase = std::max(OfBase, Align(getSize(Whole->getScalarType())));
  unsigned Low = std::max((Known.Zero | Known.One).countr_one(),
                          Log2(std::min(OfBase, getLoadStoreAlignment(&I))));
  uint64_t Stride = uint64_t(1) << std::min(Low, IndexTy->getBitWidth() / 2);
  uint64_t Constant = Known.One.urem(Stride);
  return {int64_t(Constant), Stride,
          B.CreateSub(Bytes, ConstantInt::get(IndexTy, Constant))};
}

Value *Access::getBytes(Position P) {
  Value *Constant = ConstantInt::getSigned(IndexTy, P.Constant);
  return P.Stride ? B.CreateAdd(P.Variable, Constant) : Constant;
}

Value *Access::getAddress(Type *Ty, Position P) {
  if (Ty == Whole)
    return Way.Base;
  // Even the first component needs an offset, which the builder would fold.
  IRBuilder<> Verbatim(&I);
  if (Whole)
    return createArrayOffset(
        Verbatim, Way.Base, Ty,
        B.CreateUDiv(getBytes(P), getBytes({getSize(Ty)})));
  if (P.Stride && !RowSize)
    return createArrayOffset(Verbatim, Way.Base, B.getInt8Ty(), getBytes(P));
  Value *Row = Way.Base;
  if (P.Stride)
    Row = B.CreateGEP(ArrayType::get(B.getInt8Ty(), RowSize), Row,
                      B.CreateAShr(P.Variable, Log2_32(RowSize)), "row");
  return B.CreatePtrAdd(Row, getBytes({P.Constant}), "field");
}

Align Access::getAlign(Type *Ty, Position P) const {
  return commonAlignment(getLoadStoreAlignment(&I),
                         getSize(Ty->getScalarType()) |
                             (P.Constant - Start.Constant));
}

/// As many of the \p Wanted bytes at \p P as surely lie in one unit.
Piece Access::locate(Position P, Type *Unit, unsigned Wanted) {
  unsigned Size = getSize(Unit);
  unsigned Span = MinAlign(P.Stride, Size);
  unsigned Skipped = P.Constant & (Span - 1);
  Wanted = std::min(Wanted, Span - Skipped);
  if (Span == Size)
    return {P + -int64_t(Skipped), B.getIntN(8 * Size, 8 * Skipped), Wanted};
  Value *Bytes = getBytes(P);
  Value *Within = B.CreateAnd(Bytes, Size - 1);
  return {{0, Size, B.CreateSub(Bytes, Within)},
          B.CreateZExtOrTrunc(B.CreateShl(Within, 3), B.getIntNTy(8 * Size)),
          Wanted};
}

Value *Access::toBits(Value *V) {
  return B.CreateZExtOrBitCast(V, B.getIntNTy(8 * getSize(V->getType())));
}

Value *Access::readUnit(Type *Unit, Position P) {
  if (takes(Unit, P))
    return B.CreateAlignedLoad(Unit, getAddress(Unit, P), getAlign(Unit, P),
                               I.isVolatile());
  // What lies outside a vector is padding.
  Value *Padding = Constant::getNullValue(Unit);
  if (ArrayElement && !P.Stride) {
    int64_t Skipped = P.Constant % DL.getTypeAllocSize(ArrayElement);
    if (Skipped >= getSize(ArrayElement))
      return Padding;
    if (Skipped)
      return B.CreateExtractElement(readUnit(ArrayElement, P + -Skipped),
                                    B.getInt32(Skipped / getSize(Unit)));
  }
  Failed |= !Whole;
  return Padding;
}

Value *Access::readScalar(Type *Ty, Position P, unsigned FirstBit) {
  Type *Unit = getUnit(Ty, P);
  unsigned Size = divideCeil(FirstBit + Ty->getScalarSizeInBits(), 8);
  // The backend has no vector casts and no arithmetic on bytes.
  IntegerType *Wide = B.getIntNTy(8 * std::max(Size, getSize(Unit)));
  Value *All = ConstantInt::get(Wide, 0);
  for (unsigned Done = 0; Done != Size;) {
    Piece Next = locate(P + Done, Unit, Size - Done);
    Value *Bits = B.CreateLShr(toBits(readUnit(Unit, Next.Unit)), Next.Shift);
    Bits =
        B.CreateAnd(B.CreateZExt(Bits, Wide),
                    APInt::getLowBitsSet(Wide->getBitWidth(), 8 * Next.Size));
    All = B.CreateOr(B.CreateShl(Bits, 8 * Done), All);
    Done += Next.Size;
  }
  return B.CreateBitCast(B.CreateTrunc(B.CreateLShr(All, FirstBit),
                                       B.getIntNTy(Ty->getScalarSizeInBits())),
                         Ty);
}

/// Reads at each place in the row that \p P may be, and selects.
Value *Access::readAnywhereInRow(Type *Ty, Position P) {
  Value *Within = getBytes(P);
  Position Row;
  int64_t Last = RowSize - 1;
  // These need not start a row, or are not laid out in rows yet.
  if (ArrayElement ||
      (isa<GlobalVariable>(Way.Base) && isNumeric(Way.Contents))) {
    Last = int64_t(DL.getTypeStoreSize(Way.Contents)) - getSize(Ty);
    Failed |= Last >= int64_t(MaxPlaces * P.Stride);
  } else {
    Row = {0, RowSize, B.CreateAnd(Within, getBytes({-int64_t(RowSize)}))};
    Within = B.CreateAnd(Within, RowSize - 1);
  }
  Value *Result = PoisonValue::get(Ty);
  for (int64_t At = P.Constant & (P.Stride - 1); !Failed && At <= Last;
       At += int64_t(P.Stride)) {
    Value *IsHere = B.CreateICmpEQ(Within, getBytes({At}));
    Result = B.CreateSelect(IsHere, read(Ty, Row + At), Result);
  }
  return Result;
}

uint64_t Access::getMemberOffset(Type *Aggregate, unsigned Number) const {
  if (auto *Struct = dyn_cast<StructType>(Aggregate))
    return DL.getStructLayout(Struct)->getElementOffset(Number);
  return Number * DL.getTypeAllocSize(Aggregate->getArrayElementType());
}

Value *Access::read(Type *Ty, Position P) {
  if (takes(Ty, P))
    return readUnit(Ty, P);
  Value *All = PoisonValue::get(Ty);
  if (Ty->isAggregateType()) {
    for (unsigned N = 0; Type *Member = ExtractValueInst::getIndexedType(Ty, N);
         ++N)
      All =
          B.CreateInsertValue(All, read(Member, P + getMemberOffset(Ty, N)), N);
    return All;
  }
  if (!isNumeric(Ty) && !Ty->isIntOrIntVectorTy()) {
    Failed = true;
    return All;
  }
  if (RowSize && P.Stride % RowSize)
    return readAnywhereInRow(Ty, P);
  if (!Ty->isVectorTy())
    return readScalar(Ty, P);
  // The elements of a vector lie side by side, even if they are single bits.
  Type *Scalar = Ty->getScalarType();
  for (unsigned N : seq(cast<FixedVectorType>(Ty)->getNumElements())) {
    unsigned Bit = N * Ty->getScalarSizeInBits();
    All = B.CreateInsertElement(All,
                                isNumeric(Ty)
                                    ? read(Scalar, P + Bit / 8)
                                    : readScalar(Scalar, P + Bit / 8, Bit % 8),
                                B.getInt32(N));
  }
  return All;
}

void Access::writeUnits(Value *V, Position P, Type *Unit) {
  struct Update {
    Position At;
    Value *Bits, *Mask;
  };
  SmallVector<Update> Updates;
  IntegerType *UnitBits = B.getIntNTy(8 * getSize(Unit));
  Value *Zero = ConstantInt::get(UnitBits, 0);
  unsigned Each = getSize(V->getType()->getScalarType());
  for (unsigned Done = 0; Done != getSize(V->getType());) {
    Piece Next = locate(P + Done, Unit, Each - Done % Each);
    Value *Bits =
        toBits(V->getType()->isVectorTy()
                   ? B.CreateExtractElement(V, B.getInt32(Done / Each))
                   : V);
    // Poison must not spread to the other bytes.
    if (Next.Size != getSize(Unit) && !isGuaranteedNotToBePoison(Bits))
      Bits = B.CreateFreeze(Bits);
    Value *Mask =
        B.getInt(APInt::getLowBitsSet(UnitBits->getBitWidth(), 8 * Next.Size));
    Bits = B.CreateZExtOrTrunc(B.CreateLShr(Bits, 8 * (Done % Each)), UnitBits);
    if (Updates.empty() || Updates.back().At.Variable != Next.Unit.Variable ||
        Updates.back().At.Constant != Next.Unit.Constant)
      Updates.push_back({Next.Unit, Zero, Zero});
    Update &U = Updates.back();
    U.Bits =
        B.CreateOr(B.CreateShl(B.CreateAnd(Bits, Mask), Next.Shift), U.Bits);
    U.Mask = B.CreateOr(B.CreateShl(Mask, Next.Shift), U.Mask);
    Done += Next.Size;
  }

  // The backend stores a component of a vector by loading the whole element and
  // storing it again. Anywhere else, doing the like would add a race.
  bool MayPatch = Whole && Whole->isVectorTy();
  if (MayPatch && !P.Stride && !P.Constant &&
      getSize(V->getType()) == getSize(Whole)) {
    Value *All = PoisonValue::get(Whole);
    for (auto [N, U] : enumerate(Updates))
      All = B.CreateInsertElement(All, B.CreateBitCast(U.Bits, Unit),
                                  B.getInt32(N));
    return write(All, P);
  }
  for (Update &U : Updates) {
    if (!takes(Unit, U.At)) {
      Failed |= !Whole;
      continue;
    }
    if (!PatternMatch::match(U.Mask, PatternMatch::m_AllOnes())) {
      Failed |= !MayPatch;
      Value *Old = toBits(readUnit(Unit, U.At));
      U.Bits = B.CreateOr(B.CreateAnd(Old, B.CreateNot(U.Mask)), U.Bits);
    }
    write(B.CreateBitCast(U.Bits, Unit), U.At);
  }
}

void Access::write(Value *V, Position P) {
  Type *Ty = V->getType();
  if (takes(Ty, P)) {
    B.CreateAlignedStore(V, getAddress(Ty, P), getAlign(Ty, P), I.isVolatile());
  } else if (Ty->isAggregateType()) {
    for (unsigned N = 0; ExtractValueInst::getIndexedType(Ty, N); ++N)
      write(B.CreateExtractValue(V, N), P + getMemberOffset(Ty, N));
  } else if (!isNumeric(Ty) && !Ty->isIntegerTy()) {
    Failed = true;
  } else if (Type *Scalar = Ty->getScalarType(); !Whole && takes(Scalar, P)) {
    for (unsigned N : seq(countScalars(Ty)))
      write(B.CreateExtractElement(V, B.getInt32(N)), P + N * getSize(Scalar));
  } else {
    writeUnits(V, P, getUnit(Ty, P));
  }
}

/// A user that wants one element gets it directly, so the others may go unread.
static void replaceLoad(Instruction &Load, Value *Result) {
  for (User *U : make_early_inc_range(Load.users())) {
    uint64_t Index = 0;
    using namespace PatternMatch;
    if (!match(U, m_ExtractElt(m_Value(), m_ConstantInt(Index))))
      continue;
    if (Value *Element = findScalarElement(Result, Index)) {
      U->replaceAllUsesWith(Element);
      cast<Instruction>(U)->eraseFromParent();
    }
  }
  Load.replaceAllUsesWith(Result);
}

bool Access::respell() {
  Instruction *Before = I.getPrevNode();
  Value *Pointer = getLoadStorePointerOperand(&I);
  Type *Ty = getLoadStoreType(&I);
  if (Ty->isScalableTy())
    return false;
  Start = findStart();
  bool KeepsType = takes(Ty, Start);
  if (KeepsType) {
    I.setOperand(isa<StoreInst>(I), getAddress(Ty, Start));
  } else if (I.isAtomic()) {
    Failed = true;
  } else if (auto *Store = dyn_cast<StoreInst>(&I)) {
    write(Store->getValueOperand(), Start);
  } else if (Value *Result = read(Ty, Start); !Failed) {
    replaceLoad(I, Result);
  }

  for (Instruction *Built = I.getPrevNode(); Built != Before;) {
    Instruction *Last = std::exchange(Built, Built->getPrevNode());
    if (Failed || isInstructionTriviallyDead(Last))
      Last->eraseFromParent();
  }
  if (Failed)
    return false;
  if (!KeepsType)
    I.eraseFromParent();
  // The backend trips over an unused offset too.
  while (Pointer != Way.Base && isa<Instruction>(Pointer) &&
         Pointer->use_empty()) {
    auto *Unused = cast<Instruction>(Pointer);
    Pointer = Unused->getOperand(0);
    Unused->eraseFromParent();
  }
  return true;
}

static void forEachAccess(Function &F, const ResourceRules &Rules,
                          function_ref<void(Instruction &, Access &)> Visit) {
  for (Instruction *I : to_vector(make_pointer_range(
           make_filter_range(instructions(F), IsaPred<LoadInst, StoreInst>)))) {
    Route Way =
        Rules.findRoute(*getLoadStorePointerOperand(I), F.getDataLayout());
    if (!Way.Kind)
      continue;
    Access Found(*I, std::move(Way), Rules);
    Visit(*I, Found);
  }
}

bool isem::respellAccesses(Function &F, const ResourceRules &Rules) {
  bool Changed = false;
  forEachAccess(F, Rules, [&](Instruction &, Access &A) {
    Changed |= !A.isSpelt(/*Portably=*/true) && A.respell();
  });
  return Changed;
}

void isem::checkSpelling(Function &F, const ResourceRules &Rules,
                         ReportFn Report) {
  forEachAccess(F, Rules, [&](Instruction &I, Access &A) {
    if (!A.isSpelt(/*Portably=*/false))
      Report(I, Twine("this ") + I.getOpcodeName() +
                    " has a type or an offset that the backend cannot " +
                    I.getOpcodeName() + " in one operation on its resource");
  });
}
