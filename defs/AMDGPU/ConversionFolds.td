//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the conversions. Their meanings fold constants.
//
//===----------------------------------------------------------------------===//

let TriedInOrder = true in {
  let Allow = [StrictFPCalls] in {
    def CvtPkrtzOfPoison
        : Fold<(int_amdgcn_cvt_pkrtz Poison, Poison), (Use Poison)>;
    def CvtPknormI16OfPoison
        : Fold<(int_amdgcn_cvt_pknorm_i16 Poison, Poison), (Use Poison)>;
    def CvtPknormU16OfPoison
        : Fold<(int_amdgcn_cvt_pknorm_u16 Poison, Poison), (Use Poison)>;
    def CvtPkI16OfPoison
        : Fold<(int_amdgcn_cvt_pk_i16 Poison, Poison), (Use Poison)>;
    def CvtPkU16OfPoison
        : Fold<(int_amdgcn_cvt_pk_u16 Poison, Poison), (Use Poison)>;
    def CvtOffOfPoison : Fold<(int_amdgcn_cvt_off_f32_i4 Poison), (Use Poison)>;
    def CvtOffOfUndef
        : Fold<(int_amdgcn_cvt_off_f32_i4 Undef), (Use PosZeroFP)>;
  }

  // Undef is right only for a conversion that can give every value.
  def CvtPkI16OfUndef : Fold<(int_amdgcn_cvt_pk_i16 Undef, Undef), (Use Undef)>;
  def CvtPkU16OfUndef : Fold<(int_amdgcn_cvt_pk_u16 Undef, Undef), (Use Undef)>;
  def CvtPknormU16OfUndef
      : Fold<(int_amdgcn_cvt_pknorm_u16 Undef, Undef), (Use Undef)>;
  def CvtPkrtzOfUndef
      : Fold<(int_amdgcn_cvt_pkrtz Undef, Undef), (Use PosZeroFP)>;

  def CvtPkrtzOfHalves
      : Fold<(int_amdgcn_cvt_pkrtz (from_half $a), (from_half $b)),
             (pair $a, $b), where = [(keeps_denormals $a)]>;
}

def : Waiver<CvtPknormU16OfUndef,
             "The float nearest to n / 65535 converts to n, but the meaning "
             "leaves the conversion unknown.">;
