//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the conversions. Their meanings fold constants.
//
//===----------------------------------------------------------------------===//

class PackOfPoison<Intrinsic op>
    : Fold<(op Poison, Poison), (Use Poison), allow = [StrictFPCalls]>;

def CvtPkrtzOfPoison : PackOfPoison<int_amdgcn_cvt_pkrtz>;
def CvtPknormI16OfPoison : PackOfPoison<int_amdgcn_cvt_pknorm_i16>;
def CvtPknormU16OfPoison : PackOfPoison<int_amdgcn_cvt_pknorm_u16>;
def CvtPkI16OfPoison : PackOfPoison<int_amdgcn_cvt_pk_i16>;
def CvtPkU16OfPoison : PackOfPoison<int_amdgcn_cvt_pk_u16>;

// Undef is right only for a conversion that can give every value.
class PackOfUndef<Intrinsic op, ConstantOperand result, Fold ofPoison>
    : Fold<(op Undef, Undef), (Use result), after = [ofPoison]>;

def CvtPkI16OfUndef
    : PackOfUndef<int_amdgcn_cvt_pk_i16, Undef, CvtPkI16OfPoison>;
def CvtPkU16OfUndef
    : PackOfUndef<int_amdgcn_cvt_pk_u16, Undef, CvtPkU16OfPoison>;
def CvtPknormU16OfUndef
    : PackOfUndef<int_amdgcn_cvt_pknorm_u16, Undef, CvtPknormU16OfPoison>;
def : Waiver<CvtPknormU16OfUndef,
             "The float nearest to n / 65535 converts to n, but the meaning "
             "leaves the conversion unknown.">;
def CvtPkrtzOfUndef
    : PackOfUndef<int_amdgcn_cvt_pkrtz, PosZeroFP, CvtPkrtzOfPoison>;

def CvtPkrtzOfHalves
    : Fold<(int_amdgcn_cvt_pkrtz (from_half $a), (from_half $b)), (pair $a, $b),
         where = [(keeps_denormals $a)]>;

def CvtOffOfPoison : Fold<(int_amdgcn_cvt_off_f32_i4 Poison), (Use Poison),
                             allow = [StrictFPCalls]>;
def CvtOffOfUndef : Fold<(int_amdgcn_cvt_off_f32_i4 Undef), (Use PosZeroFP),
                            allow = [StrictFPCalls], after = [CvtOffOfPoison]>;
