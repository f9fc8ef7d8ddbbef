/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* AMDGPU facts about results                                                 *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from AMDGPUSemantics.td. GET_RESULTS gives
// addResultFacts, which serves any ResultSite, and annotateResult for a call in
// IR.

#ifdef GET_RESULTS
#undef GET_RESULTS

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

#ifndef ISEM_LIB_RUNTIME_BOUNDS_H
#define ISEM_LIB_RUNTIME_BOUNDS_H

#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/KnownBits.h"

namespace llvm::isem {

/// A range and known bits, each of which has learnt from the other.
struct Bounds {
  ConstantRange Range;
  KnownBits Bits;

  Bounds(const ConstantRange &Within, const KnownBits &Known)
      : Range(Within), Bits(Known) {
    if (!Bits.hasConflict())
      Range = Range.intersectWith(
          ConstantRange::fromKnownBits(Bits, /*IsSigned=*/false));
    Bits = Bits.unionWith(Range.toKnownBits());
    // Only poison has no value, and that is best taken for any.
    if (Range.isEmptySet() || Bits.hasConflict()) {
      Range = ConstantRange::getFull(getWidth());
      Bits.resetAll();
    }
  }
  explicit Bounds(const ConstantRange &Within)
      : Bounds(Within, KnownBits(Within.getBitWidth())) {}
  explicit Bounds(const KnownBits &Known)
      : Bounds(ConstantRange::getFull(Known.getBitWidth()), Known) {}
  Bounds(unsigned Width, int64_t Number)
      : Range(APInt(64, Number).sextOrTrunc(Width)),
        Bits(KnownBits::makeConstant(Range.getLower())) {}

  unsigned getWidth() const { return Bits.getBitWidth(); }
  /// What is known if both hold, and if either does.
  Bounds meet(const Bounds &B) const {
    return {Range.intersectWith(B.Range), Bits.unionWith(B.Bits)};
  }
  Bounds join(const Bounds &B) const {
    return {Range.unionWith(B.Range), Bits.intersectWith(B.Bits)};
  }
};

#define ISEM_OPERATOR(Name, OfRanges, OfBits)                                  \
  inline Bounds Name(const Bounds &A, const Bounds &B) {                       \
    return {A.Range.OfRanges(B.Range), OfBits(A.Bits, B.Bits)};                \
  }
ISEM_OPERATOR(add, add, KnownBits::add)
ISEM_OPERATOR(sub, sub, KnownBits::sub)
ISEM_OPERATOR(mul, multiply, KnownBits::mul)
ISEM_OPERATOR(bitAnd, binaryAnd, std::bit_and<>())
ISEM_OPERATOR(bitOr, binaryOr, std::bit_or<>())
ISEM_OPERATOR(bitXor, binaryXor, std::bit_xor<>())
ISEM_OPERATOR(umin, umin, KnownBits::umin)
ISEM_OPERATOR(umax, umax, KnownBits::umax)
ISEM_OPERATOR(smin, smin, KnownBits::smin)
ISEM_OPERATOR(smax, smax, KnownBits::smax)
// LLVM takes an amount of the width or more not to occur.
ISEM_OPERATOR(shlWithin, shl, KnownBits::shl)
ISEM_OPERATOR(lshrWithin, lshr, KnownBits::lshr)
ISEM_OPERATOR(ashrWithin, ashr, KnownBits::ashr)
#undef ISEM_OPERATOR

inline Bounds bitNot(const Bounds &A) { return bitXor(A, {A.getWidth(), -1}); }

inline Bounds compare(CmpInst::Predicate Test, const Bounds &A,
                      const Bounds &B) {
  if (A.Range.icmp(Test, B.Range))
    return {1, true};
  if (A.Range.icmp(CmpInst::getInversePredicate(Test), B.Range))
    return {1, false};
  return Bounds(KnownBits(1));
}

inline Bounds select(const Bounds &If, const Bounds &Then, const Bounds &Else) {
  if (If.Bits.isConstant())
    return If.Bits.isZero() ? Else : Then;
  return Then.join(Else);
}

/// In a term, a shift that is too far shifts every bit out.
inline Bounds shiftOut(const Bounds &A, const Bounds &Amount,
                       Bounds (*Shift)(const Bounds &, const Bounds &)) {
  Bounds Last(A.getWidth(), A.getWidth() - 1);
  return select(compare(CmpInst::ICMP_ULE, Amount, Last),
                Shift(A, umin(Amount, Last)), {A.getWidth(), 0});
}

inline Bounds shl(const Bounds &A, const Bounds &Amount) {
  return shiftOut(A, Amount, shlWithin);
}

inline Bounds lshr(const Bounds &A, const Bounds &Amount) {
  return shiftOut(A, Amount, lshrWithin);
}

inline Bounds ashr(const Bounds &A, const Bounds &Amount) {
  return ashrWithin(A, umin(Amount, {A.getWidth(), A.getWidth() - 1}));
}

inline Bounds zextOrTrunc(const Bounds &A, unsigned Width) {
  return {A.Range.zextOrTrunc(Width), A.Bits.zextOrTrunc(Width)};
}

inline Bounds sextOrTrunc(const Bounds &A, unsigned Width) {
  return {A.Range.sextOrTrunc(Width), A.Bits.sextOrTrunc(Width)};
}

inline Bounds bitWidth(const Bounds &A) { return {32, A.getWidth()}; }

inline Bounds ctpop(const Bounds &A) {
  return Bounds(ConstantRange(APInt(32, A.Bits.countMinPopulation()),
                              APInt(32, A.Bits.countMaxPopulation() + 1)));
}

inline Bounds upTo(const Bounds &A) {
  return Bounds(ConstantRange::getNonEmpty(APInt::getZero(A.getWidth()),
                                           A.Range.getUnsignedMax() + 1));
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_BOUNDS_H

#ifndef ISEM_LIB_RUNTIME_RESULTSITE_H
#define ISEM_LIB_RUNTIME_RESULTSITE_H

#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace llvm::isem {

/// A reader of the facts about results says here what it knows of the operands,
/// and finds here what follows.
class ResultSite {
public:
  /// In place of the number of an operand.
  static constexpr int Result = -1;

  struct Shape {
    unsigned Width, Elements;
    /// As IR spells it. GlobalISel cannot tell an integer from a float.
    StringRef FloatName;
    bool MayBeInteger;
  };

  ResultSite(const Function &F, const MCSubtargetInfo *STI, bool IsInCodeGen)
      : F(F), STI(STI), IsInCodeGen(IsInCodeGen) {}
  virtual ~ResultSite() = default;

  /// Of an element.
  virtual Shape getShape(int Operand) const = 0;
  virtual bool isConstant(unsigned Operand) const = 0;
  virtual Bounds getBounds(unsigned Operand) const = 0;
  virtual bool isNever(unsigned Operand, FPClassTest Classes) const = 0;

  unsigned getWidth(int Operand) const { return getShape(Operand).Width; }
  bool hasType(int Operand, ArrayRef<StringRef> Elements,
               ArrayRef<unsigned> Sizes = 1) const {
    Shape Own = getShape(Operand);
    return is_contained(Sizes, Own.Elements) &&
           any_of(Elements, [&](StringRef Name) {
             unsigned Width = 0;
             return Name == Own.FloatName ||
                    (Own.MayBeInteger && Name.consume_front("i") &&
                     !Name.getAsInteger(10, Width) && Width == Own.Width);
           });
  }
  void narrow(const Bounds &More) { Known = Known ? Known->meet(More) : More; }
  void narrowToAtMost(uint32_t Most) { narrow(upTo({getWidth(Result), Most})); }

  const Function &F;
  /// Null if the subtarget is unknown.
  const MCSubtargetInfo *STI;
  const bool IsInCodeGen;

  std::optional<Bounds> Known;
  FPClassTest Never = fcNone;
  /// This, and fcSNan without fcQNan, are true only of the instruction. In IR,
  /// a call may yet give an operand's NaN unchanged.
  bool IsCanonical = false;

protected:
  static StringRef getFloatName(unsigned Width, bool IsBFloat) {
    if (Width == 16)
      return IsBFloat ? "bfloat" : "half";
    return Width == 32 ? "float" : Width == 64 ? "double" : "";
  }
};

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_RESULTSITE_H

#ifndef ISEM_LIB_RUNTIME_RESULTATTRIBUTES_H
#define ISEM_LIB_RUNTIME_RESULTATTRIBUTES_H

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/KnownFPClass.h"

namespace llvm::isem {

/// It asks no assumption or branch, because the call may move away from those.
class CallResultSite final : public ResultSite {
public:
  CallResultSite(const CallBase &CB, const MCSubtargetInfo *STI)
      : ResultSite(*CB.getFunction(), STI, /*IsInCodeGen=*/false), CB(CB) {}

  Shape getShape(int Operand) const override {
    Type *Ty = (Operand == Result ? &CB : CB.getArgOperand(Operand))->getType();
    unsigned Width = Ty->getScalarSizeInBits();
    const auto *Vector = dyn_cast<FixedVectorType>(Ty);
    return {Width, Vector ? Vector->getNumElements() : !Ty->isVectorTy(),
            Ty->isFPOrFPVectorTy()
                ? getFloatName(Width, Ty->getScalarType()->isBFloatTy())
                : "",
            Ty->isIntOrIntVectorTy()};
  }
  bool isConstant(unsigned Operand) const override {
    return isa<Constant>(CB.getArgOperand(Operand));
  }
  Bounds getBounds(unsigned Operand) const override {
    WithCache<const Value *> V(CB.getArgOperand(Operand));
    SimplifyQuery Query(CB.getDataLayout());
    return {
        computeConstantRangeIncludingKnownBits(V, /*ForSigned=*/false, Query),
        V.getKnownBits(Query)};
  }
  bool isNever(unsigned Operand, FPClassTest Classes) const override {
    // An nsz flag, here or on the way here, may give a zero either sign.
    if (Classes & fcZero)
      Classes |= fcZero;
    // LLVM 22 keeps nofpclass when it moves a freeze from a call to its
    // operand.
    const Value *V = CB.getArgOperand(Operand);
    return computeKnownFPClass(V, CB.getDataLayout(), Classes)
               .isKnownNever(Classes) &&
           isGuaranteedNotToBeUndefOrPoison(V);
  }

  /// What nofpclass may say.
  FPClassTest getExcludedClasses() const {
    FPClassTest Classes = Never;
    if (~Classes & fcQNan)
      Classes &= ~fcNan;
    if (isa<FPMathOperator>(CB) && CB.hasNoSignedZeros() && (~Classes & fcZero))
      Classes &= ~fcZero;
    return Classes;
  }

private:
  const CallBase &CB;
};

/// It only ever narrows an attribute, so a pass that repeats it comes to an
/// end.
inline bool addResultAttributes(Intrinsic::ID IID, CallBase &CB,
                                ArrayRef<const MCSubtargetInfo *> Subtargets,
                                void (*AddFacts)(Intrinsic::ID, ResultSite &)) {
  bool IsInteger = CB.getType()->isIntOrIntVectorTy();
  if (!IsInteger && !CB.getType()->isFPOrFPVectorTy())
    return false;
  const MCSubtargetInfo *const Unknown = nullptr;
  if (Subtargets.empty())
    Subtargets = Unknown;
  unsigned Width = CB.getType()->getScalarSizeInBits();
  ConstantRange Range = ConstantRange::getEmpty(Width);
  FPClassTest Never = fcAllFlags;
  for (const MCSubtargetInfo *STI : Subtargets) {
    CallResultSite Site(CB, STI);
    AddFacts(IID, Site);
    Never &= Site.getExcludedClasses();
    if (IsInteger ? !Site.Known : !Never)
      return false;
    if (Site.Known)
      Range = Range.unionWith(Site.Known->Range);
  }

  if (!IsInteger) {
    FPClassTest Old = CB.getRetNoFPClass();
    if (Never & ~Old)
      CB.addRetAttr(Attribute::getWithNoFPClass(CB.getContext(), Never | Old));
    return Never & ~Old;
  }
  ConstantRange Old = CB.getRange().value_or(ConstantRange::getFull(Width));
  Range = Range.intersectWith(Old);
  if (Range.isEmptySet() || !Old.contains(Range) || Range == Old)
    return false;
  CB.addRangeRetAttr(Range);
  return true;
}

/// InstCombine looks again only at the direct users of a changed call, but an
/// analysis sees a new attribute from further away, and around a loop.
template <typename CombinerT>
Instruction *revisitUsers(CombinerT &Combiner, Instruction &Call) {
  constexpr unsigned MaxUsers = 64;
  SmallSetVector<Instruction *, 16> Reached;
  Reached.insert(&Call);
  for (unsigned Next = 0; Next != Reached.size(); ++Next)
    for (User *U : Reached[Next]->users()) {
      if (Reached.size() == MaxUsers)
        break;
      if (Reached.insert(cast<Instruction>(U)))
        Combiner.addToWorklist(Reached.back());
    }
  return &Call;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_RESULTATTRIBUTES_H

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

inline Subtarget getSubtarget(const ResultSite &Call) {
  return getSubtarget(*Call.STI, getCodeObjectVersion(*Call.F.getParent()));
}

inline Bounds boundsOfBothWords(const Bounds &High, const Bounds &Low) {
  return bitOr(shl(zextOrTrunc(High, 64), Bounds(64, 32)),
               zextOrTrunc(Low, 64));
}

inline Bounds boundsOfAlignbyte(const ResultSite &Call) {
  Bounds High = Call.getBounds(0);
  Bounds Low = Call.getBounds(1);
  Bounds Count = Call.getBounds(2);
  Bounds Bytes = bitAnd(Count, Bounds(32, 31));
  return select(
      compare(CmpInst::ICMP_ULT, Bytes, Bounds(32, 4)),
      zextOrTrunc(lshr(boundsOfBothWords(High, Low),
                       zextOrTrunc(shl(Bytes, Bounds(32, 3)), 64)),
                  32),
      upTo(Bounds(32, -1)));
}

inline Bounds boundsOfFrexpExp(const ResultSite &Call) {
  return add(Bounds(Call.getWidth(Call.Result), -23),
             upTo(Bounds(Call.getWidth(Call.Result), 39)));
}

inline Bounds boundsOfFrexpExp2(const ResultSite &Call) {
  return add(Bounds(Call.getWidth(Call.Result), -148),
             upTo(Bounds(Call.getWidth(Call.Result), 276)));
}

inline Bounds boundsOfFrexpExp3(const ResultSite &Call) {
  return add(Bounds(Call.getWidth(Call.Result), -1073),
             upTo(Bounds(Call.getWidth(Call.Result), 2097)));
}

inline Bounds boundsOfMbcntHi(const ResultSite &Call) {
  Subtarget ST = getSubtarget(Call);
  Bounds Mask = Call.getBounds(0);
  Bounds Sum = Call.getBounds(1);
  return add(Sum,
             upTo(umin(ctpop(Mask),
                       select(Bounds(1,
                                     ST.HasWavefrontSize32 && ST.IsGFX10Plus),
                              Bounds(32, 0), Bounds(32, 31)))));
}

inline Bounds boundsOfMbcntLo(const ResultSite &Call) {
  Subtarget ST = getSubtarget(Call);
  Bounds Mask = Call.getBounds(0);
  Bounds Sum = Call.getBounds(1);
  return add(Sum,
             upTo(umin(ctpop(Mask),
                       select(Bounds(1,
                                     ST.HasWavefrontSize32 && ST.IsGFX10Plus),
                              Bounds(32, 31), Bounds(32, 32)))));
}

inline Bounds boundsOfMsadU8(const ResultSite &Call) {
  Bounds Sum = Call.getBounds(2);
  return add(Sum, upTo(Bounds(32, 1020)));
}

inline Bounds boundsOfMulI24(const ResultSite &Call) {
  Bounds A = Call.getBounds(0);
  Bounds B = Call.getBounds(1);
  return mul(sextOrTrunc(ashr(shl(A, Bounds(32, 8)), Bounds(32, 8)),
                         Call.getWidth(Call.Result)),
             sextOrTrunc(ashr(shl(B, Bounds(32, 8)), Bounds(32, 8)),
                         Call.getWidth(Call.Result)));
}

inline Bounds boundsOfMulU24(const ResultSite &Call) {
  Bounds A = Call.getBounds(0);
  Bounds B = Call.getBounds(1);
  return mul(zextOrTrunc(bitAnd(A, Bounds(32, 16777215)),
                         Call.getWidth(Call.Result)),
             zextOrTrunc(bitAnd(B, Bounds(32, 16777215)),
                         Call.getWidth(Call.Result)));
}

inline Bounds boundsOfMulhiI24(const ResultSite &Call) {
  return add(Bounds(32, -16384), upTo(Bounds(32, 32768)));
}

inline Bounds boundsOfMulhiU24(const ResultSite &Call) {
  return upTo(Bounds(32, 65535));
}

inline Bounds boundsOfBitField(const Bounds &X, const Bounds &Start,
                               const Bounds &Size, const Bounds &IsSigned) {
  Bounds Rest = sub(Bounds(64, 64), Size);
  Bounds Top = shl(zextOrTrunc(X, 64), sub(Rest, Start));
  return select(IsSigned, ashr(Top, Rest), lshr(Top, Rest));
}

inline Bounds boundsOfPermutedByte(const Bounds &Bytes, const Bounds &Pick) {
  return bitAnd(
      select(compare(CmpInst::ICMP_ULT, Pick, Bounds(64, 8)),
             lshr(Bytes, shl(Pick, Bounds(64, 3))),
             select(compare(CmpInst::ICMP_ULT, Pick, Bounds(64, 12)),
                    boundsOfBitField(
                        Bytes,
                        add(shl(sub(Pick, Bounds(64, 8)), Bounds(64, 4)),
                            Bounds(64, 15)),
                        Bounds(64, 1), Bounds(1, 1)),
                    select(compare(CmpInst::ICMP_EQ, Pick, Bounds(64, 12)),
                           Bounds(64, 0), Bounds(64, -1)))),
      Bounds(64, 255));
}

inline Bounds boundsOfPermutedWord(const Bounds &High, const Bounds &Low,
                                   const Bounds &Picks) {
  return zextOrTrunc(
      bitOr(bitOr(bitOr(shl(boundsOfPermutedByte(
                                boundsOfBothWords(High, Low),
                                boundsOfBitField(
                                    Picks, Bounds(64, 0), Bounds(64, 8),
                                    Bounds(1, 0))),
                            Bounds(64, 0)),
                        shl(boundsOfPermutedByte(
                                boundsOfBothWords(High, Low),
                                boundsOfBitField(
                                    Picks, Bounds(64, 8), Bounds(64, 8),
                                    Bounds(1, 0))),
                            Bounds(64, 8))),
                  shl(boundsOfPermutedByte(
                          boundsOfBothWords(High, Low),
                          boundsOfBitField(
                              Picks, Bounds(64, 16), Bounds(64, 8),
                              Bounds(1, 0))),
                      Bounds(64, 16))),
            shl(boundsOfPermutedByte(
                    boundsOfBothWords(High, Low),
                    boundsOfBitField(Picks, Bounds(64, 24), Bounds(64, 8),
                                     Bounds(1, 0))),
                Bounds(64, 24))),
      32);
}

inline Bounds boundsOfPerm(const ResultSite &Call) {
  Bounds High = Call.getBounds(0);
  Bounds Low = Call.getBounds(1);
  Bounds Picks = Call.getBounds(2);
  return boundsOfPermutedWord(High, Low, Picks);
}

inline Bounds boundsOfSadHiU8(const ResultSite &Call) {
  Bounds Sum = Call.getBounds(2);
  return add(Sum, upTo(Bounds(32, 66846720)));
}

inline Bounds boundsOfSadU16(const ResultSite &Call) {
  Bounds Sum = Call.getBounds(2);
  return add(Sum, upTo(Bounds(32, 131070)));
}

inline Bounds boundsOfSbfe(const ResultSite &Call) {
  Bounds X = Call.getBounds(0);
  Bounds Offset = Call.getBounds(1);
  Bounds Width = Call.getBounds(2);
  Bounds Top = sub(bitWidth(X), Bounds(32, 1));
  Bounds Rest = sub(zextOrTrunc(bitWidth(X), Call.getWidth(0)),
                    zextOrTrunc(bitAnd(Width, Top), Call.getWidth(0)));
  return ashr(shl(ashr(X, zextOrTrunc(bitAnd(Offset, Top), Call.getWidth(0))),
                  Rest),
              Rest);
}

inline Bounds boundsOfSdot4(const ResultSite &Call) {
  Bounds Sum = Call.getBounds(2);
  return add(add(Sum, Bounds(32, -65536)), upTo(Bounds(32, 131072)));
}

inline Bounds boundsOfSffbh(const ResultSite &Call) {
  return add(Bounds(Call.getWidth(0), -1), upTo(Bounds(Call.getWidth(0), 32)));
}

inline Bounds boundsOfSudot4(const ResultSite &Call) {
  Bounds Sum = Call.getBounds(4);
  return add(add(Sum, Bounds(32, -262144)), upTo(Bounds(32, 524288)));
}

inline Bounds boundsOfUbfe(const ResultSite &Call) {
  Bounds X = Call.getBounds(0);
  Bounds Offset = Call.getBounds(1);
  Bounds Width = Call.getBounds(2);
  Bounds Top = sub(bitWidth(X), Bounds(32, 1));
  return bitAnd(
      lshr(X, zextOrTrunc(bitAnd(Offset, Top), Call.getWidth(0))),
      sub(shl(Bounds(Call.getWidth(0), 1),
              zextOrTrunc(bitAnd(Width, Top), Call.getWidth(0))),
          Bounds(Call.getWidth(0), 1)));
}

inline Bounds boundsOfUdot4(const ResultSite &Call) {
  Bounds Sum = Call.getBounds(2);
  return add(add(Sum, Bounds(32, 0)), upTo(Bounds(32, 260100)));
}

inline Bounds boundsOfUdot8(const ResultSite &Call) {
  Bounds Sum = Call.getBounds(2);
  return add(add(Sum, Bounds(32, 0)), upTo(Bounds(32, 1800)));
}

/// Adds what the records know to the site.
inline void addResultFacts(Intrinsic::ID IID, ResultSite &Call) {
  switch (IID) {
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_alignbyte $high, $low,
  // Literal:$count), (select (icmp_ult (and $count, 31):$bytes, 4), (trunc
  // (lshr (BothWords $high, $low), (zext (shl $bytes, 3)))), (up_to -1))>
  case Intrinsic::amdgcn_alignbyte:
    if (Call.isConstant(2))
      Call.narrow(boundsOfAlignbyte(Call));
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcInf]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan, fcInf]>]>
  case Intrinsic::amdgcn_cos:
  case Intrinsic::amdgcn_sin:
    if (!Call.hasType(Call.Result, {"bfloat", "float", "half"}))
      return;
    Call.IsCanonical = true;
    Call.Never |= fcInf;
    if (Call.isNever(0, fcNan | fcInf))
      Call.Never |= fcNan;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan, fcInf, fcNegative,
  // fcSubnormal]>
  case Intrinsic::amdgcn_cubeid:
    Call.IsCanonical = true;
    Call.Never |= fcNegative | fcNan | fcPosInf | fcPosSubnormal;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  case Intrinsic::amdgcn_cubema:
  case Intrinsic::amdgcn_cubesc:
  case Intrinsic::amdgcn_cubetc:
  case Intrinsic::amdgcn_rcp_legacy:
  case Intrinsic::amdgcn_rsq_legacy:
    Call.IsCanonical = true;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan, fcInf, fcNegZero,
  // fcSubnormal]>
  case Intrinsic::amdgcn_cvt_off_f32_i4:
    Call.IsCanonical = true;
    Call.Never |= fcNan | fcInf | fcSubnormal | fcNegZero;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan]>, OperandIsNever<1, [fcNan]>]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcInf], given = [OperandIsNever<0,
  // [fcInf]>, OperandIsNever<1, [fcInf]>]>
  // Rounding toward zero does not overflow.
  case Intrinsic::amdgcn_cvt_pkrtz:
    Call.IsCanonical = true;
    if (Call.isNever(0, fcNan) && Call.isNever(1, fcNan))
      Call.Never |= fcNan;
    if (Call.isNever(0, fcInf) && Call.isNever(1, fcInf))
      Call.Never |= fcInf;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<waiver = "LLVM's
  // SITargetLowering::isCanonicalized">
  case Intrinsic::amdgcn_div_fixup:
  case Intrinsic::amdgcn_div_fmas:
  case Intrinsic::amdgcn_div_scale:
  case Intrinsic::amdgcn_fdot2:
    Call.IsCanonical = true;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNegative]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan]>]>
  case Intrinsic::amdgcn_exp2:
    if (!Call.hasType(Call.Result, {"bfloat", "float", "half"}))
      return;
    Call.IsCanonical = true;
    Call.Never |= fcNegative;
    if (Call.isNever(0, fcNan))
      Call.Never |= fcNan;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan, fcInf]>, OperandIsNever<1, [fcNan, fcInf]>, OperandIsNever<2,
  // [fcNan, fcInf]>]>
  // Infinities of opposite signs add up to a NaN.
  case Intrinsic::amdgcn_fma_legacy:
    Call.IsCanonical = true;
    if (Call.isNever(0, fcNan | fcInf) && Call.isNever(1, fcNan | fcInf) &&
        Call.isNever(2, fcNan | fcInf))
      Call.Never |= fcNan;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  case Intrinsic::amdgcn_fmad_ftz:
    if (Call.hasType(Call.Result, {"float", "half"}))
      Call.IsCanonical = true;
    return;
  // AMDGPU/FloatResults.td: ResultIsNever<[fcSNan]>
  // AMDGPU/FloatResults.td: ResultIsCanonical<when = (all IsGFX9Plus)>
  // Before GFX9, a minimum or maximum flushes no denormal.
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan]>, OperandIsNever<1, [fcNan]>, OperandIsNever<2, [fcNan]>]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcInf], given = [OperandIsNever<0,
  // [fcInf]>, OperandIsNever<1, [fcInf]>, OperandIsNever<2, [fcInf]>]>
  case Intrinsic::amdgcn_fmed3:
    if (!Call.hasType(Call.Result, {"float", "half"}))
      return;
    Call.Never |= fcSNan;
    if (Call.STI && (getSubtarget(Call).IsGFX9Plus))
      Call.IsCanonical = true;
    if (Call.isNever(0, fcNan) && Call.isNever(1, fcNan) &&
        Call.isNever(2, fcNan))
      Call.Never |= fcNan;
    if (Call.isNever(0, fcInf) && Call.isNever(1, fcInf) &&
        Call.isNever(2, fcInf))
      Call.Never |= fcInf;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan]>, OperandIsNever<1, [fcNan]>]>
  case Intrinsic::amdgcn_fmul_legacy:
    Call.IsCanonical = true;
    if (Call.isNever(0, fcNan) && Call.isNever(1, fcNan))
      Call.Never |= fcNan;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcInf, fcNegInf, fcNegNormal,
  // fcNegSubnormal], when = (all IsGFX7Plus)>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan, fcInf]>], when = (all IsGFX7Plus)>
  case Intrinsic::amdgcn_fract:
    if (!Call.hasType(Call.Result, {"double", "float", "half"}))
      return;
    Call.IsCanonical = true;
    if (Call.STI && (getSubtarget(Call).IsGFX7Plus))
      Call.Never |= fcInf | fcNegNormal | fcNegSubnormal;
    if (Call.STI && Call.isNever(0, fcNan | fcInf) &&
        (getSubtarget(Call).IsGFX7Plus))
      Call.Never |= fcNan;
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_frexp_exp ?), (add -23,
  // (up_to 39)), types = [llvm_i16_ty, llvm_i32_ty, llvm_half_ty],
  // onlyInCodeGen = 1, when = (all IsGFX7Plus)>
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_frexp_exp ?), (add -148,
  // (up_to 276)), types = [llvm_i16_ty, llvm_i32_ty, llvm_float_ty], when =
  // (all IsGFX7Plus)>
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_frexp_exp ?), (add -1073,
  // (up_to 2097)), types = [llvm_i16_ty, llvm_i32_ty, llvm_double_ty], when =
  // (all IsGFX7Plus)>
  case Intrinsic::amdgcn_frexp_exp:
    if (Call.hasType(Call.Result, {"i16", "i32"}) &&
        Call.hasType(0, {"half"}) && Call.IsInCodeGen && Call.STI &&
        (getSubtarget(Call).IsGFX7Plus))
      Call.narrow(boundsOfFrexpExp(Call));
    if (Call.hasType(Call.Result, {"i16", "i32"}) &&
        Call.hasType(0, {"float"}) && Call.STI &&
        (getSubtarget(Call).IsGFX7Plus))
      Call.narrow(boundsOfFrexpExp2(Call));
    if (Call.hasType(Call.Result, {"i16", "i32"}) &&
        Call.hasType(0, {"double"}) && Call.STI &&
        (getSubtarget(Call).IsGFX7Plus))
      Call.narrow(boundsOfFrexpExp3(Call));
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcSubnormal], when = (all
  // IsGFX7Plus)>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan, fcInf], given =
  // [OperandIsNever<0, [fcNan, fcInf]>]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan]>], when = (all IsGFX7Plus)>
  case Intrinsic::amdgcn_frexp_mant:
    if (!Call.hasType(Call.Result, {"double", "float", "half"}))
      return;
    Call.IsCanonical = true;
    if (Call.STI && (getSubtarget(Call).IsGFX7Plus))
      Call.Never |= fcSubnormal;
    if (Call.isNever(0, fcNan | fcInf))
      Call.Never |= fcNan | fcInf;
    if (Call.STI && Call.isNever(0, fcNan) && (getSubtarget(Call).IsGFX7Plus))
      Call.Never |= fcNan;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan, fcNegInf, fcNegNormal, fcNegSubnormal]>]>
  case Intrinsic::amdgcn_log:
    if (!Call.hasType(Call.Result, {"bfloat", "float", "half"}))
      return;
    Call.IsCanonical = true;
    if (Call.isNever(0, fcNan | fcNegInf | fcNegNormal | fcNegSubnormal))
      Call.Never |= fcNan;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  case Intrinsic::amdgcn_log_clamp:
    if (Call.hasType(Call.Result, {"double", "float", "half"}))
      Call.IsCanonical = true;
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_mbcnt_hi $mask, $sum), (add
  // $sum, (up_to (umin (ctpop $mask), (select IsWave32, 0, 31))))>
  case Intrinsic::amdgcn_mbcnt_hi:
    if (Call.STI)
      Call.narrow(boundsOfMbcntHi(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_mbcnt_lo $mask, $sum), (add
  // $sum, (up_to (umin (ctpop $mask), (select IsWave32, 31, 32))))>
  // It counts only the lanes below this one.
  case Intrinsic::amdgcn_mbcnt_lo:
    if (Call.STI)
      Call.narrow(boundsOfMbcntLo(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_msad_u8 ?, ?, $sum), (add
  // $sum, (up_to 1020))>
  case Intrinsic::amdgcn_msad_u8:
    Call.narrow(boundsOfMsadU8(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_mul_i24 $a, $b), (mul
  // (sext_or_trunc (ashr (shl $a, 8), 8)), (sext_or_trunc (ashr (shl $b, 8),
  // 8))), onlyInCodeGen = 1>
  // With a range in IR, SelectionDAG no longer joins it to a sum.
  case Intrinsic::amdgcn_mul_i24:
    if (Call.hasType(Call.Result, {"i32", "i64"}) && Call.IsInCodeGen)
      Call.narrow(boundsOfMulI24(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_mul_u24 $a, $b), (mul
  // (zext_or_trunc (and $a, 16777215)), (zext_or_trunc (and $b, 16777215))),
  // onlyInCodeGen = 1>
  // With a range in IR, SelectionDAG no longer joins it to a sum.
  case Intrinsic::amdgcn_mul_u24:
    if (Call.hasType(Call.Result, {"i32", "i64"}) && Call.IsInCodeGen)
      Call.narrow(boundsOfMulU24(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_mulhi_i24 ?, ?), (add
  // -16384, (up_to 32768))>
  case Intrinsic::amdgcn_mulhi_i24:
    Call.narrow(boundsOfMulhiI24(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_mulhi_u24 ?, ?), (up_to
  // 65535)>
  case Intrinsic::amdgcn_mulhi_u24:
    Call.narrow(boundsOfMulhiU24(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_perm $high, $low,
  // Literal:$picks), (PermutedWord $high, $low, $picks)>
  case Intrinsic::amdgcn_perm:
    if (Call.isConstant(2))
      Call.narrow(boundsOfPerm(Call));
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan]>]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNegative], given =
  // [OperandIsNever<0, [fcNegative]>]>
  case Intrinsic::amdgcn_rcp:
    if (!Call.hasType(Call.Result, {"bfloat", "double", "float", "half"}))
      return;
    Call.IsCanonical = true;
    if (Call.isNever(0, fcNan))
      Call.Never |= fcNan;
    if (Call.isNever(0, fcNegative))
      Call.Never |= fcNegative;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNegNormal, fcNegSubnormal,
  // fcNegZero]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan, fcNegInf, fcNegNormal, fcNegSubnormal]>]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNegative], given =
  // [OperandIsNever<0, [fcNegative]>]>
  case Intrinsic::amdgcn_rsq:
    if (!Call.hasType(Call.Result, {"bfloat", "double", "float", "half"}))
      return;
    Call.IsCanonical = true;
    Call.Never |= fcNegNormal | fcNegSubnormal | fcNegZero;
    if (Call.isNever(0, fcNan | fcNegInf | fcNegNormal | fcNegSubnormal))
      Call.Never |= fcNan;
    if (Call.isNever(0, fcNegative))
      Call.Never |= fcNegative;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcInf]>
  case Intrinsic::amdgcn_rsq_clamp:
    if (!Call.hasType(Call.Result, {"double", "float", "half"}))
      return;
    Call.IsCanonical = true;
    Call.Never |= fcInf;
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_sad_hi_u8 ?, ?, $sum), (add
  // $sum, (up_to 66846720))>
  case Intrinsic::amdgcn_sad_hi_u8:
    Call.narrow(boundsOfSadHiU8(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_sad_u8 ?, ?, $sum), (add
  // $sum, (up_to 1020))>
  case Intrinsic::amdgcn_sad_u8:
    Call.narrow(boundsOfMsadU8(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_sad_u16 ?, ?, $sum), (add
  // $sum, (up_to 131070))>
  case Intrinsic::amdgcn_sad_u16:
    Call.narrow(boundsOfSadU16(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_sbfe $x, $offset, $width),
  // (ashr (shl (ashr $x, (zext_or_trunc (and $offset, (sub (bit_width $x),
  // 1):$top))), (sub (zext_or_trunc (bit_width $x)), (zext_or_trunc (and
  // $width, $top))):$rest), $rest)>
  case Intrinsic::amdgcn_sbfe:
    if (Call.hasType(Call.Result, {"i32", "i64"}))
      Call.narrow(boundsOfSbfe(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_sdot4 ?, ?, $sum, ?), (add
  // (add $sum, -65536), (up_to 131072))>
  case Intrinsic::amdgcn_sdot4:
    Call.narrow(boundsOfSdot4(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_sffbh ?), (add -1, (up_to
  // 32))>
  case Intrinsic::amdgcn_sffbh:
    if (Call.hasType(Call.Result, {"i32"}))
      Call.narrow(boundsOfSffbh(Call));
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNegInf, fcNegNormal,
  // fcNegSubnormal]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan, fcNegInf, fcNegNormal, fcNegSubnormal]>]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNegative], given =
  // [OperandIsNever<0, [fcNegative]>]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcInf], given = [OperandIsNever<0,
  // [fcPosInf]>]>
  case Intrinsic::amdgcn_sqrt:
    if (!Call.hasType(Call.Result, {"bfloat", "double", "float", "half"}))
      return;
    Call.IsCanonical = true;
    Call.Never |= fcNegInf | fcNegNormal | fcNegSubnormal;
    if (Call.isNever(0, fcNan | fcNegInf | fcNegNormal | fcNegSubnormal))
      Call.Never |= fcNan;
    if (Call.isNever(0, fcNegative))
      Call.Never |= fcNegative;
    if (Call.isNever(0, fcPosInf))
      Call.Never |= fcInf;
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_sudot4 ?, ?, ?, ?, $sum, ?),
  // (add (add $sum, -262144), (up_to 524288))>
  case Intrinsic::amdgcn_sudot4:
    Call.narrow(boundsOfSudot4(Call));
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcInf]>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan], given = [OperandIsNever<0,
  // [fcNan]>]>
  case Intrinsic::amdgcn_tanh:
    if (!Call.hasType(Call.Result, {"bfloat", "float", "half"}))
      return;
    Call.IsCanonical = true;
    Call.Never |= fcInf;
    if (Call.isNever(0, fcNan))
      Call.Never |= fcNan;
    return;
  // AMDGPU/FloatResults.td: ResultIsCanonical<>
  // AMDGPU/FloatResults.td: ResultIsNever<[fcNan, fcInf, fcNegative]>
  // It reads only the exponent, even of a NaN.
  case Intrinsic::amdgcn_trig_preop:
    if (!Call.hasType(Call.Result, {"double"}))
      return;
    Call.IsCanonical = true;
    Call.Never |= fcNegative | fcNan | fcPosInf;
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_ubfe $x, $offset, $width),
  // (and (lshr $x, (zext_or_trunc (and $offset, (sub (bit_width $x),
  // 1):$top))), (sub (shl 1, (zext_or_trunc (and $width, $top))), 1))>
  case Intrinsic::amdgcn_ubfe:
    if (Call.hasType(Call.Result, {"i32", "i64"}))
      Call.narrow(boundsOfUbfe(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_udot4 ?, ?, $sum, ?), (add
  // (add $sum, 0), (up_to 260100))>
  case Intrinsic::amdgcn_udot4:
    Call.narrow(boundsOfUdot4(Call));
    return;
  // AMDGPU/IntegerResults.td: ResultIs<(int_amdgcn_udot8 ?, ?, $sum, ?), (add
  // (add $sum, 0), (up_to 1800))>
  case Intrinsic::amdgcn_udot8:
    Call.narrow(boundsOfUdot8(Call));
    return;
  default:
    return;
  }
}

/// The same for what only the backend's own subtarget knows.
template <typename SubtargetT>
void addBackendBounds(Intrinsic::ID IID, ResultSite &Call, const Function &F,
                      const SubtargetT &ST) {
}

/// Gives the call the range or nofpclass that holds for all these subtargets.
/// Returns whether that is new.
inline bool annotateResult(Intrinsic::ID IID, CallBase &CB,
                           ArrayRef<const MCSubtargetInfo *> Subtargets) {
  return addResultAttributes(IID, CB, Subtargets, addResultFacts);
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::AMDGPU

#endif // GET_RESULTS

