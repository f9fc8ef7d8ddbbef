include "DirectX.td"

def CrossedBy9 : Fold<(int_dx_uclamp 9, Literal:$lo, Literal:$hi), (Use $hi),
                      where = [(UnsignedAtLeast $lo, $hi)]>;
def SignedCrossedBy9 : Fold<(int_dx_sclamp 9, Literal:$lo, Literal:$hi), (Use $hi),
                            where = [(SignedAtLeast $lo, $hi)]>;
