//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The names of the rules that come from Reads facts and from meanings.
//
//===----------------------------------------------------------------------===//

foreach Stem = [
    "ClusterIdX", "ClusterIdY", "ClusterIdZ", "DispatchId", "DispatchPtr",
    "ImplicitargPtr", "LdsKernelId", "QueuePtr", "WorkgroupIdX", "WorkgroupIdY",
    "WorkgroupIdZ", "WorkitemIdX", "WorkitemIdY", "WorkitemIdZ"] in
  def Stem # PromisedUnused : DerivedRule<Stem # "PromisedUnused">;

foreach Stem = [
    "Alignbyte", "Bitop3", "Cubeid", "Cubema", "Cubesc", "Cubetc",
    "CvtOffF32I4", "CvtPkI16", "CvtPkU16", "CvtPkrtz", "Exp2", "FmaLegacy",
    "Fmed3", "FmulLegacy", "Lerp", "Log", "MqsadPkU16U8", "MqsadU32U8",
    "MsadU8", "MulI24", "MulU24", "MulhiI24", "MulhiU24", "Perm", "QsadPkU16U8",
    "SadHiU8", "SadU16", "SadU8", "Sbfe", "Sdot2", "Sdot4", "Sdot8", "Sffbh",
    "Sin", "Sudot4", "Sudot8", "TrigPreop", "Ubfe", "Udot2", "Udot4",
    "Udot8"] in
  def Stem # OfConstants : DerivedRule<Stem # "OfConstants">;

foreach Name = ["Exp2OfConstants2", "LogOfConstants2"] in
  def Name : DerivedRule<Name>;
