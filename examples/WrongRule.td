// A rule that looks right, but forgets that the multiply reads only 24 bits.
include "AMDGPUSemantics.td"

def Mul24ByOne : Fold<(Scalar (i32 (int_amdgcn_mul_u24 $x, One))), (Use $x)>;
