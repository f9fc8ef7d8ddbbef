// Rules that start at a user are checked against each other.
// RUN: not %tblgen -gen-folds -DOVERLAP %s 2>&1 | FileCheck %s --check-prefix=OVERLAP --implicit-check-not=error:
// RUN: not %tblgen -gen-folds %s 2>&1 | FileCheck %s --check-prefix=CYCLE --implicit-check-not=error:

include "DirectXSemantics.td"

#ifdef OVERLAP
// OVERLAP: error: 'Second' and 'First' can match the same call
def First : Fold<(fadd (int_dx_frac $x), ?), (Use $x)>;
def Second : Fold<(fadd (EitherOrder (int_dx_frac ?), $y)), (Use $y)>;
def OtherUser : Fold<(fmul (int_dx_frac ?), $y), (Use $y)>;
#else
// CYCLE: error: 'Inward', then 'Outward' rewrite each other's results for ever
def Outward : Fold<(int_dx_frac (fneg $x)), (fneg (int_dx_frac $x))>;
def Inward : Fold<(fneg (int_dx_frac $x)), (int_dx_frac (fneg $x))>;
#endif
