// Rules and guards that are equal share their code, and no others do.
// RUN: %tblgen -gen-folds %s | FileCheck %s

include "DirectXSemantics.td"

let TargetPrefix = "dx" in {
  foreach Name = ["first", "second", "third", "fourth"] in
    def int_dx_ # Name : DefaultAttrsIntrinsic<[llvm_i32_ty],
                                               [llvm_i32_ty, llvm_i32_ty], [IntrNoMem]>;
  def int_dx_wide : DefaultAttrsIntrinsic<[llvm_i64_ty],
                                          [llvm_i32_ty, llvm_i32_ty], [IntrNoMem]>;
}

class IfBelow<Intrinsic op, int bound, dag result = (Use $x)>
    : Fold<(op $x, Literal:$c), result, where = [(icmp_ult $c, bound)]>;

def First : IfBelow<int_dx_first, 7>;
def Second : IfBelow<int_dx_second, 7>;
def Third : IfBelow<int_dx_third, 8>;
def Fourth : IfBelow<int_dx_fourth, 7, (Use $c)>;
def Wide : IfBelow<int_dx_wide, 7, (zext $x)>;

// CHECK:      case RuleID::FoldFirst:{{$}}
// CHECK-NOT:  {
// CHECK:      case RuleID::FoldSecond: {
// CHECK:      holdsForAllElements(checkFirst, C)
// CHECK:      case RuleID::FoldFourth: {
// CHECK:      holdsForAllElements(checkFirst, C)
// CHECK:      case RuleID::FoldThird: {
// CHECK:      holdsForAllElements(checkThird, C)
// CHECK:      case RuleID::FoldWide: {

// Members share a row only where that keeps the order of one intrinsic's places.
def Operand : IntrinsicFamily<[llvm_anyint_ty],
    [FamilyMember<int_dx_imad, [0]>, FamilyMember<int_dx_umad, [1]>,
     FamilyMember<int_dx_umad, [0]>, FamilyMember<int_dx_imad, [1]>]>;
def OfSum : Fold<(Operand (add $x, Zero)), (Operand $x)>;

// CHECK:      MembersOfOperand[] = {
// CHECK-NEXT: {at(0), at(), NoSiblings,
// CHECK-NEXT: {dx_imad}},
// CHECK-NEXT: {at(1), at(), NoSiblings,
// CHECK-NEXT: {dx_umad, dx_imad}},
// CHECK-NEXT: {at(0), at(), NoSiblings,
// CHECK-NEXT: {dx_umad}},
