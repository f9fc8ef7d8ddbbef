// RUN: rm -rf %t && mkdir %t
// RUN: not %tblgen -gen-all %s -o %t/X.json 2> %t.err
// RUN: FileCheck %s --implicit-check-not=warning: --implicit-check-not=error: < %t.err
// RUN: ls -A %t | count 0

// Every action and every tool says the same.
// RUN: not %tblgen -gen-attributor %s -o %t.out 2>&1 | diff - %t.err
// RUN: not %tblgen -lint %s -o %t.out 2>&1 | FileCheck %s
// RUN: not isem-prove %s 2>&1 | FileCheck %s
// RUN: %tblgen -print-records %s -o %t.out 2>&1 | sed 's/: warning: /: error: /' | FileCheck %s

include "AMDGPUSemantics.td"

class New<list<IntrinsicProperty> properties, list<LLVMType> result = [llvm_i32_ty]>
    : DefaultAttrsIntrinsic<result, [], properties> {
  let TargetPrefix = "amdgcn";
}

//===--- Features ---------------------------------------------------------===//

// CHECK: slips.td:[[@LINE+2]]:5: error: 'aperture-reg' is not a known subtarget feature, so no subtarget has it; did you mean 'aperture-regs'?
// CHECK: note: {{.*}} KnownSubtargetFeatures<["aperture-reg"]>
def Misspelt : Subtarget<["dpp", "aperture-reg"]>;
// CHECK: slips.td:[[@LINE+1]]:5: error: 'DPP8' is not {{.*}} did you mean 'dpp8'?
def WrongCase : Subtarget<["DPP8"]>;
// CHECK: slips.td:[[@LINE+1]]:5: error: 'mai' is not {{.*}} did you mean 'mai-insts'?
def CutShort : Subtarget<["mai"]>;
// CHECK: slips.td:[[@LINE+1]]:5: error: 'quantum-lanes' is not {{.*}} has it{{$}}
def Invented : Subtarget<["quantum-lanes"]>;
// CHECK: slips.td:[[@LINE+2]]:5: error: 'gfx90a' is a processor and not a subtarget feature, so no subtarget has it; did you mean 'gfx90a-insts'?
// CHECK: slips.td:[[@LINE+1]]:5: error: 'gfx1100' is a processor {{.*}} did you mean 'gfx11'?
def Processors : Subtarget<["gfx90a", "gfx1100"]>;

def Declared : Subtarget<["tile-insts", "gfx13"]>;
def : KnownSubtargetFeatures<["tile-insts"]>;

//===--- Attributes -------------------------------------------------------===//

// CHECK: slips.td:[[@LINE+2]]:{{[0-9]+}}: error: 'sanitize_adress' is not an attribute of LLVM or of an input; did you mean 'sanitize_address'?
// CHECK: note: {{.*}} KnownNames<["sanitize_adress"]>
def Sanitized : NamedCondition<(any FunctionHas<"sanitize_adress">,
                                    FunctionHas<"acme-checked">)>;
// CHECK: slips.td:[[@LINE+1]]:{{[0-9]+}}: error: 'instrument-function-entyr' is not an attribute of LLVM or of an input; did you mean 'instrument-function-entry'?
def Hooked : FunctionHas<"instrument-function-entyr">;
// CHECK: slips.td:[[@LINE+1]]:{{[0-9]+}}: error: 'agnet' is not a known scope; did you mean 'agent'?
def OfAgent : InSyncScope<["agnet", "workgroup"]>;
// CHECK: slips.td:[[@LINE+1]]:{{[0-9]+}}: error: 'amdgpu.no.remote.memroy' is not a known kind of metadata; did you mean 'amdgpu.no.remote.memory'?
def MayBeRemote : LacksMetadata<["amdgpu.no.remote.memroy"]>;

//===--- Names that may be absent -----------------------------------------===//

// CHECK: slips.td:[[@LINE+1]]:1: error: there is no intrinsic 'int_amdgcn_s_slep_var', so the record says nothing of it; did you mean 'int_amdgcn_s_sleep_var'?
def : SemanticsIfExists<["int_amdgcn_s_slep_var"], [Needs<[QueuePtr]>]>;
// CHECK: slips.td:[[@LINE+1]]:1: error: {{.*}} did you mean 'int_amdgcn_queue_ptr'?
def : SemanticsIfExists<["int_queue_ptr"], [Needs<[QueuePtr]>]>;
// CHECK: slips.td:[[@LINE+1]]:1: error: {{.*}} did you mean 'int_amdgcn_s_sleep_var'?
def : SemanticsIfExists<["int_amdgcn_s_var_sleep"], [Needs<[QueuePtr]>]>;
// CHECK: slips.td:[[@LINE+1]]:1: error: there is no intrinsic 'int_amdgcn.no.such.thing', so the record says nothing of it{{$}}
def : SemanticsIfExists<["int_amdgcn.no.such.thing"], [Needs<[QueuePtr]>]>;

// CHECK: slips.td:[[@LINE+1]]:1: error: no intrinsic's name matches 'llvm.amdgcn.s.slep*'; if another LLVM has them
def : SemanticsMatching<["llvm.amdgcn.s.slep*"], [Needs<[QueuePtr]>]>;
// CHECK: slips.td:[[@LINE+1]]:1: error: no intrinsic's name matches 'llvm.amdgcn.s.slep.var'
def : SemanticsMatching<["llvm.amdgcn.s.{sleep,slep.var}"], [Needs<[QueuePtr]>]>;
// CHECK: slips.td:[[@LINE+1]]:1: error: no intrinsic's name matches 'llvm.amdgcn.raw.bufer.*'
def : ConvergentFamilies<["llvm.amdgcn.raw.bufer."]>;

def : SemanticsIfExists<["int_amdgcn_not_yet_invented"], [Needs<[QueuePtr]>]>;
if !exists<Intrinsic>("int_amdgcn_s_sleep_var2") then
  def : SemanticsIfExists<["int_amdgcn_s_sleep_var2"], [Needs<[QueuePtr]>]>;

//===--- Inputs -----------------------------------------------------------===//

// CHECK: slips.td:[[@LINE+1]]:5: error: nothing reads or needs 'Unused', so any function can be given "amdgpu-no-unused"; if that is meant, say so with `def : UnusedInputs<[Unused]>;`
def Unused : ImplicitInput<"amdgpu-no-unused">;
def Reserved : ImplicitInput<"amdgpu-no-reserved">;
def : UnusedInputs<[Reserved]>;
def Implied : ImplicitInput<"amdgpu-no-implied">;
def : Implies<HeapPtr, [Implied]>;
def OfInstruction : ImplicitInput<"amdgpu-no-of-instruction">;
def : InstructionSemantics<["Load"], [], [Needs<[OfInstruction]>]>;

// CHECK: slips.td:[[@LINE+2]]:5: error: the attribute 'amdgpu-tile-id' does not follow the pattern 'amdgpu-no-<lower-case-words>'; did you mean 'amdgpu-no-tile-id'?
// CHECK: note: {{.*}} InputAttributePrefix<"amdgpu-tile-id">
def LacksNo : ImplicitInput<"amdgpu-tile-id">;
// CHECK: slips.td:[[@LINE+1]]:5: error: {{.*}} did you mean 'amdgpu-no-tile-row'?
def WrongTarget : ImplicitInput<"amdgcn-no-Tile_Row">;
def OwnPrefix : ImplicitInput<"acme-no-tile">;
def : InputAttributePrefix<"acme-no-">;
def WholeName : ImplicitInput<"Tile_Unused">;
def : InputAttributePrefix<"Tile_Unused">;
def : Implies<HeapPtr, [WholeName]>;

def : HiddenArgument<OwnPrefix, [5, 6], 248>;
// CHECK: slips.td:[[@LINE+2]]:1: error: HiddenArgument<LacksNo, [4], 128> lies outside the 56 bytes of hidden arguments in code object version 4
// CHECK: note: {{.*}} HiddenArgumentBlock<[4], 136>
def : HiddenArgument<LacksNo, [4], 128>;
// CHECK: slips.td:[[@LINE+1]]:1: error: HiddenArgument<WrongTarget, [5, 6], 256, 1> lies outside the 256 bytes {{.*}} version 6
def : HiddenArgument<WrongTarget, [5, 6], 256, 1>;
def : HiddenArgumentBlock<[5], 512>;

//===--- New intrinsics ---------------------------------------------------===//

// CHECK: slips.td:[[@LINE+1]]:5: error: llvm.amdgcn.halt is both noreturn and willreturn
def int_amdgcn_halt : New<[IntrNoReturn], []>;
def int_amdgcn_stop : New<[IntrNoReturn], []>;
def : Semantics<[int_amdgcn_stop], [Lacks<IntrWillReturn>]>;

// CHECK: slips.td:[[@LINE+1]]:5: error: llvm.amdgcn.ds.gws.peek is not convergent, unlike its siblings llvm.amdgcn.ds.gws.*; if that is meant, state NotConvergent for it
def int_amdgcn_ds_gws_peek : New<[], []>;
// CHECK: slips.td:[[@LINE+1]]:5: error: llvm.amdgcn.s.wait.tiles has no side effects, unlike its siblings llvm.amdgcn.s.wait.*
def int_amdgcn_s_wait_tiles : New<[IntrNoMem, IntrConvergent]>;
def : Semantics<[int_amdgcn_s_wait_tiles], [ResultFollowsOperands<>]>;
// CHECK: slips.td:[[@LINE+1]]:5: error: llvm.amdgcn.workitem.id.w needs no input, unlike its siblings llvm.amdgcn.workitem.id.*
def int_amdgcn_workitem_id_w : New<[IntrNoMem]>;

def int_amdgcn_workgroup_id_w : New<[IntrNoMem]>;
def : Semantics<[int_amdgcn_workgroup_id_w], [NeedsNothing]>;
def int_amdgcn_s_tile_count : New<[IntrNoMem]>;

//===--- Rules ------------------------------------------------------------===//

let TargetPrefix = "amdgcn" in
foreach Name = ["blur", "swirl", "twist", "tick", "tock"] in
  def int_amdgcn_ # Name : DefaultAttrsIntrinsic<[llvm_i32_ty],
      [llvm_i32_ty, llvm_i32_ty], [IntrNoMem]>;

// CHECK: slips.td:[[@LINE+1]]:5: error: the result of 'Same' is its pattern, so the rule changes nothing
def Same : Fold<(int_amdgcn_blur $x, 3), (int_amdgcn_blur $x, 3)>;
// CHECK: slips.td:[[@LINE+1]]:5: error: the result of 'SameOperand' is its pattern
def SameOperand : Fold<(int_amdgcn_blur $x, 4), (SetOperand $x, $x)>;

def SwirlOfZero : Fold<(int_amdgcn_swirl $x, 0), (Use $x)>;
// CHECK: slips.td:[[@LINE+1]]:5: error: the result of 'Swap' matches its pattern, so the rule never stops firing; {{.*}} `allow = [RewritingInACycle]`
def Swap : Fold<(int_amdgcn_swirl $x, $y), (int_amdgcn_swirl $y, $x), after = [SwirlOfZero]>;

def TwistOfZero : Fold<(int_amdgcn_twist $x, 0), (Use $x)>;
def Settles : Fold<(int_amdgcn_twist $x, $y), (int_amdgcn_twist $x, 0), after = [TwistOfZero]>;

def Tick : Fold<(int_amdgcn_tick $x, 1), (int_amdgcn_tock $x, 1)>;
// CHECK: slips.td:[[@LINE+1]]:5: error: 'Tock', then 'Tick' rewrite each other's results for ever
def Tock : Fold<(int_amdgcn_tock $x, 1), (int_amdgcn_tick $x, 1)>;
def MeantTick : Fold<(int_amdgcn_tick $x, 2), (int_amdgcn_tock $x, 2), allow = [RewritingInACycle]>;
def MeantTock : Fold<(int_amdgcn_tock $x, 2), (int_amdgcn_tick $x, 2)>;
