include "AMDGPUSemantics.td"

let TargetPrefix = "amdgcn" in
def int_amdgcn_zz : Intrinsic<[llvm_anyint_ty], [LLVMMatchType<0>, llvm_ptr_ty,
                               LLVMExtendedType<0>], [IntrNoMem, IntrWillReturn]>;

def Speed : FactTable<"speed", "", "", ["slow", "normal"], default = "normal",
                      conditional = true>;
def Flat : FactTable<"flat", "", "", perOperand = true>;
def Unset : FactTable<"unset", "", "">;

def : Semantics<[int_amdgcn_zz], [
  Needs<[QueuePtr], when = (all (not HasApertureRegs), V5)>,
  CallsOut<when = (all IsWave32)>, IsConvergent, NoFree<ArgIndex<1>>,
  TableAnswer<Speed, "slow", when = (all IsWave64, InEntryFunction)>,
  InTable<Flat, ArgIndex<1>>, ResultIsDivergent<>], "It is \"odd\" \\ slow.">;

let TargetPrefix = "amdgcn" in
def int_amdgcn_zy : DefaultAttrsIntrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;
def : Meaning<(int_amdgcn_zy $x), (add $x, $x), "The fork's guide.">;
def ZyOfZero : Fold<(int_amdgcn_zy Zero), (Use Zero), when = (all IsGFX10Plus)>;
