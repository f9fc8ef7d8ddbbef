// A rule that looks right: the legacy multiply gives 0 for 0 times anything,
// so surely it gives x for x times 1.
include "AMDGPUSemantics.td"

def LegacyMulByOne : Fold<(int_amdgcn_fmul_legacy $x, FPValue<"1.0">), (Use $x)>;
