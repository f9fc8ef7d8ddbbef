/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* AMDGPU tables                                                              *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from AMDGPUSemantics.td. GET_TABLES gives a query for
// each FactTable.

#ifdef GET_TABLES
#undef GET_TABLES

#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsR600.h"

#ifndef ISEM_LIB_RUNTIME_HOSTLLVM_H
#define ISEM_LIB_RUNTIME_HOSTLLVM_H

#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Intrinsics.h"

namespace llvm::isem {

/// The name of a feature or a processor.
template <typename KeyValueT> StringRef getKey(const KeyValueT &Entry) {
#if LLVM_VERSION_MAJOR >= 23
  return Entry.key();
#else
  return Entry.Key;
#endif
}

/// Whether the intrinsic can have \p Signature, and with which overloads.
inline bool findOverloads(Intrinsic::ID IID, FunctionType *Signature,
                          SmallVectorImpl<Type *> &Overloads) {
#if LLVM_VERSION_MAJOR >= 23
  return Intrinsic::isSignatureValid(IID, Signature, Overloads);
#else
  return Intrinsic::getIntrinsicSignature(IID, Signature, Overloads);
#endif
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_HOSTLLVM_H

#ifndef ISEM_LIB_RUNTIME_SUBTARGETS_H
#define ISEM_LIB_RUNTIME_SUBTARGETS_H

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/CommandLine.h"

namespace llvm::isem {

/// Unlike MCSubtargetInfo::checkFeatures, this accepts an unknown feature.
LLVM_ATTRIBUTE_NOINLINE inline bool hasFeature(const MCSubtargetInfo &STI,
                                               StringRef Name) {
  ArrayRef<SubtargetFeatureKV> Features = STI.getAllProcessorFeatures();
  const SubtargetFeatureKV *Found = lower_bound(Features, Name);
  return Found != Features.end() && getKey(*Found) == Name &&
         STI.hasFeature(Found->Value);
}

/// The module's flag decides, and then the compiler's option, if it has one.
inline unsigned readCodeObjectVersion(const Module &M, StringRef FlagName,
                                      StringRef OptionName, unsigned Default) {
  if (Metadata *Flag = M.getModuleFlag(FlagName)) {
    auto *Number = mdconst::dyn_extract<ConstantInt>(Flag);
    return Number ? Number->getLimitedValue(UINT32_MAX) / 100 : 0;
  }
  cl::Option *Option = cl::getRegisteredOptions().lookup(OptionName);
  if (!Option || !Option->getNumOccurrences())
    return Default;
  return static_cast<cl::opt<unsigned> *>(Option)->getValue();
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_SUBTARGETS_H

namespace llvm::isem::AMDGPU {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

#ifndef ISEM_AMDGPU_QUERIES
#define ISEM_AMDGPU_QUERIES

inline constexpr unsigned CodeObjectVersions[] = {4, 5, 6};

/// The result may be none of CodeObjectVersions.
inline unsigned getCodeObjectVersion(const Module &M) {
  return readCodeObjectVersion(M, "amdhsa_code_object_version",
                               "amdhsa-code-object-version", /*Default=*/6);
}

using isem::hasFeature;

/// What the records' conditions ask about a subtarget.
struct Subtarget {
  unsigned CodeObjectVersion = 0;
  bool HasWavefrontSize64 = false;
  bool HasWavefrontSize32 = false;
  bool SupportsGetDoorBellID = false;
  bool IsGFX7Plus = false;
  bool HasApertureRegs = false;
  bool IsGFX10Plus = false;
  bool HasGFX90AInsts = false;
  bool HasGlobalScratch = false;
  bool IsGFX9Plus = false;
  bool PadsWithZero = false;
  bool PadsWithFirst = false;
  bool IsGFX12Plus = false;
  bool HasDeallocMessage = false;
  bool HasWaveMessages = false;
  bool HasSmallImages = false;
  bool Has16BitInsts = false;
  bool HasA16 = false;
  bool HasG16 = false;
  bool SupportsSRAMECC = false;
};

inline Subtarget getSubtarget(const MCSubtargetInfo &STI,
                              unsigned CodeObjectVersion) {
  Subtarget ST;
  ST.CodeObjectVersion = CodeObjectVersion;
  ST.HasWavefrontSize64 = hasFeature(STI, "wavefrontsize64");
  ST.HasWavefrontSize32 = hasFeature(STI, "wavefrontsize32");
  ST.SupportsGetDoorBellID = hasFeature(STI, "gfx10") ||
                             hasFeature(STI, "gfx11") ||
                             hasFeature(STI, "gfx12") ||
                             hasFeature(STI, "gfx13") ||
                             hasFeature(STI, "gfx9");
  ST.IsGFX7Plus = hasFeature(STI, "gfx10") || hasFeature(STI, "gfx11") ||
                  hasFeature(STI, "gfx12") || hasFeature(STI, "gfx13") ||
                  hasFeature(STI, "gfx9") ||
                  hasFeature(STI, "volcanic-islands") ||
                  hasFeature(STI, "sea-islands");
  ST.HasApertureRegs = hasFeature(STI, "aperture-regs");
  ST.IsGFX10Plus = hasFeature(STI, "gfx10") || hasFeature(STI, "gfx11") ||
                   hasFeature(STI, "gfx12") || hasFeature(STI, "gfx13");
  ST.HasGFX90AInsts = hasFeature(STI, "gfx90a-insts");
  ST.HasGlobalScratch = hasFeature(STI, "globally-addressable-scratch");
  ST.IsGFX9Plus = hasFeature(STI, "gfx9") || hasFeature(STI, "gfx10") ||
                  hasFeature(STI, "gfx11") || hasFeature(STI, "gfx12") ||
                  hasFeature(STI, "gfx13");
  ST.PadsWithZero = hasFeature(STI, "default-component-zero");
  ST.PadsWithFirst = hasFeature(STI, "default-component-broadcast");
  ST.IsGFX12Plus = hasFeature(STI, "gfx12") || hasFeature(STI, "gfx13");
  ST.HasDeallocMessage = hasFeature(STI, "gfx11") || hasFeature(STI, "gfx12");
  ST.HasWaveMessages = hasFeature(STI, "gfx9") || hasFeature(STI, "gfx10");
  ST.HasSmallImages = hasFeature(STI, "gfx9") || hasFeature(STI, "gfx10") ||
                      hasFeature(STI, "gfx11");
  ST.Has16BitInsts = hasFeature(STI, "16-bit-insts");
  ST.HasA16 = hasFeature(STI, "a16");
  ST.HasG16 = hasFeature(STI, "g16");
  ST.SupportsSRAMECC = hasFeature(STI, "sramecc-support");
  return ST;
}

inline bool isEntryFunction(const Function &F) {
  switch (F.getCallingConv()) {
  case CallingConv::AMDGPU_KERNEL:
  case CallingConv::SPIR_KERNEL:
  case CallingConv::AMDGPU_VS:
  case CallingConv::AMDGPU_LS:
  case CallingConv::AMDGPU_HS:
  case CallingConv::AMDGPU_ES:
  case CallingConv::AMDGPU_GS:
  case CallingConv::AMDGPU_PS:
  case CallingConv::AMDGPU_CS:
    return true;
  default:
    return false;
  }
}

inline bool isGraphicsFunction(const Function &F) {
  switch (F.getCallingConv()) {
  case CallingConv::AMDGPU_VS:
  case CallingConv::AMDGPU_LS:
  case CallingConv::AMDGPU_HS:
  case CallingConv::AMDGPU_ES:
  case CallingConv::AMDGPU_GS:
  case CallingConv::AMDGPU_PS:
  case CallingConv::AMDGPU_CS:
  case CallingConv::AMDGPU_CS_Chain:
  case CallingConv::AMDGPU_CS_ChainPreserve:
  case CallingConv::AMDGPU_Gfx:
  case CallingConv::AMDGPU_Gfx_WholeWave:
    return true;
  default:
    return false;
  }
}

#endif // ISEM_AMDGPU_QUERIES

enum class UniformityKind { Divergent, FollowsOperands, AlwaysUniform };

/// As getUniformity, but empty if no record has an entry.
inline std::optional<UniformityKind> getUniformityIfStated(Intrinsic::ID IID) {
  switch (IID) {
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent", when = (all
  // HasGlobalScratch, OperandInAddressSpace<0, 5>)>
  // The flat address of private memory holds the number of the lane.
  case Intrinsic::amdgcn_addrspacecast_nonnull:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "always_uniform">
  // It makes one value for the whole wave.
  case Intrinsic::amdgcn_ballot:
  case Intrinsic::amdgcn_fcmp:
  case Intrinsic::amdgcn_icmp:
  case Intrinsic::amdgcn_if_break:
  case Intrinsic::amdgcn_readfirstlane:
  case Intrinsic::amdgcn_readlane:
  case Intrinsic::amdgcn_wave_reduce_add:
  case Intrinsic::amdgcn_wave_reduce_and:
  case Intrinsic::amdgcn_wave_reduce_fadd:
  case Intrinsic::amdgcn_wave_reduce_fmax:
  case Intrinsic::amdgcn_wave_reduce_fmin:
  case Intrinsic::amdgcn_wave_reduce_fsub:
  case Intrinsic::amdgcn_wave_reduce_max:
  case Intrinsic::amdgcn_wave_reduce_min:
  case Intrinsic::amdgcn_wave_reduce_or:
  case Intrinsic::amdgcn_wave_reduce_sub:
  case Intrinsic::amdgcn_wave_reduce_umax:
  case Intrinsic::amdgcn_wave_reduce_umin:
  case Intrinsic::amdgcn_wave_reduce_xor:
    return UniformityKind::AlwaysUniform;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // The callee may return anything.
  case Intrinsic::amdgcn_call_whole_wave:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "always_uniform">
  // The scalar unit gives the result.
  case Intrinsic::amdgcn_cluster_id_x:
  case Intrinsic::amdgcn_cluster_id_y:
  case Intrinsic::amdgcn_cluster_id_z:
  case Intrinsic::amdgcn_cluster_workgroup_flat_id:
  case Intrinsic::amdgcn_cluster_workgroup_id_x:
  case Intrinsic::amdgcn_cluster_workgroup_id_y:
  case Intrinsic::amdgcn_cluster_workgroup_id_z:
  case Intrinsic::amdgcn_cluster_workgroup_max_flat_id:
  case Intrinsic::amdgcn_cluster_workgroup_max_id_x:
  case Intrinsic::amdgcn_cluster_workgroup_max_id_y:
  case Intrinsic::amdgcn_cluster_workgroup_max_id_z:
  case Intrinsic::amdgcn_pops_exiting_wave_id:
  case Intrinsic::amdgcn_s_barrier_signal_isfirst:
  case Intrinsic::amdgcn_s_bitreplicate:
  case Intrinsic::amdgcn_s_get_barrier_state:
  case Intrinsic::amdgcn_s_get_named_barrier_state:
  case Intrinsic::amdgcn_s_get_waveid_in_workgroup:
  case Intrinsic::amdgcn_s_getpc:
  case Intrinsic::amdgcn_s_getreg:
  case Intrinsic::amdgcn_s_memrealtime:
  case Intrinsic::amdgcn_s_memtime:
  case Intrinsic::amdgcn_s_quadmask:
  case Intrinsic::amdgcn_s_sendmsg_rtn:
  case Intrinsic::amdgcn_s_wqm:
  case Intrinsic::amdgcn_workgroup_id_x:
  case Intrinsic::amdgcn_workgroup_id_y:
  case Intrinsic::amdgcn_workgroup_id_z:
    return UniformityKind::AlwaysUniform;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "follows_operands">
  // All lanes read the same memory at once.
  case Intrinsic::amdgcn_cluster_load_b32:
  case Intrinsic::amdgcn_cluster_load_b64:
  case Intrinsic::amdgcn_cluster_load_b128:
  case Intrinsic::amdgcn_global_load_monitor_b32:
  case Intrinsic::amdgcn_global_load_monitor_b64:
  case Intrinsic::amdgcn_global_load_monitor_b128:
  case Intrinsic::amdgcn_image_bvh8_intersect_ray:
  case Intrinsic::amdgcn_image_bvh_dual_intersect_ray:
  case Intrinsic::amdgcn_image_bvh_intersect_ray:
  case Intrinsic::amdgcn_image_gather4_2d:
  case Intrinsic::amdgcn_image_gather4_2darray:
  case Intrinsic::amdgcn_image_gather4_b_2d:
  case Intrinsic::amdgcn_image_gather4_b_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_2d:
  case Intrinsic::amdgcn_image_gather4_b_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_cube:
  case Intrinsic::amdgcn_image_gather4_b_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_b_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_b_cube:
  case Intrinsic::amdgcn_image_gather4_b_o_2d:
  case Intrinsic::amdgcn_image_gather4_b_o_2darray:
  case Intrinsic::amdgcn_image_gather4_b_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_2d:
  case Intrinsic::amdgcn_image_gather4_c_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_cube:
  case Intrinsic::amdgcn_image_gather4_c_b_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_b_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_b_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_cl_2d:
  case Intrinsic::amdgcn_image_gather4_c_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_c_cl_cube:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_cube:
  case Intrinsic::amdgcn_image_gather4_c_l_2d:
  case Intrinsic::amdgcn_image_gather4_c_l_2darray:
  case Intrinsic::amdgcn_image_gather4_c_l_cube:
  case Intrinsic::amdgcn_image_gather4_c_l_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_l_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_l_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_lz_2d:
  case Intrinsic::amdgcn_image_gather4_c_lz_2darray:
  case Intrinsic::amdgcn_image_gather4_c_lz_cube:
  case Intrinsic::amdgcn_image_gather4_c_lz_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_lz_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_lz_o_cube:
  case Intrinsic::amdgcn_image_gather4_c_o_2d:
  case Intrinsic::amdgcn_image_gather4_c_o_2darray:
  case Intrinsic::amdgcn_image_gather4_c_o_cube:
  case Intrinsic::amdgcn_image_gather4_cl_2d:
  case Intrinsic::amdgcn_image_gather4_cl_2darray:
  case Intrinsic::amdgcn_image_gather4_cl_cube:
  case Intrinsic::amdgcn_image_gather4_cl_o_2d:
  case Intrinsic::amdgcn_image_gather4_cl_o_2darray:
  case Intrinsic::amdgcn_image_gather4_cl_o_cube:
  case Intrinsic::amdgcn_image_gather4_cube:
  case Intrinsic::amdgcn_image_gather4_l_2d:
  case Intrinsic::amdgcn_image_gather4_l_2darray:
  case Intrinsic::amdgcn_image_gather4_l_cube:
  case Intrinsic::amdgcn_image_gather4_l_o_2d:
  case Intrinsic::amdgcn_image_gather4_l_o_2darray:
  case Intrinsic::amdgcn_image_gather4_l_o_cube:
  case Intrinsic::amdgcn_image_gather4_lz_2d:
  case Intrinsic::amdgcn_image_gather4_lz_2darray:
  case Intrinsic::amdgcn_image_gather4_lz_cube:
  case Intrinsic::amdgcn_image_gather4_lz_o_2d:
  case Intrinsic::amdgcn_image_gather4_lz_o_2darray:
  case Intrinsic::amdgcn_image_gather4_lz_o_cube:
  case Intrinsic::amdgcn_image_gather4_o_2d:
  case Intrinsic::amdgcn_image_gather4_o_2darray:
  case Intrinsic::amdgcn_image_gather4_o_cube:
  case Intrinsic::amdgcn_image_getlod_1d:
  case Intrinsic::amdgcn_image_getlod_1darray:
  case Intrinsic::amdgcn_image_getlod_2d:
  case Intrinsic::amdgcn_image_getlod_2darray:
  case Intrinsic::amdgcn_image_getlod_3d:
  case Intrinsic::amdgcn_image_getlod_cube:
  case Intrinsic::amdgcn_image_getresinfo_1d:
  case Intrinsic::amdgcn_image_getresinfo_1darray:
  case Intrinsic::amdgcn_image_getresinfo_2d:
  case Intrinsic::amdgcn_image_getresinfo_2darray:
  case Intrinsic::amdgcn_image_getresinfo_2darraymsaa:
  case Intrinsic::amdgcn_image_getresinfo_2dmsaa:
  case Intrinsic::amdgcn_image_getresinfo_3d:
  case Intrinsic::amdgcn_image_getresinfo_cube:
  case Intrinsic::amdgcn_image_load_1d:
  case Intrinsic::amdgcn_image_load_1darray:
  case Intrinsic::amdgcn_image_load_2d:
  case Intrinsic::amdgcn_image_load_2darray:
  case Intrinsic::amdgcn_image_load_2darraymsaa:
  case Intrinsic::amdgcn_image_load_2dmsaa:
  case Intrinsic::amdgcn_image_load_3d:
  case Intrinsic::amdgcn_image_load_cube:
  case Intrinsic::amdgcn_image_load_mip_1d:
  case Intrinsic::amdgcn_image_load_mip_1darray:
  case Intrinsic::amdgcn_image_load_mip_2d:
  case Intrinsic::amdgcn_image_load_mip_2darray:
  case Intrinsic::amdgcn_image_load_mip_3d:
  case Intrinsic::amdgcn_image_load_mip_cube:
  case Intrinsic::amdgcn_image_msaa_load_2darraymsaa:
  case Intrinsic::amdgcn_image_msaa_load_2dmsaa:
  case Intrinsic::amdgcn_image_msaa_load_x_2darraymsaa:
  case Intrinsic::amdgcn_image_msaa_load_x_2dmsaa:
  case Intrinsic::amdgcn_image_sample_1d:
  case Intrinsic::amdgcn_image_sample_1darray:
  case Intrinsic::amdgcn_image_sample_2d:
  case Intrinsic::amdgcn_image_sample_2darray:
  case Intrinsic::amdgcn_image_sample_3d:
  case Intrinsic::amdgcn_image_sample_b_1d:
  case Intrinsic::amdgcn_image_sample_b_1darray:
  case Intrinsic::amdgcn_image_sample_b_2d:
  case Intrinsic::amdgcn_image_sample_b_2darray:
  case Intrinsic::amdgcn_image_sample_b_3d:
  case Intrinsic::amdgcn_image_sample_b_cl_1d:
  case Intrinsic::amdgcn_image_sample_b_cl_1darray:
  case Intrinsic::amdgcn_image_sample_b_cl_2d:
  case Intrinsic::amdgcn_image_sample_b_cl_2darray:
  case Intrinsic::amdgcn_image_sample_b_cl_3d:
  case Intrinsic::amdgcn_image_sample_b_cl_cube:
  case Intrinsic::amdgcn_image_sample_b_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_b_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_b_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_b_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_b_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_b_cube:
  case Intrinsic::amdgcn_image_sample_b_o_1d:
  case Intrinsic::amdgcn_image_sample_b_o_1darray:
  case Intrinsic::amdgcn_image_sample_b_o_2d:
  case Intrinsic::amdgcn_image_sample_b_o_2darray:
  case Intrinsic::amdgcn_image_sample_b_o_3d:
  case Intrinsic::amdgcn_image_sample_b_o_cube:
  case Intrinsic::amdgcn_image_sample_c_1d:
  case Intrinsic::amdgcn_image_sample_c_1darray:
  case Intrinsic::amdgcn_image_sample_c_2d:
  case Intrinsic::amdgcn_image_sample_c_2darray:
  case Intrinsic::amdgcn_image_sample_c_3d:
  case Intrinsic::amdgcn_image_sample_c_b_1d:
  case Intrinsic::amdgcn_image_sample_c_b_1darray:
  case Intrinsic::amdgcn_image_sample_c_b_2d:
  case Intrinsic::amdgcn_image_sample_c_b_2darray:
  case Intrinsic::amdgcn_image_sample_c_b_3d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_1d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_1darray:
  case Intrinsic::amdgcn_image_sample_c_b_cl_2d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_2darray:
  case Intrinsic::amdgcn_image_sample_c_b_cl_3d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_cube:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_c_b_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_c_b_cube:
  case Intrinsic::amdgcn_image_sample_c_b_o_1d:
  case Intrinsic::amdgcn_image_sample_c_b_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_b_o_2d:
  case Intrinsic::amdgcn_image_sample_c_b_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_b_o_3d:
  case Intrinsic::amdgcn_image_sample_c_b_o_cube:
  case Intrinsic::amdgcn_image_sample_c_cd_1d:
  case Intrinsic::amdgcn_image_sample_c_cd_1darray:
  case Intrinsic::amdgcn_image_sample_c_cd_2d:
  case Intrinsic::amdgcn_image_sample_c_cd_2darray:
  case Intrinsic::amdgcn_image_sample_c_cd_3d:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_1d:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_1darray:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_2d:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_2darray:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_3d:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_cube:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_c_cd_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_c_cd_cube:
  case Intrinsic::amdgcn_image_sample_c_cd_o_1d:
  case Intrinsic::amdgcn_image_sample_c_cd_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_cd_o_2d:
  case Intrinsic::amdgcn_image_sample_c_cd_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_cd_o_3d:
  case Intrinsic::amdgcn_image_sample_c_cd_o_cube:
  case Intrinsic::amdgcn_image_sample_c_cl_1d:
  case Intrinsic::amdgcn_image_sample_c_cl_1darray:
  case Intrinsic::amdgcn_image_sample_c_cl_2d:
  case Intrinsic::amdgcn_image_sample_c_cl_2darray:
  case Intrinsic::amdgcn_image_sample_c_cl_3d:
  case Intrinsic::amdgcn_image_sample_c_cl_cube:
  case Intrinsic::amdgcn_image_sample_c_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_c_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_c_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_c_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_c_cube:
  case Intrinsic::amdgcn_image_sample_c_d_1d:
  case Intrinsic::amdgcn_image_sample_c_d_1darray:
  case Intrinsic::amdgcn_image_sample_c_d_2d:
  case Intrinsic::amdgcn_image_sample_c_d_2darray:
  case Intrinsic::amdgcn_image_sample_c_d_3d:
  case Intrinsic::amdgcn_image_sample_c_d_cl_1d:
  case Intrinsic::amdgcn_image_sample_c_d_cl_1darray:
  case Intrinsic::amdgcn_image_sample_c_d_cl_2d:
  case Intrinsic::amdgcn_image_sample_c_d_cl_2darray:
  case Intrinsic::amdgcn_image_sample_c_d_cl_3d:
  case Intrinsic::amdgcn_image_sample_c_d_cl_cube:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_c_d_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_c_d_cube:
  case Intrinsic::amdgcn_image_sample_c_d_o_1d:
  case Intrinsic::amdgcn_image_sample_c_d_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_d_o_2d:
  case Intrinsic::amdgcn_image_sample_c_d_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_d_o_3d:
  case Intrinsic::amdgcn_image_sample_c_d_o_cube:
  case Intrinsic::amdgcn_image_sample_c_l_1d:
  case Intrinsic::amdgcn_image_sample_c_l_1darray:
  case Intrinsic::amdgcn_image_sample_c_l_2d:
  case Intrinsic::amdgcn_image_sample_c_l_2darray:
  case Intrinsic::amdgcn_image_sample_c_l_3d:
  case Intrinsic::amdgcn_image_sample_c_l_cube:
  case Intrinsic::amdgcn_image_sample_c_l_o_1d:
  case Intrinsic::amdgcn_image_sample_c_l_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_l_o_2d:
  case Intrinsic::amdgcn_image_sample_c_l_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_l_o_3d:
  case Intrinsic::amdgcn_image_sample_c_l_o_cube:
  case Intrinsic::amdgcn_image_sample_c_lz_1d:
  case Intrinsic::amdgcn_image_sample_c_lz_1darray:
  case Intrinsic::amdgcn_image_sample_c_lz_2d:
  case Intrinsic::amdgcn_image_sample_c_lz_2darray:
  case Intrinsic::amdgcn_image_sample_c_lz_3d:
  case Intrinsic::amdgcn_image_sample_c_lz_cube:
  case Intrinsic::amdgcn_image_sample_c_lz_o_1d:
  case Intrinsic::amdgcn_image_sample_c_lz_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_lz_o_2d:
  case Intrinsic::amdgcn_image_sample_c_lz_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_lz_o_3d:
  case Intrinsic::amdgcn_image_sample_c_lz_o_cube:
  case Intrinsic::amdgcn_image_sample_c_o_1d:
  case Intrinsic::amdgcn_image_sample_c_o_1darray:
  case Intrinsic::amdgcn_image_sample_c_o_2d:
  case Intrinsic::amdgcn_image_sample_c_o_2darray:
  case Intrinsic::amdgcn_image_sample_c_o_3d:
  case Intrinsic::amdgcn_image_sample_c_o_cube:
  case Intrinsic::amdgcn_image_sample_cd_1d:
  case Intrinsic::amdgcn_image_sample_cd_1darray:
  case Intrinsic::amdgcn_image_sample_cd_2d:
  case Intrinsic::amdgcn_image_sample_cd_2darray:
  case Intrinsic::amdgcn_image_sample_cd_3d:
  case Intrinsic::amdgcn_image_sample_cd_cl_1d:
  case Intrinsic::amdgcn_image_sample_cd_cl_1darray:
  case Intrinsic::amdgcn_image_sample_cd_cl_2d:
  case Intrinsic::amdgcn_image_sample_cd_cl_2darray:
  case Intrinsic::amdgcn_image_sample_cd_cl_3d:
  case Intrinsic::amdgcn_image_sample_cd_cl_cube:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_cd_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_cd_cube:
  case Intrinsic::amdgcn_image_sample_cd_o_1d:
  case Intrinsic::amdgcn_image_sample_cd_o_1darray:
  case Intrinsic::amdgcn_image_sample_cd_o_2d:
  case Intrinsic::amdgcn_image_sample_cd_o_2darray:
  case Intrinsic::amdgcn_image_sample_cd_o_3d:
  case Intrinsic::amdgcn_image_sample_cd_o_cube:
  case Intrinsic::amdgcn_image_sample_cl_1d:
  case Intrinsic::amdgcn_image_sample_cl_1darray:
  case Intrinsic::amdgcn_image_sample_cl_2d:
  case Intrinsic::amdgcn_image_sample_cl_2darray:
  case Intrinsic::amdgcn_image_sample_cl_3d:
  case Intrinsic::amdgcn_image_sample_cl_cube:
  case Intrinsic::amdgcn_image_sample_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_cube:
  case Intrinsic::amdgcn_image_sample_d_1d:
  case Intrinsic::amdgcn_image_sample_d_1darray:
  case Intrinsic::amdgcn_image_sample_d_2d:
  case Intrinsic::amdgcn_image_sample_d_2darray:
  case Intrinsic::amdgcn_image_sample_d_3d:
  case Intrinsic::amdgcn_image_sample_d_cl_1d:
  case Intrinsic::amdgcn_image_sample_d_cl_1darray:
  case Intrinsic::amdgcn_image_sample_d_cl_2d:
  case Intrinsic::amdgcn_image_sample_d_cl_2darray:
  case Intrinsic::amdgcn_image_sample_d_cl_3d:
  case Intrinsic::amdgcn_image_sample_d_cl_cube:
  case Intrinsic::amdgcn_image_sample_d_cl_o_1d:
  case Intrinsic::amdgcn_image_sample_d_cl_o_1darray:
  case Intrinsic::amdgcn_image_sample_d_cl_o_2d:
  case Intrinsic::amdgcn_image_sample_d_cl_o_2darray:
  case Intrinsic::amdgcn_image_sample_d_cl_o_3d:
  case Intrinsic::amdgcn_image_sample_d_cl_o_cube:
  case Intrinsic::amdgcn_image_sample_d_cube:
  case Intrinsic::amdgcn_image_sample_d_o_1d:
  case Intrinsic::amdgcn_image_sample_d_o_1darray:
  case Intrinsic::amdgcn_image_sample_d_o_2d:
  case Intrinsic::amdgcn_image_sample_d_o_2darray:
  case Intrinsic::amdgcn_image_sample_d_o_3d:
  case Intrinsic::amdgcn_image_sample_d_o_cube:
  case Intrinsic::amdgcn_image_sample_l_1d:
  case Intrinsic::amdgcn_image_sample_l_1darray:
  case Intrinsic::amdgcn_image_sample_l_2d:
  case Intrinsic::amdgcn_image_sample_l_2darray:
  case Intrinsic::amdgcn_image_sample_l_3d:
  case Intrinsic::amdgcn_image_sample_l_cube:
  case Intrinsic::amdgcn_image_sample_l_o_1d:
  case Intrinsic::amdgcn_image_sample_l_o_1darray:
  case Intrinsic::amdgcn_image_sample_l_o_2d:
  case Intrinsic::amdgcn_image_sample_l_o_2darray:
  case Intrinsic::amdgcn_image_sample_l_o_3d:
  case Intrinsic::amdgcn_image_sample_l_o_cube:
  case Intrinsic::amdgcn_image_sample_lz_1d:
  case Intrinsic::amdgcn_image_sample_lz_1darray:
  case Intrinsic::amdgcn_image_sample_lz_2d:
  case Intrinsic::amdgcn_image_sample_lz_2darray:
  case Intrinsic::amdgcn_image_sample_lz_3d:
  case Intrinsic::amdgcn_image_sample_lz_cube:
  case Intrinsic::amdgcn_image_sample_lz_o_1d:
  case Intrinsic::amdgcn_image_sample_lz_o_1darray:
  case Intrinsic::amdgcn_image_sample_lz_o_2d:
  case Intrinsic::amdgcn_image_sample_lz_o_2darray:
  case Intrinsic::amdgcn_image_sample_lz_o_3d:
  case Intrinsic::amdgcn_image_sample_lz_o_cube:
  case Intrinsic::amdgcn_image_sample_o_1d:
  case Intrinsic::amdgcn_image_sample_o_1darray:
  case Intrinsic::amdgcn_image_sample_o_2d:
  case Intrinsic::amdgcn_image_sample_o_2darray:
  case Intrinsic::amdgcn_image_sample_o_3d:
  case Intrinsic::amdgcn_image_sample_o_cube:
    return UniformityKind::FollowsOperands;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // A flat address may point to each lane's own memory.
  case Intrinsic::amdgcn_cooperative_atomic_load_8x16B:
  case Intrinsic::amdgcn_cooperative_atomic_load_16x8B:
  case Intrinsic::amdgcn_cooperative_atomic_load_32x4B:
  case Intrinsic::amdgcn_flat_load_monitor_b32:
  case Intrinsic::amdgcn_flat_load_monitor_b64:
  case Intrinsic::amdgcn_flat_load_monitor_b128:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // A lane may take its scale from an inactive lane.
  case Intrinsic::amdgcn_cvt_scale_pk8_bf16_bf8:
  case Intrinsic::amdgcn_cvt_scale_pk8_bf16_fp4:
  case Intrinsic::amdgcn_cvt_scale_pk8_bf16_fp8:
  case Intrinsic::amdgcn_cvt_scale_pk8_f16_bf8:
  case Intrinsic::amdgcn_cvt_scale_pk8_f16_fp4:
  case Intrinsic::amdgcn_cvt_scale_pk8_f16_fp8:
  case Intrinsic::amdgcn_cvt_scale_pk8_f32_bf8:
  case Intrinsic::amdgcn_cvt_scale_pk8_f32_fp4:
  case Intrinsic::amdgcn_cvt_scale_pk8_f32_fp8:
  case Intrinsic::amdgcn_cvt_scale_pk16_bf16_bf6:
  case Intrinsic::amdgcn_cvt_scale_pk16_bf16_fp6:
  case Intrinsic::amdgcn_cvt_scale_pk16_f16_bf6:
  case Intrinsic::amdgcn_cvt_scale_pk16_f16_fp6:
  case Intrinsic::amdgcn_cvt_scale_pk16_f32_bf6:
  case Intrinsic::amdgcn_cvt_scale_pk16_f32_fp6:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // Each lane keeps what its register holds.
  case Intrinsic::amdgcn_dead:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // The lanes take turns, and each sees what the last left.
  case Intrinsic::amdgcn_ds_add_gs_reg_rtn:
  case Intrinsic::amdgcn_ds_atomic_barrier_arrive_rtn_b64:
  case Intrinsic::amdgcn_ds_bvh_stack_push4_pop1_rtn:
  case Intrinsic::amdgcn_ds_bvh_stack_push8_pop1_rtn:
  case Intrinsic::amdgcn_ds_bvh_stack_push8_pop2_rtn:
  case Intrinsic::amdgcn_ds_bvh_stack_rtn:
  case Intrinsic::amdgcn_ds_ordered_add:
  case Intrinsic::amdgcn_ds_ordered_swap:
  case Intrinsic::amdgcn_ds_sub_gs_reg_rtn:
  case Intrinsic::amdgcn_flat_atomic_fmax_num:
  case Intrinsic::amdgcn_flat_atomic_fmin_num:
  case Intrinsic::amdgcn_global_atomic_fmax_num:
  case Intrinsic::amdgcn_global_atomic_fmin_num:
  case Intrinsic::amdgcn_global_atomic_ordered_add_b64:
  case Intrinsic::amdgcn_image_atomic_add_1d:
  case Intrinsic::amdgcn_image_atomic_add_1darray:
  case Intrinsic::amdgcn_image_atomic_add_2d:
  case Intrinsic::amdgcn_image_atomic_add_2darray:
  case Intrinsic::amdgcn_image_atomic_add_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_add_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_add_3d:
  case Intrinsic::amdgcn_image_atomic_add_cube:
  case Intrinsic::amdgcn_image_atomic_add_flt_1d:
  case Intrinsic::amdgcn_image_atomic_add_flt_1darray:
  case Intrinsic::amdgcn_image_atomic_add_flt_2d:
  case Intrinsic::amdgcn_image_atomic_add_flt_2darray:
  case Intrinsic::amdgcn_image_atomic_add_flt_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_add_flt_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_add_flt_3d:
  case Intrinsic::amdgcn_image_atomic_add_flt_cube:
  case Intrinsic::amdgcn_image_atomic_and_1d:
  case Intrinsic::amdgcn_image_atomic_and_1darray:
  case Intrinsic::amdgcn_image_atomic_and_2d:
  case Intrinsic::amdgcn_image_atomic_and_2darray:
  case Intrinsic::amdgcn_image_atomic_and_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_and_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_and_3d:
  case Intrinsic::amdgcn_image_atomic_and_cube:
  case Intrinsic::amdgcn_image_atomic_cmpswap_1d:
  case Intrinsic::amdgcn_image_atomic_cmpswap_1darray:
  case Intrinsic::amdgcn_image_atomic_cmpswap_2d:
  case Intrinsic::amdgcn_image_atomic_cmpswap_2darray:
  case Intrinsic::amdgcn_image_atomic_cmpswap_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_cmpswap_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_cmpswap_3d:
  case Intrinsic::amdgcn_image_atomic_cmpswap_cube:
  case Intrinsic::amdgcn_image_atomic_dec_1d:
  case Intrinsic::amdgcn_image_atomic_dec_1darray:
  case Intrinsic::amdgcn_image_atomic_dec_2d:
  case Intrinsic::amdgcn_image_atomic_dec_2darray:
  case Intrinsic::amdgcn_image_atomic_dec_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_dec_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_dec_3d:
  case Intrinsic::amdgcn_image_atomic_dec_cube:
  case Intrinsic::amdgcn_image_atomic_fmax_1d:
  case Intrinsic::amdgcn_image_atomic_fmax_1darray:
  case Intrinsic::amdgcn_image_atomic_fmax_2d:
  case Intrinsic::amdgcn_image_atomic_fmax_2darray:
  case Intrinsic::amdgcn_image_atomic_fmax_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_fmax_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_fmax_3d:
  case Intrinsic::amdgcn_image_atomic_fmax_cube:
  case Intrinsic::amdgcn_image_atomic_fmin_1d:
  case Intrinsic::amdgcn_image_atomic_fmin_1darray:
  case Intrinsic::amdgcn_image_atomic_fmin_2d:
  case Intrinsic::amdgcn_image_atomic_fmin_2darray:
  case Intrinsic::amdgcn_image_atomic_fmin_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_fmin_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_fmin_3d:
  case Intrinsic::amdgcn_image_atomic_fmin_cube:
  case Intrinsic::amdgcn_image_atomic_inc_1d:
  case Intrinsic::amdgcn_image_atomic_inc_1darray:
  case Intrinsic::amdgcn_image_atomic_inc_2d:
  case Intrinsic::amdgcn_image_atomic_inc_2darray:
  case Intrinsic::amdgcn_image_atomic_inc_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_inc_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_inc_3d:
  case Intrinsic::amdgcn_image_atomic_inc_cube:
  case Intrinsic::amdgcn_image_atomic_max_flt_1d:
  case Intrinsic::amdgcn_image_atomic_max_flt_1darray:
  case Intrinsic::amdgcn_image_atomic_max_flt_2d:
  case Intrinsic::amdgcn_image_atomic_max_flt_2darray:
  case Intrinsic::amdgcn_image_atomic_max_flt_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_max_flt_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_max_flt_3d:
  case Intrinsic::amdgcn_image_atomic_max_flt_cube:
  case Intrinsic::amdgcn_image_atomic_min_flt_1d:
  case Intrinsic::amdgcn_image_atomic_min_flt_1darray:
  case Intrinsic::amdgcn_image_atomic_min_flt_2d:
  case Intrinsic::amdgcn_image_atomic_min_flt_2darray:
  case Intrinsic::amdgcn_image_atomic_min_flt_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_min_flt_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_min_flt_3d:
  case Intrinsic::amdgcn_image_atomic_min_flt_cube:
  case Intrinsic::amdgcn_image_atomic_or_1d:
  case Intrinsic::amdgcn_image_atomic_or_1darray:
  case Intrinsic::amdgcn_image_atomic_or_2d:
  case Intrinsic::amdgcn_image_atomic_or_2darray:
  case Intrinsic::amdgcn_image_atomic_or_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_or_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_or_3d:
  case Intrinsic::amdgcn_image_atomic_or_cube:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_1d:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_1darray:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_2d:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_2darray:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_3d:
  case Intrinsic::amdgcn_image_atomic_pk_add_bf16_cube:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_1d:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_1darray:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_2d:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_2darray:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_3d:
  case Intrinsic::amdgcn_image_atomic_pk_add_f16_cube:
  case Intrinsic::amdgcn_image_atomic_smax_1d:
  case Intrinsic::amdgcn_image_atomic_smax_1darray:
  case Intrinsic::amdgcn_image_atomic_smax_2d:
  case Intrinsic::amdgcn_image_atomic_smax_2darray:
  case Intrinsic::amdgcn_image_atomic_smax_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_smax_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_smax_3d:
  case Intrinsic::amdgcn_image_atomic_smax_cube:
  case Intrinsic::amdgcn_image_atomic_smin_1d:
  case Intrinsic::amdgcn_image_atomic_smin_1darray:
  case Intrinsic::amdgcn_image_atomic_smin_2d:
  case Intrinsic::amdgcn_image_atomic_smin_2darray:
  case Intrinsic::amdgcn_image_atomic_smin_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_smin_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_smin_3d:
  case Intrinsic::amdgcn_image_atomic_smin_cube:
  case Intrinsic::amdgcn_image_atomic_sub_1d:
  case Intrinsic::amdgcn_image_atomic_sub_1darray:
  case Intrinsic::amdgcn_image_atomic_sub_2d:
  case Intrinsic::amdgcn_image_atomic_sub_2darray:
  case Intrinsic::amdgcn_image_atomic_sub_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_sub_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_sub_3d:
  case Intrinsic::amdgcn_image_atomic_sub_cube:
  case Intrinsic::amdgcn_image_atomic_swap_1d:
  case Intrinsic::amdgcn_image_atomic_swap_1darray:
  case Intrinsic::amdgcn_image_atomic_swap_2d:
  case Intrinsic::amdgcn_image_atomic_swap_2darray:
  case Intrinsic::amdgcn_image_atomic_swap_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_swap_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_swap_3d:
  case Intrinsic::amdgcn_image_atomic_swap_cube:
  case Intrinsic::amdgcn_image_atomic_umax_1d:
  case Intrinsic::amdgcn_image_atomic_umax_1darray:
  case Intrinsic::amdgcn_image_atomic_umax_2d:
  case Intrinsic::amdgcn_image_atomic_umax_2darray:
  case Intrinsic::amdgcn_image_atomic_umax_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_umax_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_umax_3d:
  case Intrinsic::amdgcn_image_atomic_umax_cube:
  case Intrinsic::amdgcn_image_atomic_umin_1d:
  case Intrinsic::amdgcn_image_atomic_umin_1darray:
  case Intrinsic::amdgcn_image_atomic_umin_2d:
  case Intrinsic::amdgcn_image_atomic_umin_2darray:
  case Intrinsic::amdgcn_image_atomic_umin_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_umin_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_umin_3d:
  case Intrinsic::amdgcn_image_atomic_umin_cube:
  case Intrinsic::amdgcn_image_atomic_xor_1d:
  case Intrinsic::amdgcn_image_atomic_xor_1darray:
  case Intrinsic::amdgcn_image_atomic_xor_2d:
  case Intrinsic::amdgcn_image_atomic_xor_2darray:
  case Intrinsic::amdgcn_image_atomic_xor_2darraymsaa:
  case Intrinsic::amdgcn_image_atomic_xor_2dmsaa:
  case Intrinsic::amdgcn_image_atomic_xor_3d:
  case Intrinsic::amdgcn_image_atomic_xor_cube:
  case Intrinsic::amdgcn_raw_buffer_atomic_add:
  case Intrinsic::amdgcn_raw_buffer_atomic_and:
  case Intrinsic::amdgcn_raw_buffer_atomic_cmpswap:
  case Intrinsic::amdgcn_raw_buffer_atomic_cond_sub_u32:
  case Intrinsic::amdgcn_raw_buffer_atomic_dec:
  case Intrinsic::amdgcn_raw_buffer_atomic_fadd:
  case Intrinsic::amdgcn_raw_buffer_atomic_fmax:
  case Intrinsic::amdgcn_raw_buffer_atomic_fmin:
  case Intrinsic::amdgcn_raw_buffer_atomic_inc:
  case Intrinsic::amdgcn_raw_buffer_atomic_or:
  case Intrinsic::amdgcn_raw_buffer_atomic_smax:
  case Intrinsic::amdgcn_raw_buffer_atomic_smin:
  case Intrinsic::amdgcn_raw_buffer_atomic_sub:
  case Intrinsic::amdgcn_raw_buffer_atomic_sub_clamp_u32:
  case Intrinsic::amdgcn_raw_buffer_atomic_swap:
  case Intrinsic::amdgcn_raw_buffer_atomic_umax:
  case Intrinsic::amdgcn_raw_buffer_atomic_umin:
  case Intrinsic::amdgcn_raw_buffer_atomic_xor:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_add:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_and:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_cmpswap:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_cond_sub_u32:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_dec:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_fadd:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_fmax:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_fmin:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_inc:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_or:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_smax:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_smin:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_sub:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_sub_clamp_u32:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_swap:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_umax:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_umin:
  case Intrinsic::amdgcn_raw_ptr_buffer_atomic_xor:
  case Intrinsic::amdgcn_struct_buffer_atomic_add:
  case Intrinsic::amdgcn_struct_buffer_atomic_and:
  case Intrinsic::amdgcn_struct_buffer_atomic_cmpswap:
  case Intrinsic::amdgcn_struct_buffer_atomic_cond_sub_u32:
  case Intrinsic::amdgcn_struct_buffer_atomic_dec:
  case Intrinsic::amdgcn_struct_buffer_atomic_fadd:
  case Intrinsic::amdgcn_struct_buffer_atomic_fmax:
  case Intrinsic::amdgcn_struct_buffer_atomic_fmin:
  case Intrinsic::amdgcn_struct_buffer_atomic_inc:
  case Intrinsic::amdgcn_struct_buffer_atomic_or:
  case Intrinsic::amdgcn_struct_buffer_atomic_smax:
  case Intrinsic::amdgcn_struct_buffer_atomic_smin:
  case Intrinsic::amdgcn_struct_buffer_atomic_sub:
  case Intrinsic::amdgcn_struct_buffer_atomic_sub_clamp_u32:
  case Intrinsic::amdgcn_struct_buffer_atomic_swap:
  case Intrinsic::amdgcn_struct_buffer_atomic_umax:
  case Intrinsic::amdgcn_struct_buffer_atomic_umin:
  case Intrinsic::amdgcn_struct_buffer_atomic_xor:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_add:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_and:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_cmpswap:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_cond_sub_u32:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_dec:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_fadd:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_fmax:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_fmin:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_inc:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_or:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_smax:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_smin:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_sub:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_sub_clamp_u32:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_swap:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_umax:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_umin:
  case Intrinsic::amdgcn_struct_ptr_buffer_atomic_xor:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "follows_operands">
  // The wave counts once, and all lanes get the old count.
  case Intrinsic::amdgcn_ds_append:
  case Intrinsic::amdgcn_ds_consume:
    return UniformityKind::FollowsOperands;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // Some lanes may read an inactive lane, or none.
  case Intrinsic::amdgcn_ds_bpermute:
  case Intrinsic::amdgcn_ds_bpermute_fi_b32:
  case Intrinsic::amdgcn_ds_permute:
  case Intrinsic::amdgcn_ds_swizzle:
  case Intrinsic::amdgcn_mov_dpp:
  case Intrinsic::amdgcn_mov_dpp8:
  case Intrinsic::amdgcn_permlane16:
  case Intrinsic::amdgcn_permlane16_swap:
  case Intrinsic::amdgcn_permlane16_var:
  case Intrinsic::amdgcn_permlane32_swap:
  case Intrinsic::amdgcn_permlane64:
  case Intrinsic::amdgcn_permlane_bcast:
  case Intrinsic::amdgcn_permlane_down:
  case Intrinsic::amdgcn_permlane_idx_gen:
  case Intrinsic::amdgcn_permlane_up:
  case Intrinsic::amdgcn_permlane_xor:
  case Intrinsic::amdgcn_permlanex16:
  case Intrinsic::amdgcn_permlanex16_var:
  case Intrinsic::amdgcn_update_dpp:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // Each lane gets its own part of a matrix.
  case Intrinsic::amdgcn_ds_load_tr4_b64:
  case Intrinsic::amdgcn_ds_load_tr6_b96:
  case Intrinsic::amdgcn_ds_load_tr8_b64:
  case Intrinsic::amdgcn_ds_load_tr16_b128:
  case Intrinsic::amdgcn_ds_read_tr4_b64:
  case Intrinsic::amdgcn_ds_read_tr6_b96:
  case Intrinsic::amdgcn_ds_read_tr8_b64:
  case Intrinsic::amdgcn_ds_read_tr16_b64:
  case Intrinsic::amdgcn_global_load_tr4_b64:
  case Intrinsic::amdgcn_global_load_tr6_b96:
  case Intrinsic::amdgcn_global_load_tr_b64:
  case Intrinsic::amdgcn_global_load_tr_b128:
  case Intrinsic::amdgcn_mfma_f32_4x4x1f32:
  case Intrinsic::amdgcn_mfma_f32_4x4x2bf16:
  case Intrinsic::amdgcn_mfma_f32_4x4x4bf16_1k:
  case Intrinsic::amdgcn_mfma_f32_4x4x4f16:
  case Intrinsic::amdgcn_mfma_f32_16x16x1f32:
  case Intrinsic::amdgcn_mfma_f32_16x16x2bf16:
  case Intrinsic::amdgcn_mfma_f32_16x16x4bf16_1k:
  case Intrinsic::amdgcn_mfma_f32_16x16x4f16:
  case Intrinsic::amdgcn_mfma_f32_16x16x4f32:
  case Intrinsic::amdgcn_mfma_f32_16x16x8_xf32:
  case Intrinsic::amdgcn_mfma_f32_16x16x8bf16:
  case Intrinsic::amdgcn_mfma_f32_16x16x16bf16_1k:
  case Intrinsic::amdgcn_mfma_f32_16x16x16f16:
  case Intrinsic::amdgcn_mfma_f32_16x16x32_bf8_bf8:
  case Intrinsic::amdgcn_mfma_f32_16x16x32_bf8_fp8:
  case Intrinsic::amdgcn_mfma_f32_16x16x32_bf16:
  case Intrinsic::amdgcn_mfma_f32_16x16x32_f16:
  case Intrinsic::amdgcn_mfma_f32_16x16x32_fp8_bf8:
  case Intrinsic::amdgcn_mfma_f32_16x16x32_fp8_fp8:
  case Intrinsic::amdgcn_mfma_f32_32x32x1f32:
  case Intrinsic::amdgcn_mfma_f32_32x32x2bf16:
  case Intrinsic::amdgcn_mfma_f32_32x32x2f32:
  case Intrinsic::amdgcn_mfma_f32_32x32x4_xf32:
  case Intrinsic::amdgcn_mfma_f32_32x32x4bf16:
  case Intrinsic::amdgcn_mfma_f32_32x32x4bf16_1k:
  case Intrinsic::amdgcn_mfma_f32_32x32x4f16:
  case Intrinsic::amdgcn_mfma_f32_32x32x8bf16_1k:
  case Intrinsic::amdgcn_mfma_f32_32x32x8f16:
  case Intrinsic::amdgcn_mfma_f32_32x32x16_bf8_bf8:
  case Intrinsic::amdgcn_mfma_f32_32x32x16_bf8_fp8:
  case Intrinsic::amdgcn_mfma_f32_32x32x16_bf16:
  case Intrinsic::amdgcn_mfma_f32_32x32x16_f16:
  case Intrinsic::amdgcn_mfma_f32_32x32x16_fp8_bf8:
  case Intrinsic::amdgcn_mfma_f32_32x32x16_fp8_fp8:
  case Intrinsic::amdgcn_mfma_f64_4x4x4f64:
  case Intrinsic::amdgcn_mfma_f64_16x16x4f64:
  case Intrinsic::amdgcn_mfma_i32_4x4x4i8:
  case Intrinsic::amdgcn_mfma_i32_16x16x4i8:
  case Intrinsic::amdgcn_mfma_i32_16x16x16i8:
  case Intrinsic::amdgcn_mfma_i32_16x16x32_i8:
  case Intrinsic::amdgcn_mfma_i32_16x16x64_i8:
  case Intrinsic::amdgcn_mfma_i32_32x32x4i8:
  case Intrinsic::amdgcn_mfma_i32_32x32x8i8:
  case Intrinsic::amdgcn_mfma_i32_32x32x16_i8:
  case Intrinsic::amdgcn_mfma_i32_32x32x32_i8:
  case Intrinsic::amdgcn_mfma_scale_f32_16x16x128_f8f6f4:
  case Intrinsic::amdgcn_mfma_scale_f32_32x32x64_f8f6f4:
  case Intrinsic::amdgcn_smfmac_f32_16x16x32_bf16:
  case Intrinsic::amdgcn_smfmac_f32_16x16x32_f16:
  case Intrinsic::amdgcn_smfmac_f32_16x16x64_bf8_bf8:
  case Intrinsic::amdgcn_smfmac_f32_16x16x64_bf8_fp8:
  case Intrinsic::amdgcn_smfmac_f32_16x16x64_bf16:
  case Intrinsic::amdgcn_smfmac_f32_16x16x64_f16:
  case Intrinsic::amdgcn_smfmac_f32_16x16x64_fp8_bf8:
  case Intrinsic::amdgcn_smfmac_f32_16x16x64_fp8_fp8:
  case Intrinsic::amdgcn_smfmac_f32_16x16x128_bf8_bf8:
  case Intrinsic::amdgcn_smfmac_f32_16x16x128_bf8_fp8:
  case Intrinsic::amdgcn_smfmac_f32_16x16x128_fp8_bf8:
  case Intrinsic::amdgcn_smfmac_f32_16x16x128_fp8_fp8:
  case Intrinsic::amdgcn_smfmac_f32_32x32x16_bf16:
  case Intrinsic::amdgcn_smfmac_f32_32x32x16_f16:
  case Intrinsic::amdgcn_smfmac_f32_32x32x32_bf8_bf8:
  case Intrinsic::amdgcn_smfmac_f32_32x32x32_bf8_fp8:
  case Intrinsic::amdgcn_smfmac_f32_32x32x32_bf16:
  case Intrinsic::amdgcn_smfmac_f32_32x32x32_f16:
  case Intrinsic::amdgcn_smfmac_f32_32x32x32_fp8_bf8:
  case Intrinsic::amdgcn_smfmac_f32_32x32x32_fp8_fp8:
  case Intrinsic::amdgcn_smfmac_f32_32x32x64_bf8_bf8:
  case Intrinsic::amdgcn_smfmac_f32_32x32x64_bf8_fp8:
  case Intrinsic::amdgcn_smfmac_f32_32x32x64_fp8_bf8:
  case Intrinsic::amdgcn_smfmac_f32_32x32x64_fp8_fp8:
  case Intrinsic::amdgcn_smfmac_i32_16x16x64_i8:
  case Intrinsic::amdgcn_smfmac_i32_16x16x128_i8:
  case Intrinsic::amdgcn_smfmac_i32_32x32x32_i8:
  case Intrinsic::amdgcn_smfmac_i32_32x32x64_i8:
  case Intrinsic::amdgcn_swmmac_bf16_16x16x32_bf16:
  case Intrinsic::amdgcn_swmmac_bf16_16x16x64_bf16:
  case Intrinsic::amdgcn_swmmac_bf16f32_16x16x64_bf16:
  case Intrinsic::amdgcn_swmmac_f16_16x16x32_f16:
  case Intrinsic::amdgcn_swmmac_f16_16x16x64_f16:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_bf8_bf8:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_bf8_fp8:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_fp8_bf8:
  case Intrinsic::amdgcn_swmmac_f16_16x16x128_fp8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_bf8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_bf8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_bf16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_f16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_fp8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x32_fp8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x64_bf16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x64_f16:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_bf8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_bf8_fp8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_fp8_bf8:
  case Intrinsic::amdgcn_swmmac_f32_16x16x128_fp8_fp8:
  case Intrinsic::amdgcn_swmmac_i32_16x16x32_iu4:
  case Intrinsic::amdgcn_swmmac_i32_16x16x32_iu8:
  case Intrinsic::amdgcn_swmmac_i32_16x16x64_iu4:
  case Intrinsic::amdgcn_swmmac_i32_16x16x128_iu8:
  case Intrinsic::amdgcn_wmma_bf16_16x16x16_bf16:
  case Intrinsic::amdgcn_wmma_bf16_16x16x16_bf16_tied:
  case Intrinsic::amdgcn_wmma_bf16_16x16x32_bf16:
  case Intrinsic::amdgcn_wmma_bf16f32_16x16x32_bf16:
  case Intrinsic::amdgcn_wmma_f16_16x16x16_f16:
  case Intrinsic::amdgcn_wmma_f16_16x16x16_f16_tied:
  case Intrinsic::amdgcn_wmma_f16_16x16x32_f16:
  case Intrinsic::amdgcn_wmma_f16_16x16x64_bf8_bf8:
  case Intrinsic::amdgcn_wmma_f16_16x16x64_bf8_fp8:
  case Intrinsic::amdgcn_wmma_f16_16x16x64_fp8_bf8:
  case Intrinsic::amdgcn_wmma_f16_16x16x64_fp8_fp8:
  case Intrinsic::amdgcn_wmma_f16_16x16x128_bf8_bf8:
  case Intrinsic::amdgcn_wmma_f16_16x16x128_bf8_fp8:
  case Intrinsic::amdgcn_wmma_f16_16x16x128_fp8_bf8:
  case Intrinsic::amdgcn_wmma_f16_16x16x128_fp8_fp8:
  case Intrinsic::amdgcn_wmma_f32_16x16x4_f32:
  case Intrinsic::amdgcn_wmma_f32_16x16x16_bf8_bf8:
  case Intrinsic::amdgcn_wmma_f32_16x16x16_bf8_fp8:
  case Intrinsic::amdgcn_wmma_f32_16x16x16_bf16:
  case Intrinsic::amdgcn_wmma_f32_16x16x16_f16:
  case Intrinsic::amdgcn_wmma_f32_16x16x16_fp8_bf8:
  case Intrinsic::amdgcn_wmma_f32_16x16x16_fp8_fp8:
  case Intrinsic::amdgcn_wmma_f32_16x16x32_bf16:
  case Intrinsic::amdgcn_wmma_f32_16x16x32_f16:
  case Intrinsic::amdgcn_wmma_f32_16x16x64_bf8_bf8:
  case Intrinsic::amdgcn_wmma_f32_16x16x64_bf8_fp8:
  case Intrinsic::amdgcn_wmma_f32_16x16x64_fp8_bf8:
  case Intrinsic::amdgcn_wmma_f32_16x16x64_fp8_fp8:
  case Intrinsic::amdgcn_wmma_f32_16x16x128_bf8_bf8:
  case Intrinsic::amdgcn_wmma_f32_16x16x128_bf8_fp8:
  case Intrinsic::amdgcn_wmma_f32_16x16x128_f8f6f4:
  case Intrinsic::amdgcn_wmma_f32_16x16x128_fp8_bf8:
  case Intrinsic::amdgcn_wmma_f32_16x16x128_fp8_fp8:
  case Intrinsic::amdgcn_wmma_f32_32x16x128_f4:
  case Intrinsic::amdgcn_wmma_i32_16x16x16_iu4:
  case Intrinsic::amdgcn_wmma_i32_16x16x16_iu8:
  case Intrinsic::amdgcn_wmma_i32_16x16x32_iu4:
  case Intrinsic::amdgcn_wmma_i32_16x16x64_iu8:
  case Intrinsic::amdgcn_wmma_scale16_f32_16x16x128_f8f6f4:
  case Intrinsic::amdgcn_wmma_scale16_f32_32x16x128_f4:
  case Intrinsic::amdgcn_wmma_scale_f32_16x16x128_f8f6f4:
  case Intrinsic::amdgcn_wmma_scale_f32_32x16x128_f4:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // Each lane gets its own bit of a mask.
  case Intrinsic::amdgcn_else:
  case Intrinsic::amdgcn_if:
  case Intrinsic::amdgcn_init_whole_wave:
  case Intrinsic::amdgcn_inverse_ballot:
  case Intrinsic::amdgcn_live_mask:
  case Intrinsic::amdgcn_loop:
  case Intrinsic::amdgcn_ps_live:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // It reads the other lanes of its quad, active or not.
  case Intrinsic::amdgcn_interp_inreg_p2:
  case Intrinsic::amdgcn_interp_inreg_p2_f16:
  case Intrinsic::amdgcn_interp_inreg_p10:
  case Intrinsic::amdgcn_interp_inreg_p10_f16:
  case Intrinsic::amdgcn_interp_p2_rtz_f16:
  case Intrinsic::amdgcn_interp_p10_rtz_f16:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // Each quad reads the parameters of its own primitive.
  case Intrinsic::amdgcn_interp_mov:
  case Intrinsic::amdgcn_interp_p1:
  case Intrinsic::amdgcn_interp_p1_f16:
  case Intrinsic::amdgcn_interp_p2:
  case Intrinsic::amdgcn_interp_p2_f16:
  case Intrinsic::amdgcn_lds_direct_load:
  case Intrinsic::amdgcn_lds_param_load:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // It tells the lanes apart.
  case Intrinsic::amdgcn_mbcnt_hi:
  case Intrinsic::amdgcn_mbcnt_lo:
  case Intrinsic::amdgcn_workitem_id_x:
  case Intrinsic::amdgcn_workitem_id_y:
  case Intrinsic::amdgcn_workitem_id_z:
  case Intrinsic::r600_read_tidig_x:
  case Intrinsic::r600_read_tidig_y:
  case Intrinsic::r600_read_tidig_z:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "follows_operands">
  // All lanes read the same memory at once. Like LLVM, this assumes that the
  // descriptor does not add the lane's number.
  case Intrinsic::amdgcn_raw_atomic_buffer_load:
  case Intrinsic::amdgcn_raw_buffer_load:
  case Intrinsic::amdgcn_raw_buffer_load_format:
  case Intrinsic::amdgcn_raw_ptr_atomic_buffer_load:
  case Intrinsic::amdgcn_raw_ptr_buffer_load:
  case Intrinsic::amdgcn_raw_ptr_buffer_load_format:
  case Intrinsic::amdgcn_raw_ptr_tbuffer_load:
  case Intrinsic::amdgcn_raw_tbuffer_load:
  case Intrinsic::amdgcn_struct_atomic_buffer_load:
  case Intrinsic::amdgcn_struct_buffer_load:
  case Intrinsic::amdgcn_struct_buffer_load_format:
  case Intrinsic::amdgcn_struct_ptr_atomic_buffer_load:
  case Intrinsic::amdgcn_struct_ptr_buffer_load:
  case Intrinsic::amdgcn_struct_ptr_buffer_load_format:
  case Intrinsic::amdgcn_struct_ptr_tbuffer_load:
  case Intrinsic::amdgcn_struct_tbuffer_load:
    return UniformityKind::FollowsOperands;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // It gives some lanes one operand, and the rest another.
  case Intrinsic::amdgcn_set_inactive:
  case Intrinsic::amdgcn_set_inactive_chain_arg:
  case Intrinsic::amdgcn_writelane:
    return UniformityKind::Divergent;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "follows_operands">
  // It copies its operand.
  case Intrinsic::amdgcn_strict_wqm:
  case Intrinsic::amdgcn_strict_wwm:
  case Intrinsic::amdgcn_wwm:
    return UniformityKind::FollowsOperands;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "follows_operands">
  // All lanes read the same lane.
  case Intrinsic::amdgcn_wave_shuffle:
    return UniformityKind::FollowsOperands;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "follows_operands">
  // Quads that vote alike get the same answer.
  case Intrinsic::amdgcn_wqm_vote:
    return UniformityKind::FollowsOperands;
  // AMDGPU/Uniformity.td: TableAnswer<UniformityTable, "divergent">
  // The address may point to each lane's own memory.
  case Intrinsic::experimental_vp_strided_load:
  case Intrinsic::load_relative:
  case Intrinsic::masked_expandload:
  case Intrinsic::masked_gather:
  case Intrinsic::masked_load:
  case Intrinsic::matrix_column_major_load:
  case Intrinsic::vp_gather:
  case Intrinsic::vp_load:
  case Intrinsic::vp_load_ff:
    return UniformityKind::Divergent;
  default:
    return std::nullopt;
  }
}

/// Whether the lanes that run a call together can get different results: even
/// from the same operands, only from different ones, or never. This is the most
/// cautious answer of any call.
inline UniformityKind getUniformity(Intrinsic::ID IID) {
  return getUniformityIfStated(IID).value_or(UniformityKind::FollowsOperands);
}

/// The answer for one call.
inline UniformityKind getUniformity(Intrinsic::ID IID, const CallBase &CB,
                                    const Function &F, const Subtarget &ST) {
  switch (IID) {
  case Intrinsic::amdgcn_addrspacecast_nonnull:
    if (ST.HasGlobalScratch &&
        CB.getArgOperand(0)->getType()->getPointerAddressSpace() == 5)
      return UniformityKind::Divergent;
    return UniformityKind::FollowsOperands;
  default:
    return getUniformity(IID);
  }
}

/// The same, but it examines the subtarget only if it has to.
inline UniformityKind getUniformity(const CallBase &CB,
                                    const MCSubtargetInfo &STI) {
  Intrinsic::ID IID = CB.getIntrinsicID();
  switch (IID) {
  case Intrinsic::amdgcn_addrspacecast_nonnull:
    return getUniformity(
        IID, CB, *CB.getFunction(),
        getSubtarget(STI, getCodeObjectVersion(*CB.getModule())));
  default:
    return getUniformity(IID);
  }
}

/// The instruction reads other lanes, so its result depends on which are
/// active. A tree keeps it from crossing a branch.
inline bool readsOtherLanes(StringRef Name) {
  // AMDGPU/LaneInstructions.td: A lane may take its scale from another. This
  // holds for each instruction with V_CVT_SCALE_PK in its name.
  if (Name.contains("V_CVT_SCALE_PK"))
    return true;
  // AMDGPU/LaneInstructions.td: Each matrix is spread over all lanes. This
  // holds for each instruction with V_MFMA_ or V_SMFMAC_ or V_WMMA_ or
  // V_SWMMAC_ in its name.
  if (Name.contains("V_MFMA_") || Name.contains("V_SMFMAC_") ||
      Name.contains("V_WMMA_") || Name.contains("V_SWMMAC_"))
    return true;
  // AMDGPU/LaneInstructions.td: An operand comes from another lane, also once
  // the move has been combined with its user. This holds for each instruction
  // with _dpp in its name.
  if (Name.contains("_dpp"))
    return true;
  // AMDGPU/LaneInstructions.td: It moves values between lanes. This holds for
  // each instruction with V_PERMLANE in its name.
  if (Name.contains("V_PERMLANE"))
    return true;
  return false;
}

/// As hasAddressingMode, but empty if no record has an entry.
inline std::optional<bool> hasAddressingModeIfStated(
    Intrinsic::ID IID, unsigned Operand) {
  switch (IID) {
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, FixedBytes<1>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_cluster_load_async_to_lds_b8:
  case Intrinsic::amdgcn_global_load_async_to_lds_b8:
    return Operand == 1;
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, FixedBytes<4>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_cluster_load_async_to_lds_b32:
  case Intrinsic::amdgcn_global_load_async_to_lds_b32:
    return Operand == 1;
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, FixedBytes<8>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_cluster_load_async_to_lds_b64:
  case Intrinsic::amdgcn_global_load_async_to_lds_b64:
    return Operand == 1;
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, FixedBytes<16>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_cluster_load_async_to_lds_b128:
  case Intrinsic::amdgcn_global_load_async_to_lds_b128:
    return Operand == 1;
  // AMDGPU/Accesses.td: Loads<AtPointer<0>, SizeOfResult>
  case Intrinsic::amdgcn_cluster_load_b32:
  case Intrinsic::amdgcn_cluster_load_b64:
  case Intrinsic::amdgcn_cluster_load_b128:
  case Intrinsic::amdgcn_ds_load_tr4_b64:
  case Intrinsic::amdgcn_ds_load_tr6_b96:
  case Intrinsic::amdgcn_ds_load_tr8_b64:
  case Intrinsic::amdgcn_ds_load_tr16_b128:
  case Intrinsic::amdgcn_ds_read_tr4_b64:
  case Intrinsic::amdgcn_ds_read_tr6_b96:
  case Intrinsic::amdgcn_ds_read_tr8_b64:
  case Intrinsic::amdgcn_ds_read_tr16_b64:
  case Intrinsic::amdgcn_flat_load_monitor_b32:
  case Intrinsic::amdgcn_flat_load_monitor_b64:
  case Intrinsic::amdgcn_flat_load_monitor_b128:
  case Intrinsic::amdgcn_global_load_monitor_b32:
  case Intrinsic::amdgcn_global_load_monitor_b64:
  case Intrinsic::amdgcn_global_load_monitor_b128:
  case Intrinsic::amdgcn_global_load_tr4_b64:
  case Intrinsic::amdgcn_global_load_tr6_b96:
  case Intrinsic::amdgcn_global_load_tr_b64:
  case Intrinsic::amdgcn_global_load_tr_b128:
    return Operand == 0;
  // AMDGPU/Accesses.td: Loads<AtPointer<0>, SizeOfResult, traits = [IsOrdered,
  // InfersSpaces<"global">]>
  case Intrinsic::amdgcn_cooperative_atomic_load_8x16B:
  case Intrinsic::amdgcn_cooperative_atomic_load_16x8B:
  case Intrinsic::amdgcn_cooperative_atomic_load_32x4B:
    return Operand == 0;
  // AMDGPU/Accesses.td: Stores<AtPointer<0>, SizeOfOperand<1>, traits =
  // [IsOrdered, InfersSpaces<"global">]>
  case Intrinsic::amdgcn_cooperative_atomic_store_8x16B:
  case Intrinsic::amdgcn_cooperative_atomic_store_16x8B:
  case Intrinsic::amdgcn_cooperative_atomic_store_32x4B:
    return Operand == 0;
  // AMDGPU/Accesses.td: Updates<AtPointer<0>, SizeOfResult, traits =
  // [VolatileIfBit<1, 0>]>
  case Intrinsic::amdgcn_ds_append:
  case Intrinsic::amdgcn_ds_consume:
    return Operand == 0;
  // AMDGPU/Accesses.td: Updates<AtPointer<0>, FixedBytes<8>>
  case Intrinsic::amdgcn_ds_atomic_async_barrier_arrive_b64:
  case Intrinsic::amdgcn_ds_atomic_barrier_arrive_rtn_b64:
    return Operand == 0;
  // AMDGPU/Accesses.td: Updates<NearPointer<0>, SizeOfResult, traits =
  // [VolatileIfBit<4, 0>]>
  case Intrinsic::amdgcn_ds_ordered_add:
  case Intrinsic::amdgcn_ds_ordered_swap:
    return Operand == 0;
  // AMDGPU/Accesses.td: Updates<AtPointer<0>, SizeOfResult, traits =
  // [IsVolatile, IsDereferenceable, InfersSpaces<"global_or_constant">]>
  case Intrinsic::amdgcn_flat_atomic_fmax_num:
  case Intrinsic::amdgcn_flat_atomic_fmin_num:
    return Operand == 0;
  // AMDGPU/Accesses.td: Prefetches<AtPointer<0>, FixedBytes<1>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_flat_prefetch:
  case Intrinsic::amdgcn_global_prefetch:
    return Operand == 0;
  // AMDGPU/Accesses.td: Updates<AtPointer<0>, SizeOfResult, traits =
  // [IsVolatile, IsDereferenceable]>
  case Intrinsic::amdgcn_global_atomic_fmax_num:
  case Intrinsic::amdgcn_global_atomic_fmin_num:
  case Intrinsic::amdgcn_global_atomic_ordered_add_b64:
    return Operand == 0;
  // AMDGPU/Accesses.td: Stores<NearPointer<1>, BytesInOperand<2>, traits =
  // [IsUnaligned, VolatileByPolicy<4>]>
  case Intrinsic::amdgcn_global_load_lds:
  case Intrinsic::amdgcn_load_to_lds:
    return Operand == 1;
  // AMDGPU/Accesses.td: Stores<NearPointer<0>, FixedBytes<1>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_global_store_async_from_lds_b8:
    return Operand == 0;
  // AMDGPU/Accesses.td: Stores<NearPointer<0>, FixedBytes<4>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_global_store_async_from_lds_b32:
    return Operand == 0;
  // AMDGPU/Accesses.td: Stores<NearPointer<0>, FixedBytes<8>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_global_store_async_from_lds_b64:
    return Operand == 0;
  // AMDGPU/Accesses.td: Stores<NearPointer<0>, FixedBytes<16>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_global_store_async_from_lds_b128:
    return Operand == 0;
  // AMDGPU/Accesses.td: Prefetches<NearPointer<0>, FixedBytes<1>, traits =
  // [IsUnaligned]>
  case Intrinsic::amdgcn_s_prefetch_data:
    return Operand == 0;
  default:
    return std::nullopt;
  }
}

/// The instruction adds a constant to this pointer for free, so the arithmetic
/// of the address is worth moving next to the call.
inline bool hasAddressingMode(Intrinsic::ID IID, unsigned Operand) {
  return hasAddressingModeIfStated(IID, Operand).value_or(false);
}

/// As hasInferredSpace, but empty if no record has an entry.
inline std::optional<bool> hasInferredSpaceIfStated(
    Intrinsic::ID IID, unsigned Operand) {
  switch (IID) {
  // AMDGPU/Accesses.td: Loads<AtPointer<0>, SizeOfResult, traits = [IsOrdered,
  // InfersSpaces<"global">]>
  case Intrinsic::amdgcn_cooperative_atomic_load_8x16B:
  case Intrinsic::amdgcn_cooperative_atomic_load_16x8B:
  case Intrinsic::amdgcn_cooperative_atomic_load_32x4B:
    return Operand == 0;
  // AMDGPU/Accesses.td: Stores<AtPointer<0>, SizeOfOperand<1>, traits =
  // [IsOrdered, InfersSpaces<"global">]>
  case Intrinsic::amdgcn_cooperative_atomic_store_8x16B:
  case Intrinsic::amdgcn_cooperative_atomic_store_16x8B:
  case Intrinsic::amdgcn_cooperative_atomic_store_32x4B:
    return Operand == 0;
  // AMDGPU/Accesses.td: Updates<AtPointer<0>, SizeOfResult, traits =
  // [IsVolatile, IsDereferenceable, InfersSpaces<"global_or_constant">]>
  case Intrinsic::amdgcn_flat_atomic_fmax_num:
  case Intrinsic::amdgcn_flat_atomic_fmin_num:
    return Operand == 0;
  // AMDGPU/Pointers.td: InTable<InferredOperandTable, ArgIndex<0>>
  // The backend folds the call once the address space is known.
  case Intrinsic::amdgcn_is_private:
  case Intrinsic::amdgcn_is_shared:
    return Operand == 0;
  // AMDGPU/Accesses.td: Loads<NearPointer<0>, BytesInOperand<2>, traits =
  // [IsUnaligned, VolatileByPolicy<4>, InfersSpaces<"global_or_constant">]>
  case Intrinsic::amdgcn_load_to_lds:
    return Operand == 0;
  // AMDGPU/Pointers.td: InTable<InferredOperandTable, ArgIndex<0>>
  // Its lowering takes the pointer for a global address of 64 bits.
  case Intrinsic::amdgcn_make_buffer_rsrc:
    return Operand == 0;
  default:
    return std::nullopt;
  }
}

/// If this pointer is flat, the optimizer looks for the address space that it
/// really points to.
inline bool hasInferredSpace(Intrinsic::ID IID, unsigned Operand) {
  return hasInferredSpaceIfStated(IID, Operand).value_or(false);
}

enum class AcceptedInferredSpacesKind { None, Global, GlobalOrConstant, Any };

/// As getAcceptedSpaces, but empty if no record has an entry.
inline std::optional<AcceptedInferredSpacesKind> getAcceptedSpacesIfStated(
    Intrinsic::ID IID) {
  switch (IID) {
  // AMDGPU/Accesses.td: Loads<AtPointer<0>, SizeOfResult, traits = [IsOrdered,
  // InfersSpaces<"global">]>
  case Intrinsic::amdgcn_cooperative_atomic_load_8x16B:
  case Intrinsic::amdgcn_cooperative_atomic_load_16x8B:
  case Intrinsic::amdgcn_cooperative_atomic_load_32x4B:
    return AcceptedInferredSpacesKind::Global;
  // AMDGPU/Accesses.td: Stores<AtPointer<0>, SizeOfOperand<1>, traits =
  // [IsOrdered, InfersSpaces<"global">]>
  case Intrinsic::amdgcn_cooperative_atomic_store_8x16B:
  case Intrinsic::amdgcn_cooperative_atomic_store_16x8B:
  case Intrinsic::amdgcn_cooperative_atomic_store_32x4B:
    return AcceptedInferredSpacesKind::Global;
  // AMDGPU/Accesses.td: Updates<AtPointer<0>, SizeOfResult, traits =
  // [IsVolatile, IsDereferenceable, InfersSpaces<"global_or_constant">]>
  case Intrinsic::amdgcn_flat_atomic_fmax_num:
  case Intrinsic::amdgcn_flat_atomic_fmin_num:
    return AcceptedInferredSpacesKind::GlobalOrConstant;
  // AMDGPU/Accesses.td: Loads<NearPointer<0>, BytesInOperand<2>, traits =
  // [IsUnaligned, VolatileByPolicy<4>, InfersSpaces<"global_or_constant">]>
  case Intrinsic::amdgcn_load_to_lds:
    return AcceptedInferredSpacesKind::GlobalOrConstant;
  // AMDGPU/Pointers.td: TableAnswer<InferredSpacesTable, "global_or_constant">
  // Its lowering takes the pointer for a global address of 64 bits.
  case Intrinsic::amdgcn_make_buffer_rsrc:
    return AcceptedInferredSpacesKind::GlobalOrConstant;
  default:
    return std::nullopt;
  }
}

/// The address spaces that may replace the flat one, in a call that otherwise
/// stays as it is.
inline AcceptedInferredSpacesKind getAcceptedSpaces(Intrinsic::ID IID) {
  return getAcceptedSpacesIfStated(IID)
         .value_or(AcceptedInferredSpacesKind::None);
}

/// As isTrimmedBufferLoad, but empty if no record has an entry.
inline std::optional<bool> isTrimmedBufferLoadIfStated(Intrinsic::ID IID) {
  switch (IID) {
  // AMDGPU/BufferElements.td: InTable<TrimmedLoadTable>
  case Intrinsic::amdgcn_raw_buffer_load:
  case Intrinsic::amdgcn_raw_buffer_load_format:
  case Intrinsic::amdgcn_raw_ptr_buffer_load:
  case Intrinsic::amdgcn_raw_ptr_buffer_load_format:
  case Intrinsic::amdgcn_raw_ptr_tbuffer_load:
  case Intrinsic::amdgcn_raw_tbuffer_load:
  case Intrinsic::amdgcn_s_buffer_load:
  case Intrinsic::amdgcn_struct_buffer_load:
  case Intrinsic::amdgcn_struct_buffer_load_format:
  case Intrinsic::amdgcn_struct_ptr_buffer_load:
  case Intrinsic::amdgcn_struct_ptr_buffer_load_format:
  case Intrinsic::amdgcn_struct_ptr_tbuffer_load:
  case Intrinsic::amdgcn_struct_tbuffer_load:
    return true;
  default:
    return std::nullopt;
  }
}

/// Elements of the result that nothing uses need not be loaded.
inline bool isTrimmedBufferLoad(Intrinsic::ID IID) {
  return isTrimmedBufferLoadIfStated(IID).value_or(false);
}

enum class BufferStorePaddingKind { Unknown, Zero, FirstElement };

/// As getStorePadding, but empty if no record has an entry.
inline std::optional<BufferStorePaddingKind> getStorePaddingIfStated(
    Intrinsic::ID IID) {
  switch (IID) {
  // AMDGPU/BufferElements.td: TableAnswer<StorePaddingTable, "zero", when =
  // (all PadsWithZero, (not PadsWithFirst))>
  // AMDGPU/BufferElements.td: TableAnswer<StorePaddingTable, "first_element",
  // when = (all PadsWithFirst)>
  // LLVM leaves out the forms that take a pointer, but they select to the same
  // instructions.
  case Intrinsic::amdgcn_raw_buffer_store_format:
  case Intrinsic::amdgcn_raw_ptr_buffer_store_format:
  case Intrinsic::amdgcn_raw_ptr_tbuffer_store:
  case Intrinsic::amdgcn_raw_tbuffer_store:
  case Intrinsic::amdgcn_struct_buffer_store_format:
  case Intrinsic::amdgcn_struct_ptr_buffer_store_format:
  case Intrinsic::amdgcn_struct_ptr_tbuffer_store:
  case Intrinsic::amdgcn_struct_tbuffer_store:
    return BufferStorePaddingKind::Unknown;
  default:
    return std::nullopt;
  }
}

/// What a store writes to the channels of the format that its first operand has
/// no element for. Elements at the end that have this value are dropped. This
/// is the most cautious answer of any call.
inline BufferStorePaddingKind getStorePadding(Intrinsic::ID IID) {
  return getStorePaddingIfStated(IID).value_or(BufferStorePaddingKind::Unknown);
}

/// The answer for one call.
inline BufferStorePaddingKind getStorePadding(
    Intrinsic::ID IID, const CallBase &CB, const Function &F,
    const Subtarget &ST) {
  switch (IID) {
  case Intrinsic::amdgcn_raw_buffer_store_format:
  case Intrinsic::amdgcn_raw_ptr_buffer_store_format:
  case Intrinsic::amdgcn_raw_ptr_tbuffer_store:
  case Intrinsic::amdgcn_raw_tbuffer_store:
  case Intrinsic::amdgcn_struct_buffer_store_format:
  case Intrinsic::amdgcn_struct_ptr_buffer_store_format:
  case Intrinsic::amdgcn_struct_ptr_tbuffer_store:
  case Intrinsic::amdgcn_struct_tbuffer_store:
    if (ST.PadsWithZero && !ST.PadsWithFirst)
      return BufferStorePaddingKind::Zero;
    if (ST.PadsWithFirst)
      return BufferStorePaddingKind::FirstElement;
    return BufferStorePaddingKind::Unknown;
  default:
    return getStorePadding(IID);
  }
}

/// The same, but it examines the subtarget only if it has to.
inline BufferStorePaddingKind getStorePadding(
    const CallBase &CB, const MCSubtargetInfo &STI) {
  Intrinsic::ID IID = CB.getIntrinsicID();
  switch (IID) {
  case Intrinsic::amdgcn_raw_buffer_store_format:
  case Intrinsic::amdgcn_raw_ptr_buffer_store_format:
  case Intrinsic::amdgcn_raw_ptr_tbuffer_store:
  case Intrinsic::amdgcn_raw_tbuffer_store:
  case Intrinsic::amdgcn_struct_buffer_store_format:
  case Intrinsic::amdgcn_struct_ptr_buffer_store_format:
  case Intrinsic::amdgcn_struct_ptr_tbuffer_store:
  case Intrinsic::amdgcn_struct_tbuffer_store:
    return getStorePadding(
        IID, CB, *CB.getFunction(),
        getSubtarget(STI, getCodeObjectVersion(*CB.getModule())));
  default:
    return getStorePadding(IID);
  }
}

enum class ClobbersMemoryKind { Always, WithAtomics, Never };

/// As getClobbering, but empty if no record has an entry.
inline std::optional<ClobbersMemoryKind> getClobberingIfStated(
    Intrinsic::ID IID) {
  switch (IID) {
  // AMDGPU/Clobbers.td: TableAnswer<ClobberTable, "never">
  // It only directs the compiler's scheduler.
  case Intrinsic::amdgcn_iglp_opt:
  case Intrinsic::amdgcn_sched_barrier:
  case Intrinsic::amdgcn_sched_group_barrier:
  case Intrinsic::amdgcn_wave_barrier:
    return ClobbersMemoryKind::Never;
  // AMDGPU/Clobbers.td: TableAnswer<ClobberTable, "never">
  // The state of a barrier is not in memory.
  case Intrinsic::amdgcn_s_barrier:
  case Intrinsic::amdgcn_s_barrier_init:
  case Intrinsic::amdgcn_s_barrier_join:
  case Intrinsic::amdgcn_s_barrier_leave:
  case Intrinsic::amdgcn_s_barrier_signal:
  case Intrinsic::amdgcn_s_barrier_signal_isfirst:
  case Intrinsic::amdgcn_s_barrier_signal_var:
  case Intrinsic::amdgcn_s_barrier_wait:
  case Intrinsic::amdgcn_s_cluster_barrier:
  case Intrinsic::amdgcn_s_get_barrier_state:
  case Intrinsic::amdgcn_s_wakeup_barrier:
    return ClobbersMemoryKind::Never;
  // AMDGPU/Clobbers.td: TableAnswer<ClobberTable, "with_atomics">
  // It only signals to a profiler.
  case Intrinsic::amdgcn_s_decperflevel:
  case Intrinsic::amdgcn_s_incperflevel:
  case Intrinsic::amdgcn_s_ttracedata:
  case Intrinsic::amdgcn_s_ttracedata_imm:
    return ClobbersMemoryKind::WithAtomics;
  // AMDGPU/Clobbers.td: TableAnswer<ClobberTable, "with_atomics">
  // The state of a barrier is not in memory.
  case Intrinsic::amdgcn_s_get_named_barrier_state:
    return ClobbersMemoryKind::WithAtomics;
  // AMDGPU/Clobbers.td: TableAnswer<ClobberTable, "with_atomics">
  // It only changes when the wave's instructions issue.
  case Intrinsic::amdgcn_s_nop:
  case Intrinsic::amdgcn_s_setprio:
  case Intrinsic::amdgcn_s_setprio_inc_wg:
  case Intrinsic::amdgcn_s_sleep:
  case Intrinsic::amdgcn_s_sleep_var:
    return ClobbersMemoryKind::WithAtomics;
  default:
    return std::nullopt;
  }
}

/// Whether the call keeps a uniform load after it out of the scalar cache:
/// always, only in a function that may wait for another wave, or never.
inline ClobbersMemoryKind getClobbering(Intrinsic::ID IID) {
  return getClobberingIfStated(IID).value_or(ClobbersMemoryKind::Always);
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::AMDGPU

#endif // GET_TABLES

