//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A reference for what the arithmetic intrinsics compute, in the host's own
/// arithmetic.
///
//===----------------------------------------------------------------------===//

#include "Evaluator.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include <cmath>

using namespace llvm;
using namespace llvm::isem::test;

namespace {

/// One lane of one value.
struct Number {
  APInt Bits;
  Type *Ty;

  APFloat toAPFloat() const { return APFloat(Ty->getFltSemantics(), Bits); }
  double real() const { return toAPFloat().convertToDouble(); }
  int64_t sint() const { return Bits.getSExtValue(); }
  uint64_t uint() const { return Bits.getZExtValue(); }
  bool isNonZero() const {
    return Ty->isIntegerTy() ? uint() != 0 : real() != 0;
  }
};

} // namespace

static APInt fromReal(double Value, Type *Ty) {
  APFloat Result(Value);
  bool Inexact = false;
  Result.convert(Ty->getFltSemantics(), APFloat::rmNearestTiesToEven, &Inexact);
  return Result.bitcastToAPInt();
}

static APInt fromInt(uint64_t Value, Type *Ty) {
  return APInt(64, Value).trunc(Ty->getIntegerBitWidth());
}

static double legacyProduct(double A, double B) {
  return A == 0 || B == 0 ? 0.0 : A * B;
}

/// The bit that V_CMP_CLASS and llvm.is.fpclass both test.
static unsigned getClassBit(const Number &X) {
  APFloat Value = X.toAPFloat();
  if (Value.isNaN())
    return Value.isSignaling() ? 0 : 1;
  unsigned Rank = Value.isZero()       ? 0
                  : Value.isDenormal() ? 1
                  : Value.isInfinity() ? 3
                                       : 2;
  return Value.isNegative() ? 5 - Rank : 6 + Rank;
}

static uint64_t extractField(ArrayRef<Number> X, bool IsSigned) {
  unsigned Size = X[0].Bits.getBitWidth();
  unsigned Offset = X[1].uint() % Size;
  unsigned Width = std::min<unsigned>(X[2].uint() % Size, Size - Offset);
  if (!Width)
    return 0;
  APInt Field = X[0].Bits.extractBits(Width, Offset);
  return IsSigned ? Field.getSExtValue() : Field.getZExtValue();
}

static uint64_t addPackedProducts(ArrayRef<Number> X, bool IsSigned) {
  uint64_t Sum = X[0].uint();
  for (unsigned Bit = 0; Bit != 32; Bit += 8) {
    APInt A = X[1].Bits.extractBits(8, Bit);
    APInt B = X[2].Bits.extractBits(8, Bit);
    Sum += IsSigned ? A.getSExtValue() * B.getSExtValue()
                    : A.getZExtValue() * B.getZExtValue();
  }
  return Sum;
}

static std::optional<uint64_t> computeInt(Intrinsic::ID IID,
                                          ArrayRef<Number> X) {
  int Exponent = 0;
  switch (IID) {
  case Intrinsic::dx_imad:
  case Intrinsic::dx_umad:
    return X[0].uint() * X[1].uint() + X[2].uint();
  case Intrinsic::dx_uclamp:
    return std::min(std::max(X[0].uint(), X[1].uint()), X[2].uint());
  case Intrinsic::dx_sclamp:
    return std::min(std::max(X[0].sint(), X[1].sint()), X[2].sint());
  case Intrinsic::dx_dot4add_i8packed:
  case Intrinsic::dx_dot4add_u8packed:
    return addPackedProducts(X, IID == Intrinsic::dx_dot4add_i8packed);
  case Intrinsic::dx_sign: {
    double Value = X[0].Ty->isIntegerTy() ? double(X[0].sint()) : X[0].real();
    return int(0 < Value) - int(Value < 0);
  }
  case Intrinsic::dx_isinf:
    return std::isinf(X[0].real());
#if LLVM_VERSION_MAJOR >= 22
  case Intrinsic::dx_isnan:
    return std::isnan(X[0].real());
#endif
  case Intrinsic::amdgcn_ubfe:
  case Intrinsic::amdgcn_sbfe:
    return extractField(X, IID == Intrinsic::amdgcn_sbfe);
  case Intrinsic::amdgcn_class:
  case Intrinsic::is_fpclass:
    return X[1].uint() >> getClassBit(X[0]) & 1;
  case Intrinsic::amdgcn_frexp_exp:
    std::frexp(X[0].real(), &Exponent);
    return std::isfinite(X[0].real()) ? Exponent : 0;
  default:
    return std::nullopt;
  }
}

static double computeReal(Intrinsic::ID IID, ArrayRef<Number> X) {
  double A = X[0].real();
  int Exponent = 0;
  switch (IID) {
  case Intrinsic::dx_saturate:
    return A > 0 ? std::min(A, 1.0) : 0.0;
  case Intrinsic::dx_frac:
    return A - std::floor(A);
  case Intrinsic::amdgcn_rcp:
    return 1 / A;
  case Intrinsic::amdgcn_rsq:
    // Contraction allows either one rounding or two; this takes two.
    return 1 / Number{fromReal(std::sqrt(A), X[0].Ty), X[0].Ty}.real();
  case Intrinsic::amdgcn_sqrt:
  case Intrinsic::sqrt:
    return std::sqrt(A);
  case Intrinsic::amdgcn_log:
    return std::log2(A);
  case Intrinsic::amdgcn_exp2:
    return std::exp2(A);
  case Intrinsic::amdgcn_frexp_mant:
    return std::frexp(A, &Exponent);
  case Intrinsic::amdgcn_fmul_legacy:
    return legacyProduct(A, X[1].real());
  case Intrinsic::amdgcn_fma_legacy:
    return legacyProduct(A, X[1].real()) + X[2].real();
  default:
    reportFatalUsageError("no reference for " + Intrinsic::getBaseName(IID));
  }
}

static APInt computeLane(const Instruction &I, ArrayRef<Number> X) {
  Type *Ty = I.getType()->getScalarType();
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I)) {
    if (std::optional<uint64_t> Int = computeInt(Call->getIntrinsicID(), X))
      return fromInt(*Int, Ty);
    return fromReal(computeReal(Call->getIntrinsicID(), X), Ty);
  }
  const auto *Compare = dyn_cast<CmpInst>(&I);
  if (Compare && Compare->getPredicate() == CmpInst::ICMP_NE)
    return fromInt(X[0].uint() != X[1].uint(), Ty);
  if (Compare && Compare->getPredicate() == CmpInst::FCMP_UNE)
    return fromInt(X[0].real() != X[1].real(), Ty);
  switch (I.getOpcode()) {
  case Instruction::Add:
    return fromInt(X[0].uint() + X[1].uint(), Ty);
  case Instruction::Mul:
    return fromInt(X[0].uint() * X[1].uint(), Ty);
  case Instruction::FAdd:
    return fromReal(X[0].real() + X[1].real(), Ty);
  default:
    reportFatalUsageError(Twine("no reference for ") + I.getOpcodeName());
  }
}

/// \p ByLane holds the operands of each lane.
static std::optional<APInt> reduce(const Instruction &I,
                                   ArrayRef<SmallVector<Number>> ByLane) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  auto IsTrue = [](ArrayRef<Number> X) { return X[0].isNonZero(); };
  uint64_t Sum = 0;
  double RealSum = -0.0;
  switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
  case Intrinsic::dx_any:
    return fromInt(any_of(ByLane, IsTrue), I.getType());
  case Intrinsic::dx_all:
    return fromInt(all_of(ByLane, IsTrue), I.getType());
  case Intrinsic::dx_sdot:
  case Intrinsic::dx_udot:
    for (ArrayRef<Number> X : ByLane)
      Sum += X[0].uint() * X[1].uint();
    return fromInt(Sum, I.getType());
  case Intrinsic::dx_fdot:
    for (ArrayRef<Number> X : ByLane)
      RealSum += X[0].real() * X[1].real();
    return fromReal(RealSum, I.getType());
  default:
    return std::nullopt;
  }
}

static Lanes getLanes(const Constant &C) {
  if (const auto *Vector = dyn_cast<FixedVectorType>(C.getType())) {
    Lanes All;
    for (unsigned Lane = 0; Lane != Vector->getNumElements(); ++Lane)
      All.push_back(getLanes(*C.getAggregateElement(Lane)).front());
    return All;
  }
  if (const auto *Real = dyn_cast<ConstantFP>(&C))
    return {Real->getValueAPF().bitcastToAPInt()};
  if (const auto *Int = dyn_cast<ConstantInt>(&C))
    return {Int->getValue()};
  reportFatalUsageError("a call of numbers was folded to something else");
}

Lanes isem::test::evaluate(const Function &F, ArrayRef<Lanes> Arguments) {
  SmallDenseMap<const Value *, Lanes> Known;
  for (auto [Param, Given] : zip_equal(F.args(), Arguments))
    Known[&Param] = Given;
  auto ValueOf = [&](const Value *V) {
    return isa<Constant>(V) ? getLanes(*cast<Constant>(V)) : Known.at(V);
  };

  for (const Instruction &I : drop_end(F.front())) {
    SmallVector<SmallVector<Number>> ByLane;
    for (const Value *Operand :
         drop_end(I.operand_values(), isa<CallBase>(I))) {
      Lanes Values = ValueOf(Operand);
      ByLane.resize(Values.size());
      for (auto [Operands, Bits] : zip_equal(ByLane, Values))
        Operands.push_back({Bits, Operand->getType()->getScalarType()});
    }
    Lanes Result;
    if (std::optional<APInt> Reduced = reduce(I, ByLane))
      Result = {*Reduced};
    else
      for (ArrayRef<Number> Operands : ByLane)
        Result.push_back(computeLane(I, Operands));
    Known[&I] = Result;
  }
  return ValueOf(F.front().getTerminator()->getOperand(0));
}

bool isem::test::isSameValue(const Lanes &A, const Lanes &B, const Type &Ty) {
  auto IsNaN = [&](const APInt &Bits) {
    return Ty.isFPOrFPVectorTy() &&
           APFloat(Ty.getScalarType()->getFltSemantics(), Bits).isNaN();
  };
  return equal(A, B, [&](const APInt &X, const APInt &Y) {
    return X == Y || (IsNaN(X) && IsNaN(Y));
  });
}
