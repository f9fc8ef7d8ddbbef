//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// How isem-audit calls the intrinsics for which a guess would not do.
//
//===----------------------------------------------------------------------===//

class Recipe<string glob, list<string> types = [], list<string> operands = []>
    : CallRecipe<"llvm.amdgcn." # glob, types, operands>;

defvar I32x2 = "<2 x i32>";
defvar I32x3 = "<3 x i32>";
defvar I32x4 = "<4 x i32>";
defvar I32x8 = "<8 x i32>";
defvar I32x16 = "<16 x i32>";
defvar I16x8 = "<8 x i16>";
defvar I16x16 = "<16 x i16>";
defvar F32x2 = "<2 x float>";
defvar F32x4 = "<4 x float>";
defvar F32x8 = "<8 x float>";
defvar F32x16 = "<16 x float>";
defvar F16x8 = "<8 x half>";
defvar F16x16 = "<16 x half>";
defvar F16x32 = "<32 x half>";
defvar BF16x8 = "<8 x bfloat>";
defvar BF16x16 = "<16 x bfloat>";
defvar BF16x32 = "<32 x bfloat>";

//===--- Both sides of the records' conditions ----------------------------===//

foreach Segment = ["ptr addrspace(3)", "ptr addrspace(5)"] in {
  def : Recipe<"addrspacecast.nonnull", ["ptr", Segment]>;
  def : Recipe<"addrspacecast.nonnull", [Segment, "ptr"]>;
}

def : CallRecipe<"llvm.{,debug}trap">;
def : CallRecipe<"llvm.ubsantrap">;
def : CallRecipe<"llvm.{,debug,ubsan}trap"> {
  let CallAttributes = ["trap-func-name=handler"];
}

def : CallRecipe<"llvm.{read,read_volatile,write}_register", [], ["0=m0"]>;

//===--- Control flow and special calling conventions ---------------------===//

#ifdef LLVM_22_OR_LATER
def : Recipe<"call.whole.wave", ["i32", "ptr"], ["0=@callee"]> {
  let Declarations = "declare amdgpu_gfx_whole_wave i32 @callee(i1)";
}
#endif

let Triple = "amdgcn-amd-amdpal" in {
  let CallingConv = "amdgpu_cs_chain" in {
    def : Recipe<"cs.chain", ["ptr", "i32", "i32", "i32"]> {
      let InRegOperands = [2];
    }
    def : Recipe<"set.inactive.chain.arg", [], ["1=%vector"]>;
  }
  let CallingConv = "amdgpu_ps" in
  def : Recipe<"init.exec.from.input", [], ["0=%scalar", "1=8"]>;
}

def : Recipe<"implicit.buffer.ptr"> {
  let Triple = "amdgcn-mesa-mesa3d";
  let CallingConv = "amdgpu_ps";
}

def : Recipe<"exp.compr", ["<2 x half>"]>;

//===--- Lanes ------------------------------------------------------------===//

// The operand is the predicate, here "equal".
def : Recipe<"icmp", [], ["2=32"]>;
def : Recipe<"fcmp", [], ["2=1"]>;

#ifdef LLVM_22_OR_LATER
def : Recipe<"wave.reduce.f*", ["float"]>;
#endif

//===--- Images -----------------------------------------------------------===//

// The operand is the channel mask; with none set, there would be no access.
def : Recipe<"image.{sample,getlod}.*", ["*", I32x8, I32x4], ["0=1"]>;
def : Recipe<"image.gather4.*", [F32x4, "*", I32x8, I32x4], ["0=1"]>;
def : Recipe<"image.{load,getresinfo}.*", ["float", "*", I32x8], ["0=1"]>;
def : Recipe<"image.msaa.load.*", [F32x4, "*", I32x8], ["0=1"]>;
def : Recipe<"image.store.*", ["float", "*", I32x8], ["1=1"]>;
def : Recipe<"image.atomic.*", ["*", I32x8]>;

//===--- Loads whose name gives their width -------------------------------===//

def : Recipe<"{cluster.load,*.load.monitor}.b64", [I32x2]>;
def : Recipe<"{cluster.load,*.load.monitor}.b128", [I32x4]>;
def : Recipe<"{ds,global}.{load,read}.tr{,4,8}.b64", [I32x2]>;
def : Recipe<"{ds,global}.{load,read}.tr6.b96", [I32x3]>;
def : Recipe<"{ds,global}.load.tr{,16}.b128", [I16x8]>;
def : Recipe<"ds.read.tr16.b64", ["<4 x i16>"]>;

//===--- Matrices, in a wave of 32 lanes ----------------------------------===//

def : Recipe<"mfma.scale.*", [I32x8, I32x8]>;

def : Recipe<"wmma.f32.16x16x16.f16", [F32x8, F16x16]>;
def : Recipe<"wmma.f32.16x16x16.bf16", [F32x8, I16x16]>;
def : Recipe<"wmma.f16.16x16x16.f16{,.tied}", [F16x16, F16x16]>;
def : Recipe<"wmma.bf16.16x16x16.bf16{,.tied}", [I16x16, I16x16]>;
def : Recipe<"wmma.i32.16x16x16.iu8", [I32x8, I32x4]>;
def : Recipe<"wmma.i32.16x16x{16,32}.iu4", [I32x8, I32x2]>;
def : Recipe<"wmma.f32.16x16x16.??8.??8", [F32x8, I32x2]>;
def : Recipe<"wmma.f32.16x16x4.f32", [F32x8, F32x2]>;
def : Recipe<"wmma.f32.16x16x32.f16", [F32x8, F16x16]>;
def : Recipe<"wmma.f32.16x16x32.bf16", [F32x8, BF16x16]>;
def : Recipe<"wmma.f16.16x16x32.f16", [F16x8, F16x16]>;
def : Recipe<"wmma.bf16.16x16x32.bf16", [BF16x8, BF16x16]>;
def : Recipe<"wmma.bf16f32.16x16x32.bf16", [BF16x8, BF16x16, F32x8]>;
def : Recipe<"wmma.i32.16x16x64.iu8", [I32x8, I32x8]>;
def : Recipe<"wmma.{,scale.,scale16.}f32.16x16x128.f8f6f4",
             [F32x8, I32x16, I32x16]>;
def : Recipe<"wmma.{,scale.,scale16.}f32.32x16x128.f4",
             [F32x16, I32x16, I32x8]>;

def : Recipe<"swmmac.f32.16x16x32.f16", [F32x8, F16x8, F16x16, "i16"]>;
def : Recipe<"swmmac.f32.16x16x32.bf16", [F32x8, I16x8, I16x16, "i16"]>;
def : Recipe<"swmmac.f16.16x16x32.f16", [F16x8, F16x8, F16x16, "i16"]>;
def : Recipe<"swmmac.bf16.16x16x32.bf16", [I16x8, I16x8, I16x16, "i16"]>;
def : Recipe<"swmmac.f32.16x16x32.??8.??8", [F32x8, I32x2, I32x4, "i16"]>;
def : Recipe<"swmmac.i32.16x16x32.iu8", [I32x8, I32x2, I32x4, "i16"]>;
def : Recipe<"swmmac.i32.16x16x32.iu4", [I32x8, "i32", I32x2, "i16"]>;
def : Recipe<"swmmac.i32.16x16x64.iu4", [I32x8, I32x2, I32x4, "i32"]>;
def : Recipe<"swmmac.f32.16x16x64.f16", [F32x8, F16x16, F16x32, "i16"]>;
def : Recipe<"swmmac.f16.16x16x64.f16", [F16x8, F16x16, F16x32, "i16"]>;
def : Recipe<"swmmac.{,bf16}f32.16x16x64.bf16",
             [F32x8, BF16x16, BF16x32, "i16"]>;
def : Recipe<"swmmac.bf16.16x16x64.bf16", [BF16x8, BF16x16, BF16x32, "i16"]>;
def : Recipe<"swmmac.i32.16x16x128.iu8", [I32x8, I32x8, I32x16, "i64"]>;

foreach Sum = [["f32", F32x8], ["f16", F16x8]] in {
  def : Recipe<"wmma." # Sum[0] # ".16x16x64.??8.??8", [Sum[1], I32x8]>;
  def : Recipe<"wmma." # Sum[0] # ".16x16x128.??8.??8", [Sum[1], I32x16]>;
  def : Recipe<"swmmac." # Sum[0] # ".16x16x128.??8.??8",
               [Sum[1], I32x8, I32x16, "i64"]>;
}
