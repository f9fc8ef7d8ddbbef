//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the code generator asks about an intrinsic before it makes a DXIL
// operation of it.
//
//===----------------------------------------------------------------------===//

//===--- Vectors ----------------------------------------------------------===//

def ScalarizedTable : FactTable<"scalarized", "isScalarized",
  "The DXIL operation takes scalars, so a call on vectors becomes one call for "
  "each element."> {
  let Property = "IntrTriviallyScalarizable";
}

def ScalarOperandTable : FactTable<"unsplit_operands", "isUnsplitOperand",
  "The call for each element gets this operand as it is.", perOperand = true>;

def OverloadOperandTable : FactTable<"overloading_operands",
  "isOverloadingOperand",
  "The type of this operand, and not that of the result, is in the name of the "
  "call for each element.", perOperand = true>;

// The others that work on each element, such as sign, are expanded before that.
def : Semantics<[int_dx_frac, int_dx_rsqrt, int_dx_saturate,
                 int_dx_splitdouble, int_dx_wave_readlane,
                 int_dx_wave_reduce_max, int_dx_wave_reduce_umax,
                 int_dx_wave_reduce_sum, int_dx_wave_reduce_usum],
                [InTable<ScalarizedTable>]>;
def : Semantics<[int_dx_imad, int_dx_umad], [InTable<ScalarizedTable>],
                "LLVM 21 leaves it out, and so cannot lower a vector.">;
def : Semantics<[int_dx_asdouble, int_dx_firstbitlow, int_dx_firstbitshigh,
                 int_dx_firstbituhigh, int_dx_isinf],
                [InTable<ScalarizedTable>,
                 InTable<OverloadOperandTable, ArgIndex<0>>]>;

def : Semantics<[int_dx_wave_readlane],
                [InTable<ScalarOperandTable, ArgIndex<1>>],
                "All elements come from the same lane.">;

#ifdef LLVM_22_OR_LATER
def : Semantics<[int_dx_ddx_coarse, int_dx_ddx_fine, int_dx_ddy_coarse,
                 int_dx_ddy_fine, int_dx_wave_reduce_min,
                 int_dx_wave_reduce_umin],
                [InTable<ScalarizedTable>]>;
def : Semantics<[int_dx_isnan, int_dx_legacyf16tof32],
                [InTable<ScalarizedTable>,
                 InTable<OverloadOperandTable, ArgIndex<0>>]>;
#endif

//===--- Shader flags -----------------------------------------------------===//

def WaveOperationTable : FactTable<"needs_wave_ops_flag", "needsWaveOpsFlag",
  "A shader that calls it must declare that it uses wave operations.">;

def : SemanticsMatching<["llvm.dx.wave.*"], [InTable<WaveOperationTable>],
  "DXIL counts every operation on a wave, even one that only asks its size.">;
