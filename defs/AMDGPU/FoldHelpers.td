//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The arithmetic behind the AMDGPU folds.
//
//===----------------------------------------------------------------------===//

def Reciprocal : Computation<llvm_anyfloat_ty, (lanes APFloat:$X), [{
  APFloat Quotient(X.getSemantics(), 1);
  APFloat::opStatus Status = Quotient.divide(X, APFloat::rmNearestTiesToEven);
  // The instruction only approximates a quotient that needs rounding, and may
  // flush a denormal on its way in or out.
  if ((Status & APFloat::opInexact) || X.isDenormal() || Quotient.isDenormal())
    return nullptr;
  return ConstantFP::get(Ty, Quotient);
}]>;

def Mantissa : Computation<llvm_anyfloat_ty, (lanes APFloat:$X), [{
  int Exponent = 0;
  return ConstantFP::get(Ty, frexp(X, Exponent, APFloat::rmNearestTiesToEven));
}]>;

def Exponent : Computation<llvm_anyint_ty, (lanes APFloat:$X), [{
  int Exponent = X.isFiniteNonZero() ? ilogb(X) + 1 : 0;
  if (!isIntN(Ty->getIntegerBitWidth(), Exponent))
    return nullptr;
  return ConstantInt::getSigned(Ty, Exponent);
}]>;

def ClassBits : Computation<llvm_anyint_ty, (lanes APInt:$Mask), [{
  return ConstantInt::get(Ty, Mask.getZExtValue() & fcAllFlags);
}]>;

def LowFiveBitsClear : Predicate<(lanes APInt:$Width), [{
  return Width.countr_zero() >= 5;
}]>;
