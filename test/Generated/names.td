// Every name that the generator accepts gives C++ that compiles, even with all
// sections in one file. The script adds a table for each function that generated
// code names, and leaves out those that the generator refuses.
// RUN: rm -rf %t && mkdir %t
// RUN: %python %S/Inputs/name_tables.py %s %t/Names.td %generated/ISemAMDGPUGenerated \
// RUN:   %tblgen -gen-all -o %t/N.json | FileCheck %s
// RUN: cat %t/NGenNewIntrinsics.inc %t/NGenTables.inc %t/NGenEffects.inc \
// RUN:   %t/NGenAttributor.inc %t/NGenFolds.inc > %t/all.cpp
// RUN: %check-cxx -include cmath -include cinttypes -include cerrno -include climits \
// RUN:   -DGET_NEW_INTRINSICS -DGET_TABLES -DGET_EFFECTS -DGET_ATTRIBUTOR_TABLES \
// RUN:   -DGET_IMPLICIT_ARGUMENT_MASK -DGET_INSTCOMBINE_INTRINSIC -Wno-unused-function \
// RUN:   %t/all.cpp
// RUN: not %tblgen -gen-folds -DKEYWORD %s 2>&1 | FileCheck %s --check-prefix=KEYWORD

// CHECK: refused: {{.*}}getFoldRules
// CHECK: accepted: {{.*}}isLiteral

include "AMDGPUSemantics.td"

// Helpers, rules and families that meet the runtime's functions and LLVM's.
def Lanes : Formula<llvm_i32_ty, (elements APInt:$A), (add $A, 0)>;
def KnownBits : Formula<llvm_i32_ty, (elements APInt:$APInt, APInt:$ty, APInt:$int),
                        (add (add $APInt, $ty):$constant, (xor $int, $constant):$e_o_f)>;
def Member : Fold<(int_amdgcn_lerp Literal:$c, $c, Zero), (Lanes $c)>;
def Inputs : Fold<(int_amdgcn_lerp Literal:$c, $c, One), (KnownBits $c, $c, $c)>;
def Value : IntrinsicFamily<[llvm_i32_ty], [FamilyMember<int_amdgcn_sad_hi_u8, [0]>]>;
def OfValue : Fold<(Value (add $first, Zero):$second), (Value $first)>;

// Variables that meet types, macros, keywords, locals and each other.
def Types : Fold<(int_amdgcn_sad_u8 $subtarget, $subtarget, $arrayRef), (Use $arrayRef),
                 when = (all IsWave64)>;
def Macros : Fold<(int_amdgcn_sad_u16 (add $pRId64, $iNT_MAX), (sub $e_o_f, $nULL),
                                      (mul $l_tmpnam, $dEBUG_TYPE)),
                  (add (add (add $pRId64, $iNT_MAX), (add $e_o_f, $nULL)),
                       (add $l_tmpnam, $dEBUG_TYPE))>;
def Locals : Fold<(int_amdgcn_fma_legacy (fadd $flags, $floatBuilder):$iI,
                                         (fsub $class, $Class):$iC, (fmul $result, $f)),
                  (CopyFlags (fadd (fadd (fadd $flags, $floatBuilder), (fadd $class, $Class)),
                                   (fadd (fadd $result, $f), (fadd $iI, $iC)))),
                  when = (all FunctionHas<"amdgpu-ieee">)>;

def Words : Fold<(int_amdgcn_cubeid (fadd $site, $value):$rule,
                                    (uitofp (compare_ints $iCmpInst, $constant, $widthsUpTo)),
                                    (fmul $floatBuilder, $type)),
                 (fadd (fadd $site, $value), (fadd $floatBuilder, $type)),
                 where = [(not (is_constant $constant))]>;

// These stand in the C++ as they are written.
def EOF : Subtarget<["gfx9"]>;
def STATISTIC : Subtarget<["gfx10"]>;
def DEBUG_TYPE : Subtarget<["gfx11"]>;
def IsErrno : Predicate<(elements APInt:$errno, APInt:$NULL), [{ return errno == NULL; }]>;
def Conditions : Fold<(int_amdgcn_msad_u8 Literal:$a, Literal:$b, $c), (Use $c),
                      when = (any EOF, STATISTIC, DEBUG_TYPE), where = [(IsErrno $a, $b)]>;

def HugeVal : ImplicitInput<"amdgpu-no-huge-val">;
def IntMax : ImplicitInput<"amdgpu-no-int-max">;
def : Semantics<[int_amdgcn_s_getpc], [Needs<[HugeVal, IntMax]>]>;

def Ends : FactTable<"type_i_d", "getEnd", "A table.", ["e_o_f", "n_u_l_l", "class"]>;
def : Semantics<[int_amdgcn_s_getpc], [TableAnswer<Ends, "n_u_l_l">]>;

#ifdef KEYWORD
// KEYWORD: [[@LINE+1]]:5: error: the C++ of a helper cannot have a parameter named new
def IsNew : Predicate<(elements APInt:$new), [{ return true; }]>;
#endif
