/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DirectX facts about results                                                *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from DirectXSemantics.td. GET_RESULTS gives
// addResultFacts, which serves any ResultSite, and annotateResult for a call in
// IR.

#ifdef GET_RESULTS
#undef GET_RESULTS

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

inline Subtarget getSubtarget(const ResultSite &Call) {
  return getSubtarget(*Call.STI, getCodeObjectVersion(*Call.F.getParent()));
}

/// Adds what the records know to the site.
inline void addResultFacts(Intrinsic::ID IID, ResultSite &Call) {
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

} // namespace llvm::isem::DirectX

#endif // GET_RESULTS

