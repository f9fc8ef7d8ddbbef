/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DirectX tables                                                             *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from DirectXSemantics.td. GET_TABLES gives a query for
// each FactTable.

#ifdef GET_TABLES
#undef GET_TABLES

#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsDirectX.h"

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

namespace llvm::isem::DirectX {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

#ifndef ISEM_DIRECTX_QUERIES
#define ISEM_DIRECTX_QUERIES

inline constexpr unsigned CodeObjectVersions[] = {0};

inline unsigned getCodeObjectVersion(const Module &M) {
  return 0;
}

using isem::hasFeature;

/// What the records' conditions ask about a subtarget.
struct Subtarget {
  unsigned CodeObjectVersion = 0;
};

inline Subtarget getSubtarget(const MCSubtargetInfo &STI,
                              unsigned CodeObjectVersion) {
  Subtarget ST;
  ST.CodeObjectVersion = CodeObjectVersion;
  return ST;
}

inline bool isEntryFunction(const Function &F) {
  return false;
}

inline bool isGraphicsFunction(const Function &F) {
  return false;
}

#endif // ISEM_DIRECTX_QUERIES

/// As isScalarized, but empty if no record has an entry.
inline std::optional<bool> isScalarizedIfStated(Intrinsic::ID IID) {
  switch (IID) {
  // DirectX/Lowering.td: InTable<ScalarizedTable>
  case Intrinsic::dx_asdouble:
  case Intrinsic::dx_ddx_coarse:
  case Intrinsic::dx_ddx_fine:
  case Intrinsic::dx_ddy_coarse:
  case Intrinsic::dx_ddy_fine:
  case Intrinsic::dx_firstbitlow:
  case Intrinsic::dx_firstbitshigh:
  case Intrinsic::dx_firstbituhigh:
  case Intrinsic::dx_frac:
  case Intrinsic::dx_isinf:
  case Intrinsic::dx_isnan:
  case Intrinsic::dx_legacyf16tof32:
  case Intrinsic::dx_rsqrt:
  case Intrinsic::dx_saturate:
  case Intrinsic::dx_splitdouble:
  case Intrinsic::dx_wave_readlane:
  case Intrinsic::dx_wave_reduce_max:
  case Intrinsic::dx_wave_reduce_min:
  case Intrinsic::dx_wave_reduce_sum:
  case Intrinsic::dx_wave_reduce_umax:
  case Intrinsic::dx_wave_reduce_umin:
  case Intrinsic::dx_wave_reduce_usum:
    return true;
  // DirectX/Lowering.td: InTable<ScalarizedTable>
  // LLVM 21 leaves it out, and so cannot lower a vector.
  case Intrinsic::dx_imad:
  case Intrinsic::dx_umad:
    return true;
  default:
    return std::nullopt;
  }
}

/// The DXIL operation takes scalars, so a call on vectors becomes one call for
/// each element.
inline bool isScalarized(Intrinsic::ID IID) {
  return isScalarizedIfStated(IID).value_or(false);
}

/// As isUnsplitOperand, but empty if no record has an entry.
inline std::optional<bool> isUnsplitOperandIfStated(
    Intrinsic::ID IID, unsigned Operand) {
  switch (IID) {
  // DirectX/Lowering.td: InTable<ScalarOperandTable, ArgIndex<1>>
  // All elements come from the same lane.
  case Intrinsic::dx_wave_readlane:
    return Operand == 1;
  default:
    return std::nullopt;
  }
}

/// The call for each element gets this operand as it is.
inline bool isUnsplitOperand(Intrinsic::ID IID, unsigned Operand) {
  return isUnsplitOperandIfStated(IID, Operand).value_or(false);
}

/// As isOverloadingOperand, but empty if no record has an entry.
inline std::optional<bool> isOverloadingOperandIfStated(
    Intrinsic::ID IID, unsigned Operand) {
  switch (IID) {
  // DirectX/Lowering.td: InTable<OverloadOperandTable, ArgIndex<0>>
  case Intrinsic::dx_asdouble:
  case Intrinsic::dx_firstbitlow:
  case Intrinsic::dx_firstbitshigh:
  case Intrinsic::dx_firstbituhigh:
  case Intrinsic::dx_isinf:
  case Intrinsic::dx_isnan:
  case Intrinsic::dx_legacyf16tof32:
    return Operand == 0;
  default:
    return std::nullopt;
  }
}

/// The type of this operand, and not that of the result, is in the name of the
/// call for each element.
inline bool isOverloadingOperand(Intrinsic::ID IID, unsigned Operand) {
  return isOverloadingOperandIfStated(IID, Operand).value_or(false);
}

/// As needsWaveOpsFlag, but empty if no record has an entry.
inline std::optional<bool> needsWaveOpsFlagIfStated(Intrinsic::ID IID) {
  switch (IID) {
  // DirectX/Lowering.td: InTable<WaveOperationTable>
  // DXIL counts every operation on a wave, even one that only asks its size.
  case Intrinsic::dx_wave_active_countbits:
  case Intrinsic::dx_wave_all:
  case Intrinsic::dx_wave_any:
  case Intrinsic::dx_wave_ballot:
  case Intrinsic::dx_wave_get_lane_count:
  case Intrinsic::dx_wave_getlaneindex:
  case Intrinsic::dx_wave_is_first_lane:
  case Intrinsic::dx_wave_readlane:
  case Intrinsic::dx_wave_reduce_max:
  case Intrinsic::dx_wave_reduce_min:
  case Intrinsic::dx_wave_reduce_sum:
  case Intrinsic::dx_wave_reduce_umax:
  case Intrinsic::dx_wave_reduce_umin:
  case Intrinsic::dx_wave_reduce_usum:
    return true;
  default:
    return std::nullopt;
  }
}

/// A shader that calls it must declare that it uses wave operations.
inline bool needsWaveOpsFlag(Intrinsic::ID IID) {
  return needsWaveOpsFlagIfStated(IID).value_or(false);
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::DirectX

#endif // GET_TABLES

