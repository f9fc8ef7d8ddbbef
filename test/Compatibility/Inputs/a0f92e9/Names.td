include "AMDGPU.td"

// It hides the project's rule.
def UbfeToShifts : Fold<(int_amdgcn_ubfe $x, 0, 31), (and $x, 0x7fffffff)>;

defvar HasPermutes  = Subtarget<["gfx8-insts"]>;
defvar IsSmall =
    Criterion<(lanes APInt:$X), (icmp_ult $X, 8)>;
defvar PermOfZeros = Fold<(int_amdgcn_perm 0, 0, Literal:$picks), (Use 0),
                          when = (all HasPermutes), where = [(IsSmall $picks)]>;
defvar Inputs = [DispatchPtr];

def AlignByNothing : Fold<(int_amdgcn_alignbyte ?, $low, Literal:$count), (Use $low),
                          where = [(LowFiveBitsClear $count)]>;

// The release counted the named rules too, and called this AmdgcnSqrtRule4.
def : Fold<(int_amdgcn_sqrt (f32 FPValue<"1.0">:$one)), (Use $one)>;

def SharedGlobals : GlobalSemantics<[LocalAS], [Needs<Inputs>]>;

let YieldsToForks = true in
def : Semantics<[int_amdgcn_s_sleep], [Needs<Inputs>]>;
let YieldsToForks = true in {
  def : Semantics<[int_amdgcn_s_nop], [Needs<Inputs>]>;
}
let YieldsToForks = true, Reason = "It asks the queue." in
def : Semantics<[int_amdgcn_s_setprio], [Needs<Inputs>]>;

def AlignByKnown : Fold<(int_amdgcn_lerp $x, 3, 5), (Use $x),
                        where = [(LowFiveBitsClear (known_ones $x))]>;
