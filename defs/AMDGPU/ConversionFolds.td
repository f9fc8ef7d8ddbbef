//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the conversions. Their meanings fold constants.
//
//===----------------------------------------------------------------------===//

class ISemPackOfPoison<Intrinsic op>
    : Fold<(op Poison, Poison), (Use Poison), allow = [StrictFPCalls]>;

defvar CvtPkrtzOfPoison = ISemPackOfPoison<int_amdgcn_cvt_pkrtz>;
defvar CvtPknormI16OfPoison = ISemPackOfPoison<int_amdgcn_cvt_pknorm_i16>;
defvar CvtPknormU16OfPoison = ISemPackOfPoison<int_amdgcn_cvt_pknorm_u16>;
defvar CvtPkI16OfPoison = ISemPackOfPoison<int_amdgcn_cvt_pk_i16>;
defvar CvtPkU16OfPoison = ISemPackOfPoison<int_amdgcn_cvt_pk_u16>;

// Undef is right only for a conversion that can give every value.
class ISemPackOfUndef<Intrinsic op, ConstantOperand result, Fold ofPoison>
    : Fold<(op Undef, Undef), (Use result), after = [ofPoison]>;

defvar CvtPkI16OfUndef =
    ISemPackOfUndef<int_amdgcn_cvt_pk_i16, Undef, CvtPkI16OfPoison>;
defvar CvtPkU16OfUndef =
    ISemPackOfUndef<int_amdgcn_cvt_pk_u16, Undef, CvtPkU16OfPoison>;
defvar CvtPknormU16OfUndef =
    ISemPackOfUndef<int_amdgcn_cvt_pknorm_u16, Undef, CvtPknormU16OfPoison>;
def : Waiver<CvtPknormU16OfUndef,
             "The float nearest to n / 65535 converts to n, but the meaning "
             "leaves the conversion unknown.">;
defvar CvtPkrtzOfUndef =
    ISemPackOfUndef<int_amdgcn_cvt_pkrtz, PosZeroFP, CvtPkrtzOfPoison>;

defvar CvtPkrtzOfHalves =
    Fold<(int_amdgcn_cvt_pkrtz (from_half $a), (from_half $b)), (pair $a, $b),
         where = [(keeps_denormals $a)]>;

defvar CvtOffOfPoison = Fold<(int_amdgcn_cvt_off_f32_i4 Poison), (Use Poison),
                             allow = [StrictFPCalls]>;
defvar CvtOffOfUndef = Fold<(int_amdgcn_cvt_off_f32_i4 Undef), (Use PosZeroFP),
                            allow = [StrictFPCalls], after = [CvtOffOfPoison]>;
