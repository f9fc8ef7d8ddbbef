//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// AMDGPU's address spaces, calling conventions and subtargets.
//
//===----------------------------------------------------------------------===//

def AMDGPU : Target<["amdgcn", "r600"], ["amdgcn", "r600"]>;

defvar RegionAS = 2;
defvar LocalAS = 3;
defvar PrivateAS = 5;

def CodeObjects
    : CodeObjectVersions<"amdhsa_code_object_version", [4, 5, 6], default = 6>;
def V5 : CodeObjectAtLeast<5>;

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
  def : CallingConvention<"AMDGPU_Gfx_WholeWave", "amdgpu_gfx_whole_wave">;
}

// These two names are parameters of intrinsicToAttrMask.
def HasApertureRegs : Subtarget<["aperture-regs"]>;
def SupportsGetDoorBellID : Subtarget<["gfx10", "gfx11", "gfx12", "gfx9"]>;

def HasGFX90AInsts : Subtarget<["gfx90a-insts"]>;
def IsGFX10Plus : Subtarget<["gfx10", "gfx11", "gfx12"]>;
def HasWavefrontSize32 : Subtarget<["wavefrontsize32"]>;
def IsWave64 : Subtarget<["wavefrontsize64"]>;

// MCSubtargetInfo reports wave32 for a function that names no processor,
// although such a function may yet be compiled for wave64.
def IsWave32 : NamedCondition<(all HasWavefrontSize32, IsGFX10Plus)>;

def : AlwaysHolds<(any IsWave64, HasWavefrontSize32)>;
def : AlwaysHolds<(not (all IsWave64, HasWavefrontSize32))>;
def : AlwaysHolds<(any (not SupportsGetDoorBellID), HasApertureRegs)>;
def : AlwaysHolds<(any (not IsGFX10Plus), SupportsGetDoorBellID)>;
