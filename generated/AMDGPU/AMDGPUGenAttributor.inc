/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* AMDGPU attributor tables                                                   *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from AMDGPUSemantics.td. GET_ATTRIBUTOR_TABLES gives
// every record as a query. GET_INTRINSIC_TO_ATTR_MASK gives the function of
// that name, for a file that uses namespace llvm, and
// GET_IMPLICIT_ARGUMENT_MASK gives the type that it returns.

#ifdef GET_ATTRIBUTOR_TABLES
#undef GET_ATTRIBUTOR_TABLES

#include "llvm/IR/Instructions.h"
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

#ifndef ISEM_LIB_RUNTIME_INSTRUCTIONTESTS_H
#define ISEM_LIB_RUNTIME_INSTRUCTIONTESTS_H

#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

namespace llvm::isem {

inline unsigned getAccessedAddressSpace(const Instruction &I) {
  unsigned Pointer = isa<StoreInst>(I) ? 1 : 0;
  return I.getOperand(Pointer)->getType()->getPointerAddressSpace();
}

inline uint64_t getAccessedBits(const Instruction &I) {
  Type *Ty = I.getAccessType();
  return I.getDataLayout().getTypeSizeInBits(Ty).getKnownMinValue();
}

/// The address spaces that I is known not to access.
inline SmallVector<ConstantRange, 2> getExcludedRanges(const Instruction &I) {
  SmallVector<ConstantRange, 2> Ranges;
  const MDNode *Bounds = I.getMetadata(LLVMContext::MD_noalias_addrspace);
  auto GetBound = [&](unsigned N) {
    return mdconst::extract<ConstantInt>(Bounds->getOperand(N))->getValue();
  };
  for (unsigned N = 0; Bounds && N + 1 < Bounds->getNumOperands(); N += 2)
    Ranges.emplace_back(GetBound(N), GetBound(N + 1));
  return Ranges;
}

inline bool mayAccess(const Instruction &I, unsigned AddressSpace) {
  return none_of(getExcludedRanges(I), [&](const ConstantRange &Range) {
    return Range.contains(APInt(Range.getBitWidth(), AddressSpace));
  });
}

inline bool excludesFrom(const Instruction &I, unsigned AddressSpace) {
  return any_of(getExcludedRanges(I), [&](const ConstantRange &Range) {
    return Range.getLower() == AddressSpace && !Range.isUpperWrapped();
  });
}

inline bool isInSyncScope(const Instruction &I, ArrayRef<StringRef> Names) {
  std::optional<SyncScope::ID> Scope = getAtomicSyncScopeID(&I);
  return Scope && is_contained(Names, I.getContext().getSyncScopeName(*Scope));
}

inline bool hasOperation(const Instruction &I,
                         ArrayRef<AtomicRMWInst::BinOp> Operations) {
  return is_contained(Operations, cast<AtomicRMWInst>(I).getOperation());
}

/// Whether V comes from an intrinsic that the code generator turns into a
/// constant. A long chain of operands is taken not to.
inline bool usesLateConstant(const Value *V, unsigned Depth = 4) {
  if (const auto *II = dyn_cast<IntrinsicInst>(V))
    return II->getIntrinsicID() == Intrinsic::is_constant ||
           II->getIntrinsicID() == Intrinsic::objectsize;
  return Depth && isa<BinaryOperator, CastInst, CmpInst, SelectInst>(V) &&
         any_of(cast<User>(V)->operands(), [&](const Value *Operand) {
           return usesLateConstant(Operand, Depth - 1);
         });
}

/// The code generator may yet inline the function, with constant arguments.
inline bool isValueZero(const Instruction &I) {
  if (const auto *C = dyn_cast<Constant>(I.getOperand(1)))
    return C->isNullValue();
  return I.getFunction()->hasFnAttribute(Attribute::AlwaysInline) ||
         usesLateConstant(I.getOperand(1));
}

inline bool isVariadicCall(const Instruction &I) {
  const auto &Call = cast<CallBase>(I);
  const auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  if (Callee && Callee->isIntrinsic())
    return false;
  return Call.getFunctionType()->isVarArg() || (Callee && Callee->isVarArg());
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_INSTRUCTIONTESTS_H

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

/// Inputs exist on the first one only.
inline constexpr Triple::ArchType Architectures[] = {
    Triple::amdgcn, Triple::r600};

using InputMask = uint32_t;

inline constexpr InputMask DISPATCH_PTR = 1U << 0;
inline constexpr InputMask QUEUE_PTR = 1U << 1;
inline constexpr InputMask DISPATCH_ID = 1U << 2;
inline constexpr InputMask IMPLICIT_ARG_PTR = 1U << 3;
inline constexpr InputMask MULTIGRID_SYNC_ARG = 1U << 4;
inline constexpr InputMask HOSTCALL_PTR = 1U << 5;
inline constexpr InputMask HEAP_PTR = 1U << 6;
inline constexpr InputMask WORKGROUP_ID_X = 1U << 7;
inline constexpr InputMask WORKGROUP_ID_Y = 1U << 8;
inline constexpr InputMask WORKGROUP_ID_Z = 1U << 9;
inline constexpr InputMask WORKITEM_ID_X = 1U << 10;
inline constexpr InputMask WORKITEM_ID_Y = 1U << 11;
inline constexpr InputMask WORKITEM_ID_Z = 1U << 12;
inline constexpr InputMask LDS_KERNEL_ID = 1U << 13;
inline constexpr InputMask DEFAULT_QUEUE = 1U << 14;
inline constexpr InputMask COMPLETION_ACTION = 1U << 15;
inline constexpr InputMask FLAT_SCRATCH_INIT = 1U << 16;
inline constexpr InputMask CLUSTER_ID_X = 1U << 17;
inline constexpr InputMask CLUSTER_ID_Y = 1U << 18;
inline constexpr InputMask CLUSTER_ID_Z = 1U << 19;

inline constexpr InputMask AllInputs = (1U << 20) - 1;

/// The inputs that entry functions get whatever they promise.
inline constexpr InputMask ALWAYS_IN_ENTRY =
    WORKGROUP_ID_X | WORKITEM_ID_X | CLUSTER_ID_X;

/// The pointer from which the hidden arguments are loaded.
inline constexpr InputMask HOLDS_HIDDEN_ARGUMENTS = IMPLICIT_ARG_PTR;

/// The promise not to use each input, in the order of their bits.
inline constexpr std::array<StringRef, 20> InputAttributes = {
    "amdgpu-no-dispatch-ptr",
    "amdgpu-no-queue-ptr",
    "amdgpu-no-dispatch-id",
    "amdgpu-no-implicitarg-ptr",
    "amdgpu-no-multigrid-sync-arg",
    "amdgpu-no-hostcall-ptr",
    "amdgpu-no-heap-ptr",
    "amdgpu-no-workgroup-id-x",
    "amdgpu-no-workgroup-id-y",
    "amdgpu-no-workgroup-id-z",
    "amdgpu-no-workitem-id-x",
    "amdgpu-no-workitem-id-y",
    "amdgpu-no-workitem-id-z",
    "amdgpu-no-lds-kernel-id",
    "amdgpu-no-default-queue",
    "amdgpu-no-completion-action",
    "amdgpu-no-flat-scratch-init",
    "amdgpu-no-cluster-id-x",
    "amdgpu-no-cluster-id-y",
    "amdgpu-no-cluster-id-z",
};

/// Is told of some inputs, and of the record that asks for them.
using NeedFn = function_ref<void(InputMask, StringRef Record)>;

/// The module flag that gives the code object version.
inline constexpr StringLiteral CodeObjectFlag = "amdhsa_code_object_version";

/// The features that getSubtarget reads.
inline constexpr std::array<StringRef, 18> ConditionFeatures = {
    "16-bit-insts",
    "a16",
    "aperture-regs",
    "default-component-broadcast",
    "default-component-zero",
    "g16",
    "gfx10",
    "gfx11",
    "gfx12",
    "gfx13",
    "gfx9",
    "gfx90a-insts",
    "globally-addressable-scratch",
    "sea-islands",
    "sramecc-support",
    "volcanic-islands",
    "wavefrontsize32",
    "wavefrontsize64",
};

/// Those of them that the compiler's options may add to a function without
/// target-features.
inline constexpr std::array<StringRef, 2> OptionFeatures = {
    "wavefrontsize32",
    "wavefrontsize64",
};

/// The inputs that lowering the call CB in F uses.
inline void forEachIntrinsicNeed(Intrinsic::ID IID, const CallBase &CB,
                                 const Function &F, const Subtarget &ST,
                                 NeedFn Need) {
  switch (IID) {
  case Intrinsic::amdgcn_addrspacecast_nonnull:
    if ((CB.getArgOperand(0)->getType()->getPointerAddressSpace() == 3 ||
         CB.getArgOperand(0)->getType()->getPointerAddressSpace() == 5) &&
        !ST.HasApertureRegs && ST.CodeObjectVersion < 5)
      Need(QUEUE_PTR,
           "AMDGPU/InputUses.td: Needs<[QueuePtr], when = (all CastsToFlat, "
           "ApertureInQueue)>");
    if ((CB.getArgOperand(0)->getType()->getPointerAddressSpace() == 3 ||
         CB.getArgOperand(0)->getType()->getPointerAddressSpace() == 5) &&
        !ST.HasApertureRegs && ST.CodeObjectVersion >= 5)
      Need(IMPLICIT_ARG_PTR,
           "AMDGPU/InputUses.td: Needs<[ImplicitArgPtr], when = (all "
           "CastsToFlat, ApertureInHiddenArgs)>");
    Need(FLAT_SCRATCH_INIT, "AMDGPU/InputUses.td: Needs<[FlatScratchInit]>");
    return;
  case Intrinsic::amdgcn_cluster_id_x:
    Need(CLUSTER_ID_X, "AMDGPU/InputUses.td: Reads<ClusterIdX>");
    return;
  case Intrinsic::amdgcn_cluster_id_y:
    Need(CLUSTER_ID_Y, "AMDGPU/InputUses.td: Reads<ClusterIdY>");
    return;
  case Intrinsic::amdgcn_cluster_id_z:
    Need(CLUSTER_ID_Z, "AMDGPU/InputUses.td: Reads<ClusterIdZ>");
    return;
  case Intrinsic::amdgcn_dispatch_id:
    Need(DISPATCH_ID, "AMDGPU/InputUses.td: Reads<DispatchId>");
    return;
  case Intrinsic::amdgcn_dispatch_ptr:
    Need(DISPATCH_PTR, "AMDGPU/InputUses.td: Reads<DispatchPtr>");
    return;
  case Intrinsic::amdgcn_implicitarg_ptr:
    Need(IMPLICIT_ARG_PTR, "AMDGPU/InputUses.td: Reads<ImplicitArgPtr>");
    return;
  case Intrinsic::amdgcn_is_private:
  case Intrinsic::amdgcn_is_shared:
    if (!ST.HasApertureRegs && ST.CodeObjectVersion < 5)
      Need(QUEUE_PTR,
           "AMDGPU/InputUses.td: Needs<[QueuePtr], when = (all "
           "ApertureInQueue)>");
    if (!ST.HasApertureRegs && ST.CodeObjectVersion >= 5)
      Need(IMPLICIT_ARG_PTR,
           "AMDGPU/InputUses.td: Needs<[ImplicitArgPtr], when = (all "
           "ApertureInHiddenArgs)>");
    return;
  case Intrinsic::amdgcn_lds_kernel_id:
    Need(LDS_KERNEL_ID, "AMDGPU/InputUses.td: Reads<LDSKernelId>");
    return;
  case Intrinsic::amdgcn_queue_ptr:
    Need(QUEUE_PTR, "AMDGPU/InputUses.td: Reads<QueuePtr>");
    if (ST.CodeObjectVersion >= 5)
      Need(IMPLICIT_ARG_PTR,
           "AMDGPU/InputUses.td: Needs<[ImplicitArgPtr], when = (all V5)>");
    return;
  case Intrinsic::amdgcn_workgroup_id_x:
    Need(WORKGROUP_ID_X, "AMDGPU/InputUses.td: Reads<WorkGroupIdX>");
    return;
  case Intrinsic::amdgcn_workgroup_id_y:
    Need(WORKGROUP_ID_Y, "AMDGPU/InputUses.td: Reads<WorkGroupIdY>");
    return;
  case Intrinsic::amdgcn_workgroup_id_z:
    Need(WORKGROUP_ID_Z, "AMDGPU/InputUses.td: Reads<WorkGroupIdZ>");
    return;
  case Intrinsic::amdgcn_workitem_id_x:
    Need(WORKITEM_ID_X, "AMDGPU/InputUses.td: Reads<WorkItemIdX>");
    return;
  case Intrinsic::amdgcn_workitem_id_y:
    Need(WORKITEM_ID_Y, "AMDGPU/InputUses.td: Reads<WorkItemIdY>");
    return;
  case Intrinsic::amdgcn_workitem_id_z:
    Need(WORKITEM_ID_Z, "AMDGPU/InputUses.td: Reads<WorkItemIdZ>");
    return;
  case Intrinsic::debugtrap:
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    if (!ST.SupportsGetDoorBellID)
      Need(QUEUE_PTR,
           "AMDGPU/InputUses.td: Needs<[QueuePtr], when = (not "
           "SupportsGetDoorBellID)>");
    if (!ST.SupportsGetDoorBellID && ST.CodeObjectVersion >= 5)
      Need(IMPLICIT_ARG_PTR,
           "AMDGPU/InputUses.td: Needs<[ImplicitArgPtr], when = (all (not "
           "SupportsGetDoorBellID), V5)>");
    return;
  case Intrinsic::memmove:
    if ((CB.getArgOperand(0)->getType()->getPointerAddressSpace() == 3 ||
         CB.getArgOperand(0)->getType()->getPointerAddressSpace() == 5) &&
        CB.getArgOperand(1)->getType()->getPointerAddressSpace() == 0 &&
        !(isa<ConstantInt>(CB.getArgOperand(2)) &&
          cast<ConstantInt>(CB.getArgOperand(2))->getValue().ule(1024)) &&
        !ST.HasApertureRegs && ST.CodeObjectVersion < 5)
      Need(QUEUE_PTR,
           "AMDGPU/Expansions.td: Needs<[QueuePtr], when = (all "
           "MovesFlatToSegment, ApertureInQueue)>");
    if ((CB.getArgOperand(0)->getType()->getPointerAddressSpace() == 3 ||
         CB.getArgOperand(0)->getType()->getPointerAddressSpace() == 5) &&
        CB.getArgOperand(1)->getType()->getPointerAddressSpace() == 0 &&
        !(isa<ConstantInt>(CB.getArgOperand(2)) &&
          cast<ConstantInt>(CB.getArgOperand(2))->getValue().ule(1024)) &&
        !ST.HasApertureRegs && ST.CodeObjectVersion >= 5)
      Need(IMPLICIT_ARG_PTR,
           "AMDGPU/Expansions.td: Needs<[ImplicitArgPtr], when = (all "
           "MovesFlatToSegment, ApertureInHiddenArgs)>");
    return;
  case Intrinsic::r600_read_tgid_x:
    Need(WORKGROUP_ID_X, "AMDGPU/InputUses.td: Needs<[WorkGroupIdX]>");
    return;
  case Intrinsic::r600_read_tgid_y:
    Need(WORKGROUP_ID_Y, "AMDGPU/InputUses.td: Needs<[WorkGroupIdY]>");
    return;
  case Intrinsic::r600_read_tgid_z:
    Need(WORKGROUP_ID_Z, "AMDGPU/InputUses.td: Needs<[WorkGroupIdZ]>");
    return;
  case Intrinsic::r600_read_tidig_x:
    Need(WORKITEM_ID_X, "AMDGPU/InputUses.td: Needs<[WorkItemIdX]>");
    return;
  case Intrinsic::r600_read_tidig_y:
    Need(WORKITEM_ID_Y, "AMDGPU/InputUses.td: Needs<[WorkItemIdY]>");
    return;
  case Intrinsic::r600_read_tidig_z:
    Need(WORKITEM_ID_Z, "AMDGPU/InputUses.td: Needs<[WorkItemIdZ]>");
    return;
  default:
    return;
  }
}

/// Whether stock LLVM applies the intrinsic's conditional needs too.
inline bool isInferredByLLVM(Intrinsic::ID IID) {
  switch (IID) {
  case Intrinsic::amdgcn_cluster_id_x:
  case Intrinsic::amdgcn_cluster_id_y:
  case Intrinsic::amdgcn_cluster_id_z:
  case Intrinsic::amdgcn_dispatch_id:
  case Intrinsic::amdgcn_dispatch_ptr:
  case Intrinsic::amdgcn_implicitarg_ptr:
  case Intrinsic::amdgcn_is_private:
  case Intrinsic::amdgcn_is_shared:
  case Intrinsic::amdgcn_lds_kernel_id:
  case Intrinsic::amdgcn_queue_ptr:
  case Intrinsic::amdgcn_workgroup_id_x:
  case Intrinsic::amdgcn_workgroup_id_y:
  case Intrinsic::amdgcn_workgroup_id_z:
  case Intrinsic::amdgcn_workitem_id_x:
  case Intrinsic::amdgcn_workitem_id_y:
  case Intrinsic::amdgcn_workitem_id_z:
  case Intrinsic::debugtrap:
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    return true;
  default:
    return false;
  }
}

inline bool returnsHiddenArguments(Intrinsic::ID IID) {
  switch (IID) {
  // AMDGPU/InputUses.td: Reads<ImplicitArgPtr>
  case Intrinsic::amdgcn_implicitarg_ptr:
    return true;
  default:
    return false;
  }
}

/// A quick test. If it fails, forEachInstructionNeed reports nothing.
inline bool mayHaveNeeds(const Instruction &I) {
  switch (I.getOpcode()) {
  case Instruction::AtomicCmpXchg:
  case Instruction::AtomicRMW:
    return true;
  case Instruction::Call:
    return isVariadicCall(I);
  case Instruction::Load:
  case Instruction::Store:
    return I.isAtomic();
  default:
    return false;
  }
}

/// The inputs that the code generator's expansion of I in F uses. The needs of
/// intrinsics, casts and globals are not among them.
inline void forEachInstructionNeed(const Instruction &I, const Function &F,
                                   const Subtarget &ST, NeedFn Need) {
  switch (I.getOpcode()) {
  case Instruction::AtomicCmpXchg:
    // The instruction fails on private memory, so it is guarded by is.private.
    if (getAccessedAddressSpace(I) == 0 && getAccessedBits(I) == 64 &&
        mayAccess(I, 5)) {
      if (!ST.HasApertureRegs && ST.CodeObjectVersion < 5)
        Need(QUEUE_PTR,
             "AMDGPU/Expansions.td: Needs<[QueuePtr], when = (all "
             "ApertureInQueue)>");
      if (!ST.HasApertureRegs && ST.CodeObjectVersion >= 5)
        Need(IMPLICIT_ARG_PTR,
             "AMDGPU/Expansions.td: Needs<[ImplicitArgPtr], when = (all "
             "ApertureInHiddenArgs)>");
    }
    // It becomes an exchange of integers, which loses !noalias.addrspace.
    if (getAccessedAddressSpace(I) == 0 && getAccessedBits(I) == 64 &&
        I.getAccessType()->isPointerTy()) {
      if (!ST.HasApertureRegs && ST.CodeObjectVersion < 5)
        Need(QUEUE_PTR,
             "AMDGPU/Expansions.td: Needs<[QueuePtr], when = (all "
             "ApertureInQueue)>");
      if (!ST.HasApertureRegs && ST.CodeObjectVersion >= 5)
        Need(IMPLICIT_ARG_PTR,
             "AMDGPU/Expansions.td: Needs<[ImplicitArgPtr], when = (all "
             "ApertureInHiddenArgs)>");
    }
    // Other lanes can reach the memory, so the pointer is cast to flat.
    if (getAccessedAddressSpace(I) == 5 &&
        isInSyncScope(
            I,
            {"", "agent", "cluster", "workgroup", "wavefront", "singlethread",
             "one-as", "agent-one-as", "cluster-one-as", "workgroup-one-as",
             "wavefront-one-as", "singlethread-one-as"})) {
      if (ST.HasGlobalScratch)
        Need(FLAT_SCRATCH_INIT,
             "AMDGPU/Expansions.td: Needs<[FlatScratchInit], when = (all "
             "HasGlobalScratch)>");
    }
    return;
  case Instruction::AtomicRMW:
    // The instruction fails on private memory, so it is guarded by is.private.
    if (getAccessedAddressSpace(I) == 0 && getAccessedBits(I) == 64 &&
        mayAccess(I, 5)) {
      if (!ST.HasApertureRegs && ST.CodeObjectVersion < 5)
        Need(QUEUE_PTR,
             "AMDGPU/Expansions.td: Needs<[QueuePtr], when = (all "
             "ApertureInQueue)>");
      if (!ST.HasApertureRegs && ST.CodeObjectVersion >= 5)
        Need(IMPLICIT_ARG_PTR,
             "AMDGPU/Expansions.td: Needs<[ImplicitArgPtr], when = (all "
             "ApertureInHiddenArgs)>");
    }
    // It becomes an add, by an expansion that also adds is.private.
    if (getAccessedAddressSpace(I) == 0 &&
        hasOperation(
            I, {AtomicRMWInst::Sub, AtomicRMWInst::Or, AtomicRMWInst::Xor}) &&
        isValueZero(I) &&
        isReleaseOrStronger(cast<AtomicRMWInst>(I).getOrdering()) &&
        !I.getMetadata("amdgpu.no.fine.grained.memory") &&
        !I.getMetadata("amdgpu.no.remote.memory")) {
      if (!ST.HasApertureRegs && ST.CodeObjectVersion < 5)
        Need(QUEUE_PTR,
             "AMDGPU/Expansions.td: Needs<[QueuePtr], when = (all "
             "ApertureInQueue)>");
      if (!ST.HasApertureRegs && ST.CodeObjectVersion >= 5)
        Need(IMPLICIT_ARG_PTR,
             "AMDGPU/Expansions.td: Needs<[ImplicitArgPtr], when = (all "
             "ApertureInHiddenArgs)>");
    }
    // Other lanes can reach the memory, so the pointer is cast to flat.
    if (getAccessedAddressSpace(I) == 5 &&
        isInSyncScope(
            I,
            {"", "agent", "cluster", "workgroup", "wavefront", "singlethread",
             "one-as", "agent-one-as", "cluster-one-as", "workgroup-one-as",
             "wavefront-one-as", "singlethread-one-as"})) {
      if (ST.HasGlobalScratch)
        Need(FLAT_SCRATCH_INIT,
             "AMDGPU/Expansions.td: Needs<[FlatScratchInit], when = (all "
             "HasGlobalScratch)>");
    }
    return;
  case Instruction::Call:
    // The arguments go into a private buffer, which is cast to flat.
    if (isVariadicCall(I)) {
      if (!ST.HasApertureRegs && ST.CodeObjectVersion < 5)
        Need(QUEUE_PTR,
             "AMDGPU/Expansions.td: Needs<[QueuePtr], when = (all "
             "ApertureInQueue)>");
      if (!ST.HasApertureRegs && ST.CodeObjectVersion >= 5)
        Need(IMPLICIT_ARG_PTR,
             "AMDGPU/Expansions.td: Needs<[ImplicitArgPtr], when = (all "
             "ApertureInHiddenArgs)>");
      Need(FLAT_SCRATCH_INIT, "AMDGPU/Expansions.td: Needs<[FlatScratchInit]>");
    }
    return;
  case Instruction::Load:
  case Instruction::Store:
    // Other lanes can reach the memory, so the pointer is cast to flat.
    if (getAccessedAddressSpace(I) == 5 &&
        isInSyncScope(
            I,
            {"", "agent", "cluster", "workgroup", "wavefront", "singlethread",
             "one-as", "agent-one-as", "cluster-one-as", "workgroup-one-as",
             "wavefront-one-as", "singlethread-one-as"})) {
      if (ST.HasGlobalScratch)
        Need(FLAT_SCRATCH_INIT,
             "AMDGPU/Expansions.td: Needs<[FlatScratchInit], when = (all "
             "HasGlobalScratch)>");
    }
    return;
  default:
    return;
  }
}

/// The inputs that a cast out of an address space uses.
inline void forEachCastNeed(unsigned AddressSpace, const Function &F,
                            const Subtarget &ST, NeedFn Need) {
  switch (AddressSpace) {
  case 3:
    if (!ST.HasApertureRegs && ST.CodeObjectVersion < 5)
      Need(QUEUE_PTR,
           "AMDGPU/InputUses.td: Needs<[QueuePtr], when = (all "
           "ApertureInQueue)>");
    if (!ST.HasApertureRegs && ST.CodeObjectVersion >= 5)
      Need(IMPLICIT_ARG_PTR,
           "AMDGPU/InputUses.td: Needs<[ImplicitArgPtr], when = (all "
           "ApertureInHiddenArgs)>");
    return;
  case 5:
    if (!ST.HasApertureRegs && ST.CodeObjectVersion < 5)
      Need(QUEUE_PTR,
           "AMDGPU/InputUses.td: Needs<[QueuePtr], when = (all "
           "ApertureInQueue)>");
    if (!ST.HasApertureRegs && ST.CodeObjectVersion >= 5)
      Need(IMPLICIT_ARG_PTR,
           "AMDGPU/InputUses.td: Needs<[ImplicitArgPtr], when = (all "
           "ApertureInHiddenArgs)>");
    Need(FLAT_SCRATCH_INIT, "AMDGPU/InputUses.td: Needs<[FlatScratchInit]>");
    return;
  default:
    return;
  }
}

/// The inputs that the address of a global uses.
inline void forEachGlobalNeed(unsigned AddressSpace, const Function &F,
                              const Subtarget &ST, NeedFn Need) {
  switch (AddressSpace) {
  case 2:
  case 3:
    if (!isEntryFunction(F) && ST.CodeObjectVersion < 5)
      Need(QUEUE_PTR,
           "AMDGPU/InputUses.td: Needs<[QueuePtr], when = (all (not "
           "InEntryFunction), (not V5))>");
    if (!isEntryFunction(F) && ST.CodeObjectVersion >= 5)
      Need(IMPLICIT_ARG_PTR,
           "AMDGPU/InputUses.td: Needs<[ImplicitArgPtr], when = (all (not "
           "InEntryFunction), V5)>");
    return;
  default:
    return;
  }
}

/// The inputs that F needs whatever it holds and whatever it promises.
inline void forEachFunctionNeed(const Function &F, const Subtarget &ST,
                                NeedFn Need) {
  if (F.hasFnAttribute(Attribute::SanitizeAddress) ||
      F.hasFnAttribute(Attribute::SanitizeHWAddress) ||
      F.hasFnAttribute(Attribute::SanitizeMemory) ||
      F.hasFnAttribute(Attribute::SanitizeMemTag) ||
      F.hasFnAttribute(Attribute::SanitizeThread))
    Need(IMPLICIT_ARG_PTR | HOSTCALL_PTR | FLAT_SCRATCH_INIT,
         "AMDGPU/InputUses.td: Needs<[HostcallPtr, FlatScratchInit], when = "
         "(all IsSanitized)>");
  if (F.hasFnAttribute(Attribute::SanitizeAddress) ||
      F.hasFnAttribute(Attribute::SanitizeHWAddress) ||
      F.hasFnAttribute(Attribute::SanitizeMemory) ||
      F.hasFnAttribute(Attribute::SanitizeMemTag) ||
      F.hasFnAttribute(Attribute::SanitizeThread))
    Need(AllInputs, "AMDGPU/InputUses.td: CallsOut<when = (all IsSanitized)>");
  if (F.hasFnAttribute(Attribute::SanitizeNumericalStability) ||
      F.hasFnAttribute(Attribute::SanitizeRealtime) ||
      F.hasFnAttribute(Attribute::SanitizeRealtimeBlocking) ||
      F.hasFnAttribute(Attribute::SanitizeType))
    Need(AllInputs,
         "AMDGPU/InputUses.td: CallsOut<when = (all HasOtherSanitizer)>");
  if (F.hasFnAttribute("instrument-function-entry") ||
      F.hasFnAttribute("instrument-function-entry-inlined") ||
      F.hasFnAttribute("instrument-function-exit") ||
      F.hasFnAttribute("instrument-function-exit-inlined"))
    Need(AllInputs,
         "AMDGPU/Expansions.td: CallsOut<when = (all HasInstrumentationHook)>");
}

using HiddenArgumentFn = function_ref<void(unsigned Offset, unsigned Size,
                                           InputMask, StringRef Record)>;

/// The inputs that reading each range of the hidden arguments needs.
inline void forEachHiddenArgument(unsigned CodeObjectVersion,
                                  HiddenArgumentFn Visit) {
  switch (CodeObjectVersion) {
  case 4:
    Visit(24, 8, IMPLICIT_ARG_PTR | HOSTCALL_PTR,
          "AMDGPU/Inputs.td: HiddenArgument<HostcallPtr, [4], 24>");
    Visit(32, 8, IMPLICIT_ARG_PTR | DEFAULT_QUEUE,
          "AMDGPU/Inputs.td: HiddenArgument<DefaultQueue, [4], 32>");
    Visit(40, 8, IMPLICIT_ARG_PTR | COMPLETION_ACTION,
          "AMDGPU/Inputs.td: HiddenArgument<CompletionAction, [4], 40>");
    Visit(48, 8, IMPLICIT_ARG_PTR | MULTIGRID_SYNC_ARG,
          "AMDGPU/Inputs.td: HiddenArgument<MultigridSyncArg, [4], 48>");
    return;
  case 5:
  case 6:
    Visit(80, 8, IMPLICIT_ARG_PTR | HOSTCALL_PTR,
          "AMDGPU/Inputs.td: HiddenArgument<HostcallPtr, [5, 6], 80>");
    Visit(88, 8, IMPLICIT_ARG_PTR | MULTIGRID_SYNC_ARG,
          "AMDGPU/Inputs.td: HiddenArgument<MultigridSyncArg, [5, 6], 88>");
    Visit(96, 8, IMPLICIT_ARG_PTR | HEAP_PTR,
          "AMDGPU/Inputs.td: HiddenArgument<HeapPtr, [5, 6], 96>");
    Visit(104, 8, IMPLICIT_ARG_PTR | DEFAULT_QUEUE,
          "AMDGPU/Inputs.td: HiddenArgument<DefaultQueue, [5, 6], 104>");
    Visit(112, 8, IMPLICIT_ARG_PTR | COMPLETION_ACTION,
          "AMDGPU/Inputs.td: HiddenArgument<CompletionAction, [5, 6], 112>");
    Visit(200, 8, QUEUE_PTR,
          "AMDGPU/Inputs.td: HiddenArgument<QueuePtr, [5, 6], 200>");
    return;
  default:
    return;
  }
}

/// How the code generator lowers the globals of one address space.
inline constexpr unsigned LoweredAddressSpace = 3;
inline constexpr InputMask LoweringInputs = LDS_KERNEL_ID;
inline constexpr StringLiteral LoweringSanitizer = "sanitize_address";
inline constexpr StringLiteral LoweringRecord = "AMDGPU/InputUses.td: LoweredGlobals";

/// Whether the call CB of an intrinsic may run any function at all, and so need
/// every input and every register.
inline bool mayCallOut(Intrinsic::ID IID, const CallBase &CB, const Function &F,
                       const Subtarget &ST) {
  switch (IID) {
  // AMDGPU/Callbacks.td: CallsOut<>
  // Calls its first operand.
  case Intrinsic::amdgcn_call_whole_wave:
    return true;
  // AMDGPU/Callbacks.td: Leaf
  // Selected to machine code that makes no call.
  case Intrinsic::amdgcn_cluster_workgroup_flat_id:
  case Intrinsic::amdgcn_cluster_workgroup_max_flat_id:
  case Intrinsic::amdgcn_ds_atomic_async_barrier_arrive_b64:
  case Intrinsic::amdgcn_ds_atomic_barrier_arrive_rtn_b64:
  case Intrinsic::amdgcn_init_whole_wave:
  case Intrinsic::amdgcn_s_sleep_var:
  case Intrinsic::amdgcn_s_wait_event_export_ready:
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
  case Intrinsic::r600_group_barrier:
  case Intrinsic::read_volatile_register:
    return false;
  // AMDGPU/Callbacks.td: CallsOut<>
  // Jumps to its first operand.
  case Intrinsic::amdgcn_cs_chain:
    return true;
  // AMDGPU/Callbacks.td: CallsOut<when = (all CallSiteHas<"trap-func-name">,
  // (not CallSiteHas<"nocallback">))>
  // Becomes a call where the call site names a handler.
  case Intrinsic::debugtrap:
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    return CB.getAttributes().hasFnAttr("trap-func-name") &&
           !CB.getAttributes().hasFnAttr(Attribute::NoCallback);
  default:
    return !CB.getCalledFunction()->hasFnAttribute(Attribute::NoCallback);
  }
}

/// The record behind mayCallOut. Empty where LLVM's properties decide.
inline StringRef getCallsOutRecord(Intrinsic::ID IID) {
  switch (IID) {
  case Intrinsic::amdgcn_call_whole_wave:
  case Intrinsic::amdgcn_cs_chain:
    return "AMDGPU/Callbacks.td: CallsOut<>";
  case Intrinsic::debugtrap:
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    return "AMDGPU/Callbacks.td: CallsOut<when = (all "
           "CallSiteHas<\"trap-func-name\">, (not "
           "CallSiteHas<\"nocallback\">))>";
  default:
    return {};
  }
}

// AMDGPU/Registers.td: RegisterBudget
inline constexpr StringLiteral RegisterAttribute = "amdgpu-agpr-alloc";
inline constexpr StringLiteral RegisterLetter = "a";
inline constexpr unsigned RegisterCount = 256;
inline constexpr unsigned RegisterWidth = 32;

/// Whether F should be given RegisterAttribute.
inline bool hasRegisterBudget(const Function &F, const Subtarget &ST) {
  return ST.HasGFX90AInsts;
}

/// The record by which F may use any number of registers, if any.
inline StringRef getUsesAnyRegistersRecord(
    const Function &F, const Subtarget &ST) {
  if (F.hasFnAttribute(Attribute::SanitizeAddress) ||
      F.hasFnAttribute(Attribute::SanitizeHWAddress) ||
      F.hasFnAttribute(Attribute::SanitizeMemory) ||
      F.hasFnAttribute(Attribute::SanitizeMemTag) ||
      F.hasFnAttribute(Attribute::SanitizeThread))
    return "AMDGPU/InputUses.td: CallsOut<when = (all IsSanitized)>";
  if (F.hasFnAttribute(Attribute::SanitizeNumericalStability) ||
      F.hasFnAttribute(Attribute::SanitizeRealtime) ||
      F.hasFnAttribute(Attribute::SanitizeRealtimeBlocking) ||
      F.hasFnAttribute(Attribute::SanitizeType))
    return "AMDGPU/InputUses.td: CallsOut<when = (all HasOtherSanitizer)>";
  if (F.hasFnAttribute("instrument-function-entry") ||
      F.hasFnAttribute("instrument-function-entry-inlined") ||
      F.hasFnAttribute("instrument-function-exit") ||
      F.hasFnAttribute("instrument-function-exit-inlined"))
    return "AMDGPU/Expansions.td: CallsOut<when = (all "
           "HasInstrumentationHook)>";
  if (F.hasFnAttribute(Attribute::SanitizeAddress) ||
      F.hasFnAttribute(Attribute::SanitizeHWAddress) ||
      F.hasFnAttribute(Attribute::SanitizeMemory) ||
      F.hasFnAttribute(Attribute::SanitizeMemTag) ||
      F.hasFnAttribute(Attribute::SanitizeThread))
    return "AMDGPU/Registers.td: UsesAnyRegisters<when = (all IsSanitized)>";
  return {};
}

/// The metadata operand that names a physical register.
inline std::optional<unsigned> getRegisterNameOperand(Intrinsic::ID IID) {
  switch (IID) {
  // AMDGPU/Registers.td: NamesRegister<ArgIndex<0>>
  case Intrinsic::read_register:
  case Intrinsic::read_volatile_register:
  case Intrinsic::write_register:
    return 0;
  default:
    return std::nullopt;
  }
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::AMDGPU

#endif // GET_ATTRIBUTOR_TABLES

#ifdef GET_IMPLICIT_ARGUMENT_MASK
#undef GET_IMPLICIT_ARGUMENT_MASK

enum ImplicitArgumentMask {
  UNKNOWN_INTRINSIC = 0,
  DISPATCH_PTR = 1 << 0,
  QUEUE_PTR = 1 << 1,
  DISPATCH_ID = 1 << 2,
  IMPLICIT_ARG_PTR = 1 << 3,
  MULTIGRID_SYNC_ARG = 1 << 4,
  HOSTCALL_PTR = 1 << 5,
  HEAP_PTR = 1 << 6,
  WORKGROUP_ID_X = 1 << 7,
  WORKGROUP_ID_Y = 1 << 8,
  WORKGROUP_ID_Z = 1 << 9,
  WORKITEM_ID_X = 1 << 10,
  WORKITEM_ID_Y = 1 << 11,
  WORKITEM_ID_Z = 1 << 12,
  LDS_KERNEL_ID = 1 << 13,
  DEFAULT_QUEUE = 1 << 14,
  COMPLETION_ACTION = 1 << 15,
  FLAT_SCRATCH_INIT = 1 << 16,
  CLUSTER_ID_X = 1 << 17,
  CLUSTER_ID_Y = 1 << 18,
  CLUSTER_ID_Z = 1 << 19,
  ALL_ARGUMENT_MASK = (1 << 20) - 1,
  NOT_IMPLICIT_INPUT
};

#endif // GET_IMPLICIT_ARGUMENT_MASK

#ifdef GET_INTRINSIC_TO_ATTR_MASK
#undef GET_INTRINSIC_TO_ATTR_MASK

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

/// The result may hold several inputs. It is UNKNOWN_INTRINSIC where no record
/// speaks, and LLVM's nocallback property decides.
static ImplicitArgumentMask intrinsicToAttrMask(
    Intrinsic::ID ID, bool &NonKernelOnly, bool &NeedsImplicit,
    bool HasApertureRegs, bool SupportsGetDoorBellID,
    unsigned CodeObjectVersion) {
  unsigned Mask = 0;
  switch (ID) {
  // AMDGPU/InputUses.td: Needs<[QueuePtr], when = (all CastsToFlat,
  // ApertureInQueue)>
  // This signature cannot express all of that condition, so the rest is taken
  // to hold.
  // AMDGPU/InputUses.td: Needs<[ImplicitArgPtr], when = (all CastsToFlat,
  // ApertureInHiddenArgs)>
  // This signature cannot express all of that condition, so the rest is taken
  // to hold.
  // AMDGPU/InputUses.td: Needs<[FlatScratchInit]>
  case Intrinsic::amdgcn_addrspacecast_nonnull:
    if (!HasApertureRegs && CodeObjectVersion < 5)
      Mask |= QUEUE_PTR;
    if (!HasApertureRegs && CodeObjectVersion >= 5)
      Mask |= IMPLICIT_ARG_PTR;
    Mask |= FLAT_SCRATCH_INIT;
    break;
  // AMDGPU/Callbacks.td: CallsOut<>
  case Intrinsic::amdgcn_call_whole_wave:
  case Intrinsic::amdgcn_cs_chain:
    return ALL_ARGUMENT_MASK;
  // AMDGPU/InputUses.td: Reads<ClusterIdX>
  case Intrinsic::amdgcn_cluster_id_x:
    Mask |= CLUSTER_ID_X;
    break;
  // AMDGPU/InputUses.td: Reads<ClusterIdY>
  case Intrinsic::amdgcn_cluster_id_y:
    Mask |= CLUSTER_ID_Y;
    break;
  // AMDGPU/InputUses.td: Reads<ClusterIdZ>
  case Intrinsic::amdgcn_cluster_id_z:
    Mask |= CLUSTER_ID_Z;
    break;
  // AMDGPU/Callbacks.td: Leaf
  case Intrinsic::amdgcn_cluster_workgroup_flat_id:
  case Intrinsic::amdgcn_cluster_workgroup_max_flat_id:
  case Intrinsic::amdgcn_ds_atomic_async_barrier_arrive_b64:
  case Intrinsic::amdgcn_ds_atomic_barrier_arrive_rtn_b64:
  case Intrinsic::amdgcn_init_whole_wave:
  case Intrinsic::amdgcn_s_sleep_var:
  case Intrinsic::amdgcn_s_wait_event_export_ready:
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
  case Intrinsic::r600_group_barrier:
  case Intrinsic::read_volatile_register:
    break;
  // AMDGPU/InputUses.td: Reads<DispatchId>
  case Intrinsic::amdgcn_dispatch_id:
    Mask |= DISPATCH_ID;
    break;
  // AMDGPU/InputUses.td: Reads<DispatchPtr>
  case Intrinsic::amdgcn_dispatch_ptr:
    Mask |= DISPATCH_PTR;
    break;
  // AMDGPU/InputUses.td: Reads<ImplicitArgPtr>
  case Intrinsic::amdgcn_implicitarg_ptr:
    Mask |= IMPLICIT_ARG_PTR;
    break;
  // AMDGPU/InputUses.td: Needs<[QueuePtr], when = (all ApertureInQueue)>
  // AMDGPU/InputUses.td: Needs<[ImplicitArgPtr], when = (all
  // ApertureInHiddenArgs)>
  case Intrinsic::amdgcn_is_private:
  case Intrinsic::amdgcn_is_shared:
    if (!HasApertureRegs && CodeObjectVersion < 5)
      Mask |= QUEUE_PTR;
    if (!HasApertureRegs && CodeObjectVersion >= 5)
      Mask |= IMPLICIT_ARG_PTR;
    break;
  // AMDGPU/InputUses.td: Reads<LDSKernelId>
  case Intrinsic::amdgcn_lds_kernel_id:
    Mask |= LDS_KERNEL_ID;
    break;
  // AMDGPU/InputUses.td: Reads<QueuePtr>
  // AMDGPU/InputUses.td: Needs<[ImplicitArgPtr], when = (all V5)>
  case Intrinsic::amdgcn_queue_ptr:
    Mask |= QUEUE_PTR;
    if (CodeObjectVersion >= 5)
      Mask |= IMPLICIT_ARG_PTR;
    break;
  // AMDGPU/InputUses.td: Reads<WorkGroupIdX>
  case Intrinsic::amdgcn_workgroup_id_x:
    Mask |= WORKGROUP_ID_X;
    break;
  // AMDGPU/InputUses.td: Reads<WorkGroupIdY>
  case Intrinsic::amdgcn_workgroup_id_y:
    Mask |= WORKGROUP_ID_Y;
    break;
  // AMDGPU/InputUses.td: Reads<WorkGroupIdZ>
  case Intrinsic::amdgcn_workgroup_id_z:
    Mask |= WORKGROUP_ID_Z;
    break;
  // AMDGPU/InputUses.td: Reads<WorkItemIdX>
  case Intrinsic::amdgcn_workitem_id_x:
    Mask |= WORKITEM_ID_X;
    break;
  // AMDGPU/InputUses.td: Reads<WorkItemIdY>
  case Intrinsic::amdgcn_workitem_id_y:
    Mask |= WORKITEM_ID_Y;
    break;
  // AMDGPU/InputUses.td: Reads<WorkItemIdZ>
  case Intrinsic::amdgcn_workitem_id_z:
    Mask |= WORKITEM_ID_Z;
    break;
  // AMDGPU/InputUses.td: Needs<[QueuePtr], when = (not SupportsGetDoorBellID)>
  // AMDGPU/InputUses.td: Needs<[ImplicitArgPtr], when = (all (not
  // SupportsGetDoorBellID), V5)>
  // AMDGPU/Callbacks.td: CallsOut<when = (all CallSiteHas<"trap-func-name">,
  // (not CallSiteHas<"nocallback">))>
  // This signature cannot express that record: the caller must also ask
  // mayCallOut about each call site.
  case Intrinsic::debugtrap:
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    if (!SupportsGetDoorBellID)
      Mask |= QUEUE_PTR;
    if (!SupportsGetDoorBellID && CodeObjectVersion >= 5)
      Mask |= IMPLICIT_ARG_PTR;
    break;
  // AMDGPU/Expansions.td: Needs<[QueuePtr], when = (all MovesFlatToSegment,
  // ApertureInQueue)>
  // This signature cannot express all of that condition, so the rest is taken
  // to hold.
  // AMDGPU/Expansions.td: Needs<[ImplicitArgPtr], when = (all
  // MovesFlatToSegment, ApertureInHiddenArgs)>
  // This signature cannot express all of that condition, so the rest is taken
  // to hold.
  case Intrinsic::memmove:
    if (!HasApertureRegs && CodeObjectVersion < 5)
      Mask |= QUEUE_PTR;
    if (!HasApertureRegs && CodeObjectVersion >= 5)
      Mask |= IMPLICIT_ARG_PTR;
    break;
  // AMDGPU/InputUses.td: Needs<[WorkGroupIdX]>
  case Intrinsic::r600_read_tgid_x:
    Mask |= WORKGROUP_ID_X;
    break;
  // AMDGPU/InputUses.td: Needs<[WorkGroupIdY]>
  case Intrinsic::r600_read_tgid_y:
    Mask |= WORKGROUP_ID_Y;
    break;
  // AMDGPU/InputUses.td: Needs<[WorkGroupIdZ]>
  case Intrinsic::r600_read_tgid_z:
    Mask |= WORKGROUP_ID_Z;
    break;
  // AMDGPU/InputUses.td: Needs<[WorkItemIdX]>
  case Intrinsic::r600_read_tidig_x:
    Mask |= WORKITEM_ID_X;
    break;
  // AMDGPU/InputUses.td: Needs<[WorkItemIdY]>
  case Intrinsic::r600_read_tidig_y:
    Mask |= WORKITEM_ID_Y;
    break;
  // AMDGPU/InputUses.td: Needs<[WorkItemIdZ]>
  case Intrinsic::r600_read_tidig_z:
    Mask |= WORKITEM_ID_Z;
    break;
  default:
    return UNKNOWN_INTRINSIC;
  }

  if (!Mask)
    return NOT_IMPLICIT_INPUT;
  if (!(Mask & ~(WORKGROUP_ID_X | WORKITEM_ID_X | CLUSTER_ID_X)))
    NonKernelOnly = true;
  if ((Mask & IMPLICIT_ARG_PTR) && Mask != IMPLICIT_ARG_PTR) {
    NeedsImplicit = true;
    Mask &= ~IMPLICIT_ARG_PTR;
  }
  return static_cast<ImplicitArgumentMask>(Mask);
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif // GET_INTRINSIC_TO_ATTR_MASK
