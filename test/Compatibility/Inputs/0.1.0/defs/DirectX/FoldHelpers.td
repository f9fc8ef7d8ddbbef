//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The arithmetic behind the DirectX folds. DXIL may flush denormals and leaves
// the sign of max(0, -0) open, so the helpers decline those.
//
//===----------------------------------------------------------------------===//

def UnsignedAtLeast : Predicate<(lanes APInt:$A, APInt:$B), [{
  return A.uge(B);
}]>;

def SignedAtLeast : Predicate<(lanes APInt:$A, APInt:$B), [{
  return A.sge(B);
}]>;

def Saturated : Computation<llvm_anyfloat_ty, (lanes APFloat:$X), [{
  if (X.isDenormal() || X.isNegZero())
    return nullptr;
  if (X.isNaN() || X.isNegative())
    return ConstantFP::getZero(Ty);
  return ConstantFP::get(Ty, minnum(X, APFloat(X.getSemantics(), 1)));
}]>;

def IntSign : Computation<llvm_anyint_ty, (lanes APInt:$X), [{
  return ConstantInt::getSigned(Ty, X.isNegative() ? -1 : !X.isZero());
}]>;

def FloatSign : Computation<llvm_anyint_ty, (lanes APFloat:$X), [{
  if (X.isDenormal())
    return nullptr;
  if (X.isNaN() || X.isZero())
    return Constant::getNullValue(Ty);
  return ConstantInt::getSigned(Ty, X.isNegative() ? -1 : 1);
}]>;

def IsNotANumber : Computation<llvm_i1_ty, (lanes APFloat:$X), [{
  return ConstantInt::getBool(Ty, X.isNaN());
}]>;

def IsInfinite : Computation<llvm_i1_ty, (lanes APFloat:$X), [{
  return ConstantInt::getBool(Ty, X.isInfinity());
}]>;
