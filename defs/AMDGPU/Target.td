//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// AMDGPU's address spaces, calling conventions and subtargets.
//
//===----------------------------------------------------------------------===//

def AMDGPU : Target<["amdgcn", "r600"], ["amdgcn", "r600"]> {
  let RequiresDecisions = true;
}

defvar FlatAddressSpace = 0;
defvar RegionAS = 2;
defvar LDSAddressSpace = 3;
defvar PrivateAS = 5;

def CodeObjects
    : CodeObjectVersions<"amdhsa_code_object_version", [4, 5, 6], default = 6>;
def V5 : CodeObjectAtLeast<5>;

def : HiddenArgumentBlock<[4], 56>;
def : HiddenArgumentBlock<[5, 6], 256>;

def : InputAttributePrefix<"amdgpu-no-">;

let IsEntry = true in {
  def : CallingConvention<"AMDGPU_KERNEL", "amdgpu_kernel">;
  def : CallingConvention<"SPIR_KERNEL", "spir_kernel">;
}

let IsGraphics = true in {
  foreach Stage = ["VS", "LS", "HS", "ES", "GS", "PS", "CS"] in
    def : CallingConvention<"AMDGPU_" # Stage, "amdgpu_" # !tolower(Stage)> {
      let IsEntry = true;
    }
  def : CallingConvention<"AMDGPU_CS_Chain", "amdgpu_cs_chain">;
  def : CallingConvention<"AMDGPU_CS_ChainPreserve",
                          "amdgpu_cs_chain_preserve">;
  def : CallingConvention<"AMDGPU_Gfx", "amdgpu_gfx">;
#ifdef LLVM_22_OR_LATER
  def : CallingConvention<"AMDGPU_Gfx_WholeWave", "amdgpu_gfx_whole_wave">;
#endif
}

def : UniformArguments<"inreg">;

include "AMDGPU/Features.td"

// These two names are parameters of intrinsicToAttrMask.
def HasApertureRegs : Subtarget<["aperture-regs"]>;
def SupportsGetDoorBellID
    : Subtarget<["gfx10", "gfx11", "gfx12", "gfx13", "gfx9"]>;

def HasGFX90AInsts : Subtarget<["gfx90a-insts"]>;
def IsGFX7Plus : Subtarget<["gfx10", "gfx11", "gfx12", "gfx13", "gfx9",
                            "volcanic-islands", "sea-islands"]>;
def IsGFX10Plus : Subtarget<["gfx10", "gfx11", "gfx12", "gfx13"]>;
def IsGFX9Plus : Subtarget<["gfx9", "gfx10", "gfx11", "gfx12", "gfx13"]>;
def IsGFX12Plus : Subtarget<["gfx12", "gfx13"]>;
def Has16BitInsts : Subtarget<["16-bit-insts"]>;
def HasA16 : Subtarget<["a16"]>;
def HasG16 : Subtarget<["g16"]>;
let About = "the wave size" in {
  def HasWavefrontSize32 : Subtarget<["wavefrontsize32"]>;
  def HasWavefrontSize64 : Subtarget<["wavefrontsize64"]>;
}

#ifdef ISEM_IN_TREE
// The backend's own subtarget has neither feature until the size is known.
def IsWave32
    : NamedCondition<(all HasWavefrontSize32, (not HasWavefrontSize64))>;
def IsWave64 : NamedCondition<(all HasWavefrontSize64)>;
#else
// A function that names no processor may yet be compiled for either wave size,
// but MCSubtargetInfo always reports one. So the size counts as known only with
// a generation, and not with GFX6, which is reported given no features at all.
def IsWave32 : NamedCondition<(all HasWavefrontSize32, IsGFX10Plus)>;
def IsWave64 : NamedCondition<(all HasWavefrontSize64, IsGFX7Plus)>;

def : AlwaysHolds<(any HasWavefrontSize64, HasWavefrontSize32)>;
def : AlwaysHolds<(not (all HasWavefrontSize64, HasWavefrontSize32))>;
#endif

def : AlwaysHolds<(any (not SupportsGetDoorBellID), IsGFX7Plus)>;
def : AlwaysHolds<(any (not SupportsGetDoorBellID), HasApertureRegs)>;
def : AlwaysHolds<(any (not IsGFX10Plus), SupportsGetDoorBellID)>;

// In IEEE mode, a signaling NaN is not ignored as a quiet one is. Shaders start
// without it and kernels with it, and from GFX12 on there is no such mode.
def IEEEModeIsOff : NamedCondition<
    (any FunctionAttributeIs<"amdgpu-ieee", "false">,
         (all (not FunctionHas<"amdgpu-ieee">), InGraphicsFunction,
              InEntryFunction))>;
def IEEEModeIsOn : NamedCondition<
    (all (not IsGFX12Plus), (not IEEEModeIsOff),
         (any FunctionAttributeIs<"amdgpu-ieee", "true">,
              (all (not FunctionHas<"amdgpu-ieee">),
                   (not InGraphicsFunction))))>;
