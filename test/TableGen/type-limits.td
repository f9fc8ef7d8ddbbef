// The C++ of a rule tests for the types at which it can be proved.
// RUN: %tblgen -gen-folds %s -o %t.inc 2>&1 | FileCheck %s --check-prefix=WARNING
// RUN: FileCheck %s < %t.inc
// RUN: %check-cxx -x c++ -DGET_FOLD_RULES -Wno-unused-function %t.inc
// RUN: not %tblgen -gen-folds -DLOOKS %s 2>&1 | FileCheck %s --check-prefix=LOOKS

include "DirectXSemantics.td"

// The result's call lists fewer types than the pattern's.
// CHECK-LABEL: case RuleID::FoldMyResult:
// CHECK: !hasSize<1, 2, 3, 4>(Site.Ty) ||
// CHECK-NEXT: !hasElementOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
def MyResult : Fold<(int_dx_nclamp $x, $x, NaN), (int_dx_frac $x)>;

// Only instructions touch the integer, which has no name.
// CHECK-LABEL: case RuleID::FoldMyInstruction:
// CHECK: !hasElementOf<WidthsUpTo{64}, 128>(Source->getType()))
def MyInstruction : Fold<(int_dx_rsqrt (uitofp ?)), (Use NaN)>;

// A second meaning adds i8, but no vectors of it.
// CHECK-LABEL: case RuleID::FoldMyUnion:
// CHECK: ((!hasSize<1, 2, 3, 4>(Site.Ty) ||
// CHECK-NEXT: !hasElementOf<16, 32, 64>(Site.Ty)) &&
// CHECK-NEXT: !isOneOf<8>(Site.Ty)))
let Types = [llvm_i8_ty] in
def : Meaning<(int_dx_sclamp $x, $lo, $hi), (smin (smax $x, $lo), $hi), "This test">;
def MyUnion : Fold<(int_dx_sclamp $x, $x, $x), (Use $x)>;

// The pattern settles the type.
// CHECK-LABEL: case RuleID::FoldMySettled:
// CHECK-NOT: {{isOneOf|hasElementOf|hasSize}}
// CHECK: return X;
def MySettled : Fold<(Scalar (i32 (int_dx_uclamp $x, $x, $x))), (Use $x)>;

// CHECK-LABEL: case RuleID::FoldMyWithoutMeaning:
// CHECK-NOT: {{isOneOf|hasElementOf|hasSize}}
// CHECK: return X;
def MyWithoutMeaning : Fold<(int_dx_wave_readlane AnyConstant:$x, (zext ?)), (Use $x),
                            allow = [RemovingConvergent]>;

// WARNING: [[@LINE+1]]:5: warning: the rule never fires, since no Meaning lists the types
def MyUnlisted : Fold<(int_dx_umad (i8 $x), 3, 3), (Use $x)>;

#ifdef LOOKS
// LOOKS: [[@LINE+2]]:1: error: with MovesAnyType, the result must have the only overloaded type
let Types = [llvm_i32_ty], MovesAnyType = true in
def : Meaning<(int_dx_wave_readlane $x, ?), (add $x, 1), "This test">;
#endif
