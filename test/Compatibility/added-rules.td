// The rules that the project has added since the release take no name from a fork.

// RUN: %tblgen -gen-folds %s -o %t.inc
// RUN: FileCheck %s < %t.inc
// RUN: FileCheck %s --check-prefix=CONSTANTS < %t.inc
// RUN: %check-cxx -Wno-unused-function -x c++ -DGET_FOLD_RULES %t.inc

include "AMDGPU.td"

def IsEquality : Predicate<(lanes APInt:$X), "return X.isOne();">;
class ToShift;
multiclass Exports {
  def OfFork;
}
def HasA16 : Subtarget<["g16"]>;

// CHECK:      case Intrinsic::amdgcn_ubfe:
// CHECK:      {"UbfeToShifts",
// CHECK-NEXT: {"AmdgcnUbfeRule5",
// CHECK:      {"UbfeToShiftsOfProject",
def UbfeToShifts : Fold<(int_amdgcn_ubfe $x, Literal:$c, 3), (Use $x),
                        when = (all HasA16), where = [(IsEquality $c)]>;
def : Fold<(int_amdgcn_ubfe Zero, ?, 4), (Use Zero)>;

// CONSTANTS: {"MulU24OfConstants", foldMulU24OfConstants,
// CONSTANTS: {"MulU24OfConstants2",
def MulU24OfConstants : Fold<(int_amdgcn_mul_u24 Zero, Zero), (Use Zero)>;
