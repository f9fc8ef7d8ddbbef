/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DirectX attributor tables                                                  *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from DirectXSemantics.td. The target has no implicit
// inputs, so its backend needs no attributor and none of this file. It lets
// code that serves several targets compile.

#ifdef GET_ATTRIBUTOR_TABLES
#undef GET_ATTRIBUTOR_TABLES

#include "llvm/IR/Instructions.h"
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

/// Inputs exist on the first one only.
inline constexpr Triple::ArchType Architectures[] = {Triple::dxil};

using InputMask = uint32_t;


inline constexpr InputMask AllInputs = (1U << 0) - 1;

/// The inputs that entry functions get whatever they promise.
inline constexpr InputMask ALWAYS_IN_ENTRY = 0;

/// The pointer from which the hidden arguments are loaded.
inline constexpr InputMask HOLDS_HIDDEN_ARGUMENTS = 0;

/// The promise not to use each input, in the order of their bits.
inline constexpr std::array<StringRef, 0> InputAttributes = {
};

/// Is told of some inputs, and of the record that asks for them.
using NeedFn = function_ref<void(InputMask, StringRef Record)>;

/// The module flag that gives the code object version.
inline constexpr StringLiteral CodeObjectFlag = "";

/// The features that getSubtarget reads.
inline constexpr std::array<StringRef, 0> ConditionFeatures = {
};

/// Those of them that the compiler's options may add to a function without
/// target-features.
inline constexpr std::array<StringRef, 0> OptionFeatures = {
};

/// The inputs that lowering the call CB in F uses.
inline void forEachIntrinsicNeed(Intrinsic::ID IID, const CallBase &CB,
                                 const Function &F, const Subtarget &ST,
                                 NeedFn Need) {
}

/// Whether stock LLVM applies the intrinsic's conditional needs too.
inline bool isInferredByLLVM(Intrinsic::ID IID) {
  return false;
}

inline bool returnsHiddenArguments(Intrinsic::ID IID) {
  return false;
}

/// A quick test. If it fails, forEachInstructionNeed reports nothing.
inline bool mayHaveNeeds(const Instruction &I) {
  return false;
}

/// The inputs that the code generator's expansion of I in F uses. The needs of
/// intrinsics, casts and globals are not among them.
inline void forEachInstructionNeed(const Instruction &I, const Function &F,
                                   const Subtarget &ST, NeedFn Need) {
}

/// The inputs that a cast out of an address space uses.
inline void forEachCastNeed(unsigned AddressSpace, const Function &F,
                            const Subtarget &ST, NeedFn Need) {
}

/// The inputs that the address of a global uses.
inline void forEachGlobalNeed(unsigned AddressSpace, const Function &F,
                              const Subtarget &ST, NeedFn Need) {
}

/// The inputs that F needs whatever it holds and whatever it promises.
inline void forEachFunctionNeed(const Function &F, const Subtarget &ST,
                                NeedFn Need) {
}

using HiddenArgumentFn = function_ref<void(unsigned Offset, unsigned Size,
                                           InputMask, StringRef Record)>;

/// The inputs that reading each range of the hidden arguments needs.
inline void forEachHiddenArgument(unsigned CodeObjectVersion,
                                  HiddenArgumentFn Visit) {
}

/// How the code generator lowers the globals of one address space.
inline constexpr unsigned LoweredAddressSpace = 0;
inline constexpr InputMask LoweringInputs = 0;
inline constexpr StringLiteral LoweringSanitizer = "";
inline constexpr StringLiteral LoweringRecord = "";

/// Whether the call CB of an intrinsic may run any function at all, and so need
/// every input and every register.
inline bool mayCallOut(Intrinsic::ID IID, const CallBase &CB, const Function &F,
                       const Subtarget &ST) {
  switch (IID) {
  // DirectX/Effects.td: CallsOut<when = (all CallSiteHas<"trap-func-name">,
  // (not CallSiteHas<"nocallback">))>
  // Becomes a call where the call site names a handler.
  case Intrinsic::debugtrap:
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    return CB.getAttributes().hasFnAttr("trap-func-name") &&
           !CB.getAttributes().hasFnAttr(Attribute::NoCallback);
  // DirectX/Effects.td: Leaf
  // Each becomes one DXIL operation that reads a system value.
  case Intrinsic::dx_flattened_thread_id_in_group:
  case Intrinsic::dx_group_id:
  case Intrinsic::dx_thread_id:
  case Intrinsic::dx_thread_id_in_group:
    return false;
  // DirectX/Resources.td: Leaf
  // Only changes the type of a handle while the backend lowers it.
  case Intrinsic::dx_resource_casthandle:
    return false;
  default:
    return !CB.getCalledFunction()->hasFnAttribute(Attribute::NoCallback);
  }
}

/// The record behind mayCallOut. Empty where LLVM's properties decide.
inline StringRef getCallsOutRecord(Intrinsic::ID IID) {
  switch (IID) {
  case Intrinsic::debugtrap:
  case Intrinsic::trap:
  case Intrinsic::ubsantrap:
    return "DirectX/Effects.td: CallsOut<when = (all "
           "CallSiteHas<\"trap-func-name\">, (not "
           "CallSiteHas<\"nocallback\">))>";
  default:
    return {};
  }
}

// The target has no RegisterBudget.
inline constexpr StringLiteral RegisterAttribute = "";
inline constexpr StringLiteral RegisterLetter = "";
inline constexpr unsigned RegisterCount = 0;
inline constexpr unsigned RegisterWidth = 0;

/// Whether F should be given RegisterAttribute.
inline bool hasRegisterBudget(const Function &F, const Subtarget &ST) {
  return false;
}

/// The record by which F may use any number of registers, if any.
inline StringRef getUsesAnyRegistersRecord(
    const Function &F, const Subtarget &ST) {
  return {};
}

/// The metadata operand that names a physical register.
inline std::optional<unsigned> getRegisterNameOperand(Intrinsic::ID IID) {
  return std::nullopt;
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::DirectX

#endif // GET_ATTRIBUTOR_TABLES

#ifdef GET_IMPLICIT_ARGUMENT_MASK
#undef GET_IMPLICIT_ARGUMENT_MASK

enum ImplicitArgumentMask {
  UNKNOWN_INTRINSIC = 0,
  ALL_ARGUMENT_MASK = (1 << 0) - 1,
  NOT_IMPLICIT_INPUT
};

#endif // GET_IMPLICIT_ARGUMENT_MASK

#ifdef GET_INTRINSIC_TO_ATTR_MASK
#undef GET_INTRINSIC_TO_ATTR_MASK

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

/// The target has no implicit inputs.
static ImplicitArgumentMask intrinsicToAttrMask(
    Intrinsic::ID ID, bool &NonKernelOnly, bool &NeedsImplicit,
    bool HasApertureRegs, bool SupportsGetDoorBellID,
    unsigned CodeObjectVersion) {
  return NOT_IMPLICIT_INPUT;
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif // GET_INTRINSIC_TO_ATTR_MASK
