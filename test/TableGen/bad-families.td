// RUN: not %tblgen -gen-folds %s 2>&1 | FileCheck %s --implicit-check-not=error:

include "AMDGPUSemantics.td"

class OfFloats<FamilyMember member, list<ConstantOperand> absent = []>
    : IntrinsicFamily<[llvm_anyfloat_ty], [member], absent>;

// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: operand 1 of llvm.amdgcn.sin does not exist
def PastTheEnd : OfFloats<FamilyMember<int_amdgcn_sin, [1]>>;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: operand 1 of llvm.amdgcn.class may not be a floating-point type
def OtherType : OfFloats<FamilyMember<int_amdgcn_class, [1]>>;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: a family is made of LLVM's own target intrinsics
def Generic : OfFloats<FamilyMember<int_fabs, [0]>>;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: llvm.amdgcn.sin needs a sibling
def NoSibling : OfFloats<FamilyMember<int_amdgcn_sin, [0]>, [PosZeroFP]>;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: llvm.amdgcn.cos is not an intrinsic of LLVM that takes the other operands
def BadSibling : OfFloats<FamilyMember<int_amdgcn_sin, [0], [], [int_amdgcn_cos]>, [NaN]>;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: a family has one operand or two
def NoOperands : IntrinsicFamily<[], []>;

// CHECK-DAG: :[[@LINE+1]]:1: error: DropOperand is for a family that has siblings
def : Fold<(ImageGradients AnyZeroFP), (DropOperand)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a rule for a family gives (DropOperand)
def : Fold<(ImageWithMip One), (Use Zero)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a family can only be the call that a rule folds
def : Fold<(int_amdgcn_sffbh (ImageWithMip ?)), (Use Zero)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: where an operand has several places
def : Fold<(ImageGradients $x), (ImageGradients (fneg $x))>;

// CHECK-DAG: :[[@LINE+1]]:1: error: never_nan cannot ask about $x, which may be i32
def : Fold<(int_amdgcn_prng_b32 $x), (Use $x), where = [(never_nan $x)]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: never_nan asks about a value that the pattern does not look into
def : Fold<(int_amdgcn_sin (fneg ?):$x), (Use $x), where = [(never_nan $x)]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: is_uniform asks about one name below
def : Fold<(int_amdgcn_sin $x), (Use $x), where = [(is_uniform $y)]>;
// CHECK-DAG: :[[@LINE+1]]:1: error: only a guard or a helper can take the answer
def : Fold<(int_amdgcn_prng_b32 $x), (Use (known_ones $x))>;
// CHECK-DAG: :[[@LINE+1]]:1: error: Again takes the name of an any_unary or any_binary
def : Fold<(int_amdgcn_sin (fneg $x):$op), (Again $op, $x)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: DemandBits takes an operand that may be any integer
def : Fold<(int_amdgcn_mul_u24 $x, $y), (DemandBits $x, $y)>;

let CheckedAgainst = "nothing", Source = "nothing" in
// CHECK-DAG: :[[@LINE+1]]:1: error: only a pure target intrinsic with operands is folded from its meaning
def : Meaning<(int_amdgcn_wqm_vote $x), (Use $x)>;

let CheckedAgainst = "nothing", Source = "nothing" in
// CHECK-DAG: :[[@LINE+1]]:1: error: the meaning leaves every result open
def : Meaning<(int_amdgcn_prng_b32 $x), (select IsWave32, $x, 0)>;

// CHECK-DAG: :[[@LINE+1]]:1: error: an Example gives numbers, types or the attributes
def : Fold<(int_amdgcn_prng_b32 $x), (Use $x), sample = (example "junk":$x)>;
// CHECK-DAG: :[[@LINE+1]]:1: error: a rule that allows StrictFPCalls cannot build calls
def : Fold<(int_amdgcn_sin $x), (int_sqrt $x), allow = [StrictFPCalls, StrictFPResult]>;
