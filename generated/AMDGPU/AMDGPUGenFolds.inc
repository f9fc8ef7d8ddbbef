/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* AMDGPU InstCombine folds                                                   *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from AMDGPUSemantics.td. GET_INSTCOMBINE_INTRINSIC
// gives the entry point, its flag and the rules. GET_FOLD_RULES gives the rules
// alone. InstCombiner.h undefines DEBUG_TYPE, so include it or this file before
// defining that.

#ifdef GET_INSTCOMBINE_INTRINSIC
#define GET_FOLD_RULES
#endif

#ifdef GET_FOLD_RULES
#undef GET_FOLD_RULES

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

#ifndef ISEM_LIB_RUNTIME_ARITHMETIC_H
#define ISEM_LIB_RUNTIME_ARITHMETIC_H

#include "llvm/ADT/APFloat.h"

namespace llvm::isem {

inline APInt makeInt(unsigned Width, int64_t Value) {
  return APInt(64, Value, /*isSigned=*/true).sextOrTrunc(Width);
}

inline APFloat convertFloat(APFloat X, const fltSemantics &Semantics) {
  bool LosesInfo = false;
  X.convert(Semantics, APFloat::rmNearestTiesToEven, &LosesInfo);
  return X;
}

inline APFloat convertTowardZero(APFloat X, const fltSemantics &Semantics) {
  bool LosesInfo = false;
  X.convert(Semantics, APFloat::rmTowardZero, &LosesInfo);
  return X;
}

inline APFloat makeFloat(const fltSemantics &Semantics, double Value) {
  return convertFloat(APFloat(Value), Semantics);
}

inline APFloat convertInt(const APInt &X, bool IsSigned,
                          const fltSemantics &Semantics) {
  APFloat Result(Semantics);
  Result.convertFromAPInt(X, IsSigned, APFloat::rmNearestTiesToEven);
  return Result;
}

inline APFloat multiplyAdd(APFloat X, const APFloat &Y, const APFloat &Z) {
  X.fusedMultiplyAdd(Y, Z, APFloat::rmNearestTiesToEven);
  return X;
}

inline APFloat quietNaN(const APFloat &X) {
  return X.isNaN() ? X.makeQuiet() : X;
}

inline APFloat roundDown(APFloat X) {
  X.roundToIntegral(APFloat::rmTowardNegative);
  return X;
}

inline APFloat getMantissa(const APFloat &X) {
  int Exponent = 0;
  return frexp(X, Exponent, APFloat::rmNearestTiesToEven);
}

inline APInt getExponent(const APFloat &X) {
  return makeInt(32, X.isFiniteNonZero() ? ilogb(X) + 1 : 0);
}

/// Code is a CmpInst::Predicate, whose header the generator cannot use.
inline bool compareInts(const APInt &X, const APInt &Y, const APInt &Code) {
  const bool Answers[] = {X == Y,   X != Y,   X.ugt(Y), X.uge(Y), X.ult(Y),
                          X.ule(Y), X.sgt(Y), X.sge(Y), X.slt(Y), X.sle(Y)};
  uint64_t Index = Code.getZExtValue() - 32;
  return Index < std::size(Answers) && Answers[Index];
}

/// Code has a bit for each of equal, greater, less and unordered.
inline bool compareFloats(const APFloat &X, const APFloat &Y,
                          const APInt &Code) {
  return Code[X == Y ? 0 : X > Y ? 1 : X < Y ? 2 : 3];
}

/// The other number of the pair that has Code, or else Code.
inline APInt
findPartner(const APInt &Code,
            std::initializer_list<std::pair<uint8_t, uint8_t>> Pairs) {
  uint64_t Number = Code.getZExtValue();
  for (auto [First, Second] : Pairs)
    if (Number == First || Number == Second)
      return APInt(32, Number ^ First ^ Second);
  return APInt(32, Number);
}

/// CmpInst::getSwappedPredicate, which exchanges greater and less.
inline APInt swapPredicate(const APInt &Code) {
  return findPartner(Code, {{2, 4},
                            {3, 5},
                            {10, 12},
                            {11, 13},
                            {34, 36},
                            {35, 37},
                            {38, 40},
                            {39, 41}});
}

/// CmpInst::getInversePredicate.
inline APInt invertPredicate(const APInt &Code) {
  if (uint64_t Number = Code.getZExtValue(); Number <= 15)
    return APInt(32, 15 - Number);
  return findPartner(Code, {{32, 33}, {34, 37}, {35, 36}, {38, 41}, {39, 40}});
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_ARITHMETIC_H

#ifndef ISEM_LIB_RUNTIME_FOLDCONSTANTS_H
#define ISEM_LIB_RUNTIME_FOLDCONSTANTS_H

#include "llvm/IR/Constants.h"
#include "llvm/IR/PatternMatch.h"

/// Compiles a function once and for size. A rule is little more than a list of
/// calls, and LLVM's inline functions would make each several times as large.
#if __has_attribute(cold)
#define ISEM_COMPACT LLVM_ATTRIBUTE_NOINLINE __attribute__((cold))
#else
#define ISEM_COMPACT LLVM_ATTRIBUTE_NOINLINE
#endif

namespace llvm::isem {

/// PatternMatch's match, compiled once for all the rules that have the pattern.
template <typename P> ISEM_COMPACT bool matches(Value *V, const P &Pattern) {
  return PatternMatch::match(V, Pattern);
}

/// Sets a variable in the midst of a rule's tests.
inline bool capture(Value *V, Value *&Variable) {
  Variable = V;
  return true;
}

/// m_SpecificInt would extend a negative number with zeros.
ISEM_COMPACT inline bool isSignedInt(Value *V, int64_t Wanted) {
  const APInt *C = nullptr;
  return PatternMatch::match(V, PatternMatch::m_APInt(C)) &&
         C->trySExtValue() == Wanted;
}

inline bool isType(const Type *Ty, Type::TypeID ID) {
  return Ty->getTypeID() == ID;
}

inline bool isType(const Type *Ty, int Width) { return Ty->isIntegerTy(Width); }

enum class WidthsUpTo : unsigned {};

inline bool isType(const Type *Ty, WidthsUpTo Last) {
  return Ty->isIntegerTy() && Ty->getIntegerBitWidth() <= unsigned(Last);
}

enum class PointerIn : unsigned {};

inline bool isType(const Type *Ty, PointerIn Space) {
  return Ty->isPointerTy() && Ty->getPointerAddressSpace() == unsigned(Space);
}

/// Each choice is the ID of a type, the width of an integer, or one of the two
/// enumerations above.
template <auto... Choices> ISEM_COMPACT bool isOneOf(const Type *Ty) {
  return (isType(Ty, Choices) || ...);
}

template <auto... Choices> ISEM_COMPACT bool hasElementOf(const Type *Ty) {
  return isOneOf<Choices...>(Ty->getScalarType());
}

/// Each size is that of a fixed vector, or 1 for a scalar.
template <unsigned... Sizes> ISEM_COMPACT bool hasSize(const Type *Ty) {
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return ((Sizes > 1 && Vector->getNumElements() == Sizes) || ...);
  return !Ty->isVectorTy() && ((Sizes == 1) || ...);
}

inline unsigned countElements(const Type *Ty) {
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector ? Vector->getNumElements() : 1;
}

ISEM_COMPACT inline Value *getElement(Value *V, unsigned Index) {
  auto *C = dyn_cast<Constant>(V);
  return C && isa<FixedVectorType>(C->getType()) ? C->getAggregateElement(Index)
                                                 : C;
}

/// Whether V is a number, or a fixed vector with a number in every element.
ISEM_COMPACT inline bool isLiteral(Value *V) {
  if (!isa<Constant>(V) || isa<ScalableVectorType>(V->getType()))
    return false;
  for (unsigned Index = countElements(V->getType()); Index--;)
    if (!isa_and_present<ConstantInt, ConstantFP>(getElement(V, Index)))
      return false;
  return true;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDCONSTANTS_H

#ifndef ISEM_LIB_RUNTIME_FOLDSITE_H
#define ISEM_LIB_RUNTIME_FOLDSITE_H

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Transforms/InstCombine/InstCombiner.h"
#include <memory>

namespace llvm::isem {

/// The subtargets that one function may be compiled for. They are found and
/// examined once, when a rule first asks.
class FunctionSubtargets {
public:
  using List = ArrayRef<const MCSubtargetInfo *>;

  /// Find must outlive this object. Its list is empty if none is known.
  explicit FunctionSubtargets(function_ref<List()> Find) : Find(Find) {}

  /// Examine must give the same type each time.
  template <typename Fn> ISEM_COMPACT auto examine(Fn Examine) {
    using Subtarget = decltype(Examine(List().front()));
    if (!Examined) {
      List Found = Find();
      Size = Found.size();
      auto *Results = new Subtarget[Size];
      std::transform(Found.begin(), Found.end(), Results, Examine);
      Examined = {Results,
                  [](void *Old) { delete[] static_cast<Subtarget *>(Old); }};
    }
    return ArrayRef(static_cast<const Subtarget *>(Examined.get()), Size);
  }

private:
  function_ref<List()> Find;
  /// Each target has its own type for what it learns.
  std::unique_ptr<void, void (*)(void *)> Examined{nullptr, nullptr};
  size_t Size = 0;
};

/// Why a rule did not fire.
struct Miss {
  StringRef Rule;
  const char *Why;
  /// For a rule of a family, the operand that Why calls "it".
  std::optional<unsigned> Operand;
};

/// A call that rules are tried on. A rule returns null if it does not fire, and
/// otherwise what replaces the root, or for a family its first operand.
struct LLVM_LIBRARY_VISIBILITY FoldSite {
  InstCombiner &IC;
  IntrinsicInst &II;
  /// What the pattern starts at and the result replaces: the call, or a user.
  Instruction *Root;
  Type *Ty;
  const Function &F;
  FunctionSubtargets &Subtargets;
  /// Those of the root, or the one or two of a family.
  Value *const *Args;
  bool KeepsUses = false;
  bool Erases = false;
  /// Null unless somebody asks.
  Miss *Missed = nullptr;

  /// A rule returns one of these if its result is more than a replacement.
  Value *edited() {
    KeepsUses = true;
    return &II;
  }
  Value *replaceAndErase(Value *New) {
    Erases = true;
    return New;
  }
  Value *erase() { return replaceAndErase(edited()); }
  Value *dropOperand() { return erase(); }
};

// A rule gives up with ISEM_MISS. ISEM_WHY gives the reason ahead of a value
// that may turn out to be a failure. A build without assertions has neither,
// unless it asks.
#if !defined(NDEBUG) || defined(ISEM_EXPLAINS_FOLDS)
#define ISEM_HAS_REASONS 1
#define ISEM_MISS(Why) miss(Site, Why)
#define ISEM_WHY(Why, ...) (miss(Site, Why), __VA_ARGS__)

ISEM_COMPACT inline Value *miss(FoldSite &Site, const char *Why) {
  if (Site.Missed)
    Site.Missed->Why = Why;
  return nullptr;
}
#else
#define ISEM_HAS_REASONS 0
#define ISEM_MISS(Why) nullptr
#define ISEM_WHY(Why, ...) (__VA_ARGS__)
#endif

/// Tries the rule that has that ID.
using RuleFunction = Value *(*)(FoldSite &, unsigned Rule);

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDSITE_H

#ifndef ISEM_LIB_RUNTIME_FOLDFORMULAS_H
#define ISEM_LIB_RUNTIME_FOLDFORMULAS_H

#include <forward_list>

namespace llvm::isem {

class NumPool;

struct PooledNumber {
  PooledNumber(NumPool &Pool, const APInt &Int)
      : Pool(Pool), IsFloat(false), Int(Int) {}
  PooledNumber(NumPool &Pool, const APFloat &Float)
      : Pool(Pool), IsFloat(true), Float(Float) {}
  ~PooledNumber() { IsFloat ? Float.~APFloat() : Int.~APInt(); }

  NumPool &Pool;
  bool IsFloat;
  union {
    APInt Int;
    APFloat Float;
  };
};

/// Unlike an APInt, this takes no code to copy or destroy. Where a formula
/// needs a type, any number of that type stands for it.
using Num = const PooledNumber *;

/// Owns the numbers of one call of a formula.
class NumPool {
public:
  // With "= default", the union would delete these.
  NumPool() {}
  ISEM_COMPACT ~NumPool() {}

  template <typename T> ISEM_COMPACT Num add(const T &Number) {
    if (Size != Capacity && !Number.needsCleanup())
      return new (&First[Size++]) PooledNumber(*this, Number);
    return &Others.emplace_front(*this, Number);
  }

  /// V is a scalar literal.
  ISEM_COMPACT Num read(const Value *V) {
    if (const auto *C = dyn_cast<ConstantFP>(V))
      return add(C->getValueAPF());
    return add(cast<ConstantInt>(V)->getValue());
  }

private:
  static constexpr unsigned Capacity = 256;
  unsigned Size = 0;
  /// These own no memory, and are never destroyed.
  union {
    PooledNumber First[Capacity];
  };
  std::forward_list<PooledNumber> Others;
};

inline const APInt &asInt(Num X) { return X->Int; }
inline const APFloat &asFloat(Num X) { return X->Float; }
ISEM_COMPACT inline bool isTrue(Num X) { return X->Int.isOne(); }

inline unsigned getWidth(Num X) {
  return X->IsFloat ? APFloat::getSizeInBits(X->Float.getSemantics())
                    : X->Int.getBitWidth();
}

/// Beside gives only the pool.
template <typename T>
LLVM_ATTRIBUTE_ALWAYS_INLINE Num makeNumber(Num Beside, const T &Number) {
  return Beside->Pool.add(Number);
}

ISEM_COMPACT inline Num makeIntType(Num Beside, unsigned Width) {
  return makeNumber(Beside, APInt(Width, 0));
}

ISEM_COMPACT inline Num makeFloatType(Num Beside, const fltSemantics &Kind) {
  return makeNumber(Beside, APFloat(Kind));
}

ISEM_COMPACT inline Num makeInt(Num Ty, int64_t Number) {
  return makeNumber(Ty, APInt(Ty->Int.getBitWidth(), Number, /*isSigned=*/true,
                              /*implicitTrunc=*/true));
}

ISEM_COMPACT inline Num makeFloat(Num Ty, double Number) {
  return makeNumber(Ty, makeFloat(Ty->Float.getSemantics(), Number));
}

ISEM_COMPACT inline Num getElement(Num Beside, Value *Literal, unsigned Index) {
  return Beside->Pool.read(getElement(Literal, Index));
}

/// One element, as a parameter of type T takes it. A helper that is written in
/// C++ takes references.
template <typename T> T readElement(NumPool &Pool, Value *V, unsigned Index) {
  if constexpr (std::is_same_v<T, Num>)
    return Pool.read(getElement(V, Index));
  else if constexpr (std::is_same_v<T, const APInt &>)
    return cast<ConstantInt>(getElement(V, Index))->getValue();
  else
    return cast<ConstantFP>(getElement(V, Index))->getValueAPF();
}

/// The elements of the longest, or zero unless all are literals.
ISEM_COMPACT inline unsigned countLiteralElements(ArrayRef<Value *> Operands) {
  unsigned Count = 0;
  for (Value *Operand : Operands) {
    if (!isLiteral(Operand))
      return 0;
    Count = std::max(Count, countElements(Operand->getType()));
  }
  return Count;
}

/// The operand that a helper's parameter of type T is taken from.
template <typename T> using OperandFor = std::conditional_t<true, Value *, T>;

template <typename... Ts>
ISEM_COMPACT bool holdsForAllElements(bool (*Helper)(Ts...),
                                      OperandFor<Ts>... Operands) {
  unsigned Count = countLiteralElements({Operands...});
  for (unsigned Index = 0; Index != Count; ++Index)
    if (NumPool Pool; !Helper(readElement<Ts>(Pool, Operands, Index)...))
      return false;
  return Count;
}

/// Null unless Operands are literals and Make, which is given the type of an
/// element, has a number for each element.
ISEM_COMPACT inline Value *makeElements(Type *Ty, ArrayRef<Value *> Operands,
                                        function_ref<Num(Num, unsigned)> Make) {
  if (!countLiteralElements(Operands))
    return nullptr;
  Type *Element = Ty->getScalarType();
  SmallVector<Constant *> Elements;
  for (unsigned Index = 0; Index != countElements(Ty); ++Index) {
    NumPool Pool;
    Num Result = Make(Pool.read(Constant::getNullValue(Element)), Index);
    if (!Result)
      return nullptr;
    Elements.push_back(Result->IsFloat
                           ? ConstantFP::get(Element, Result->Float)
                           : ConstantInt::get(Element, Result->Int));
  }
  return Ty->isVectorTy() ? ConstantVector::get(Elements) : Elements.front();
}

/// Returns null if the helper declines any element.
template <typename... Ts>
ISEM_COMPACT Value *applyToElements(Type *Ty, Num (*Helper)(Num, Ts...),
                                    OperandFor<Ts>... Operands) {
  return makeElements(Ty, {Operands...}, [=](Num Element, unsigned Index) {
    return Helper(Element, readElement<Ts>(Element->Pool, Operands, Index)...);
  });
}

/// The same, for a helper that may look at any element of an operand.
template <typename... Ts>
ISEM_COMPACT Value *applyToVectors(Type *Ty,
                                   Num (*Helper)(Num, unsigned, Ts...),
                                   OperandFor<Ts>... Operands) {
  return makeElements(Ty, {Operands...}, [=](Num Element, unsigned Index) {
    return Helper(Element, Index, Operands...);
  });
}

/// The same, for a helper that is written in C++, and may give any constant.
template <typename... Ts>
Value *applyToElements(Type *Ty, Constant *(*Helper)(Type *, Ts...),
                       OperandFor<Ts>... Operands) {
  if (!countLiteralElements({Operands...}))
    return nullptr;
  NumPool Unused;
  SmallVector<Constant *> Elements;
  for (unsigned Index = 0; Index != countElements(Ty); ++Index)
    if (!Elements.emplace_back(Helper(
            Ty->getScalarType(), readElement<Ts>(Unused, Operands, Index)...)))
      return nullptr;
  return Ty->isVectorTy() ? ConstantVector::get(Elements) : Elements.front();
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDFORMULAS_H

#ifndef ISEM_LIB_RUNTIME_FOLDCALLS_H
#define ISEM_LIB_RUNTIME_FOLDCALLS_H

#include "llvm/IR/Module.h"

namespace llvm::isem {

/// None, if V is not an operation that can have any.
ISEM_COMPACT inline FastMathFlags getFlagsOf(const Value *V) {
  const auto *Op = dyn_cast<FPMathOperator>(V);
  return Op ? Op->getFastMathFlags() : FastMathFlags();
}

/// What the rule builds gets the flags that the root and all of Others have.
ISEM_COMPACT inline void copyFlags(FoldSite &Site,
                                   ArrayRef<const Value *> Others = {}) {
  FastMathFlags Flags = getFlagsOf(Site.Root);
  for (const Value *Other : Others)
    Flags &= getFlagsOf(Other);
  Site.IC.Builder.setFastMathFlags(Flags);
}

ISEM_COMPACT inline Value *getArgument(const Value *Call, unsigned Index) {
  return cast<CallBase>(Call)->getArgOperand(Index);
}

ISEM_COMPACT inline bool hasUnknownBundle(const CallBase &Call) {
  return Call.hasOperandBundlesOtherThan(LLVMContext::OB_convergencectrl);
}

ISEM_COMPACT inline Value *getConvergenceToken(const CallBase &Call) {
  auto Bundle = Call.getOperandBundle(LLVMContext::OB_convergencectrl);
  return Bundle ? Bundle->Inputs.front().get() : nullptr;
}

/// Whether a rule may rely on what the intrinsic of Call computes. To change a
/// sign is exact in any floating-point environment.
inline bool canLookThrough(const CallBase &Call) {
  return !hasUnknownBundle(Call) &&
         (!Call.isStrictFP() || Call.getIntrinsicID() == Intrinsic::fabs ||
          Call.getIntrinsicID() == Intrinsic::copysign);
}

/// Whether the call Inner is known to run in the same lanes as the root.
/// A call with side effects between the two may turn lanes off.
ISEM_COMPACT inline bool runsInSameLanes(FoldSite &Site, const Value *Inner) {
  const auto *Call = cast<CallBase>(Inner);
  if (Call->getParent() != Site.Root->getParent() ||
      getConvergenceToken(*Call) != getConvergenceToken(Site.II))
    return false;
  constexpr unsigned MaxDistance = 256;
  const Instruction *I = Call->getNextNode();
  for (unsigned Distance = 0; I && I != Site.Root; I = I->getNextNode())
    if (++Distance > MaxDistance ||
        (isa<CallBase>(I) && I->mayHaveSideEffects()))
      return false;
  return I == Site.Root;
}

/// Whether a convergent call can stand at the site. A function may not mix
/// convergent calls that have tokens with ones that have none.
ISEM_COMPACT inline bool canBuildConvergentCall(FoldSite &Site) {
  auto IsDeclared = [&](Intrinsic::ID IID) {
    return Intrinsic::getDeclarationIfExists(Site.F.getParent(), IID);
  };
  return Site.II.isConvergent() ||
         (!IsDeclared(Intrinsic::experimental_convergence_anchor) &&
          !IsDeclared(Intrinsic::experimental_convergence_entry));
}

ISEM_COMPACT inline Value *
buildCall(FoldSite &Site, Type *Ty, Intrinsic::ID IID, ArrayRef<Value *> Args) {
  Value *New = Site.IC.Builder.CreateIntrinsic(Ty, IID, Args);
  if (auto *Call = dyn_cast<CallBase>(New); Call && Site.II.isStrictFP())
    Call->addFnAttr(Attribute::StrictFP);
  return New;
}

/// Ties New, a call that has just been built, to the lanes at the site. Returns
/// the call to use instead, because a token cannot be added in place.
ISEM_COMPACT inline Value *inheritConvergence(FoldSite &Site, Value *New) {
  auto *Call = dyn_cast<CallBase>(New);
  if (!Call)
    return New;
  if (Site.II.isConvergent() && !Call->isConvergent())
    Call->setConvergent();
  Value *Token = getConvergenceToken(Site.II);
  if (!Token)
    return Call;
  CallBase *Tied = Site.IC.Builder.Insert(
      CallBase::Create(Call, OperandBundleDef("convergencectrl", Token)));
  Site.IC.eraseInstFromFunction(*Call);
  return Tied;
}

/// The attributes that describe a value, whichever call it is passed to.
inline constexpr Attribute::AttrKind ValueAttributes[] = {
    Attribute::Alignment,
    Attribute::Dereferenceable,
    Attribute::DereferenceableOrNull,
    Attribute::NoFPClass,
    Attribute::NonNull,
    Attribute::NoUndef,
    Attribute::Range};

/// Gives New what the call that it replaces says and is true of it too.
ISEM_COMPACT inline Value *inheritAnnotations(FoldSite &Site, Value *New) {
  const IntrinsicInst &II = Site.II;
  auto *Call = dyn_cast<CallInst>(New);
  if (!Call)
    return New;
  Call->copyMetadata(II);
  // With no pointer among its operands, it cannot see the caller's stack.
  if (II.getTailCallKind() == CallInst::TCK_Tail &&
      none_of(Call->args(),
              [](Value *V) { return V->getType()->isPtrOrPtrVectorTy(); }))
    Call->setTailCall();
  // These describe the memory that the old call accessed.
  Call->setAAMetadata(AAMDNodes());
  for (unsigned Kind :
       {LLVMContext::MD_access_group, LLVMContext::MD_invariant_load,
        LLVMContext::MD_mem_parallel_loop_access, LLVMContext::MD_mmra,
        LLVMContext::MD_noalias_addrspace})
    Call->setMetadata(Kind, nullptr);

  AttributeList Old = II.getAttributes();
  for (Attribute::AttrKind Kind :
       {Attribute::Cold, Attribute::Hot, Attribute::NoDuplicate,
        Attribute::NoMerge, Attribute::StrictFP})
    if (Old.hasFnAttr(Kind))
      Call->addFnAttr(Kind);
  for (Attribute::AttrKind Kind : ValueAttributes)
    if (Old.hasRetAttr(Kind))
      Call->addRetAttr(Old.getRetAttr(Kind));
  for (Attribute::AttrKind Kind : {Attribute::SExt, Attribute::ZExt})
    if (Old.hasRetAttr(Kind))
      Call->addRetAttr(Kind);

  // Without noundef, a broken promise only gave the old call a poison argument,
  // which it may have ignored.
  for (const Use &To : Call->args())
    for (const Use &From : II.args())
      if (To.get() == From.get() && !isa<Constant>(To) &&
          Old.hasParamAttr(From.getOperandNo(), Attribute::NoUndef))
        for (Attribute::AttrKind Kind : ValueAttributes)
          if (Attribute A = Old.getParamAttr(From.getOperandNo(), Kind);
              A.isValid())
            Call->addParamAttr(To.getOperandNo(), A);
  return New;
}

/// What the call says about an old argument need not be true of a new one.
ISEM_COMPACT inline void forgetArgument(IntrinsicInst &II, unsigned Position) {
  for (Attribute::AttrKind Kind : ValueAttributes)
    II.removeParamAttr(Position, Kind);
  II.removeParamAttr(Position, Attribute::NoAlias);
  II.removeParamAttr(Position, Attribute::Returned);
}

/// Null if the argument is New already.
ISEM_COMPACT inline Value *replaceArgument(FoldSite &Site, unsigned Position,
                                           Value *New) {
  IntrinsicInst &II = Site.II;
  if (Site.Args[Position] == New)
    return nullptr;
  forgetArgument(II, Position);
  // Poison may become a NaN or an infinity, even where it is not read.
  if (isa<PoisonValue>(New) && isa<FPMathOperator>(II)) {
    II.setHasNoNaNs(false);
    II.setHasNoInfs(false);
  }
  Site.IC.replaceOperand(II, Position, New);
  return Site.edited();
}

/// Simplifies an argument of which the call reads only the bits in Mask.
ISEM_COMPACT inline Value *demandBits(FoldSite &Site, unsigned Position,
                                      int64_t Mask) {
  Value *Old = Site.Args[Position];
  APInt Demanded = APInt(64, Mask, /*isSigned=*/true)
                       .sextOrTrunc(Old->getType()->getScalarSizeInBits());
  KnownBits Known(Demanded.getBitWidth());
  if (Site.IC.SimplifyDemandedBits(&Site.II, Position, Demanded, Known)) {
    forgetArgument(Site.II, Position);
    return Site.edited();
  }
  // InstCombine leaves the other bits of a constant as they are.
  const APInt *C = nullptr;
  if (!PatternMatch::match(Old, PatternMatch::m_APInt(C)) ||
      C->isSubsetOf(Demanded))
    return nullptr;
  return replaceArgument(Site, Position,
                         ConstantInt::get(Old->getType(), *C & Demanded));
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDCALLS_H

#ifndef ISEM_LIB_RUNTIME_FOLDQUERIES_H
#define ISEM_LIB_RUNTIME_FOLDQUERIES_H

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/Support/KnownFPClass.h"

namespace llvm::isem {

inline SimplifyQuery getQuery(FoldSite &Site) {
  return Site.IC.getSimplifyQuery().getWithInstruction(Site.Root);
}

ISEM_COMPACT inline KnownBits getKnownBits(FoldSite &Site, const Value *V) {
  return computeKnownBits(V, getQuery(Site));
}

ISEM_COMPACT inline ConstantRange getUnsignedRange(FoldSite &Site,
                                                   const Value *V) {
  return computeConstantRangeIncludingKnownBits(V, /*ForSigned=*/false,
                                                getQuery(Site));
}

ISEM_COMPACT inline ConstantRange getSignedRange(FoldSite &Site,
                                                 const Value *V) {
  return computeConstantRangeIncludingKnownBits(V, /*ForSigned=*/true,
                                                getQuery(Site));
}

ISEM_COMPACT inline bool isNever(FoldSite &Site, const Value *V,
                                 FPClassTest Classes) {
  return computeKnownFPClass(V, Classes, getQuery(Site)).isKnownNever(Classes);
}

ISEM_COMPACT inline bool hasClearSignBit(FoldSite &Site, const Value *V) {
  return computeKnownFPSignBit(V, getQuery(Site)) == false;
}

ISEM_COMPACT inline bool hasDenormalMode(FoldSite &Site, const Value *V,
                                         DenormalMode Mode) {
  return Site.F.getDenormalMode(
             V->getType()->getScalarType()->getFltSemantics()) == Mode;
}

inline bool isInSameBlock(FoldSite &Site, const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->getParent() == Site.Root->getParent();
}

/// Whatever its operands are. For a shift, LLVM would rely on the amount.
ISEM_COMPACT inline bool makesNoPoison(const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && !I->isShift() && !canCreatePoison(cast<Operator>(I));
}

/// Whether it is up to the other operand alone if V traps or makes poison.
ISEM_COMPACT inline bool takesAnyLeft(Value *V) {
  using namespace PatternMatch;
  auto *Op = dyn_cast<BinaryOperator>(V);
  if (!Op || Op->hasPoisonGeneratingAnnotations())
    return false;
  // Only a signed division by -1 can overflow.
  const APInt *Divisor = nullptr;
  return !is_contained({Instruction::SDiv, Instruction::SRem},
                       Op->getOpcode()) ||
         (match(Op->getOperand(1), m_APInt(Divisor)) && !Divisor->isAllOnes());
}

ISEM_COMPACT inline unsigned getElementWidth(FoldSite &Site, const Value *V) {
  Type *Element = V->getType()->getScalarType();
  return Element->isPointerTy()
             ? Site.IC.getDataLayout().getPointerTypeSizeInBits(Element)
             : Element->getScalarSizeInBits();
}

/// All ones unless V is a pointer, or a vector of them.
inline unsigned getAddressSpace(const Value *V) {
  Type *Ty = V->getType();
  return Ty->isPtrOrPtrVectorTy() ? Ty->getPointerAddressSpace() : ~0U;
}

/// The error that !fpmath allows, rounded down.
ISEM_COMPACT inline unsigned getWholeULPs(const Value *V) {
  const auto *Op = dyn_cast<FPMathOperator>(V);
  return Op ? unsigned(std::min(Op->getFPAccuracy(), float(UINT16_MAX))) : 0;
}

/// Whether V is plainly the same in all the lanes at the site. Lanes may leave
/// a loop in different turns, so a call in another block does not count.
inline bool isPlainlyUniform(FoldSite &Site, const Value *V,
                             bool (*IsUniformArgument)(const Argument &),
                             bool (*IsAlwaysUniform)(const IntrinsicInst &)) {
  if (const auto *C = dyn_cast<Constant>(V))
    return !C->isThreadDependent();
  if (const auto *A = dyn_cast<Argument>(V))
    return IsUniformArgument(*A);
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call && isInSameBlock(Site, Call) && IsAlwaysUniform(*Call);
}

/// An answer, in the form in which a helper takes it.
ISEM_COMPACT inline Value *makeAnswer(FoldSite &Site, const APInt &Number) {
  return ConstantInt::get(Site.II.getContext(), Number);
}

ISEM_COMPACT inline Value *makeAnswer(FoldSite &Site, unsigned Number) {
  return makeAnswer(Site, APInt(32, Number));
}

ISEM_COMPACT inline Value *makeAnswer(FoldSite &Site, bool Truth) {
  return ConstantInt::getBool(Site.II.getContext(), Truth);
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDQUERIES_H

#ifndef ISEM_LIB_RUNTIME_FOLDINSTRUCTIONS_H
#define ISEM_LIB_RUNTIME_FOLDINSTRUCTIONS_H

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/NoFolder.h"
#include "llvm/IR/PatternMatch.h"

namespace llvm::isem {

/// Makes a matcher of a function.
template <typename Fn> struct FunctionMatch {
  Fn Test;
  bool match(Value *V) const { return Test(V); }
};

template <typename Fn> FunctionMatch(Fn) -> FunctionMatch<Fn>;

/// The half that V is an exact extension of, or null. The extension of a
/// denormal depends on the function's mode, and a signaling NaN may change.
ISEM_COMPACT inline Value *getHalfOf(const Function &F, Value *V) {
  Type *Half = Type::getHalfTy(V->getContext());
  if (auto *Extension = dyn_cast<FPExtInst>(V))
    return Extension->getSrcTy() == Half ? Extension->getOperand(0) : nullptr;
  auto *C = dyn_cast<ConstantFP>(V);
  if (!C || C->getValueAPF().isSignaling() ||
      !(V->getType()->isFloatTy() || V->getType()->isDoubleTy()))
    return nullptr;
  APFloat Narrow = C->getValueAPF();
  bool LosesInfo = true;
  Narrow.convert(APFloat::IEEEhalf(), APFloat::rmTowardZero, &LosesInfo);
  if (LosesInfo ||
      (Narrow.isDenormal() &&
       F.getDenormalMode(Narrow.getSemantics()) != DenormalMode::getIEEE()))
    return nullptr;
  return ConstantFP::get(Half, Narrow);
}

/// The i16 that V is the zero extension of, or null.
ISEM_COMPACT inline Value *getI16Of(Value *V) {
  Type *I16 = Type::getInt16Ty(V->getContext());
  if (auto *Extension = dyn_cast<ZExtInst>(V))
    return Extension->getSrcTy() == I16 ? Extension->getOperand(0) : nullptr;
  auto *C = dyn_cast<ConstantInt>(V);
  if (!C || !V->getType()->isIntegerTy() || C->getBitWidth() <= 16 ||
      !C->getValue().isIntN(16))
    return nullptr;
  return ConstantInt::get(I16, C->getZExtValue());
}

// These are named as in PatternMatch.
// NOLINTBEGIN(readability-identifier-naming)

template <typename P> auto m_FromHalf(FoldSite &Site, const P &Narrow) {
  return FunctionMatch{[F = &Site.F, Narrow](Value *V) {
    Value *Half = getHalfOf(*F, V);
    return Half && PatternMatch::match(Half, Narrow);
  }};
}

template <typename P> auto m_FromI16(const P &Narrow) {
  return FunctionMatch{[=](Value *V) {
    Value *I16 = getI16Of(V);
    return I16 && PatternMatch::match(I16, Narrow);
  }};
}

/// Unlike m_FNeg, this leaves out a subtraction, which may flush or quiet.
template <typename P> auto m_SignFlip(const P &Operand) {
  return FunctionMatch{[=](Value *V) {
    return isa<UnaryOperator>(V) &&
           PatternMatch::match(V, PatternMatch::m_FNeg(Operand));
  }};
}

inline bool hasOneUseOrIsConstant(const Value *V) {
  return isa<Constant>(V) || V->hasOneUse();
}

/// Code is given the predicate, as an i32.
template <typename Class, typename L, typename R, typename P>
auto m_Compare(const L &Left, const R &Right, const P &Code) {
  return FunctionMatch{[=](Value *V) {
    auto *Compare = dyn_cast<Class>(V);
    if (!Compare)
      return false;
    Value *Predicate = ConstantInt::get(Type::getInt32Ty(V->getContext()),
                                        Compare->getPredicate());
    return PatternMatch::match(Compare->getOperand(0), Left) &&
           PatternMatch::match(Compare->getOperand(1), Right) &&
           PatternMatch::match(Predicate, Code);
  }};
}

/// An instruction of one of Kinds. Its operand is a scalar if it has one
/// element, since no guard could tell.
template <typename... Kinds, typename P> auto m_Conversion(const P &Operand) {
  return FunctionMatch{[=](Value *V) {
    Value *Source = isa<Kinds...>(V) ? cast<User>(V)->getOperand(0) : nullptr;
    return Source &&
           Source->getType()->isVectorTy() ==
               (countElements(Source->getType()) > 1) &&
           PatternMatch::match(Source, Operand);
  }};
}

/// A cast of a scalar, or its negation. A cast to another address space is left
/// out, since one pointer may be a different place in each lane.
template <typename P> auto m_AnyUnary(const P &Operand) {
  return FunctionMatch{[=](Value *V) {
    return !isa<AddrSpaceCastInst>(V) &&
           m_Conversion<CastInst, UnaryOperator>(Operand).match(V) &&
           !cast<User>(V)->getOperand(0)->getType()->isVectorTy();
  }};
}

/// A division of integers stands apart, since other operands could make it
/// trap.
template <bool IsDivision = false, typename L, typename R>
auto m_AnyBinary(const L &Left, const R &Right) {
  return FunctionMatch{[=](Value *V) {
    auto *Op = dyn_cast<BinaryOperator>(V);
    return Op && Op->isIntDivRem() == IsDivision &&
           PatternMatch::match(Op->getOperand(0), Left) &&
           PatternMatch::match(Op->getOperand(1), Right);
  }};
}

// NOLINTEND(readability-identifier-naming)

/// Whether V may give either zero only where the root may.
inline bool hasNoExtraNsz(FoldSite &Site, const Value *V) {
  return !getFlagsOf(V).noSignedZeros() ||
         getFlagsOf(Site.Root).noSignedZeros();
}

/// Whether V, or an operand up to Depth levels below it, may be approximated or
/// rearranged in a way that the root may not.
ISEM_COMPACT inline bool isLooser(FoldSite &Site, const Value *V,
                                  unsigned Depth) {
  auto GetLiberties = [](const Value *Of) {
    FastMathFlags Flags = getFlagsOf(Of);
    return Flags.approxFunc() | Flags.allowReassoc() << 1 |
           Flags.allowReciprocal() << 2 | Flags.allowContract() << 3;
  };
  const auto *I = dyn_cast<Instruction>(V);
  if (I && Depth)
    for (const Value *Operand : I->operands())
      if (isLooser(Site, Operand, Depth - 1))
        return true;
  return I && (GetLiberties(I) & ~GetLiberties(Site.Root));
}

/// Builds floating-point arithmetic. IRBuilder folds constants as if denormals
/// were kept, so in other modes that is left to a later visit.
class LLVM_LIBRARY_VISIBILITY FloatBuilder {
public:
  ISEM_COMPACT explicit FloatBuilder(FoldSite &Site)
      : IC(Site.IC),
        Unfolded(Site.II.getContext(), NoFolder(), IC.Builder.getInserter()) {
    Unfolded.SetInsertPoint(Site.Root);
    Unfolded.setFastMathFlags(IC.Builder.getFastMathFlags());
  }
  ISEM_COMPACT ~FloatBuilder() = default;

  ISEM_COMPACT IRBuilderBase *operator->() {
    const Function &F = *Unfolded.GetInsertBlock()->getParent();
    if (F.getDenormalMode(APFloat::IEEEsingle()) == DenormalMode::getIEEE() &&
        F.getDenormalMode(APFloat::IEEEdouble()) == DenormalMode::getIEEE())
      return &IC.Builder;
    return &Unfolded;
  }

private:
  InstCombiner &IC;
  IRBuilder<NoFolder, IRBuilderCallbackInserter> Unfolded;
};

/// A copy of the instruction Old, flags included, with other operands.
ISEM_COMPACT inline Value *buildAgain(IRBuilderBase &Builder, Value *Old,
                                      ArrayRef<Value *> Operands) {
  Instruction *New = cast<Instruction>(Old)->clone();
  for (auto [Index, Operand] : enumerate(Operands))
    New->setOperand(Index, Operand);
  return Builder.Insert(New);
}

ISEM_COMPACT inline Value *buildPair(IRBuilderBase &Builder, Value *First,
                                     Value *Second) {
  Value *Started = Builder.CreateInsertElement(
      FixedVectorType::get(First->getType(), 2), First, uint64_t(0));
  return Builder.CreateInsertElement(Started, Second, 1);
}

/// The elements that Vector lacks are poison. A scalar counts as one element.
template <unsigned Count>
ISEM_COMPACT Value *buildFirstElements(IRBuilderBase &Builder, Value *Vector) {
  if (!Vector->getType()->isVectorTy())
    Vector = Builder.CreateVectorSplat(1, Vector);
  unsigned Size = cast<FixedVectorType>(Vector->getType())->getNumElements();
  SmallVector<int, Count> Mask;
  for (unsigned Element = 0; Element != Count; ++Element)
    Mask.push_back(Element < Size ? int(Element) : PoisonMaskElem);
  return Builder.CreateShuffleVector(Vector, Mask);
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDINSTRUCTIONS_H

#ifndef ISEM_LIB_RUNTIME_FOLDFAMILIES_H
#define ISEM_LIB_RUNTIME_FOLDFAMILIES_H


namespace llvm::isem {

/// A set of places among the operands of a call.
template <typename... Ts> constexpr uint32_t at(Ts... Places) {
  return (0U | ... | (1U << Places));
}

/// A sibling is what is left of a member without the family's first operand.
enum Siblings : bool { NoSiblings, WithSiblings };

/// The members that have the family's two operands in the same places.
struct FamilyPart {
  uint32_t First, Second;
  Siblings Has;
  /// With siblings, each member is followed by its own.
  std::initializer_list<uint16_t> Members;
};

/// Builds a call of IID that is otherwise like II. Args has a null for each
/// operand that is dropped. Null if IID does not take such operands.
ISEM_COMPACT inline Value *rebuildCall(InstCombiner &IC, IntrinsicInst &II,
                                       Intrinsic::ID IID,
                                       ArrayRef<Value *> Args) {
  AttributeList Old = II.getAttributes();
  SmallVector<Value *> Kept;
  SmallVector<Type *> Types, Overloads;
  SmallVector<AttributeSet> Attributes;
  for (auto [Index, Arg] : enumerate(Args)) {
    if (!Arg)
      continue;
    Kept.push_back(Arg);
    Types.push_back(Arg->getType());
    Attributes.push_back(Arg == II.getArgOperand(Index)
                             ? Old.getParamAttrs(Index)
                             : AttributeSet());
  }
  if (!findOverloads(IID, FunctionType::get(II.getType(), Types, false),
                     Overloads))
    return nullptr;

  SmallVector<OperandBundleDef, 1> Bundles;
  II.getOperandBundlesAsDefs(Bundles);
  CallInst *New = IC.Builder.CreateCall(
      Intrinsic::getOrInsertDeclaration(II.getModule(), IID, Overloads), Kept,
      Bundles);
  New->setAttributes(AttributeList::get(II.getContext(), Old.getFnAttrs(),
                                        Old.getRetAttrs(), Attributes));
  New->setTailCallKind(II.getTailCallKind());
  New->copyMetadata(II);
  New->copyIRFlags(&II);
  New->takeName(&II);
  return New;
}

/// Applies Rule to each place of the member's first operand. It fires for the
/// call if it does so for all of them.
ISEM_COMPACT inline Value *applyToMember(FoldSite &Site, RuleFunction Apply,
                                         unsigned Rule, const FamilyPart &Part,
                                         Intrinsic::ID Sibling) {
  Value *Operands[2] = {};
  if (Part.Second)
    Operands[1] = Site.Args[countr_zero(Part.Second)];
  FoldSite OfFamily = Site;
  OfFamily.Args = Operands;
  SmallVector<Value *, 16> Args;
  bool Changes = false;
  for (uint32_t Left = Part.First; Left; Left &= Left - 1) {
    unsigned Place = countr_zero(Left);
    Operands[0] = Site.Args[Place];
    if (ISEM_HAS_REASONS && Site.Missed)
      Site.Missed->Operand = Place;
    Value *New = Apply(OfFamily, Rule);
    if (!New)
      return nullptr;
    if (Args.empty())
      Args.append(Site.Args, Site.Args + Site.II.arg_size());
    Args[Place] = OfFamily.Erases ? nullptr : New;
    Changes |= Args[Place] != Operands[0];
  }
  Value *Call =
      Changes
          ? rebuildCall(Site.IC, Site.II,
                        OfFamily.Erases ? Sibling : Site.II.getIntrinsicID(),
                        Args)
          : nullptr;
  if (!Call)
    return ISEM_MISS(Changes ? "the intrinsic does not take the new operand"
                             : "it is that already");
  return Site.replaceAndErase(Call);
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDFAMILIES_H

#ifndef ISEM_LIB_RUNTIME_FOLDUSERS_H
#define ISEM_LIB_RUNTIME_FOLDUSERS_H

#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/Dominators.h"

namespace llvm::isem {

inline bool isTargetCall(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->getCalledFunction()->isTargetIntrinsic();
}

/// The constant that InstCombine will make of V once it has left the call, or
/// else V. It would not come back to the call, and so would miss its fixed
/// point.
ISEM_COMPACT inline Value *foresee(FoldSite &Site, Value *V, unsigned Depth) {
  auto *I = dyn_cast<Instruction>(V);
  if (!I || !Depth || isTargetCall(*I) ||
      Site.IC.getDominatorTree().dominates(I, &Site.II))
    return V;
  SmallVector<Value *> Operands(I->operands());
  if (!isa<PHINode>(I))
    for (Value *&Operand : Operands)
      Operand = foresee(Site, Operand, Depth - 1);
  Value *Simple = simplifyInstructionWithOperands(
      I, Operands, getQuery(Site).getWithInstruction(I).getWithoutUndef());
  if (isa_and_present<Constant>(Simple))
    return Simple;
  if (I->getType()->isIntOrIntVectorTy())
    if (KnownBits Known = getKnownBits(Site, I); Known.isConstant())
      return ConstantInt::get(I->getType(), Known.getConstant());
  return V;
}

/// The result is built at Root, where all its operands are available. The call
/// is left to the removal of dead code, which knows whether it may go.
ISEM_COMPACT inline bool applyAt(FoldSite Site, Instruction &Root,
                                 RuleFunction Apply, unsigned Rule) {
  SmallVector<Value *> Written(Root.operands()), Args = Written;
  Site.Root = &Root;
  Site.Ty = Root.getType();
  Site.Args = Args.data();
  auto SetOperands = [&](ArrayRef<Value *> Values) {
    for (auto [Operand, V] : zip_equal(Root.operands(), Values))
      if (Operand != V)
        Operand = V;
  };
  constexpr unsigned MaxDepth = 2;
  for (Value *&Arg : Args)
    Arg = foresee(Site, Arg, MaxDepth);
  IRBuilderBase::InsertPointGuard AtCall(Site.IC.Builder);
  Site.IC.Builder.SetInsertPoint(&Root);
  SetOperands(Args);
  Value *New = Apply(Site, Rule);
  SetOperands(Written);
  if (!New)
    return false;
  Site.IC.replaceInstUsesWith(Root, New);
  Site.IC.eraseInstFromFunction(Root);
  return true;
}

/// Replaces the first instruction that is Depth uses away from From, and on
/// which Rule fires.
ISEM_COMPACT inline Value *applyToUsers(FoldSite &Site, RuleFunction Apply,
                                        unsigned Rule, Instruction &From,
                                        unsigned Depth) {
  // Trying a rule may reorder the uses.
  for (User *U : SmallVector<User *>(From.users())) {
    auto *I = cast<Instruction>(U);
    auto *Call = dyn_cast<CallInst>(I);
    // In unreachable code, an instruction may use itself.
    if (isa<PHINode>(I) || isTargetCall(*I) ||
        (Call && Call->isMustTailCall()) ||
        !Site.IC.getDominatorTree().isReachableFromEntry(I->getParent()))
      continue;
    if (Depth > 1 ? applyToUsers(Site, Apply, Rule, *I, Depth - 1) != nullptr
                  : applyAt(Site, *I, Apply, Rule))
      return Site.edited();
  }
  return nullptr;
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDUSERS_H

#ifndef ISEM_LIB_RUNTIME_FOLDREMARKS_H
#define ISEM_LIB_RUNTIME_FOLDREMARKS_H

#include "llvm/Analysis/OptimizationRemarkEmitter.h"

namespace llvm::isem {

constexpr char FoldRemarkPass[] = "isem-fold";

inline void remarkOnMisses(OptimizationRemarkEmitter &ORE,
                           const IntrinsicInst &II, ArrayRef<Miss> Misses) {
  for (const Miss &Each : Misses) {
    OptimizationRemarkMissed Remark(FoldRemarkPass, "NotFolded", &II);
    Remark << "rule " << ore::NV("Rule", Each.Rule) << " did not fold "
           << ore::NV("Callee", II.getCalledFunction()->getName()) << " in "
           << ore::NV("Caller", II.getFunction()->getName());
    if (Each.Operand)
      Remark << ", at operand " << ore::NV("Operand", *Each.Operand);
    ORE.emit(Remark << ": " << ore::NV("Reason", Each.Why));
  }
}

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDREMARKS_H

#ifndef ISEM_LIB_RUNTIME_FOLDRULES_H
#define ISEM_LIB_RUNTIME_FOLDRULES_H

#include "llvm/ADT/Statistic.h"
#include <numeric>

/// How a FoldRule starts: with its ID, its name, and those of its statistic.
#define ISEM_RULE(Name)                                                        \
  RuleID::Fold##Name, #Name, DEBUG_TYPE, "Num" #Name, "Calls folded by " #Name

/// A rule is larger if it counts, and one program may have both kinds.
#if LLVM_ENABLE_STATS
#define ISEM_RULES_ABI counted
#else
#define ISEM_RULES_ABI uncounted
#endif

namespace llvm::isem {
inline namespace ISEM_RULES_ABI {

/// As instCombineIntrinsic returns it: empty if nothing was done.
using FoldResult = std::optional<Instruction *>;

static_assert(Intrinsic::num_intrinsics < UINT16_MAX, "IDs are kept short");

enum StrictFPCalls : bool { NotOnStrictFP, OnStrictFP };

struct FoldRule {
  constexpr FoldRule(uint16_t ID, StringLiteral Name,
                     [[maybe_unused]] const char *DebugType,
                     [[maybe_unused]] const char *Counter,
                     [[maybe_unused]] const char *Description, uint16_t IID,
                     RuleFunction Apply, StrictFPCalls Strict = NotOnStrictFP,
                     uint8_t Depth = 0)
      : Name(Name), Apply(Apply), IID(IID), ID(ID), Strict(Strict), Depth(Depth)
#if LLVM_ENABLE_STATS
        ,
        Fired(DebugType, Counter, Description)
#endif
  {
  }
  template <size_t Size>
  constexpr FoldRule(uint16_t ID, StringLiteral Name, const char *DebugType,
                     const char *Counter, const char *Description,
                     const FamilyPart (&Family)[Size], RuleFunction Apply,
                     StrictFPCalls Strict = NotOnStrictFP)
      : FoldRule(ID, Name, DebugType, Counter, Description, 0, Apply, Strict) {
    Parts = Family;
    NumParts = Size;
  }

  StringLiteral Name;
  RuleFunction Apply;
  /// A rule is for the parts of a family, or else for one intrinsic.
  const FamilyPart *Parts = nullptr;
  uint16_t NumParts = 0, IID, ID;
  StrictFPCalls Strict;
  /// How many uses lead from the call to the root of the pattern.
  uint8_t Depth;
  // LLVM's stand-in for a statistic is not constexpr.
#if LLVM_ENABLE_STATS
  mutable TrackingStatistic Fired;
#endif
};

/// A rule for one intrinsic. Part is null unless the rule is a family's.
struct RuleUse {
  const FoldRule *Rule;
  const FamilyPart *Part;
  uint16_t IID, Sibling;
};

/// The rules of each intrinsic, in the order of their table.
class RuleIndex {
public:
  ISEM_COMPACT explicit RuleIndex(ArrayRef<FoldRule> Rules) {
    auto ForEachUse = [&](function_ref<void(const RuleUse &)> Visit) {
      for (const FoldRule &Rule : Rules) {
        if (!Rule.Parts)
          Visit({&Rule, nullptr, Rule.IID, 0});
        for (const FamilyPart &Part : ArrayRef(Rule.Parts, Rule.NumParts))
          for (const uint16_t *ID = Part.Members.begin();
               ID != Part.Members.end(); ID += 1 + Part.Has)
            Visit({&Rule, &Part, ID[0], ID[Part.Has]});
      }
    };
    ForEachUse([&](const RuleUse &Use) {
      Lowest = std::min<unsigned>(Lowest, Use.IID);
      End = std::max<unsigned>(End, Use.IID + 1);
    });
    // A counting sort. The second pass moves each start down by one place.
    Starts.resize(End - std::min(Lowest, End) + 2);
    ForEachUse([&](const RuleUse &Use) { ++Starts[Use.IID - Lowest + 2]; });
    std::partial_sum(Starts.begin(), Starts.end(), Starts.begin());
    Uses.resize(Starts.back());
    ForEachUse([&](const RuleUse &Use) {
      Uses[Starts[Use.IID - Lowest + 1]++] = Use;
    });
  }

  ArrayRef<RuleUse> lookup(Intrinsic::ID IID) const {
    if (IID < Lowest || IID >= End)
      return {};
    const unsigned *Start = Starts.data() + (IID - Lowest);
    return {Uses.data() + Start[0], Uses.data() + Start[1]};
  }

private:
  unsigned Lowest = UINT16_MAX, End = 0;
  SmallVector<unsigned, 0> Starts;
  SmallVector<RuleUse, 0> Uses;
};

ISEM_COMPACT inline void appendArguments(const CallBase &Call,
                                         SmallVectorImpl<Value *> &Args) {
  for (Value *Arg : Call.args())
    Args.push_back(Arg);
}

/// Carries out what a rule has returned.
ISEM_COMPACT inline Instruction *finishFold(FoldSite &Site, Value *New) {
  Instruction *Changed =
      Site.KeepsUses ? &Site.II : Site.IC.replaceInstUsesWith(Site.II, New);
  return Site.Erases ? Site.IC.eraseInstFromFunction(Site.II) : Changed;
}

/// Applies the first enabled rule that fires. Misses, unless it is null, gets
/// the reason of each that does not.
static inline FoldResult applyFirstRule(ArrayRef<RuleUse> Uses,
                                        InstCombiner &IC, IntrinsicInst &II,
                                        FunctionSubtargets &Subtargets,
                                        function_ref<bool(StringRef)> IsEnabled,
                                        SmallVectorImpl<Miss> *Misses) {
  if (Uses.empty())
    return std::nullopt;
  // A bundle can give a call any other effect, and a musttail call has to stay
  // as the value that its function returns.
  if (II.isMustTailCall() || hasUnknownBundle(II)) {
    if (ISEM_HAS_REASONS && Misses)
      for (const RuleUse &Use : Uses)
        Misses->push_back({Use.Rule->Name,
                           II.isMustTailCall()
                               ? "the call is musttail"
                               : "the call has an operand bundle",
                           {}});
    return std::nullopt;
  }
  SmallVector<Value *, 16> Args;
  appendArguments(II, Args);
  FoldSite Site{IC,         II,         &II, II.getType(), *II.getFunction(),
                Subtargets, Args.data()};
  // Asking is slow, and many rules need not know.
  std::optional<bool> IsStrict;
  FastMathFlags Flags = IC.Builder.getFastMathFlags();
  for (const auto &[Rule, Part, IID, Sibling] : Uses) {
    auto Expect = [&](const char *Why) {
      if (ISEM_HAS_REASONS && Misses)
        Misses->back().Why = Why;
    };
    if (ISEM_HAS_REASONS && Misses)
      Site.Missed =
          &Misses->emplace_back(Miss{Rule->Name, "it is turned off", {}});
    if (!IsEnabled(Rule->Name))
      continue;
    if (Rule->Strict == NotOnStrictFP) {
      if (!IsStrict)
        IsStrict = II.isStrictFP();
      if (*IsStrict) {
        Expect("the call is strictfp, and the rule lacks StrictFPCalls");
        continue;
      }
    }
    Expect(Rule->Depth ? "no user of the call is the instruction that the "
                         "pattern starts with"
                       : "the result cannot be built here");
    Value *New =
        Part ? applyToMember(Site, Rule->Apply, Rule->ID, *Part, Sibling)
        : Rule->Depth
            ? applyToUsers(Site, Rule->Apply, Rule->ID, II, Rule->Depth)
            : Rule->Apply(Site, Rule->ID);
    IC.Builder.setFastMathFlags(Flags);
    if (!New)
      continue;
#if LLVM_ENABLE_STATS
    ++Rule->Fired;
#endif
    return finishFold(Site, New);
  }
  return std::nullopt;
}

/// The same, for one subtarget. STI is null if it is not known.
[[maybe_unused]] static inline FoldResult
applyFirstRule(ArrayRef<RuleUse> Uses, InstCombiner &IC, IntrinsicInst &II,
               const MCSubtargetInfo *STI,
               function_ref<bool(StringRef)> IsEnabled) {
  auto Find = [&] { return FunctionSubtargets::List(&STI, STI ? 1 : 0); };
  FunctionSubtargets Subtargets(Find);
#if ISEM_HAS_REASONS
  if (OptimizationRemarkEmitter &ORE = IC.getOptimizationRemarkEmitter();
      !Uses.empty() && ORE.allowExtraAnalysis(FoldRemarkPass)) {
    SmallVector<Miss, 0> Misses;
    FoldResult Result =
        applyFirstRule(Uses, IC, II, Subtargets, IsEnabled, &Misses);
    if (!Result)
      remarkOnMisses(ORE, II, Misses);
    return Result;
  }
#endif
  return applyFirstRule(Uses, IC, II, Subtargets, IsEnabled, nullptr);
}

/// May be null.
ISEM_COMPACT inline const FoldRule *findRule(ArrayRef<FoldRule> Rules,
                                             StringRef Name) {
  for (const FoldRule &Rule : Rules)
    if (Rule.Name == Name)
      return &Rule;
  return nullptr;
}

} // namespace ISEM_RULES_ABI
} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDRULES_H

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

using namespace PatternMatch;
using isem::FoldResult;
using isem::FoldRule;

ISEM_COMPACT inline ArrayRef<Subtarget> examine(FoldSite &Site) {
  return Site.Subtargets.examine([&](const MCSubtargetInfo *STI) {
    return getSubtarget(*STI, getCodeObjectVersion(*Site.F.getParent()));
  });
}

inline Intrinsic::ID getID(const IntrinsicInst &II) {
  return II.getIntrinsicID();
}

ISEM_COMPACT inline bool isCallOf(const Value *V, Intrinsic::ID IID) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call && getID(*Call) == IID && canLookThrough(*Call);
}

inline bool isUniformArgument(const Argument &A) {
  const Function &F = *A.getParent();
  return F.getAttributes().hasParamAttr(A.getArgNo(), Attribute::InReg) ||
         (isEntryFunction(F) && !isGraphicsFunction(F));
}

inline bool isUniformCallToLLVM(const IntrinsicInst &II) {
  switch (getID(II)) {
  case Intrinsic::amdgcn_ballot:
  case Intrinsic::amdgcn_cluster_workgroup_flat_id:
  case Intrinsic::amdgcn_cluster_workgroup_id_x:
  case Intrinsic::amdgcn_cluster_workgroup_id_y:
  case Intrinsic::amdgcn_cluster_workgroup_id_z:
  case Intrinsic::amdgcn_cluster_workgroup_max_flat_id:
  case Intrinsic::amdgcn_cluster_workgroup_max_id_x:
  case Intrinsic::amdgcn_cluster_workgroup_max_id_y:
  case Intrinsic::amdgcn_cluster_workgroup_max_id_z:
  case Intrinsic::amdgcn_fcmp:
  case Intrinsic::amdgcn_icmp:
  case Intrinsic::amdgcn_if_break:
  case Intrinsic::amdgcn_readfirstlane:
  case Intrinsic::amdgcn_readlane:
  case Intrinsic::amdgcn_s_getpc:
  case Intrinsic::amdgcn_s_getreg:
  case Intrinsic::amdgcn_s_memrealtime:
  case Intrinsic::amdgcn_s_memtime:
  case Intrinsic::amdgcn_workgroup_id_x:
  case Intrinsic::amdgcn_workgroup_id_y:
  case Intrinsic::amdgcn_workgroup_id_z:
    return true;
  default:
    return false;
  }
}

ISEM_COMPACT inline bool isUniformToLLVM(FoldSite &Site, const Value *V) {
  return isPlainlyUniform(Site, V, isUniformArgument, isUniformCallToLLVM);
}

inline bool isUniformCall(const IntrinsicInst &II) {
  return isUniformCallToLLVM(II);
}

ISEM_COMPACT inline bool isUniform(FoldSite &Site, const Value *V) {
  return isPlainlyUniform(Site, V, isUniformArgument, isUniformCall);
}

ISEM_COMPACT static bool opIcmpUle(Num A, int B) {
  return asInt(A).ule(B);
}

// isem/Operators.td: IsFloatPredicate
ISEM_COMPACT static bool checkIsFloatPredicate(Num Code) {
  return opIcmpUle(Code, 15);
}

ISEM_COMPACT static bool opIsDenormal(Num A) {
  return asFloat(A).isDenormal();
}

// AMDGPU/CompareFolds.td: (any (keeps_denormals $a), (not (any (is_denormal
// $a), (is_denormal $b))))
ISEM_COMPACT static bool checkFcmpNeverHoldsTest2(
    Num AKeepsDenormals, Num A, Num B) {
  return isTrue(AKeepsDenormals) || !(opIsDenormal(A) || opIsDenormal(B));
}

ISEM_COMPACT static bool opCompareFloats(Num A, Num B, Num C) {
  return compareFloats(asFloat(A), asFloat(B), asInt(C));
}

// AMDGPU/CompareFolds.td: (not (compare_floats $a, $b, $code))
ISEM_COMPACT static bool checkFcmpNeverHoldsTest3(Num A, Num B, Num Code) {
  return !opCompareFloats(A, B, Code);
}

// AMDGPU/CompareFolds.td: (compare_floats $a, $b, $code)
ISEM_COMPACT static bool checkFcmpAlwaysHoldsTest3(Num A, Num B, Num Code) {
  return opCompareFloats(A, B, Code);
}

ISEM_COMPACT static bool meetsIsWave32(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += ST.HasWavefrontSize32 && ST.IsGFX10Plus;
  return ISEM_WHY(
      Met || Possible.empty() ||
      (!Possible[0].HasWavefrontSize64 && !Possible[0].HasWavefrontSize32) ?
      "the wave size is unknown here, so IsWave32 may not hold" :
      "the condition IsWave32 does not hold, as the "
      "subtarget lacks wavefrontsize32 or the subtarget "
      "lacks gfx10 and gfx11 and gfx12 and gfx13",
      Met && Met == Possible.size());
}

ISEM_COMPACT static Num opSwapPredicate(Num A) {
  return makeNumber(A, swapPredicate(asInt(A)));
}

// AMDGPU/CompareFolds.td: SwappedPredicate
ISEM_COMPACT static Num computeSwappedPredicate(Num Ty, Num Code) {
  return opSwapPredicate(Code);
}

ISEM_COMPACT static bool opIcmpUge(Num A, int B) {
  return asInt(A).uge(B);
}

// isem/Operators.td: IsIntPredicate
ISEM_COMPACT static bool checkIsIntPredicate(Num Code) {
  return opIcmpUge(Code, 32) && opIcmpUle(Code, 41);
}

ISEM_COMPACT static bool opCompareInts(Num A, Num B, Num C) {
  return compareInts(asInt(A), asInt(B), asInt(C));
}

// AMDGPU/CompareFolds.td: (not (compare_ints $a, $b, $code))
ISEM_COMPACT static bool checkIcmpNeverHoldsTest2(Num A, Num B, Num Code) {
  return !opCompareInts(A, B, Code);
}

// AMDGPU/CompareFolds.td: (compare_ints $a, $b, $code)
ISEM_COMPACT static bool checkIcmpAlwaysHoldsTest2(Num A, Num B, Num Code) {
  return opCompareInts(A, B, Code);
}

ISEM_COMPACT static bool opIcmpEq(Num A, int B) {
  return asInt(A) == B;
}

// AMDGPU/CompareFolds.td: IsEquality
ISEM_COMPACT static bool checkIsEquality(Num Code) {
  return opIcmpEq(Code, 32) || opIcmpEq(Code, 33);
}

// isem/Operators.td: IsSignedPredicate
ISEM_COMPACT static bool checkIsSignedPredicate(Num Code) {
  return opIcmpUge(Code, 38) && opIcmpUle(Code, 41);
}

// AMDGPU/CompareFolds.td: (all (all (icmp_uge (width_of $a), 2), (icmp_ule
// (width_of $a), 16)), (IsIntPredicate $inner), (not (IsSignedPredicate
// $inner)))
ISEM_COMPACT static bool checkIcmpOfZextUnsigned16Test2(
    Num AWidthOf, Num Inner) {
  return opIcmpUge(AWidthOf, 2) && opIcmpUle(AWidthOf, 16) &&
         checkIsIntPredicate(Inner) && !checkIsSignedPredicate(Inner);
}

ISEM_COMPACT static Num opInvertPredicate(Num A) {
  return makeNumber(A, invertPredicate(asInt(A)));
}

// AMDGPU/CompareFolds.td: CombinedPredicate
ISEM_COMPACT static Num computeCombinedPredicate(Num Ty, Num Outer, Num Inner) {
  if (opIcmpEq(Outer, 33))
    return Inner;
  return opInvertPredicate(Inner);
}

// AMDGPU/CompareFolds.td: (all (all (icmp_uge (width_of $a), 2), (icmp_ule
// (width_of $a), 16)), (IsSignedPredicate $inner))
ISEM_COMPACT static bool checkIcmpOfZextSigned16Test2(Num AWidthOf, Num Inner) {
  return opIcmpUge(AWidthOf, 2) && opIcmpUle(AWidthOf, 16) &&
         checkIsSignedPredicate(Inner);
}

// AMDGPU/CompareFolds.td: (all (all (icmp_uge (width_of $a), 17), (icmp_ule
// (width_of $a), 32)), (IsIntPredicate $inner), (not (IsSignedPredicate
// $inner)))
ISEM_COMPACT static bool checkIcmpOfZextUnsigned32Test2(
    Num AWidthOf, Num Inner) {
  return opIcmpUge(AWidthOf, 17) && opIcmpUle(AWidthOf, 32) &&
         checkIsIntPredicate(Inner) && !checkIsSignedPredicate(Inner);
}

// AMDGPU/CompareFolds.td: (all (all (icmp_uge (width_of $a), 17), (icmp_ule
// (width_of $a), 32)), (IsSignedPredicate $inner))
ISEM_COMPACT static bool checkIcmpOfZextSigned32Test2(Num AWidthOf, Num Inner) {
  return opIcmpUge(AWidthOf, 17) && opIcmpUle(AWidthOf, 32) &&
         checkIsSignedPredicate(Inner);
}

// AMDGPU/CompareFolds.td: (all (all (icmp_uge (width_of $a), 33), (icmp_ule
// (width_of $a), 64)), (IsIntPredicate $inner), (not (IsSignedPredicate
// $inner)))
ISEM_COMPACT static bool checkIcmpOfZextUnsigned64Test2(
    Num AWidthOf, Num Inner) {
  return opIcmpUge(AWidthOf, 33) && opIcmpUle(AWidthOf, 64) &&
         checkIsIntPredicate(Inner) && !checkIsSignedPredicate(Inner);
}

// AMDGPU/CompareFolds.td: (all (all (icmp_uge (width_of $a), 33), (icmp_ule
// (width_of $a), 64)), (IsSignedPredicate $inner))
ISEM_COMPACT static bool checkIcmpOfZextSigned64Test2(Num AWidthOf, Num Inner) {
  return opIcmpUge(AWidthOf, 33) && opIcmpUle(AWidthOf, 64) &&
         checkIsSignedPredicate(Inner);
}

ISEM_COMPACT static bool opIcmpUgt(Num A, int B) {
  return asInt(A).ugt(B);
}

ISEM_COMPACT static bool opIcmpUlt(Num A, int B) {
  return asInt(A).ult(B);
}

// AMDGPU/CompareFolds.td: (all (icmp_ugt $inner, FCMP_FALSE), (icmp_ult $inner,
// FCMP_TRUE))
ISEM_COMPACT static bool checkIcmpOfZextFloatsTest2(Num Inner) {
  return opIcmpUgt(Inner, 0) && opIcmpUlt(Inner, 15);
}

ISEM_COMPACT static bool opIsNan(Num A) {
  return asFloat(A).isNaN();
}

ISEM_COMPACT static Num opFromBits(Num A, Num Ty) {
  return makeNumber(A, APFloat(asFloat(Ty).getSemantics(), asInt(A)));
}

ISEM_COMPACT static Num opFptruncTowardZero(Num A, Num Ty) {
  return makeNumber(A,
                    convertTowardZero(asFloat(A), asFloat(Ty).getSemantics()));
}

// AMDGPU/ConversionFolds.td: HalfTowardZero
ISEM_COMPACT static Num computeHalfTowardZero(Num Ty, Num X) {
  Num Int16Ty = makeIntType(Ty, 16);
  Num HalfTy = makeFloatType(Ty, APFloat::IEEEhalf());
  if (opIsNan(X))
    return opFromBits(makeInt(Int16Ty, 32256), HalfTy);
  return opFptruncTowardZero(X, HalfTy);
}

ISEM_COMPACT static Num opShl(Num A, int B) {
  return makeNumber(A, asInt(A).shl(B));
}

ISEM_COMPACT static Num opAshr(Num A, int B) {
  return makeNumber(A, asInt(A).ashr(B));
}

ISEM_COMPACT static Num opSitofp(Num A, Num Ty) {
  return makeNumber(A, convertInt(asInt(A), true, asFloat(Ty).getSemantics()));
}

ISEM_COMPACT static Num opFmul(Num A, Num B) {
  return makeNumber(A, asFloat(A) * asFloat(B));
}

// AMDGPU/ConversionMeanings.td: the meaning of llvm.amdgcn.cvt.off.f32.i4
ISEM_COMPACT static Num computeCvtOffF32I4OfConstants(Num Ty, Num X) {
  Num FloatTy = makeFloatType(Ty, APFloat::IEEEsingle());
  return opFmul(opSitofp(opAshr(opShl(X, 28), 28), FloatTy),
                makeFloat(FloatTy, 0.0625));
}

ISEM_COMPACT static bool opFcmpOrd(Num A, Num B) {
  return !asFloat(A).isNaN() && !asFloat(B).isNaN();
}

// AMDGPU/ConversionMeanings.td: the meaning of llvm.amdgcn.cvt.pkrtz
ISEM_COMPACT static Num computeCvtPkrtzOfConstants(
    Num Ty, unsigned Element, Value *A, Value *B) {
  Num HalfTy = makeFloatType(Ty, APFloat::IEEEhalf());
  Num Int32Ty = makeIntType(Ty, 32);
  if (!opFcmpOrd(getElement(Ty, A, 0), getElement(Ty, B, 0)))
    return nullptr;
  Num Part = opFptruncTowardZero(getElement(Ty, A, 0), HalfTy);
  if (opIsDenormal(Part))
    return nullptr;
  Num Part2 = opFptruncTowardZero(getElement(Ty, B, 0), HalfTy);
  if (opIsDenormal(Part2))
    return nullptr;
  Num X = opIcmpEq(makeInt(Int32Ty, Element), 0) ?
          getElement(Ty, A, 0) : getElement(Ty, B, 0);
  if (opIsNan(X))
    return nullptr;
  return opFptruncTowardZero(X, HalfTy);
}

ISEM_COMPACT static Num opAnd(Num A, int B) {
  return makeNumber(A, asInt(A) & B);
}

ISEM_COMPACT static Num opZext(Num A, Num Ty) {
  return makeNumber(A, asInt(A).zext(asInt(Ty).getBitWidth()));
}

ISEM_COMPACT static Num opMul(Num A, int B) {
  return makeNumber(A, asInt(A) * B);
}

ISEM_COMPACT static Num opToBits(Num A, Num Ty) {
  return makeNumber(A, asFloat(A).bitcastToAPInt());
}

ISEM_COMPACT static Num opLshr(Num A, int B) {
  return makeNumber(A, asInt(A).lshr(B));
}

ISEM_COMPACT static Num opUmax(Num A, Num B) {
  return makeNumber(A, APIntOps::umax(asInt(A), asInt(B)));
}

ISEM_COMPACT static Num opSub(Num A, int B) {
  return makeNumber(A, asInt(A) - B);
}

ISEM_COMPACT static Num opAdd(Num A, Num B) {
  return makeNumber(A, asInt(A) + asInt(B));
}

// AMDGPU/ConversionMeanings.td: LaterBitsOfTwoOverPi
ISEM_COMPACT static Num evaluateLaterBitsOfTwoOverPi(Num Index) {
  Num Int64Ty = makeIntType(Index, 64);
  if (opIcmpEq(Index, 10))
    return makeInt(Int64Ty, 0x9C845F8BBDF9283B);
  if (opIcmpEq(Index, 11))
    return makeInt(Int64Ty, 0x1FF897FFDE05980F);
  if (opIcmpEq(Index, 12))
    return makeInt(Int64Ty, 0xEF2F118B5A0A6D1F);
  if (opIcmpEq(Index, 13))
    return makeInt(Int64Ty, 0x6D367ECF27CB09B7);
  if (opIcmpEq(Index, 14))
    return makeInt(Int64Ty, 0x4F463F669E5FEA2D);
  if (opIcmpEq(Index, 15))
    return makeInt(Int64Ty, 0x7527BAC7EBE5F17B);
  if (opIcmpEq(Index, 16))
    return makeInt(Int64Ty, 0x3D0739F78A5292EA);
  if (opIcmpEq(Index, 17))
    return makeInt(Int64Ty, 0x6BFB5FB11F8D5D08);
  if (opIcmpEq(Index, 18))
    return makeInt(Int64Ty, 0x5603304600000000);
  return makeInt(Int64Ty, 0);
}

// AMDGPU/ConversionMeanings.td: BitsOfTwoOverPi
ISEM_COMPACT static Num evaluateBitsOfTwoOverPi(Num Index) {
  Num Int64Ty = makeIntType(Index, 64);
  if (opIcmpEq(Index, 0))
    return makeInt(Int64Ty, 0xA2F9836E4E441529);
  if (opIcmpEq(Index, 1))
    return makeInt(Int64Ty, 0xFC2757D1F534DDC0);
  if (opIcmpEq(Index, 2))
    return makeInt(Int64Ty, 0xDB6295993C439041);
  if (opIcmpEq(Index, 3))
    return makeInt(Int64Ty, 0xFE5163ABDEBBC561);
  if (opIcmpEq(Index, 4))
    return makeInt(Int64Ty, 0xB7246E3A424DD2E0);
  if (opIcmpEq(Index, 5))
    return makeInt(Int64Ty, 0x6492EEA09D1921C);
  if (opIcmpEq(Index, 6))
    return makeInt(Int64Ty, 0xFE1DEB1CB129A73E);
  if (opIcmpEq(Index, 7))
    return makeInt(Int64Ty, 0xE88235F52EBB4484);
  if (opIcmpEq(Index, 8))
    return makeInt(Int64Ty, 0xE99C7026B45F7E41);
  if (opIcmpEq(Index, 9))
    return makeInt(Int64Ty, 0x3991D639835339F4);
  return evaluateLaterBitsOfTwoOverPi(Index);
}

ISEM_COMPACT static Num opShl(Num A, Num B) {
  return makeNumber(A, asInt(A).shl(asInt(B)));
}

ISEM_COMPACT static Num opAdd(Num A, int B) {
  return makeNumber(A, asInt(A) + B);
}

ISEM_COMPACT static Num opSub(Num A, Num B) {
  return makeNumber(A, asInt(A) - asInt(B));
}

ISEM_COMPACT static Num opLshr(Num A, Num B) {
  return makeNumber(A, asInt(A).lshr(asInt(B)));
}

ISEM_COMPACT static Num opOr(Num A, Num B) {
  return makeNumber(A, asInt(A) | asInt(B));
}

// AMDGPU/ConversionMeanings.td: SegmentOfTwoOverPi
ISEM_COMPACT static Num evaluateSegmentOfTwoOverPi(Num Skipped) {
  Num Int64Ty = makeIntType(Skipped, 64);
  Num Word = opLshr(Skipped, 6);
  Num Bit = opAnd(Skipped, 63);
  Num Part = opLshr(evaluateBitsOfTwoOverPi(opAdd(Word, 1)),
                    opSub(makeInt(Int64Ty, 64), Bit));
  Num Part2 = opOr(opShl(evaluateBitsOfTwoOverPi(Word), Bit), Part);
  return opLshr(Part2, 11);
}

ISEM_COMPACT static Num opCtlz(Num A) {
  return makeNumber(A, APInt(32, asInt(A).countl_zero()));
}

ISEM_COMPACT static bool opIcmpSlt(Num A, Num B) {
  return asInt(A).slt(asInt(B));
}

ISEM_COMPACT static bool opIcmpSlt(Num A, int B) {
  return asInt(A).slt(B);
}

// AMDGPU/ConversionMeanings.td: the meaning of llvm.amdgcn.trig.preop
ISEM_COMPACT static Num computeTrigPreopOfConstants(
    Num Ty, Num X, Num Segment) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Part = opMul(opZext(opAnd(Segment, 31), Int64Ty), 53);
  Num Size = opAnd(opLshr(opToBits(X, Int64Ty), 52), 2047);
  Num Part2 = opSub(opUmax(Size, makeInt(Int64Ty, 1077)), 1077);
  Num Skipped = opAdd(Part, Part2);
  Num Digits = evaluateSegmentOfTwoOverPi(Skipped);
  if (opIcmpEq(Digits, 0))
    return makeFloat(Ty, 0.0);
  Num Part3 = opIcmpUge(Size, 1968) ?
              makeInt(Int64Ty, 1161) : makeInt(Int64Ty, 1033);
  Num Zeros = opZext(opCtlz(Digits), Int64Ty);
  Num Field = opSub(Part3, opAdd(Skipped, Zeros));
  if (opIcmpSlt(Field, makeInt(Int64Ty, -51)))
    return makeFloat(Ty, 0.0);
  if (opIcmpSlt(Field, 1))
    return nullptr;
  Num Part4 = opOr(opShl(Field, 52),
                   opLshr(opShl(Digits, opAdd(Zeros, 1)), 12));
  return opFromBits(Part4, Ty);
}

// AMDGPU/Exports.td: (icmp_eq (and $enabled, 1), 0)
ISEM_COMPACT static bool checkExpUnusedX(Num Enabled) {
  return opIcmpEq(opAnd(Enabled, 1), 0);
}

// AMDGPU/Exports.td: (icmp_eq (and $enabled, 2), 0)
ISEM_COMPACT static bool checkExpUnusedY(Num Enabled) {
  return opIcmpEq(opAnd(Enabled, 2), 0);
}

// AMDGPU/Exports.td: (icmp_eq (and $enabled, 4), 0)
ISEM_COMPACT static bool checkExpUnusedZ(Num Enabled) {
  return opIcmpEq(opAnd(Enabled, 4), 0);
}

// AMDGPU/Exports.td: (icmp_eq (and $enabled, 8), 0)
ISEM_COMPACT static bool checkExpUnusedW(Num Enabled) {
  return opIcmpEq(opAnd(Enabled, 8), 0);
}

// AMDGPU/Exports.td: (icmp_eq (and $enabled, 3), 0)
ISEM_COMPACT static bool checkExpComprUnusedXY(Num Enabled) {
  return opIcmpEq(opAnd(Enabled, 3), 0);
}

// AMDGPU/Exports.td: (icmp_eq (and $enabled, 12), 0)
ISEM_COMPACT static bool checkExpComprUnusedZW(Num Enabled) {
  return opIcmpEq(opAnd(Enabled, 12), 0);
}

ISEM_COMPACT static Num opFabs(Num A) {
  return makeNumber(A, abs(asFloat(A)));
}

ISEM_COMPACT static bool opFcmpOge(Num A, Num B) {
  return asFloat(A) >= asFloat(B);
}

// AMDGPU/FloatMeanings.td: ByMajorAxis
ISEM_COMPACT static Num evaluateByMajorAxis(
    Num X, Num Y, Num Z, Num OnX, Num OnY, Num OnZ) {
  if (opFcmpOge(opFabs(Z), opFabs(X)) && opFcmpOge(opFabs(Z), opFabs(Y)))
    return OnZ;
  if (opFcmpOge(opFabs(Y), opFabs(X)))
    return OnY;
  return OnX;
}

ISEM_COMPACT static bool opFcmpOlt(Num A, Num B) {
  return asFloat(A) < asFloat(B);
}

ISEM_COMPACT static Num opCanonicalize(Num A) {
  return makeNumber(A, quietNaN(asFloat(A)));
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.cubeid
ISEM_COMPACT static Num computeCubeidOfConstants(Num Ty, Num X, Num Y, Num Z) {
  Num FloatTy = makeFloatType(Ty, APFloat::IEEEsingle());
  if (opIsDenormal(evaluateByMajorAxis(X, Y, Z, X, Y, Z)))
    return nullptr;
  Num Major = evaluateByMajorAxis(X, Y, Z, X, Y, Z);
  Num Part = evaluateByMajorAxis(X, Y, Z, makeFloat(FloatTy, 1.0),
                                 makeFloat(FloatTy, 3.0),
                                 makeFloat(FloatTy, 5.0));
  Num Part2 = evaluateByMajorAxis(X, Y, Z, makeFloat(FloatTy, 0.0),
                                  makeFloat(FloatTy, 2.0),
                                  makeFloat(FloatTy, 4.0));
  Num Result = opFcmpOlt(Major, makeFloat(FloatTy, 0.0)) ? Part : Part2;
  if (opIsDenormal(Major) || opIsDenormal(Result))
    return nullptr;
  return opCanonicalize(Result);
}

ISEM_COMPACT static bool opIsZero(Num A) {
  return asFloat(A).isZero();
}

ISEM_COMPACT static bool opIsNegative(Num A) {
  return asFloat(A).isNegative();
}

ISEM_COMPACT static Num opFadd(Num A, Num B) {
  return makeNumber(A, asFloat(A) + asFloat(B));
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.cubema
ISEM_COMPACT static Num computeCubemaOfConstants(Num Ty, Num X, Num Y, Num Z) {
  if (opIsDenormal(evaluateByMajorAxis(X, Y, Z, X, Y, Z)))
    return nullptr;
  Num Major = evaluateByMajorAxis(X, Y, Z, X, Y, Z);
  if (opIsDenormal(Major) || (opIsZero(Major) && opIsNegative(Major)))
    return nullptr;
  return opFadd(Major, Major);
}

ISEM_COMPACT static Num opFneg(Num A) {
  return makeNumber(A, neg(asFloat(A)));
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.cubesc
ISEM_COMPACT static Num computeCubescOfConstants(Num Ty, Num X, Num Y, Num Z) {
  Num FloatTy = makeFloatType(Ty, APFloat::IEEEsingle());
  if (opIsDenormal(evaluateByMajorAxis(X, Y, Z, X, Y, Z)))
    return nullptr;
  Num Major = evaluateByMajorAxis(X, Y, Z, X, Y, Z);
  Num Part = evaluateByMajorAxis(X, Y, Z, Z, X, opFneg(X));
  Num Part2 = evaluateByMajorAxis(X, Y, Z, opFneg(Z), X, X);
  Num Result = opFcmpOlt(Major, makeFloat(FloatTy, 0.0)) ? Part : Part2;
  if (opIsDenormal(Major) || opIsDenormal(Result))
    return nullptr;
  return opCanonicalize(Result);
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.cubetc
ISEM_COMPACT static Num computeCubetcOfConstants(Num Ty, Num X, Num Y, Num Z) {
  Num FloatTy = makeFloatType(Ty, APFloat::IEEEsingle());
  if (opIsDenormal(evaluateByMajorAxis(X, Y, Z, X, Y, Z)))
    return nullptr;
  Num Major = evaluateByMajorAxis(X, Y, Z, X, Y, Z);
  Num Part = evaluateByMajorAxis(X, Y, Z, opFneg(Y), opFneg(Z), opFneg(Y));
  Num Part2 = evaluateByMajorAxis(X, Y, Z, opFneg(Y), Z, opFneg(Y));
  Num Result = opFcmpOlt(Major, makeFloat(FloatTy, 0.0)) ? Part : Part2;
  if (opIsDenormal(Major) || opIsDenormal(Result))
    return nullptr;
  return opCanonicalize(Result);
}

ISEM_COMPACT static bool opFcmpOeq(Num A, Num B) {
  return asFloat(A) == asFloat(B);
}

ISEM_COMPACT static bool opIsInfinite(Num A) {
  return asFloat(A).isInfinity();
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.exp2
ISEM_COMPACT static Num computeExp2OfConstants(Num Ty, Num X) {
  if (opIsDenormal(X))
    return nullptr;
  if (opIsNan(X))
    return opCanonicalize(X);
  if (opFcmpOeq(X, makeFloat(Ty, 0.0)))
    return makeFloat(Ty, 1.0);
  if (opIsInfinite(X))
    return opIsNegative(X) ? makeFloat(Ty, 0.0) : X;
  return nullptr;
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.exp2
ISEM_COMPACT static Num computeExp2OfConstants2(Num Ty, Num X) {
  if (opIsNan(X))
    return opCanonicalize(X);
  if (opIsZero(X) || opIsDenormal(X))
    return makeFloat(Ty, 1.0);
  if (opIsInfinite(X))
    return opIsNegative(X) ? makeFloat(Ty, 0.0) : X;
  return nullptr;
}

// AMDGPU/FloatMeanings.td: HasZeroFactor
ISEM_COMPACT static bool checkHasZeroFactor(Num A, Num B) {
  return opFcmpOeq(A, makeFloat(A, 0.0)) || opFcmpOeq(B, makeFloat(B, 0.0));
}

ISEM_COMPACT static Num opFma(Num A, Num B, Num C) {
  return makeNumber(A, multiplyAdd(asFloat(A), asFloat(B), asFloat(C)));
}

// AMDGPU/FloatMeanings.td: LegacyMultiplyAdd
ISEM_COMPACT static Num evaluateLegacyMultiplyAdd(Num A, Num B, Num C) {
  if (checkHasZeroFactor(A, B))
    return opFadd(C, makeFloat(A, 0.0));
  return opFma(A, B, C);
}

ISEM_COMPACT static bool opFcmpOle(Num A, Num B) {
  return asFloat(A) <= asFloat(B);
}

// AMDGPU/FloatMeanings.td: MayBeFlushed
ISEM_COMPACT static bool checkMayBeFlushed(Num X) {
  bool Test = opFcmpOle(opFabs(X), makeFloat(X, 1.1754943508222875e-38));
  return !opIsZero(X) && Test;
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.fma.legacy
ISEM_COMPACT static Num computeFmaLegacyOfConstants(
    Num Ty, Num A, Num B, Num C) {
  bool Test = checkMayBeFlushed(evaluateLegacyMultiplyAdd(A, B, C));
  if (opIsDenormal(A) || opIsDenormal(B) || opIsDenormal(C) || Test)
    return nullptr;
  Num Plain = evaluateLegacyMultiplyAdd(A, B, C);
  if (!(opIsDenormal(A) || opIsDenormal(B) || opIsDenormal(C) ||
        opIsDenormal(Plain)))
    return Plain;
  return nullptr;
}

ISEM_COMPACT static Num opFlushed(Num A) {
  return makeNumber(A, asFloat(A));
}

ISEM_COMPACT static bool opIsSignaling(Num A) {
  return asFloat(A).isSignaling();
}

// isem/GenericMeanings.td: IsLesser
ISEM_COMPACT static bool checkIsLesser(Num A, Num B) {
  return opFcmpOlt(A, B) || (opIsNegative(A) && !opIsNegative(B));
}

// isem/GenericMeanings.td: LesserNumber
ISEM_COMPACT static Num evaluateLesserNumber(Num A, Num B) {
  if (opIsNan(A))
    return B;
  if (opIsNan(B) || checkIsLesser(A, B))
    return A;
  return B;
}

// AMDGPU/FloatMeanings.td: LeastOfThree
ISEM_COMPACT static Num evaluateLeastOfThree(Num A, Num B, Num C) {
  return evaluateLesserNumber(evaluateLesserNumber(A, B), C);
}

// isem/GenericMeanings.td: GreaterNumber
ISEM_COMPACT static Num evaluateGreaterNumber(Num A, Num B) {
  if (opIsNan(A))
    return B;
  if (opIsNan(B) || checkIsLesser(B, A))
    return A;
  return B;
}

// AMDGPU/FloatMeanings.td: OrderedMedian
ISEM_COMPACT static Num evaluateOrderedMedian(Num A, Num B, Num C) {
  Num Part = evaluateLesserNumber(evaluateGreaterNumber(A, B), C);
  return evaluateGreaterNumber(evaluateLesserNumber(A, B), Part);
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.fmed3
ISEM_COMPACT static Num computeFmed3OfConstants(
    Num Ty, unsigned Element, Value *X, Value *Y, Value *Z) {
  Num IntTy = makeIntType(Ty, getWidth(getElement(Ty, Z, 0)));
  if (opIsDenormal(getElement(Ty, X, Element)) ||
      opIsDenormal(getElement(Ty, Y, Element)) ||
      opIsDenormal(getElement(Ty, Z, Element)))
    return nullptr;
  Num A = opFlushed(getElement(Ty, X, Element));
  Num B = opFlushed(getElement(Ty, Y, Element));
  Num C = opFlushed(getElement(Ty, Z, Element));
  if (opIsNan(A) && opIsNan(B) && opIsNan(C))
    return nullptr;
  if (opIsSignaling(A) || opIsSignaling(B) || opIsSignaling(C))
    return nullptr;
  if (opIsNan(A) || opIsNan(B) || opIsNan(C))
    return evaluateLeastOfThree(A, B, C);
  Num Median = evaluateOrderedMedian(A, B, C);
  Num Part = evaluateGreaterNumber(evaluateGreaterNumber(A, B), C);
  if (opIsZero(Median) && opIsNegative(Median) &&
      opIcmpEq(opToBits(Part, IntTy), 0))
    return nullptr;
  return Median;
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.fmul.legacy
ISEM_COMPACT static Num computeFmulLegacyOfConstants(Num Ty, Num A, Num B) {
  Num FloatTy = makeFloatType(Ty, APFloat::IEEEsingle());
  if (opIsDenormal(A) || opIsDenormal(B) || checkMayBeFlushed(opFmul(A, B)))
    return nullptr;
  if (checkHasZeroFactor(A, B))
    return makeFloat(FloatTy, 0.0);
  return opFmul(A, B);
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.log
ISEM_COMPACT static Num computeLogOfConstants(Num Ty, Num X) {
  if (opIsDenormal(X))
    return nullptr;
  if (opIsNan(X))
    return opCanonicalize(X);
  if (opFcmpOeq(X, makeFloat(Ty, 0.0)))
    return makeFloat(Ty, -std::numeric_limits<double>::infinity());
  if (opIsNegative(X))
    return makeNumber(Ty, APFloat::getQNaN(asFloat(Ty).getSemantics()));
  if (opIsInfinite(X))
    return X;
  if (opFcmpOeq(X, makeFloat(Ty, 1.0)))
    return makeFloat(Ty, 0.0);
  return nullptr;
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.log
ISEM_COMPACT static Num computeLogOfConstants2(Num Ty, Num X) {
  if (opIsNan(X))
    return opCanonicalize(X);
  if (opIsZero(X) || opIsDenormal(X))
    return makeFloat(Ty, -std::numeric_limits<double>::infinity());
  if (opIsNegative(X))
    return makeNumber(Ty, APFloat::getQNaN(asFloat(Ty).getSemantics()));
  if (opIsInfinite(X))
    return X;
  if (opFcmpOeq(X, makeFloat(Ty, 1.0)))
    return makeFloat(Ty, 0.0);
  return nullptr;
}

ISEM_COMPACT static bool opFcmpOgt(Num A, Num B) {
  return asFloat(A) > asFloat(B);
}

ISEM_COMPACT static Num opFloor(Num A) {
  return makeNumber(A, roundDown(asFloat(A)));
}

ISEM_COMPACT static bool opFcmpUne(Num A, Num B) {
  return asFloat(A) != asFloat(B);
}

ISEM_COMPACT static Num opFsub(Num A, Num B) {
  return makeNumber(A, asFloat(A) - asFloat(B));
}

// AMDGPU/FloatMeanings.td: the meaning of llvm.amdgcn.sin
ISEM_COMPACT static Num computeSinOfConstants(Num Ty, Num X) {
  if (opIsNan(X) || opIsInfinite(X))
    return makeNumber(Ty, APFloat::getQNaN(asFloat(Ty).getSemantics()));
  if (opIsZero(X))
    return X;
  Num Quarters = opFmul(X, makeFloat(Ty, 4.0));
  if (opIsDenormal(X) || opFcmpOgt(opFabs(X), makeFloat(Ty, 256.0)) ||
      opFcmpUne(Quarters, opFloor(Quarters)))
    return nullptr;
  Num Turn = opFsub(X, opFloor(X));
  if (opFcmpOeq(Turn, makeFloat(Ty, 0.25)))
    return makeFloat(Ty, 1.0);
  if (opFcmpOeq(Turn, makeFloat(Ty, 0.75)))
    return makeFloat(Ty, -1.0);
  return makeFloat(Ty, 0.0);
}

ISEM_COMPACT static bool meetsHasA16(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += ST.HasA16;
  return ISEM_WHY(
      Met || Possible.empty() ?
      "the processor is unknown here, so HasA16 may not hold" :
      "the condition HasA16 does not hold, as the subtarget lacks a16",
      Met && Met == Possible.size());
}

ISEM_COMPACT static bool meetsHasSmallImages(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += ST.HasSmallImages;
  return ISEM_WHY(
      Met || Possible.empty() ?
      "the processor is unknown here, so HasSmallImages may not hold" :
      "the condition HasSmallImages does not hold, as the "
      "subtarget lacks gfx9 and gfx10 and gfx11",
      Met && Met == Possible.size());
}

ISEM_COMPACT static bool meetsNotSupportsSRAMECC(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += !ST.SupportsSRAMECC;
  return ISEM_WHY(
      Met || Possible.empty() ?
      "the processor is unknown here, so (not "
      "SupportsSRAMECC) may not hold" :
      "the condition (not SupportsSRAMECC) does not hold, "
      "as the subtarget has sramecc-support",
      Met && Met == Possible.size());
}

ISEM_COMPACT static bool meetsIsGFX10Plus(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += ST.IsGFX10Plus;
  return ISEM_WHY(
      Met || Possible.empty() ?
      "the processor is unknown here, so IsGFX10Plus may not hold" :
      "the condition IsGFX10Plus does not hold, as the "
      "subtarget lacks gfx10 and gfx11 and gfx12 and gfx13",
      Met && Met == Possible.size());
}

ISEM_COMPACT static bool meetsHasG16(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += ST.HasG16;
  return ISEM_WHY(
      Met || Possible.empty() ?
      "the processor is unknown here, so HasG16 may not hold" :
      "the condition HasG16 does not hold, as the subtarget lacks g16",
      Met && Met == Possible.size());
}

// AMDGPU/IntegerFolds.td: (icmp_eq (and $width, 31), 0)
ISEM_COMPACT static bool checkSbfeOfWrappedWidth(Num Width) {
  return opIcmpEq(opAnd(Width, 31), 0);
}

ISEM_COMPACT static Num opAnd(Num A, Num B) {
  return makeNumber(A, asInt(A) & asInt(B));
}

// AMDGPU/IntegerFolds.td: WrappedCount
ISEM_COMPACT static Num computeWrappedCount(Num Ty, Num Count, Num Size) {
  return opAnd(Count, opSub(Size, 1));
}

ISEM_COMPACT static bool opIcmpUlt(Num A, Num B) {
  return asInt(A).ult(asInt(B));
}

// AMDGPU/IntegerFolds.td: (all (icmp_ult $offset, (width_of $x)), (icmp_ult
// (sub $width, 1), (sub (width_of $x), 1)))
ISEM_COMPACT static bool checkSbfeToShiftTest1(
    Num Offset, Num XWidthOf, Num Width) {
  bool Test = opIcmpUlt(opSub(Width, 1), opSub(XWidthOf, 1));
  return opIcmpUlt(Offset, XWidthOf) && Test;
}

ISEM_COMPACT static bool opIcmpUge(Num A, Num B) {
  return asInt(A).uge(asInt(B));
}

// AMDGPU/IntegerFolds.td: (icmp_uge (add $offset, $width), (width_of $x))
ISEM_COMPACT static bool checkSbfeToShiftTest2(
    Num Offset, Num Width, Num XWidthOf) {
  return opIcmpUge(opAdd(Offset, Width), XWidthOf);
}

ISEM_COMPACT static Num opZextOrTrunc(Num A, Num Ty) {
  return makeNumber(A, asInt(A).zextOrTrunc(asInt(Ty).getBitWidth()));
}

// AMDGPU/IntegerFolds.td: AsShift
ISEM_COMPACT static Num computeAsShift(Num Ty, Num Count) {
  return opZextOrTrunc(Count, Ty);
}

// AMDGPU/IntegerFolds.td: (icmp_ult (add $offset, $width), (width_of $x))
ISEM_COMPACT static bool checkSbfeToShiftsTest2(
    Num Offset, Num Width, Num XWidthOf) {
  return opIcmpUlt(opAdd(Offset, Width), XWidthOf);
}

// AMDGPU/IntegerFolds.td: BitsAbove
ISEM_COMPACT static Num computeBitsAbove(
    Num Ty, Num Offset, Num Width, Num Size) {
  return opZextOrTrunc(opSub(Size, opAdd(Offset, Width)), Ty);
}

// AMDGPU/IntegerFolds.td: BitsBeside
ISEM_COMPACT static Num computeBitsBeside(Num Ty, Num Width, Num Size) {
  return opZextOrTrunc(opSub(Size, Width), Ty);
}

ISEM_COMPACT static bool opIcmpSge(Num A, Num B) {
  return asInt(A).sge(asInt(B));
}

ISEM_COMPACT static bool opIcmpSle(Num A, Num B) {
  return asInt(A).sle(asInt(B));
}

// AMDGPU/IntegerFolds.td: IsInlineInteger
ISEM_COMPACT static bool checkIsInlineInteger(Num X) {
  return opIcmpSge(X, makeInt(X, -16)) && opIcmpSle(X, makeInt(X, 64));
}

// AMDGPU/IntegerFolds.td: (any (IsInlineInteger (add $sum, $c)), (not
// (IsInlineInteger $sum)), (not (any (IsInlineInteger $c), (all (is_uniform
// $a), (is_uniform $b)))))
ISEM_COMPACT static bool checkSdot2PlusConstantTest2(
    Num Sum, Num C, Num AIsUniform, Num BIsUniform) {
  bool Test = !(checkIsInlineInteger(C) ||
                (isTrue(AIsUniform) && isTrue(BIsUniform)));
  return checkIsInlineInteger(opAdd(Sum, C)) || !checkIsInlineInteger(Sum) ||
         Test;
}

// AMDGPU/IntegerFolds.td: WrappedSum
ISEM_COMPACT static Num computeWrappedSum(Num Ty, Num A, Num B) {
  return opAdd(A, B);
}

// AMDGPU/IntegerMeanings.td: BothWords
ISEM_COMPACT static Num evaluateBothWords(Num High, Num Low) {
  Num Int64Ty = makeIntType(High, 64);
  return opOr(opShl(opZext(High, Int64Ty), 32), opZext(Low, Int64Ty));
}

ISEM_COMPACT static Num opTrunc(Num A, Num Ty) {
  return makeNumber(A, asInt(A).trunc(asInt(Ty).getBitWidth()));
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.alignbyte
ISEM_COMPACT static Num computeAlignbyteOfConstants(
    Num Ty, Num High, Num Low, Num Count) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int32Ty = makeIntType(Ty, 32);
  Num Bytes = opAnd(Count, 31);
  Num Part = opLshr(evaluateBothWords(High, Low),
                    opZext(opShl(Bytes, 3), Int64Ty));
  if (opIcmpUlt(Bytes, 4))
    return opTrunc(Part, Int32Ty);
  return nullptr;
}

ISEM_COMPACT static Num opXor(Num A, Num B) {
  return makeNumber(A, asInt(A) ^ asInt(B));
}

// AMDGPU/IntegerMeanings.td: TableRow
ISEM_COMPACT static Num evaluateTableRow(
    Num A, Num B, Num C, Num Table, Num Row) {
  if (opIcmpEq(opAnd(opLshr(Table, Row), 1), 0))
    return makeInt(A, 0);
  Num Part = opIcmpEq(opAnd(Row, 4), 0) ? opXor(A, makeInt(A, -1)) : A;
  Num Part2 = opIcmpEq(opAnd(Row, 2), 0) ? opXor(B, makeInt(A, -1)) : B;
  Num Part3 = opIcmpEq(opAnd(Row, 1), 0) ? opXor(C, makeInt(A, -1)) : C;
  return opAnd(Part, opAnd(Part2, Part3));
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.bitop3
ISEM_COMPACT static Num computeBitop3OfConstants(
    Num Ty, Num A, Num B, Num C, Num Table) {
  Num Int32Ty = makeIntType(Ty, 32);
  Num Total = makeInt(Ty, 0);
  for (int64_t Index = 0; Index != 8; ++Index) {
    Total = opOr(Total,
                 evaluateTableRow(A, B, C, Table, makeInt(Int32Ty, Index)));
  }
  return Total;
}

ISEM_COMPACT static Num opSmin(Num A, Num B) {
  return makeNumber(A, APIntOps::smin(asInt(A), asInt(B)));
}

ISEM_COMPACT static Num opSmax(Num A, Num B) {
  return makeNumber(A, APIntOps::smax(asInt(A), asInt(B)));
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.cvt.pk.i16
ISEM_COMPACT static Num computeCvtPkI16OfConstants(
    Num Ty, unsigned Element, Value *A, Value *B) {
  Num Int32Ty = makeIntType(Ty, 32);
  Num Int16Ty = makeIntType(Ty, 16);
  Num Part = opSmin(getElement(Ty, A, 0), makeInt(Int32Ty, 32767));
  if (opIcmpEq(makeInt(Int32Ty, Element), 0))
    return opTrunc(opSmax(Part, makeInt(Int32Ty, -32768)), Int16Ty);
  Num Part2 = opSmin(getElement(Ty, B, 0), makeInt(Int32Ty, 32767));
  return opTrunc(opSmax(Part2, makeInt(Int32Ty, -32768)), Int16Ty);
}

ISEM_COMPACT static Num opUmin(Num A, Num B) {
  return makeNumber(A, APIntOps::umin(asInt(A), asInt(B)));
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.cvt.pk.u16
ISEM_COMPACT static Num computeCvtPkU16OfConstants(
    Num Ty, unsigned Element, Value *A, Value *B) {
  Num Int32Ty = makeIntType(Ty, 32);
  Num Int16Ty = makeIntType(Ty, 16);
  Num Part = opUmin(getElement(Ty, A, 0), makeInt(Int32Ty, 65535));
  if (opIcmpEq(makeInt(Int32Ty, Element), 0))
    return opTrunc(Part, Int16Ty);
  Num Part2 = opUmin(getElement(Ty, B, 0), makeInt(Int32Ty, 65535));
  return opTrunc(Part2, Int16Ty);
}

ISEM_COMPACT static Num opAshr(Num A, Num B) {
  return makeNumber(A, asInt(A).ashr(asInt(B)));
}

// isem/Meanings.td: BitField
ISEM_COMPACT static Num evaluateBitField(
    Num X, Num Start, Num Size, Num IsSigned) {
  Num Int64Ty = makeIntType(X, 64);
  Num Rest = opSub(makeInt(Int64Ty, 64), Size);
  Num Top = opShl(opZextOrTrunc(X, Int64Ty), opSub(Rest, Start));
  if (isTrue(IsSigned))
    return opAshr(Top, Rest);
  return opLshr(Top, Rest);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.lerp
ISEM_COMPACT static Num computeLerpOfConstants(
    Num Ty, Num A, Num B, Num Round) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Int32Ty = makeIntType(Ty, 32);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 4; ++Index) {
    Num Part = evaluateBitField(A, makeInt(Int64Ty, 8 * Index),
                                makeInt(Int64Ty, 8), makeInt(Int1Ty, false));
    Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 8 * Index),
                                 makeInt(Int64Ty, 8), makeInt(Int1Ty, false));
    Num Part3 = evaluateBitField(Round, makeInt(Int64Ty, 8 * Index),
                                 makeInt(Int64Ty, 1), makeInt(Int1Ty, false));
    Total = opOr(
        Total,
        opShl(opLshr(opAdd(opAdd(Part, Part2), Part3), 1),
              makeInt(Int64Ty, 8 * Index)));
  }
  return opTrunc(Total, Int32Ty);
}

// AMDGPU/IntegerMeanings.td: FieldDistance
ISEM_COMPACT static Num evaluateFieldDistance(
    Num A, Num Reference, Num Start, Num Size, Num Masked) {
  Num Int1Ty = makeIntType(A, 1);
  Num Int64Ty = makeIntType(A, 64);
  Num Y = evaluateBitField(Reference, Start, Size, makeInt(Int1Ty, false));
  if (opIcmpEq(Y, 0) && isTrue(Masked))
    return makeInt(Int64Ty, 0);
  Num X = evaluateBitField(A, Start, Size, makeInt(Int1Ty, false));
  return opSub(opUmax(X, Y), opUmin(X, Y));
}

// AMDGPU/IntegerMeanings.td: ByteDistances
ISEM_COMPACT static Num evaluateByteDistances(
    Num A, Num Reference, Num Masked) {
  Num Int64Ty = makeIntType(A, 64);
  Num Int32Ty = makeIntType(A, 32);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 4; ++Index) {
    Total = opAdd(
        Total,
        evaluateFieldDistance(A, Reference, makeInt(Int64Ty, 8 * Index),
                              makeInt(Int64Ty, 8), Masked));
  }
  return opTrunc(Total, Int32Ty);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.mqsad.pk.u16.u8
ISEM_COMPACT static Num computeMqsadPkU16U8OfConstants(
    Num Ty, Num A, Num B, Num Sums) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 4; ++Index) {
    Num Part = evaluateByteDistances(opLshr(A, makeInt(Int64Ty, 8 * Index)), B,
                                     makeInt(Int1Ty, true));
    Num Part2 = opAdd(opZext(Part, Int64Ty),
                      opLshr(Sums, makeInt(Int64Ty, 16 * Index)));
    Total = opOr(Total,
                 opShl(opAnd(Part2, 65535), makeInt(Int64Ty, 16 * Index)));
  }
  return Total;
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.mqsad.u32.u8
ISEM_COMPACT static Num computeMqsadU32U8OfConstants(
    Num Ty, unsigned Element, Value *A, Value *B, Value *Sums) {
  Num Int32Ty = makeIntType(Ty, 32);
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Part = opZext(opShl(makeInt(Int32Ty, Element), 3), Int64Ty);
  Num Part2 = evaluateByteDistances(opLshr(getElement(Ty, A, 0), Part),
                                    getElement(Ty, B, 0),
                                    makeInt(Int1Ty, true));
  return opAdd(Part2, getElement(Ty, Sums, Element));
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.msad.u8
ISEM_COMPACT static Num computeMsadU8OfConstants(
    Num Ty, Num A, Num B, Num Sum) {
  Num Int1Ty = makeIntType(Ty, 1);
  Num Part = evaluateByteDistances(A, B, makeInt(Int1Ty, true));
  return opAdd(Part, Sum);
}

ISEM_COMPACT static Num opMul(Num A, Num B) {
  return makeNumber(A, asInt(A) * asInt(B));
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.mul.i24
ISEM_COMPACT static Num computeMulI24OfConstants(Num Ty, Num A, Num B) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Part = evaluateBitField(A, makeInt(Int64Ty, 0), makeInt(Int64Ty, 24),
                              makeInt(Int1Ty, true));
  Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 0), makeInt(Int64Ty, 24),
                               makeInt(Int1Ty, true));
  return opZextOrTrunc(opMul(Part, Part2), Ty);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.mul.u24
ISEM_COMPACT static Num computeMulU24OfConstants(Num Ty, Num A, Num B) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Part = evaluateBitField(A, makeInt(Int64Ty, 0), makeInt(Int64Ty, 24),
                              makeInt(Int1Ty, false));
  Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 0), makeInt(Int64Ty, 24),
                               makeInt(Int1Ty, false));
  return opZextOrTrunc(opMul(Part, Part2), Ty);
}

ISEM_COMPACT static Num opHighHalf(Num A, Num Ty) {
  return makeNumber(
      A,
      asInt(A).extractBits(asInt(Ty).getBitWidth(), asInt(Ty).getBitWidth()));
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.mulhi.i24
ISEM_COMPACT static Num computeMulhiI24OfConstants(Num Ty, Num A, Num B) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Int32Ty = makeIntType(Ty, 32);
  Num Part = evaluateBitField(A, makeInt(Int64Ty, 0), makeInt(Int64Ty, 24),
                              makeInt(Int1Ty, true));
  Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 0), makeInt(Int64Ty, 24),
                               makeInt(Int1Ty, true));
  return opHighHalf(opMul(Part, Part2), Int32Ty);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.mulhi.u24
ISEM_COMPACT static Num computeMulhiU24OfConstants(Num Ty, Num A, Num B) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Int32Ty = makeIntType(Ty, 32);
  Num Part = evaluateBitField(A, makeInt(Int64Ty, 0), makeInt(Int64Ty, 24),
                              makeInt(Int1Ty, false));
  Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 0), makeInt(Int64Ty, 24),
                               makeInt(Int1Ty, false));
  return opHighHalf(opMul(Part, Part2), Int32Ty);
}

// AMDGPU/IntegerMeanings.td: PermutedByte
ISEM_COMPACT static Num evaluatePermutedByte(Num Bytes, Num Pick) {
  Num Int64Ty = makeIntType(Bytes, 64);
  Num Int1Ty = makeIntType(Bytes, 1);
  Num Part = evaluateBitField(Bytes, opAdd(opShl(opSub(Pick, 8), 4), 15),
                              makeInt(Int64Ty, 1), makeInt(Int1Ty, true));
  Num Part2 = opIcmpEq(Pick, 12) ? makeInt(Int64Ty, 0) : makeInt(Int64Ty, -1);
  Num Part3 = opIcmpUlt(Pick, 8) ?
              opLshr(Bytes, opShl(Pick, 3)) :
              (opIcmpUlt(Pick, 12) ? Part : Part2);
  return opAnd(Part3, 255);
}

// AMDGPU/IntegerMeanings.td: PermutedWord
ISEM_COMPACT static Num evaluatePermutedWord(Num High, Num Low, Num Picks) {
  Num Int64Ty = makeIntType(High, 64);
  Num Int1Ty = makeIntType(High, 1);
  Num Int32Ty = makeIntType(High, 32);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 4; ++Index) {
    Num Part = evaluateBitField(Picks, makeInt(Int64Ty, 8 * Index),
                                makeInt(Int64Ty, 8), makeInt(Int1Ty, false));
    Num Part2 = evaluatePermutedByte(evaluateBothWords(High, Low), Part);
    Total = opOr(Total, opShl(Part2, makeInt(Int64Ty, 8 * Index)));
  }
  return opTrunc(Total, Int32Ty);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.perm
ISEM_COMPACT static Num computePermOfConstants(
    Num Ty, Num High, Num Low, Num Picks) {
  return evaluatePermutedWord(High, Low, Picks);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.qsad.pk.u16.u8
ISEM_COMPACT static Num computeQsadPkU16U8OfConstants(
    Num Ty, Num A, Num B, Num Sums) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 4; ++Index) {
    Num Part = evaluateByteDistances(opLshr(A, makeInt(Int64Ty, 8 * Index)), B,
                                     makeInt(Int1Ty, false));
    Num Part2 = opAdd(opZext(Part, Int64Ty),
                      opLshr(Sums, makeInt(Int64Ty, 16 * Index)));
    Total = opOr(Total,
                 opShl(opAnd(Part2, 65535), makeInt(Int64Ty, 16 * Index)));
  }
  return Total;
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.sad.hi.u8
ISEM_COMPACT static Num computeSadHiU8OfConstants(
    Num Ty, Num A, Num B, Num Sum) {
  Num Int1Ty = makeIntType(Ty, 1);
  Num Part = evaluateByteDistances(A, B, makeInt(Int1Ty, false));
  return opAdd(opShl(Part, 16), Sum);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.sad.u16
ISEM_COMPACT static Num computeSadU16OfConstants(
    Num Ty, Num A, Num B, Num Sum) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Int32Ty = makeIntType(Ty, 32);
  Num Part = evaluateFieldDistance(A, B, makeInt(Int64Ty, 0),
                                   makeInt(Int64Ty, 16),
                                   makeInt(Int1Ty, false));
  Num Part2 = evaluateFieldDistance(A, B, makeInt(Int64Ty, 16),
                                    makeInt(Int64Ty, 16),
                                    makeInt(Int1Ty, false));
  return opAdd(opTrunc(opAdd(Part, Part2), Int32Ty), Sum);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.sad.u8
ISEM_COMPACT static Num computeSadU8OfConstants(Num Ty, Num A, Num B, Num Sum) {
  Num Int1Ty = makeIntType(Ty, 1);
  Num Part = evaluateByteDistances(A, B, makeInt(Int1Ty, false));
  return opAdd(Part, Sum);
}

ISEM_COMPACT static Num opBitWidth(Num A) {
  return makeNumber(A, APInt(32, asInt(A).getBitWidth()));
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.sbfe
ISEM_COMPACT static Num computeSbfeOfConstants(
    Num Ty, Num X, Num Offset, Num Width) {
  Num Top = opSub(opBitWidth(X), 1);
  Num Part = opAshr(X, opZextOrTrunc(opAnd(Offset, Top), Ty));
  Num Rest = opSub(opZextOrTrunc(opBitWidth(X), Ty),
                   opZextOrTrunc(opAnd(Width, Top), Ty));
  return opAshr(opShl(Part, Rest), Rest);
}

ISEM_COMPACT static Num opSext(Num A, Num Ty) {
  return makeNumber(A, asInt(A).sext(asInt(Ty).getBitWidth()));
}

// AMDGPU/IntegerMeanings.td: AddSigned
ISEM_COMPACT static Num evaluateAddSigned(Num Dot, Num Sum, Num Clamp) {
  Num Int64Ty = makeIntType(Dot, 64);
  Num Int32Ty = makeIntType(Dot, 32);
  Num Exact = opAdd(Dot, opSext(Sum, Int64Ty));
  Num Part = opSmax(opSmin(Exact, makeInt(Int64Ty, 0x7FFFFFFF)),
                    makeInt(Int64Ty, -2147483648));
  return opTrunc(isTrue(Clamp) ? Part : Exact, Int32Ty);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.sdot2
ISEM_COMPACT static Num computeSdot2OfConstants(
    Num Ty, unsigned Element, Value *A, Value *B, Value *Sum, Value *Clamp) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != countElements(A->getType()); ++Index) {
    Total = opAdd(
        Total,
        opMul(opSext(getElement(Ty, A, Index), Int64Ty),
              opSext(getElement(Ty, B, Index), Int64Ty)));
  }
  return evaluateAddSigned(Total, getElement(Ty, Sum, 0),
                           getElement(Ty, Clamp, 0));
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.sdot4
ISEM_COMPACT static Num computeSdot4OfConstants(
    Num Ty, Num A, Num B, Num Sum, Num Clamp) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 4; ++Index) {
    Num Part = evaluateBitField(A, makeInt(Int64Ty, 8 * Index),
                                makeInt(Int64Ty, 8), makeInt(Int1Ty, true));
    Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 8 * Index),
                                 makeInt(Int64Ty, 8), makeInt(Int1Ty, true));
    Total = opAdd(Total, opMul(Part, Part2));
  }
  return evaluateAddSigned(Total, Sum, Clamp);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.sdot8
ISEM_COMPACT static Num computeSdot8OfConstants(
    Num Ty, Num A, Num B, Num Sum, Num Clamp) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 8; ++Index) {
    Num Part = evaluateBitField(A, makeInt(Int64Ty, 4 * Index),
                                makeInt(Int64Ty, 4), makeInt(Int1Ty, true));
    Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 4 * Index),
                                 makeInt(Int64Ty, 4), makeInt(Int1Ty, true));
    Total = opAdd(Total, opMul(Part, Part2));
  }
  return evaluateAddSigned(Total, Sum, Clamp);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.sffbh
ISEM_COMPACT static Num computeSffbhOfConstants(Num Ty, Num X) {
  Num Int32Ty = makeIntType(Ty, 32);
  Num UnlikeSign = opXor(X, opAshr(X, 31));
  if (opIcmpEq(UnlikeSign, 0))
    return makeInt(Int32Ty, -1);
  return opCtlz(UnlikeSign);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.sudot4
ISEM_COMPACT static Num computeSudot4OfConstants(
    Num Ty, Num ASigned, Num A, Num BSigned, Num B, Num Sum, Num Clamp) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 4; ++Index) {
    Num Part = evaluateBitField(A, makeInt(Int64Ty, 8 * Index),
                                makeInt(Int64Ty, 8), ASigned);
    Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 8 * Index),
                                 makeInt(Int64Ty, 8), BSigned);
    Total = opAdd(Total, opMul(Part, Part2));
  }
  return evaluateAddSigned(Total, Sum, Clamp);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.sudot8
ISEM_COMPACT static Num computeSudot8OfConstants(
    Num Ty, Num ASigned, Num A, Num BSigned, Num B, Num Sum, Num Clamp) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 8; ++Index) {
    Num Part = evaluateBitField(A, makeInt(Int64Ty, 4 * Index),
                                makeInt(Int64Ty, 4), ASigned);
    Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 4 * Index),
                                 makeInt(Int64Ty, 4), BSigned);
    Total = opAdd(Total, opMul(Part, Part2));
  }
  return evaluateAddSigned(Total, Sum, Clamp);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.ubfe
ISEM_COMPACT static Num computeUbfeOfConstants(
    Num Ty, Num X, Num Offset, Num Width) {
  Num Top = opSub(opBitWidth(X), 1);
  Num Part = opLshr(X, opZextOrTrunc(opAnd(Offset, Top), Ty));
  Num Part2 = opShl(makeInt(Ty, 1), opZextOrTrunc(opAnd(Width, Top), Ty));
  return opAnd(Part, opSub(Part2, 1));
}

// AMDGPU/IntegerMeanings.td: AddUnsigned
ISEM_COMPACT static Num evaluateAddUnsigned(Num Dot, Num Sum, Num Clamp) {
  Num Int64Ty = makeIntType(Dot, 64);
  Num Int32Ty = makeIntType(Dot, 32);
  Num Exact = opAdd(Dot, opZext(Sum, Int64Ty));
  Num Part = isTrue(Clamp) ?
             opUmin(Exact, makeInt(Int64Ty, 0xFFFFFFFF)) : Exact;
  return opTrunc(Part, Int32Ty);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.udot2
ISEM_COMPACT static Num computeUdot2OfConstants(
    Num Ty, unsigned Element, Value *A, Value *B, Value *Sum, Value *Clamp) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != countElements(A->getType()); ++Index) {
    Total = opAdd(
        Total,
        opMul(opZext(getElement(Ty, A, Index), Int64Ty),
              opZext(getElement(Ty, B, Index), Int64Ty)));
  }
  return evaluateAddUnsigned(Total, getElement(Ty, Sum, 0),
                             getElement(Ty, Clamp, 0));
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.udot4
ISEM_COMPACT static Num computeUdot4OfConstants(
    Num Ty, Num A, Num B, Num Sum, Num Clamp) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 4; ++Index) {
    Num Part = evaluateBitField(A, makeInt(Int64Ty, 8 * Index),
                                makeInt(Int64Ty, 8), makeInt(Int1Ty, false));
    Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 8 * Index),
                                 makeInt(Int64Ty, 8), makeInt(Int1Ty, false));
    Total = opAdd(Total, opMul(Part, Part2));
  }
  return evaluateAddUnsigned(Total, Sum, Clamp);
}

// AMDGPU/IntegerMeanings.td: the meaning of llvm.amdgcn.udot8
ISEM_COMPACT static Num computeUdot8OfConstants(
    Num Ty, Num A, Num B, Num Sum, Num Clamp) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 8; ++Index) {
    Num Part = evaluateBitField(A, makeInt(Int64Ty, 4 * Index),
                                makeInt(Int64Ty, 4), makeInt(Int1Ty, false));
    Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 4 * Index),
                                 makeInt(Int64Ty, 4), makeInt(Int1Ty, false));
    Total = opAdd(Total, opMul(Part, Part2));
  }
  return evaluateAddUnsigned(Total, Sum, Clamp);
}

// AMDGPU/LaneFolds.td: (any $fetch_inactive, $bound_ctrl)
ISEM_COMPACT static bool checkPermlane16UnusedOld(
    Num FetchInactive, Num BoundCtrl) {
  return isTrue(FetchInactive) || isTrue(BoundCtrl);
}

ISEM_COMPACT static Num opCtpop(Num A) {
  return makeNumber(A, APInt(32, asInt(A).popcount()));
}

// AMDGPU/LaneFolds.td: FitsRegisters
ISEM_COMPACT static bool checkFitsRegisters(Num Width, Num Count) {
  bool IsPower = opIcmpEq(opCtpop(Count), 1);
  bool IsShortPower = IsPower && opIcmpUle(Count, 32);
  if (opIcmpEq(Width, 16))
    return IsShortPower;
  if (opIcmpEq(Width, 32))
    return opIcmpUle(Count, 12) || IsShortPower;
  return opIcmpEq(Width, 64) && opIcmpUle(Count, 16) &&
         (opIcmpEq(Count, 3) || IsPower);
}

// AMDGPU/LaneFolds.td: (FitsRegisters (width_of $x), (elements_of $x))
ISEM_COMPACT static bool checkPermlane64OfBitcastTest3(
    Num XWidthOf, Num XElementsOf) {
  return checkFitsRegisters(XWidthOf, XElementsOf);
}

ISEM_COMPACT static bool meetsHas16BitInsts(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += ST.Has16BitInsts;
  return ISEM_WHY(
      Met || Possible.empty() ?
      "the processor is unknown here, so Has16BitInsts may not hold" :
      "the condition Has16BitInsts does not hold, as the "
      "subtarget lacks 16-bit-insts",
      Met && Met == Possible.size());
}

ISEM_COMPACT static bool opIcmpNe(Num A, int B) {
  return asInt(A) != B;
}

// AMDGPU/LaneFolds.td: (any (icmp_ne (address_space_of $x), 5), (icmp_ne
// (address_space_of $op), 0))
ISEM_COMPACT static bool checkReadfirstlaneOfPointerTest3(
    Num XAddressSpaceOf, Num OpAddressSpaceOf) {
  return opIcmpNe(XAddressSpaceOf, 5) || opIcmpNe(OpAddressSpaceOf, 0);
}

// AMDGPU/LaneFolds.td: (icmp_ult $amount, 32)
ISEM_COMPACT static bool checkReadlaneOfShlTest2(Num Amount) {
  return opIcmpUlt(Amount, 32);
}

ISEM_COMPACT static bool meetsIsWave64(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += ST.HasWavefrontSize64 && ST.IsGFX7Plus;
  return ISEM_WHY(
      Met || Possible.empty() ||
      (!Possible[0].HasWavefrontSize64 && !Possible[0].HasWavefrontSize32) ?
      "the wave size is unknown here, so IsWave64 may not hold" :
      "the condition IsWave64 does not hold, as the "
      "subtarget lacks wavefrontsize64 or the subtarget "
      "lacks gfx10 and gfx11 and gfx12 and gfx13 and gfx9 "
      "and volcanic-islands and sea-islands",
      Met && Met == Possible.size());
}

// AMDGPU/MathFolds.td: ClassBits
ISEM_COMPACT static Num computeClassBits(Num Ty, Num Mask) {
  Num Known = opAnd(Mask, 1023);
  return opZextOrTrunc(Known, Ty);
}

// AMDGPU/FloatMeanings.td: NotFinite
ISEM_COMPACT static bool checkNotFinite(Num X) {
  return opIsNan(X) || opIsInfinite(X);
}

ISEM_COMPACT static Num opExponent(Num A) {
  return makeNumber(A, getExponent(asFloat(A)));
}

ISEM_COMPACT static bool opIcmpSgt(Num A, int B) {
  return asInt(A).sgt(B);
}

ISEM_COMPACT static Num opCopysign(Num A, Num B) {
  return makeNumber(A, APFloat::copySign(asFloat(A), asFloat(B)));
}

// AMDGPU/FloatMeanings.td: WholePart
ISEM_COMPACT static Num evaluateWholePart(Num X) {
  Num IntTy = makeIntType(X, getWidth(X));
  Num Size = opExponent(X);
  Num Part = makeFloat(X, std::numeric_limits<double>::infinity());
  Num Part2 = opCtpop(opToBits(opCopysign(Part, opFabs(X)), IntTy));
  Num Mask = opLshr(makeInt(IntTy, -1),
                    opZextOrTrunc(opAdd(Part2, Size), IntTy));
  Num Part3 = opAdd(opToBits(X, IntTy),
                    opIsNegative(X) ? Mask : makeInt(IntTy, 0));
  Num Part4 = opAnd(opXor(Mask, makeInt(IntTy, -1)), Part3);
  if (opIcmpSgt(Size, 0))
    return opFromBits(Part4, X);
  if (opFcmpOlt(X, makeFloat(X, 0.0)))
    return makeFloat(X, -1.0);
  return opCopysign(makeFloat(X, 0.0), X);
}

// AMDGPU/FloatMeanings.td: HasSpecialFraction
ISEM_COMPACT static bool checkHasSpecialFraction(Num X) {
  bool Test = opFcmpOeq(opFadd(X, makeFloat(X, 1.0)), makeFloat(X, 1.0));
  return checkNotFinite(X) || opIsDenormal(X) ||
         opIsDenormal(evaluateWholePart(X)) ||
         (opFcmpOlt(X, makeFloat(X, 0.0)) && Test);
}

// AMDGPU/MathFolds.td: (not (HasSpecialFraction $c))
ISEM_COMPACT static bool checkFractOfLiteralTest1(Num C) {
  return !checkHasSpecialFraction(C);
}

// AMDGPU/MathFolds.td: (any (not (is_denormal $c)), (keeps_denormals $c))
ISEM_COMPACT static bool checkFractOfLiteralTest2(Num C, Num CKeepsDenormals) {
  return !opIsDenormal(C) || isTrue(CKeepsDenormals);
}

// AMDGPU/FloatMeanings.td: FractionBelowOne
ISEM_COMPACT static Num computeFractionBelowOne(Num Ty, Num X) {
  Num IntTy = makeIntType(Ty, getWidth(X));
  if (checkNotFinite(X))
    return makeNumber(Ty, APFloat::getQNaN(asFloat(Ty).getSemantics()));
  Num Rest = opFsub(X, evaluateWholePart(X));
  if (opFcmpOeq(Rest, makeFloat(Ty, 1.0)))
    return opFromBits(opSub(opToBits(Rest, IntTy), 1), Ty);
  return Rest;
}

ISEM_COMPACT static bool meetsIsGFX7Plus(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += ST.IsGFX7Plus;
  return ISEM_WHY(
      Met || Possible.empty() ?
      "the processor is unknown here, so IsGFX7Plus may not hold" :
      "the condition IsGFX7Plus does not hold, as the "
      "subtarget lacks gfx10 and gfx11 and gfx12 and gfx13 "
      "and gfx9 and volcanic-islands and sea-islands",
      Met && Met == Possible.size());
}

// AMDGPU/MathFolds.td: (not (NotFinite $c))
ISEM_COMPACT static bool checkFrexpExpOfLiteralTest1(Num C) {
  return !checkNotFinite(C);
}

ISEM_COMPACT static Num opSextOrTrunc(Num A, Num Ty) {
  return makeNumber(A, asInt(A).sextOrTrunc(asInt(Ty).getBitWidth()));
}

ISEM_COMPACT static bool opIcmpEq(Num A, Num B) {
  return asInt(A) == asInt(B);
}

// AMDGPU/MathFolds.td: Exponent
ISEM_COMPACT static Num computeExponent(Num Ty, Num X) {
  Num Int32Ty = makeIntType(Ty, 32);
  Num Exponent = opExponent(X);
  Num Resized = opSextOrTrunc(Exponent, Ty);
  if (!opIcmpEq(Exponent, opSextOrTrunc(Resized, Int32Ty)))
    return nullptr;
  return Resized;
}

ISEM_COMPACT static Num opMantissa(Num A) {
  return makeNumber(A, getMantissa(asFloat(A)));
}

// AMDGPU/MathFolds.td: Mantissa
ISEM_COMPACT static Num computeMantissa(Num Ty, Num X) {
  return opMantissa(X);
}

// AMDGPU/MathFolds.td: (all (is_denormal $c), (is_negative $c))
ISEM_COMPACT static bool checkLogOfNegativeDenormalTest1(Num C) {
  return opIsDenormal(C) && opIsNegative(C);
}

ISEM_COMPACT static Num opFdiv(Num A, Num B) {
  return makeNumber(A, asFloat(A) / asFloat(B));
}

// AMDGPU/MathFolds.td: Reciprocal
ISEM_COMPACT static Num computeReciprocal(Num Ty, Num X) {
  bool Test = opFcmpOeq(opFabs(opMantissa(X)), makeFloat(Ty, 0.5));
  if (!(opIsNan(X) || opIsInfinite(X) || opIsZero(X) || Test))
    return nullptr;
  Num Quotient = opFdiv(makeFloat(Ty, 1.0), X);
  if (opIsDenormal(X) || opIsDenormal(Quotient))
    return nullptr;
  return Quotient;
}

// AMDGPU/MathFolds.td: (icmp_uge (fpmath_ulps $root), 1)
ISEM_COMPACT static bool checkRcpOfInexactSqrt(Num RootFpmathUlps) {
  return opIcmpUge(RootFpmathUlps, 1);
}

// AMDGPU/Matrices.td: BitsOfFormat
ISEM_COMPACT static Num evaluateBitsOfFormat(Num Format) {
  Num Int32Ty = makeIntType(Format, 32);
  if (opIcmpEq(Format, 4))
    return makeInt(Int32Ty, 4);
  if (opIcmpUlt(opSub(Format, 2), 2))
    return makeInt(Int32Ty, 6);
  return makeInt(Int32Ty, 8);
}

// AMDGPU/Matrices.td: (icmp_eq (BitsOfFormat $format), 4)
ISEM_COMPACT static bool checkMfmaOfFourBitsTest1(Num Format) {
  return opIcmpEq(evaluateBitsOfFormat(Format), 4);
}

// AMDGPU/Matrices.td: (icmp_ugt (elements_of $matrix), 4)
ISEM_COMPACT static bool checkMfmaOfFourBitsTest2(Num MatrixElementsOf) {
  return opIcmpUgt(MatrixElementsOf, 4);
}

// AMDGPU/Matrices.td: (icmp_eq (BitsOfFormat $format), 6)
ISEM_COMPACT static bool checkMfmaOfSixBitsTest1(Num Format) {
  return opIcmpEq(evaluateBitsOfFormat(Format), 6);
}

// AMDGPU/Matrices.td: (icmp_ugt (elements_of $matrix), 6)
ISEM_COMPACT static bool checkMfmaOfSixBitsTest2(Num MatrixElementsOf) {
  return opIcmpUgt(MatrixElementsOf, 6);
}

// AMDGPU/Matrices.td: (icmp_ugt (elements_of $matrix), 8)
ISEM_COMPACT static bool checkWmmaOfFourBitsTest2(Num MatrixElementsOf) {
  return opIcmpUgt(MatrixElementsOf, 8);
}

// AMDGPU/Matrices.td: (icmp_ugt (elements_of $matrix), 12)
ISEM_COMPACT static bool checkWmmaOfSixBitsTest2(Num MatrixElementsOf) {
  return opIcmpUgt(MatrixElementsOf, 12);
}

// AMDGPU/MedianFolds.td: (not (any (is_signaling $a), (is_signaling $b)))
ISEM_COMPACT static bool checkFmed3BeforeTwoNaNsTest2(Num A, Num B) {
  return !(opIsSignaling(A) || opIsSignaling(B));
}

// AMDGPU/MedianFolds.td: (any (is_signaling $a), (is_signaling $b),
// (is_signaling $c))
ISEM_COMPACT static bool checkFmed3OfSignalingInIEEEModeTest1(
    Num A, Num B, Num C) {
  return opIsSignaling(A) || opIsSignaling(B) || opIsSignaling(C);
}

// AMDGPU/MedianFolds.td: (not (any (is_denormal $a), (is_denormal $b),
// (is_denormal $c)))
ISEM_COMPACT static bool checkFmed3OfSignalingInIEEEModeTest2(
    Num A, Num B, Num C) {
  return !(opIsDenormal(A) || opIsDenormal(B) || opIsDenormal(C));
}

ISEM_COMPACT static bool meetsIEEEModeIsOn(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += !ST.IsGFX12Plus &&
           Site.F.getFnAttribute("amdgpu-ieee").getValueAsString() != "false" &&
           (Site.F.hasFnAttribute("amdgpu-ieee") ||
            !isGraphicsFunction(Site.F) || !isEntryFunction(Site.F)) &&
           (Site.F.getFnAttribute("amdgpu-ieee").getValueAsString() == "true" ||
            (!Site.F.hasFnAttribute("amdgpu-ieee") &&
             !isGraphicsFunction(Site.F)));
  return ISEM_WHY(
      Met || Possible.empty() ?
      "the processor is unknown here, so IEEEModeIsOn may not hold" :
      "the condition IEEEModeIsOn does not hold",
      Met && Met == Possible.size());
}

// AMDGPU/MedianFolds.td: QuietedNaN
ISEM_COMPACT static Num computeQuietedNaN(Num Ty, Num X) {
  return opCanonicalize(X);
}

// AMDGPU/MedianFolds.td: (not (all (is_nan $a), (is_nan $b), (is_nan $c)))
ISEM_COMPACT static bool checkFmed3OfSignalingTest3(Num A, Num B, Num C) {
  return !(opIsNan(A) && opIsNan(B) && opIsNan(C));
}

// AMDGPU/FloatMeanings.td: LeastOfThree
ISEM_COMPACT static Num computeLeastOfThree(Num Ty, Num A, Num B, Num C) {
  return evaluateLesserNumber(evaluateLesserNumber(A, B), C);
}

// AMDGPU/MedianFolds.td: (is_signaling $a)
ISEM_COMPACT static bool checkFmed3AfterSignalingTest1(Num A) {
  return opIsSignaling(A);
}

// AMDGPU/MedianFolds.td: (is_signaling $c)
ISEM_COMPACT static bool checkFmed3OfSignalingLast(Num C) {
  return opIsSignaling(C);
}

// AMDGPU/MedianFolds.td: (not (not (any (is_denormal $a), (is_denormal $b),
// (is_denormal $c))))
ISEM_COMPACT static bool checkFmed3OfDenormalsTest2(Num A, Num B, Num C) {
  return !!(opIsDenormal(A) || opIsDenormal(B) || opIsDenormal(C));
}

// AMDGPU/MedianFolds.td: MedianOfNumbers
ISEM_COMPACT static Num computeMedianOfNumbers(Num Ty, Num A, Num B, Num C) {
  if (opIsNan(A) || opIsNan(B) || opIsNan(C))
    return nullptr;
  Num Median = evaluateOrderedMedian(A, B, C);
  if (opIsZero(Median) && opIsNegative(Median))
    return nullptr;
  return Median;
}

// AMDGPU/MedianFolds.td: (not (is_signaling $c))
ISEM_COMPACT static bool checkQuietFmed3OfNaNTest2(Num C) {
  return !opIsSignaling(C);
}

ISEM_COMPACT static bool meetsIsGFX9Plus(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += ST.IsGFX9Plus;
  return ISEM_WHY(
      Met || Possible.empty() ?
      "the processor is unknown here, so IsGFX9Plus may not hold" :
      "the condition IsGFX9Plus does not hold, as the "
      "subtarget lacks gfx9 and gfx10 and gfx11 and gfx12 " "and gfx13",
      Met && Met == Possible.size());
}

// AMDGPU/Messages.td: IsDeallocMessage
ISEM_COMPACT static bool checkIsDeallocMessage(Num Message) {
  return opIcmpEq(Message, 3);
}

ISEM_COMPACT static bool meetsHasDeallocMessage(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += ST.HasDeallocMessage;
  return ISEM_WHY(
      Met || Possible.empty() ?
      "the processor is unknown here, so HasDeallocMessage may not hold" :
      "the condition HasDeallocMessage does not hold, as "
      "the subtarget lacks gfx11 and gfx12",
      Met && Met == Possible.size());
}

// AMDGPU/Messages.td: IsWaveMessage
ISEM_COMPACT static bool checkIsWaveMessage(Num Message) {
  return opIcmpUge(Message, 4) && opIcmpUle(Message, 6);
}

ISEM_COMPACT static bool meetsHasWaveMessages(FoldSite &Site) {
  ArrayRef<Subtarget> Possible = examine(Site);
  size_t Met = 0;
  for (const Subtarget &ST : Possible)
    Met += ST.HasWaveMessages;
  return ISEM_WHY(
      Met || Possible.empty() ?
      "the processor is unknown here, so HasWaveMessages may not hold" :
      "the condition HasWaveMessages does not hold, as the "
      "subtarget lacks gfx9 and gfx10",
      Met && Met == Possible.size());
}

namespace RuleID {
enum : uint16_t {
  FoldFcmpNeverHolds, FoldFcmpAlwaysHolds, FoldFcmpAlwaysHoldsInWave32,
  FoldFcmpConstantToRight, FoldIcmpNeverHolds, FoldIcmpAlwaysHolds,
  FoldIcmpAlwaysHoldsInWave32, FoldIcmpAlwaysHoldsInLowHalf,
  FoldIcmpConstantToRight, FoldIcmpZextToNotZero, FoldIcmpSextToNotZero,
  FoldIcmpOfZextUnsigned16, FoldIcmpOfZextSigned16, FoldIcmpOfZextUnsigned32,
  FoldIcmpOfZextSigned32, FoldIcmpOfZextUnsigned64, FoldIcmpOfZextSigned64,
  FoldIcmpOfZextFloats, FoldIcmpOfSextUnsigned16, FoldIcmpOfSextSigned16,
  FoldIcmpOfSextUnsigned32, FoldIcmpOfSextSigned32, FoldIcmpOfSextUnsigned64,
  FoldIcmpOfSextSigned64, FoldIcmpOfSextFloats, FoldPermOfUndefSelector,
  FoldPermOfUndefHigh, FoldPermOfUndefLow, FoldCvtOffOfPoison,
  FoldCvtOffOfUndef, FoldCvtPkI16OfPoison, FoldCvtPkU16OfPoison,
  FoldCvtPkI16OfUndef, FoldCvtPkU16OfUndef, FoldCvtPknormI16OfPoison,
  FoldCvtPknormU16OfPoison, FoldCvtPknormU16OfUndef, FoldCvtPkrtzOfPoison,
  FoldCvtPkrtzOfUndef, FoldCvtPkrtzOfHalves, FoldCvtPkrtzOfHalfAndLiteral,
  FoldCvtPkrtzOfHalfAndPoison, FoldCvtPkrtzOfHalfAndUndef,
  FoldCvtPkrtzOfLiteralAndHalf, FoldCvtPkrtzOfLiteralAndLiteral,
  FoldCvtPkrtzOfLiteralAndPoison, FoldCvtPkrtzOfLiteralAndUndef,
  FoldCvtPkrtzOfPoisonAndHalf, FoldCvtPkrtzOfPoisonAndLiteral,
  FoldCvtPkrtzOfUndefAndHalf, FoldCvtPkrtzOfUndefAndLiteral,
  FoldCvtOffF32I4OfConstants, FoldCvtPkrtzOfConstants, FoldTrigPreopOfConstants,
  FoldExpUnusedX, FoldExpUnusedY, FoldExpUnusedZ, FoldExpUnusedW,
  FoldExpComprUnusedXY, FoldExpComprUnusedZW, FoldExpRowUnusedX,
  FoldExpRowUnusedY, FoldExpRowUnusedZ, FoldExpRowUnusedW,
  FoldCubeidOfConstants, FoldCubemaOfConstants, FoldCubescOfConstants,
  FoldCubetcOfConstants, FoldExp2OfConstants, FoldExp2OfConstants2,
  FoldFmaLegacyOfConstants, FoldFmed3OfConstants, FoldFmulLegacyOfConstants,
  FoldLogOfConstants, FoldLogOfConstants2, FoldSinOfConstants,
  FoldImageLodOfZero, FoldImageBiasOfZero, FoldImageMipOfZero,
  FoldImageOffsetOfZero, FoldImageSampleA16, FoldImageTexelA16,
  FoldImageSignedTexelA16, FoldImageMixedTexelA16, FoldImageG16,
  FoldClusterIdXPromisedUnused, FoldClusterIdYPromisedUnused,
  FoldClusterIdZPromisedUnused, FoldDispatchIdPromisedUnused,
  FoldDispatchPtrPromisedUnused, FoldImplicitargPtrPromisedUnused,
  FoldLdsKernelIdPromisedUnused, FoldQueuePtrPromisedUnused,
  FoldWorkgroupIdXPromisedUnused, FoldWorkgroupIdYPromisedUnused,
  FoldWorkgroupIdZPromisedUnused, FoldWorkitemIdXPromisedUnused,
  FoldWorkitemIdYPromisedUnused, FoldWorkitemIdZPromisedUnused,
  FoldIsPrivateOfPoison, FoldIsSharedOfPoison, FoldIsPrivateOfNull,
  FoldIsSharedOfNull, FoldIsPrivateOfUndef, FoldIsSharedOfUndef,
  FoldMakeBufferRsrcOfPoison, FoldPrngOfPoison, FoldPrngOfUndef,
  FoldSbfeOfPoison, FoldUbfeOfPoison, FoldSbfeOfZeroWidth, FoldUbfeOfZeroWidth,
  FoldSbfeOfWrappedWidth, FoldUbfeOfWrappedWidth, FoldSbfeMaskWidth,
  FoldUbfeMaskWidth, FoldSbfeMaskOffset, FoldUbfeMaskOffset, FoldSbfeToShift,
  FoldSbfeToShifts, FoldSdot2OfZero, FoldUdot2OfZero, FoldSdot2ConstantToRight,
  FoldUdot2ConstantToRight, FoldSdot2PlusConstant, FoldUdot2PlusConstant,
  FoldSdot4OfZero, FoldSdot8OfZero, FoldUdot4OfZero, FoldUdot8OfZero,
  FoldSdot4ConstantToRight, FoldSdot8ConstantToRight, FoldUdot4ConstantToRight,
  FoldUdot8ConstantToRight, FoldSdot4PlusConstant, FoldSdot8PlusConstant,
  FoldUdot4PlusConstant, FoldUdot8PlusConstant, FoldSudot4PlusConstant,
  FoldSudot8PlusConstant, FoldUbfeToShift, FoldUbfeToShifts,
  FoldAlignbyteOfConstants, FoldBitop3OfConstants, FoldCvtPkI16OfConstants,
  FoldCvtPkU16OfConstants, FoldLerpOfConstants, FoldMqsadPkU16U8OfConstants,
  FoldMqsadU32U8OfConstants, FoldMsadU8OfConstants, FoldMulI24OfConstants,
  FoldMulU24OfConstants, FoldMulhiI24OfConstants, FoldMulhiU24OfConstants,
  FoldPermOfConstants, FoldQsadPkU16U8OfConstants, FoldSadHiU8OfConstants,
  FoldSadU16OfConstants, FoldSadU8OfConstants, FoldSbfeOfConstants,
  FoldSdot2OfConstants, FoldSdot4OfConstants, FoldSdot8OfConstants,
  FoldSffbhOfConstants, FoldSudot4OfConstants, FoldSudot8OfConstants,
  FoldUbfeOfConstants, FoldUdot2OfConstants, FoldUdot4OfConstants,
  FoldUdot8OfConstants, FoldBallotOfFalse, FoldBallotOfPoison,
  FoldBallotInWave32, FoldBpermuteOfZero, FoldKillOfTrue, FoldMbcntHiInWave32,
  FoldMbcntHiOfZero, FoldMbcntLoOfZero, FoldPermlane16UnusedOld,
  FoldPermlanex16UnusedOld, FoldPermlane16VarUnusedOld,
  FoldPermlanex16VarUnusedOld, FoldPermlane64OfConstant,
  FoldReadfirstlaneOfConstant, FoldPermlane64OfUniform,
  FoldReadfirstlaneOfUniform, FoldPermlane64OfToBits, FoldPermlane64OfFromBits,
  FoldPermlane64OfBitcast, FoldReadfirstlaneOfUnary, FoldReadfirstlaneOfNarrow,
  FoldReadfirstlaneOfPointer, FoldReadfirstlaneOfRight, FoldReadfirstlaneOfLeft,
  FoldReadfirstlaneOfDivisor, FoldReadfirstlaneOfDividend,
  FoldReadlaneOfConstant, FoldReadlaneOfUniform, FoldReadlaneBitsInWave32,
  FoldReadlaneBits, FoldReadlaneOfShl, FoldReadlaneOfLshr, FoldReadlaneOfAshr,
  FoldReadlaneOfUnary, FoldReadlaneOfNarrow, FoldReadlaneOfPointer,
  FoldReadlaneOfRight, FoldReadlaneOfLeft, FoldReadlaneOfDividend,
  FoldUpdateDppUnusedOld, FoldWavefrontSize32, FoldWavefrontSize64,
  FoldWqmVoteOfConstant, FoldWritelaneBitsInWave32, FoldWritelaneBits,
  FoldClassOfPoison, FoldClassOfPoisonMask, FoldClassOfUndefMask,
  FoldClassToIsFPClass, FoldCosOfNegation, FoldCosOfFabs, FoldCosOfCopysign,
  FoldExp2OfPoison, FoldLogOfPoison, FoldTanhOfPoison, FoldExp2OfUndef,
  FoldLogOfUndef, FoldTanhOfUndef, FoldExp2OfZero, FoldExp2OfInfinity,
  FoldLogOfInfinity, FoldExp2OfMinusInfinity, FoldFmaLegacyOfPoison,
  FoldFmaLegacyOfPoisonAddend, FoldFmaLegacyByZero, FoldFmaLegacyOfNonZeros,
  FoldFmaLegacyWithoutSignedZeros, FoldFmulLegacyOfPoison, FoldFmulLegacyByZero,
  FoldFmulLegacyOfNonZeros, FoldFmulLegacyWithoutSignedZeros,
  FoldFractOfLiteral, FoldFractOfSpecial, FoldFrexpExpOfPoison,
  FoldFrexpExpOfLiteral, FoldFrexpExpOfSpecial, FoldFrexpMantOfPoison,
  FoldFrexpMantOfLiteral, FoldFrexpMantOfSpecial, FoldLogOfZero,
  FoldLogOfNegativeDenormal, FoldRcpOfPoison, FoldRsqOfPoison, FoldSqrtOfPoison,
  FoldRcpOfUndef, FoldRsqOfUndef, FoldSqrtOfUndef, FoldRcpOfLiteral,
  FoldRcpOfSqrt, FoldRcpOfHalfSqrt, FoldRcpOfApproximateSqrt,
  FoldRcpOfInexactSqrt, FoldSinOfZero, FoldSinOfNegation, FoldSqrtOfHalf,
  FoldTrigPreopOfPoison, FoldTrigPreopOfPoisonSegment,
  FoldTrigPreopOfUndefSegment, FoldTrigPreopOfNegation, FoldTrigPreopOfFabs,
  FoldTrigPreopOfCopysign, FoldMfmaOfFourBits, FoldMfmaOfSixBits,
  FoldWmmaOfFourBits, FoldWmmaOfSixBits, FoldFmed3OfPoison,
  FoldFmed3OfPoisonLast, FoldFmed3AfterTwoNaNs, FoldFmed3BeforeTwoNaNs,
  FoldFmed3OfSignalingInIEEEMode, FoldFmed3OfSignaling, FoldFmed3AfterSignaling,
  FoldFmed3OfSignalingLast, FoldFmed3OfDenormals, FoldFmed3OfUndef,
  FoldFmed3OfUndefLast, FoldFmed3OfNaN, FoldFmed3OfNaNLast,
  FoldQuietFmed3OfUndef, FoldQuietFmed3OfUndefLast, FoldQuietFmed3OfNaN,
  FoldQuietFmed3OfNaNLast, FoldNoNaNsFmed3OfUndef, FoldNoNaNsFmed3OfUndefLast,
  FoldFmed3OfInfinity, FoldFmed3OfInfinityLast, FoldFmed3OfMinusInfinity,
  FoldFmed3OfMinusInfinityLast, FoldFmed3OfHalves, FoldFmed3ConstantFromFirst,
  FoldFmed3ConstantToLast, FoldQuietFmed3ConstantToLast, FoldSendmsgOfDealloc,
  FoldSendmsghaltOfDealloc, FoldSendmsgOfWaveMessage,
  FoldSendmsghaltOfWaveMessage
};
} // namespace RuleID

ISEM_COMPACT static Value *foldByCompareFolds(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/CompareFolds.td: Fold<(int_amdgcn_fcmp (Scalar Literal:$a),
  // Literal:$b, $code), (Use Zero), where = [(IsFloatPredicate $code), (any
  // (keeps_denormals $a), (not (any (is_denormal $a), (is_denormal $b)))), (not
  // (compare_floats $a, $b, $code))], allow = [RemovingConvergent]>
  case RuleID::FoldFcmpNeverHolds: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Code = Site.Args[2];
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (A->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($a) is a vector");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!holdsForAllElements(checkIsFloatPredicate, Code))
      return ISEM_MISS("the guard (IsFloatPredicate $code) does not hold");
    if (!holdsForAllElements(
            checkFcmpNeverHoldsTest2,
            makeAnswer(Site, hasDenormalMode(Site, A, DenormalMode::getIEEE())),
            A, B))
      return ISEM_MISS(
          "the guard (any (keeps_denormals $a), (not (any "
          "(is_denormal $a), (is_denormal $b)))) does not hold");
    if (!holdsForAllElements(checkFcmpNeverHoldsTest3, A, B, Code))
      return ISEM_MISS(
          "the guard (not (compare_floats $a, $b, $code)) does not hold");
    if (!isOneOf<32, 64>(Site.Ty) ||
        !isOneOf<Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    return ConstantInt::get(Site.Ty, 0);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (i64 (int_amdgcn_fcmp (Scalar
  // Literal:$a), Literal:$b, $code))), (int_amdgcn_ballot True), where =
  // [(IsFloatPredicate $code), (any (keeps_denormals $a), (not (any
  // (is_denormal $a), (is_denormal $b)))), (compare_floats $a, $b, $code)],
  // allow = [RemovingConvergent]>
  case RuleID::FoldFcmpAlwaysHolds: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Code = Site.Args[2];
    if (!Site.Ty->isIntegerTy(64))
      return ISEM_MISS("the call is not of type i64");
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (A->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($a) is a vector");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!holdsForAllElements(checkIsFloatPredicate, Code))
      return ISEM_MISS("the guard (IsFloatPredicate $code) does not hold");
    if (!holdsForAllElements(
            checkFcmpNeverHoldsTest2,
            makeAnswer(Site, hasDenormalMode(Site, A, DenormalMode::getIEEE())),
            A, B))
      return ISEM_MISS(
          "the guard (any (keeps_denormals $a), (not (any "
          "(is_denormal $a), (is_denormal $b)))) does not hold");
    if (!holdsForAllElements(checkFcmpAlwaysHoldsTest3, A, B, Code))
      return ISEM_MISS(
          "the guard (compare_floats $a, $b, $code) does not hold");
    if (!isOneOf<Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(A->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Result = buildCall(
        Site, Site.Ty, Intrinsic::amdgcn_ballot,
        {ConstantInt::get(IntegerType::get(Site.II.getContext(), 1), 1)});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (i32 (int_amdgcn_fcmp (Scalar
  // Literal:$a), Literal:$b, $code))), (int_amdgcn_ballot True), when = (all
  // IsWave32), where = [(IsFloatPredicate $code), (any (keeps_denormals $a),
  // (not (any (is_denormal $a), (is_denormal $b)))), (compare_floats $a, $b,
  // $code)], allow = [RemovingConvergent]>
  case RuleID::FoldFcmpAlwaysHoldsInWave32: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Code = Site.Args[2];
    if (!Site.Ty->isIntegerTy(32))
      return ISEM_MISS("the call is not of type i32");
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (A->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($a) is a vector");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!holdsForAllElements(checkIsFloatPredicate, Code))
      return ISEM_MISS("the guard (IsFloatPredicate $code) does not hold");
    if (!holdsForAllElements(
            checkFcmpNeverHoldsTest2,
            makeAnswer(Site, hasDenormalMode(Site, A, DenormalMode::getIEEE())),
            A, B))
      return ISEM_MISS(
          "the guard (any (keeps_denormals $a), (not (any "
          "(is_denormal $a), (is_denormal $b)))) does not hold");
    if (!holdsForAllElements(checkFcmpAlwaysHoldsTest3, A, B, Code))
      return ISEM_MISS(
          "the guard (compare_floats $a, $b, $code) does not hold");
    if (!isOneOf<Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(A->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    if (!meetsIsWave32(Site))
      return nullptr;
    Value *Result = buildCall(
        Site, Site.Ty, Intrinsic::amdgcn_ballot,
        {ConstantInt::get(IntegerType::get(Site.II.getContext(), 1), 1)});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(int_amdgcn_fcmp AnyConstant:$c, $x, $code),
  // (int_amdgcn_fcmp $x, $c, (SwappedPredicate $code)), where = [(not
  // (is_constant $x)), (IsFloatPredicate $code)], allow = [RemovingConvergent,
  // StrictFPCalls, StrictFPResult]>
  case RuleID::FoldFcmpConstantToRight: {
    Value *C = Site.Args[0];
    Value *X = Site.Args[1];
    Value *Code = Site.Args[2];
    if (!matches(C, m_ImmConstant()))
      return ISEM_MISS("operand 0 ($c) is not a constant");
    if (isa<Constant>(X))
      return ISEM_MISS("the guard (not (is_constant $x)) does not hold");
    if (!holdsForAllElements(checkIsFloatPredicate, Code))
      return ISEM_MISS("the guard (IsFloatPredicate $code) does not hold");
    if (!isOneOf<32, 64>(Site.Ty) ||
        !isOneOf<Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(C->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *SwappedPredicate = applyToElements(
        Code->getType(), computeSwappedPredicate, Code);
    if (!SwappedPredicate)
      return ISEM_MISS("SwappedPredicate declines these operands");
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_fcmp,
                              {X, C, SwappedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(int_amdgcn_icmp (Scalar Literal:$a),
  // Literal:$b, $code), (Use Zero), where = [(IsIntPredicate $code), (not
  // (compare_ints $a, $b, $code))], allow = [RemovingConvergent, StrictFPCalls,
  // StrictFPResult]>
  case RuleID::FoldIcmpNeverHolds: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Code = Site.Args[2];
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (A->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($a) is a vector");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!holdsForAllElements(checkIsIntPredicate, Code))
      return ISEM_MISS("the guard (IsIntPredicate $code) does not hold");
    if (!holdsForAllElements(checkIcmpNeverHoldsTest2, A, B, Code))
      return ISEM_MISS(
          "the guard (not (compare_ints $a, $b, $code)) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Ty) ||
        !isOneOf<1, 8, 16, 32, 64>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    return ConstantInt::get(Site.Ty, 0);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (i64 (int_amdgcn_icmp (Scalar
  // Literal:$a), Literal:$b, $code))), (int_amdgcn_ballot True), where =
  // [(IsIntPredicate $code), (compare_ints $a, $b, $code)], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpAlwaysHolds: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Code = Site.Args[2];
    if (!Site.Ty->isIntegerTy(64))
      return ISEM_MISS("the call is not of type i64");
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (A->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($a) is a vector");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!holdsForAllElements(checkIsIntPredicate, Code))
      return ISEM_MISS("the guard (IsIntPredicate $code) does not hold");
    if (!holdsForAllElements(checkIcmpAlwaysHoldsTest2, A, B, Code))
      return ISEM_MISS("the guard (compare_ints $a, $b, $code) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(A->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only i1, i8, i16, i32, i64");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Result = buildCall(
        Site, Site.Ty, Intrinsic::amdgcn_ballot,
        {ConstantInt::get(IntegerType::get(Site.II.getContext(), 1), 1)});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (i32 (int_amdgcn_icmp (Scalar
  // Literal:$a), Literal:$b, $code))), (int_amdgcn_ballot True), when = (all
  // IsWave32), where = [(IsIntPredicate $code), (compare_ints $a, $b, $code)],
  // allow = [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpAlwaysHoldsInWave32: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Code = Site.Args[2];
    if (!Site.Ty->isIntegerTy(32))
      return ISEM_MISS("the call is not of type i32");
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (A->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($a) is a vector");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!holdsForAllElements(checkIsIntPredicate, Code))
      return ISEM_MISS("the guard (IsIntPredicate $code) does not hold");
    if (!holdsForAllElements(checkIcmpAlwaysHoldsTest2, A, B, Code))
      return ISEM_MISS("the guard (compare_ints $a, $b, $code) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(A->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only i1, i8, i16, i32, i64");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    if (!meetsIsWave32(Site))
      return nullptr;
    Value *Result = buildCall(
        Site, Site.Ty, Intrinsic::amdgcn_ballot,
        {ConstantInt::get(IntegerType::get(Site.II.getContext(), 1), 1)});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (i32 (int_amdgcn_icmp (Scalar
  // Literal:$a), Literal:$b, $code))), (trunc (i64 (int_amdgcn_ballot True))),
  // where = [(IsIntPredicate $code), (compare_ints $a, $b, $code)], allow =
  // [RemovingConvergent]>
  case RuleID::FoldIcmpAlwaysHoldsInLowHalf: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Code = Site.Args[2];
    if (!Site.Ty->isIntegerTy(32))
      return ISEM_MISS("the call is not of type i32");
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (A->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($a) is a vector");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!holdsForAllElements(checkIsIntPredicate, Code))
      return ISEM_MISS("the guard (IsIntPredicate $code) does not hold");
    if (!holdsForAllElements(checkIcmpAlwaysHoldsTest2, A, B, Code))
      return ISEM_MISS("the guard (compare_ints $a, $b, $code) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(A->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only i1, i8, i16, i32, i64");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(
        Site, IntegerType::get(Site.II.getContext(), 64),
        Intrinsic::amdgcn_ballot,
        {ConstantInt::get(IntegerType::get(Site.II.getContext(), 1), 1)});
    Part = inheritConvergence(Site, Part);
    return Site.IC.Builder.CreateTrunc(Part, Site.Ty);
  }

  // AMDGPU/CompareFolds.td: Fold<(int_amdgcn_icmp AnyConstant:$c, $x, $code),
  // (int_amdgcn_icmp $x, $c, (SwappedPredicate $code)), where = [(not
  // (is_constant $x)), (IsIntPredicate $code)], allow = [RemovingConvergent,
  // StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpConstantToRight: {
    Value *C = Site.Args[0];
    Value *X = Site.Args[1];
    Value *Code = Site.Args[2];
    if (!matches(C, m_ImmConstant()))
      return ISEM_MISS("operand 0 ($c) is not a constant");
    if (isa<Constant>(X))
      return ISEM_MISS("the guard (not (is_constant $x)) does not hold");
    if (!holdsForAllElements(checkIsIntPredicate, Code))
      return ISEM_MISS("the guard (IsIntPredicate $code) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Ty) ||
        !isOneOf<1, 8, 16, 32, 64>(C->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *SwappedPredicate = applyToElements(
        Code->getType(), computeSwappedPredicate, Code);
    if (!SwappedPredicate)
      return ISEM_MISS("SwappedPredicate declines these operands");
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {X, C, SwappedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(int_amdgcn_icmp (zext (i1 ?)):$x, One,
  // ICMP_EQ), (int_amdgcn_icmp $x, Zero, ICMP_NE), allow = [RemovingConvergent,
  // StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpZextToNotZero: {
    Value *X = Site.Args[0];
    Value *Inner = nullptr;
    if (!matches(X, m_ZExt(m_Value(Inner))))
      return ISEM_MISS("operand 0 ($x) is not (zext ?)");
    if (!matches(Site.Args[1], m_One()))
      return ISEM_MISS("operand 1 is not One");
    if (!matches(Site.Args[2], m_SpecificInt(32)))
      return ISEM_MISS("operand 2 is not ICMP_EQ");
    if (!Inner->getType()->isIntOrIntVectorTy(1))
      return ISEM_MISS("operand 0 of operand 0 ($x) is not of type i1");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Ty) ||
        !isOneOf<1, 8, 16, 32, 64>(X->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Result = buildCall(
        Site, Site.Ty, Intrinsic::amdgcn_icmp,
        {X, ConstantInt::get(X->getType(), 0),
         ConstantInt::get(Site.Args[2]->getType(), 33)});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(int_amdgcn_icmp (sext (i1 ?)):$x, AllOnes,
  // ICMP_EQ), (int_amdgcn_icmp $x, Zero, ICMP_NE), allow = [RemovingConvergent,
  // StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpSextToNotZero: {
    Value *X = Site.Args[0];
    Value *Inner = nullptr;
    if (!matches(X, m_SExt(m_Value(Inner))))
      return ISEM_MISS("operand 0 ($x) is not (sext ?)");
    if (!matches(Site.Args[1], m_AllOnes()))
      return ISEM_MISS("operand 1 is not AllOnes");
    if (!matches(Site.Args[2], m_SpecificInt(32)))
      return ISEM_MISS("operand 2 is not ICMP_EQ");
    if (!Inner->getType()->isIntOrIntVectorTy(1))
      return ISEM_MISS("operand 0 of operand 0 ($x) is not of type i1");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Ty) ||
        !isOneOf<1, 8, 16, 32, 64>(X->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Result = buildCall(
        Site, Site.Ty, Intrinsic::amdgcn_icmp,
        {X, ConstantInt::get(X->getType(), 0),
         ConstantInt::get(Site.Args[2]->getType(), 33)});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (zext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i16 (zext_or_trunc $a)), (zext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 2), (icmp_ule (width_of $a), 16)), (IsIntPredicate
  // $inner), (not (IsSignedPredicate $inner)))], allow = [RemovingConvergent,
  // StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpOfZextUnsigned16: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_ZExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (zext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextUnsigned16Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 2), "
          "(icmp_ule (width_of $a), 16)), (IsIntPredicate "
          "$inner), (not (IsSignedPredicate $inner))) does not " "hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateZExtOrTrunc(
        A, IntegerType::get(Site.II.getContext(), 16));
    Value *Part2 = Site.IC.Builder.CreateZExtOrTrunc(
        B, IntegerType::get(Site.II.getContext(), 16));
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (zext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i16 (sext_or_trunc $a)), (sext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 2), (icmp_ule (width_of $a), 16)),
  // (IsSignedPredicate $inner))], allow = [RemovingConvergent, StrictFPCalls,
  // StrictFPResult]>
  case RuleID::FoldIcmpOfZextSigned16: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_ZExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (zext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextSigned16Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 2), "
          "(icmp_ule (width_of $a), 16)), (IsSignedPredicate "
          "$inner)) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateSExtOrTrunc(
        A, IntegerType::get(Site.II.getContext(), 16));
    Value *Part2 = Site.IC.Builder.CreateSExtOrTrunc(
        B, IntegerType::get(Site.II.getContext(), 16));
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (zext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i32 (zext_or_trunc $a)), (zext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 17), (icmp_ule (width_of $a), 32)),
  // (IsIntPredicate $inner), (not (IsSignedPredicate $inner)))], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpOfZextUnsigned32: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_ZExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (zext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextUnsigned32Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 17), "
          "(icmp_ule (width_of $a), 32)), (IsIntPredicate "
          "$inner), (not (IsSignedPredicate $inner))) does not " "hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateZExtOrTrunc(A, Inner3->getType());
    Value *Part2 = Site.IC.Builder.CreateZExtOrTrunc(B, Inner3->getType());
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (zext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i32 (sext_or_trunc $a)), (sext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 17), (icmp_ule (width_of $a), 32)),
  // (IsSignedPredicate $inner))], allow = [RemovingConvergent, StrictFPCalls,
  // StrictFPResult]>
  case RuleID::FoldIcmpOfZextSigned32: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_ZExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (zext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextSigned32Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 17), "
          "(icmp_ule (width_of $a), 32)), (IsSignedPredicate "
          "$inner)) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateSExtOrTrunc(A, Inner3->getType());
    Value *Part2 = Site.IC.Builder.CreateSExtOrTrunc(B, Inner3->getType());
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (zext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i64 (zext_or_trunc $a)), (zext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 33), (icmp_ule (width_of $a), 64)),
  // (IsIntPredicate $inner), (not (IsSignedPredicate $inner)))], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpOfZextUnsigned64: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_ZExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (zext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextUnsigned64Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 33), "
          "(icmp_ule (width_of $a), 64)), (IsIntPredicate "
          "$inner), (not (IsSignedPredicate $inner))) does not " "hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateZExtOrTrunc(
        A, IntegerType::get(Site.II.getContext(), 64));
    Value *Part2 = Site.IC.Builder.CreateZExtOrTrunc(
        B, IntegerType::get(Site.II.getContext(), 64));
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (zext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i64 (sext_or_trunc $a)), (sext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 33), (icmp_ule (width_of $a), 64)),
  // (IsSignedPredicate $inner))], allow = [RemovingConvergent, StrictFPCalls,
  // StrictFPResult]>
  case RuleID::FoldIcmpOfZextSigned64: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_ZExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (zext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextSigned64Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 33), "
          "(icmp_ule (width_of $a), 64)), (IsSignedPredicate "
          "$inner)) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateSExtOrTrunc(
        A, IntegerType::get(Site.II.getContext(), 64));
    Value *Part2 = Site.IC.Builder.CreateSExtOrTrunc(
        B, IntegerType::get(Site.II.getContext(), 64));
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (zext (compare_floats (OfTypes<[llvm_float_ty,
  // llvm_half_ty, llvm_double_ty]> $a), $b, Literal:$inner)), Zero, $code))),
  // (int_amdgcn_fcmp $a, $b, (CombinedPredicate $code, $inner)), where =
  // [(IsEquality $code), (all (icmp_ugt $inner, FCMP_FALSE), (icmp_ult $inner,
  // FCMP_TRUE))], allow = [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpOfZextFloats: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_ZExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (zext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<FCmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_floats $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID,
                 Type::DoubleTyID>(A->getType()))
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not "
          "float or half or double");
    if (!B->getType()->isFloatingPointTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "a floating-point type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextFloatsTest2, Inner3))
      return ISEM_MISS(
          "the guard (all (icmp_ugt $inner, FCMP_FALSE), "
          "(icmp_ult $inner, FCMP_TRUE)) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only i1, i8, i16, i32, i64");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_fcmp,
                              {A, B, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (sext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i16 (zext_or_trunc $a)), (zext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 2), (icmp_ule (width_of $a), 16)), (IsIntPredicate
  // $inner), (not (IsSignedPredicate $inner)))], allow = [RemovingConvergent,
  // StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpOfSextUnsigned16: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_SExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (sext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextUnsigned16Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 2), "
          "(icmp_ule (width_of $a), 16)), (IsIntPredicate "
          "$inner), (not (IsSignedPredicate $inner))) does not " "hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateZExtOrTrunc(
        A, IntegerType::get(Site.II.getContext(), 16));
    Value *Part2 = Site.IC.Builder.CreateZExtOrTrunc(
        B, IntegerType::get(Site.II.getContext(), 16));
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (sext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i16 (sext_or_trunc $a)), (sext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 2), (icmp_ule (width_of $a), 16)),
  // (IsSignedPredicate $inner))], allow = [RemovingConvergent, StrictFPCalls,
  // StrictFPResult]>
  case RuleID::FoldIcmpOfSextSigned16: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_SExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (sext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextSigned16Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 2), "
          "(icmp_ule (width_of $a), 16)), (IsSignedPredicate "
          "$inner)) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateSExtOrTrunc(
        A, IntegerType::get(Site.II.getContext(), 16));
    Value *Part2 = Site.IC.Builder.CreateSExtOrTrunc(
        B, IntegerType::get(Site.II.getContext(), 16));
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (sext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i32 (zext_or_trunc $a)), (zext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 17), (icmp_ule (width_of $a), 32)),
  // (IsIntPredicate $inner), (not (IsSignedPredicate $inner)))], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpOfSextUnsigned32: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_SExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (sext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextUnsigned32Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 17), "
          "(icmp_ule (width_of $a), 32)), (IsIntPredicate "
          "$inner), (not (IsSignedPredicate $inner))) does not " "hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateZExtOrTrunc(A, Inner3->getType());
    Value *Part2 = Site.IC.Builder.CreateZExtOrTrunc(B, Inner3->getType());
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (sext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i32 (sext_or_trunc $a)), (sext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 17), (icmp_ule (width_of $a), 32)),
  // (IsSignedPredicate $inner))], allow = [RemovingConvergent, StrictFPCalls,
  // StrictFPResult]>
  case RuleID::FoldIcmpOfSextSigned32: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_SExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (sext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextSigned32Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 17), "
          "(icmp_ule (width_of $a), 32)), (IsSignedPredicate "
          "$inner)) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateSExtOrTrunc(A, Inner3->getType());
    Value *Part2 = Site.IC.Builder.CreateSExtOrTrunc(B, Inner3->getType());
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (sext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i64 (zext_or_trunc $a)), (zext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 33), (icmp_ule (width_of $a), 64)),
  // (IsIntPredicate $inner), (not (IsSignedPredicate $inner)))], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpOfSextUnsigned64: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_SExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (sext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextUnsigned64Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 33), "
          "(icmp_ule (width_of $a), 64)), (IsIntPredicate "
          "$inner), (not (IsSignedPredicate $inner))) does not " "hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateZExtOrTrunc(
        A, IntegerType::get(Site.II.getContext(), 64));
    Value *Part2 = Site.IC.Builder.CreateZExtOrTrunc(
        B, IntegerType::get(Site.II.getContext(), 64));
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (sext (compare_ints $a, $b, Literal:$inner)), Zero,
  // $code))), (int_amdgcn_icmp (i64 (sext_or_trunc $a)), (sext_or_trunc $b),
  // (CombinedPredicate $code, $inner)), where = [(IsEquality $code), (all (all
  // (icmp_uge (width_of $a), 33), (icmp_ule (width_of $a), 64)),
  // (IsSignedPredicate $inner))], allow = [RemovingConvergent, StrictFPCalls,
  // StrictFPResult]>
  case RuleID::FoldIcmpOfSextSigned64: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_SExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (sext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<ICmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_ints $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!A->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!B->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "an integer type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextSigned64Test2,
                             makeAnswer(Site, getElementWidth(Site, A)),
                             Inner3))
      return ISEM_MISS(
          "the guard (all (all (icmp_uge (width_of $a), 33), "
          "(icmp_ule (width_of $a), 64)), (IsSignedPredicate "
          "$inner)) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()) ||
        !isOneOf<WidthsUpTo{64}, 128>(A->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Part = Site.IC.Builder.CreateSExtOrTrunc(
        A, IntegerType::get(Site.II.getContext(), 64));
    Value *Part2 = Site.IC.Builder.CreateSExtOrTrunc(
        B, IntegerType::get(Site.II.getContext(), 64));
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_icmp,
                              {Part, Part2, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/CompareFolds.td: Fold<(Scalar (OfTypes<[llvm_i64_ty, llvm_i32_ty]>
  // (int_amdgcn_icmp (sext (compare_floats (OfTypes<[llvm_float_ty,
  // llvm_half_ty, llvm_double_ty]> $a), $b, Literal:$inner)), Zero, $code))),
  // (int_amdgcn_fcmp $a, $b, (CombinedPredicate $code, $inner)), where =
  // [(IsEquality $code), (all (icmp_ugt $inner, FCMP_FALSE), (icmp_ult $inner,
  // FCMP_TRUE))], allow = [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldIcmpOfSextFloats: {
    Value *Inner = Site.Args[0];
    Value *Code = Site.Args[2];
    Value *Inner2 = nullptr, *A = nullptr, *B = nullptr, *Inner3 = nullptr;
    if (!isOneOf<64, 32>(Site.Ty))
      return ISEM_MISS("the call is not i64 or i32");
    if (!matches(Inner, m_SExt(m_Value(Inner2))))
      return ISEM_MISS("operand 0 is not (sext ?)");
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Inner2,
                 m_Compare<FCmpInst>(m_Value(A), m_Value(B), m_Value(Inner3))))
      return ISEM_MISS(
          "operand 0 of operand 0 is not (compare_floats $a, $b, $inner)");
    if (Inner2->getType()->isVectorTy())
      return ISEM_MISS("operand 0 of operand 0 is a vector");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID,
                 Type::DoubleTyID>(A->getType()))
      return ISEM_MISS(
          "operand 0 ($a) of operand 0 of operand 0 is not "
          "float or half or double");
    if (!B->getType()->isFloatingPointTy())
      return ISEM_MISS(
          "operand 1 ($b) of operand 0 of operand 0 is not of "
          "a floating-point type, or is a vector");
    if (!isLiteral(Inner3))
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "a literal number");
    if (!Inner3->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 2 ($inner) of operand 0 of operand 0 is not "
          "of an integer type, or is a vector");
    if (!holdsForAllElements(checkIsEquality, Code))
      return ISEM_MISS("the guard (IsEquality $code) does not hold");
    if (!holdsForAllElements(checkIcmpOfZextFloatsTest2, Inner3))
      return ISEM_MISS(
          "the guard (all (icmp_ugt $inner, FCMP_FALSE), "
          "(icmp_ult $inner, FCMP_TRUE)) does not hold");
    if (!isOneOf<1, 8, 16, 32, 64>(Site.Args[0]->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only i1, i8, i16, i32, i64");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *CombinedPredicate = applyToElements(
        Inner3->getType(), computeCombinedPredicate, Code, Inner3);
    if (!CombinedPredicate)
      return ISEM_MISS("CombinedPredicate declines these operands");
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_fcmp,
                              {A, B, CombinedPredicate});
    Result = inheritConvergence(Site, Result);
    return inheritAnnotations(Site, Result);
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByConstantFolder(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/ConstantFolder.td: Fold<(int_amdgcn_perm AnyConstant, AnyConstant,
  // Undef), (Use 0)>
  case RuleID::FoldPermOfUndefSelector: {
    if (!matches(Site.Args[0], m_ImmConstant()))
      return ISEM_MISS("operand 0 is not a constant");
    if (!matches(Site.Args[1], m_ImmConstant()))
      return ISEM_MISS("operand 1 is not a constant");
    if (!matches(Site.Args[2], m_Undef()))
      return ISEM_MISS("operand 2 is not Undef");
    return ConstantInt::get(Site.Ty, 0);
  }

  // AMDGPU/ConstantFolder.td: Fold<(int_amdgcn_perm Undef:$x, AnyConstant,
  // Literal), (SetOperand $x, 0)>
  case RuleID::FoldPermOfUndefHigh: {
    Value *X = Site.Args[0];
    if (!matches(X, m_Undef()))
      return ISEM_MISS("operand 0 ($x) is not Undef");
    if (!matches(Site.Args[1], m_ImmConstant()))
      return ISEM_MISS("operand 1 is not a constant");
    if (!isLiteral(Site.Args[2]))
      return ISEM_MISS("operand 2 is not a literal number");
    return ISEM_WHY("operand 0 is that already",
                    replaceArgument(Site, 0, ConstantInt::get(Site.Ty, 0)));
  }

  // AMDGPU/ConstantFolder.td: Fold<(int_amdgcn_perm Literal, Undef:$x,
  // Literal), (SetOperand $x, 0)>
  case RuleID::FoldPermOfUndefLow: {
    Value *X = Site.Args[1];
    if (!matches(X, m_Undef()))
      return ISEM_MISS("operand 1 ($x) is not Undef");
    if (!isLiteral(Site.Args[0]))
      return ISEM_MISS("operand 0 is not a literal number");
    if (!isLiteral(Site.Args[2]))
      return ISEM_MISS("operand 2 is not a literal number");
    return ISEM_WHY("operand 1 is that already",
                    replaceArgument(Site, 1, ConstantInt::get(Site.Ty, 0)));
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByConversionFolds(
    FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_off_f32_i4 Poison), (Use
  // Poison), allow = [StrictFPCalls]>
  case RuleID::FoldCvtOffOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_off_f32_i4 Undef), (Use
  // PosZeroFP), allow = [StrictFPCalls]>
  case RuleID::FoldCvtOffOfUndef: {
    if (!matches(Site.Args[0], m_Undef()))
      return ISEM_MISS("operand 0 is not Undef");
    return ConstantFP::get(Site.Ty, 0.0);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pk_i16 Poison, Poison),
  // (Use Poison), allow = [StrictFPCalls]>
  case RuleID::FoldCvtPkI16OfPoison:
  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pk_u16 Poison, Poison),
  // (Use Poison), allow = [StrictFPCalls]>
  case RuleID::FoldCvtPkU16OfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!matches(Site.Args[1], m_Poison()))
      return ISEM_MISS("operand 1 is not Poison");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pk_i16 Undef, Undef), (Use
  // Undef), allow = [StrictFPCalls]>
  case RuleID::FoldCvtPkI16OfUndef:
  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pk_u16 Undef, Undef), (Use
  // Undef), allow = [StrictFPCalls]>
  case RuleID::FoldCvtPkU16OfUndef: {
    if (!matches(Site.Args[0], m_Undef()))
      return ISEM_MISS("operand 0 is not Undef");
    if (!matches(Site.Args[1], m_Undef()))
      return ISEM_MISS("operand 1 is not Undef");
    return UndefValue::get(Site.Ty);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pknorm_i16 Poison, Poison),
  // (Use Poison), allow = [StrictFPCalls]>
  case RuleID::FoldCvtPknormI16OfPoison:
  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pknorm_u16 Poison, Poison),
  // (Use Poison), allow = [StrictFPCalls]>
  case RuleID::FoldCvtPknormU16OfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!matches(Site.Args[1], m_Poison()))
      return ISEM_MISS("operand 1 is not Poison");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pknorm_u16 Undef, Undef),
  // (Use Undef), allow = [StrictFPCalls]>
  case RuleID::FoldCvtPknormU16OfUndef: {
    if (!matches(Site.Args[0], m_Undef()))
      return ISEM_MISS("operand 0 is not Undef");
    if (!matches(Site.Args[1], m_Undef()))
      return ISEM_MISS("operand 1 is not Undef");
    return UndefValue::get(Site.Ty);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz Poison, Poison), (Use
  // Poison), allow = [StrictFPCalls]>
  case RuleID::FoldCvtPkrtzOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!matches(Site.Args[1], m_Poison()))
      return ISEM_MISS("operand 1 is not Poison");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz Undef, Undef), (Use
  // PosZeroFP), allow = [StrictFPCalls]>
  case RuleID::FoldCvtPkrtzOfUndef: {
    if (!matches(Site.Args[0], m_Undef()))
      return ISEM_MISS("operand 0 is not Undef");
    if (!matches(Site.Args[1], m_Undef()))
      return ISEM_MISS("operand 1 is not Undef");
    return ConstantFP::get(Site.Ty, 0.0);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz (from_half $a),
  // (from_half $b)), (pair $a, $b), where = [(keeps_denormals $a)]>
  case RuleID::FoldCvtPkrtzOfHalves: {
    Value *Inner = Site.Args[0];
    Value *Inner2 = Site.Args[1];
    Value *A = nullptr, *B = nullptr;
    if (!matches(Inner, m_FromHalf(Site, m_Value(A))))
      return ISEM_MISS("operand 0 is not (from_half $a)");
    if (!matches(Inner2, m_FromHalf(Site, m_Value(B))))
      return ISEM_MISS("operand 1 is not (from_half $b)");
    if (!hasDenormalMode(Site, A, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $a) does not hold");
    return buildPair(Site.IC.Builder, A, B);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz:$call (from_half $a),
  // Literal:$b), (pair $a, (HalfTowardZero $b)), where = [(keeps_denormals
  // $call)]>
  case RuleID::FoldCvtPkrtzOfHalfAndLiteral: {
    Value *Inner = Site.Args[0];
    Value *B = Site.Args[1];
    Value *A = nullptr;
    if (!matches(Inner, m_FromHalf(Site, m_Value(A))))
      return ISEM_MISS("operand 0 is not (from_half $a)");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!hasDenormalMode(Site, &Site.II, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $call) does not hold");
    Value *HalfTowardZero = applyToElements(
        A->getType(), computeHalfTowardZero, B);
    if (!HalfTowardZero)
      return ISEM_MISS("HalfTowardZero declines these operands");
    return buildPair(Site.IC.Builder, A, HalfTowardZero);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz:$call (from_half $a),
  // Poison:$b), (pair $a, Poison), where = [(keeps_denormals $call)]>
  case RuleID::FoldCvtPkrtzOfHalfAndPoison: {
    Value *Inner = Site.Args[0];
    Value *B = Site.Args[1];
    Value *A = nullptr;
    if (!matches(Inner, m_FromHalf(Site, m_Value(A))))
      return ISEM_MISS("operand 0 is not (from_half $a)");
    if (!matches(B, m_Poison()))
      return ISEM_MISS("operand 1 ($b) is not Poison");
    if (!hasDenormalMode(Site, &Site.II, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $call) does not hold");
    return buildPair(Site.IC.Builder, A, PoisonValue::get(A->getType()));
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz:$call (from_half $a),
  // Undef:$b), (pair $a, PosZeroFP), where = [(keeps_denormals $call)]>
  case RuleID::FoldCvtPkrtzOfHalfAndUndef: {
    Value *Inner = Site.Args[0];
    Value *B = Site.Args[1];
    Value *A = nullptr;
    if (!matches(Inner, m_FromHalf(Site, m_Value(A))))
      return ISEM_MISS("operand 0 is not (from_half $a)");
    if (!matches(B, m_Undef()))
      return ISEM_MISS("operand 1 ($b) is not Undef");
    if (!hasDenormalMode(Site, &Site.II, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $call) does not hold");
    return buildPair(Site.IC.Builder, A, ConstantFP::get(A->getType(), 0.0));
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz:$call Literal:$a,
  // (from_half $b)), (pair (HalfTowardZero $a), $b), where = [(keeps_denormals
  // $call)]>
  case RuleID::FoldCvtPkrtzOfLiteralAndHalf: {
    Value *A = Site.Args[0];
    Value *Inner = Site.Args[1];
    Value *B = nullptr;
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (!matches(Inner, m_FromHalf(Site, m_Value(B))))
      return ISEM_MISS("operand 1 is not (from_half $b)");
    if (!hasDenormalMode(Site, &Site.II, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $call) does not hold");
    Value *HalfTowardZero = applyToElements(
        B->getType(), computeHalfTowardZero, A);
    if (!HalfTowardZero)
      return ISEM_MISS("HalfTowardZero declines these operands");
    return buildPair(Site.IC.Builder, HalfTowardZero, B);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz:$call Literal:$a,
  // Literal:$b), (pair (HalfTowardZero $a), (HalfTowardZero $b)), where =
  // [(keeps_denormals $call)]>
  case RuleID::FoldCvtPkrtzOfLiteralAndLiteral: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!hasDenormalMode(Site, &Site.II, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $call) does not hold");
    Value *HalfTowardZero = applyToElements(
        Type::getHalfTy(Site.II.getContext()), computeHalfTowardZero, A);
    if (!HalfTowardZero)
      return ISEM_MISS("HalfTowardZero declines these operands");
    Value *HalfTowardZero2 = applyToElements(
        Type::getHalfTy(Site.II.getContext()), computeHalfTowardZero, B);
    if (!HalfTowardZero2)
      return ISEM_MISS("HalfTowardZero declines these operands");
    return buildPair(Site.IC.Builder, HalfTowardZero, HalfTowardZero2);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz:$call Literal:$a,
  // Poison:$b), (pair (HalfTowardZero $a), Poison), where = [(keeps_denormals
  // $call)]>
  case RuleID::FoldCvtPkrtzOfLiteralAndPoison: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (!matches(B, m_Poison()))
      return ISEM_MISS("operand 1 ($b) is not Poison");
    if (!hasDenormalMode(Site, &Site.II, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $call) does not hold");
    Value *HalfTowardZero = applyToElements(
        Type::getHalfTy(Site.II.getContext()), computeHalfTowardZero, A);
    if (!HalfTowardZero)
      return ISEM_MISS("HalfTowardZero declines these operands");
    return buildPair(Site.IC.Builder, HalfTowardZero,
                     PoisonValue::get(Type::getHalfTy(Site.II.getContext())));
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz:$call Literal:$a,
  // Undef:$b), (pair (HalfTowardZero $a), PosZeroFP), where = [(keeps_denormals
  // $call)]>
  case RuleID::FoldCvtPkrtzOfLiteralAndUndef: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (!matches(B, m_Undef()))
      return ISEM_MISS("operand 1 ($b) is not Undef");
    if (!hasDenormalMode(Site, &Site.II, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $call) does not hold");
    Value *HalfTowardZero = applyToElements(
        Type::getHalfTy(Site.II.getContext()), computeHalfTowardZero, A);
    if (!HalfTowardZero)
      return ISEM_MISS("HalfTowardZero declines these operands");
    return buildPair(
        Site.IC.Builder, HalfTowardZero,
        ConstantFP::get(Type::getHalfTy(Site.II.getContext()), 0.0));
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz:$call Poison:$a,
  // (from_half $b)), (pair Poison, $b), where = [(keeps_denormals $call)]>
  case RuleID::FoldCvtPkrtzOfPoisonAndHalf: {
    Value *A = Site.Args[0];
    Value *Inner = Site.Args[1];
    Value *B = nullptr;
    if (!matches(A, m_Poison()))
      return ISEM_MISS("operand 0 ($a) is not Poison");
    if (!matches(Inner, m_FromHalf(Site, m_Value(B))))
      return ISEM_MISS("operand 1 is not (from_half $b)");
    if (!hasDenormalMode(Site, &Site.II, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $call) does not hold");
    return buildPair(Site.IC.Builder, PoisonValue::get(B->getType()), B);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz:$call Poison:$a,
  // Literal:$b), (pair Poison, (HalfTowardZero $b)), where = [(keeps_denormals
  // $call)]>
  case RuleID::FoldCvtPkrtzOfPoisonAndLiteral: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    if (!matches(A, m_Poison()))
      return ISEM_MISS("operand 0 ($a) is not Poison");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!hasDenormalMode(Site, &Site.II, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $call) does not hold");
    Value *HalfTowardZero = applyToElements(
        Type::getHalfTy(Site.II.getContext()), computeHalfTowardZero, B);
    if (!HalfTowardZero)
      return ISEM_MISS("HalfTowardZero declines these operands");
    return buildPair(Site.IC.Builder,
                     PoisonValue::get(Type::getHalfTy(Site.II.getContext())),
                     HalfTowardZero);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz:$call Undef:$a,
  // (from_half $b)), (pair PosZeroFP, $b), where = [(keeps_denormals $call)]>
  case RuleID::FoldCvtPkrtzOfUndefAndHalf: {
    Value *A = Site.Args[0];
    Value *Inner = Site.Args[1];
    Value *B = nullptr;
    if (!matches(A, m_Undef()))
      return ISEM_MISS("operand 0 ($a) is not Undef");
    if (!matches(Inner, m_FromHalf(Site, m_Value(B))))
      return ISEM_MISS("operand 1 is not (from_half $b)");
    if (!hasDenormalMode(Site, &Site.II, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $call) does not hold");
    return buildPair(Site.IC.Builder, ConstantFP::get(B->getType(), 0.0), B);
  }

  // AMDGPU/ConversionFolds.td: Fold<(int_amdgcn_cvt_pkrtz:$call Undef:$a,
  // Literal:$b), (pair PosZeroFP, (HalfTowardZero $b)), where =
  // [(keeps_denormals $call)]>
  case RuleID::FoldCvtPkrtzOfUndefAndLiteral: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    if (!matches(A, m_Undef()))
      return ISEM_MISS("operand 0 ($a) is not Undef");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!hasDenormalMode(Site, &Site.II, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $call) does not hold");
    Value *HalfTowardZero = applyToElements(
        Type::getHalfTy(Site.II.getContext()), computeHalfTowardZero, B);
    if (!HalfTowardZero)
      return ISEM_MISS("HalfTowardZero declines these operands");
    return buildPair(
        Site.IC.Builder,
        ConstantFP::get(Type::getHalfTy(Site.II.getContext()), 0.0),
        HalfTowardZero);
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByConversionMeanings(
    FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/ConversionMeanings.td: Meaning<(int_amdgcn_cvt_off_f32_i4 Literal)>
  // Checked against LLVM's InstCombine.
  case RuleID::FoldCvtOffF32I4OfConstants: {
    Value *X = Site.Args[0];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeCvtOffF32I4OfConstants, X));
  }

  // AMDGPU/ConversionMeanings.td: Meaning<(int_amdgcn_cvt_pkrtz Literal,
  // Literal)>
  // Checked against LLVM's InstCombine.
  case RuleID::FoldCvtPkrtzOfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToVectors(Site.Ty, computeCvtPkrtzOfConstants, A, B));
  }

  // AMDGPU/ConversionMeanings.td: Meaning<(int_amdgcn_trig_preop Literal,
  // Literal)>
  // Checked against LLVM's InstCombine, and captures in bjacob/goc.
  case RuleID::FoldTrigPreopOfConstants: {
    Value *X = Site.Args[0];
    Value *Segment = Site.Args[1];
    if (!isOneOf<Type::DoubleTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only double");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeTrigPreopOfConstants, X, Segment));
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByExports(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/Exports.td: Fold<(int_amdgcn_exp ?, $enabled, $unused, ?, ?, ?, ?,
  // ?), (SetOperand $unused, Poison), where = [(icmp_eq (and $enabled, 1), 0)],
  // allow = [StrictFPCalls]>
  case RuleID::FoldExpUnusedX: {
    Value *Enabled = Site.Args[1];
    Value *Unused = Site.Args[2];
    if (!holdsForAllElements(checkExpUnusedX, Enabled))
      return ISEM_MISS(
          "the guard (icmp_eq (and $enabled, 1), 0) does not hold");
    if (!isOneOf<Type::FloatTyID, 32>(Unused->getType()))
      return ISEM_MISS("no meaning lists this type, but only float, i32");
    return ISEM_WHY(
        "operand 2 is that already",
        replaceArgument(Site, 2, PoisonValue::get(Unused->getType())));
  }

  // AMDGPU/Exports.td: Fold<(int_amdgcn_exp ?, $enabled, ?, $unused, ?, ?, ?,
  // ?), (SetOperand $unused, Poison), where = [(icmp_eq (and $enabled, 2), 0)],
  // allow = [StrictFPCalls]>
  case RuleID::FoldExpUnusedY: {
    Value *Enabled = Site.Args[1];
    Value *Unused = Site.Args[3];
    if (!holdsForAllElements(checkExpUnusedY, Enabled))
      return ISEM_MISS(
          "the guard (icmp_eq (and $enabled, 2), 0) does not hold");
    if (!isOneOf<Type::FloatTyID, 32>(Unused->getType()))
      return ISEM_MISS("no meaning lists this type, but only float, i32");
    return ISEM_WHY(
        "operand 3 is that already",
        replaceArgument(Site, 3, PoisonValue::get(Unused->getType())));
  }

  // AMDGPU/Exports.td: Fold<(int_amdgcn_exp ?, $enabled, ?, ?, $unused, ?, ?,
  // ?), (SetOperand $unused, Poison), where = [(icmp_eq (and $enabled, 4), 0)],
  // allow = [StrictFPCalls]>
  case RuleID::FoldExpUnusedZ: {
    Value *Enabled = Site.Args[1];
    Value *Unused = Site.Args[4];
    if (!holdsForAllElements(checkExpUnusedZ, Enabled))
      return ISEM_MISS(
          "the guard (icmp_eq (and $enabled, 4), 0) does not hold");
    if (!isOneOf<Type::FloatTyID, 32>(Unused->getType()))
      return ISEM_MISS("no meaning lists this type, but only float, i32");
    return ISEM_WHY(
        "operand 4 is that already",
        replaceArgument(Site, 4, PoisonValue::get(Unused->getType())));
  }

  // AMDGPU/Exports.td: Fold<(int_amdgcn_exp ?, $enabled, ?, ?, ?, $unused, ?,
  // ?), (SetOperand $unused, Poison), where = [(icmp_eq (and $enabled, 8), 0)],
  // allow = [StrictFPCalls]>
  case RuleID::FoldExpUnusedW: {
    Value *Enabled = Site.Args[1];
    Value *Unused = Site.Args[5];
    if (!holdsForAllElements(checkExpUnusedW, Enabled))
      return ISEM_MISS(
          "the guard (icmp_eq (and $enabled, 8), 0) does not hold");
    if (!isOneOf<Type::FloatTyID, 32>(Unused->getType()))
      return ISEM_MISS("no meaning lists this type, but only float, i32");
    return ISEM_WHY(
        "operand 5 is that already",
        replaceArgument(Site, 5, PoisonValue::get(Unused->getType())));
  }

  // AMDGPU/Exports.td: Fold<(int_amdgcn_exp_compr ?, $enabled, $unused, ?, ?,
  // ?), (SetOperand $unused, Poison), where = [(icmp_eq (and $enabled, 3), 0)],
  // allow = [StrictFPCalls]>
  case RuleID::FoldExpComprUnusedXY: {
    Value *Enabled = Site.Args[1];
    Value *Unused = Site.Args[2];
    if (!holdsForAllElements(checkExpComprUnusedXY, Enabled))
      return ISEM_MISS(
          "the guard (icmp_eq (and $enabled, 3), 0) does not hold");
    if (!hasSize<2>(Unused->getType()) ||
        !hasElementOf<Type::HalfTyID, 16>(Unused->getType()))
      return ISEM_MISS("no meaning lists this type, but only half, i16");
    return ISEM_WHY(
        "operand 2 is that already",
        replaceArgument(Site, 2, PoisonValue::get(Unused->getType())));
  }

  // AMDGPU/Exports.td: Fold<(int_amdgcn_exp_compr ?, $enabled, ?, $unused, ?,
  // ?), (SetOperand $unused, Poison), where = [(icmp_eq (and $enabled, 12),
  // 0)], allow = [StrictFPCalls]>
  case RuleID::FoldExpComprUnusedZW: {
    Value *Enabled = Site.Args[1];
    Value *Unused = Site.Args[3];
    if (!holdsForAllElements(checkExpComprUnusedZW, Enabled))
      return ISEM_MISS(
          "the guard (icmp_eq (and $enabled, 12), 0) does not hold");
    if (!hasSize<2>(Unused->getType()) ||
        !hasElementOf<Type::HalfTyID, 16>(Unused->getType()))
      return ISEM_MISS("no meaning lists this type, but only half, i16");
    return ISEM_WHY(
        "operand 3 is that already",
        replaceArgument(Site, 3, PoisonValue::get(Unused->getType())));
  }

  // AMDGPU/Exports.td: Fold<(int_amdgcn_exp_row ?, $enabled, $unused, ?, ?, ?,
  // ?, ?), (SetOperand $unused, Poison), where = [(icmp_eq (and $enabled, 1),
  // 0)], allow = [StrictFPCalls]>
  case RuleID::FoldExpRowUnusedX: {
    Value *Enabled = Site.Args[1];
    Value *Unused = Site.Args[2];
    if (!holdsForAllElements(checkExpUnusedX, Enabled))
      return ISEM_MISS(
          "the guard (icmp_eq (and $enabled, 1), 0) does not hold");
    if (!isOneOf<Type::FloatTyID, 32>(Unused->getType()))
      return ISEM_MISS("no meaning lists this type, but only float, i32");
    return ISEM_WHY(
        "operand 2 is that already",
        replaceArgument(Site, 2, PoisonValue::get(Unused->getType())));
  }

  // AMDGPU/Exports.td: Fold<(int_amdgcn_exp_row ?, $enabled, ?, $unused, ?, ?,
  // ?, ?), (SetOperand $unused, Poison), where = [(icmp_eq (and $enabled, 2),
  // 0)], allow = [StrictFPCalls]>
  case RuleID::FoldExpRowUnusedY: {
    Value *Enabled = Site.Args[1];
    Value *Unused = Site.Args[3];
    if (!holdsForAllElements(checkExpUnusedY, Enabled))
      return ISEM_MISS(
          "the guard (icmp_eq (and $enabled, 2), 0) does not hold");
    if (!isOneOf<Type::FloatTyID, 32>(Unused->getType()))
      return ISEM_MISS("no meaning lists this type, but only float, i32");
    return ISEM_WHY(
        "operand 3 is that already",
        replaceArgument(Site, 3, PoisonValue::get(Unused->getType())));
  }

  // AMDGPU/Exports.td: Fold<(int_amdgcn_exp_row ?, $enabled, ?, ?, $unused, ?,
  // ?, ?), (SetOperand $unused, Poison), where = [(icmp_eq (and $enabled, 4),
  // 0)], allow = [StrictFPCalls]>
  case RuleID::FoldExpRowUnusedZ: {
    Value *Enabled = Site.Args[1];
    Value *Unused = Site.Args[4];
    if (!holdsForAllElements(checkExpUnusedZ, Enabled))
      return ISEM_MISS(
          "the guard (icmp_eq (and $enabled, 4), 0) does not hold");
    if (!isOneOf<Type::FloatTyID, 32>(Unused->getType()))
      return ISEM_MISS("no meaning lists this type, but only float, i32");
    return ISEM_WHY(
        "operand 4 is that already",
        replaceArgument(Site, 4, PoisonValue::get(Unused->getType())));
  }

  // AMDGPU/Exports.td: Fold<(int_amdgcn_exp_row ?, $enabled, ?, ?, ?, $unused,
  // ?, ?), (SetOperand $unused, Poison), where = [(icmp_eq (and $enabled, 8),
  // 0)], allow = [StrictFPCalls]>
  case RuleID::FoldExpRowUnusedW: {
    Value *Enabled = Site.Args[1];
    Value *Unused = Site.Args[5];
    if (!holdsForAllElements(checkExpUnusedW, Enabled))
      return ISEM_MISS(
          "the guard (icmp_eq (and $enabled, 8), 0) does not hold");
    if (!isOneOf<Type::FloatTyID, 32>(Unused->getType()))
      return ISEM_MISS("no meaning lists this type, but only float, i32");
    return ISEM_WHY(
        "operand 5 is that already",
        replaceArgument(Site, 5, PoisonValue::get(Unused->getType())));
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByFloatMeanings(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_cubeid Literal, Literal,
  // Literal)>
  // Checked against results captured on a gfx1201 in bjacob/goc.
  case RuleID::FoldCubeidOfConstants: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    Value *Z = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeCubeidOfConstants, X, Y, Z));
  }

  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_cubema Literal, Literal,
  // Literal)>
  // Checked against results captured on a gfx1201 in bjacob/goc.
  case RuleID::FoldCubemaOfConstants: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    Value *Z = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeCubemaOfConstants, X, Y, Z));
  }

  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_cubesc Literal, Literal,
  // Literal)>
  // Checked against results captured on a gfx1201 in bjacob/goc.
  case RuleID::FoldCubescOfConstants: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    Value *Z = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeCubescOfConstants, X, Y, Z));
  }

  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_cubetc Literal, Literal,
  // Literal)>
  // Checked against results captured on a gfx1201 in bjacob/goc.
  case RuleID::FoldCubetcOfConstants: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    Value *Z = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeCubetcOfConstants, X, Y, Z));
  }

  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_exp2 Literal)>
  // Checked against LLVM's InstCombine.
  case RuleID::FoldExp2OfConstants: {
    Value *X = Site.Args[0];
    if (!isOneOf<Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only half");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeExp2OfConstants, X));
  }

  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_exp2 Literal)>
  // Checked against LLVM's InstCombine.
  case RuleID::FoldExp2OfConstants2: {
    Value *X = Site.Args[0];
    if (!isOneOf<Type::FloatTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeExp2OfConstants2, X));
  }

  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_fma_legacy Literal, Literal,
  // Literal)>
  // Checked against results captured on a gfx1201 in bjacob/goc.
  case RuleID::FoldFmaLegacyOfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *C = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeFmaLegacyOfConstants, A, B, C));
  }

  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_fmed3 Literal, Literal,
  // Literal)>
  // Checked against LLVM's InstCombine.
  case RuleID::FoldFmed3OfConstants: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    Value *Z = Site.Args[2];
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToVectors(Site.Ty, computeFmed3OfConstants, X, Y, Z));
  }

  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_fmul_legacy Literal, Literal)>
  // Checked against results captured on a gfx1201 in bjacob/goc.
  case RuleID::FoldFmulLegacyOfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeFmulLegacyOfConstants, A, B));
  }

  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_log Literal)>
  // Checked against LLVM's InstCombine.
  case RuleID::FoldLogOfConstants: {
    Value *X = Site.Args[0];
    if (!isOneOf<Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only half");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeLogOfConstants, X));
  }

  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_log Literal)>
  // Checked against LLVM's InstCombine.
  case RuleID::FoldLogOfConstants2: {
    Value *X = Site.Args[0];
    if (!isOneOf<Type::FloatTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeLogOfConstants2, X));
  }

  // AMDGPU/FloatMeanings.td: Meaning<(int_amdgcn_sin Literal)>
  // Checked against results captured on a gfx1201 in bjacob/goc.
  case RuleID::FoldSinOfConstants: {
    Value *X = Site.Args[0];
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSinOfConstants, X));
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByImages(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/Images.td: Fold<(ImageWithLod AnyZeroFP), (DropOperand), allow =
  // [StrictFPCalls]>
  case RuleID::FoldImageLodOfZero:
  // AMDGPU/Images.td: Fold<(ImageWithBias AnyZeroFP), (DropOperand), allow =
  // [StrictFPCalls]>
  case RuleID::FoldImageBiasOfZero: {
    if (!matches(Site.Args[0], m_AnyZeroFP()))
      return ISEM_MISS("it is not AnyZeroFP");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Args[0]->getType()))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    return Site.dropOperand();
  }

  // AMDGPU/Images.td: Fold<(ImageWithMip Zero), (DropOperand), allow =
  // [StrictFPCalls]>
  case RuleID::FoldImageMipOfZero: {
    if (!matches(Site.Args[0], m_ZeroInt()))
      return ISEM_MISS("it is not Zero");
    if (!isOneOf<16, 32>(Site.Args[0]->getType()))
      return ISEM_MISS("no meaning lists this type, but only i16, i32");
    return Site.dropOperand();
  }

  // AMDGPU/Images.td: Fold<(ImageWithOffset Zero), (DropOperand), allow =
  // [StrictFPCalls]>
  case RuleID::FoldImageOffsetOfZero: {
    if (!matches(Site.Args[0], m_ZeroInt()))
      return ISEM_MISS("it is not Zero");
    return Site.dropOperand();
  }

  // AMDGPU/Images.td: Fold<(ImageSampleAddress (f32 (from_half $x))),
  // (ImageSampleAddress $x), when = (all HasA16), allow = [StrictFPCalls]>
  case RuleID::FoldImageSampleA16: {
    Value *Inner = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Inner, m_FromHalf(Site, m_Value(X))))
      return ISEM_MISS("it is not (from_half $x)");
    if (!Inner->getType()->getScalarType()->isFloatTy())
      return ISEM_MISS("it is not of type float");
    if (!meetsHasA16(Site))
      return nullptr;
    return X;
  }

  // AMDGPU/Images.td: Fold<(ImageTexelAddress (i32 (from_i16 $x))),
  // (ImageTexelAddress $x), when = (all HasA16), allow = [StrictFPCalls]>
  case RuleID::FoldImageTexelA16: {
    Value *Inner = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Inner, m_FromI16(m_Value(X))))
      return ISEM_MISS("it is not (from_i16 $x)");
    if (!Inner->getType()->isIntOrIntVectorTy(32))
      return ISEM_MISS("it is not of type i32");
    if (!meetsHasA16(Site))
      return nullptr;
    return X;
  }

  // AMDGPU/Images.td: Fold<(ImageTexelAddress (OneUse (i32 (sext (Scalar (i16
  // $x)))))), (ImageTexelAddress $x), when = (all HasA16, HasSmallImages, (not
  // SupportsSRAMECC)), allow = [StrictFPCalls]>
  // A negative number is beyond the image either way.
  case RuleID::FoldImageSignedTexelA16: {
    Value *Inner = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Inner, m_SExt(m_Value(X))))
      return ISEM_MISS("it is not (sext $x)");
    if (!Inner->hasOneUse())
      return ISEM_MISS("it has other uses");
    if (!Inner->getType()->isIntOrIntVectorTy(32))
      return ISEM_MISS("it is not of type i32");
    if (!X->getType()->isIntegerTy(16))
      return ISEM_MISS("operand 0 ($x) of it is not of type i16");
    if (!meetsHasA16(Site))
      return nullptr;
    if (!meetsHasSmallImages(Site))
      return nullptr;
    if (!meetsNotSupportsSRAMECC(Site))
      return nullptr;
    return X;
  }

  // AMDGPU/Images.td: Fold<(ImageTexelAddress (OneUse (i32 (from_any_i16
  // $x)))), (ImageTexelAddress $x), when = (all HasA16, HasSmallImages,
  // IsGFX10Plus), allow = [StrictFPCalls]>
  // A negative number is beyond the image either way.
  case RuleID::FoldImageMixedTexelA16: {
    Value *Inner = Site.Args[0];
    Value *X = nullptr;
    if (((ISEM_WHY("it is not (from_i16 $x), and no other variant matches",
                   !matches(Inner, m_FromI16(m_Value(X)))) ||
          ISEM_WHY("it has other uses, and no other variant matches",
                   !hasOneUseOrIsConstant(Inner)) ||
          ISEM_WHY("it is not of type i32, and no other variant matches",
                   !Inner->getType()->isIntOrIntVectorTy(32)) ||
          ISEM_WHY("operand 0 ($x) of it is not of type i16, and no "
                   "other variant matches",
                   !X->getType()->isIntegerTy(16))) &&
         (!matches(Inner, m_SExt(m_Value(X))) ||
          ISEM_WHY("it has other uses, and no other variant matches",
                   !Inner->hasOneUse()) ||
          ISEM_WHY("it is not of type i32, and no other variant matches",
                   !Inner->getType()->isIntOrIntVectorTy(32)) ||
          ISEM_WHY("operand 0 ($x) of it is not of type i16, and no "
                   "other variant matches",
                   !X->getType()->isIntegerTy(16)))))
      return nullptr;
    if (!meetsHasA16(Site))
      return nullptr;
    if (!meetsHasSmallImages(Site))
      return nullptr;
    if (!meetsIsGFX10Plus(Site))
      return nullptr;
    return X;
  }

  // AMDGPU/Images.td: Fold<(ImageGradients (f32 (from_half $x))),
  // (ImageGradients $x), when = (all HasG16), allow = [StrictFPCalls]>
  case RuleID::FoldImageG16: {
    Value *Inner = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Inner, m_FromHalf(Site, m_Value(X))))
      return ISEM_MISS("it is not (from_half $x)");
    if (!Inner->getType()->getScalarType()->isFloatTy())
      return ISEM_MISS("it is not of type float");
    if (!meetsHasG16(Site))
      return nullptr;
    return X;
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByInputUses(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/InputUses.td: Reads<ClusterIdX>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldClusterIdXPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-cluster-id-x"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-cluster-id-x\"> does not "
          "hold, as the function lacks amdgpu-no-cluster-id-x");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<ClusterIdY>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldClusterIdYPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-cluster-id-y"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-cluster-id-y\"> does not "
          "hold, as the function lacks amdgpu-no-cluster-id-y");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<ClusterIdZ>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldClusterIdZPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-cluster-id-z"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-cluster-id-z\"> does not "
          "hold, as the function lacks amdgpu-no-cluster-id-z");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<DispatchId>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldDispatchIdPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-dispatch-id"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-dispatch-id\"> does not "
          "hold, as the function lacks amdgpu-no-dispatch-id");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<DispatchPtr>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldDispatchPtrPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-dispatch-ptr"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-dispatch-ptr\"> does not "
          "hold, as the function lacks amdgpu-no-dispatch-ptr");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<ImplicitArgPtr>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldImplicitargPtrPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-implicitarg-ptr"))
      return ISEM_MISS(
          "the condition "
          "FunctionHas<\"amdgpu-no-implicitarg-ptr\"> does not "
          "hold, as the function lacks " "amdgpu-no-implicitarg-ptr");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<LDSKernelId>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldLdsKernelIdPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-lds-kernel-id"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-lds-kernel-id\"> does not "
          "hold, as the function lacks amdgpu-no-lds-kernel-id");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<QueuePtr>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldQueuePtrPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-queue-ptr"))
      return ISEM_MISS(
          "the condition FunctionHas<\"amdgpu-no-queue-ptr\"> "
          "does not hold, as the function lacks " "amdgpu-no-queue-ptr");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<WorkGroupIdX>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldWorkgroupIdXPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-workgroup-id-x"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-workgroup-id-x\"> does not "
          "hold, as the function lacks amdgpu-no-workgroup-id-x");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<WorkGroupIdY>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldWorkgroupIdYPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-workgroup-id-y"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-workgroup-id-y\"> does not "
          "hold, as the function lacks amdgpu-no-workgroup-id-y");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<WorkGroupIdZ>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldWorkgroupIdZPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-workgroup-id-z"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-workgroup-id-z\"> does not "
          "hold, as the function lacks amdgpu-no-workgroup-id-z");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<WorkItemIdX>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldWorkitemIdXPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-workitem-id-x"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-workitem-id-x\"> does not "
          "hold, as the function lacks amdgpu-no-workitem-id-x");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<WorkItemIdY>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldWorkitemIdYPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-workitem-id-y"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-workitem-id-y\"> does not "
          "hold, as the function lacks amdgpu-no-workitem-id-y");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/InputUses.td: Reads<WorkItemIdZ>
  // Reading an input after promising not to is undefined.
  case RuleID::FoldWorkitemIdZPromisedUnused: {
    if (!Site.F.hasFnAttribute("amdgpu-no-workitem-id-z"))
      return ISEM_MISS(
          "the condition " "FunctionHas<\"amdgpu-no-workitem-id-z\"> does not "
          "hold, as the function lacks amdgpu-no-workitem-id-z");
    if (isEntryFunction(Site.F))
      return ISEM_MISS(
          "the condition (not InEntryFunction) does not hold, "
          "as the function is an entry function");
    return PoisonValue::get(Site.Ty);
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByIntegerFolds(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_is_private Poison), (Use Poison),
  // allow = [StrictFPCalls]>
  case RuleID::FoldIsPrivateOfPoison:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_is_shared Poison), (Use Poison),
  // allow = [StrictFPCalls]>
  case RuleID::FoldIsSharedOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_is_private NullPtr), (Use False),
  // allow = [StrictFPCalls]>
  case RuleID::FoldIsPrivateOfNull:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_is_shared NullPtr), (Use False),
  // allow = [StrictFPCalls]>
  case RuleID::FoldIsSharedOfNull: {
    if (!isa<ConstantPointerNull>(Site.Args[0]))
      return ISEM_MISS("operand 0 is not NullPtr");
    return ConstantInt::get(Site.Ty, 0);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_is_private Undef), (Use Undef),
  // allow = [StrictFPCalls]>
  case RuleID::FoldIsPrivateOfUndef:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_is_shared Undef), (Use Undef),
  // allow = [StrictFPCalls]>
  case RuleID::FoldIsSharedOfUndef: {
    if (!matches(Site.Args[0], m_Undef()))
      return ISEM_MISS("operand 0 is not Undef");
    return UndefValue::get(Site.Ty);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_make_buffer_rsrc Poison, ?, ?, ?),
  // (Use Poison), allow = [StrictFPCalls]>
  case RuleID::FoldMakeBufferRsrcOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!isOneOf<PointerIn{0}, PointerIn{1}, PointerIn{4}, PointerIn{7},
                 PointerIn{8}>(Site.Ty) ||
        !isOneOf<PointerIn{0}, PointerIn{1}, PointerIn{4}, PointerIn{7},
                 PointerIn{8}>(Site.Args[0]->getType()))
      return ISEM_MISS("no meaning lists these types");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_prng_b32 Poison), (Use Poison),
  // allow = [StrictFPCalls]>
  case RuleID::FoldPrngOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_prng_b32 Undef), (Use Undef),
  // allow = [StrictFPCalls]>
  case RuleID::FoldPrngOfUndef: {
    if (!matches(Site.Args[0], m_Undef()))
      return ISEM_MISS("operand 0 is not Undef");
    return UndefValue::get(Site.Ty);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sbfe Poison, ?, ?), (Use Poison),
  // allow = [StrictFPCalls]>
  case RuleID::FoldSbfeOfPoison:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_ubfe Poison, ?, ?), (Use Poison),
  // allow = [StrictFPCalls]>
  case RuleID::FoldUbfeOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!isOneOf<32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i32, i64");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sbfe ?, ?, Zero), (Use Zero),
  // allow = [StrictFPCalls]>
  case RuleID::FoldSbfeOfZeroWidth:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_ubfe ?, ?, Zero), (Use Zero),
  // allow = [StrictFPCalls]>
  case RuleID::FoldUbfeOfZeroWidth: {
    if (!matches(Site.Args[2], m_ZeroInt()))
      return ISEM_MISS("operand 2 is not Zero");
    if (!isOneOf<32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i32, i64");
    return ConstantInt::get(Site.Ty, 0);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sbfe (i32 ?), ?, Literal:$width),
  // (Use Zero), where = [(icmp_eq (and $width, 31), 0)], allow =
  // [StrictFPCalls]>
  // The instruction reads five bits of the width.
  case RuleID::FoldSbfeOfWrappedWidth:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_ubfe (i32 ?), ?, Literal:$width),
  // (Use Zero), where = [(icmp_eq (and $width, 31), 0)], allow =
  // [StrictFPCalls]>
  // The instruction reads five bits of the width.
  case RuleID::FoldUbfeOfWrappedWidth: {
    Value *Width = Site.Args[2];
    if (!isLiteral(Width))
      return ISEM_MISS("operand 2 ($width) is not a literal number");
    if (!Site.Args[0]->getType()->isIntOrIntVectorTy(32))
      return ISEM_MISS("operand 0 is not of type i32");
    if (!holdsForAllElements(checkSbfeOfWrappedWidth, Width))
      return ISEM_MISS("the guard (icmp_eq (and $width, 31), 0) does not hold");
    if (!hasSize<1>(Site.Ty))
      return ISEM_MISS("no meaning lists these types");
    return ConstantInt::get(Site.Ty, 0);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sbfe (Scalar
  // (OfTypes<[llvm_i32_ty, llvm_i64_ty]> $x)), ?, Literal:$width), (SetOperand
  // $width, (WrappedCount $width, (width_of $x))), allow = [StrictFPCalls]>
  case RuleID::FoldSbfeMaskWidth:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_ubfe (Scalar
  // (OfTypes<[llvm_i32_ty, llvm_i64_ty]> $x)), ?, Literal:$width), (SetOperand
  // $width, (WrappedCount $width, (width_of $x))), allow = [StrictFPCalls]>
  case RuleID::FoldUbfeMaskWidth: {
    Value *X = Site.Args[0];
    Value *Width = Site.Args[2];
    if (!isOneOf<32, 64>(X->getType()))
      return ISEM_MISS("operand 0 ($x) is not i32 or i64");
    if (!isLiteral(Width))
      return ISEM_MISS("operand 2 ($width) is not a literal number");
    Value *WrappedCount = applyToElements(
        Width->getType(), computeWrappedCount, Width,
        makeAnswer(Site, getElementWidth(Site, X)));
    if (!WrappedCount)
      return ISEM_MISS("WrappedCount declines these operands");
    return ISEM_WHY("operand 2 is that already",
                    replaceArgument(Site, 2, WrappedCount));
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sbfe (Scalar
  // (OfTypes<[llvm_i32_ty, llvm_i64_ty]> $x)), Literal:$offset, ?), (SetOperand
  // $offset, (WrappedCount $offset, (width_of $x))), allow = [StrictFPCalls]>
  case RuleID::FoldSbfeMaskOffset:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_ubfe (Scalar
  // (OfTypes<[llvm_i32_ty, llvm_i64_ty]> $x)), Literal:$offset, ?), (SetOperand
  // $offset, (WrappedCount $offset, (width_of $x))), allow = [StrictFPCalls]>
  case RuleID::FoldUbfeMaskOffset: {
    Value *X = Site.Args[0];
    Value *Offset = Site.Args[1];
    if (!isOneOf<32, 64>(X->getType()))
      return ISEM_MISS("operand 0 ($x) is not i32 or i64");
    if (!isLiteral(Offset))
      return ISEM_MISS("operand 1 ($offset) is not a literal number");
    Value *WrappedCount = applyToElements(
        Offset->getType(), computeWrappedCount, Offset,
        makeAnswer(Site, getElementWidth(Site, X)));
    if (!WrappedCount)
      return ISEM_MISS("WrappedCount declines these operands");
    return ISEM_WHY("operand 1 is that already",
                    replaceArgument(Site, 1, WrappedCount));
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sbfe (Scalar
  // (OfTypes<[llvm_i32_ty, llvm_i64_ty]> $x)), Literal:$offset,
  // Literal:$width), (ashr $x, (AsShift $offset)), where = [(all (icmp_ult
  // $offset, (width_of $x)), (icmp_ult (sub $width, 1), (sub (width_of $x),
  // 1))), (icmp_uge (add $offset, $width), (width_of $x))], allow =
  // [StrictFPCalls]>
  case RuleID::FoldSbfeToShift: {
    Value *X = Site.Args[0];
    Value *Offset = Site.Args[1];
    Value *Width = Site.Args[2];
    if (!isOneOf<32, 64>(X->getType()))
      return ISEM_MISS("operand 0 ($x) is not i32 or i64");
    if (!isLiteral(Offset))
      return ISEM_MISS("operand 1 ($offset) is not a literal number");
    if (!isLiteral(Width))
      return ISEM_MISS("operand 2 ($width) is not a literal number");
    if (!holdsForAllElements(checkSbfeToShiftTest1, Offset,
                             makeAnswer(Site, getElementWidth(Site, X)), Width))
      return ISEM_MISS(
          "the guard (all (icmp_ult $offset, (width_of $x)), "
          "(icmp_ult (sub $width, 1), (sub (width_of $x), 1))) "
          "does not hold");
    if (!holdsForAllElements(checkSbfeToShiftTest2, Offset, Width,
                             makeAnswer(Site, getElementWidth(Site, X))))
      return ISEM_MISS(
          "the guard (icmp_uge (add $offset, $width), "
          "(width_of $x)) does not hold");
    Value *AsShift = applyToElements(Site.Ty, computeAsShift, Offset);
    if (!AsShift)
      return ISEM_MISS("AsShift declines these operands");
    return Site.IC.Builder.CreateAShr(X, AsShift);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sbfe (Scalar
  // (OfTypes<[llvm_i32_ty, llvm_i64_ty]> $x)), Literal:$offset,
  // Literal:$width), (ashr (shl $x, (BitsAbove $offset, $width, (width_of
  // $x))), (BitsBeside $width, (width_of $x))), where = [(all (icmp_ult
  // $offset, (width_of $x)), (icmp_ult (sub $width, 1), (sub (width_of $x),
  // 1))), (icmp_ult (add $offset, $width), (width_of $x))], allow =
  // [StrictFPCalls]>
  case RuleID::FoldSbfeToShifts: {
    Value *X = Site.Args[0];
    Value *Offset = Site.Args[1];
    Value *Width = Site.Args[2];
    if (!isOneOf<32, 64>(X->getType()))
      return ISEM_MISS("operand 0 ($x) is not i32 or i64");
    if (!isLiteral(Offset))
      return ISEM_MISS("operand 1 ($offset) is not a literal number");
    if (!isLiteral(Width))
      return ISEM_MISS("operand 2 ($width) is not a literal number");
    if (!holdsForAllElements(checkSbfeToShiftTest1, Offset,
                             makeAnswer(Site, getElementWidth(Site, X)), Width))
      return ISEM_MISS(
          "the guard (all (icmp_ult $offset, (width_of $x)), "
          "(icmp_ult (sub $width, 1), (sub (width_of $x), 1))) "
          "does not hold");
    if (!holdsForAllElements(checkSbfeToShiftsTest2, Offset, Width,
                             makeAnswer(Site, getElementWidth(Site, X))))
      return ISEM_MISS(
          "the guard (icmp_ult (add $offset, $width), "
          "(width_of $x)) does not hold");
    Value *BitsAbove = applyToElements(
        Site.Ty, computeBitsAbove, Offset, Width,
        makeAnswer(Site, getElementWidth(Site, X)));
    if (!BitsAbove)
      return ISEM_MISS("BitsAbove declines these operands");
    Value *BitsBeside = applyToElements(
        Site.Ty, computeBitsBeside, Width,
        makeAnswer(Site, getElementWidth(Site, X)));
    if (!BitsBeside)
      return ISEM_MISS("BitsBeside declines these operands");
    Value *Part = Site.IC.Builder.CreateShl(X, BitsAbove);
    return Site.IC.Builder.CreateAShr(Part, BitsBeside);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sdot2 (EitherOrder ?, Zero), $sum,
  // ?), (Use $sum), allow = [StrictFPCalls]>
  case RuleID::FoldSdot2OfZero:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_udot2 (EitherOrder ?, Zero), $sum,
  // ?), (Use $sum), allow = [StrictFPCalls]>
  case RuleID::FoldUdot2OfZero: {
    Value *Sum = Site.Args[2];
    if ((ISEM_WHY("operand 1 is not Zero, and no other variant matches",
                  !matches(Site.Args[1], m_ZeroInt())) &&
         !matches(Site.Args[0], m_ZeroInt())))
      return nullptr;
    return Sum;
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sdot2 AnyConstant:$c, $x, $sum,
  // $clamp), (int_amdgcn_sdot2 $x, $c, $sum, $clamp), where = [(not
  // (is_constant $x))], allow = [StrictFPCalls, StrictFPResult]>
  case RuleID::FoldSdot2ConstantToRight:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_udot2 AnyConstant:$c, $x, $sum,
  // $clamp), (int_amdgcn_udot2 $x, $c, $sum, $clamp), where = [(not
  // (is_constant $x))], allow = [StrictFPCalls, StrictFPResult]>
  case RuleID::FoldUdot2ConstantToRight: {
    Value *C = Site.Args[0];
    Value *X = Site.Args[1];
    Value *Sum = Site.Args[2];
    Value *Clamp = Site.Args[3];
    if (!matches(C, m_ImmConstant()))
      return ISEM_MISS("operand 0 ($c) is not a constant");
    if (isa<Constant>(X))
      return ISEM_MISS("the guard (not (is_constant $x)) does not hold");
    Value *Result = buildCall(Site, Site.Ty, getID(Site.II),
                              {X, C, Sum, Clamp});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/IntegerFolds.td: Fold<(add (EitherOrder (OneUse (int_amdgcn_sdot2
  // $a, $b, Literal:$sum, False)):$dot, Literal:$c)), (int_amdgcn_sdot2 $a, $b,
  // (WrappedSum $sum, $c), False), where = [(in_same_block $dot), (any
  // (IsInlineInteger (add $sum, $c)), (not (IsInlineInteger $sum)), (not (any
  // (IsInlineInteger $c), (all (is_uniform $a), (is_uniform $b)))))], allow =
  // [StrictFPCalls]>
  case RuleID::FoldSdot2PlusConstant:
  // AMDGPU/IntegerFolds.td: Fold<(add (EitherOrder (OneUse (int_amdgcn_udot2
  // $a, $b, Literal:$sum, False)):$dot, Literal:$c)), (int_amdgcn_udot2 $a, $b,
  // (WrappedSum $sum, $c), False), where = [(in_same_block $dot), (any
  // (IsInlineInteger (add $sum, $c)), (not (IsInlineInteger $sum)), (not (any
  // (IsInlineInteger $c), (all (is_uniform $a), (is_uniform $b)))))], allow =
  // [StrictFPCalls]>
  case RuleID::FoldUdot2PlusConstant: {
    Value *Dot = nullptr, *C = nullptr, *A = nullptr, *B = nullptr,
          *Sum = nullptr;
    if (((!matches(Site.Root, m_Add(m_Value(Dot), m_Value(C))) ||
          ISEM_WHY("operand 0 ($dot) of the user is not a plain call of "
                   "the same intrinsic, and no other variant matches",
                   !isCallOf(Dot, getID(Site.II))) ||
          !capture(getArgument(Dot, 0), A) ||
          !capture(getArgument(Dot, 1), B) ||
          !capture(getArgument(Dot, 2), Sum) ||
          ISEM_WHY("operand 0 ($dot) of the user has other uses, and no "
                   "other variant matches",
                   !Dot->hasOneUse()) ||
          ISEM_WHY("operand 1 ($c) of the user is not a literal number, "
                   "and no other variant matches",
                   !isLiteral(C)) ||
          ISEM_WHY("operand 2 ($sum) of operand 0 ($dot) of the user is "
                   "not a literal number, and no other variant matches",
                   !isLiteral(Sum)) ||
          ISEM_WHY("operand 3 of operand 0 ($dot) of the user is not "
                   "False, and no other variant matches",
                   !matches(getArgument(Dot, 3), m_ZeroInt())) ||
          ISEM_WHY("the guard (in_same_block $dot) does not hold",
                   !isInSameBlock(Site, Dot)) ||
          ISEM_WHY("the guard (any (IsInlineInteger (add $sum, $c)), "
                   "(not (IsInlineInteger $sum)), (not (any "
                   "(IsInlineInteger $c), (all (is_uniform $a), "
                   "(is_uniform $b))))) does not hold",
                   !holdsForAllElements(
                       checkSdot2PlusConstantTest2, Sum, C,
                       makeAnswer(Site, isUniform(Site, A)),
                       makeAnswer(Site, isUniform(Site, B))))) &&
         (!matches(Site.Root, m_Add(m_Value(C), m_Value(Dot))) ||
          !isLiteral(C) || !isCallOf(Dot, getID(Site.II)) ||
          !capture(getArgument(Dot, 0), A) ||
          !capture(getArgument(Dot, 1), B) ||
          !capture(getArgument(Dot, 2), Sum) ||
          ISEM_WHY("operand 1 ($dot) of the user has other uses, and no "
                   "other variant matches",
                   !Dot->hasOneUse()) ||
          !isLiteral(Sum) || !matches(getArgument(Dot, 3), m_ZeroInt()) ||
          ISEM_WHY("the guard (in_same_block $dot) does not hold",
                   !isInSameBlock(Site, Dot)) ||
          ISEM_WHY("the guard (any (IsInlineInteger (add $sum, $c)), "
                   "(not (IsInlineInteger $sum)), (not (any "
                   "(IsInlineInteger $c), (all (is_uniform $a), "
                   "(is_uniform $b))))) does not hold",
                   !holdsForAllElements(
                       checkSdot2PlusConstantTest2, Sum, C,
                       makeAnswer(Site, isUniform(Site, A)),
                       makeAnswer(Site, isUniform(Site, B)))))))
      return nullptr;
    Value *WrappedSum = applyToElements(Site.Ty, computeWrappedSum, Sum, C);
    if (!WrappedSum)
      return ISEM_MISS("WrappedSum declines these operands");
    Value *Result = buildCall(
        Site, Site.Ty, getID(Site.II),
        {A, B, WrappedSum,
         ConstantInt::get(IntegerType::get(Site.II.getContext(), 1), 0)});
    return Result;
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sdot4 (EitherOrder ?, Zero), $sum,
  // ?), (Use $sum), allow = [StrictFPCalls]>
  case RuleID::FoldSdot4OfZero:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sdot8 (EitherOrder ?, Zero), $sum,
  // ?), (Use $sum), allow = [StrictFPCalls]>
  case RuleID::FoldSdot8OfZero:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_udot4 (EitherOrder ?, Zero), $sum,
  // ?), (Use $sum), allow = [StrictFPCalls]>
  case RuleID::FoldUdot4OfZero:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_udot8 (EitherOrder ?, Zero), $sum,
  // ?), (Use $sum), allow = [StrictFPCalls]>
  case RuleID::FoldUdot8OfZero: {
    Value *Sum = Site.Args[2];
    if ((ISEM_WHY("operand 1 is not Zero, and no other variant matches",
                  !matches(Site.Args[1], m_ZeroInt())) &&
         !matches(Site.Args[0], m_ZeroInt())))
      return nullptr;
    return Sum;
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sdot4 AnyConstant:$c, $x, $sum,
  // $clamp), (int_amdgcn_sdot4 $x, $c, $sum, $clamp), where = [(not
  // (is_constant $x))], allow = [StrictFPCalls, StrictFPResult]>
  case RuleID::FoldSdot4ConstantToRight:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_sdot8 AnyConstant:$c, $x, $sum,
  // $clamp), (int_amdgcn_sdot8 $x, $c, $sum, $clamp), where = [(not
  // (is_constant $x))], allow = [StrictFPCalls, StrictFPResult]>
  case RuleID::FoldSdot8ConstantToRight:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_udot4 AnyConstant:$c, $x, $sum,
  // $clamp), (int_amdgcn_udot4 $x, $c, $sum, $clamp), where = [(not
  // (is_constant $x))], allow = [StrictFPCalls, StrictFPResult]>
  case RuleID::FoldUdot4ConstantToRight:
  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_udot8 AnyConstant:$c, $x, $sum,
  // $clamp), (int_amdgcn_udot8 $x, $c, $sum, $clamp), where = [(not
  // (is_constant $x))], allow = [StrictFPCalls, StrictFPResult]>
  case RuleID::FoldUdot8ConstantToRight: {
    Value *C = Site.Args[0];
    Value *X = Site.Args[1];
    Value *Sum = Site.Args[2];
    Value *Clamp = Site.Args[3];
    if (!matches(C, m_ImmConstant()))
      return ISEM_MISS("operand 0 ($c) is not a constant");
    if (isa<Constant>(X))
      return ISEM_MISS("the guard (not (is_constant $x)) does not hold");
    Value *Result = buildCall(Site, Site.Ty, getID(Site.II),
                              {X, C, Sum, Clamp});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/IntegerFolds.td: Fold<(add (EitherOrder (OneUse (int_amdgcn_sdot4
  // $a, $b, Literal:$sum, False)):$dot, Literal:$c)), (int_amdgcn_sdot4 $a, $b,
  // (WrappedSum $sum, $c), False), where = [(in_same_block $dot), (any
  // (IsInlineInteger (add $sum, $c)), (not (IsInlineInteger $sum)), (not (any
  // (IsInlineInteger $c), (all (is_uniform $a), (is_uniform $b)))))], allow =
  // [StrictFPCalls]>
  case RuleID::FoldSdot4PlusConstant:
  // AMDGPU/IntegerFolds.td: Fold<(add (EitherOrder (OneUse (int_amdgcn_sdot8
  // $a, $b, Literal:$sum, False)):$dot, Literal:$c)), (int_amdgcn_sdot8 $a, $b,
  // (WrappedSum $sum, $c), False), where = [(in_same_block $dot), (any
  // (IsInlineInteger (add $sum, $c)), (not (IsInlineInteger $sum)), (not (any
  // (IsInlineInteger $c), (all (is_uniform $a), (is_uniform $b)))))], allow =
  // [StrictFPCalls]>
  case RuleID::FoldSdot8PlusConstant:
  // AMDGPU/IntegerFolds.td: Fold<(add (EitherOrder (OneUse (int_amdgcn_udot4
  // $a, $b, Literal:$sum, False)):$dot, Literal:$c)), (int_amdgcn_udot4 $a, $b,
  // (WrappedSum $sum, $c), False), where = [(in_same_block $dot), (any
  // (IsInlineInteger (add $sum, $c)), (not (IsInlineInteger $sum)), (not (any
  // (IsInlineInteger $c), (all (is_uniform $a), (is_uniform $b)))))], allow =
  // [StrictFPCalls]>
  case RuleID::FoldUdot4PlusConstant:
  // AMDGPU/IntegerFolds.td: Fold<(add (EitherOrder (OneUse (int_amdgcn_udot8
  // $a, $b, Literal:$sum, False)):$dot, Literal:$c)), (int_amdgcn_udot8 $a, $b,
  // (WrappedSum $sum, $c), False), where = [(in_same_block $dot), (any
  // (IsInlineInteger (add $sum, $c)), (not (IsInlineInteger $sum)), (not (any
  // (IsInlineInteger $c), (all (is_uniform $a), (is_uniform $b)))))], allow =
  // [StrictFPCalls]>
  case RuleID::FoldUdot8PlusConstant: {
    Value *Dot = nullptr, *C = nullptr, *A = nullptr, *B = nullptr,
          *Sum = nullptr;
    if (((!matches(Site.Root, m_Add(m_Value(Dot), m_Value(C))) ||
          ISEM_WHY("operand 0 ($dot) of the user is not a plain call of "
                   "the same intrinsic, and no other variant matches",
                   !isCallOf(Dot, getID(Site.II))) ||
          !capture(getArgument(Dot, 0), A) ||
          !capture(getArgument(Dot, 1), B) ||
          !capture(getArgument(Dot, 2), Sum) ||
          ISEM_WHY("operand 0 ($dot) of the user has other uses, and no "
                   "other variant matches",
                   !Dot->hasOneUse()) ||
          ISEM_WHY("operand 1 ($c) of the user is not a literal number, "
                   "and no other variant matches",
                   !isLiteral(C)) ||
          ISEM_WHY("operand 2 ($sum) of operand 0 ($dot) of the user is "
                   "not a literal number, and no other variant matches",
                   !isLiteral(Sum)) ||
          ISEM_WHY("operand 3 of operand 0 ($dot) of the user is not "
                   "False, and no other variant matches",
                   !matches(getArgument(Dot, 3), m_ZeroInt())) ||
          ISEM_WHY("the guard (in_same_block $dot) does not hold",
                   !isInSameBlock(Site, Dot)) ||
          ISEM_WHY("the guard (any (IsInlineInteger (add $sum, $c)), "
                   "(not (IsInlineInteger $sum)), (not (any "
                   "(IsInlineInteger $c), (all (is_uniform $a), "
                   "(is_uniform $b))))) does not hold",
                   !holdsForAllElements(
                       checkSdot2PlusConstantTest2, Sum, C,
                       makeAnswer(Site, isUniform(Site, A)),
                       makeAnswer(Site, isUniform(Site, B))))) &&
         (!matches(Site.Root, m_Add(m_Value(C), m_Value(Dot))) ||
          !isLiteral(C) || !isCallOf(Dot, getID(Site.II)) ||
          !capture(getArgument(Dot, 0), A) ||
          !capture(getArgument(Dot, 1), B) ||
          !capture(getArgument(Dot, 2), Sum) ||
          ISEM_WHY("operand 1 ($dot) of the user has other uses, and no "
                   "other variant matches",
                   !Dot->hasOneUse()) ||
          !isLiteral(Sum) || !matches(getArgument(Dot, 3), m_ZeroInt()) ||
          ISEM_WHY("the guard (in_same_block $dot) does not hold",
                   !isInSameBlock(Site, Dot)) ||
          ISEM_WHY("the guard (any (IsInlineInteger (add $sum, $c)), "
                   "(not (IsInlineInteger $sum)), (not (any "
                   "(IsInlineInteger $c), (all (is_uniform $a), "
                   "(is_uniform $b))))) does not hold",
                   !holdsForAllElements(
                       checkSdot2PlusConstantTest2, Sum, C,
                       makeAnswer(Site, isUniform(Site, A)),
                       makeAnswer(Site, isUniform(Site, B)))))))
      return nullptr;
    Value *WrappedSum = applyToElements(Site.Ty, computeWrappedSum, Sum, C);
    if (!WrappedSum)
      return ISEM_MISS("WrappedSum declines these operands");
    Value *Result = buildCall(
        Site, Site.Ty, getID(Site.II),
        {A, B, WrappedSum,
         ConstantInt::get(IntegerType::get(Site.II.getContext(), 1), 0)});
    return Result;
  }

  // AMDGPU/IntegerFolds.td: Fold<(add (EitherOrder (OneUse (int_amdgcn_sudot4
  // $a_signed, $a, $b_signed, $b, Literal:$sum, False)):$dot, Literal:$c)),
  // (int_amdgcn_sudot4 $a_signed, $a, $b_signed, $b, (WrappedSum $sum, $c),
  // False), where = [(in_same_block $dot), (any (IsInlineInteger (add $sum,
  // $c)), (not (IsInlineInteger $sum)), (not (any (IsInlineInteger $c), (all
  // (is_uniform $a), (is_uniform $b)))))], allow = [StrictFPCalls]>
  case RuleID::FoldSudot4PlusConstant:
  // AMDGPU/IntegerFolds.td: Fold<(add (EitherOrder (OneUse (int_amdgcn_sudot8
  // $a_signed, $a, $b_signed, $b, Literal:$sum, False)):$dot, Literal:$c)),
  // (int_amdgcn_sudot8 $a_signed, $a, $b_signed, $b, (WrappedSum $sum, $c),
  // False), where = [(in_same_block $dot), (any (IsInlineInteger (add $sum,
  // $c)), (not (IsInlineInteger $sum)), (not (any (IsInlineInteger $c), (all
  // (is_uniform $a), (is_uniform $b)))))], allow = [StrictFPCalls]>
  case RuleID::FoldSudot8PlusConstant: {
    Value *Dot = nullptr, *C = nullptr, *ASigned = nullptr, *A = nullptr,
          *BSigned = nullptr, *B = nullptr, *Sum = nullptr;
    if (((!matches(Site.Root, m_Add(m_Value(Dot), m_Value(C))) ||
          ISEM_WHY("operand 0 ($dot) of the user is not a plain call of "
                   "the same intrinsic, and no other variant matches",
                   !isCallOf(Dot, getID(Site.II))) ||
          !capture(getArgument(Dot, 0), ASigned) ||
          !capture(getArgument(Dot, 1), A) ||
          !capture(getArgument(Dot, 2), BSigned) ||
          !capture(getArgument(Dot, 3), B) ||
          !capture(getArgument(Dot, 4), Sum) ||
          ISEM_WHY("operand 0 ($dot) of the user has other uses, and no "
                   "other variant matches",
                   !Dot->hasOneUse()) ||
          ISEM_WHY("operand 1 ($c) of the user is not a literal number, "
                   "and no other variant matches",
                   !isLiteral(C)) ||
          ISEM_WHY("operand 4 ($sum) of operand 0 ($dot) of the user is "
                   "not a literal number, and no other variant matches",
                   !isLiteral(Sum)) ||
          ISEM_WHY("operand 5 of operand 0 ($dot) of the user is not "
                   "False, and no other variant matches",
                   !matches(getArgument(Dot, 5), m_ZeroInt())) ||
          ISEM_WHY("the guard (in_same_block $dot) does not hold",
                   !isInSameBlock(Site, Dot)) ||
          ISEM_WHY("the guard (any (IsInlineInteger (add $sum, $c)), "
                   "(not (IsInlineInteger $sum)), (not (any "
                   "(IsInlineInteger $c), (all (is_uniform $a), "
                   "(is_uniform $b))))) does not hold",
                   !holdsForAllElements(
                       checkSdot2PlusConstantTest2, Sum, C,
                       makeAnswer(Site, isUniform(Site, A)),
                       makeAnswer(Site, isUniform(Site, B))))) &&
         (!matches(Site.Root, m_Add(m_Value(C), m_Value(Dot))) ||
          !isLiteral(C) || !isCallOf(Dot, getID(Site.II)) ||
          !capture(getArgument(Dot, 0), ASigned) ||
          !capture(getArgument(Dot, 1), A) ||
          !capture(getArgument(Dot, 2), BSigned) ||
          !capture(getArgument(Dot, 3), B) ||
          !capture(getArgument(Dot, 4), Sum) ||
          ISEM_WHY("operand 1 ($dot) of the user has other uses, and no "
                   "other variant matches",
                   !Dot->hasOneUse()) ||
          !isLiteral(Sum) || !matches(getArgument(Dot, 5), m_ZeroInt()) ||
          ISEM_WHY("the guard (in_same_block $dot) does not hold",
                   !isInSameBlock(Site, Dot)) ||
          ISEM_WHY("the guard (any (IsInlineInteger (add $sum, $c)), "
                   "(not (IsInlineInteger $sum)), (not (any "
                   "(IsInlineInteger $c), (all (is_uniform $a), "
                   "(is_uniform $b))))) does not hold",
                   !holdsForAllElements(
                       checkSdot2PlusConstantTest2, Sum, C,
                       makeAnswer(Site, isUniform(Site, A)),
                       makeAnswer(Site, isUniform(Site, B)))))))
      return nullptr;
    Value *WrappedSum = applyToElements(Site.Ty, computeWrappedSum, Sum, C);
    if (!WrappedSum)
      return ISEM_MISS("WrappedSum declines these operands");
    Value *Result = buildCall(
        Site, Site.Ty, getID(Site.II),
        {ASigned, A, BSigned, B, WrappedSum,
         ConstantInt::get(IntegerType::get(Site.II.getContext(), 1), 0)});
    return Result;
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_ubfe (Scalar
  // (OfTypes<[llvm_i32_ty, llvm_i64_ty]> $x)), Literal:$offset,
  // Literal:$width), (lshr $x, (AsShift $offset)), where = [(all (icmp_ult
  // $offset, (width_of $x)), (icmp_ult (sub $width, 1), (sub (width_of $x),
  // 1))), (icmp_uge (add $offset, $width), (width_of $x))], allow =
  // [StrictFPCalls]>
  case RuleID::FoldUbfeToShift: {
    Value *X = Site.Args[0];
    Value *Offset = Site.Args[1];
    Value *Width = Site.Args[2];
    if (!isOneOf<32, 64>(X->getType()))
      return ISEM_MISS("operand 0 ($x) is not i32 or i64");
    if (!isLiteral(Offset))
      return ISEM_MISS("operand 1 ($offset) is not a literal number");
    if (!isLiteral(Width))
      return ISEM_MISS("operand 2 ($width) is not a literal number");
    if (!holdsForAllElements(checkSbfeToShiftTest1, Offset,
                             makeAnswer(Site, getElementWidth(Site, X)), Width))
      return ISEM_MISS(
          "the guard (all (icmp_ult $offset, (width_of $x)), "
          "(icmp_ult (sub $width, 1), (sub (width_of $x), 1))) "
          "does not hold");
    if (!holdsForAllElements(checkSbfeToShiftTest2, Offset, Width,
                             makeAnswer(Site, getElementWidth(Site, X))))
      return ISEM_MISS(
          "the guard (icmp_uge (add $offset, $width), "
          "(width_of $x)) does not hold");
    Value *AsShift = applyToElements(Site.Ty, computeAsShift, Offset);
    if (!AsShift)
      return ISEM_MISS("AsShift declines these operands");
    return Site.IC.Builder.CreateLShr(X, AsShift);
  }

  // AMDGPU/IntegerFolds.td: Fold<(int_amdgcn_ubfe (Scalar
  // (OfTypes<[llvm_i32_ty, llvm_i64_ty]> $x)), Literal:$offset,
  // Literal:$width), (lshr (shl $x, (BitsAbove $offset, $width, (width_of
  // $x))), (BitsBeside $width, (width_of $x))), where = [(all (icmp_ult
  // $offset, (width_of $x)), (icmp_ult (sub $width, 1), (sub (width_of $x),
  // 1))), (icmp_ult (add $offset, $width), (width_of $x))], allow =
  // [StrictFPCalls]>
  case RuleID::FoldUbfeToShifts: {
    Value *X = Site.Args[0];
    Value *Offset = Site.Args[1];
    Value *Width = Site.Args[2];
    if (!isOneOf<32, 64>(X->getType()))
      return ISEM_MISS("operand 0 ($x) is not i32 or i64");
    if (!isLiteral(Offset))
      return ISEM_MISS("operand 1 ($offset) is not a literal number");
    if (!isLiteral(Width))
      return ISEM_MISS("operand 2 ($width) is not a literal number");
    if (!holdsForAllElements(checkSbfeToShiftTest1, Offset,
                             makeAnswer(Site, getElementWidth(Site, X)), Width))
      return ISEM_MISS(
          "the guard (all (icmp_ult $offset, (width_of $x)), "
          "(icmp_ult (sub $width, 1), (sub (width_of $x), 1))) "
          "does not hold");
    if (!holdsForAllElements(checkSbfeToShiftsTest2, Offset, Width,
                             makeAnswer(Site, getElementWidth(Site, X))))
      return ISEM_MISS(
          "the guard (icmp_ult (add $offset, $width), "
          "(width_of $x)) does not hold");
    Value *BitsAbove = applyToElements(
        Site.Ty, computeBitsAbove, Offset, Width,
        makeAnswer(Site, getElementWidth(Site, X)));
    if (!BitsAbove)
      return ISEM_MISS("BitsAbove declines these operands");
    Value *BitsBeside = applyToElements(
        Site.Ty, computeBitsBeside, Width,
        makeAnswer(Site, getElementWidth(Site, X)));
    if (!BitsBeside)
      return ISEM_MISS("BitsBeside declines these operands");
    Value *Part = Site.IC.Builder.CreateShl(X, BitsAbove);
    return Site.IC.Builder.CreateLShr(Part, BitsBeside);
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByIntegerMeanings(
    FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_alignbyte Literal, Literal,
  // Literal)>
  // Checked against the emulator bjacob/goc and CLRX's GCN manual.
  case RuleID::FoldAlignbyteOfConstants: {
    Value *High = Site.Args[0];
    Value *Low = Site.Args[1];
    Value *Count = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeAlignbyteOfConstants, High, Low,
                        Count));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_bitop3 Literal, Literal,
  // Literal, Literal)>
  // Checked against IR for which llc selects the instruction, and tinygrad's
  // emulator.
  case RuleID::FoldBitop3OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *C = Site.Args[2];
    Value *Table = Site.Args[3];
    if (!isOneOf<16, 32>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeBitop3OfConstants, A, B, C, Table));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_cvt_pk_i16 Literal,
  // Literal)>
  // Checked against the emulator bjacob/goc and CLRX's GCN manual.
  case RuleID::FoldCvtPkI16OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToVectors(Site.Ty, computeCvtPkI16OfConstants, A, B));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_cvt_pk_u16 Literal,
  // Literal)>
  // Checked against the emulator bjacob/goc and CLRX's GCN manual.
  case RuleID::FoldCvtPkU16OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToVectors(Site.Ty, computeCvtPkU16OfConstants, A, B));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_lerp Literal, Literal,
  // Literal)>
  // Checked against gem5 and CLRX's GCN manual.
  case RuleID::FoldLerpOfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Round = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeLerpOfConstants, A, B, Round));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_mqsad_pk_u16_u8 Literal,
  // Literal, Literal)>
  // Checked against the emulator bjacob/goc and CLRX's GCN manual.
  case RuleID::FoldMqsadPkU16U8OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sums = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeMqsadPkU16U8OfConstants, A, B, Sums));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_mqsad_u32_u8 Literal,
  // Literal, Literal)>
  // Checked against the emulator bjacob/goc and CLRX's GCN manual.
  case RuleID::FoldMqsadU32U8OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sums = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToVectors(Site.Ty, computeMqsadU32U8OfConstants, A, B, Sums));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_msad_u8 Literal, Literal,
  // Literal)>
  // Checked against the emulator bjacob/goc and CLRX's GCN manual.
  case RuleID::FoldMsadU8OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sum = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeMsadU8OfConstants, A, B, Sum));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_mul_i24 Literal, Literal)>
  // Checked against IR for which llc selects the instruction.
  case RuleID::FoldMulI24OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    if (!isOneOf<32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeMulI24OfConstants, A, B));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_mul_u24 Literal, Literal)>
  // Checked against IR for which llc selects the instruction.
  case RuleID::FoldMulU24OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    if (!isOneOf<32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeMulU24OfConstants, A, B));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_mulhi_i24 Literal, Literal)>
  // Checked against IR for which llc selects the instruction.
  case RuleID::FoldMulhiI24OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeMulhiI24OfConstants, A, B));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_mulhi_u24 Literal, Literal)>
  // Checked against IR for which llc selects the instruction.
  case RuleID::FoldMulhiU24OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeMulhiU24OfConstants, A, B));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_perm Literal, Literal,
  // Literal)>
  // Checked against LLVM's constant folding.
  case RuleID::FoldPermOfConstants: {
    Value *High = Site.Args[0];
    Value *Low = Site.Args[1];
    Value *Picks = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computePermOfConstants, High, Low, Picks));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_qsad_pk_u16_u8 Literal,
  // Literal, Literal)>
  // Checked against the emulator bjacob/goc and CLRX's GCN manual.
  case RuleID::FoldQsadPkU16U8OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sums = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeQsadPkU16U8OfConstants, A, B, Sums));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_sad_hi_u8 Literal, Literal,
  // Literal)>
  // Checked against the emulator bjacob/goc and CLRX's GCN manual.
  case RuleID::FoldSadHiU8OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sum = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSadHiU8OfConstants, A, B, Sum));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_sad_u16 Literal, Literal,
  // Literal)>
  // Checked against the emulator bjacob/goc and CLRX's GCN manual.
  case RuleID::FoldSadU16OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sum = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSadU16OfConstants, A, B, Sum));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_sad_u8 Literal, Literal,
  // Literal)>
  // Checked against the emulator bjacob/goc and CLRX's GCN manual.
  case RuleID::FoldSadU8OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sum = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSadU8OfConstants, A, B, Sum));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_sbfe Literal, Literal,
  // Literal)>
  // Checked against LLVM's InstCombine and what llc makes of constants.
  case RuleID::FoldSbfeOfConstants: {
    Value *X = Site.Args[0];
    Value *Offset = Site.Args[1];
    Value *Width = Site.Args[2];
    if (!isOneOf<32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSbfeOfConstants, X, Offset, Width));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_sdot2 Literal, Literal,
  // Literal, Literal)>
  // Checked against IR for which llc selects the instruction, Mesa and the
  // emulator bjacob/goc.
  case RuleID::FoldSdot2OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sum = Site.Args[2];
    Value *Clamp = Site.Args[3];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToVectors(Site.Ty, computeSdot2OfConstants, A, B, Sum, Clamp));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_sdot4 Literal, Literal,
  // Literal, Literal)>
  // Checked against IR for which llc selects the instruction, Mesa and the
  // emulator bjacob/goc.
  case RuleID::FoldSdot4OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sum = Site.Args[2];
    Value *Clamp = Site.Args[3];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSdot4OfConstants, A, B, Sum, Clamp));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_sdot8 Literal, Literal,
  // Literal, Literal)>
  // Checked against IR for which llc selects the instruction, Mesa and the
  // emulator bjacob/goc.
  case RuleID::FoldSdot8OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sum = Site.Args[2];
    Value *Clamp = Site.Args[3];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSdot8OfConstants, A, B, Sum, Clamp));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_sffbh Literal)>
  // Checked against gem5 and the emulator bjacob/goc.
  case RuleID::FoldSffbhOfConstants: {
    Value *X = Site.Args[0];
    if (!isOneOf<32>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i32");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSffbhOfConstants, X));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_sudot4 Literal, Literal,
  // Literal, Literal, Literal, Literal)>
  // Checked against IR for which llc selects the instruction, Mesa and the
  // emulator bjacob/goc.
  case RuleID::FoldSudot4OfConstants: {
    Value *ASigned = Site.Args[0];
    Value *A = Site.Args[1];
    Value *BSigned = Site.Args[2];
    Value *B = Site.Args[3];
    Value *Sum = Site.Args[4];
    Value *Clamp = Site.Args[5];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSudot4OfConstants, ASigned, A, BSigned,
                        B, Sum, Clamp));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_sudot8 Literal, Literal,
  // Literal, Literal, Literal, Literal)>
  // Checked against IR for which llc selects the instruction, Mesa and the
  // emulator bjacob/goc.
  case RuleID::FoldSudot8OfConstants: {
    Value *ASigned = Site.Args[0];
    Value *A = Site.Args[1];
    Value *BSigned = Site.Args[2];
    Value *B = Site.Args[3];
    Value *Sum = Site.Args[4];
    Value *Clamp = Site.Args[5];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSudot8OfConstants, ASigned, A, BSigned,
                        B, Sum, Clamp));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_ubfe Literal, Literal,
  // Literal)>
  // Checked against LLVM's InstCombine and what llc makes of constants.
  case RuleID::FoldUbfeOfConstants: {
    Value *X = Site.Args[0];
    Value *Offset = Site.Args[1];
    Value *Width = Site.Args[2];
    if (!isOneOf<32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeUbfeOfConstants, X, Offset, Width));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_udot2 Literal, Literal,
  // Literal, Literal)>
  // Checked against IR for which llc selects the instruction, Mesa and the
  // emulator bjacob/goc.
  case RuleID::FoldUdot2OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sum = Site.Args[2];
    Value *Clamp = Site.Args[3];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToVectors(Site.Ty, computeUdot2OfConstants, A, B, Sum, Clamp));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_udot4 Literal, Literal,
  // Literal, Literal)>
  // Checked against IR for which llc selects the instruction, Mesa and the
  // emulator bjacob/goc.
  case RuleID::FoldUdot4OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sum = Site.Args[2];
    Value *Clamp = Site.Args[3];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeUdot4OfConstants, A, B, Sum, Clamp));
  }

  // AMDGPU/IntegerMeanings.td: Meaning<(int_amdgcn_udot8 Literal, Literal,
  // Literal, Literal)>
  // Checked against IR for which llc selects the instruction, Mesa and the
  // emulator bjacob/goc.
  case RuleID::FoldUdot8OfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *Sum = Site.Args[2];
    Value *Clamp = Site.Args[3];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeUdot8OfConstants, A, B, Sum, Clamp));
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByLaneFolds(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_ballot False), (Use Zero), allow =
  // [RemovingConvergent, StrictFPCalls]>
  case RuleID::FoldBallotOfFalse: {
    if (!matches(Site.Args[0], m_ZeroInt()))
      return ISEM_MISS("operand 0 is not False");
    if (!isOneOf<32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i32, i64");
    return ConstantInt::get(Site.Ty, 0);
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_ballot Poison), (Use Poison), allow =
  // [RemovingConvergent, StrictFPCalls]>
  case RuleID::FoldBallotOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!isOneOf<32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i32, i64");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/LaneFolds.td: Fold<(Scalar (i64 (int_amdgcn_ballot $x))), (zext (i32
  // (int_amdgcn_ballot $x))), when = (all IsWave32), allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldBallotInWave32: {
    Value *X = Site.Args[0];
    if (!Site.Ty->isIntegerTy(64))
      return ISEM_MISS("the call is not of type i64");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    if (!meetsIsWave32(Site))
      return nullptr;
    Value *Part = buildCall(Site, IntegerType::get(Site.II.getContext(), 32),
                            Intrinsic::amdgcn_ballot, {X});
    Part = inheritConvergence(Site, Part);
    return Site.IC.Builder.CreateZExt(Part, Site.Ty);
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_ds_bpermute ?, Zero), (Use Zero),
  // allow = [RemovingConvergent, StrictFPCalls]>
  // Only zero folds, since a lane that is not active gives it.
  case RuleID::FoldBpermuteOfZero: {
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    return ConstantInt::get(Site.Ty, 0);
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_kill True), (Erase), allow =
  // [RemovingSideEffects, RemovingConvergent, StrictFPCalls]>
  // Lanes that pass true stay alive.
  case RuleID::FoldKillOfTrue: {
    if (!matches(Site.Args[0], m_One()))
      return ISEM_MISS("operand 0 is not True");
    return Site.erase();
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_mbcnt_hi ?, $sum), (Use $sum), when =
  // (all IsWave32), allow = [StrictFPCalls]>
  // There are no high lanes to count.
  case RuleID::FoldMbcntHiInWave32: {
    Value *Sum = Site.Args[1];
    if (!meetsIsWave32(Site))
      return nullptr;
    return Sum;
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_mbcnt_hi Zero, $sum), (Use $sum),
  // allow = [StrictFPCalls]>
  case RuleID::FoldMbcntHiOfZero:
  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_mbcnt_lo Zero, $sum), (Use $sum),
  // allow = [StrictFPCalls]>
  case RuleID::FoldMbcntLoOfZero: {
    Value *Sum = Site.Args[1];
    if (!matches(Site.Args[0], m_ZeroInt()))
      return ISEM_MISS("operand 0 is not Zero");
    return Sum;
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_permlane16 $old, ?, ?, ?,
  // $fetch_inactive, $bound_ctrl), (SetOperand $old, Poison), where = [(any
  // $fetch_inactive, $bound_ctrl)], allow = [StrictFPCalls]>
  // With either flag, every lane is written.
  case RuleID::FoldPermlane16UnusedOld:
  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_permlanex16 $old, ?, ?, ?,
  // $fetch_inactive, $bound_ctrl), (SetOperand $old, Poison), where = [(any
  // $fetch_inactive, $bound_ctrl)], allow = [StrictFPCalls]>
  // With either flag, every lane is written.
  case RuleID::FoldPermlanex16UnusedOld: {
    Value *FetchInactive = Site.Args[4];
    Value *BoundCtrl = Site.Args[5];
    if (!holdsForAllElements(checkPermlane16UnusedOld, FetchInactive,
                             BoundCtrl))
      return ISEM_MISS(
          "the guard (any $fetch_inactive, $bound_ctrl) does not hold");
    return ISEM_WHY("operand 0 is that already",
                    replaceArgument(Site, 0, PoisonValue::get(Site.Ty)));
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_permlane16_var $old, ?, ?,
  // $fetch_inactive, $bound_ctrl), (SetOperand $old, Poison), where = [(any
  // $fetch_inactive, $bound_ctrl)], allow = [StrictFPCalls]>
  // With either flag, every lane is written.
  case RuleID::FoldPermlane16VarUnusedOld:
  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_permlanex16_var $old, ?, ?,
  // $fetch_inactive, $bound_ctrl), (SetOperand $old, Poison), where = [(any
  // $fetch_inactive, $bound_ctrl)], allow = [StrictFPCalls]>
  // With either flag, every lane is written.
  case RuleID::FoldPermlanex16VarUnusedOld: {
    Value *FetchInactive = Site.Args[3];
    Value *BoundCtrl = Site.Args[4];
    if (!holdsForAllElements(checkPermlane16UnusedOld, FetchInactive,
                             BoundCtrl))
      return ISEM_MISS(
          "the guard (any $fetch_inactive, $bound_ctrl) does not hold");
    return ISEM_WHY("operand 0 is that already",
                    replaceArgument(Site, 0, PoisonValue::get(Site.Ty)));
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_permlane64 AnyConstant:$c), (Use $c),
  // allow = [RemovingConvergent, StrictFPCalls]>
  case RuleID::FoldPermlane64OfConstant:
  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readfirstlane AnyConstant:$c), (Use
  // $c), allow = [RemovingConvergent, StrictFPCalls]>
  case RuleID::FoldReadfirstlaneOfConstant: {
    Value *C = Site.Args[0];
    if (!matches(C, m_ImmConstant()))
      return ISEM_MISS("operand 0 ($c) is not a constant");
    return C;
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_permlane64 $x), (Use $x), where =
  // [(is_uniform $x)], allow = [RemovingConvergent, StrictFPCalls]>
  case RuleID::FoldPermlane64OfUniform:
  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readfirstlane $x), (Use $x), where =
  // [(is_uniform $x)], allow = [RemovingConvergent, StrictFPCalls]>
  case RuleID::FoldReadfirstlaneOfUniform: {
    Value *X = Site.Args[0];
    if (!isUniform(Site, X))
      return ISEM_MISS("the guard (is_uniform $x) does not hold");
    return X;
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_permlane64 (OneUse (to_bits
  // (OfTypes<[llvm_float_ty, llvm_half_ty, llvm_bfloat_ty, llvm_double_ty]>
  // $x))):$op), (to_bits (int_amdgcn_permlane64 $x)), where = [(in_same_block
  // $op)], allow = [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldPermlane64OfToBits: {
    Value *Op = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Op, m_BitCast(m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (to_bits $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!Op->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($op) is not of an integer type, or is a vector");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID, Type::BFloatTyID,
                 Type::DoubleTyID>(X->getType()))
      return ISEM_MISS(
          "operand 0 ($x) of operand 0 ($op) is not float or "
          "half or bfloat or double");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!isOneOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, X->getType(), Intrinsic::amdgcn_permlane64,
                            {X});
    Part = inheritConvergence(Site, Part);
    return Site.IC.Builder.CreateBitCast(Part, Site.Ty);
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_permlane64 (OneUse (from_bits
  // (OfTypes<[llvm_i32_ty, llvm_i16_ty, llvm_i64_ty]> $x))):$op), (from_bits
  // (int_amdgcn_permlane64 $x)), where = [(in_same_block $op)], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldPermlane64OfFromBits: {
    Value *Op = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Op, m_BitCast(m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (from_bits $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!Op->getType()->isFloatingPointTy())
      return ISEM_MISS(
          "operand 0 ($op) is not of a floating-point type, or is a vector");
    if (!isOneOf<32, 16, 64>(X->getType()))
      return ISEM_MISS(
          "operand 0 ($x) of operand 0 ($op) is not i32 or i16 or i64");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!isOneOf<Type::BFloatTyID, Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, double, float, half");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, X->getType(), Intrinsic::amdgcn_permlane64,
                            {X});
    Part = inheritConvergence(Site, Part);
    return Site.IC.Builder.CreateBitCast(Part, Site.Ty);
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_permlane64 (OneUse (any_bitcast
  // $x)):$op), (Again $op, (int_amdgcn_permlane64 $x)), where = [(in_same_block
  // $op), (makes_no_poison $op), (FitsRegisters (width_of $x), (elements_of
  // $x))], allow = [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldPermlane64OfBitcast: {
    Value *Op = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Op, m_Conversion<BitCastInst>(m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (any_bitcast $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!makesNoPoison(Op))
      return ISEM_MISS("the guard (makes_no_poison $op) does not hold");
    if (!holdsForAllElements(checkPermlane64OfBitcastTest3,
                             makeAnswer(Site, getElementWidth(Site, X)),
                             makeAnswer(Site, countElements(X->getType()))))
      return ISEM_MISS(
          "the guard (FitsRegisters (width_of $x), "
          "(elements_of $x)) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, X->getType(), Intrinsic::amdgcn_permlane64,
                            {X});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Part});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readfirstlane (OneUse (any_conversion
  // (OfTypes<[llvm_i32_ty, llvm_i64_ty, llvm_float_ty, llvm_double_ty]>
  // $x))):$op), (Again $op, (int_amdgcn_readfirstlane $x)), where =
  // [(in_same_block $op), (FitsRegisters (width_of $x), (elements_of $x))],
  // allow = [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadfirstlaneOfUnary: {
    Value *Op = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Op, m_Conversion<CastInst, UnaryOperator>(m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (any_conversion $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!hasElementOf<32, 64, Type::FloatTyID, Type::DoubleTyID>(X->getType()))
      return ISEM_MISS(
          "operand 0 ($x) of operand 0 ($op) is not i32 or i64 "
          "or float or double");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!holdsForAllElements(checkPermlane64OfBitcastTest3,
                             makeAnswer(Site, getElementWidth(Site, X)),
                             makeAnswer(Site, countElements(X->getType()))))
      return ISEM_MISS(
          "the guard (FitsRegisters (width_of $x), "
          "(elements_of $x)) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, X->getType(), Intrinsic::amdgcn_readfirstlane,
                            {X});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Part});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readfirstlane (OneUse (any_conversion
  // (OfTypes<[llvm_i16_ty, llvm_half_ty, llvm_bfloat_ty]> $x))):$op), (Again
  // $op, (int_amdgcn_readfirstlane $x)), when = (all Has16BitInsts), where =
  // [(in_same_block $op), (FitsRegisters (width_of $x), (elements_of $x))],
  // allow = [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadfirstlaneOfNarrow: {
    Value *Op = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Op, m_Conversion<CastInst, UnaryOperator>(m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (any_conversion $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!hasElementOf<16, Type::HalfTyID, Type::BFloatTyID>(X->getType()))
      return ISEM_MISS(
          "operand 0 ($x) of operand 0 ($op) is not i16 or half or bfloat");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!holdsForAllElements(checkPermlane64OfBitcastTest3,
                             makeAnswer(Site, getElementWidth(Site, X)),
                             makeAnswer(Site, countElements(X->getType()))))
      return ISEM_MISS(
          "the guard (FitsRegisters (width_of $x), "
          "(elements_of $x)) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    if (!meetsHas16BitInsts(Site))
      return nullptr;
    Value *Part = buildCall(Site, X->getType(), Intrinsic::amdgcn_readfirstlane,
                            {X});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Part});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readfirstlane (OneUse (any_conversion
  // (OfType<llvm_anyptr_ty> $x))):$op), (Again $op, (int_amdgcn_readfirstlane
  // $x)), where = [(in_same_block $op), (FitsRegisters (width_of $x),
  // (elements_of $x)), (any (icmp_ne (address_space_of $x), 5), (icmp_ne
  // (address_space_of $op), 0))], allow = [RemovingConvergent, StrictFPCalls,
  // StrictFPResult]>
  case RuleID::FoldReadfirstlaneOfPointer: {
    Value *Op = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Op, m_Conversion<CastInst, UnaryOperator>(m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (any_conversion $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!X->getType()->isPtrOrPtrVectorTy())
      return ISEM_MISS(
          "operand 0 ($x) of operand 0 ($op) is not of a pointer type");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!holdsForAllElements(checkPermlane64OfBitcastTest3,
                             makeAnswer(Site, getElementWidth(Site, X)),
                             makeAnswer(Site, countElements(X->getType()))))
      return ISEM_MISS(
          "the guard (FitsRegisters (width_of $x), "
          "(elements_of $x)) does not hold");
    if (!holdsForAllElements(checkReadfirstlaneOfPointerTest3,
                             makeAnswer(Site, getAddressSpace(X)),
                             makeAnswer(Site, getAddressSpace(Op))))
      return ISEM_MISS(
          "the guard (any (icmp_ne (address_space_of $x), 5), "
          "(icmp_ne (address_space_of $op), 0)) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, X->getType(), Intrinsic::amdgcn_readfirstlane,
                            {X});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Part});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readfirstlane (OneUse (any_binary
  // $other, $x)):$op), (Again $op, $other, (int_amdgcn_readfirstlane $x)),
  // where = [(in_same_block $op), (is_uniform_to_llvm $other)], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadfirstlaneOfRight: {
    Value *Op = Site.Args[0];
    Value *Other = nullptr, *X = nullptr;
    if (!matches(Op, m_AnyBinary(m_Value(Other), m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (any_binary $other, $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!isUniformToLLVM(Site, Other))
      return ISEM_MISS("the guard (is_uniform_to_llvm $other) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, Site.Ty, Intrinsic::amdgcn_readfirstlane,
                            {X});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Other, Part});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readfirstlane (OneUse (any_binary $x,
  // $other)):$op), (Again $op, (int_amdgcn_readfirstlane $x), $other), where =
  // [(in_same_block $op), (is_uniform_to_llvm $other)], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadfirstlaneOfLeft: {
    Value *Op = Site.Args[0];
    Value *X = nullptr, *Other = nullptr;
    if (!matches(Op, m_AnyBinary(m_Value(X), m_Value(Other))))
      return ISEM_MISS("operand 0 ($op) is not (any_binary $x, $other)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!isUniformToLLVM(Site, Other))
      return ISEM_MISS("the guard (is_uniform_to_llvm $other) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, Site.Ty, Intrinsic::amdgcn_readfirstlane,
                            {X});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Part, Other});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readfirstlane (OneUse (any_division
  // $other, $x)):$op), (Again $op, $other, (int_amdgcn_readfirstlane $x)),
  // where = [(in_same_block $op), (is_uniform_to_llvm $other)], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadfirstlaneOfDivisor: {
    Value *Op = Site.Args[0];
    Value *Other = nullptr, *X = nullptr;
    if (!matches(Op,
                 m_AnyBinary</*IsDivision=*/true>(m_Value(Other), m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (any_division $other, $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!isUniformToLLVM(Site, Other))
      return ISEM_MISS("the guard (is_uniform_to_llvm $other) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, Site.Ty, Intrinsic::amdgcn_readfirstlane,
                            {X});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Other, Part});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readfirstlane (OneUse (any_division
  // $x, $other)):$op), (Again $op, (int_amdgcn_readfirstlane $x), $other),
  // where = [(in_same_block $op), (is_uniform_to_llvm $other)], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadfirstlaneOfDividend: {
    Value *Op = Site.Args[0];
    Value *X = nullptr, *Other = nullptr;
    if (!matches(Op,
                 m_AnyBinary</*IsDivision=*/true>(m_Value(X), m_Value(Other))))
      return ISEM_MISS("operand 0 ($op) is not (any_division $x, $other)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!isUniformToLLVM(Site, Other))
      return ISEM_MISS("the guard (is_uniform_to_llvm $other) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, Site.Ty, Intrinsic::amdgcn_readfirstlane,
                            {X});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Part, Other});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane AnyConstant:$c, ?), (Use
  // $c), allow = [RemovingConvergent, StrictFPCalls]>
  case RuleID::FoldReadlaneOfConstant: {
    Value *C = Site.Args[0];
    if (!matches(C, m_ImmConstant()))
      return ISEM_MISS("operand 0 ($c) is not a constant");
    return C;
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane $x, ?), (Use $x), where =
  // [(is_uniform $x)], allow = [RemovingConvergent, StrictFPCalls]>
  case RuleID::FoldReadlaneOfUniform: {
    Value *X = Site.Args[0];
    if (!isUniform(Site, X))
      return ISEM_MISS("the guard (is_uniform $x) does not hold");
    return X;
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane ?, $lane), (DemandBits
  // $lane, 31), when = (all IsWave32), allow = [StrictFPCalls]>
  case RuleID::FoldReadlaneBitsInWave32: {
    if (!meetsIsWave32(Site))
      return nullptr;
    return ISEM_WHY("operand 1 has no bits to drop", demandBits(Site, 1, 31));
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane ?, $lane), (DemandBits
  // $lane, 63), allow = [StrictFPCalls]>
  case RuleID::FoldReadlaneBits: {
    return ISEM_WHY("operand 1 has no bits to drop", demandBits(Site, 1, 63));
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane (OneUse (shl (Scalar (i32
  // $x)), Literal:$amount)):$op, $lane), (shl (int_amdgcn_readlane $x, $lane),
  // $amount), where = [(in_same_block $op), (icmp_ult $amount, 32)], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadlaneOfShl: {
    Value *Op = Site.Args[0];
    Value *Lane = Site.Args[1];
    Value *X = nullptr, *Amount = nullptr;
    if (!matches(Op, m_Shl(m_Value(X), m_Value(Amount))))
      return ISEM_MISS("operand 0 ($op) is not (shl $x, $amount)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!X->getType()->isIntegerTy(32))
      return ISEM_MISS("operand 0 ($x) of operand 0 ($op) is not of type i32");
    if (!isLiteral(Amount))
      return ISEM_MISS(
          "operand 1 ($amount) of operand 0 ($op) is not a literal number");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!holdsForAllElements(checkReadlaneOfShlTest2, Amount))
      return ISEM_MISS("the guard (icmp_ult $amount, 32) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, Site.Ty, Intrinsic::amdgcn_readlane,
                            {X, Lane});
    Part = inheritConvergence(Site, Part);
    return Site.IC.Builder.CreateShl(Part, Amount);
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane (OneUse (lshr (Scalar (i32
  // $x)), Literal:$amount)):$op, $lane), (lshr (int_amdgcn_readlane $x, $lane),
  // $amount), where = [(in_same_block $op), (icmp_ult $amount, 32)], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadlaneOfLshr: {
    Value *Op = Site.Args[0];
    Value *Lane = Site.Args[1];
    Value *X = nullptr, *Amount = nullptr;
    if (!matches(Op, m_LShr(m_Value(X), m_Value(Amount))))
      return ISEM_MISS("operand 0 ($op) is not (lshr $x, $amount)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!X->getType()->isIntegerTy(32))
      return ISEM_MISS("operand 0 ($x) of operand 0 ($op) is not of type i32");
    if (!isLiteral(Amount))
      return ISEM_MISS(
          "operand 1 ($amount) of operand 0 ($op) is not a literal number");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!holdsForAllElements(checkReadlaneOfShlTest2, Amount))
      return ISEM_MISS("the guard (icmp_ult $amount, 32) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, Site.Ty, Intrinsic::amdgcn_readlane,
                            {X, Lane});
    Part = inheritConvergence(Site, Part);
    return Site.IC.Builder.CreateLShr(Part, Amount);
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane (OneUse (ashr (Scalar (i32
  // $x)), Literal:$amount)):$op, $lane), (ashr (int_amdgcn_readlane $x, $lane),
  // $amount), where = [(in_same_block $op), (icmp_ult $amount, 32)], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadlaneOfAshr: {
    Value *Op = Site.Args[0];
    Value *Lane = Site.Args[1];
    Value *X = nullptr, *Amount = nullptr;
    if (!matches(Op, m_AShr(m_Value(X), m_Value(Amount))))
      return ISEM_MISS("operand 0 ($op) is not (ashr $x, $amount)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!X->getType()->isIntegerTy(32))
      return ISEM_MISS("operand 0 ($x) of operand 0 ($op) is not of type i32");
    if (!isLiteral(Amount))
      return ISEM_MISS(
          "operand 1 ($amount) of operand 0 ($op) is not a literal number");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!holdsForAllElements(checkReadlaneOfShlTest2, Amount))
      return ISEM_MISS("the guard (icmp_ult $amount, 32) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, Site.Ty, Intrinsic::amdgcn_readlane,
                            {X, Lane});
    Part = inheritConvergence(Site, Part);
    return Site.IC.Builder.CreateAShr(Part, Amount);
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane (OneUse (any_conversion
  // (OfTypes<[llvm_i32_ty, llvm_i64_ty, llvm_float_ty, llvm_double_ty]>
  // $x))):$op, $lane), (Again $op, (int_amdgcn_readlane $x, $lane)), where =
  // [(in_same_block $op), (makes_no_poison $op), (FitsRegisters (width_of $x),
  // (elements_of $x))], allow = [RemovingConvergent, StrictFPCalls,
  // StrictFPResult]>
  case RuleID::FoldReadlaneOfUnary: {
    Value *Op = Site.Args[0];
    Value *Lane = Site.Args[1];
    Value *X = nullptr;
    if (!matches(Op, m_Conversion<CastInst, UnaryOperator>(m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (any_conversion $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!hasElementOf<32, 64, Type::FloatTyID, Type::DoubleTyID>(X->getType()))
      return ISEM_MISS(
          "operand 0 ($x) of operand 0 ($op) is not i32 or i64 "
          "or float or double");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!makesNoPoison(Op))
      return ISEM_MISS("the guard (makes_no_poison $op) does not hold");
    if (!holdsForAllElements(checkPermlane64OfBitcastTest3,
                             makeAnswer(Site, getElementWidth(Site, X)),
                             makeAnswer(Site, countElements(X->getType()))))
      return ISEM_MISS(
          "the guard (FitsRegisters (width_of $x), "
          "(elements_of $x)) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, X->getType(), Intrinsic::amdgcn_readlane,
                            {X, Lane});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Part});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane (OneUse (any_conversion
  // (OfTypes<[llvm_i16_ty, llvm_half_ty, llvm_bfloat_ty]> $x))):$op, $lane),
  // (Again $op, (int_amdgcn_readlane $x, $lane)), when = (all Has16BitInsts),
  // where = [(in_same_block $op), (makes_no_poison $op), (FitsRegisters
  // (width_of $x), (elements_of $x))], allow = [RemovingConvergent,
  // StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadlaneOfNarrow: {
    Value *Op = Site.Args[0];
    Value *Lane = Site.Args[1];
    Value *X = nullptr;
    if (!matches(Op, m_Conversion<CastInst, UnaryOperator>(m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (any_conversion $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!hasElementOf<16, Type::HalfTyID, Type::BFloatTyID>(X->getType()))
      return ISEM_MISS(
          "operand 0 ($x) of operand 0 ($op) is not i16 or half or bfloat");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!makesNoPoison(Op))
      return ISEM_MISS("the guard (makes_no_poison $op) does not hold");
    if (!holdsForAllElements(checkPermlane64OfBitcastTest3,
                             makeAnswer(Site, getElementWidth(Site, X)),
                             makeAnswer(Site, countElements(X->getType()))))
      return ISEM_MISS(
          "the guard (FitsRegisters (width_of $x), "
          "(elements_of $x)) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    if (!meetsHas16BitInsts(Site))
      return nullptr;
    Value *Part = buildCall(Site, X->getType(), Intrinsic::amdgcn_readlane,
                            {X, Lane});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Part});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane (OneUse (any_conversion
  // (OfType<llvm_anyptr_ty> $x))):$op, $lane), (Again $op, (int_amdgcn_readlane
  // $x, $lane)), where = [(in_same_block $op), (makes_no_poison $op),
  // (FitsRegisters (width_of $x), (elements_of $x)), (any (icmp_ne
  // (address_space_of $x), 5), (icmp_ne (address_space_of $op), 0))], allow =
  // [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadlaneOfPointer: {
    Value *Op = Site.Args[0];
    Value *Lane = Site.Args[1];
    Value *X = nullptr;
    if (!matches(Op, m_Conversion<CastInst, UnaryOperator>(m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (any_conversion $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!X->getType()->isPtrOrPtrVectorTy())
      return ISEM_MISS(
          "operand 0 ($x) of operand 0 ($op) is not of a pointer type");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!makesNoPoison(Op))
      return ISEM_MISS("the guard (makes_no_poison $op) does not hold");
    if (!holdsForAllElements(checkPermlane64OfBitcastTest3,
                             makeAnswer(Site, getElementWidth(Site, X)),
                             makeAnswer(Site, countElements(X->getType()))))
      return ISEM_MISS(
          "the guard (FitsRegisters (width_of $x), "
          "(elements_of $x)) does not hold");
    if (!holdsForAllElements(checkReadfirstlaneOfPointerTest3,
                             makeAnswer(Site, getAddressSpace(X)),
                             makeAnswer(Site, getAddressSpace(Op))))
      return ISEM_MISS(
          "the guard (any (icmp_ne (address_space_of $x), 5), "
          "(icmp_ne (address_space_of $op), 0)) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, X->getType(), Intrinsic::amdgcn_readlane,
                            {X, Lane});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Part});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane (OneUse (any_binary $other,
  // $x)):$op, $lane), (Again $op, $other, (int_amdgcn_readlane $x, $lane)),
  // where = [(in_same_block $op), (makes_no_poison $op), (is_uniform_to_llvm
  // $other)], allow = [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadlaneOfRight: {
    Value *Op = Site.Args[0];
    Value *Lane = Site.Args[1];
    Value *Other = nullptr, *X = nullptr;
    if (!matches(Op, m_AnyBinary(m_Value(Other), m_Value(X))))
      return ISEM_MISS("operand 0 ($op) is not (any_binary $other, $x)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!makesNoPoison(Op))
      return ISEM_MISS("the guard (makes_no_poison $op) does not hold");
    if (!isUniformToLLVM(Site, Other))
      return ISEM_MISS("the guard (is_uniform_to_llvm $other) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, Site.Ty, Intrinsic::amdgcn_readlane,
                            {X, Lane});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Other, Part});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane (OneUse (any_binary $x,
  // $other)):$op, $lane), (Again $op, (int_amdgcn_readlane $x, $lane), $other),
  // where = [(in_same_block $op), (is_uniform_to_llvm $other), (takes_any_left
  // $op)], allow = [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadlaneOfLeft: {
    Value *Op = Site.Args[0];
    Value *Lane = Site.Args[1];
    Value *X = nullptr, *Other = nullptr;
    if (!matches(Op, m_AnyBinary(m_Value(X), m_Value(Other))))
      return ISEM_MISS("operand 0 ($op) is not (any_binary $x, $other)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!isUniformToLLVM(Site, Other))
      return ISEM_MISS("the guard (is_uniform_to_llvm $other) does not hold");
    if (!takesAnyLeft(Op))
      return ISEM_MISS("the guard (takes_any_left $op) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, Site.Ty, Intrinsic::amdgcn_readlane,
                            {X, Lane});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Part, Other});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_readlane (OneUse (any_division $x,
  // $other)):$op, $lane), (Again $op, (int_amdgcn_readlane $x, $lane), $other),
  // where = [(in_same_block $op), (is_uniform_to_llvm $other), (takes_any_left
  // $op)], allow = [RemovingConvergent, StrictFPCalls, StrictFPResult]>
  case RuleID::FoldReadlaneOfDividend: {
    Value *Op = Site.Args[0];
    Value *Lane = Site.Args[1];
    Value *X = nullptr, *Other = nullptr;
    if (!matches(Op,
                 m_AnyBinary</*IsDivision=*/true>(m_Value(X), m_Value(Other))))
      return ISEM_MISS("operand 0 ($op) is not (any_division $x, $other)");
    if (!Op->hasOneUse())
      return ISEM_MISS("operand 0 ($op) has other uses");
    if (!isInSameBlock(Site, Op))
      return ISEM_MISS("the guard (in_same_block $op) does not hold");
    if (!isUniformToLLVM(Site, Other))
      return ISEM_MISS("the guard (is_uniform_to_llvm $other) does not hold");
    if (!takesAnyLeft(Op))
      return ISEM_MISS("the guard (takes_any_left $op) does not hold");
    if (!canBuildConvergentCall(Site))
      return ISEM_MISS("no convergent call can be built here");
    Value *Part = buildCall(Site, Site.Ty, Intrinsic::amdgcn_readlane,
                            {X, Lane});
    Part = inheritConvergence(Site, Part);
    return buildAgain(Site.IC.Builder, Op, {Part, Other});
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_update_dpp $old, ?, ?, 15, 15, True),
  // (SetOperand $old, Poison), allow = [StrictFPCalls]>
  // With full masks and bound_ctrl, every lane is written.
  case RuleID::FoldUpdateDppUnusedOld: {
    if (!matches(Site.Args[3], m_SpecificInt(15)))
      return ISEM_MISS("operand 3 is not 15");
    if (!matches(Site.Args[4], m_SpecificInt(15)))
      return ISEM_MISS("operand 4 is not 15");
    if (!matches(Site.Args[5], m_One()))
      return ISEM_MISS("operand 5 is not True");
    return ISEM_WHY("operand 0 is that already",
                    replaceArgument(Site, 0, PoisonValue::get(Site.Ty)));
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_wavefrontsize), (Use 32), when = (all
  // IsWave32), allow = [StrictFPCalls]>
  case RuleID::FoldWavefrontSize32: {
    if (!meetsIsWave32(Site))
      return nullptr;
    return ConstantInt::get(Site.Ty, 32);
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_wavefrontsize), (Use 64), when = (all
  // IsWave64), allow = [StrictFPCalls]>
  case RuleID::FoldWavefrontSize64: {
    if (!meetsIsWave64(Site))
      return nullptr;
    return ConstantInt::get(Site.Ty, 64);
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_wqm_vote AnyConstant:$c), (Use $c),
  // allow = [RemovingConvergent, StrictFPCalls]>
  case RuleID::FoldWqmVoteOfConstant: {
    Value *C = Site.Args[0];
    if (!matches(C, m_ImmConstant()))
      return ISEM_MISS("operand 0 ($c) is not a constant");
    return C;
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_writelane ?, $lane, ?), (DemandBits
  // $lane, 31), when = (all IsWave32), allow = [StrictFPCalls]>
  case RuleID::FoldWritelaneBitsInWave32: {
    if (!meetsIsWave32(Site))
      return nullptr;
    return ISEM_WHY("operand 1 has no bits to drop", demandBits(Site, 1, 31));
  }

  // AMDGPU/LaneFolds.td: Fold<(int_amdgcn_writelane ?, $lane, ?), (DemandBits
  // $lane, 63), allow = [StrictFPCalls]>
  case RuleID::FoldWritelaneBits: {
    return ISEM_WHY("operand 1 has no bits to drop", demandBits(Site, 1, 63));
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByMathFolds(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_class Poison, ?), (Use Poison), allow
  // = [StrictFPCalls, StrictFPResult]>
  case RuleID::FoldClassOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!isOneOf<Type::BFloatTyID, Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(Site.Args[0]->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, double, float, half");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_class ?, Poison), (Use Poison), allow
  // = [StrictFPCalls, StrictFPResult]>
  case RuleID::FoldClassOfPoisonMask: {
    if (!matches(Site.Args[1], m_Poison()))
      return ISEM_MISS("operand 1 is not Poison");
    if (!isOneOf<Type::BFloatTyID, Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(Site.Args[0]->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, double, float, half");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_class ?, Undef), (Use False), allow =
  // [StrictFPCalls, StrictFPResult]>
  case RuleID::FoldClassOfUndefMask: {
    if (!matches(Site.Args[1], m_Undef()))
      return ISEM_MISS("operand 1 is not Undef");
    if (!isOneOf<Type::BFloatTyID, Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(Site.Args[0]->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, double, float, half");
    return ConstantInt::get(Site.Ty, 0);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_class (Scalar $x), Literal:$mask),
  // (int_is_fpclass $x, (ClassBits $mask)), allow = [StrictFPCalls,
  // StrictFPResult]>
  case RuleID::FoldClassToIsFPClass: {
    Value *X = Site.Args[0];
    Value *Mask = Site.Args[1];
    if (X->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($x) is a vector");
    if (!isLiteral(Mask))
      return ISEM_MISS("operand 1 ($mask) is not a literal number");
    if (!isOneOf<Type::BFloatTyID, Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(X->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, double, float, half");
    Value *ClassBits = applyToElements(Mask->getType(), computeClassBits, Mask);
    if (!ClassBits)
      return ISEM_MISS("ClassBits declines these operands");
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::is_fpclass,
                              {X, ClassBits});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_cos (fneg $x):$signed), (SetOperand
  // $signed, $x), allow = [StrictFPCalls]>
  case RuleID::FoldCosOfNegation: {
    Value *Signed = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Signed, m_SignFlip(m_Value(X))))
      return ISEM_MISS("operand 0 ($signed) is not (fneg $x)");
    if (!isOneOf<Type::BFloatTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, float, half");
    return ISEM_WHY("operand 0 is that already", replaceArgument(Site, 0, X));
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_cos (int_fabs $x):$signed),
  // (SetOperand $signed, $x), allow = [StrictFPCalls]>
  case RuleID::FoldCosOfFabs: {
    Value *Signed = Site.Args[0];
    Value *X = nullptr;
    if (!isCallOf(Signed, Intrinsic::fabs))
      return ISEM_MISS("operand 0 ($signed) is not a plain call of llvm.fabs");
    if (!capture(getArgument(Signed, 0), X))
      return nullptr;
    if (!isOneOf<Type::BFloatTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, float, half");
    return ISEM_WHY("operand 0 is that already", replaceArgument(Site, 0, X));
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_cos (int_copysign $x, ?):$signed),
  // (SetOperand $signed, $x), allow = [StrictFPCalls]>
  case RuleID::FoldCosOfCopysign: {
    Value *Signed = Site.Args[0];
    Value *X = nullptr;
    if (!isCallOf(Signed, Intrinsic::copysign))
      return ISEM_MISS(
          "operand 0 ($signed) is not a plain call of llvm.copysign");
    if (!capture(getArgument(Signed, 0), X))
      return nullptr;
    if (!isOneOf<Type::BFloatTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, float, half");
    return ISEM_WHY("operand 0 is that already", replaceArgument(Site, 0, X));
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_exp2 Poison), (Use Poison), allow =
  // [StrictFPCalls]>
  case RuleID::FoldExp2OfPoison:
  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_log Poison), (Use Poison), allow =
  // [StrictFPCalls]>
  case RuleID::FoldLogOfPoison:
  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_tanh Poison), (Use Poison), allow =
  // [StrictFPCalls]>
  case RuleID::FoldTanhOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!isOneOf<Type::BFloatTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, float, half");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_exp2 Undef), (Use NaN), allow =
  // [StrictFPCalls]>
  case RuleID::FoldExp2OfUndef:
  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_log Undef), (Use NaN), allow =
  // [StrictFPCalls]>
  case RuleID::FoldLogOfUndef:
  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_tanh Undef), (Use NaN), allow =
  // [StrictFPCalls]>
  case RuleID::FoldTanhOfUndef: {
    if (!matches(Site.Args[0], m_Undef()))
      return ISEM_MISS("operand 0 is not Undef");
    if (!isOneOf<Type::BFloatTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, float, half");
    return ConstantFP::getQNaN(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_exp2 (Scalar AnyZeroFP)), (Use
  // FPValue<"1.0">)>
  case RuleID::FoldExp2OfZero: {
    if (!matches(Site.Args[0], m_AnyZeroFP()))
      return ISEM_MISS("operand 0 is not AnyZeroFP");
    if (Site.Args[0]->getType()->isVectorTy())
      return ISEM_MISS("operand 0 is a vector");
    if (!isOneOf<Type::BFloatTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, float, half");
    return ConstantFP::get(Site.Ty, 1.0);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_exp2 (Scalar FPValue<"inf">)), (Use
  // FPValue<"inf">), allow = [StrictFPCalls]>
  case RuleID::FoldExp2OfInfinity:
  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_log (Scalar FPValue<"inf">)), (Use
  // FPValue<"inf">), allow = [StrictFPCalls]>
  case RuleID::FoldLogOfInfinity: {
    if (!matches(Site.Args[0],
                 m_SpecificFP(std::numeric_limits<double>::infinity())))
      return ISEM_MISS(
          "operand 0 is not std::numeric_limits<double>::infinity()");
    if (Site.Args[0]->getType()->isVectorTy())
      return ISEM_MISS("operand 0 is a vector");
    if (!isOneOf<Type::BFloatTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, float, half");
    return ConstantFP::getInfinity(Site.Ty, /*Negative=*/false);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_exp2 (Scalar FPValue<"-inf">)), (Use
  // PosZeroFP), allow = [StrictFPCalls]>
  case RuleID::FoldExp2OfMinusInfinity: {
    if (!matches(Site.Args[0],
                 m_SpecificFP(-std::numeric_limits<double>::infinity())))
      return ISEM_MISS(
          "operand 0 is not -std::numeric_limits<double>::infinity()");
    if (Site.Args[0]->getType()->isVectorTy())
      return ISEM_MISS("operand 0 is a vector");
    if (!isOneOf<Type::BFloatTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, float, half");
    return ConstantFP::get(Site.Ty, 0.0);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_fma_legacy (EitherOrder ?, Poison),
  // ?), (Use Poison), allow = [StrictFPCalls]>
  case RuleID::FoldFmaLegacyOfPoison: {
    if ((ISEM_WHY("operand 1 is not Poison, and no other variant matches",
                  !matches(Site.Args[1], m_Poison())) &&
         !matches(Site.Args[0], m_Poison())))
      return nullptr;
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_fma_legacy ?, ?, Poison), (Use
  // Poison), allow = [StrictFPCalls]>
  case RuleID::FoldFmaLegacyOfPoisonAddend: {
    if (!matches(Site.Args[2], m_Poison()))
      return ISEM_MISS("operand 2 is not Poison");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_fma_legacy (EitherOrder ?,
  // AnyZeroFP), $c), (CopyFlags (fadd $c, PosZeroFP)), where = [(any
  // (never_denormal $c), (all (flushes_denormals $c), (not (is_constant
  // $c))))]>
  // The addition stays because it turns -0 into +0.
  case RuleID::FoldFmaLegacyByZero: {
    Value *C = Site.Args[2];
    if (((ISEM_WHY("operand 1 is not AnyZeroFP, and no other variant matches",
                   !matches(Site.Args[1], m_AnyZeroFP())) ||
          ISEM_WHY("the guard (any (never_denormal $c), (all "
                   "(flushes_denormals $c), (not (is_constant $c)))) "
                   "does not hold",
                   (!isNever(Site, C, fcSubnormal) &&
                    (!hasDenormalMode(Site, C, DenormalMode::getPreserveSign()) ||
                     isa<Constant>(C))))) &&
         (!matches(Site.Args[0], m_AnyZeroFP()) ||
          ISEM_WHY("the guard (any (never_denormal $c), (all "
                   "(flushes_denormals $c), (not (is_constant $c)))) "
                   "does not hold",
                   (!isNever(Site, C, fcSubnormal) &&
                    (!hasDenormalMode(Site, C, DenormalMode::getPreserveSign()) ||
                     isa<Constant>(C)))))))
      return nullptr;
    copyFlags(Site);
    return FloatBuilder(Site)->CreateFAdd(C, ConstantFP::get(Site.Ty, 0.0));
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_fma_legacy $a, $b, $c), (CopyFlags
  // (int_fma $a, $b, $c)), where = [(all (flushes_denormals $a), (any (not (all
  // (is_constant $a), (is_constant $b))), (not (is_constant $c)))), (all
  // (never_zero $a), (any (never_denormal $a), (keeps_denormals $a))), (all
  // (never_zero $b), (any (never_denormal $b), (keeps_denormals $b)))]>
  case RuleID::FoldFmaLegacyOfNonZeros: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *C = Site.Args[2];
    if (!hasDenormalMode(Site, A, DenormalMode::getPreserveSign()) ||
        (isa<Constant>(A) && isa<Constant>(B) && isa<Constant>(C)))
      return ISEM_MISS(
          "the guard (all (flushes_denormals $a), (any (not "
          "(all (is_constant $a), (is_constant $b))), (not "
          "(is_constant $c)))) does not hold");
    if (!isNever(Site, A, fcZero) ||
        (!isNever(Site, A, fcSubnormal) &&
         !hasDenormalMode(Site, A, DenormalMode::getIEEE())))
      return ISEM_MISS(
          "the guard (all (never_zero $a), (any "
          "(never_denormal $a), (keeps_denormals $a))) does " "not hold");
    if (!isNever(Site, B, fcZero) ||
        (!isNever(Site, B, fcSubnormal) &&
         !hasDenormalMode(Site, B, DenormalMode::getIEEE())))
      return ISEM_MISS(
          "the guard (all (never_zero $b), (any "
          "(never_denormal $b), (keeps_denormals $b))) does " "not hold");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::fma, {A, B, C});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MathFolds.td: Fold<(HasFlags<[nsz]> (int_amdgcn_fma_legacy $a, $b,
  // $c)), (CopyFlags (int_fma $a, $b, $c)), where = [(all (flushes_denormals
  // $a), (any (not (all (is_constant $a), (is_constant $b))), (not (is_constant
  // $c)))), (any (all (never_zero $a), (any (never_denormal $a),
  // (keeps_denormals $a))), (all (never_nan $b), (never_infinite $b))), (any
  // (all (never_zero $b), (any (never_denormal $b), (keeps_denormals $b))),
  // (all (never_nan $a), (never_infinite $a)))]>
  case RuleID::FoldFmaLegacyWithoutSignedZeros: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *C = Site.Args[2];
    if (!getFlagsOf(&Site.II).noSignedZeros())
      return ISEM_MISS("the call lacks the flag nsz");
    if (!hasDenormalMode(Site, A, DenormalMode::getPreserveSign()) ||
        (isa<Constant>(A) && isa<Constant>(B) && isa<Constant>(C)))
      return ISEM_MISS(
          "the guard (all (flushes_denormals $a), (any (not "
          "(all (is_constant $a), (is_constant $b))), (not "
          "(is_constant $c)))) does not hold");
    if (((!isNever(Site, A, fcZero) ||
          (!isNever(Site, A, fcSubnormal) &&
           !hasDenormalMode(Site, A, DenormalMode::getIEEE()))) &&
         (!isNever(Site, B, fcNan) || !isNever(Site, B, fcInf))))
      return ISEM_MISS(
          "the guard (any (all (never_zero $a), (any "
          "(never_denormal $a), (keeps_denormals $a))), (all "
          "(never_nan $b), (never_infinite $b))) does not hold");
    if (((!isNever(Site, B, fcZero) ||
          (!isNever(Site, B, fcSubnormal) &&
           !hasDenormalMode(Site, B, DenormalMode::getIEEE()))) &&
         (!isNever(Site, A, fcNan) || !isNever(Site, A, fcInf))))
      return ISEM_MISS(
          "the guard (any (all (never_zero $b), (any "
          "(never_denormal $b), (keeps_denormals $b))), (all "
          "(never_nan $a), (never_infinite $a))) does not hold");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::fma, {A, B, C});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_fmul_legacy (EitherOrder ?, Poison)),
  // (Use Poison), allow = [StrictFPCalls]>
  case RuleID::FoldFmulLegacyOfPoison: {
    if ((ISEM_WHY("operand 1 is not Poison, and no other variant matches",
                  !matches(Site.Args[1], m_Poison())) &&
         !matches(Site.Args[0], m_Poison())))
      return nullptr;
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_fmul_legacy (EitherOrder ?,
  // AnyZeroFP)), (Use PosZeroFP)>
  // Either zero times anything, even NaN, is +0.
  case RuleID::FoldFmulLegacyByZero: {
    if ((ISEM_WHY("operand 1 is not AnyZeroFP, and no other variant matches",
                  !matches(Site.Args[1], m_AnyZeroFP())) &&
         !matches(Site.Args[0], m_AnyZeroFP())))
      return nullptr;
    return ConstantFP::get(Site.Ty, 0.0);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_fmul_legacy $a, $b), (CopyFlags (fmul
  // $a, $b)), where = [(any (not (all (is_constant $a), (is_constant $b))),
  // (keeps_denormals $a)), (all (never_zero $a), (any (never_denormal $a),
  // (keeps_denormals $a))), (all (never_zero $b), (any (never_denormal $b),
  // (keeps_denormals $b)))]>
  case RuleID::FoldFmulLegacyOfNonZeros: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    if ((isa<Constant>(A) && isa<Constant>(B) &&
         !hasDenormalMode(Site, A, DenormalMode::getIEEE())))
      return ISEM_MISS(
          "the guard (any (not (all (is_constant $a), "
          "(is_constant $b))), (keeps_denormals $a)) does not " "hold");
    if (!isNever(Site, A, fcZero) ||
        (!isNever(Site, A, fcSubnormal) &&
         !hasDenormalMode(Site, A, DenormalMode::getIEEE())))
      return ISEM_MISS(
          "the guard (all (never_zero $a), (any "
          "(never_denormal $a), (keeps_denormals $a))) does " "not hold");
    if (!isNever(Site, B, fcZero) ||
        (!isNever(Site, B, fcSubnormal) &&
         !hasDenormalMode(Site, B, DenormalMode::getIEEE())))
      return ISEM_MISS(
          "the guard (all (never_zero $b), (any "
          "(never_denormal $b), (keeps_denormals $b))) does " "not hold");
    copyFlags(Site);
    return FloatBuilder(Site)->CreateFMul(A, B);
  }

  // AMDGPU/MathFolds.td: Fold<(HasFlags<[nsz]> (int_amdgcn_fmul_legacy $a,
  // $b)), (CopyFlags (fmul $a, $b)), where = [(any (not (all (is_constant $a),
  // (is_constant $b))), (keeps_denormals $a)), (any (all (never_zero $a), (any
  // (never_denormal $a), (keeps_denormals $a))), (all (never_nan $b),
  // (never_infinite $b))), (any (all (never_zero $b), (any (never_denormal $b),
  // (keeps_denormals $b))), (all (never_nan $a), (never_infinite $a)))]>
  case RuleID::FoldFmulLegacyWithoutSignedZeros: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    if (!getFlagsOf(&Site.II).noSignedZeros())
      return ISEM_MISS("the call lacks the flag nsz");
    if ((isa<Constant>(A) && isa<Constant>(B) &&
         !hasDenormalMode(Site, A, DenormalMode::getIEEE())))
      return ISEM_MISS(
          "the guard (any (not (all (is_constant $a), "
          "(is_constant $b))), (keeps_denormals $a)) does not " "hold");
    if (((!isNever(Site, A, fcZero) ||
          (!isNever(Site, A, fcSubnormal) &&
           !hasDenormalMode(Site, A, DenormalMode::getIEEE()))) &&
         (!isNever(Site, B, fcNan) || !isNever(Site, B, fcInf))))
      return ISEM_MISS(
          "the guard (any (all (never_zero $a), (any "
          "(never_denormal $a), (keeps_denormals $a))), (all "
          "(never_nan $b), (never_infinite $b))) does not hold");
    if (((!isNever(Site, B, fcZero) ||
          (!isNever(Site, B, fcSubnormal) &&
           !hasDenormalMode(Site, B, DenormalMode::getIEEE()))) &&
         (!isNever(Site, A, fcNan) || !isNever(Site, A, fcInf))))
      return ISEM_MISS(
          "the guard (any (all (never_zero $b), (any "
          "(never_denormal $b), (keeps_denormals $b))), (all "
          "(never_nan $a), (never_infinite $a))) does not hold");
    copyFlags(Site);
    return FloatBuilder(Site)->CreateFMul(A, B);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_fract (Scalar Literal:$c)),
  // (FractionBelowOne $c), where = [(not (HasSpecialFraction $c)), (any (not
  // (is_denormal $c)), (keeps_denormals $c))]>
  case RuleID::FoldFractOfLiteral: {
    Value *C = Site.Args[0];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (C->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($c) is a vector");
    if (!holdsForAllElements(checkFractOfLiteralTest1, C))
      return ISEM_MISS("the guard (not (HasSpecialFraction $c)) does not hold");
    if (!holdsForAllElements(
            checkFractOfLiteralTest2, C,
            makeAnswer(Site,
                       hasDenormalMode(Site, C, DenormalMode::getIEEE()))))
      return ISEM_MISS(
          "the guard (any (not (is_denormal $c)), "
          "(keeps_denormals $c)) does not hold");
    if (!isOneOf<Type::DoubleTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    return ISEM_WHY("FractionBelowOne declines these operands",
                    applyToElements(Site.Ty, computeFractionBelowOne, C));
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_fract (Scalar Literal:$c)),
  // (FractionBelowOne $c), when = (all IsGFX7Plus), where =
  // [(HasSpecialFraction $c), (any (not (is_denormal $c)), (keeps_denormals
  // $c))]>
  case RuleID::FoldFractOfSpecial: {
    Value *C = Site.Args[0];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (C->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($c) is a vector");
    if (!holdsForAllElements(checkHasSpecialFraction, C))
      return ISEM_MISS("the guard (HasSpecialFraction $c) does not hold");
    if (!holdsForAllElements(
            checkFractOfLiteralTest2, C,
            makeAnswer(Site,
                       hasDenormalMode(Site, C, DenormalMode::getIEEE()))))
      return ISEM_MISS(
          "the guard (any (not (is_denormal $c)), "
          "(keeps_denormals $c)) does not hold");
    if (!isOneOf<Type::DoubleTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    if (!meetsIsGFX7Plus(Site))
      return nullptr;
    return ISEM_WHY("FractionBelowOne declines these operands",
                    applyToElements(Site.Ty, computeFractionBelowOne, C));
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_frexp_exp Poison), (Use Poison),
  // allow = [StrictFPCalls]>
  case RuleID::FoldFrexpExpOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!isOneOf<16, 32>(Site.Ty) ||
        !isOneOf<Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(Site.Args[0]->getType()))
      return ISEM_MISS("no meaning lists these types");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(Scalar (int_amdgcn_frexp_exp (Scalar
  // Literal:$c))), (Exponent $c), where = [(not (NotFinite $c)), (any (not
  // (is_denormal $c)), (keeps_denormals $c))], allow = [StrictFPCalls]>
  case RuleID::FoldFrexpExpOfLiteral: {
    Value *C = Site.Args[0];
    if (Site.Ty->isVectorTy())
      return ISEM_MISS("the call is a vector");
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (C->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($c) is a vector");
    if (!holdsForAllElements(checkFrexpExpOfLiteralTest1, C))
      return ISEM_MISS("the guard (not (NotFinite $c)) does not hold");
    if (!holdsForAllElements(
            checkFractOfLiteralTest2, C,
            makeAnswer(Site,
                       hasDenormalMode(Site, C, DenormalMode::getIEEE()))))
      return ISEM_MISS(
          "the guard (any (not (is_denormal $c)), "
          "(keeps_denormals $c)) does not hold");
    if (!isOneOf<16, 32>(Site.Ty) ||
        !isOneOf<Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(C->getType()))
      return ISEM_MISS("no meaning lists these types");
    return ISEM_WHY("Exponent declines these operands",
                    applyToElements(Site.Ty, computeExponent, C));
  }

  // AMDGPU/MathFolds.td: Fold<(Scalar (int_amdgcn_frexp_exp (Scalar
  // Literal:$c))), (Exponent $c), when = (all IsGFX7Plus), where = [(NotFinite
  // $c), (any (not (is_denormal $c)), (keeps_denormals $c))]>
  case RuleID::FoldFrexpExpOfSpecial: {
    Value *C = Site.Args[0];
    if (Site.Ty->isVectorTy())
      return ISEM_MISS("the call is a vector");
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (C->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($c) is a vector");
    if (!holdsForAllElements(checkNotFinite, C))
      return ISEM_MISS("the guard (NotFinite $c) does not hold");
    if (!holdsForAllElements(
            checkFractOfLiteralTest2, C,
            makeAnswer(Site,
                       hasDenormalMode(Site, C, DenormalMode::getIEEE()))))
      return ISEM_MISS(
          "the guard (any (not (is_denormal $c)), "
          "(keeps_denormals $c)) does not hold");
    if (!isOneOf<16, 32>(Site.Ty) ||
        !isOneOf<Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(C->getType()))
      return ISEM_MISS("no meaning lists these types");
    if (!meetsIsGFX7Plus(Site))
      return nullptr;
    return ISEM_WHY("Exponent declines these operands",
                    applyToElements(Site.Ty, computeExponent, C));
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_frexp_mant Poison), (Use Poison),
  // allow = [StrictFPCalls]>
  case RuleID::FoldFrexpMantOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!isOneOf<Type::DoubleTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_frexp_mant (Scalar Literal:$c)),
  // (Mantissa $c), where = [(not (NotFinite $c)), (any (not (is_denormal $c)),
  // (keeps_denormals $c))], allow = [StrictFPCalls]>
  case RuleID::FoldFrexpMantOfLiteral: {
    Value *C = Site.Args[0];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (C->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($c) is a vector");
    if (!holdsForAllElements(checkFrexpExpOfLiteralTest1, C))
      return ISEM_MISS("the guard (not (NotFinite $c)) does not hold");
    if (!holdsForAllElements(
            checkFractOfLiteralTest2, C,
            makeAnswer(Site,
                       hasDenormalMode(Site, C, DenormalMode::getIEEE()))))
      return ISEM_MISS(
          "the guard (any (not (is_denormal $c)), "
          "(keeps_denormals $c)) does not hold");
    if (!isOneOf<Type::DoubleTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    return ISEM_WHY("Mantissa declines these operands",
                    applyToElements(Site.Ty, computeMantissa, C));
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_frexp_mant (Scalar Literal:$c)),
  // (Mantissa $c), when = (all IsGFX7Plus), where = [(NotFinite $c), (any (not
  // (is_denormal $c)), (keeps_denormals $c))]>
  case RuleID::FoldFrexpMantOfSpecial: {
    Value *C = Site.Args[0];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (C->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($c) is a vector");
    if (!holdsForAllElements(checkNotFinite, C))
      return ISEM_MISS("the guard (NotFinite $c) does not hold");
    if (!holdsForAllElements(
            checkFractOfLiteralTest2, C,
            makeAnswer(Site,
                       hasDenormalMode(Site, C, DenormalMode::getIEEE()))))
      return ISEM_MISS(
          "the guard (any (not (is_denormal $c)), "
          "(keeps_denormals $c)) does not hold");
    if (!isOneOf<Type::DoubleTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    if (!meetsIsGFX7Plus(Site))
      return nullptr;
    return ISEM_WHY("Mantissa declines these operands",
                    applyToElements(Site.Ty, computeMantissa, C));
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_log (Scalar AnyZeroFP)), (Use
  // FPValue<"-inf">)>
  case RuleID::FoldLogOfZero: {
    if (!matches(Site.Args[0], m_AnyZeroFP()))
      return ISEM_MISS("operand 0 is not AnyZeroFP");
    if (Site.Args[0]->getType()->isVectorTy())
      return ISEM_MISS("operand 0 is a vector");
    if (!isOneOf<Type::BFloatTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, float, half");
    return ConstantFP::getInfinity(Site.Ty, /*Negative=*/true);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_log (f16 (Scalar Literal:$c))), (Use
  // NaN), where = [(all (is_denormal $c), (is_negative $c)), (keeps_denormals
  // $c)]>
  case RuleID::FoldLogOfNegativeDenormal: {
    Value *C = Site.Args[0];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (!C->getType()->isHalfTy())
      return ISEM_MISS("operand 0 ($c) is not of type half");
    if (!holdsForAllElements(checkLogOfNegativeDenormalTest1, C))
      return ISEM_MISS(
          "the guard (all (is_denormal $c), (is_negative $c)) does not hold");
    if (!hasDenormalMode(Site, C, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $c) does not hold");
    return ConstantFP::getQNaN(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_rcp Poison), (Use Poison), allow =
  // [StrictFPCalls]>
  case RuleID::FoldRcpOfPoison:
  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_rsq Poison), (Use Poison), allow =
  // [StrictFPCalls]>
  case RuleID::FoldRsqOfPoison:
  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_sqrt Poison), (Use Poison), allow =
  // [StrictFPCalls]>
  case RuleID::FoldSqrtOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!isOneOf<Type::BFloatTyID, Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, double, float, half");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_rcp Undef), (Use NaN), allow =
  // [StrictFPCalls]>
  case RuleID::FoldRcpOfUndef:
  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_rsq Undef), (Use NaN), allow =
  // [StrictFPCalls]>
  case RuleID::FoldRsqOfUndef:
  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_sqrt Undef), (Use NaN), allow =
  // [StrictFPCalls]>
  case RuleID::FoldSqrtOfUndef: {
    if (!matches(Site.Args[0], m_Undef()))
      return ISEM_MISS("operand 0 is not Undef");
    if (!isOneOf<Type::BFloatTyID, Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, double, float, half");
    return ConstantFP::getQNaN(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_rcp (Scalar Literal:$c)), (Reciprocal
  // $c)>
  case RuleID::FoldRcpOfLiteral: {
    Value *C = Site.Args[0];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (C->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($c) is a vector");
    if (!isOneOf<Type::BFloatTyID, Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, double, float, half");
    return ISEM_WHY("Reciprocal declines these operands",
                    applyToElements(Site.Ty, computeReciprocal, C));
  }

  // AMDGPU/MathFolds.td: Fold<(HasFlags<[contract]> (int_amdgcn_rcp (OneUse
  // (HasFlags<[contract]> (int_amdgcn_sqrt $x))):$root)), (CopyFlags
  // (int_amdgcn_rsq $x), $root)>
  case RuleID::FoldRcpOfSqrt: {
    Value *Root = Site.Args[0];
    Value *X = nullptr;
    if (!getFlagsOf(&Site.II).allowContract())
      return ISEM_MISS("the call lacks the flag contract");
    if (!isCallOf(Root, Intrinsic::amdgcn_sqrt))
      return ISEM_MISS(
          "operand 0 ($root) is not a plain call of llvm.amdgcn.sqrt");
    if (!capture(getArgument(Root, 0), X) || !Root->hasOneUse())
      return ISEM_MISS("operand 0 ($root) has other uses");
    if (!getFlagsOf(Root).allowContract())
      return ISEM_MISS("operand 0 ($root) lacks the flag contract");
    if (!isOneOf<Type::BFloatTyID, Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, double, float, half");
    copyFlags(Site, {Root});
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_rsq, {X});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MathFolds.td: Fold<(HasFlags<[contract]> (int_amdgcn_rcp (OneUse
  // (HasFlags<[contract]> (int_sqrt (f16 (Scalar $x))))):$root)), (CopyFlags
  // (int_amdgcn_rsq $x), $root)>
  case RuleID::FoldRcpOfHalfSqrt: {
    Value *Root = Site.Args[0];
    Value *X = nullptr;
    if (!getFlagsOf(&Site.II).allowContract())
      return ISEM_MISS("the call lacks the flag contract");
    if (!isCallOf(Root, Intrinsic::sqrt))
      return ISEM_MISS("operand 0 ($root) is not a plain call of llvm.sqrt");
    if (!capture(getArgument(Root, 0), X) || !Root->hasOneUse())
      return ISEM_MISS("operand 0 ($root) has other uses");
    if (!getFlagsOf(Root).allowContract())
      return ISEM_MISS("operand 0 ($root) lacks the flag contract");
    if (!X->getType()->isHalfTy())
      return ISEM_MISS(
          "operand 0 ($x) of operand 0 ($root) is not of type half");
    copyFlags(Site, {Root});
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_rsq, {X});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MathFolds.td: Fold<(HasFlags<[contract]> (int_amdgcn_rcp (OneUse
  // (HasFlags<[contract]> (HasFlags<[afn]> (int_sqrt (f32 (Scalar
  // $x)))))):$root)), (CopyFlags (int_amdgcn_rsq $x), $root)>
  case RuleID::FoldRcpOfApproximateSqrt: {
    Value *Root = Site.Args[0];
    Value *X = nullptr;
    if (!getFlagsOf(&Site.II).allowContract())
      return ISEM_MISS("the call lacks the flag contract");
    if (!isCallOf(Root, Intrinsic::sqrt))
      return ISEM_MISS("operand 0 ($root) is not a plain call of llvm.sqrt");
    if (!capture(getArgument(Root, 0), X) || !Root->hasOneUse())
      return ISEM_MISS("operand 0 ($root) has other uses");
    if (!getFlagsOf(Root).approxFunc())
      return ISEM_MISS("operand 0 ($root) lacks the flag afn");
    if (!getFlagsOf(Root).allowContract())
      return ISEM_MISS("operand 0 ($root) lacks the flag contract");
    if (!X->getType()->isFloatTy())
      return ISEM_MISS(
          "operand 0 ($x) of operand 0 ($root) is not of type float");
    copyFlags(Site, {Root});
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_rsq, {X});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MathFolds.td: Fold<(HasFlags<[contract]> (int_amdgcn_rcp (OneUse
  // (HasFlags<[contract]> (int_sqrt (f32 (Scalar $x))))):$root)), (CopyFlags
  // (int_amdgcn_rsq $x), $root), where = [(icmp_uge (fpmath_ulps $root), 1)]>
  case RuleID::FoldRcpOfInexactSqrt: {
    Value *Root = Site.Args[0];
    Value *X = nullptr;
    if (!getFlagsOf(&Site.II).allowContract())
      return ISEM_MISS("the call lacks the flag contract");
    if (!isCallOf(Root, Intrinsic::sqrt))
      return ISEM_MISS("operand 0 ($root) is not a plain call of llvm.sqrt");
    if (!capture(getArgument(Root, 0), X) || !Root->hasOneUse())
      return ISEM_MISS("operand 0 ($root) has other uses");
    if (!getFlagsOf(Root).allowContract())
      return ISEM_MISS("operand 0 ($root) lacks the flag contract");
    if (!X->getType()->isFloatTy())
      return ISEM_MISS(
          "operand 0 ($x) of operand 0 ($root) is not of type float");
    if (!holdsForAllElements(checkRcpOfInexactSqrt,
                             makeAnswer(Site, getWholeULPs(Root))))
      return ISEM_MISS(
          "the guard (icmp_uge (fpmath_ulps $root), 1) does not hold");
    copyFlags(Site, {Root});
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_rsq, {X});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_sin (Scalar AnyZeroFP:$zero)), (Use
  // $zero)>
  case RuleID::FoldSinOfZero: {
    Value *Zero = Site.Args[0];
    if (!matches(Zero, m_AnyZeroFP()))
      return ISEM_MISS("operand 0 ($zero) is not AnyZeroFP");
    if (Zero->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($zero) is a vector");
    if (!isOneOf<Type::BFloatTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, float, half");
    return Zero;
  }

  // AMDGPU/MathFolds.td: Fold<(HasFlags<[nsz]> (int_amdgcn_sin (OneUse (fneg
  // $x)))), (CopyFlags (fneg (int_amdgcn_sin $x)))>
  case RuleID::FoldSinOfNegation: {
    Value *Inner = Site.Args[0];
    Value *X = nullptr;
    if (!getFlagsOf(&Site.II).noSignedZeros())
      return ISEM_MISS("the call lacks the flag nsz");
    if (!matches(Inner, m_SignFlip(m_Value(X))))
      return ISEM_MISS("operand 0 is not (fneg $x)");
    if (!Inner->hasOneUse())
      return ISEM_MISS("operand 0 has other uses");
    if (!isOneOf<Type::BFloatTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only bfloat, float, half");
    copyFlags(Site);
    Value *Part = buildCall(Site, Site.Ty, Intrinsic::amdgcn_sin, {X});
    return Site.IC.Builder.CreateFNeg(Part);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_sqrt (f16 (Scalar $x))), (CopyFlags
  // (int_sqrt $x))>
  // At this width it is correctly rounded.
  case RuleID::FoldSqrtOfHalf: {
    Value *X = Site.Args[0];
    if (!X->getType()->isHalfTy())
      return ISEM_MISS("operand 0 ($x) is not of type half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::sqrt, {X});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_trig_preop (f64 Poison), ?), (Use
  // Poison), allow = [StrictFPCalls]>
  case RuleID::FoldTrigPreopOfPoison: {
    if (!matches(Site.Args[0], m_Poison()))
      return ISEM_MISS("operand 0 is not Poison");
    if (!Site.Args[0]->getType()->getScalarType()->isDoubleTy())
      return ISEM_MISS("operand 0 is not of type double");
    if (!hasSize<1>(Site.Ty))
      return ISEM_MISS("no meaning lists these types");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_trig_preop (f64 ?), Poison), (Use
  // Poison), allow = [StrictFPCalls]>
  case RuleID::FoldTrigPreopOfPoisonSegment: {
    if (!Site.Args[0]->getType()->getScalarType()->isDoubleTy())
      return ISEM_MISS("operand 0 is not of type double");
    if (!matches(Site.Args[1], m_Poison()))
      return ISEM_MISS("operand 1 is not Poison");
    if (!hasSize<1>(Site.Ty))
      return ISEM_MISS("no meaning lists these types");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_trig_preop (f64 ?), Undef), (Use
  // PosZeroFP), allow = [StrictFPCalls]>
  // The last segment is past the end of the table.
  case RuleID::FoldTrigPreopOfUndefSegment: {
    if (!Site.Args[0]->getType()->getScalarType()->isDoubleTy())
      return ISEM_MISS("operand 0 is not of type double");
    if (!matches(Site.Args[1], m_Undef()))
      return ISEM_MISS("operand 1 is not Undef");
    if (!hasSize<1>(Site.Ty))
      return ISEM_MISS("no meaning lists these types");
    return ConstantFP::get(Site.Ty, 0.0);
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_trig_preop (fneg $x):$signed, ?),
  // (SetOperand $signed, $x), allow = [StrictFPCalls]>
  case RuleID::FoldTrigPreopOfNegation: {
    Value *Signed = Site.Args[0];
    Value *X = nullptr;
    if (!matches(Signed, m_SignFlip(m_Value(X))))
      return ISEM_MISS("operand 0 ($signed) is not (fneg $x)");
    if (!isOneOf<Type::DoubleTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only double");
    return ISEM_WHY("operand 0 is that already", replaceArgument(Site, 0, X));
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_trig_preop (int_fabs $x):$signed, ?),
  // (SetOperand $signed, $x), allow = [StrictFPCalls]>
  case RuleID::FoldTrigPreopOfFabs: {
    Value *Signed = Site.Args[0];
    Value *X = nullptr;
    if (!isCallOf(Signed, Intrinsic::fabs))
      return ISEM_MISS("operand 0 ($signed) is not a plain call of llvm.fabs");
    if (!capture(getArgument(Signed, 0), X))
      return nullptr;
    if (!isOneOf<Type::DoubleTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only double");
    return ISEM_WHY("operand 0 is that already", replaceArgument(Site, 0, X));
  }

  // AMDGPU/MathFolds.td: Fold<(int_amdgcn_trig_preop (int_copysign $x,
  // ?):$signed, ?), (SetOperand $signed, $x), allow = [StrictFPCalls]>
  case RuleID::FoldTrigPreopOfCopysign: {
    Value *Signed = Site.Args[0];
    Value *X = nullptr;
    if (!isCallOf(Signed, Intrinsic::copysign))
      return ISEM_MISS(
          "operand 0 ($signed) is not a plain call of llvm.copysign");
    if (!capture(getArgument(Signed, 0), X))
      return nullptr;
    if (!isOneOf<Type::DoubleTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only double");
    return ISEM_WHY("operand 0 is that already", replaceArgument(Site, 0, X));
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByMatrices(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/Matrices.td: Fold<(ScaledMfmaMatrix (i32 $matrix), Literal:$format),
  // (ScaledMfmaMatrix (FirstElements<4> $matrix), $format), where = [(icmp_eq
  // (BitsOfFormat $format), 4), (icmp_ugt (elements_of $matrix), 4)], allow =
  // [StrictFPCalls]>
  case RuleID::FoldMfmaOfFourBits: {
    Value *Matrix = Site.Args[0];
    Value *Format = Site.Args[1];
    if (!Matrix->getType()->isIntOrIntVectorTy(32))
      return ISEM_MISS("it is not of type i32");
    if (!isLiteral(Format))
      return ISEM_MISS("the family's second operand is not a literal number");
    if (!holdsForAllElements(checkMfmaOfFourBitsTest1, Format))
      return ISEM_MISS(
          "the guard (icmp_eq (BitsOfFormat $format), 4) does not hold");
    if (!holdsForAllElements(
            checkMfmaOfFourBitsTest2,
            makeAnswer(Site, countElements(Matrix->getType()))))
      return ISEM_MISS(
          "the guard (icmp_ugt (elements_of $matrix), 4) does not hold");
    if (!hasSize<4, 6, 8>(Matrix->getType()))
      return ISEM_MISS("no meaning lists these types");
    Value *Part = buildFirstElements<4>(Site.IC.Builder, Matrix);
    return Part;
  }

  // AMDGPU/Matrices.td: Fold<(ScaledMfmaMatrix (i32 $matrix), Literal:$format),
  // (ScaledMfmaMatrix (FirstElements<6> $matrix), $format), where = [(icmp_eq
  // (BitsOfFormat $format), 6), (icmp_ugt (elements_of $matrix), 6)], allow =
  // [StrictFPCalls]>
  case RuleID::FoldMfmaOfSixBits: {
    Value *Matrix = Site.Args[0];
    Value *Format = Site.Args[1];
    if (!Matrix->getType()->isIntOrIntVectorTy(32))
      return ISEM_MISS("it is not of type i32");
    if (!isLiteral(Format))
      return ISEM_MISS("the family's second operand is not a literal number");
    if (!holdsForAllElements(checkMfmaOfSixBitsTest1, Format))
      return ISEM_MISS(
          "the guard (icmp_eq (BitsOfFormat $format), 6) does not hold");
    if (!holdsForAllElements(
            checkMfmaOfSixBitsTest2,
            makeAnswer(Site, countElements(Matrix->getType()))))
      return ISEM_MISS(
          "the guard (icmp_ugt (elements_of $matrix), 6) does not hold");
    if (!hasSize<4, 6, 8>(Matrix->getType()))
      return ISEM_MISS("no meaning lists these types");
    Value *Part = buildFirstElements<6>(Site.IC.Builder, Matrix);
    return Part;
  }

  // AMDGPU/Matrices.td: Fold<(WmmaMatrix (i32 $matrix), Literal:$format),
  // (WmmaMatrix (FirstElements<8> $matrix), $format), where = [(icmp_eq
  // (BitsOfFormat $format), 4), (icmp_ugt (elements_of $matrix), 8)], allow =
  // [StrictFPCalls]>
  case RuleID::FoldWmmaOfFourBits: {
    Value *Matrix = Site.Args[0];
    Value *Format = Site.Args[1];
    if (!Matrix->getType()->isIntOrIntVectorTy(32))
      return ISEM_MISS("it is not of type i32");
    if (!isLiteral(Format))
      return ISEM_MISS("the family's second operand is not a literal number");
    if (!holdsForAllElements(checkMfmaOfFourBitsTest1, Format))
      return ISEM_MISS(
          "the guard (icmp_eq (BitsOfFormat $format), 4) does not hold");
    if (!holdsForAllElements(
            checkWmmaOfFourBitsTest2,
            makeAnswer(Site, countElements(Matrix->getType()))))
      return ISEM_MISS(
          "the guard (icmp_ugt (elements_of $matrix), 8) does not hold");
    if (!hasSize<8, 12, 16>(Matrix->getType()))
      return ISEM_MISS("no meaning lists these types");
    Value *Part = buildFirstElements<8>(Site.IC.Builder, Matrix);
    return Part;
  }

  // AMDGPU/Matrices.td: Fold<(WmmaMatrix (i32 $matrix), Literal:$format),
  // (WmmaMatrix (FirstElements<12> $matrix), $format), where = [(icmp_eq
  // (BitsOfFormat $format), 6), (icmp_ugt (elements_of $matrix), 12)], allow =
  // [StrictFPCalls]>
  case RuleID::FoldWmmaOfSixBits: {
    Value *Matrix = Site.Args[0];
    Value *Format = Site.Args[1];
    if (!Matrix->getType()->isIntOrIntVectorTy(32))
      return ISEM_MISS("it is not of type i32");
    if (!isLiteral(Format))
      return ISEM_MISS("the family's second operand is not a literal number");
    if (!holdsForAllElements(checkMfmaOfSixBitsTest1, Format))
      return ISEM_MISS(
          "the guard (icmp_eq (BitsOfFormat $format), 6) does not hold");
    if (!holdsForAllElements(
            checkWmmaOfSixBitsTest2,
            makeAnswer(Site, countElements(Matrix->getType()))))
      return ISEM_MISS(
          "the guard (icmp_ugt (elements_of $matrix), 12) does not hold");
    if (!hasSize<8, 12, 16>(Matrix->getType()))
      return ISEM_MISS("no meaning lists these types");
    Value *Part = buildFirstElements<12>(Site.IC.Builder, Matrix);
    return Part;
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByMedianFolds(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 (EitherOrder Poison, ?), ?),
  // (Use Poison), allow = [StrictFPCalls]>
  case RuleID::FoldFmed3OfPoison: {
    if ((ISEM_WHY("operand 0 is not Poison, and no other variant matches",
                  !matches(Site.Args[0], m_Poison())) &&
         !matches(Site.Args[1], m_Poison())))
      return nullptr;
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 ?, ?, Poison), (Use Poison),
  // allow = [StrictFPCalls]>
  case RuleID::FoldFmed3OfPoisonLast: {
    if (!matches(Site.Args[2], m_Poison()))
      return ISEM_MISS("operand 2 is not Poison");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    return PoisonValue::get(Site.Ty);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 NaN, NaN, $x), (Use $x),
  // where = [(keeps_denormals $x)]>
  case RuleID::FoldFmed3AfterTwoNaNs: {
    Value *X = Site.Args[2];
    if (!matches(Site.Args[0], m_NaN()))
      return ISEM_MISS("operand 0 is not NaN");
    if (!matches(Site.Args[1], m_NaN()))
      return ISEM_MISS("operand 1 is not NaN");
    if (!hasDenormalMode(Site, X, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $x) does not hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    return X;
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 (EitherOrder $x, NaN:$a),
  // NaN:$b), (Use $x), where = [(keeps_denormals $x), (not (any (is_signaling
  // $a), (is_signaling $b)))]>
  case RuleID::FoldFmed3BeforeTwoNaNs: {
    Value *B = Site.Args[2];
    Value *X = nullptr, *A = nullptr;
    if (((!capture(Site.Args[0], X) || !capture(Site.Args[1], A) ||
          ISEM_WHY("operand 2 ($b) is not NaN, and no other variant matches",
                   !matches(B, m_NaN())) ||
          ISEM_WHY("operand 1 ($a) is not NaN, and no other variant matches",
                   !matches(A, m_NaN())) ||
          ISEM_WHY("the guard (keeps_denormals $x) does not hold",
                   !hasDenormalMode(Site, X, DenormalMode::getIEEE())) ||
          ISEM_WHY("the guard (not (any (is_signaling $a), "
                   "(is_signaling $b))) does not hold",
                   !holdsForAllElements(checkFmed3BeforeTwoNaNsTest2, A, B))) &&
         (!capture(Site.Args[0], A) || !capture(Site.Args[1], X) ||
          !matches(B, m_NaN()) || !matches(A, m_NaN()) ||
          ISEM_WHY("the guard (keeps_denormals $x) does not hold",
                   !hasDenormalMode(Site, X, DenormalMode::getIEEE())) ||
          ISEM_WHY("the guard (not (any (is_signaling $a), "
                   "(is_signaling $b))) does not hold",
                   !holdsForAllElements(checkFmed3BeforeTwoNaNsTest2, A, B)))))
      return nullptr;
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    return X;
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 Literal:$a, Literal:$b,
  // Literal:$c), (QuietedNaN $c), when = (all IEEEModeIsOn), where = [(any
  // (is_signaling $a), (is_signaling $b), (is_signaling $c)), (not (any
  // (is_denormal $a), (is_denormal $b), (is_denormal $c)))]>
  case RuleID::FoldFmed3OfSignalingInIEEEMode: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *C = Site.Args[2];
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!isLiteral(C))
      return ISEM_MISS("operand 2 ($c) is not a literal number");
    if (!holdsForAllElements(checkFmed3OfSignalingInIEEEModeTest1, A, B, C))
      return ISEM_MISS(
          "the guard (any (is_signaling $a), (is_signaling "
          "$b), (is_signaling $c)) does not hold");
    if (!holdsForAllElements(checkFmed3OfSignalingInIEEEModeTest2, A, B, C))
      return ISEM_MISS(
          "the guard (not (any (is_denormal $a), (is_denormal "
          "$b), (is_denormal $c))) does not hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    if (!meetsIEEEModeIsOn(Site))
      return nullptr;
    return ISEM_WHY("QuietedNaN declines these operands",
                    applyToElements(Site.Ty, computeQuietedNaN, C));
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 Literal:$a, Literal:$b,
  // Literal:$c), (LeastOfThree $a, $b, $c), when = (all IEEEModeIsOff), where =
  // [(any (is_signaling $a), (is_signaling $b), (is_signaling $c)), (not (any
  // (is_denormal $a), (is_denormal $b), (is_denormal $c))), (not (all (is_nan
  // $a), (is_nan $b), (is_nan $c)))]>
  case RuleID::FoldFmed3OfSignaling: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *C = Site.Args[2];
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!isLiteral(C))
      return ISEM_MISS("operand 2 ($c) is not a literal number");
    if (!holdsForAllElements(checkFmed3OfSignalingInIEEEModeTest1, A, B, C))
      return ISEM_MISS(
          "the guard (any (is_signaling $a), (is_signaling "
          "$b), (is_signaling $c)) does not hold");
    if (!holdsForAllElements(checkFmed3OfSignalingInIEEEModeTest2, A, B, C))
      return ISEM_MISS(
          "the guard (not (any (is_denormal $a), (is_denormal "
          "$b), (is_denormal $c))) does not hold");
    if (!holdsForAllElements(checkFmed3OfSignalingTest3, A, B, C))
      return ISEM_MISS(
          "the guard (not (all (is_nan $a), (is_nan $b), "
          "(is_nan $c))) does not hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    if (Site.F.getFnAttribute("amdgpu-ieee").getValueAsString() != "false" &&
        (Site.F.hasFnAttribute("amdgpu-ieee") || !isGraphicsFunction(Site.F) ||
         !isEntryFunction(Site.F)))
      return ISEM_MISS("the condition IEEEModeIsOff does not hold");
    return ISEM_WHY("LeastOfThree declines these operands",
                    applyToElements(Site.Ty, computeLeastOfThree, A, B, C));
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 (EitherOrder Literal:$a, ?),
  // $x), (Use $x), when = (all IEEEModeIsOn), where = [(is_signaling $a),
  // (never_nan $x), (keeps_denormals $x)]>
  case RuleID::FoldFmed3AfterSignaling: {
    Value *X = Site.Args[2];
    Value *A = nullptr;
    if (((!capture(Site.Args[0], A) ||
          ISEM_WHY("operand 0 ($a) is not a literal number, and no "
                   "other variant matches",
                   !isLiteral(A)) ||
          ISEM_WHY("the guard (is_signaling $a) does not hold",
                   !holdsForAllElements(checkFmed3AfterSignalingTest1, A)) ||
          ISEM_WHY("the guard (never_nan $x) does not hold",
                   !isNever(Site, X, fcNan)) ||
          ISEM_WHY("the guard (keeps_denormals $x) does not hold",
                   !hasDenormalMode(Site, X, DenormalMode::getIEEE()))) &&
         (!capture(Site.Args[1], A) || !isLiteral(A) ||
          ISEM_WHY("the guard (is_signaling $a) does not hold",
                   !holdsForAllElements(checkFmed3AfterSignalingTest1, A)) ||
          ISEM_WHY("the guard (never_nan $x) does not hold",
                   !isNever(Site, X, fcNan)) ||
          ISEM_WHY("the guard (keeps_denormals $x) does not hold",
                   !hasDenormalMode(Site, X, DenormalMode::getIEEE())))))
      return nullptr;
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    if (!meetsIEEEModeIsOn(Site))
      return nullptr;
    return X;
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 ?, ?, Literal:$c),
  // (QuietedNaN $c), when = (all IEEEModeIsOn), where = [(is_signaling $c)]>
  case RuleID::FoldFmed3OfSignalingLast: {
    Value *C = Site.Args[2];
    if (!isLiteral(C))
      return ISEM_MISS("operand 2 ($c) is not a literal number");
    if (!holdsForAllElements(checkFmed3OfSignalingLast, C))
      return ISEM_MISS("the guard (is_signaling $c) does not hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    if (!meetsIEEEModeIsOn(Site))
      return nullptr;
    return ISEM_WHY("QuietedNaN declines these operands",
                    applyToElements(Site.Ty, computeQuietedNaN, C));
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 Literal:$a, Literal:$b,
  // Literal:$c), (MedianOfNumbers $a, $b, $c), where = [(keeps_denormals $a),
  // (not (not (any (is_denormal $a), (is_denormal $b), (is_denormal $c))))]>
  case RuleID::FoldFmed3OfDenormals: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *C = Site.Args[2];
    if (!isLiteral(A))
      return ISEM_MISS("operand 0 ($a) is not a literal number");
    if (!isLiteral(B))
      return ISEM_MISS("operand 1 ($b) is not a literal number");
    if (!isLiteral(C))
      return ISEM_MISS("operand 2 ($c) is not a literal number");
    if (!hasDenormalMode(Site, A, DenormalMode::getIEEE()))
      return ISEM_MISS("the guard (keeps_denormals $a) does not hold");
    if (!holdsForAllElements(checkFmed3OfDenormalsTest2, A, B, C))
      return ISEM_MISS(
          "the guard (not (not (any (is_denormal $a), "
          "(is_denormal $b), (is_denormal $c)))) does not hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    return ISEM_WHY("MedianOfNumbers declines these operands",
                    applyToElements(Site.Ty, computeMedianOfNumbers, A, B, C));
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 (EitherOrder Undef:$c, $x),
  // $y), (CopyFlags (int_minimumnum $x, $y)), when = (all IEEEModeIsOff)>
  case RuleID::FoldFmed3OfUndef: {
    Value *Y = Site.Args[2];
    Value *C = nullptr, *X = nullptr;
    if (((!capture(Site.Args[0], C) || !capture(Site.Args[1], X) ||
          ISEM_WHY("operand 0 ($c) is not Undef, and no other variant matches",
                   !matches(C, m_Undef()))) &&
         (!capture(Site.Args[0], X) || !capture(Site.Args[1], C) ||
          !matches(C, m_Undef()))))
      return nullptr;
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    if (Site.F.getFnAttribute("amdgpu-ieee").getValueAsString() != "false" &&
        (Site.F.hasFnAttribute("amdgpu-ieee") || !isGraphicsFunction(Site.F) ||
         !isEntryFunction(Site.F)))
      return ISEM_MISS("the condition IEEEModeIsOff does not hold");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minimumnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 $x, $y, Undef:$c), (CopyFlags
  // (int_minimumnum $x, $y)), when = (all IEEEModeIsOff)>
  case RuleID::FoldFmed3OfUndefLast: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    Value *C = Site.Args[2];
    if (!matches(C, m_Undef()))
      return ISEM_MISS("operand 2 ($c) is not Undef");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    if (Site.F.getFnAttribute("amdgpu-ieee").getValueAsString() != "false" &&
        (Site.F.hasFnAttribute("amdgpu-ieee") || !isGraphicsFunction(Site.F) ||
         !isEntryFunction(Site.F)))
      return ISEM_MISS("the condition IEEEModeIsOff does not hold");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minimumnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 (EitherOrder NaN:$c, $x),
  // $y), (CopyFlags (int_minimumnum $x, $y)), when = (all IEEEModeIsOff), where
  // = [(not (all (is_constant $x), (is_constant $y)))]>
  case RuleID::FoldFmed3OfNaN: {
    Value *Y = Site.Args[2];
    Value *C = nullptr, *X = nullptr;
    if (((!capture(Site.Args[0], C) || !capture(Site.Args[1], X) ||
          ISEM_WHY("operand 0 ($c) is not NaN, and no other variant matches",
                   !matches(C, m_NaN())) ||
          ISEM_WHY("the guard (not (all (is_constant $x), (is_constant "
                   "$y))) does not hold",
                   (isa<Constant>(X) && isa<Constant>(Y)))) &&
         (!capture(Site.Args[0], X) || !capture(Site.Args[1], C) ||
          !matches(C, m_NaN()) ||
          ISEM_WHY("the guard (not (all (is_constant $x), (is_constant "
                   "$y))) does not hold",
                   (isa<Constant>(X) && isa<Constant>(Y))))))
      return nullptr;
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    if (Site.F.getFnAttribute("amdgpu-ieee").getValueAsString() != "false" &&
        (Site.F.hasFnAttribute("amdgpu-ieee") || !isGraphicsFunction(Site.F) ||
         !isEntryFunction(Site.F)))
      return ISEM_MISS("the condition IEEEModeIsOff does not hold");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minimumnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 $x, $y, NaN:$c), (CopyFlags
  // (int_minimumnum $x, $y)), when = (all IEEEModeIsOff), where = [(not (all
  // (is_constant $x), (is_constant $y)))]>
  case RuleID::FoldFmed3OfNaNLast: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    Value *C = Site.Args[2];
    if (!matches(C, m_NaN()))
      return ISEM_MISS("operand 2 ($c) is not NaN");
    if ((isa<Constant>(X) && isa<Constant>(Y)))
      return ISEM_MISS(
          "the guard (not (all (is_constant $x), (is_constant "
          "$y))) does not hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    if (Site.F.getFnAttribute("amdgpu-ieee").getValueAsString() != "false" &&
        (Site.F.hasFnAttribute("amdgpu-ieee") || !isGraphicsFunction(Site.F) ||
         !isEntryFunction(Site.F)))
      return ISEM_MISS("the condition IEEEModeIsOff does not hold");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minimumnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 (EitherOrder Undef:$c, $x),
  // $y), (CopyFlags (int_minnum $x, $y)), where = [(all (never_signaling $x),
  // (never_signaling $y))]>
  case RuleID::FoldQuietFmed3OfUndef: {
    Value *Y = Site.Args[2];
    Value *C = nullptr, *X = nullptr;
    if (((!capture(Site.Args[0], C) || !capture(Site.Args[1], X) ||
          ISEM_WHY("operand 0 ($c) is not Undef, and no other variant matches",
                   !matches(C, m_Undef())) ||
          ISEM_WHY("the guard (all (never_signaling $x), "
                   "(never_signaling $y)) does not hold",
                   !isNever(Site, X, fcSNan)) ||
          ISEM_WHY("the guard (all (never_signaling $x), "
                   "(never_signaling $y)) does not hold",
                   !isNever(Site, Y, fcSNan))) &&
         (!capture(Site.Args[0], X) || !capture(Site.Args[1], C) ||
          !matches(C, m_Undef()) ||
          ISEM_WHY("the guard (all (never_signaling $x), "
                   "(never_signaling $y)) does not hold",
                   !isNever(Site, X, fcSNan)) ||
          ISEM_WHY("the guard (all (never_signaling $x), "
                   "(never_signaling $y)) does not hold",
                   !isNever(Site, Y, fcSNan)))))
      return nullptr;
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 $x, $y, Undef:$c), (CopyFlags
  // (int_minnum $x, $y)), where = [(all (never_signaling $x), (never_signaling
  // $y))]>
  case RuleID::FoldQuietFmed3OfUndefLast: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    Value *C = Site.Args[2];
    if (!matches(C, m_Undef()))
      return ISEM_MISS("operand 2 ($c) is not Undef");
    if (!isNever(Site, X, fcSNan) || !isNever(Site, Y, fcSNan))
      return ISEM_MISS(
          "the guard (all (never_signaling $x), "
          "(never_signaling $y)) does not hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 (EitherOrder NaN:$c, $x),
  // $y), (CopyFlags (int_minnum $x, $y)), where = [(not (all (is_constant $x),
  // (is_constant $y))), (not (is_signaling $c)), (all (never_signaling $x),
  // (never_signaling $y))]>
  case RuleID::FoldQuietFmed3OfNaN: {
    Value *Y = Site.Args[2];
    Value *C = nullptr, *X = nullptr;
    if (((!capture(Site.Args[0], C) || !capture(Site.Args[1], X) ||
          ISEM_WHY("operand 0 ($c) is not NaN, and no other variant matches",
                   !matches(C, m_NaN())) ||
          ISEM_WHY("the guard (not (all (is_constant $x), (is_constant "
                   "$y))) does not hold",
                   (isa<Constant>(X) && isa<Constant>(Y))) ||
          ISEM_WHY("the guard (not (is_signaling $c)) does not hold",
                   !holdsForAllElements(checkQuietFmed3OfNaNTest2, C)) ||
          ISEM_WHY("the guard (all (never_signaling $x), "
                   "(never_signaling $y)) does not hold",
                   !isNever(Site, X, fcSNan)) ||
          ISEM_WHY("the guard (all (never_signaling $x), "
                   "(never_signaling $y)) does not hold",
                   !isNever(Site, Y, fcSNan))) &&
         (!capture(Site.Args[0], X) || !capture(Site.Args[1], C) ||
          !matches(C, m_NaN()) ||
          ISEM_WHY("the guard (not (all (is_constant $x), (is_constant "
                   "$y))) does not hold",
                   (isa<Constant>(X) && isa<Constant>(Y))) ||
          ISEM_WHY("the guard (not (is_signaling $c)) does not hold",
                   !holdsForAllElements(checkQuietFmed3OfNaNTest2, C)) ||
          ISEM_WHY("the guard (all (never_signaling $x), "
                   "(never_signaling $y)) does not hold",
                   !isNever(Site, X, fcSNan)) ||
          ISEM_WHY("the guard (all (never_signaling $x), "
                   "(never_signaling $y)) does not hold",
                   !isNever(Site, Y, fcSNan)))))
      return nullptr;
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 $x, $y, NaN:$c), (CopyFlags
  // (int_minnum $x, $y)), where = [(not (all (is_constant $x), (is_constant
  // $y))), (not (is_signaling $c)), (all (never_signaling $x), (never_signaling
  // $y))]>
  case RuleID::FoldQuietFmed3OfNaNLast: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    Value *C = Site.Args[2];
    if (!matches(C, m_NaN()))
      return ISEM_MISS("operand 2 ($c) is not NaN");
    if ((isa<Constant>(X) && isa<Constant>(Y)))
      return ISEM_MISS(
          "the guard (not (all (is_constant $x), (is_constant "
          "$y))) does not hold");
    if (!holdsForAllElements(checkQuietFmed3OfNaNTest2, C))
      return ISEM_MISS("the guard (not (is_signaling $c)) does not hold");
    if (!isNever(Site, X, fcSNan) || !isNever(Site, Y, fcSNan))
      return ISEM_MISS(
          "the guard (all (never_signaling $x), "
          "(never_signaling $y)) does not hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(HasFlags<[nnan]> (int_amdgcn_fmed3
  // (EitherOrder Undef, $x), $y)), (CopyFlags (int_minnum $x, $y))>
  case RuleID::FoldNoNaNsFmed3OfUndef: {
    Value *Y = Site.Args[2];
    Value *X = nullptr;
    if (((!capture(Site.Args[1], X) ||
          ISEM_WHY("the call lacks the flag nnan, and no other variant matches",
                   !getFlagsOf(&Site.II).noNaNs()) ||
          ISEM_WHY("operand 0 is not Undef, and no other variant matches",
                   !matches(Site.Args[0], m_Undef()))) &&
         (!capture(Site.Args[0], X) ||
          ISEM_WHY("the call lacks the flag nnan, and no other variant matches",
                   !getFlagsOf(&Site.II).noNaNs()) ||
          !matches(Site.Args[1], m_Undef()))))
      return nullptr;
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(HasFlags<[nnan]> (int_amdgcn_fmed3 $x, $y,
  // Undef)), (CopyFlags (int_minnum $x, $y))>
  case RuleID::FoldNoNaNsFmed3OfUndefLast: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    if (!getFlagsOf(&Site.II).noNaNs())
      return ISEM_MISS("the call lacks the flag nnan");
    if (!matches(Site.Args[2], m_Undef()))
      return ISEM_MISS("operand 2 is not Undef");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 (EitherOrder
  // FPValue<"inf">:$c, $x), $y), (CopyFlags (int_maxnum $x, $y)), where = [(not
  // (all (is_constant $x), (is_constant $y))), (all (never_nan $x), (never_nan
  // $y))]>
  case RuleID::FoldFmed3OfInfinity: {
    Value *Y = Site.Args[2];
    Value *C = nullptr, *X = nullptr;
    if (((!capture(Site.Args[0], C) || !capture(Site.Args[1], X) ||
          ISEM_WHY("operand 0 ($c) is not "
                   "std::numeric_limits<double>::infinity(), and no "
                   "other variant matches",
                   !matches(C,
                            m_SpecificFP(std::numeric_limits<double>::infinity()))) ||
          ISEM_WHY("the guard (not (all (is_constant $x), (is_constant "
                   "$y))) does not hold",
                   (isa<Constant>(X) && isa<Constant>(Y))) ||
          ISEM_WHY("the guard (all (never_nan $x), (never_nan $y)) does not hold",
                   !isNever(Site, X, fcNan)) ||
          ISEM_WHY("the guard (all (never_nan $x), (never_nan $y)) does not hold",
                   !isNever(Site, Y, fcNan))) &&
         (!capture(Site.Args[0], X) || !capture(Site.Args[1], C) ||
          !matches(C, m_SpecificFP(std::numeric_limits<double>::infinity())) ||
          ISEM_WHY("the guard (not (all (is_constant $x), (is_constant "
                   "$y))) does not hold",
                   (isa<Constant>(X) && isa<Constant>(Y))) ||
          ISEM_WHY("the guard (all (never_nan $x), (never_nan $y)) does not hold",
                   !isNever(Site, X, fcNan)) ||
          ISEM_WHY("the guard (all (never_nan $x), (never_nan $y)) does not hold",
                   !isNever(Site, Y, fcNan)))))
      return nullptr;
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::maxnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 $x, $y, FPValue<"inf">:$c),
  // (CopyFlags (int_maxnum $x, $y)), where = [(not (all (is_constant $x),
  // (is_constant $y))), (all (never_nan $x), (never_nan $y))]>
  case RuleID::FoldFmed3OfInfinityLast: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    Value *C = Site.Args[2];
    if (!matches(C, m_SpecificFP(std::numeric_limits<double>::infinity())))
      return ISEM_MISS(
          "operand 2 ($c) is not std::numeric_limits<double>::infinity()");
    if ((isa<Constant>(X) && isa<Constant>(Y)))
      return ISEM_MISS(
          "the guard (not (all (is_constant $x), (is_constant "
          "$y))) does not hold");
    if (!isNever(Site, X, fcNan) || !isNever(Site, Y, fcNan))
      return ISEM_MISS(
          "the guard (all (never_nan $x), (never_nan $y)) does not hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::maxnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 (EitherOrder
  // FPValue<"-inf">:$c, $x), $y), (CopyFlags (int_minnum $x, $y)), where =
  // [(not (all (is_constant $x), (is_constant $y))), (all (never_nan $x),
  // (never_nan $y)), (any (all (never_zero $x), (never_denormal $x)), (all
  // (never_zero $y), (never_denormal $y)))]>
  case RuleID::FoldFmed3OfMinusInfinity: {
    Value *Y = Site.Args[2];
    Value *C = nullptr, *X = nullptr;
    if (((!capture(Site.Args[0], C) || !capture(Site.Args[1], X) ||
          ISEM_WHY("operand 0 ($c) is not "
                   "-std::numeric_limits<double>::infinity(), and no "
                   "other variant matches",
                   !matches(C,
                            m_SpecificFP(-std::numeric_limits<double>::infinity()))) ||
          ISEM_WHY("the guard (not (all (is_constant $x), (is_constant "
                   "$y))) does not hold",
                   (isa<Constant>(X) && isa<Constant>(Y))) ||
          ISEM_WHY("the guard (all (never_nan $x), (never_nan $y)) does not hold",
                   !isNever(Site, X, fcNan)) ||
          ISEM_WHY("the guard (all (never_nan $x), (never_nan $y)) does not hold",
                   !isNever(Site, Y, fcNan)) ||
          ISEM_WHY("the guard (any (all (never_zero $x), "
                   "(never_denormal $x)), (all (never_zero $y), "
                   "(never_denormal $y))) does not hold",
                   ((!isNever(Site, X, fcZero) ||
                     !isNever(Site, X, fcSubnormal)) &&
                    (!isNever(Site, Y, fcZero) ||
                     !isNever(Site, Y, fcSubnormal))))) &&
         (!capture(Site.Args[0], X) || !capture(Site.Args[1], C) ||
          !matches(C, m_SpecificFP(-std::numeric_limits<double>::infinity())) ||
          ISEM_WHY("the guard (not (all (is_constant $x), (is_constant "
                   "$y))) does not hold",
                   (isa<Constant>(X) && isa<Constant>(Y))) ||
          ISEM_WHY("the guard (all (never_nan $x), (never_nan $y)) does not hold",
                   !isNever(Site, X, fcNan)) ||
          ISEM_WHY("the guard (all (never_nan $x), (never_nan $y)) does not hold",
                   !isNever(Site, Y, fcNan)) ||
          ISEM_WHY("the guard (any (all (never_zero $x), "
                   "(never_denormal $x)), (all (never_zero $y), "
                   "(never_denormal $y))) does not hold",
                   ((!isNever(Site, X, fcZero) ||
                     !isNever(Site, X, fcSubnormal)) &&
                    (!isNever(Site, Y, fcZero) ||
                     !isNever(Site, Y, fcSubnormal)))))))
      return nullptr;
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 $x, $y, FPValue<"-inf">:$c),
  // (CopyFlags (int_minnum $x, $y)), where = [(not (all (is_constant $x),
  // (is_constant $y))), (all (never_nan $x), (never_nan $y)), (any (all
  // (never_zero $x), (never_denormal $x)), (all (never_zero $y),
  // (never_denormal $y)))]>
  case RuleID::FoldFmed3OfMinusInfinityLast: {
    Value *X = Site.Args[0];
    Value *Y = Site.Args[1];
    Value *C = Site.Args[2];
    if (!matches(C, m_SpecificFP(-std::numeric_limits<double>::infinity())))
      return ISEM_MISS(
          "operand 2 ($c) is not -std::numeric_limits<double>::infinity()");
    if ((isa<Constant>(X) && isa<Constant>(Y)))
      return ISEM_MISS(
          "the guard (not (all (is_constant $x), (is_constant "
          "$y))) does not hold");
    if (!isNever(Site, X, fcNan) || !isNever(Site, Y, fcNan))
      return ISEM_MISS(
          "the guard (all (never_nan $x), (never_nan $y)) does not hold");
    if (((!isNever(Site, X, fcZero) || !isNever(Site, X, fcSubnormal)) &&
         (!isNever(Site, Y, fcZero) || !isNever(Site, Y, fcSubnormal))))
      return ISEM_MISS(
          "the guard (any (all (never_zero $x), "
          "(never_denormal $x)), (all (never_zero $y), "
          "(never_denormal $y))) does not hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::minnum, {X, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(f32 (int_amdgcn_fmed3 (OneUse (from_half $x)),
  // (OneUse (from_half $y)), (OneUse (from_half $z)))), (CopyFlags (fpext
  // (int_amdgcn_fmed3 $x, $y, $z))), when = (all IsGFX9Plus), where = [(any
  // (keeps_denormals $x), (flushes_denormals $x)), (not (all (is_constant $x),
  // (is_constant $y), (is_constant $z)))]>
  case RuleID::FoldFmed3OfHalves: {
    Value *Inner = Site.Args[0];
    Value *Inner2 = Site.Args[1];
    Value *Inner3 = Site.Args[2];
    Value *X = nullptr, *Y = nullptr, *Z = nullptr;
    if (!Site.Ty->getScalarType()->isFloatTy())
      return ISEM_MISS("the call is not of type float");
    if (!matches(Inner, m_FromHalf(Site, m_Value(X))))
      return ISEM_MISS("operand 0 is not (from_half $x)");
    if (!hasOneUseOrIsConstant(Inner))
      return ISEM_MISS("operand 0 has other uses");
    if (!matches(Inner2, m_FromHalf(Site, m_Value(Y))))
      return ISEM_MISS("operand 1 is not (from_half $y)");
    if (!hasOneUseOrIsConstant(Inner2))
      return ISEM_MISS("operand 1 has other uses");
    if (!matches(Inner3, m_FromHalf(Site, m_Value(Z))))
      return ISEM_MISS("operand 2 is not (from_half $z)");
    if (!hasOneUseOrIsConstant(Inner3))
      return ISEM_MISS("operand 2 has other uses");
    if ((!hasDenormalMode(Site, X, DenormalMode::getIEEE()) &&
         !hasDenormalMode(Site, X, DenormalMode::getPreserveSign())))
      return ISEM_MISS(
          "the guard (any (keeps_denormals $x), "
          "(flushes_denormals $x)) does not hold");
    if ((isa<Constant>(X) && isa<Constant>(Y) && isa<Constant>(Z)))
      return ISEM_MISS(
          "the guard (not (all (is_constant $x), (is_constant "
          "$y), (is_constant $z))) does not hold");
    if (!meetsIsGFX9Plus(Site))
      return nullptr;
    copyFlags(Site);
    Value *Part = buildCall(Site, X->getType(), Intrinsic::amdgcn_fmed3,
                            {X, Y, Z});
    return FloatBuilder(Site)->CreateFPExt(Part, Site.Ty);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 Literal:$c, $x, $y),
  // (CopyFlags (int_amdgcn_fmed3 $x, $c, $y)), where = [(not (is_constant $x)),
  // (any (all (never_zero $c), (never_denormal $c)), (all (never_zero $y),
  // (never_denormal $y), (never_negative $y)))]>
  case RuleID::FoldFmed3ConstantFromFirst: {
    Value *C = Site.Args[0];
    Value *X = Site.Args[1];
    Value *Y = Site.Args[2];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (isa<Constant>(X))
      return ISEM_MISS("the guard (not (is_constant $x)) does not hold");
    if (((!isNever(Site, C, fcZero) || !isNever(Site, C, fcSubnormal)) &&
         (!isNever(Site, Y, fcZero) || !isNever(Site, Y, fcSubnormal) ||
          !hasClearSignBit(Site, Y))))
      return ISEM_MISS(
          "the guard (any (all (never_zero $c), "
          "(never_denormal $c)), (all (never_zero $y), "
          "(never_denormal $y), (never_negative $y))) does not " "hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_fmed3,
                              {X, C, Y});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 $y, Literal:$c, $x),
  // (CopyFlags (int_amdgcn_fmed3 $y, $x, $c)), when = (all IEEEModeIsOff),
  // where = [(not (is_constant $x)), (any (all (never_zero $c), (never_denormal
  // $c)), (all (never_zero $y), (never_denormal $y), (never_negative $y)))]>
  case RuleID::FoldFmed3ConstantToLast: {
    Value *Y = Site.Args[0];
    Value *C = Site.Args[1];
    Value *X = Site.Args[2];
    if (!isLiteral(C))
      return ISEM_MISS("operand 1 ($c) is not a literal number");
    if (isa<Constant>(X))
      return ISEM_MISS("the guard (not (is_constant $x)) does not hold");
    if (((!isNever(Site, C, fcZero) || !isNever(Site, C, fcSubnormal)) &&
         (!isNever(Site, Y, fcZero) || !isNever(Site, Y, fcSubnormal) ||
          !hasClearSignBit(Site, Y))))
      return ISEM_MISS(
          "the guard (any (all (never_zero $c), "
          "(never_denormal $c)), (all (never_zero $y), "
          "(never_denormal $y), (never_negative $y))) does not " "hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    if (Site.F.getFnAttribute("amdgpu-ieee").getValueAsString() != "false" &&
        (Site.F.hasFnAttribute("amdgpu-ieee") || !isGraphicsFunction(Site.F) ||
         !isEntryFunction(Site.F)))
      return ISEM_MISS("the condition IEEEModeIsOff does not hold");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_fmed3,
                              {Y, X, C});
    return inheritAnnotations(Site, Result);
  }

  // AMDGPU/MedianFolds.td: Fold<(int_amdgcn_fmed3 $y, Literal:$c, $x),
  // (CopyFlags (int_amdgcn_fmed3 $y, $x, $c)), where = [(not (is_constant $x)),
  // (any (all (never_zero $c), (never_denormal $c)), (all (never_zero $y),
  // (never_denormal $y), (never_negative $y))), (all (never_signaling $x),
  // (never_signaling $y)), (never_signaling $c)]>
  case RuleID::FoldQuietFmed3ConstantToLast: {
    Value *Y = Site.Args[0];
    Value *C = Site.Args[1];
    Value *X = Site.Args[2];
    if (!isLiteral(C))
      return ISEM_MISS("operand 1 ($c) is not a literal number");
    if (isa<Constant>(X))
      return ISEM_MISS("the guard (not (is_constant $x)) does not hold");
    if (((!isNever(Site, C, fcZero) || !isNever(Site, C, fcSubnormal)) &&
         (!isNever(Site, Y, fcZero) || !isNever(Site, Y, fcSubnormal) ||
          !hasClearSignBit(Site, Y))))
      return ISEM_MISS(
          "the guard (any (all (never_zero $c), "
          "(never_denormal $c)), (all (never_zero $y), "
          "(never_denormal $y), (never_negative $y))) does not " "hold");
    if (!isNever(Site, X, fcSNan) || !isNever(Site, Y, fcSNan))
      return ISEM_MISS(
          "the guard (all (never_signaling $x), "
          "(never_signaling $y)) does not hold");
    if (!isNever(Site, C, fcSNan))
      return ISEM_MISS("the guard (never_signaling $c) does not hold");
    if (!isOneOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::amdgcn_fmed3,
                              {Y, X, C});
    return inheritAnnotations(Site, Result);
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByMessages(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // AMDGPU/Messages.td: Fold<(int_amdgcn_s_sendmsg $message, $m0), (SetOperand
  // $m0, Poison), when = (all HasDeallocMessage), where = [(IsDeallocMessage
  // $message)], allow = [StrictFPCalls]>
  case RuleID::FoldSendmsgOfDealloc:
  // AMDGPU/Messages.td: Fold<(int_amdgcn_s_sendmsghalt $message, $m0),
  // (SetOperand $m0, Poison), when = (all HasDeallocMessage), where =
  // [(IsDeallocMessage $message)], allow = [StrictFPCalls]>
  case RuleID::FoldSendmsghaltOfDealloc: {
    Value *Message = Site.Args[0];
    if (!holdsForAllElements(checkIsDeallocMessage, Message))
      return ISEM_MISS("the guard (IsDeallocMessage $message) does not hold");
    if (!meetsHasDeallocMessage(Site))
      return nullptr;
    return ISEM_WHY(
        "operand 1 is that already",
        replaceArgument(Site, 1, PoisonValue::get(Message->getType())));
  }

  // AMDGPU/Messages.td: Fold<(int_amdgcn_s_sendmsg $message, $m0), (SetOperand
  // $m0, Poison), when = (all HasWaveMessages), where = [(IsWaveMessage
  // $message)], allow = [StrictFPCalls]>
  case RuleID::FoldSendmsgOfWaveMessage:
  // AMDGPU/Messages.td: Fold<(int_amdgcn_s_sendmsghalt $message, $m0),
  // (SetOperand $m0, Poison), when = (all HasWaveMessages), where =
  // [(IsWaveMessage $message)], allow = [StrictFPCalls]>
  case RuleID::FoldSendmsghaltOfWaveMessage: {
    Value *Message = Site.Args[0];
    if (!holdsForAllElements(checkIsWaveMessage, Message))
      return ISEM_MISS("the guard (IsWaveMessage $message) does not hold");
    if (!meetsHasWaveMessages(Site))
      return nullptr;
    return ISEM_WHY(
        "operand 1 is that already",
        replaceArgument(Site, 1, PoisonValue::get(Message->getType())));
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

namespace Families {
using namespace Intrinsic;

// AMDGPU/Images.td: ImageWithLod
static constexpr FamilyPart MembersOfImageWithLod[] = {
    {at(2), at(), WithSiblings,
     {amdgcn_image_sample_l_1d, amdgcn_image_sample_lz_1d,
      amdgcn_image_sample_l_1d_nortn, amdgcn_image_sample_lz_1d_nortn}},
    {at(3), at(), WithSiblings,
     {amdgcn_image_sample_l_2d, amdgcn_image_sample_lz_2d,
      amdgcn_image_sample_l_1darray, amdgcn_image_sample_lz_1darray,
      amdgcn_image_sample_l_o_1d, amdgcn_image_sample_lz_o_1d,
      amdgcn_image_sample_c_l_1d, amdgcn_image_sample_c_lz_1d,
      amdgcn_image_sample_l_2d_nortn, amdgcn_image_sample_lz_2d_nortn,
      amdgcn_image_sample_l_1darray_nortn, amdgcn_image_sample_lz_1darray_nortn,
      amdgcn_image_sample_l_o_1d_nortn, amdgcn_image_sample_lz_o_1d_nortn,
      amdgcn_image_sample_c_l_1d_nortn, amdgcn_image_sample_c_lz_1d_nortn,
      amdgcn_image_gather4_l_2d, amdgcn_image_gather4_lz_2d}},
    {at(4), at(), WithSiblings,
     {amdgcn_image_sample_l_3d, amdgcn_image_sample_lz_3d,
      amdgcn_image_sample_l_cube, amdgcn_image_sample_lz_cube,
      amdgcn_image_sample_l_2darray, amdgcn_image_sample_lz_2darray,
      amdgcn_image_sample_l_o_2d, amdgcn_image_sample_lz_o_2d,
      amdgcn_image_sample_l_o_1darray, amdgcn_image_sample_lz_o_1darray,
      amdgcn_image_sample_c_l_2d, amdgcn_image_sample_c_lz_2d,
      amdgcn_image_sample_c_l_1darray, amdgcn_image_sample_c_lz_1darray,
      amdgcn_image_sample_c_l_o_1d, amdgcn_image_sample_c_lz_o_1d,
      amdgcn_image_sample_l_3d_nortn, amdgcn_image_sample_lz_3d_nortn,
      amdgcn_image_sample_l_cube_nortn, amdgcn_image_sample_lz_cube_nortn,
      amdgcn_image_sample_l_2darray_nortn, amdgcn_image_sample_lz_2darray_nortn,
      amdgcn_image_sample_l_o_2d_nortn, amdgcn_image_sample_lz_o_2d_nortn,
      amdgcn_image_sample_l_o_1darray_nortn,
      amdgcn_image_sample_lz_o_1darray_nortn,
      amdgcn_image_sample_c_l_2d_nortn, amdgcn_image_sample_c_lz_2d_nortn,
      amdgcn_image_sample_c_l_1darray_nortn,
      amdgcn_image_sample_c_lz_1darray_nortn,
      amdgcn_image_sample_c_l_o_1d_nortn, amdgcn_image_sample_c_lz_o_1d_nortn,
      amdgcn_image_gather4_l_cube, amdgcn_image_gather4_lz_cube,
      amdgcn_image_gather4_l_2darray, amdgcn_image_gather4_lz_2darray,
      amdgcn_image_gather4_l_o_2d, amdgcn_image_gather4_lz_o_2d,
      amdgcn_image_gather4_c_l_2d, amdgcn_image_gather4_c_lz_2d}},
    {at(5), at(), WithSiblings,
     {amdgcn_image_sample_l_o_3d, amdgcn_image_sample_lz_o_3d,
      amdgcn_image_sample_l_o_cube, amdgcn_image_sample_lz_o_cube,
      amdgcn_image_sample_l_o_2darray, amdgcn_image_sample_lz_o_2darray,
      amdgcn_image_sample_c_l_3d, amdgcn_image_sample_c_lz_3d,
      amdgcn_image_sample_c_l_cube, amdgcn_image_sample_c_lz_cube,
      amdgcn_image_sample_c_l_2darray, amdgcn_image_sample_c_lz_2darray,
      amdgcn_image_sample_c_l_o_2d, amdgcn_image_sample_c_lz_o_2d,
      amdgcn_image_sample_c_l_o_1darray, amdgcn_image_sample_c_lz_o_1darray,
      amdgcn_image_sample_l_o_3d_nortn, amdgcn_image_sample_lz_o_3d_nortn,
      amdgcn_image_sample_l_o_cube_nortn, amdgcn_image_sample_lz_o_cube_nortn,
      amdgcn_image_sample_l_o_2darray_nortn,
      amdgcn_image_sample_lz_o_2darray_nortn,
      amdgcn_image_sample_c_l_3d_nortn, amdgcn_image_sample_c_lz_3d_nortn,
      amdgcn_image_sample_c_l_cube_nortn, amdgcn_image_sample_c_lz_cube_nortn,
      amdgcn_image_sample_c_l_2darray_nortn,
      amdgcn_image_sample_c_lz_2darray_nortn,
      amdgcn_image_sample_c_l_o_2d_nortn, amdgcn_image_sample_c_lz_o_2d_nortn,
      amdgcn_image_sample_c_l_o_1darray_nortn,
      amdgcn_image_sample_c_lz_o_1darray_nortn,
      amdgcn_image_gather4_l_o_cube, amdgcn_image_gather4_lz_o_cube,
      amdgcn_image_gather4_l_o_2darray, amdgcn_image_gather4_lz_o_2darray,
      amdgcn_image_gather4_c_l_cube, amdgcn_image_gather4_c_lz_cube,
      amdgcn_image_gather4_c_l_2darray, amdgcn_image_gather4_c_lz_2darray,
      amdgcn_image_gather4_c_l_o_2d, amdgcn_image_gather4_c_lz_o_2d}},
    {at(6), at(), WithSiblings,
     {amdgcn_image_sample_c_l_o_3d, amdgcn_image_sample_c_lz_o_3d,
      amdgcn_image_sample_c_l_o_cube, amdgcn_image_sample_c_lz_o_cube,
      amdgcn_image_sample_c_l_o_2darray, amdgcn_image_sample_c_lz_o_2darray,
      amdgcn_image_sample_c_l_o_3d_nortn, amdgcn_image_sample_c_lz_o_3d_nortn,
      amdgcn_image_sample_c_l_o_cube_nortn,
      amdgcn_image_sample_c_lz_o_cube_nortn,
      amdgcn_image_sample_c_l_o_2darray_nortn,
      amdgcn_image_sample_c_lz_o_2darray_nortn,
      amdgcn_image_gather4_c_l_o_cube, amdgcn_image_gather4_c_lz_o_cube,
      amdgcn_image_gather4_c_l_o_2darray, amdgcn_image_gather4_c_lz_o_2darray}},
};

// AMDGPU/Images.td: ImageWithMip
static constexpr FamilyPart MembersOfImageWithMip[] = {
    {at(2), at(), WithSiblings,
     {amdgcn_image_load_mip_1d, amdgcn_image_load_1d}},
    {at(3), at(), WithSiblings,
     {amdgcn_image_load_mip_2d, amdgcn_image_load_2d,
      amdgcn_image_load_mip_1darray, amdgcn_image_load_1darray,
      amdgcn_image_store_mip_1d, amdgcn_image_store_1d}},
    {at(4), at(), WithSiblings,
     {amdgcn_image_load_mip_3d, amdgcn_image_load_3d,
      amdgcn_image_load_mip_cube, amdgcn_image_load_cube,
      amdgcn_image_load_mip_2darray, amdgcn_image_load_2darray,
      amdgcn_image_store_mip_2d, amdgcn_image_store_2d,
      amdgcn_image_store_mip_1darray, amdgcn_image_store_1darray}},
    {at(5), at(), WithSiblings,
     {amdgcn_image_store_mip_3d, amdgcn_image_store_3d,
      amdgcn_image_store_mip_cube, amdgcn_image_store_cube,
      amdgcn_image_store_mip_2darray, amdgcn_image_store_2darray}},
};

// AMDGPU/Images.td: ImageWithBias
static constexpr FamilyPart MembersOfImageWithBias[] = {
    {at(1), at(), WithSiblings,
     {amdgcn_image_sample_b_1d, amdgcn_image_sample_1d,
      amdgcn_image_sample_b_2d, amdgcn_image_sample_2d,
      amdgcn_image_sample_b_3d, amdgcn_image_sample_3d,
      amdgcn_image_sample_b_cube, amdgcn_image_sample_cube,
      amdgcn_image_sample_b_1darray, amdgcn_image_sample_1darray,
      amdgcn_image_sample_b_2darray, amdgcn_image_sample_2darray,
      amdgcn_image_sample_c_b_1d, amdgcn_image_sample_c_1d,
      amdgcn_image_sample_c_b_2d, amdgcn_image_sample_c_2d,
      amdgcn_image_sample_c_b_3d, amdgcn_image_sample_c_3d,
      amdgcn_image_sample_c_b_cube, amdgcn_image_sample_c_cube,
      amdgcn_image_sample_c_b_1darray, amdgcn_image_sample_c_1darray,
      amdgcn_image_sample_c_b_2darray, amdgcn_image_sample_c_2darray,
      amdgcn_image_sample_b_cl_1d, amdgcn_image_sample_cl_1d,
      amdgcn_image_sample_b_cl_2d, amdgcn_image_sample_cl_2d,
      amdgcn_image_sample_b_cl_3d, amdgcn_image_sample_cl_3d,
      amdgcn_image_sample_b_cl_cube, amdgcn_image_sample_cl_cube,
      amdgcn_image_sample_b_cl_1darray, amdgcn_image_sample_cl_1darray,
      amdgcn_image_sample_b_cl_2darray, amdgcn_image_sample_cl_2darray,
      amdgcn_image_sample_c_b_cl_1d, amdgcn_image_sample_c_cl_1d,
      amdgcn_image_sample_c_b_cl_2d, amdgcn_image_sample_c_cl_2d,
      amdgcn_image_sample_c_b_cl_3d, amdgcn_image_sample_c_cl_3d,
      amdgcn_image_sample_c_b_cl_cube, amdgcn_image_sample_c_cl_cube,
      amdgcn_image_sample_c_b_cl_1darray, amdgcn_image_sample_c_cl_1darray,
      amdgcn_image_sample_c_b_cl_2darray, amdgcn_image_sample_c_cl_2darray,
      amdgcn_image_sample_b_1d_nortn, amdgcn_image_sample_1d_nortn,
      amdgcn_image_sample_b_2d_nortn, amdgcn_image_sample_2d_nortn,
      amdgcn_image_sample_b_3d_nortn, amdgcn_image_sample_3d_nortn,
      amdgcn_image_sample_b_cube_nortn, amdgcn_image_sample_cube_nortn,
      amdgcn_image_sample_b_1darray_nortn, amdgcn_image_sample_1darray_nortn,
      amdgcn_image_sample_b_2darray_nortn, amdgcn_image_sample_2darray_nortn,
      amdgcn_image_sample_c_b_1d_nortn, amdgcn_image_sample_c_1d_nortn,
      amdgcn_image_sample_c_b_2d_nortn, amdgcn_image_sample_c_2d_nortn,
      amdgcn_image_sample_c_b_3d_nortn, amdgcn_image_sample_c_3d_nortn,
      amdgcn_image_sample_c_b_cube_nortn, amdgcn_image_sample_c_cube_nortn,
      amdgcn_image_sample_c_b_1darray_nortn,
      amdgcn_image_sample_c_1darray_nortn,
      amdgcn_image_sample_c_b_2darray_nortn,
      amdgcn_image_sample_c_2darray_nortn,
      amdgcn_image_sample_b_cl_1d_nortn, amdgcn_image_sample_cl_1d_nortn,
      amdgcn_image_sample_b_cl_2d_nortn, amdgcn_image_sample_cl_2d_nortn,
      amdgcn_image_sample_b_cl_3d_nortn, amdgcn_image_sample_cl_3d_nortn,
      amdgcn_image_sample_b_cl_cube_nortn, amdgcn_image_sample_cl_cube_nortn,
      amdgcn_image_sample_b_cl_1darray_nortn,
      amdgcn_image_sample_cl_1darray_nortn,
      amdgcn_image_sample_b_cl_2darray_nortn,
      amdgcn_image_sample_cl_2darray_nortn,
      amdgcn_image_sample_c_b_cl_1d_nortn, amdgcn_image_sample_c_cl_1d_nortn,
      amdgcn_image_sample_c_b_cl_2d_nortn, amdgcn_image_sample_c_cl_2d_nortn,
      amdgcn_image_sample_c_b_cl_3d_nortn, amdgcn_image_sample_c_cl_3d_nortn,
      amdgcn_image_sample_c_b_cl_cube_nortn,
      amdgcn_image_sample_c_cl_cube_nortn,
      amdgcn_image_sample_c_b_cl_1darray_nortn,
      amdgcn_image_sample_c_cl_1darray_nortn,
      amdgcn_image_sample_c_b_cl_2darray_nortn,
      amdgcn_image_sample_c_cl_2darray_nortn,
      amdgcn_image_gather4_b_2d, amdgcn_image_gather4_2d,
      amdgcn_image_gather4_b_cube, amdgcn_image_gather4_cube,
      amdgcn_image_gather4_b_2darray, amdgcn_image_gather4_2darray,
      amdgcn_image_gather4_c_b_2d, amdgcn_image_gather4_c_2d,
      amdgcn_image_gather4_c_b_cube, amdgcn_image_gather4_c_cube,
      amdgcn_image_gather4_c_b_2darray, amdgcn_image_gather4_c_2darray,
      amdgcn_image_gather4_b_cl_2d, amdgcn_image_gather4_cl_2d,
      amdgcn_image_gather4_b_cl_cube, amdgcn_image_gather4_cl_cube,
      amdgcn_image_gather4_b_cl_2darray, amdgcn_image_gather4_cl_2darray,
      amdgcn_image_gather4_c_b_cl_2d, amdgcn_image_gather4_c_cl_2d,
      amdgcn_image_gather4_c_b_cl_cube, amdgcn_image_gather4_c_cl_cube,
      amdgcn_image_gather4_c_b_cl_2darray, amdgcn_image_gather4_c_cl_2darray}},
    {at(2), at(), WithSiblings,
     {amdgcn_image_sample_b_o_1d, amdgcn_image_sample_o_1d,
      amdgcn_image_sample_b_o_2d, amdgcn_image_sample_o_2d,
      amdgcn_image_sample_b_o_3d, amdgcn_image_sample_o_3d,
      amdgcn_image_sample_b_o_cube, amdgcn_image_sample_o_cube,
      amdgcn_image_sample_b_o_1darray, amdgcn_image_sample_o_1darray,
      amdgcn_image_sample_b_o_2darray, amdgcn_image_sample_o_2darray,
      amdgcn_image_sample_c_b_o_1d, amdgcn_image_sample_c_o_1d,
      amdgcn_image_sample_c_b_o_2d, amdgcn_image_sample_c_o_2d,
      amdgcn_image_sample_c_b_o_3d, amdgcn_image_sample_c_o_3d,
      amdgcn_image_sample_c_b_o_cube, amdgcn_image_sample_c_o_cube,
      amdgcn_image_sample_c_b_o_1darray, amdgcn_image_sample_c_o_1darray,
      amdgcn_image_sample_c_b_o_2darray, amdgcn_image_sample_c_o_2darray,
      amdgcn_image_sample_b_cl_o_1d, amdgcn_image_sample_cl_o_1d,
      amdgcn_image_sample_b_cl_o_2d, amdgcn_image_sample_cl_o_2d,
      amdgcn_image_sample_b_cl_o_3d, amdgcn_image_sample_cl_o_3d,
      amdgcn_image_sample_b_cl_o_cube, amdgcn_image_sample_cl_o_cube,
      amdgcn_image_sample_b_cl_o_1darray, amdgcn_image_sample_cl_o_1darray,
      amdgcn_image_sample_b_cl_o_2darray, amdgcn_image_sample_cl_o_2darray,
      amdgcn_image_sample_c_b_cl_o_1d, amdgcn_image_sample_c_cl_o_1d,
      amdgcn_image_sample_c_b_cl_o_2d, amdgcn_image_sample_c_cl_o_2d,
      amdgcn_image_sample_c_b_cl_o_3d, amdgcn_image_sample_c_cl_o_3d,
      amdgcn_image_sample_c_b_cl_o_cube, amdgcn_image_sample_c_cl_o_cube,
      amdgcn_image_sample_c_b_cl_o_1darray, amdgcn_image_sample_c_cl_o_1darray,
      amdgcn_image_sample_c_b_cl_o_2darray, amdgcn_image_sample_c_cl_o_2darray,
      amdgcn_image_sample_b_o_1d_nortn, amdgcn_image_sample_o_1d_nortn,
      amdgcn_image_sample_b_o_2d_nortn, amdgcn_image_sample_o_2d_nortn,
      amdgcn_image_sample_b_o_3d_nortn, amdgcn_image_sample_o_3d_nortn,
      amdgcn_image_sample_b_o_cube_nortn, amdgcn_image_sample_o_cube_nortn,
      amdgcn_image_sample_b_o_1darray_nortn,
      amdgcn_image_sample_o_1darray_nortn,
      amdgcn_image_sample_b_o_2darray_nortn,
      amdgcn_image_sample_o_2darray_nortn,
      amdgcn_image_sample_c_b_o_1d_nortn, amdgcn_image_sample_c_o_1d_nortn,
      amdgcn_image_sample_c_b_o_2d_nortn, amdgcn_image_sample_c_o_2d_nortn,
      amdgcn_image_sample_c_b_o_3d_nortn, amdgcn_image_sample_c_o_3d_nortn,
      amdgcn_image_sample_c_b_o_cube_nortn, amdgcn_image_sample_c_o_cube_nortn,
      amdgcn_image_sample_c_b_o_1darray_nortn,
      amdgcn_image_sample_c_o_1darray_nortn,
      amdgcn_image_sample_c_b_o_2darray_nortn,
      amdgcn_image_sample_c_o_2darray_nortn,
      amdgcn_image_sample_b_cl_o_1d_nortn, amdgcn_image_sample_cl_o_1d_nortn,
      amdgcn_image_sample_b_cl_o_2d_nortn, amdgcn_image_sample_cl_o_2d_nortn,
      amdgcn_image_sample_b_cl_o_3d_nortn, amdgcn_image_sample_cl_o_3d_nortn,
      amdgcn_image_sample_b_cl_o_cube_nortn,
      amdgcn_image_sample_cl_o_cube_nortn,
      amdgcn_image_sample_b_cl_o_1darray_nortn,
      amdgcn_image_sample_cl_o_1darray_nortn,
      amdgcn_image_sample_b_cl_o_2darray_nortn,
      amdgcn_image_sample_cl_o_2darray_nortn,
      amdgcn_image_sample_c_b_cl_o_1d_nortn,
      amdgcn_image_sample_c_cl_o_1d_nortn,
      amdgcn_image_sample_c_b_cl_o_2d_nortn,
      amdgcn_image_sample_c_cl_o_2d_nortn,
      amdgcn_image_sample_c_b_cl_o_3d_nortn,
      amdgcn_image_sample_c_cl_o_3d_nortn,
      amdgcn_image_sample_c_b_cl_o_cube_nortn,
      amdgcn_image_sample_c_cl_o_cube_nortn,
      amdgcn_image_sample_c_b_cl_o_1darray_nortn,
      amdgcn_image_sample_c_cl_o_1darray_nortn,
      amdgcn_image_sample_c_b_cl_o_2darray_nortn,
      amdgcn_image_sample_c_cl_o_2darray_nortn,
      amdgcn_image_gather4_b_o_2d, amdgcn_image_gather4_o_2d,
      amdgcn_image_gather4_b_o_cube, amdgcn_image_gather4_o_cube,
      amdgcn_image_gather4_b_o_2darray, amdgcn_image_gather4_o_2darray,
      amdgcn_image_gather4_c_b_o_2d, amdgcn_image_gather4_c_o_2d,
      amdgcn_image_gather4_c_b_o_cube, amdgcn_image_gather4_c_o_cube,
      amdgcn_image_gather4_c_b_o_2darray, amdgcn_image_gather4_c_o_2darray,
      amdgcn_image_gather4_b_cl_o_2d, amdgcn_image_gather4_cl_o_2d,
      amdgcn_image_gather4_b_cl_o_cube, amdgcn_image_gather4_cl_o_cube,
      amdgcn_image_gather4_b_cl_o_2darray, amdgcn_image_gather4_cl_o_2darray,
      amdgcn_image_gather4_c_b_cl_o_2d, amdgcn_image_gather4_c_cl_o_2d,
      amdgcn_image_gather4_c_b_cl_o_cube, amdgcn_image_gather4_c_cl_o_cube,
      amdgcn_image_gather4_c_b_cl_o_2darray,
      amdgcn_image_gather4_c_cl_o_2darray}},
};

// AMDGPU/Images.td: ImageWithOffset
static constexpr FamilyPart MembersOfImageWithOffset[] = {
    {at(1), at(), WithSiblings,
     {amdgcn_image_sample_o_1d, amdgcn_image_sample_1d,
      amdgcn_image_sample_o_2d, amdgcn_image_sample_2d,
      amdgcn_image_sample_o_3d, amdgcn_image_sample_3d,
      amdgcn_image_sample_o_cube, amdgcn_image_sample_cube,
      amdgcn_image_sample_o_1darray, amdgcn_image_sample_1darray,
      amdgcn_image_sample_o_2darray, amdgcn_image_sample_2darray,
      amdgcn_image_sample_c_o_1d, amdgcn_image_sample_c_1d,
      amdgcn_image_sample_c_o_2d, amdgcn_image_sample_c_2d,
      amdgcn_image_sample_c_o_3d, amdgcn_image_sample_c_3d,
      amdgcn_image_sample_c_o_cube, amdgcn_image_sample_c_cube,
      amdgcn_image_sample_c_o_1darray, amdgcn_image_sample_c_1darray,
      amdgcn_image_sample_c_o_2darray, amdgcn_image_sample_c_2darray,
      amdgcn_image_sample_cl_o_1d, amdgcn_image_sample_cl_1d,
      amdgcn_image_sample_cl_o_2d, amdgcn_image_sample_cl_2d,
      amdgcn_image_sample_cl_o_3d, amdgcn_image_sample_cl_3d,
      amdgcn_image_sample_cl_o_cube, amdgcn_image_sample_cl_cube,
      amdgcn_image_sample_cl_o_1darray, amdgcn_image_sample_cl_1darray,
      amdgcn_image_sample_cl_o_2darray, amdgcn_image_sample_cl_2darray,
      amdgcn_image_sample_c_cl_o_1d, amdgcn_image_sample_c_cl_1d,
      amdgcn_image_sample_c_cl_o_2d, amdgcn_image_sample_c_cl_2d,
      amdgcn_image_sample_c_cl_o_3d, amdgcn_image_sample_c_cl_3d,
      amdgcn_image_sample_c_cl_o_cube, amdgcn_image_sample_c_cl_cube,
      amdgcn_image_sample_c_cl_o_1darray, amdgcn_image_sample_c_cl_1darray,
      amdgcn_image_sample_c_cl_o_2darray, amdgcn_image_sample_c_cl_2darray,
      amdgcn_image_sample_b_o_1d, amdgcn_image_sample_b_1d,
      amdgcn_image_sample_b_o_2d, amdgcn_image_sample_b_2d,
      amdgcn_image_sample_b_o_3d, amdgcn_image_sample_b_3d,
      amdgcn_image_sample_b_o_cube, amdgcn_image_sample_b_cube,
      amdgcn_image_sample_b_o_1darray, amdgcn_image_sample_b_1darray,
      amdgcn_image_sample_b_o_2darray, amdgcn_image_sample_b_2darray,
      amdgcn_image_sample_c_b_o_1d, amdgcn_image_sample_c_b_1d,
      amdgcn_image_sample_c_b_o_2d, amdgcn_image_sample_c_b_2d,
      amdgcn_image_sample_c_b_o_3d, amdgcn_image_sample_c_b_3d,
      amdgcn_image_sample_c_b_o_cube, amdgcn_image_sample_c_b_cube,
      amdgcn_image_sample_c_b_o_1darray, amdgcn_image_sample_c_b_1darray,
      amdgcn_image_sample_c_b_o_2darray, amdgcn_image_sample_c_b_2darray,
      amdgcn_image_sample_b_cl_o_1d, amdgcn_image_sample_b_cl_1d,
      amdgcn_image_sample_b_cl_o_2d, amdgcn_image_sample_b_cl_2d,
      amdgcn_image_sample_b_cl_o_3d, amdgcn_image_sample_b_cl_3d,
      amdgcn_image_sample_b_cl_o_cube, amdgcn_image_sample_b_cl_cube,
      amdgcn_image_sample_b_cl_o_1darray, amdgcn_image_sample_b_cl_1darray,
      amdgcn_image_sample_b_cl_o_2darray, amdgcn_image_sample_b_cl_2darray,
      amdgcn_image_sample_c_b_cl_o_1d, amdgcn_image_sample_c_b_cl_1d,
      amdgcn_image_sample_c_b_cl_o_2d, amdgcn_image_sample_c_b_cl_2d,
      amdgcn_image_sample_c_b_cl_o_3d, amdgcn_image_sample_c_b_cl_3d,
      amdgcn_image_sample_c_b_cl_o_cube, amdgcn_image_sample_c_b_cl_cube,
      amdgcn_image_sample_c_b_cl_o_1darray, amdgcn_image_sample_c_b_cl_1darray,
      amdgcn_image_sample_c_b_cl_o_2darray, amdgcn_image_sample_c_b_cl_2darray,
      amdgcn_image_sample_l_o_1d, amdgcn_image_sample_l_1d,
      amdgcn_image_sample_l_o_2d, amdgcn_image_sample_l_2d,
      amdgcn_image_sample_l_o_3d, amdgcn_image_sample_l_3d,
      amdgcn_image_sample_l_o_cube, amdgcn_image_sample_l_cube,
      amdgcn_image_sample_l_o_1darray, amdgcn_image_sample_l_1darray,
      amdgcn_image_sample_l_o_2darray, amdgcn_image_sample_l_2darray,
      amdgcn_image_sample_c_l_o_1d, amdgcn_image_sample_c_l_1d,
      amdgcn_image_sample_c_l_o_2d, amdgcn_image_sample_c_l_2d,
      amdgcn_image_sample_c_l_o_3d, amdgcn_image_sample_c_l_3d,
      amdgcn_image_sample_c_l_o_cube, amdgcn_image_sample_c_l_cube,
      amdgcn_image_sample_c_l_o_1darray, amdgcn_image_sample_c_l_1darray,
      amdgcn_image_sample_c_l_o_2darray, amdgcn_image_sample_c_l_2darray,
      amdgcn_image_sample_lz_o_1d, amdgcn_image_sample_lz_1d,
      amdgcn_image_sample_lz_o_2d, amdgcn_image_sample_lz_2d,
      amdgcn_image_sample_lz_o_3d, amdgcn_image_sample_lz_3d,
      amdgcn_image_sample_lz_o_cube, amdgcn_image_sample_lz_cube,
      amdgcn_image_sample_lz_o_1darray, amdgcn_image_sample_lz_1darray,
      amdgcn_image_sample_lz_o_2darray, amdgcn_image_sample_lz_2darray,
      amdgcn_image_sample_c_lz_o_1d, amdgcn_image_sample_c_lz_1d,
      amdgcn_image_sample_c_lz_o_2d, amdgcn_image_sample_c_lz_2d,
      amdgcn_image_sample_c_lz_o_3d, amdgcn_image_sample_c_lz_3d,
      amdgcn_image_sample_c_lz_o_cube, amdgcn_image_sample_c_lz_cube,
      amdgcn_image_sample_c_lz_o_1darray, amdgcn_image_sample_c_lz_1darray,
      amdgcn_image_sample_c_lz_o_2darray, amdgcn_image_sample_c_lz_2darray,
      amdgcn_image_sample_d_o_1d, amdgcn_image_sample_d_1d,
      amdgcn_image_sample_d_o_2d, amdgcn_image_sample_d_2d,
      amdgcn_image_sample_d_o_3d, amdgcn_image_sample_d_3d,
      amdgcn_image_sample_d_o_cube, amdgcn_image_sample_d_cube,
      amdgcn_image_sample_d_o_1darray, amdgcn_image_sample_d_1darray,
      amdgcn_image_sample_d_o_2darray, amdgcn_image_sample_d_2darray,
      amdgcn_image_sample_c_d_o_1d, amdgcn_image_sample_c_d_1d,
      amdgcn_image_sample_c_d_o_2d, amdgcn_image_sample_c_d_2d,
      amdgcn_image_sample_c_d_o_3d, amdgcn_image_sample_c_d_3d,
      amdgcn_image_sample_c_d_o_cube, amdgcn_image_sample_c_d_cube,
      amdgcn_image_sample_c_d_o_1darray, amdgcn_image_sample_c_d_1darray,
      amdgcn_image_sample_c_d_o_2darray, amdgcn_image_sample_c_d_2darray,
      amdgcn_image_sample_d_cl_o_1d, amdgcn_image_sample_d_cl_1d,
      amdgcn_image_sample_d_cl_o_2d, amdgcn_image_sample_d_cl_2d,
      amdgcn_image_sample_d_cl_o_3d, amdgcn_image_sample_d_cl_3d,
      amdgcn_image_sample_d_cl_o_cube, amdgcn_image_sample_d_cl_cube,
      amdgcn_image_sample_d_cl_o_1darray, amdgcn_image_sample_d_cl_1darray,
      amdgcn_image_sample_d_cl_o_2darray, amdgcn_image_sample_d_cl_2darray,
      amdgcn_image_sample_c_d_cl_o_1d, amdgcn_image_sample_c_d_cl_1d,
      amdgcn_image_sample_c_d_cl_o_2d, amdgcn_image_sample_c_d_cl_2d,
      amdgcn_image_sample_c_d_cl_o_3d, amdgcn_image_sample_c_d_cl_3d,
      amdgcn_image_sample_c_d_cl_o_cube, amdgcn_image_sample_c_d_cl_cube,
      amdgcn_image_sample_c_d_cl_o_1darray, amdgcn_image_sample_c_d_cl_1darray,
      amdgcn_image_sample_c_d_cl_o_2darray, amdgcn_image_sample_c_d_cl_2darray,
      amdgcn_image_sample_cd_o_1d, amdgcn_image_sample_cd_1d,
      amdgcn_image_sample_cd_o_2d, amdgcn_image_sample_cd_2d,
      amdgcn_image_sample_cd_o_3d, amdgcn_image_sample_cd_3d,
      amdgcn_image_sample_cd_o_cube, amdgcn_image_sample_cd_cube,
      amdgcn_image_sample_cd_o_1darray, amdgcn_image_sample_cd_1darray,
      amdgcn_image_sample_cd_o_2darray, amdgcn_image_sample_cd_2darray,
      amdgcn_image_sample_c_cd_o_1d, amdgcn_image_sample_c_cd_1d,
      amdgcn_image_sample_c_cd_o_2d, amdgcn_image_sample_c_cd_2d,
      amdgcn_image_sample_c_cd_o_3d, amdgcn_image_sample_c_cd_3d,
      amdgcn_image_sample_c_cd_o_cube, amdgcn_image_sample_c_cd_cube,
      amdgcn_image_sample_c_cd_o_1darray, amdgcn_image_sample_c_cd_1darray,
      amdgcn_image_sample_c_cd_o_2darray, amdgcn_image_sample_c_cd_2darray,
      amdgcn_image_sample_cd_cl_o_1d, amdgcn_image_sample_cd_cl_1d,
      amdgcn_image_sample_cd_cl_o_2d, amdgcn_image_sample_cd_cl_2d,
      amdgcn_image_sample_cd_cl_o_3d, amdgcn_image_sample_cd_cl_3d,
      amdgcn_image_sample_cd_cl_o_cube, amdgcn_image_sample_cd_cl_cube,
      amdgcn_image_sample_cd_cl_o_1darray, amdgcn_image_sample_cd_cl_1darray,
      amdgcn_image_sample_cd_cl_o_2darray, amdgcn_image_sample_cd_cl_2darray,
      amdgcn_image_sample_c_cd_cl_o_1d, amdgcn_image_sample_c_cd_cl_1d,
      amdgcn_image_sample_c_cd_cl_o_2d, amdgcn_image_sample_c_cd_cl_2d,
      amdgcn_image_sample_c_cd_cl_o_3d, amdgcn_image_sample_c_cd_cl_3d,
      amdgcn_image_sample_c_cd_cl_o_cube, amdgcn_image_sample_c_cd_cl_cube,
      amdgcn_image_sample_c_cd_cl_o_1darray,
      amdgcn_image_sample_c_cd_cl_1darray,
      amdgcn_image_sample_c_cd_cl_o_2darray,
      amdgcn_image_sample_c_cd_cl_2darray,
      amdgcn_image_sample_o_1d_nortn, amdgcn_image_sample_1d_nortn,
      amdgcn_image_sample_o_2d_nortn, amdgcn_image_sample_2d_nortn,
      amdgcn_image_sample_o_3d_nortn, amdgcn_image_sample_3d_nortn,
      amdgcn_image_sample_o_cube_nortn, amdgcn_image_sample_cube_nortn,
      amdgcn_image_sample_o_1darray_nortn, amdgcn_image_sample_1darray_nortn,
      amdgcn_image_sample_o_2darray_nortn, amdgcn_image_sample_2darray_nortn,
      amdgcn_image_sample_c_o_1d_nortn, amdgcn_image_sample_c_1d_nortn,
      amdgcn_image_sample_c_o_2d_nortn, amdgcn_image_sample_c_2d_nortn,
      amdgcn_image_sample_c_o_3d_nortn, amdgcn_image_sample_c_3d_nortn,
      amdgcn_image_sample_c_o_cube_nortn, amdgcn_image_sample_c_cube_nortn,
      amdgcn_image_sample_c_o_1darray_nortn,
      amdgcn_image_sample_c_1darray_nortn,
      amdgcn_image_sample_c_o_2darray_nortn,
      amdgcn_image_sample_c_2darray_nortn,
      amdgcn_image_sample_cl_o_1d_nortn, amdgcn_image_sample_cl_1d_nortn,
      amdgcn_image_sample_cl_o_2d_nortn, amdgcn_image_sample_cl_2d_nortn,
      amdgcn_image_sample_cl_o_3d_nortn, amdgcn_image_sample_cl_3d_nortn,
      amdgcn_image_sample_cl_o_cube_nortn, amdgcn_image_sample_cl_cube_nortn,
      amdgcn_image_sample_cl_o_1darray_nortn,
      amdgcn_image_sample_cl_1darray_nortn,
      amdgcn_image_sample_cl_o_2darray_nortn,
      amdgcn_image_sample_cl_2darray_nortn,
      amdgcn_image_sample_c_cl_o_1d_nortn, amdgcn_image_sample_c_cl_1d_nortn,
      amdgcn_image_sample_c_cl_o_2d_nortn, amdgcn_image_sample_c_cl_2d_nortn,
      amdgcn_image_sample_c_cl_o_3d_nortn, amdgcn_image_sample_c_cl_3d_nortn,
      amdgcn_image_sample_c_cl_o_cube_nortn,
      amdgcn_image_sample_c_cl_cube_nortn,
      amdgcn_image_sample_c_cl_o_1darray_nortn,
      amdgcn_image_sample_c_cl_1darray_nortn,
      amdgcn_image_sample_c_cl_o_2darray_nortn,
      amdgcn_image_sample_c_cl_2darray_nortn,
      amdgcn_image_sample_b_o_1d_nortn, amdgcn_image_sample_b_1d_nortn,
      amdgcn_image_sample_b_o_2d_nortn, amdgcn_image_sample_b_2d_nortn,
      amdgcn_image_sample_b_o_3d_nortn, amdgcn_image_sample_b_3d_nortn,
      amdgcn_image_sample_b_o_cube_nortn, amdgcn_image_sample_b_cube_nortn,
      amdgcn_image_sample_b_o_1darray_nortn,
      amdgcn_image_sample_b_1darray_nortn,
      amdgcn_image_sample_b_o_2darray_nortn,
      amdgcn_image_sample_b_2darray_nortn,
      amdgcn_image_sample_c_b_o_1d_nortn, amdgcn_image_sample_c_b_1d_nortn,
      amdgcn_image_sample_c_b_o_2d_nortn, amdgcn_image_sample_c_b_2d_nortn,
      amdgcn_image_sample_c_b_o_3d_nortn, amdgcn_image_sample_c_b_3d_nortn,
      amdgcn_image_sample_c_b_o_cube_nortn, amdgcn_image_sample_c_b_cube_nortn,
      amdgcn_image_sample_c_b_o_1darray_nortn,
      amdgcn_image_sample_c_b_1darray_nortn,
      amdgcn_image_sample_c_b_o_2darray_nortn,
      amdgcn_image_sample_c_b_2darray_nortn,
      amdgcn_image_sample_b_cl_o_1d_nortn, amdgcn_image_sample_b_cl_1d_nortn,
      amdgcn_image_sample_b_cl_o_2d_nortn, amdgcn_image_sample_b_cl_2d_nortn,
      amdgcn_image_sample_b_cl_o_3d_nortn, amdgcn_image_sample_b_cl_3d_nortn,
      amdgcn_image_sample_b_cl_o_cube_nortn,
      amdgcn_image_sample_b_cl_cube_nortn,
      amdgcn_image_sample_b_cl_o_1darray_nortn,
      amdgcn_image_sample_b_cl_1darray_nortn,
      amdgcn_image_sample_b_cl_o_2darray_nortn,
      amdgcn_image_sample_b_cl_2darray_nortn,
      amdgcn_image_sample_c_b_cl_o_1d_nortn,
      amdgcn_image_sample_c_b_cl_1d_nortn,
      amdgcn_image_sample_c_b_cl_o_2d_nortn,
      amdgcn_image_sample_c_b_cl_2d_nortn,
      amdgcn_image_sample_c_b_cl_o_3d_nortn,
      amdgcn_image_sample_c_b_cl_3d_nortn,
      amdgcn_image_sample_c_b_cl_o_cube_nortn,
      amdgcn_image_sample_c_b_cl_cube_nortn,
      amdgcn_image_sample_c_b_cl_o_1darray_nortn,
      amdgcn_image_sample_c_b_cl_1darray_nortn,
      amdgcn_image_sample_c_b_cl_o_2darray_nortn,
      amdgcn_image_sample_c_b_cl_2darray_nortn,
      amdgcn_image_sample_l_o_1d_nortn, amdgcn_image_sample_l_1d_nortn,
      amdgcn_image_sample_l_o_2d_nortn, amdgcn_image_sample_l_2d_nortn,
      amdgcn_image_sample_l_o_3d_nortn, amdgcn_image_sample_l_3d_nortn,
      amdgcn_image_sample_l_o_cube_nortn, amdgcn_image_sample_l_cube_nortn,
      amdgcn_image_sample_l_o_1darray_nortn,
      amdgcn_image_sample_l_1darray_nortn,
      amdgcn_image_sample_l_o_2darray_nortn,
      amdgcn_image_sample_l_2darray_nortn,
      amdgcn_image_sample_c_l_o_1d_nortn, amdgcn_image_sample_c_l_1d_nortn,
      amdgcn_image_sample_c_l_o_2d_nortn, amdgcn_image_sample_c_l_2d_nortn,
      amdgcn_image_sample_c_l_o_3d_nortn, amdgcn_image_sample_c_l_3d_nortn,
      amdgcn_image_sample_c_l_o_cube_nortn, amdgcn_image_sample_c_l_cube_nortn,
      amdgcn_image_sample_c_l_o_1darray_nortn,
      amdgcn_image_sample_c_l_1darray_nortn,
      amdgcn_image_sample_c_l_o_2darray_nortn,
      amdgcn_image_sample_c_l_2darray_nortn,
      amdgcn_image_sample_lz_o_1d_nortn, amdgcn_image_sample_lz_1d_nortn,
      amdgcn_image_sample_lz_o_2d_nortn, amdgcn_image_sample_lz_2d_nortn,
      amdgcn_image_sample_lz_o_3d_nortn, amdgcn_image_sample_lz_3d_nortn,
      amdgcn_image_sample_lz_o_cube_nortn, amdgcn_image_sample_lz_cube_nortn,
      amdgcn_image_sample_lz_o_1darray_nortn,
      amdgcn_image_sample_lz_1darray_nortn,
      amdgcn_image_sample_lz_o_2darray_nortn,
      amdgcn_image_sample_lz_2darray_nortn,
      amdgcn_image_sample_c_lz_o_1d_nortn, amdgcn_image_sample_c_lz_1d_nortn,
      amdgcn_image_sample_c_lz_o_2d_nortn, amdgcn_image_sample_c_lz_2d_nortn,
      amdgcn_image_sample_c_lz_o_3d_nortn, amdgcn_image_sample_c_lz_3d_nortn,
      amdgcn_image_sample_c_lz_o_cube_nortn,
      amdgcn_image_sample_c_lz_cube_nortn,
      amdgcn_image_sample_c_lz_o_1darray_nortn,
      amdgcn_image_sample_c_lz_1darray_nortn,
      amdgcn_image_sample_c_lz_o_2darray_nortn,
      amdgcn_image_sample_c_lz_2darray_nortn,
      amdgcn_image_sample_d_o_1d_nortn, amdgcn_image_sample_d_1d_nortn,
      amdgcn_image_sample_d_o_2d_nortn, amdgcn_image_sample_d_2d_nortn,
      amdgcn_image_sample_d_o_3d_nortn, amdgcn_image_sample_d_3d_nortn,
      amdgcn_image_sample_d_o_cube_nortn, amdgcn_image_sample_d_cube_nortn,
      amdgcn_image_sample_d_o_1darray_nortn,
      amdgcn_image_sample_d_1darray_nortn,
      amdgcn_image_sample_d_o_2darray_nortn,
      amdgcn_image_sample_d_2darray_nortn,
      amdgcn_image_sample_c_d_o_1d_nortn, amdgcn_image_sample_c_d_1d_nortn,
      amdgcn_image_sample_c_d_o_2d_nortn, amdgcn_image_sample_c_d_2d_nortn,
      amdgcn_image_sample_c_d_o_3d_nortn, amdgcn_image_sample_c_d_3d_nortn,
      amdgcn_image_sample_c_d_o_cube_nortn, amdgcn_image_sample_c_d_cube_nortn,
      amdgcn_image_sample_c_d_o_1darray_nortn,
      amdgcn_image_sample_c_d_1darray_nortn,
      amdgcn_image_sample_c_d_o_2darray_nortn,
      amdgcn_image_sample_c_d_2darray_nortn,
      amdgcn_image_sample_d_cl_o_1d_nortn, amdgcn_image_sample_d_cl_1d_nortn,
      amdgcn_image_sample_d_cl_o_2d_nortn, amdgcn_image_sample_d_cl_2d_nortn,
      amdgcn_image_sample_d_cl_o_3d_nortn, amdgcn_image_sample_d_cl_3d_nortn,
      amdgcn_image_sample_d_cl_o_cube_nortn,
      amdgcn_image_sample_d_cl_cube_nortn,
      amdgcn_image_sample_d_cl_o_1darray_nortn,
      amdgcn_image_sample_d_cl_1darray_nortn,
      amdgcn_image_sample_d_cl_o_2darray_nortn,
      amdgcn_image_sample_d_cl_2darray_nortn,
      amdgcn_image_sample_c_d_cl_o_1d_nortn,
      amdgcn_image_sample_c_d_cl_1d_nortn,
      amdgcn_image_sample_c_d_cl_o_2d_nortn,
      amdgcn_image_sample_c_d_cl_2d_nortn,
      amdgcn_image_sample_c_d_cl_o_3d_nortn,
      amdgcn_image_sample_c_d_cl_3d_nortn,
      amdgcn_image_sample_c_d_cl_o_cube_nortn,
      amdgcn_image_sample_c_d_cl_cube_nortn,
      amdgcn_image_sample_c_d_cl_o_1darray_nortn,
      amdgcn_image_sample_c_d_cl_1darray_nortn,
      amdgcn_image_sample_c_d_cl_o_2darray_nortn,
      amdgcn_image_sample_c_d_cl_2darray_nortn,
      amdgcn_image_sample_cd_o_1d_nortn, amdgcn_image_sample_cd_1d_nortn,
      amdgcn_image_sample_cd_o_2d_nortn, amdgcn_image_sample_cd_2d_nortn,
      amdgcn_image_sample_cd_o_3d_nortn, amdgcn_image_sample_cd_3d_nortn,
      amdgcn_image_sample_cd_o_cube_nortn, amdgcn_image_sample_cd_cube_nortn,
      amdgcn_image_sample_cd_o_1darray_nortn,
      amdgcn_image_sample_cd_1darray_nortn,
      amdgcn_image_sample_cd_o_2darray_nortn,
      amdgcn_image_sample_cd_2darray_nortn,
      amdgcn_image_sample_c_cd_o_1d_nortn, amdgcn_image_sample_c_cd_1d_nortn,
      amdgcn_image_sample_c_cd_o_2d_nortn, amdgcn_image_sample_c_cd_2d_nortn,
      amdgcn_image_sample_c_cd_o_3d_nortn, amdgcn_image_sample_c_cd_3d_nortn,
      amdgcn_image_sample_c_cd_o_cube_nortn,
      amdgcn_image_sample_c_cd_cube_nortn,
      amdgcn_image_sample_c_cd_o_1darray_nortn,
      amdgcn_image_sample_c_cd_1darray_nortn,
      amdgcn_image_sample_c_cd_o_2darray_nortn,
      amdgcn_image_sample_c_cd_2darray_nortn,
      amdgcn_image_sample_cd_cl_o_1d_nortn, amdgcn_image_sample_cd_cl_1d_nortn,
      amdgcn_image_sample_cd_cl_o_2d_nortn, amdgcn_image_sample_cd_cl_2d_nortn,
      amdgcn_image_sample_cd_cl_o_3d_nortn, amdgcn_image_sample_cd_cl_3d_nortn,
      amdgcn_image_sample_cd_cl_o_cube_nortn,
      amdgcn_image_sample_cd_cl_cube_nortn,
      amdgcn_image_sample_cd_cl_o_1darray_nortn,
      amdgcn_image_sample_cd_cl_1darray_nortn,
      amdgcn_image_sample_cd_cl_o_2darray_nortn,
      amdgcn_image_sample_cd_cl_2darray_nortn,
      amdgcn_image_sample_c_cd_cl_o_1d_nortn,
      amdgcn_image_sample_c_cd_cl_1d_nortn,
      amdgcn_image_sample_c_cd_cl_o_2d_nortn,
      amdgcn_image_sample_c_cd_cl_2d_nortn,
      amdgcn_image_sample_c_cd_cl_o_3d_nortn,
      amdgcn_image_sample_c_cd_cl_3d_nortn,
      amdgcn_image_sample_c_cd_cl_o_cube_nortn,
      amdgcn_image_sample_c_cd_cl_cube_nortn,
      amdgcn_image_sample_c_cd_cl_o_1darray_nortn,
      amdgcn_image_sample_c_cd_cl_1darray_nortn,
      amdgcn_image_sample_c_cd_cl_o_2darray_nortn,
      amdgcn_image_sample_c_cd_cl_2darray_nortn,
      amdgcn_image_gather4_o_2d, amdgcn_image_gather4_2d,
      amdgcn_image_gather4_o_cube, amdgcn_image_gather4_cube,
      amdgcn_image_gather4_o_2darray, amdgcn_image_gather4_2darray,
      amdgcn_image_gather4_c_o_2d, amdgcn_image_gather4_c_2d,
      amdgcn_image_gather4_c_o_cube, amdgcn_image_gather4_c_cube,
      amdgcn_image_gather4_c_o_2darray, amdgcn_image_gather4_c_2darray,
      amdgcn_image_gather4_cl_o_2d, amdgcn_image_gather4_cl_2d,
      amdgcn_image_gather4_cl_o_cube, amdgcn_image_gather4_cl_cube,
      amdgcn_image_gather4_cl_o_2darray, amdgcn_image_gather4_cl_2darray,
      amdgcn_image_gather4_c_cl_o_2d, amdgcn_image_gather4_c_cl_2d,
      amdgcn_image_gather4_c_cl_o_cube, amdgcn_image_gather4_c_cl_cube,
      amdgcn_image_gather4_c_cl_o_2darray, amdgcn_image_gather4_c_cl_2darray,
      amdgcn_image_gather4_b_o_2d, amdgcn_image_gather4_b_2d,
      amdgcn_image_gather4_b_o_cube, amdgcn_image_gather4_b_cube,
      amdgcn_image_gather4_b_o_2darray, amdgcn_image_gather4_b_2darray,
      amdgcn_image_gather4_c_b_o_2d, amdgcn_image_gather4_c_b_2d,
      amdgcn_image_gather4_c_b_o_cube, amdgcn_image_gather4_c_b_cube,
      amdgcn_image_gather4_c_b_o_2darray, amdgcn_image_gather4_c_b_2darray,
      amdgcn_image_gather4_b_cl_o_2d, amdgcn_image_gather4_b_cl_2d,
      amdgcn_image_gather4_b_cl_o_cube, amdgcn_image_gather4_b_cl_cube,
      amdgcn_image_gather4_b_cl_o_2darray, amdgcn_image_gather4_b_cl_2darray,
      amdgcn_image_gather4_c_b_cl_o_2d, amdgcn_image_gather4_c_b_cl_2d,
      amdgcn_image_gather4_c_b_cl_o_cube, amdgcn_image_gather4_c_b_cl_cube,
      amdgcn_image_gather4_c_b_cl_o_2darray,
      amdgcn_image_gather4_c_b_cl_2darray,
      amdgcn_image_gather4_l_o_2d, amdgcn_image_gather4_l_2d,
      amdgcn_image_gather4_l_o_cube, amdgcn_image_gather4_l_cube,
      amdgcn_image_gather4_l_o_2darray, amdgcn_image_gather4_l_2darray,
      amdgcn_image_gather4_c_l_o_2d, amdgcn_image_gather4_c_l_2d,
      amdgcn_image_gather4_c_l_o_cube, amdgcn_image_gather4_c_l_cube,
      amdgcn_image_gather4_c_l_o_2darray, amdgcn_image_gather4_c_l_2darray,
      amdgcn_image_gather4_lz_o_2d, amdgcn_image_gather4_lz_2d,
      amdgcn_image_gather4_lz_o_cube, amdgcn_image_gather4_lz_cube,
      amdgcn_image_gather4_lz_o_2darray, amdgcn_image_gather4_lz_2darray,
      amdgcn_image_gather4_c_lz_o_2d, amdgcn_image_gather4_c_lz_2d,
      amdgcn_image_gather4_c_lz_o_cube, amdgcn_image_gather4_c_lz_cube,
      amdgcn_image_gather4_c_lz_o_2darray, amdgcn_image_gather4_c_lz_2darray}},
};

// AMDGPU/Images.td: ImageSampleAddress
static constexpr FamilyPart MembersOfImageSampleAddress[] = {
    {at(1), at(), NoSiblings,
     {amdgcn_image_sample_1d, amdgcn_image_sample_lz_1d,
      amdgcn_image_sample_1d_nortn, amdgcn_image_sample_lz_1d_nortn,
      amdgcn_image_getlod_1d}},
    {at(1, 2), at(), NoSiblings,
     {amdgcn_image_sample_2d, amdgcn_image_sample_1darray,
      amdgcn_image_sample_cl_1d, amdgcn_image_sample_b_1d,
      amdgcn_image_sample_l_1d, amdgcn_image_sample_lz_2d,
      amdgcn_image_sample_lz_1darray, amdgcn_image_sample_2d_nortn,
      amdgcn_image_sample_1darray_nortn, amdgcn_image_sample_cl_1d_nortn,
      amdgcn_image_sample_b_1d_nortn, amdgcn_image_sample_l_1d_nortn,
      amdgcn_image_sample_lz_2d_nortn, amdgcn_image_sample_lz_1darray_nortn,
      amdgcn_image_getlod_2d, amdgcn_image_getlod_1darray,
      amdgcn_image_gather4_2d, amdgcn_image_gather4_lz_2d}},
    {at(1, 2, 3), at(), NoSiblings,
     {amdgcn_image_sample_3d, amdgcn_image_sample_cube,
      amdgcn_image_sample_2darray, amdgcn_image_sample_cl_2d,
      amdgcn_image_sample_cl_1darray, amdgcn_image_sample_b_2d,
      amdgcn_image_sample_b_1darray, amdgcn_image_sample_b_cl_1d,
      amdgcn_image_sample_l_2d, amdgcn_image_sample_l_1darray,
      amdgcn_image_sample_lz_3d, amdgcn_image_sample_lz_cube,
      amdgcn_image_sample_lz_2darray, amdgcn_image_sample_d_1d,
      amdgcn_image_sample_cd_1d, amdgcn_image_sample_3d_nortn,
      amdgcn_image_sample_cube_nortn, amdgcn_image_sample_2darray_nortn,
      amdgcn_image_sample_cl_2d_nortn, amdgcn_image_sample_cl_1darray_nortn,
      amdgcn_image_sample_b_2d_nortn, amdgcn_image_sample_b_1darray_nortn,
      amdgcn_image_sample_b_cl_1d_nortn, amdgcn_image_sample_l_2d_nortn,
      amdgcn_image_sample_l_1darray_nortn, amdgcn_image_sample_lz_3d_nortn,
      amdgcn_image_sample_lz_cube_nortn, amdgcn_image_sample_lz_2darray_nortn,
      amdgcn_image_sample_d_1d_nortn, amdgcn_image_sample_cd_1d_nortn,
      amdgcn_image_getlod_3d, amdgcn_image_getlod_cube,
      amdgcn_image_getlod_2darray, amdgcn_image_gather4_cube,
      amdgcn_image_gather4_2darray, amdgcn_image_gather4_cl_2d,
      amdgcn_image_gather4_b_2d, amdgcn_image_gather4_l_2d,
      amdgcn_image_gather4_lz_cube, amdgcn_image_gather4_lz_2darray}},
    {at(2), at(), NoSiblings,
     {amdgcn_image_sample_o_1d, amdgcn_image_sample_c_1d,
      amdgcn_image_sample_lz_o_1d, amdgcn_image_sample_c_lz_1d,
      amdgcn_image_sample_o_1d_nortn, amdgcn_image_sample_c_1d_nortn,
      amdgcn_image_sample_lz_o_1d_nortn, amdgcn_image_sample_c_lz_1d_nortn}},
    {at(2, 3), at(), NoSiblings,
     {amdgcn_image_sample_o_2d, amdgcn_image_sample_o_1darray,
      amdgcn_image_sample_c_2d, amdgcn_image_sample_c_1darray,
      amdgcn_image_sample_cl_o_1d, amdgcn_image_sample_c_cl_1d,
      amdgcn_image_sample_b_o_1d, amdgcn_image_sample_l_o_1d,
      amdgcn_image_sample_c_l_1d, amdgcn_image_sample_lz_o_2d,
      amdgcn_image_sample_lz_o_1darray, amdgcn_image_sample_c_lz_2d,
      amdgcn_image_sample_c_lz_1darray, amdgcn_image_sample_o_2d_nortn,
      amdgcn_image_sample_o_1darray_nortn, amdgcn_image_sample_c_2d_nortn,
      amdgcn_image_sample_c_1darray_nortn, amdgcn_image_sample_cl_o_1d_nortn,
      amdgcn_image_sample_c_cl_1d_nortn, amdgcn_image_sample_b_o_1d_nortn,
      amdgcn_image_sample_l_o_1d_nortn, amdgcn_image_sample_c_l_1d_nortn,
      amdgcn_image_sample_lz_o_2d_nortn, amdgcn_image_sample_lz_o_1darray_nortn,
      amdgcn_image_sample_c_lz_2d_nortn, amdgcn_image_sample_c_lz_1darray_nortn,
      amdgcn_image_gather4_o_2d, amdgcn_image_gather4_c_2d,
      amdgcn_image_gather4_lz_o_2d, amdgcn_image_gather4_c_lz_2d}},
    {at(2, 3, 4), at(), NoSiblings,
     {amdgcn_image_sample_o_3d, amdgcn_image_sample_o_cube,
      amdgcn_image_sample_o_2darray, amdgcn_image_sample_c_3d,
      amdgcn_image_sample_c_cube, amdgcn_image_sample_c_2darray,
      amdgcn_image_sample_cl_o_2d, amdgcn_image_sample_cl_o_1darray,
      amdgcn_image_sample_c_cl_2d, amdgcn_image_sample_c_cl_1darray,
      amdgcn_image_sample_b_o_2d, amdgcn_image_sample_b_o_1darray,
      amdgcn_image_sample_b_cl_o_1d, amdgcn_image_sample_l_o_2d,
      amdgcn_image_sample_l_o_1darray, amdgcn_image_sample_c_l_2d,
      amdgcn_image_sample_c_l_1darray, amdgcn_image_sample_lz_o_3d,
      amdgcn_image_sample_lz_o_cube, amdgcn_image_sample_lz_o_2darray,
      amdgcn_image_sample_c_lz_3d, amdgcn_image_sample_c_lz_cube,
      amdgcn_image_sample_c_lz_2darray, amdgcn_image_sample_d_o_1d,
      amdgcn_image_sample_c_d_1d, amdgcn_image_sample_cd_o_1d,
      amdgcn_image_sample_c_cd_1d, amdgcn_image_sample_o_3d_nortn,
      amdgcn_image_sample_o_cube_nortn, amdgcn_image_sample_o_2darray_nortn,
      amdgcn_image_sample_c_3d_nortn, amdgcn_image_sample_c_cube_nortn,
      amdgcn_image_sample_c_2darray_nortn, amdgcn_image_sample_cl_o_2d_nortn,
      amdgcn_image_sample_cl_o_1darray_nortn, amdgcn_image_sample_c_cl_2d_nortn,
      amdgcn_image_sample_c_cl_1darray_nortn, amdgcn_image_sample_b_o_2d_nortn,
      amdgcn_image_sample_b_o_1darray_nortn,
      amdgcn_image_sample_b_cl_o_1d_nortn, amdgcn_image_sample_l_o_2d_nortn,
      amdgcn_image_sample_l_o_1darray_nortn, amdgcn_image_sample_c_l_2d_nortn,
      amdgcn_image_sample_c_l_1darray_nortn, amdgcn_image_sample_lz_o_3d_nortn,
      amdgcn_image_sample_lz_o_cube_nortn,
      amdgcn_image_sample_lz_o_2darray_nortn, amdgcn_image_sample_c_lz_3d_nortn,
      amdgcn_image_sample_c_lz_cube_nortn,
      amdgcn_image_sample_c_lz_2darray_nortn, amdgcn_image_sample_d_o_1d_nortn,
      amdgcn_image_sample_c_d_1d_nortn, amdgcn_image_sample_cd_o_1d_nortn,
      amdgcn_image_sample_c_cd_1d_nortn, amdgcn_image_gather4_o_cube,
      amdgcn_image_gather4_o_2darray, amdgcn_image_gather4_c_cube,
      amdgcn_image_gather4_c_2darray, amdgcn_image_gather4_cl_o_2d,
      amdgcn_image_gather4_c_cl_2d, amdgcn_image_gather4_b_o_2d,
      amdgcn_image_gather4_l_o_2d, amdgcn_image_gather4_c_l_2d,
      amdgcn_image_gather4_lz_o_cube, amdgcn_image_gather4_lz_o_2darray,
      amdgcn_image_gather4_c_lz_cube, amdgcn_image_gather4_c_lz_2darray}},
    {at(3), at(), NoSiblings,
     {amdgcn_image_sample_c_o_1d, amdgcn_image_sample_c_lz_o_1d,
      amdgcn_image_sample_c_o_1d_nortn, amdgcn_image_sample_c_lz_o_1d_nortn}},
    {at(3, 4), at(), NoSiblings,
     {amdgcn_image_sample_c_o_2d, amdgcn_image_sample_c_o_1darray,
      amdgcn_image_sample_c_cl_o_1d, amdgcn_image_sample_c_l_o_1d,
      amdgcn_image_sample_c_lz_o_2d, amdgcn_image_sample_c_lz_o_1darray,
      amdgcn_image_sample_c_o_2d_nortn, amdgcn_image_sample_c_o_1darray_nortn,
      amdgcn_image_sample_c_cl_o_1d_nortn, amdgcn_image_sample_c_l_o_1d_nortn,
      amdgcn_image_sample_c_lz_o_2d_nortn,
      amdgcn_image_sample_c_lz_o_1darray_nortn, amdgcn_image_gather4_c_o_2d,
      amdgcn_image_gather4_c_lz_o_2d}},
    {at(3, 4, 5), at(), NoSiblings,
     {amdgcn_image_sample_c_o_3d, amdgcn_image_sample_c_o_cube,
      amdgcn_image_sample_c_o_2darray, amdgcn_image_sample_c_cl_o_2d,
      amdgcn_image_sample_c_cl_o_1darray, amdgcn_image_sample_c_l_o_2d,
      amdgcn_image_sample_c_l_o_1darray, amdgcn_image_sample_c_lz_o_3d,
      amdgcn_image_sample_c_lz_o_cube, amdgcn_image_sample_c_lz_o_2darray,
      amdgcn_image_sample_c_d_o_1d, amdgcn_image_sample_c_cd_o_1d,
      amdgcn_image_sample_c_o_3d_nortn, amdgcn_image_sample_c_o_cube_nortn,
      amdgcn_image_sample_c_o_2darray_nortn,
      amdgcn_image_sample_c_cl_o_2d_nortn,
      amdgcn_image_sample_c_cl_o_1darray_nortn,
      amdgcn_image_sample_c_l_o_2d_nortn,
      amdgcn_image_sample_c_l_o_1darray_nortn,
      amdgcn_image_sample_c_lz_o_3d_nortn,
      amdgcn_image_sample_c_lz_o_cube_nortn,
      amdgcn_image_sample_c_lz_o_2darray_nortn,
      amdgcn_image_sample_c_d_o_1d_nortn, amdgcn_image_sample_c_cd_o_1d_nortn,
      amdgcn_image_gather4_c_o_cube, amdgcn_image_gather4_c_o_2darray,
      amdgcn_image_gather4_c_cl_o_2d, amdgcn_image_gather4_c_l_o_2d,
      amdgcn_image_gather4_c_lz_o_cube, amdgcn_image_gather4_c_lz_o_2darray}},
    {at(1, 2, 3, 4), at(), NoSiblings,
     {amdgcn_image_sample_cl_3d, amdgcn_image_sample_cl_cube,
      amdgcn_image_sample_cl_2darray, amdgcn_image_sample_b_3d,
      amdgcn_image_sample_b_cube, amdgcn_image_sample_b_2darray,
      amdgcn_image_sample_b_cl_2d, amdgcn_image_sample_b_cl_1darray,
      amdgcn_image_sample_l_3d, amdgcn_image_sample_l_cube,
      amdgcn_image_sample_l_2darray, amdgcn_image_sample_d_1darray,
      amdgcn_image_sample_d_cl_1d, amdgcn_image_sample_cd_1darray,
      amdgcn_image_sample_cd_cl_1d, amdgcn_image_sample_cl_3d_nortn,
      amdgcn_image_sample_cl_cube_nortn, amdgcn_image_sample_cl_2darray_nortn,
      amdgcn_image_sample_b_3d_nortn, amdgcn_image_sample_b_cube_nortn,
      amdgcn_image_sample_b_2darray_nortn, amdgcn_image_sample_b_cl_2d_nortn,
      amdgcn_image_sample_b_cl_1darray_nortn, amdgcn_image_sample_l_3d_nortn,
      amdgcn_image_sample_l_cube_nortn, amdgcn_image_sample_l_2darray_nortn,
      amdgcn_image_sample_d_1darray_nortn, amdgcn_image_sample_d_cl_1d_nortn,
      amdgcn_image_sample_cd_1darray_nortn, amdgcn_image_sample_cd_cl_1d_nortn,
      amdgcn_image_gather4_cl_cube, amdgcn_image_gather4_cl_2darray,
      amdgcn_image_gather4_b_cube, amdgcn_image_gather4_b_2darray,
      amdgcn_image_gather4_b_cl_2d, amdgcn_image_gather4_l_cube,
      amdgcn_image_gather4_l_2darray}},
    {at(2, 3, 4, 5), at(), NoSiblings,
     {amdgcn_image_sample_cl_o_3d, amdgcn_image_sample_cl_o_cube,
      amdgcn_image_sample_cl_o_2darray, amdgcn_image_sample_c_cl_3d,
      amdgcn_image_sample_c_cl_cube, amdgcn_image_sample_c_cl_2darray,
      amdgcn_image_sample_b_o_3d, amdgcn_image_sample_b_o_cube,
      amdgcn_image_sample_b_o_2darray, amdgcn_image_sample_b_cl_o_2d,
      amdgcn_image_sample_b_cl_o_1darray, amdgcn_image_sample_l_o_3d,
      amdgcn_image_sample_l_o_cube, amdgcn_image_sample_l_o_2darray,
      amdgcn_image_sample_c_l_3d, amdgcn_image_sample_c_l_cube,
      amdgcn_image_sample_c_l_2darray, amdgcn_image_sample_d_o_1darray,
      amdgcn_image_sample_c_d_1darray, amdgcn_image_sample_d_cl_o_1d,
      amdgcn_image_sample_c_d_cl_1d, amdgcn_image_sample_cd_o_1darray,
      amdgcn_image_sample_c_cd_1darray, amdgcn_image_sample_cd_cl_o_1d,
      amdgcn_image_sample_c_cd_cl_1d, amdgcn_image_sample_cl_o_3d_nortn,
      amdgcn_image_sample_cl_o_cube_nortn,
      amdgcn_image_sample_cl_o_2darray_nortn, amdgcn_image_sample_c_cl_3d_nortn,
      amdgcn_image_sample_c_cl_cube_nortn,
      amdgcn_image_sample_c_cl_2darray_nortn, amdgcn_image_sample_b_o_3d_nortn,
      amdgcn_image_sample_b_o_cube_nortn, amdgcn_image_sample_b_o_2darray_nortn,
      amdgcn_image_sample_b_cl_o_2d_nortn,
      amdgcn_image_sample_b_cl_o_1darray_nortn,
      amdgcn_image_sample_l_o_3d_nortn, amdgcn_image_sample_l_o_cube_nortn,
      amdgcn_image_sample_l_o_2darray_nortn, amdgcn_image_sample_c_l_3d_nortn,
      amdgcn_image_sample_c_l_cube_nortn, amdgcn_image_sample_c_l_2darray_nortn,
      amdgcn_image_sample_d_o_1darray_nortn,
      amdgcn_image_sample_c_d_1darray_nortn,
      amdgcn_image_sample_d_cl_o_1d_nortn, amdgcn_image_sample_c_d_cl_1d_nortn,
      amdgcn_image_sample_cd_o_1darray_nortn,
      amdgcn_image_sample_c_cd_1darray_nortn,
      amdgcn_image_sample_cd_cl_o_1d_nortn,
      amdgcn_image_sample_c_cd_cl_1d_nortn, amdgcn_image_gather4_cl_o_cube,
      amdgcn_image_gather4_cl_o_2darray, amdgcn_image_gather4_c_cl_cube,
      amdgcn_image_gather4_c_cl_2darray, amdgcn_image_gather4_b_o_cube,
      amdgcn_image_gather4_b_o_2darray, amdgcn_image_gather4_b_cl_o_2d,
      amdgcn_image_gather4_l_o_cube, amdgcn_image_gather4_l_o_2darray,
      amdgcn_image_gather4_c_l_cube, amdgcn_image_gather4_c_l_2darray}},
    {at(3, 4, 5, 6), at(), NoSiblings,
     {amdgcn_image_sample_c_cl_o_3d, amdgcn_image_sample_c_cl_o_cube,
      amdgcn_image_sample_c_cl_o_2darray, amdgcn_image_sample_c_l_o_3d,
      amdgcn_image_sample_c_l_o_cube, amdgcn_image_sample_c_l_o_2darray,
      amdgcn_image_sample_c_d_o_1darray, amdgcn_image_sample_c_d_cl_o_1d,
      amdgcn_image_sample_c_cd_o_1darray, amdgcn_image_sample_c_cd_cl_o_1d,
      amdgcn_image_sample_c_cl_o_3d_nortn,
      amdgcn_image_sample_c_cl_o_cube_nortn,
      amdgcn_image_sample_c_cl_o_2darray_nortn,
      amdgcn_image_sample_c_l_o_3d_nortn, amdgcn_image_sample_c_l_o_cube_nortn,
      amdgcn_image_sample_c_l_o_2darray_nortn,
      amdgcn_image_sample_c_d_o_1darray_nortn,
      amdgcn_image_sample_c_d_cl_o_1d_nortn,
      amdgcn_image_sample_c_cd_o_1darray_nortn,
      amdgcn_image_sample_c_cd_cl_o_1d_nortn, amdgcn_image_gather4_c_cl_o_cube,
      amdgcn_image_gather4_c_cl_o_2darray, amdgcn_image_gather4_c_l_o_cube,
      amdgcn_image_gather4_c_l_o_2darray}},
    {at(1, 3), at(), NoSiblings,
     {amdgcn_image_sample_c_b_1d, amdgcn_image_sample_c_b_1d_nortn}},
    {at(1, 3, 4), at(), NoSiblings,
     {amdgcn_image_sample_c_b_2d, amdgcn_image_sample_c_b_1darray,
      amdgcn_image_sample_c_b_cl_1d, amdgcn_image_sample_c_b_2d_nortn,
      amdgcn_image_sample_c_b_1darray_nortn,
      amdgcn_image_sample_c_b_cl_1d_nortn, amdgcn_image_gather4_c_b_2d}},
    {at(1, 3, 4, 5), at(), NoSiblings,
     {amdgcn_image_sample_c_b_3d, amdgcn_image_sample_c_b_cube,
      amdgcn_image_sample_c_b_2darray, amdgcn_image_sample_c_b_cl_2d,
      amdgcn_image_sample_c_b_cl_1darray, amdgcn_image_sample_c_b_3d_nortn,
      amdgcn_image_sample_c_b_cube_nortn, amdgcn_image_sample_c_b_2darray_nortn,
      amdgcn_image_sample_c_b_cl_2d_nortn,
      amdgcn_image_sample_c_b_cl_1darray_nortn, amdgcn_image_gather4_c_b_cube,
      amdgcn_image_gather4_c_b_2darray, amdgcn_image_gather4_c_b_cl_2d}},
    {at(2, 4), at(), NoSiblings,
     {amdgcn_image_sample_c_b_o_1d, amdgcn_image_sample_c_b_o_1d_nortn}},
    {at(2, 4, 5), at(), NoSiblings,
     {amdgcn_image_sample_c_b_o_2d, amdgcn_image_sample_c_b_o_1darray,
      amdgcn_image_sample_c_b_cl_o_1d, amdgcn_image_sample_c_b_o_2d_nortn,
      amdgcn_image_sample_c_b_o_1darray_nortn,
      amdgcn_image_sample_c_b_cl_o_1d_nortn, amdgcn_image_gather4_c_b_o_2d}},
    {at(2, 4, 5, 6), at(), NoSiblings,
     {amdgcn_image_sample_c_b_o_3d, amdgcn_image_sample_c_b_o_cube,
      amdgcn_image_sample_c_b_o_2darray, amdgcn_image_sample_c_b_cl_o_2d,
      amdgcn_image_sample_c_b_cl_o_1darray, amdgcn_image_sample_c_b_o_3d_nortn,
      amdgcn_image_sample_c_b_o_cube_nortn,
      amdgcn_image_sample_c_b_o_2darray_nortn,
      amdgcn_image_sample_c_b_cl_o_2d_nortn,
      amdgcn_image_sample_c_b_cl_o_1darray_nortn,
      amdgcn_image_gather4_c_b_o_cube, amdgcn_image_gather4_c_b_o_2darray,
      amdgcn_image_gather4_c_b_cl_o_2d}},
    {at(1, 2, 3, 4, 5), at(), NoSiblings,
     {amdgcn_image_sample_b_cl_3d, amdgcn_image_sample_b_cl_cube,
      amdgcn_image_sample_b_cl_2darray, amdgcn_image_sample_d_cl_1darray,
      amdgcn_image_sample_cd_cl_1darray, amdgcn_image_sample_b_cl_3d_nortn,
      amdgcn_image_sample_b_cl_cube_nortn,
      amdgcn_image_sample_b_cl_2darray_nortn,
      amdgcn_image_sample_d_cl_1darray_nortn,
      amdgcn_image_sample_cd_cl_1darray_nortn, amdgcn_image_gather4_b_cl_cube,
      amdgcn_image_gather4_b_cl_2darray}},
    {at(2, 3, 4, 5, 6), at(), NoSiblings,
     {amdgcn_image_sample_b_cl_o_3d, amdgcn_image_sample_b_cl_o_cube,
      amdgcn_image_sample_b_cl_o_2darray, amdgcn_image_sample_d_cl_o_1darray,
      amdgcn_image_sample_c_d_cl_1darray, amdgcn_image_sample_cd_cl_o_1darray,
      amdgcn_image_sample_c_cd_cl_1darray, amdgcn_image_sample_b_cl_o_3d_nortn,
      amdgcn_image_sample_b_cl_o_cube_nortn,
      amdgcn_image_sample_b_cl_o_2darray_nortn,
      amdgcn_image_sample_d_cl_o_1darray_nortn,
      amdgcn_image_sample_c_d_cl_1darray_nortn,
      amdgcn_image_sample_cd_cl_o_1darray_nortn,
      amdgcn_image_sample_c_cd_cl_1darray_nortn,
      amdgcn_image_gather4_b_cl_o_cube, amdgcn_image_gather4_b_cl_o_2darray}},
    {at(1, 3, 4, 5, 6), at(), NoSiblings,
     {amdgcn_image_sample_c_b_cl_3d, amdgcn_image_sample_c_b_cl_cube,
      amdgcn_image_sample_c_b_cl_2darray, amdgcn_image_sample_c_b_cl_3d_nortn,
      amdgcn_image_sample_c_b_cl_cube_nortn,
      amdgcn_image_sample_c_b_cl_2darray_nortn,
      amdgcn_image_gather4_c_b_cl_cube, amdgcn_image_gather4_c_b_cl_2darray}},
    {at(2, 4, 5, 6, 7), at(), NoSiblings,
     {amdgcn_image_sample_c_b_cl_o_3d, amdgcn_image_sample_c_b_cl_o_cube,
      amdgcn_image_sample_c_b_cl_o_2darray,
      amdgcn_image_sample_c_b_cl_o_3d_nortn,
      amdgcn_image_sample_c_b_cl_o_cube_nortn,
      amdgcn_image_sample_c_b_cl_o_2darray_nortn,
      amdgcn_image_gather4_c_b_cl_o_cube,
      amdgcn_image_gather4_c_b_cl_o_2darray}},
    {at(1, 2, 3, 4, 5, 6), at(), NoSiblings,
     {amdgcn_image_sample_d_2d, amdgcn_image_sample_cd_2d,
      amdgcn_image_sample_d_2d_nortn, amdgcn_image_sample_cd_2d_nortn}},
    {at(1, 2, 3, 4, 5, 6, 7, 8, 9), at(), NoSiblings,
     {amdgcn_image_sample_d_3d, amdgcn_image_sample_cd_3d,
      amdgcn_image_sample_d_3d_nortn, amdgcn_image_sample_cd_3d_nortn}},
    {at(1, 2, 3, 4, 5, 6, 7), at(), NoSiblings,
     {amdgcn_image_sample_d_cube, amdgcn_image_sample_d_2darray,
      amdgcn_image_sample_d_cl_2d, amdgcn_image_sample_cd_cube,
      amdgcn_image_sample_cd_2darray, amdgcn_image_sample_cd_cl_2d,
      amdgcn_image_sample_d_cube_nortn, amdgcn_image_sample_d_2darray_nortn,
      amdgcn_image_sample_d_cl_2d_nortn, amdgcn_image_sample_cd_cube_nortn,
      amdgcn_image_sample_cd_2darray_nortn,
      amdgcn_image_sample_cd_cl_2d_nortn}},
    {at(2, 3, 4, 5, 6, 7), at(), NoSiblings,
     {amdgcn_image_sample_d_o_2d, amdgcn_image_sample_c_d_2d,
      amdgcn_image_sample_cd_o_2d, amdgcn_image_sample_c_cd_2d,
      amdgcn_image_sample_d_o_2d_nortn, amdgcn_image_sample_c_d_2d_nortn,
      amdgcn_image_sample_cd_o_2d_nortn, amdgcn_image_sample_c_cd_2d_nortn}},
    {at(2, 3, 4, 5, 6, 7, 8, 9, 10), at(), NoSiblings,
     {amdgcn_image_sample_d_o_3d, amdgcn_image_sample_c_d_3d,
      amdgcn_image_sample_cd_o_3d, amdgcn_image_sample_c_cd_3d,
      amdgcn_image_sample_d_o_3d_nortn, amdgcn_image_sample_c_d_3d_nortn,
      amdgcn_image_sample_cd_o_3d_nortn, amdgcn_image_sample_c_cd_3d_nortn}},
    {at(2, 3, 4, 5, 6, 7, 8), at(), NoSiblings,
     {amdgcn_image_sample_d_o_cube, amdgcn_image_sample_d_o_2darray,
      amdgcn_image_sample_c_d_cube, amdgcn_image_sample_c_d_2darray,
      amdgcn_image_sample_d_cl_o_2d, amdgcn_image_sample_c_d_cl_2d,
      amdgcn_image_sample_cd_o_cube, amdgcn_image_sample_cd_o_2darray,
      amdgcn_image_sample_c_cd_cube, amdgcn_image_sample_c_cd_2darray,
      amdgcn_image_sample_cd_cl_o_2d, amdgcn_image_sample_c_cd_cl_2d,
      amdgcn_image_sample_d_o_cube_nortn, amdgcn_image_sample_d_o_2darray_nortn,
      amdgcn_image_sample_c_d_cube_nortn, amdgcn_image_sample_c_d_2darray_nortn,
      amdgcn_image_sample_d_cl_o_2d_nortn, amdgcn_image_sample_c_d_cl_2d_nortn,
      amdgcn_image_sample_cd_o_cube_nortn,
      amdgcn_image_sample_cd_o_2darray_nortn,
      amdgcn_image_sample_c_cd_cube_nortn,
      amdgcn_image_sample_c_cd_2darray_nortn,
      amdgcn_image_sample_cd_cl_o_2d_nortn,
      amdgcn_image_sample_c_cd_cl_2d_nortn}},
    {at(3, 4, 5, 6, 7, 8), at(), NoSiblings,
     {amdgcn_image_sample_c_d_o_2d, amdgcn_image_sample_c_cd_o_2d,
      amdgcn_image_sample_c_d_o_2d_nortn, amdgcn_image_sample_c_cd_o_2d_nortn}},
    {at(3, 4, 5, 6, 7, 8, 9, 10, 11), at(), NoSiblings,
     {amdgcn_image_sample_c_d_o_3d, amdgcn_image_sample_c_cd_o_3d,
      amdgcn_image_sample_c_d_o_3d_nortn, amdgcn_image_sample_c_cd_o_3d_nortn}},
    {at(3, 4, 5, 6, 7, 8, 9), at(), NoSiblings,
     {amdgcn_image_sample_c_d_o_cube, amdgcn_image_sample_c_d_o_2darray,
      amdgcn_image_sample_c_d_cl_o_2d, amdgcn_image_sample_c_cd_o_cube,
      amdgcn_image_sample_c_cd_o_2darray, amdgcn_image_sample_c_cd_cl_o_2d,
      amdgcn_image_sample_c_d_o_cube_nortn,
      amdgcn_image_sample_c_d_o_2darray_nortn,
      amdgcn_image_sample_c_d_cl_o_2d_nortn,
      amdgcn_image_sample_c_cd_o_cube_nortn,
      amdgcn_image_sample_c_cd_o_2darray_nortn,
      amdgcn_image_sample_c_cd_cl_o_2d_nortn}},
    {at(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), at(), NoSiblings,
     {amdgcn_image_sample_d_cl_3d, amdgcn_image_sample_cd_cl_3d,
      amdgcn_image_sample_d_cl_3d_nortn, amdgcn_image_sample_cd_cl_3d_nortn}},
    {at(1, 2, 3, 4, 5, 6, 7, 8), at(), NoSiblings,
     {amdgcn_image_sample_d_cl_cube, amdgcn_image_sample_d_cl_2darray,
      amdgcn_image_sample_cd_cl_cube, amdgcn_image_sample_cd_cl_2darray,
      amdgcn_image_sample_d_cl_cube_nortn,
      amdgcn_image_sample_d_cl_2darray_nortn,
      amdgcn_image_sample_cd_cl_cube_nortn,
      amdgcn_image_sample_cd_cl_2darray_nortn}},
    {at(2, 3, 4, 5, 6, 7, 8, 9, 10, 11), at(), NoSiblings,
     {amdgcn_image_sample_d_cl_o_3d, amdgcn_image_sample_c_d_cl_3d,
      amdgcn_image_sample_cd_cl_o_3d, amdgcn_image_sample_c_cd_cl_3d,
      amdgcn_image_sample_d_cl_o_3d_nortn, amdgcn_image_sample_c_d_cl_3d_nortn,
      amdgcn_image_sample_cd_cl_o_3d_nortn,
      amdgcn_image_sample_c_cd_cl_3d_nortn}},
    {at(2, 3, 4, 5, 6, 7, 8, 9), at(), NoSiblings,
     {amdgcn_image_sample_d_cl_o_cube, amdgcn_image_sample_d_cl_o_2darray,
      amdgcn_image_sample_c_d_cl_cube, amdgcn_image_sample_c_d_cl_2darray,
      amdgcn_image_sample_cd_cl_o_cube, amdgcn_image_sample_cd_cl_o_2darray,
      amdgcn_image_sample_c_cd_cl_cube, amdgcn_image_sample_c_cd_cl_2darray,
      amdgcn_image_sample_d_cl_o_cube_nortn,
      amdgcn_image_sample_d_cl_o_2darray_nortn,
      amdgcn_image_sample_c_d_cl_cube_nortn,
      amdgcn_image_sample_c_d_cl_2darray_nortn,
      amdgcn_image_sample_cd_cl_o_cube_nortn,
      amdgcn_image_sample_cd_cl_o_2darray_nortn,
      amdgcn_image_sample_c_cd_cl_cube_nortn,
      amdgcn_image_sample_c_cd_cl_2darray_nortn}},
    {at(3, 4, 5, 6, 7, 8, 9, 10, 11, 12), at(), NoSiblings,
     {amdgcn_image_sample_c_d_cl_o_3d, amdgcn_image_sample_c_cd_cl_o_3d,
      amdgcn_image_sample_c_d_cl_o_3d_nortn,
      amdgcn_image_sample_c_cd_cl_o_3d_nortn}},
    {at(3, 4, 5, 6, 7, 8, 9, 10), at(), NoSiblings,
     {amdgcn_image_sample_c_d_cl_o_cube, amdgcn_image_sample_c_d_cl_o_2darray,
      amdgcn_image_sample_c_cd_cl_o_cube, amdgcn_image_sample_c_cd_cl_o_2darray,
      amdgcn_image_sample_c_d_cl_o_cube_nortn,
      amdgcn_image_sample_c_d_cl_o_2darray_nortn,
      amdgcn_image_sample_c_cd_cl_o_cube_nortn,
      amdgcn_image_sample_c_cd_cl_o_2darray_nortn}},
    {at(3, 4, 5, 6, 7), at(), NoSiblings,
     {amdgcn_image_sample_c_d_cl_o_1darray,
      amdgcn_image_sample_c_cd_cl_o_1darray,
      amdgcn_image_sample_c_d_cl_o_1darray_nortn,
      amdgcn_image_sample_c_cd_cl_o_1darray_nortn}},
};

// AMDGPU/Images.td: ImageTexelAddress
static constexpr FamilyPart MembersOfImageTexelAddress[] = {
    {at(1), at(), NoSiblings,
     {amdgcn_image_load_1d, amdgcn_image_getresinfo_1d,
      amdgcn_image_getresinfo_2d, amdgcn_image_getresinfo_3d,
      amdgcn_image_getresinfo_cube, amdgcn_image_getresinfo_1darray,
      amdgcn_image_getresinfo_2darray, amdgcn_image_getresinfo_2dmsaa,
      amdgcn_image_getresinfo_2darraymsaa, amdgcn_image_atomic_swap_1d,
      amdgcn_image_atomic_add_1d, amdgcn_image_atomic_sub_1d,
      amdgcn_image_atomic_smin_1d, amdgcn_image_atomic_umin_1d,
      amdgcn_image_atomic_fmin_1d, amdgcn_image_atomic_smax_1d,
      amdgcn_image_atomic_umax_1d, amdgcn_image_atomic_fmax_1d,
      amdgcn_image_atomic_and_1d, amdgcn_image_atomic_or_1d,
      amdgcn_image_atomic_xor_1d, amdgcn_image_atomic_inc_1d,
      amdgcn_image_atomic_dec_1d, amdgcn_image_atomic_add_flt_1d,
      amdgcn_image_atomic_min_flt_1d, amdgcn_image_atomic_max_flt_1d,
      amdgcn_image_atomic_pk_add_f16_1d, amdgcn_image_atomic_pk_add_bf16_1d}},
    {at(1, 2), at(), NoSiblings,
     {amdgcn_image_load_2d, amdgcn_image_load_1darray, amdgcn_image_load_mip_1d,
      amdgcn_image_atomic_swap_2d, amdgcn_image_atomic_swap_1darray,
      amdgcn_image_atomic_add_2d, amdgcn_image_atomic_add_1darray,
      amdgcn_image_atomic_sub_2d, amdgcn_image_atomic_sub_1darray,
      amdgcn_image_atomic_smin_2d, amdgcn_image_atomic_smin_1darray,
      amdgcn_image_atomic_umin_2d, amdgcn_image_atomic_umin_1darray,
      amdgcn_image_atomic_fmin_2d, amdgcn_image_atomic_fmin_1darray,
      amdgcn_image_atomic_smax_2d, amdgcn_image_atomic_smax_1darray,
      amdgcn_image_atomic_umax_2d, amdgcn_image_atomic_umax_1darray,
      amdgcn_image_atomic_fmax_2d, amdgcn_image_atomic_fmax_1darray,
      amdgcn_image_atomic_and_2d, amdgcn_image_atomic_and_1darray,
      amdgcn_image_atomic_or_2d, amdgcn_image_atomic_or_1darray,
      amdgcn_image_atomic_xor_2d, amdgcn_image_atomic_xor_1darray,
      amdgcn_image_atomic_inc_2d, amdgcn_image_atomic_inc_1darray,
      amdgcn_image_atomic_dec_2d, amdgcn_image_atomic_dec_1darray,
      amdgcn_image_atomic_add_flt_2d, amdgcn_image_atomic_add_flt_1darray,
      amdgcn_image_atomic_min_flt_2d, amdgcn_image_atomic_min_flt_1darray,
      amdgcn_image_atomic_max_flt_2d, amdgcn_image_atomic_max_flt_1darray,
      amdgcn_image_atomic_pk_add_f16_2d, amdgcn_image_atomic_pk_add_f16_1darray,
      amdgcn_image_atomic_pk_add_bf16_2d,
      amdgcn_image_atomic_pk_add_bf16_1darray}},
    {at(1, 2, 3), at(), NoSiblings,
     {amdgcn_image_load_3d, amdgcn_image_load_cube, amdgcn_image_load_2darray,
      amdgcn_image_load_2dmsaa, amdgcn_image_load_mip_2d,
      amdgcn_image_load_mip_1darray, amdgcn_image_msaa_load_x_2dmsaa,
      amdgcn_image_msaa_load_2dmsaa, amdgcn_image_atomic_swap_3d,
      amdgcn_image_atomic_swap_cube, amdgcn_image_atomic_swap_2darray,
      amdgcn_image_atomic_swap_2dmsaa, amdgcn_image_atomic_add_3d,
      amdgcn_image_atomic_add_cube, amdgcn_image_atomic_add_2darray,
      amdgcn_image_atomic_add_2dmsaa, amdgcn_image_atomic_sub_3d,
      amdgcn_image_atomic_sub_cube, amdgcn_image_atomic_sub_2darray,
      amdgcn_image_atomic_sub_2dmsaa, amdgcn_image_atomic_smin_3d,
      amdgcn_image_atomic_smin_cube, amdgcn_image_atomic_smin_2darray,
      amdgcn_image_atomic_smin_2dmsaa, amdgcn_image_atomic_umin_3d,
      amdgcn_image_atomic_umin_cube, amdgcn_image_atomic_umin_2darray,
      amdgcn_image_atomic_umin_2dmsaa, amdgcn_image_atomic_fmin_3d,
      amdgcn_image_atomic_fmin_cube, amdgcn_image_atomic_fmin_2darray,
      amdgcn_image_atomic_fmin_2dmsaa, amdgcn_image_atomic_smax_3d,
      amdgcn_image_atomic_smax_cube, amdgcn_image_atomic_smax_2darray,
      amdgcn_image_atomic_smax_2dmsaa, amdgcn_image_atomic_umax_3d,
      amdgcn_image_atomic_umax_cube, amdgcn_image_atomic_umax_2darray,
      amdgcn_image_atomic_umax_2dmsaa, amdgcn_image_atomic_fmax_3d,
      amdgcn_image_atomic_fmax_cube, amdgcn_image_atomic_fmax_2darray,
      amdgcn_image_atomic_fmax_2dmsaa, amdgcn_image_atomic_and_3d,
      amdgcn_image_atomic_and_cube, amdgcn_image_atomic_and_2darray,
      amdgcn_image_atomic_and_2dmsaa, amdgcn_image_atomic_or_3d,
      amdgcn_image_atomic_or_cube, amdgcn_image_atomic_or_2darray,
      amdgcn_image_atomic_or_2dmsaa, amdgcn_image_atomic_xor_3d,
      amdgcn_image_atomic_xor_cube, amdgcn_image_atomic_xor_2darray,
      amdgcn_image_atomic_xor_2dmsaa, amdgcn_image_atomic_inc_3d,
      amdgcn_image_atomic_inc_cube, amdgcn_image_atomic_inc_2darray,
      amdgcn_image_atomic_inc_2dmsaa, amdgcn_image_atomic_dec_3d,
      amdgcn_image_atomic_dec_cube, amdgcn_image_atomic_dec_2darray,
      amdgcn_image_atomic_dec_2dmsaa, amdgcn_image_atomic_add_flt_3d,
      amdgcn_image_atomic_add_flt_cube, amdgcn_image_atomic_add_flt_2darray,
      amdgcn_image_atomic_add_flt_2dmsaa, amdgcn_image_atomic_min_flt_3d,
      amdgcn_image_atomic_min_flt_cube, amdgcn_image_atomic_min_flt_2darray,
      amdgcn_image_atomic_min_flt_2dmsaa, amdgcn_image_atomic_max_flt_3d,
      amdgcn_image_atomic_max_flt_cube, amdgcn_image_atomic_max_flt_2darray,
      amdgcn_image_atomic_max_flt_2dmsaa, amdgcn_image_atomic_pk_add_f16_3d,
      amdgcn_image_atomic_pk_add_f16_cube,
      amdgcn_image_atomic_pk_add_f16_2darray,
      amdgcn_image_atomic_pk_add_f16_2dmsaa, amdgcn_image_atomic_pk_add_bf16_3d,
      amdgcn_image_atomic_pk_add_bf16_cube,
      amdgcn_image_atomic_pk_add_bf16_2darray,
      amdgcn_image_atomic_pk_add_bf16_2dmsaa}},
    {at(1, 2, 3, 4), at(), NoSiblings,
     {amdgcn_image_load_2darraymsaa, amdgcn_image_load_mip_3d,
      amdgcn_image_load_mip_cube, amdgcn_image_load_mip_2darray,
      amdgcn_image_msaa_load_x_2darraymsaa, amdgcn_image_msaa_load_2darraymsaa,
      amdgcn_image_atomic_swap_2darraymsaa, amdgcn_image_atomic_add_2darraymsaa,
      amdgcn_image_atomic_sub_2darraymsaa, amdgcn_image_atomic_smin_2darraymsaa,
      amdgcn_image_atomic_umin_2darraymsaa,
      amdgcn_image_atomic_fmin_2darraymsaa,
      amdgcn_image_atomic_smax_2darraymsaa,
      amdgcn_image_atomic_umax_2darraymsaa,
      amdgcn_image_atomic_fmax_2darraymsaa, amdgcn_image_atomic_and_2darraymsaa,
      amdgcn_image_atomic_or_2darraymsaa, amdgcn_image_atomic_xor_2darraymsaa,
      amdgcn_image_atomic_inc_2darraymsaa, amdgcn_image_atomic_dec_2darraymsaa,
      amdgcn_image_atomic_add_flt_2darraymsaa,
      amdgcn_image_atomic_min_flt_2darraymsaa,
      amdgcn_image_atomic_max_flt_2darraymsaa,
      amdgcn_image_atomic_pk_add_f16_2darraymsaa,
      amdgcn_image_atomic_pk_add_bf16_2darraymsaa}},
    {at(2), at(), NoSiblings,
     {amdgcn_image_store_1d, amdgcn_image_atomic_cmpswap_1d}},
    {at(2, 3), at(), NoSiblings,
     {amdgcn_image_store_2d, amdgcn_image_store_1darray,
      amdgcn_image_store_mip_1d, amdgcn_image_atomic_cmpswap_2d,
      amdgcn_image_atomic_cmpswap_1darray}},
    {at(2, 3, 4), at(), NoSiblings,
     {amdgcn_image_store_3d, amdgcn_image_store_cube,
      amdgcn_image_store_2darray, amdgcn_image_store_2dmsaa,
      amdgcn_image_store_mip_2d, amdgcn_image_store_mip_1darray,
      amdgcn_image_atomic_cmpswap_3d, amdgcn_image_atomic_cmpswap_cube,
      amdgcn_image_atomic_cmpswap_2darray, amdgcn_image_atomic_cmpswap_2dmsaa}},
    {at(2, 3, 4, 5), at(), NoSiblings,
     {amdgcn_image_store_2darraymsaa, amdgcn_image_store_mip_3d,
      amdgcn_image_store_mip_cube, amdgcn_image_store_mip_2darray,
      amdgcn_image_atomic_cmpswap_2darraymsaa}},
};

// AMDGPU/Images.td: ImageGradients
static constexpr FamilyPart MembersOfImageGradients[] = {
    {at(1, 2), at(), NoSiblings,
     {amdgcn_image_sample_d_1d, amdgcn_image_sample_d_1darray,
      amdgcn_image_sample_d_cl_1d, amdgcn_image_sample_d_cl_1darray,
      amdgcn_image_sample_cd_1d, amdgcn_image_sample_cd_1darray,
      amdgcn_image_sample_cd_cl_1d, amdgcn_image_sample_cd_cl_1darray,
      amdgcn_image_sample_d_1d_nortn, amdgcn_image_sample_d_1darray_nortn,
      amdgcn_image_sample_d_cl_1d_nortn, amdgcn_image_sample_d_cl_1darray_nortn,
      amdgcn_image_sample_cd_1d_nortn, amdgcn_image_sample_cd_1darray_nortn,
      amdgcn_image_sample_cd_cl_1d_nortn,
      amdgcn_image_sample_cd_cl_1darray_nortn}},
    {at(1, 2, 3, 4), at(), NoSiblings,
     {amdgcn_image_sample_d_2d, amdgcn_image_sample_d_cube,
      amdgcn_image_sample_d_2darray, amdgcn_image_sample_d_cl_2d,
      amdgcn_image_sample_d_cl_cube, amdgcn_image_sample_d_cl_2darray,
      amdgcn_image_sample_cd_2d, amdgcn_image_sample_cd_cube,
      amdgcn_image_sample_cd_2darray, amdgcn_image_sample_cd_cl_2d,
      amdgcn_image_sample_cd_cl_cube, amdgcn_image_sample_cd_cl_2darray,
      amdgcn_image_sample_d_2d_nortn, amdgcn_image_sample_d_cube_nortn,
      amdgcn_image_sample_d_2darray_nortn, amdgcn_image_sample_d_cl_2d_nortn,
      amdgcn_image_sample_d_cl_cube_nortn,
      amdgcn_image_sample_d_cl_2darray_nortn, amdgcn_image_sample_cd_2d_nortn,
      amdgcn_image_sample_cd_cube_nortn, amdgcn_image_sample_cd_2darray_nortn,
      amdgcn_image_sample_cd_cl_2d_nortn, amdgcn_image_sample_cd_cl_cube_nortn,
      amdgcn_image_sample_cd_cl_2darray_nortn}},
    {at(1, 2, 3, 4, 5, 6), at(), NoSiblings,
     {amdgcn_image_sample_d_3d, amdgcn_image_sample_d_cl_3d,
      amdgcn_image_sample_cd_3d, amdgcn_image_sample_cd_cl_3d,
      amdgcn_image_sample_d_3d_nortn, amdgcn_image_sample_d_cl_3d_nortn,
      amdgcn_image_sample_cd_3d_nortn, amdgcn_image_sample_cd_cl_3d_nortn}},
    {at(2, 3), at(), NoSiblings,
     {amdgcn_image_sample_d_o_1d, amdgcn_image_sample_d_o_1darray,
      amdgcn_image_sample_c_d_1d, amdgcn_image_sample_c_d_1darray,
      amdgcn_image_sample_d_cl_o_1d, amdgcn_image_sample_d_cl_o_1darray,
      amdgcn_image_sample_c_d_cl_1d, amdgcn_image_sample_c_d_cl_1darray,
      amdgcn_image_sample_cd_o_1d, amdgcn_image_sample_cd_o_1darray,
      amdgcn_image_sample_c_cd_1d, amdgcn_image_sample_c_cd_1darray,
      amdgcn_image_sample_cd_cl_o_1d, amdgcn_image_sample_cd_cl_o_1darray,
      amdgcn_image_sample_c_cd_cl_1d, amdgcn_image_sample_c_cd_cl_1darray,
      amdgcn_image_sample_d_o_1d_nortn, amdgcn_image_sample_d_o_1darray_nortn,
      amdgcn_image_sample_c_d_1d_nortn, amdgcn_image_sample_c_d_1darray_nortn,
      amdgcn_image_sample_d_cl_o_1d_nortn,
      amdgcn_image_sample_d_cl_o_1darray_nortn,
      amdgcn_image_sample_c_d_cl_1d_nortn,
      amdgcn_image_sample_c_d_cl_1darray_nortn,
      amdgcn_image_sample_cd_o_1d_nortn, amdgcn_image_sample_cd_o_1darray_nortn,
      amdgcn_image_sample_c_cd_1d_nortn, amdgcn_image_sample_c_cd_1darray_nortn,
      amdgcn_image_sample_cd_cl_o_1d_nortn,
      amdgcn_image_sample_cd_cl_o_1darray_nortn,
      amdgcn_image_sample_c_cd_cl_1d_nortn,
      amdgcn_image_sample_c_cd_cl_1darray_nortn}},
    {at(2, 3, 4, 5), at(), NoSiblings,
     {amdgcn_image_sample_d_o_2d, amdgcn_image_sample_d_o_cube,
      amdgcn_image_sample_d_o_2darray, amdgcn_image_sample_c_d_2d,
      amdgcn_image_sample_c_d_cube, amdgcn_image_sample_c_d_2darray,
      amdgcn_image_sample_d_cl_o_2d, amdgcn_image_sample_d_cl_o_cube,
      amdgcn_image_sample_d_cl_o_2darray, amdgcn_image_sample_c_d_cl_2d,
      amdgcn_image_sample_c_d_cl_cube, amdgcn_image_sample_c_d_cl_2darray,
      amdgcn_image_sample_cd_o_2d, amdgcn_image_sample_cd_o_cube,
      amdgcn_image_sample_cd_o_2darray, amdgcn_image_sample_c_cd_2d,
      amdgcn_image_sample_c_cd_cube, amdgcn_image_sample_c_cd_2darray,
      amdgcn_image_sample_cd_cl_o_2d, amdgcn_image_sample_cd_cl_o_cube,
      amdgcn_image_sample_cd_cl_o_2darray, amdgcn_image_sample_c_cd_cl_2d,
      amdgcn_image_sample_c_cd_cl_cube, amdgcn_image_sample_c_cd_cl_2darray,
      amdgcn_image_sample_d_o_2d_nortn, amdgcn_image_sample_d_o_cube_nortn,
      amdgcn_image_sample_d_o_2darray_nortn, amdgcn_image_sample_c_d_2d_nortn,
      amdgcn_image_sample_c_d_cube_nortn, amdgcn_image_sample_c_d_2darray_nortn,
      amdgcn_image_sample_d_cl_o_2d_nortn,
      amdgcn_image_sample_d_cl_o_cube_nortn,
      amdgcn_image_sample_d_cl_o_2darray_nortn,
      amdgcn_image_sample_c_d_cl_2d_nortn,
      amdgcn_image_sample_c_d_cl_cube_nortn,
      amdgcn_image_sample_c_d_cl_2darray_nortn,
      amdgcn_image_sample_cd_o_2d_nortn, amdgcn_image_sample_cd_o_cube_nortn,
      amdgcn_image_sample_cd_o_2darray_nortn, amdgcn_image_sample_c_cd_2d_nortn,
      amdgcn_image_sample_c_cd_cube_nortn,
      amdgcn_image_sample_c_cd_2darray_nortn,
      amdgcn_image_sample_cd_cl_o_2d_nortn,
      amdgcn_image_sample_cd_cl_o_cube_nortn,
      amdgcn_image_sample_cd_cl_o_2darray_nortn,
      amdgcn_image_sample_c_cd_cl_2d_nortn,
      amdgcn_image_sample_c_cd_cl_cube_nortn,
      amdgcn_image_sample_c_cd_cl_2darray_nortn}},
    {at(2, 3, 4, 5, 6, 7), at(), NoSiblings,
     {amdgcn_image_sample_d_o_3d, amdgcn_image_sample_c_d_3d,
      amdgcn_image_sample_d_cl_o_3d, amdgcn_image_sample_c_d_cl_3d,
      amdgcn_image_sample_cd_o_3d, amdgcn_image_sample_c_cd_3d,
      amdgcn_image_sample_cd_cl_o_3d, amdgcn_image_sample_c_cd_cl_3d,
      amdgcn_image_sample_d_o_3d_nortn, amdgcn_image_sample_c_d_3d_nortn,
      amdgcn_image_sample_d_cl_o_3d_nortn, amdgcn_image_sample_c_d_cl_3d_nortn,
      amdgcn_image_sample_cd_o_3d_nortn, amdgcn_image_sample_c_cd_3d_nortn,
      amdgcn_image_sample_cd_cl_o_3d_nortn,
      amdgcn_image_sample_c_cd_cl_3d_nortn}},
    {at(3, 4), at(), NoSiblings,
     {amdgcn_image_sample_c_d_o_1d, amdgcn_image_sample_c_d_o_1darray,
      amdgcn_image_sample_c_d_cl_o_1d, amdgcn_image_sample_c_d_cl_o_1darray,
      amdgcn_image_sample_c_cd_o_1d, amdgcn_image_sample_c_cd_o_1darray,
      amdgcn_image_sample_c_cd_cl_o_1d, amdgcn_image_sample_c_cd_cl_o_1darray,
      amdgcn_image_sample_c_d_o_1d_nortn,
      amdgcn_image_sample_c_d_o_1darray_nortn,
      amdgcn_image_sample_c_d_cl_o_1d_nortn,
      amdgcn_image_sample_c_d_cl_o_1darray_nortn,
      amdgcn_image_sample_c_cd_o_1d_nortn,
      amdgcn_image_sample_c_cd_o_1darray_nortn,
      amdgcn_image_sample_c_cd_cl_o_1d_nortn,
      amdgcn_image_sample_c_cd_cl_o_1darray_nortn}},
    {at(3, 4, 5, 6), at(), NoSiblings,
     {amdgcn_image_sample_c_d_o_2d, amdgcn_image_sample_c_d_o_cube,
      amdgcn_image_sample_c_d_o_2darray, amdgcn_image_sample_c_d_cl_o_2d,
      amdgcn_image_sample_c_d_cl_o_cube, amdgcn_image_sample_c_d_cl_o_2darray,
      amdgcn_image_sample_c_cd_o_2d, amdgcn_image_sample_c_cd_o_cube,
      amdgcn_image_sample_c_cd_o_2darray, amdgcn_image_sample_c_cd_cl_o_2d,
      amdgcn_image_sample_c_cd_cl_o_cube, amdgcn_image_sample_c_cd_cl_o_2darray,
      amdgcn_image_sample_c_d_o_2d_nortn, amdgcn_image_sample_c_d_o_cube_nortn,
      amdgcn_image_sample_c_d_o_2darray_nortn,
      amdgcn_image_sample_c_d_cl_o_2d_nortn,
      amdgcn_image_sample_c_d_cl_o_cube_nortn,
      amdgcn_image_sample_c_d_cl_o_2darray_nortn,
      amdgcn_image_sample_c_cd_o_2d_nortn,
      amdgcn_image_sample_c_cd_o_cube_nortn,
      amdgcn_image_sample_c_cd_o_2darray_nortn,
      amdgcn_image_sample_c_cd_cl_o_2d_nortn,
      amdgcn_image_sample_c_cd_cl_o_cube_nortn,
      amdgcn_image_sample_c_cd_cl_o_2darray_nortn}},
    {at(3, 4, 5, 6, 7, 8), at(), NoSiblings,
     {amdgcn_image_sample_c_d_o_3d, amdgcn_image_sample_c_d_cl_o_3d,
      amdgcn_image_sample_c_cd_o_3d, amdgcn_image_sample_c_cd_cl_o_3d,
      amdgcn_image_sample_c_d_o_3d_nortn, amdgcn_image_sample_c_d_cl_o_3d_nortn,
      amdgcn_image_sample_c_cd_o_3d_nortn,
      amdgcn_image_sample_c_cd_cl_o_3d_nortn}},
};

// AMDGPU/Matrices.td: ScaledMfmaMatrix
static constexpr FamilyPart MembersOfScaledMfmaMatrix[] = {
    {at(0), at(3), NoSiblings,
     {amdgcn_mfma_scale_f32_16x16x128_f8f6f4,
      amdgcn_mfma_scale_f32_32x32x64_f8f6f4}},
    {at(1), at(4), NoSiblings,
     {amdgcn_mfma_scale_f32_16x16x128_f8f6f4,
      amdgcn_mfma_scale_f32_32x32x64_f8f6f4}},
};

// AMDGPU/Matrices.td: WmmaMatrix
static constexpr FamilyPart MembersOfWmmaMatrix[] = {
    {at(1), at(0), NoSiblings,
     {amdgcn_wmma_f32_16x16x128_f8f6f4, amdgcn_wmma_scale_f32_16x16x128_f8f6f4,
      amdgcn_wmma_scale16_f32_16x16x128_f8f6f4}},
    {at(3), at(2), NoSiblings,
     {amdgcn_wmma_f32_16x16x128_f8f6f4, amdgcn_wmma_scale_f32_16x16x128_f8f6f4,
      amdgcn_wmma_scale16_f32_16x16x128_f8f6f4}},
};

} // namespace Families

#ifndef DEBUG_TYPE
#define DEBUG_TYPE "amdgpu-folds"
#define ISEM_DEFINES_DEBUG_TYPE
#endif

/// In the order in which they are tried.
static const FoldRule FoldRules[] = {
    {ISEM_RULE(AlignbyteOfConstants), Intrinsic::amdgcn_alignbyte,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(BallotOfFalse), Intrinsic::amdgcn_ballot, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(BallotOfPoison), Intrinsic::amdgcn_ballot, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(BallotInWave32), Intrinsic::amdgcn_ballot, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(Bitop3OfConstants), Intrinsic::amdgcn_bitop3,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(ClassOfPoison), Intrinsic::amdgcn_class, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(ClassOfPoisonMask), Intrinsic::amdgcn_class, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(ClassOfUndefMask), Intrinsic::amdgcn_class, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(ClassToIsFPClass), Intrinsic::amdgcn_class, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(ClusterIdXPromisedUnused), Intrinsic::amdgcn_cluster_id_x,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(ClusterIdYPromisedUnused), Intrinsic::amdgcn_cluster_id_y,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(ClusterIdZPromisedUnused), Intrinsic::amdgcn_cluster_id_z,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(CosOfNegation), Intrinsic::amdgcn_cos, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(CosOfFabs), Intrinsic::amdgcn_cos, foldByMathFolds, OnStrictFP},
    {ISEM_RULE(CosOfCopysign), Intrinsic::amdgcn_cos, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(CubeidOfConstants), Intrinsic::amdgcn_cubeid,
     foldByFloatMeanings},
    {ISEM_RULE(CubemaOfConstants), Intrinsic::amdgcn_cubema,
     foldByFloatMeanings},
    {ISEM_RULE(CubescOfConstants), Intrinsic::amdgcn_cubesc,
     foldByFloatMeanings},
    {ISEM_RULE(CubetcOfConstants), Intrinsic::amdgcn_cubetc,
     foldByFloatMeanings},
    {ISEM_RULE(CvtOffOfPoison), Intrinsic::amdgcn_cvt_off_f32_i4,
     foldByConversionFolds, OnStrictFP},
    {ISEM_RULE(CvtOffOfUndef), Intrinsic::amdgcn_cvt_off_f32_i4,
     foldByConversionFolds, OnStrictFP},
    {ISEM_RULE(CvtOffF32I4OfConstants), Intrinsic::amdgcn_cvt_off_f32_i4,
     foldByConversionMeanings, OnStrictFP},
    {ISEM_RULE(CvtPkI16OfPoison), Intrinsic::amdgcn_cvt_pk_i16,
     foldByConversionFolds, OnStrictFP},
    {ISEM_RULE(CvtPkI16OfUndef), Intrinsic::amdgcn_cvt_pk_i16,
     foldByConversionFolds, OnStrictFP},
    {ISEM_RULE(CvtPkI16OfConstants), Intrinsic::amdgcn_cvt_pk_i16,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(CvtPkU16OfPoison), Intrinsic::amdgcn_cvt_pk_u16,
     foldByConversionFolds, OnStrictFP},
    {ISEM_RULE(CvtPkU16OfUndef), Intrinsic::amdgcn_cvt_pk_u16,
     foldByConversionFolds, OnStrictFP},
    {ISEM_RULE(CvtPkU16OfConstants), Intrinsic::amdgcn_cvt_pk_u16,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(CvtPknormI16OfPoison), Intrinsic::amdgcn_cvt_pknorm_i16,
     foldByConversionFolds, OnStrictFP},
    {ISEM_RULE(CvtPknormU16OfPoison), Intrinsic::amdgcn_cvt_pknorm_u16,
     foldByConversionFolds, OnStrictFP},
    {ISEM_RULE(CvtPknormU16OfUndef), Intrinsic::amdgcn_cvt_pknorm_u16,
     foldByConversionFolds, OnStrictFP},
    {ISEM_RULE(CvtPkrtzOfPoison), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds, OnStrictFP},
    {ISEM_RULE(CvtPkrtzOfUndef), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds, OnStrictFP},
    {ISEM_RULE(CvtPkrtzOfHalves), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfHalfAndLiteral), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfHalfAndPoison), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfHalfAndUndef), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfLiteralAndHalf), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfLiteralAndLiteral), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfLiteralAndPoison), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfLiteralAndUndef), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfPoisonAndHalf), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfPoisonAndLiteral), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfUndefAndHalf), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfUndefAndLiteral), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionFolds},
    {ISEM_RULE(CvtPkrtzOfConstants), Intrinsic::amdgcn_cvt_pkrtz,
     foldByConversionMeanings},
    {ISEM_RULE(DispatchIdPromisedUnused), Intrinsic::amdgcn_dispatch_id,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(DispatchPtrPromisedUnused), Intrinsic::amdgcn_dispatch_ptr,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(BpermuteOfZero), Intrinsic::amdgcn_ds_bpermute, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ExpUnusedX), Intrinsic::amdgcn_exp, foldByExports, OnStrictFP},
    {ISEM_RULE(ExpUnusedY), Intrinsic::amdgcn_exp, foldByExports, OnStrictFP},
    {ISEM_RULE(ExpUnusedZ), Intrinsic::amdgcn_exp, foldByExports, OnStrictFP},
    {ISEM_RULE(ExpUnusedW), Intrinsic::amdgcn_exp, foldByExports, OnStrictFP},
    {ISEM_RULE(ExpComprUnusedXY), Intrinsic::amdgcn_exp_compr, foldByExports,
     OnStrictFP},
    {ISEM_RULE(ExpComprUnusedZW), Intrinsic::amdgcn_exp_compr, foldByExports,
     OnStrictFP},
    {ISEM_RULE(ExpRowUnusedX), Intrinsic::amdgcn_exp_row, foldByExports,
     OnStrictFP},
    {ISEM_RULE(ExpRowUnusedY), Intrinsic::amdgcn_exp_row, foldByExports,
     OnStrictFP},
    {ISEM_RULE(ExpRowUnusedZ), Intrinsic::amdgcn_exp_row, foldByExports,
     OnStrictFP},
    {ISEM_RULE(ExpRowUnusedW), Intrinsic::amdgcn_exp_row, foldByExports,
     OnStrictFP},
    {ISEM_RULE(Exp2OfPoison), Intrinsic::amdgcn_exp2, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(Exp2OfUndef), Intrinsic::amdgcn_exp2, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(Exp2OfZero), Intrinsic::amdgcn_exp2, foldByMathFolds},
    {ISEM_RULE(Exp2OfInfinity), Intrinsic::amdgcn_exp2, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(Exp2OfMinusInfinity), Intrinsic::amdgcn_exp2, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(Exp2OfConstants), Intrinsic::amdgcn_exp2, foldByFloatMeanings},
    {ISEM_RULE(Exp2OfConstants2), Intrinsic::amdgcn_exp2, foldByFloatMeanings},
    {ISEM_RULE(FcmpNeverHolds), Intrinsic::amdgcn_fcmp, foldByCompareFolds},
    {ISEM_RULE(FcmpAlwaysHolds), Intrinsic::amdgcn_fcmp, foldByCompareFolds},
    {ISEM_RULE(FcmpAlwaysHoldsInWave32), Intrinsic::amdgcn_fcmp,
     foldByCompareFolds},
    {ISEM_RULE(FcmpConstantToRight), Intrinsic::amdgcn_fcmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(FmaLegacyOfPoison), Intrinsic::amdgcn_fma_legacy,
     foldByMathFolds, OnStrictFP},
    {ISEM_RULE(FmaLegacyOfPoisonAddend), Intrinsic::amdgcn_fma_legacy,
     foldByMathFolds, OnStrictFP},
    {ISEM_RULE(FmaLegacyByZero), Intrinsic::amdgcn_fma_legacy, foldByMathFolds},
    {ISEM_RULE(FmaLegacyOfNonZeros), Intrinsic::amdgcn_fma_legacy,
     foldByMathFolds},
    {ISEM_RULE(FmaLegacyWithoutSignedZeros), Intrinsic::amdgcn_fma_legacy,
     foldByMathFolds},
    {ISEM_RULE(FmaLegacyOfConstants), Intrinsic::amdgcn_fma_legacy,
     foldByFloatMeanings},
    {ISEM_RULE(Fmed3OfPoison), Intrinsic::amdgcn_fmed3, foldByMedianFolds,
     OnStrictFP},
    {ISEM_RULE(Fmed3OfPoisonLast), Intrinsic::amdgcn_fmed3, foldByMedianFolds,
     OnStrictFP},
    {ISEM_RULE(Fmed3AfterTwoNaNs), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(Fmed3BeforeTwoNaNs), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(Fmed3OfSignalingInIEEEMode), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(Fmed3OfSignaling), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(Fmed3AfterSignaling), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(Fmed3OfSignalingLast), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(Fmed3OfDenormals), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(Fmed3OfUndef), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(Fmed3OfUndefLast), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(Fmed3OfNaN), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(Fmed3OfNaNLast), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(QuietFmed3OfUndef), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(QuietFmed3OfUndefLast), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(QuietFmed3OfNaN), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(QuietFmed3OfNaNLast), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(NoNaNsFmed3OfUndef), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(NoNaNsFmed3OfUndefLast), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(Fmed3OfInfinity), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(Fmed3OfInfinityLast), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(Fmed3OfMinusInfinity), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(Fmed3OfMinusInfinityLast), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(Fmed3OfHalves), Intrinsic::amdgcn_fmed3, foldByMedianFolds},
    {ISEM_RULE(Fmed3ConstantFromFirst), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(Fmed3ConstantToLast), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(QuietFmed3ConstantToLast), Intrinsic::amdgcn_fmed3,
     foldByMedianFolds},
    {ISEM_RULE(Fmed3OfConstants), Intrinsic::amdgcn_fmed3, foldByFloatMeanings},
    {ISEM_RULE(FmulLegacyOfPoison), Intrinsic::amdgcn_fmul_legacy,
     foldByMathFolds, OnStrictFP},
    {ISEM_RULE(FmulLegacyByZero), Intrinsic::amdgcn_fmul_legacy,
     foldByMathFolds},
    {ISEM_RULE(FmulLegacyOfNonZeros), Intrinsic::amdgcn_fmul_legacy,
     foldByMathFolds},
    {ISEM_RULE(FmulLegacyWithoutSignedZeros), Intrinsic::amdgcn_fmul_legacy,
     foldByMathFolds},
    {ISEM_RULE(FmulLegacyOfConstants), Intrinsic::amdgcn_fmul_legacy,
     foldByFloatMeanings},
    {ISEM_RULE(FractOfLiteral), Intrinsic::amdgcn_fract, foldByMathFolds},
    {ISEM_RULE(FractOfSpecial), Intrinsic::amdgcn_fract, foldByMathFolds},
    {ISEM_RULE(FrexpExpOfPoison), Intrinsic::amdgcn_frexp_exp, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(FrexpExpOfLiteral), Intrinsic::amdgcn_frexp_exp, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(FrexpExpOfSpecial), Intrinsic::amdgcn_frexp_exp,
     foldByMathFolds},
    {ISEM_RULE(FrexpMantOfPoison), Intrinsic::amdgcn_frexp_mant,
     foldByMathFolds, OnStrictFP},
    {ISEM_RULE(FrexpMantOfLiteral), Intrinsic::amdgcn_frexp_mant,
     foldByMathFolds, OnStrictFP},
    {ISEM_RULE(FrexpMantOfSpecial), Intrinsic::amdgcn_frexp_mant,
     foldByMathFolds},
    {ISEM_RULE(IcmpNeverHolds), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpAlwaysHolds), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpAlwaysHoldsInWave32), Intrinsic::amdgcn_icmp,
     foldByCompareFolds, OnStrictFP},
    {ISEM_RULE(IcmpAlwaysHoldsInLowHalf), Intrinsic::amdgcn_icmp,
     foldByCompareFolds},
    {ISEM_RULE(IcmpConstantToRight), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpZextToNotZero), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpSextToNotZero), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpOfZextUnsigned16), Intrinsic::amdgcn_icmp,
     foldByCompareFolds, OnStrictFP},
    {ISEM_RULE(IcmpOfZextSigned16), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpOfZextUnsigned32), Intrinsic::amdgcn_icmp,
     foldByCompareFolds, OnStrictFP},
    {ISEM_RULE(IcmpOfZextSigned32), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpOfZextUnsigned64), Intrinsic::amdgcn_icmp,
     foldByCompareFolds, OnStrictFP},
    {ISEM_RULE(IcmpOfZextSigned64), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpOfZextFloats), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpOfSextUnsigned16), Intrinsic::amdgcn_icmp,
     foldByCompareFolds, OnStrictFP},
    {ISEM_RULE(IcmpOfSextSigned16), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpOfSextUnsigned32), Intrinsic::amdgcn_icmp,
     foldByCompareFolds, OnStrictFP},
    {ISEM_RULE(IcmpOfSextSigned32), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpOfSextUnsigned64), Intrinsic::amdgcn_icmp,
     foldByCompareFolds, OnStrictFP},
    {ISEM_RULE(IcmpOfSextSigned64), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(IcmpOfSextFloats), Intrinsic::amdgcn_icmp, foldByCompareFolds,
     OnStrictFP},
    {ISEM_RULE(ImplicitargPtrPromisedUnused), Intrinsic::amdgcn_implicitarg_ptr,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(IsPrivateOfPoison), Intrinsic::amdgcn_is_private,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(IsPrivateOfNull), Intrinsic::amdgcn_is_private,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(IsPrivateOfUndef), Intrinsic::amdgcn_is_private,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(IsSharedOfPoison), Intrinsic::amdgcn_is_shared,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(IsSharedOfNull), Intrinsic::amdgcn_is_shared, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(IsSharedOfUndef), Intrinsic::amdgcn_is_shared,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(KillOfTrue), Intrinsic::amdgcn_kill, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(LdsKernelIdPromisedUnused), Intrinsic::amdgcn_lds_kernel_id,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(LerpOfConstants), Intrinsic::amdgcn_lerp, foldByIntegerMeanings,
     OnStrictFP},
    {ISEM_RULE(LogOfPoison), Intrinsic::amdgcn_log, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(LogOfUndef), Intrinsic::amdgcn_log, foldByMathFolds, OnStrictFP},
    {ISEM_RULE(LogOfZero), Intrinsic::amdgcn_log, foldByMathFolds},
    {ISEM_RULE(LogOfInfinity), Intrinsic::amdgcn_log, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(LogOfNegativeDenormal), Intrinsic::amdgcn_log, foldByMathFolds},
    {ISEM_RULE(LogOfConstants), Intrinsic::amdgcn_log, foldByFloatMeanings},
    {ISEM_RULE(LogOfConstants2), Intrinsic::amdgcn_log, foldByFloatMeanings},
    {ISEM_RULE(MakeBufferRsrcOfPoison), Intrinsic::amdgcn_make_buffer_rsrc,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(MbcntHiInWave32), Intrinsic::amdgcn_mbcnt_hi, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(MbcntHiOfZero), Intrinsic::amdgcn_mbcnt_hi, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(MbcntLoOfZero), Intrinsic::amdgcn_mbcnt_lo, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(MqsadPkU16U8OfConstants), Intrinsic::amdgcn_mqsad_pk_u16_u8,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(MqsadU32U8OfConstants), Intrinsic::amdgcn_mqsad_u32_u8,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(MsadU8OfConstants), Intrinsic::amdgcn_msad_u8,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(MulI24OfConstants), Intrinsic::amdgcn_mul_i24,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(MulU24OfConstants), Intrinsic::amdgcn_mul_u24,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(MulhiI24OfConstants), Intrinsic::amdgcn_mulhi_i24,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(MulhiU24OfConstants), Intrinsic::amdgcn_mulhi_u24,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(PermOfUndefSelector), Intrinsic::amdgcn_perm,
     foldByConstantFolder},
    {ISEM_RULE(PermOfUndefHigh), Intrinsic::amdgcn_perm, foldByConstantFolder},
    {ISEM_RULE(PermOfUndefLow), Intrinsic::amdgcn_perm, foldByConstantFolder},
    {ISEM_RULE(PermOfConstants), Intrinsic::amdgcn_perm, foldByIntegerMeanings,
     OnStrictFP},
    {ISEM_RULE(Permlane16UnusedOld), Intrinsic::amdgcn_permlane16,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(Permlane16VarUnusedOld), Intrinsic::amdgcn_permlane16_var,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(Permlane64OfConstant), Intrinsic::amdgcn_permlane64,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(Permlane64OfUniform), Intrinsic::amdgcn_permlane64,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(Permlane64OfToBits), Intrinsic::amdgcn_permlane64,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(Permlane64OfFromBits), Intrinsic::amdgcn_permlane64,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(Permlane64OfBitcast), Intrinsic::amdgcn_permlane64,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(Permlanex16UnusedOld), Intrinsic::amdgcn_permlanex16,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(Permlanex16VarUnusedOld), Intrinsic::amdgcn_permlanex16_var,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(PrngOfPoison), Intrinsic::amdgcn_prng_b32, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(PrngOfUndef), Intrinsic::amdgcn_prng_b32, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(QsadPkU16U8OfConstants), Intrinsic::amdgcn_qsad_pk_u16_u8,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(QueuePtrPromisedUnused), Intrinsic::amdgcn_queue_ptr,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(RcpOfPoison), Intrinsic::amdgcn_rcp, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(RcpOfUndef), Intrinsic::amdgcn_rcp, foldByMathFolds, OnStrictFP},
    {ISEM_RULE(RcpOfLiteral), Intrinsic::amdgcn_rcp, foldByMathFolds},
    {ISEM_RULE(RcpOfSqrt), Intrinsic::amdgcn_rcp, foldByMathFolds},
    {ISEM_RULE(RcpOfHalfSqrt), Intrinsic::amdgcn_rcp, foldByMathFolds},
    {ISEM_RULE(RcpOfApproximateSqrt), Intrinsic::amdgcn_rcp, foldByMathFolds},
    {ISEM_RULE(RcpOfInexactSqrt), Intrinsic::amdgcn_rcp, foldByMathFolds},
    {ISEM_RULE(ReadfirstlaneOfConstant), Intrinsic::amdgcn_readfirstlane,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(ReadfirstlaneOfUniform), Intrinsic::amdgcn_readfirstlane,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(ReadfirstlaneOfUnary), Intrinsic::amdgcn_readfirstlane,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(ReadfirstlaneOfNarrow), Intrinsic::amdgcn_readfirstlane,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(ReadfirstlaneOfPointer), Intrinsic::amdgcn_readfirstlane,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(ReadfirstlaneOfRight), Intrinsic::amdgcn_readfirstlane,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(ReadfirstlaneOfLeft), Intrinsic::amdgcn_readfirstlane,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(ReadfirstlaneOfDivisor), Intrinsic::amdgcn_readfirstlane,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(ReadfirstlaneOfDividend), Intrinsic::amdgcn_readfirstlane,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(ReadlaneOfConstant), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ReadlaneOfUniform), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ReadlaneBitsInWave32), Intrinsic::amdgcn_readlane,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(ReadlaneBits), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ReadlaneOfShl), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ReadlaneOfLshr), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ReadlaneOfAshr), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ReadlaneOfUnary), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ReadlaneOfNarrow), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ReadlaneOfPointer), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ReadlaneOfRight), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ReadlaneOfLeft), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ReadlaneOfDividend), Intrinsic::amdgcn_readlane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(RsqOfPoison), Intrinsic::amdgcn_rsq, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(RsqOfUndef), Intrinsic::amdgcn_rsq, foldByMathFolds, OnStrictFP},
    {ISEM_RULE(SendmsgOfDealloc), Intrinsic::amdgcn_s_sendmsg, foldByMessages,
     OnStrictFP},
    {ISEM_RULE(SendmsgOfWaveMessage), Intrinsic::amdgcn_s_sendmsg,
     foldByMessages, OnStrictFP},
    {ISEM_RULE(SendmsghaltOfDealloc), Intrinsic::amdgcn_s_sendmsghalt,
     foldByMessages, OnStrictFP},
    {ISEM_RULE(SendmsghaltOfWaveMessage), Intrinsic::amdgcn_s_sendmsghalt,
     foldByMessages, OnStrictFP},
    {ISEM_RULE(SadHiU8OfConstants), Intrinsic::amdgcn_sad_hi_u8,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(SadU16OfConstants), Intrinsic::amdgcn_sad_u16,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(SadU8OfConstants), Intrinsic::amdgcn_sad_u8,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(SbfeOfPoison), Intrinsic::amdgcn_sbfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(SbfeOfZeroWidth), Intrinsic::amdgcn_sbfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(SbfeOfWrappedWidth), Intrinsic::amdgcn_sbfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(SbfeMaskWidth), Intrinsic::amdgcn_sbfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(SbfeMaskOffset), Intrinsic::amdgcn_sbfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(SbfeToShift), Intrinsic::amdgcn_sbfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(SbfeToShifts), Intrinsic::amdgcn_sbfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(SbfeOfConstants), Intrinsic::amdgcn_sbfe, foldByIntegerMeanings,
     OnStrictFP},
    {ISEM_RULE(Sdot2OfZero), Intrinsic::amdgcn_sdot2, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(Sdot2ConstantToRight), Intrinsic::amdgcn_sdot2,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(Sdot2PlusConstant), Intrinsic::amdgcn_sdot2, foldByIntegerFolds,
     NotOnStrictFP, /*Depth=*/1},
    {ISEM_RULE(Sdot2OfConstants), Intrinsic::amdgcn_sdot2,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(Sdot4OfZero), Intrinsic::amdgcn_sdot4, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(Sdot4ConstantToRight), Intrinsic::amdgcn_sdot4,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(Sdot4PlusConstant), Intrinsic::amdgcn_sdot4, foldByIntegerFolds,
     NotOnStrictFP, /*Depth=*/1},
    {ISEM_RULE(Sdot4OfConstants), Intrinsic::amdgcn_sdot4,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(Sdot8OfZero), Intrinsic::amdgcn_sdot8, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(Sdot8ConstantToRight), Intrinsic::amdgcn_sdot8,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(Sdot8PlusConstant), Intrinsic::amdgcn_sdot8, foldByIntegerFolds,
     NotOnStrictFP, /*Depth=*/1},
    {ISEM_RULE(Sdot8OfConstants), Intrinsic::amdgcn_sdot8,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(SffbhOfConstants), Intrinsic::amdgcn_sffbh,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(SinOfZero), Intrinsic::amdgcn_sin, foldByMathFolds},
    {ISEM_RULE(SinOfNegation), Intrinsic::amdgcn_sin, foldByMathFolds},
    {ISEM_RULE(SinOfConstants), Intrinsic::amdgcn_sin, foldByFloatMeanings},
    {ISEM_RULE(SqrtOfPoison), Intrinsic::amdgcn_sqrt, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(SqrtOfUndef), Intrinsic::amdgcn_sqrt, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(SqrtOfHalf), Intrinsic::amdgcn_sqrt, foldByMathFolds},
    {ISEM_RULE(Sudot4PlusConstant), Intrinsic::amdgcn_sudot4,
     foldByIntegerFolds, NotOnStrictFP, /*Depth=*/1},
    {ISEM_RULE(Sudot4OfConstants), Intrinsic::amdgcn_sudot4,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(Sudot8PlusConstant), Intrinsic::amdgcn_sudot8,
     foldByIntegerFolds, NotOnStrictFP, /*Depth=*/1},
    {ISEM_RULE(Sudot8OfConstants), Intrinsic::amdgcn_sudot8,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(TanhOfPoison), Intrinsic::amdgcn_tanh, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(TanhOfUndef), Intrinsic::amdgcn_tanh, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(TrigPreopOfPoison), Intrinsic::amdgcn_trig_preop,
     foldByMathFolds, OnStrictFP},
    {ISEM_RULE(TrigPreopOfPoisonSegment), Intrinsic::amdgcn_trig_preop,
     foldByMathFolds, OnStrictFP},
    {ISEM_RULE(TrigPreopOfUndefSegment), Intrinsic::amdgcn_trig_preop,
     foldByMathFolds, OnStrictFP},
    {ISEM_RULE(TrigPreopOfNegation), Intrinsic::amdgcn_trig_preop,
     foldByMathFolds, OnStrictFP},
    {ISEM_RULE(TrigPreopOfFabs), Intrinsic::amdgcn_trig_preop, foldByMathFolds,
     OnStrictFP},
    {ISEM_RULE(TrigPreopOfCopysign), Intrinsic::amdgcn_trig_preop,
     foldByMathFolds, OnStrictFP},
    {ISEM_RULE(TrigPreopOfConstants), Intrinsic::amdgcn_trig_preop,
     foldByConversionMeanings},
    {ISEM_RULE(UbfeOfPoison), Intrinsic::amdgcn_ubfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(UbfeOfZeroWidth), Intrinsic::amdgcn_ubfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(UbfeOfWrappedWidth), Intrinsic::amdgcn_ubfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(UbfeMaskWidth), Intrinsic::amdgcn_ubfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(UbfeMaskOffset), Intrinsic::amdgcn_ubfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(UbfeToShift), Intrinsic::amdgcn_ubfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(UbfeToShifts), Intrinsic::amdgcn_ubfe, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(UbfeOfConstants), Intrinsic::amdgcn_ubfe, foldByIntegerMeanings,
     OnStrictFP},
    {ISEM_RULE(Udot2OfZero), Intrinsic::amdgcn_udot2, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(Udot2ConstantToRight), Intrinsic::amdgcn_udot2,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(Udot2PlusConstant), Intrinsic::amdgcn_udot2, foldByIntegerFolds,
     NotOnStrictFP, /*Depth=*/1},
    {ISEM_RULE(Udot2OfConstants), Intrinsic::amdgcn_udot2,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(Udot4OfZero), Intrinsic::amdgcn_udot4, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(Udot4ConstantToRight), Intrinsic::amdgcn_udot4,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(Udot4PlusConstant), Intrinsic::amdgcn_udot4, foldByIntegerFolds,
     NotOnStrictFP, /*Depth=*/1},
    {ISEM_RULE(Udot4OfConstants), Intrinsic::amdgcn_udot4,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(Udot8OfZero), Intrinsic::amdgcn_udot8, foldByIntegerFolds,
     OnStrictFP},
    {ISEM_RULE(Udot8ConstantToRight), Intrinsic::amdgcn_udot8,
     foldByIntegerFolds, OnStrictFP},
    {ISEM_RULE(Udot8PlusConstant), Intrinsic::amdgcn_udot8, foldByIntegerFolds,
     NotOnStrictFP, /*Depth=*/1},
    {ISEM_RULE(Udot8OfConstants), Intrinsic::amdgcn_udot8,
     foldByIntegerMeanings, OnStrictFP},
    {ISEM_RULE(UpdateDppUnusedOld), Intrinsic::amdgcn_update_dpp,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(WavefrontSize32), Intrinsic::amdgcn_wavefrontsize,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(WavefrontSize64), Intrinsic::amdgcn_wavefrontsize,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(WorkgroupIdXPromisedUnused), Intrinsic::amdgcn_workgroup_id_x,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(WorkgroupIdYPromisedUnused), Intrinsic::amdgcn_workgroup_id_y,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(WorkgroupIdZPromisedUnused), Intrinsic::amdgcn_workgroup_id_z,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(WorkitemIdXPromisedUnused), Intrinsic::amdgcn_workitem_id_x,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(WorkitemIdYPromisedUnused), Intrinsic::amdgcn_workitem_id_y,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(WorkitemIdZPromisedUnused), Intrinsic::amdgcn_workitem_id_z,
     foldByInputUses, OnStrictFP},
    {ISEM_RULE(WqmVoteOfConstant), Intrinsic::amdgcn_wqm_vote, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(WritelaneBitsInWave32), Intrinsic::amdgcn_writelane,
     foldByLaneFolds, OnStrictFP},
    {ISEM_RULE(WritelaneBits), Intrinsic::amdgcn_writelane, foldByLaneFolds,
     OnStrictFP},
    {ISEM_RULE(ImageLodOfZero), Families::MembersOfImageWithLod, foldByImages,
     OnStrictFP},
    {ISEM_RULE(ImageMipOfZero), Families::MembersOfImageWithMip, foldByImages,
     OnStrictFP},
    {ISEM_RULE(ImageBiasOfZero), Families::MembersOfImageWithBias, foldByImages,
     OnStrictFP},
    {ISEM_RULE(ImageOffsetOfZero), Families::MembersOfImageWithOffset,
     foldByImages, OnStrictFP},
    {ISEM_RULE(ImageSampleA16), Families::MembersOfImageSampleAddress,
     foldByImages, OnStrictFP},
    {ISEM_RULE(ImageTexelA16), Families::MembersOfImageTexelAddress,
     foldByImages, OnStrictFP},
    {ISEM_RULE(ImageSignedTexelA16), Families::MembersOfImageTexelAddress,
     foldByImages, OnStrictFP},
    {ISEM_RULE(ImageMixedTexelA16), Families::MembersOfImageTexelAddress,
     foldByImages, OnStrictFP},
    {ISEM_RULE(ImageG16), Families::MembersOfImageGradients, foldByImages,
     OnStrictFP},
    {ISEM_RULE(MfmaOfFourBits), Families::MembersOfScaledMfmaMatrix,
     foldByMatrices, OnStrictFP},
    {ISEM_RULE(MfmaOfSixBits), Families::MembersOfScaledMfmaMatrix,
     foldByMatrices, OnStrictFP},
    {ISEM_RULE(WmmaOfFourBits), Families::MembersOfWmmaMatrix, foldByMatrices,
     OnStrictFP},
    {ISEM_RULE(WmmaOfSixBits), Families::MembersOfWmmaMatrix, foldByMatrices,
     OnStrictFP},
};

#ifdef ISEM_DEFINES_DEBUG_TYPE
#undef ISEM_DEFINES_DEBUG_TYPE
#undef DEBUG_TYPE
#endif

static ArrayRef<RuleUse> getFoldRules(Intrinsic::ID IID) {
  static const RuleIndex Index(FoldRules);
  return Index.lookup(IID);
}

static inline bool hasRuleNamed(StringRef Name) {
  return findRule(FoldRules, Name);
}

/// A rule that asks about the subtarget fires only if its condition holds for
/// all of Subtargets, and there are any.
static inline FoldResult
applyCommonRules(InstCombiner &IC, IntrinsicInst &II,
                 FunctionSubtargets &Subtargets,
                 function_ref<bool(StringRef)> IsEnabled,
                 SmallVectorImpl<Miss> *Misses = nullptr) {
  return applyFirstRule(getFoldRules(getID(II)), IC, II, Subtargets, IsEnabled,
                        Misses);
}

/// STI is null if the subtarget is not known.
static inline FoldResult
applyFoldRules(InstCombiner &IC, IntrinsicInst &II, const MCSubtargetInfo *STI,
               function_ref<bool(StringRef)> IsEnabled) {
  return applyFirstRule(getFoldRules(getID(II)), IC, II, STI, IsEnabled);
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::AMDGPU

#endif // GET_FOLD_RULES

#ifdef GET_INSTCOMBINE_INTRINSIC
#undef GET_INSTCOMBINE_INTRINSIC

#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsR600.h"

#ifndef ISEM_LIB_RUNTIME_FOLDFLAG_H
#define ISEM_LIB_RUNTIME_FOLDFLAG_H

#include "llvm/Support/CommandLine.h"

namespace llvm::isem {
inline namespace ISEM_RULES_ABI {

/// A hidden list. cl::list would do, but is compiled anew for each parser.
class RuleNamesFlag final : public cl::Option {
public:
  ISEM_COMPACT RuleNamesFlag(StringRef Name, StringRef Help,
                             ArrayRef<FoldRule> Rules)
      : Option(cl::ZeroOrMore, cl::Hidden), Rules(Rules), Parser(*this) {
    setArgStr(Name);
    setDescription(Help);
    setValueExpectedFlag(cl::ValueRequired);
    setMiscFlag(cl::CommaSeparated);
    addArgument();
  }

  bool contains(StringRef Name) const {
    for (const FoldRule *Rule : Named)
      if (Rule->Name == Name)
        return true;
    return false;
  }

private:
  ISEM_COMPACT bool handleOccurrence(unsigned, StringRef,
                                     StringRef Name) override {
    const FoldRule *Rule = findRule(Rules, Name);
    if (!Rule)
      return error("no fold rule is named '" + Name + "'");
    Named.push_back(Rule);
    return false;
  }
  size_t getOptionWidth() const override {
    return Parser.getOptionWidth(*this);
  }
  void printOptionInfo(size_t Width) const override {
    Parser.printOptionInfo(*this, Width);
  }
  void printOptionValue(size_t, bool) const override {}
  void setDefault() override { Named.clear(); }

  ArrayRef<FoldRule> Rules;
  cl::parser<std::string> Parser;
  SmallVector<const FoldRule *, 0> Named;
};

} // namespace ISEM_RULES_ABI
} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_FOLDFLAG_H

namespace llvm::isem::AMDGPU {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

static RuleNamesFlag DisabledFolds(
    "amdgpu-disable-fold", "Do not apply the fold rules with these names",
    FoldRules);

/// Whether the rules take the place of the backend's own folds of the
/// intrinsic.
inline bool replacesBackendFolds(Intrinsic::ID IID) {
  switch (IID) {
  case Intrinsic::amdgcn_ballot:
  case Intrinsic::amdgcn_class:
  case Intrinsic::amdgcn_cos:
  case Intrinsic::amdgcn_cvt_off_f32_i4:
  case Intrinsic::amdgcn_cvt_pk_i16:
  case Intrinsic::amdgcn_cvt_pk_u16:
  case Intrinsic::amdgcn_cvt_pknorm_i16:
  case Intrinsic::amdgcn_cvt_pknorm_u16:
  case Intrinsic::amdgcn_cvt_pkrtz:
  case Intrinsic::amdgcn_ds_bpermute:
  case Intrinsic::amdgcn_exp:
  case Intrinsic::amdgcn_exp2:
  case Intrinsic::amdgcn_exp_compr:
  case Intrinsic::amdgcn_exp_row:
  case Intrinsic::amdgcn_fcmp:
  case Intrinsic::amdgcn_fma_legacy:
  case Intrinsic::amdgcn_fmed3:
  case Intrinsic::amdgcn_fmul_legacy:
  case Intrinsic::amdgcn_frexp_exp:
  case Intrinsic::amdgcn_frexp_mant:
  case Intrinsic::amdgcn_icmp:
  case Intrinsic::amdgcn_is_private:
  case Intrinsic::amdgcn_is_shared:
  case Intrinsic::amdgcn_kill:
  case Intrinsic::amdgcn_log:
  case Intrinsic::amdgcn_make_buffer_rsrc:
  case Intrinsic::amdgcn_mbcnt_hi:
  case Intrinsic::amdgcn_mfma_scale_f32_16x16x128_f8f6f4:
  case Intrinsic::amdgcn_mfma_scale_f32_32x32x64_f8f6f4:
  case Intrinsic::amdgcn_permlane16:
  case Intrinsic::amdgcn_permlane16_var:
  case Intrinsic::amdgcn_permlane64:
  case Intrinsic::amdgcn_permlanex16:
  case Intrinsic::amdgcn_permlanex16_var:
  case Intrinsic::amdgcn_prng_b32:
  case Intrinsic::amdgcn_rcp:
  case Intrinsic::amdgcn_readfirstlane:
  case Intrinsic::amdgcn_readlane:
  case Intrinsic::amdgcn_rsq:
  case Intrinsic::amdgcn_sbfe:
  case Intrinsic::amdgcn_sin:
  case Intrinsic::amdgcn_sqrt:
  case Intrinsic::amdgcn_tanh:
  case Intrinsic::amdgcn_trig_preop:
  case Intrinsic::amdgcn_ubfe:
  case Intrinsic::amdgcn_update_dpp:
  case Intrinsic::amdgcn_wavefrontsize:
  case Intrinsic::amdgcn_wmma_f32_16x16x128_f8f6f4:
  case Intrinsic::amdgcn_wmma_scale16_f32_16x16x128_f8f6f4:
  case Intrinsic::amdgcn_wmma_scale_f32_16x16x128_f8f6f4:
  case Intrinsic::amdgcn_wqm_vote:
  case Intrinsic::amdgcn_writelane:
    return true;
  default:
    return false;
  }
}

/// Call this from the target's instCombineIntrinsic.
static std::optional<Instruction *>
instCombineIntrinsic(InstCombiner &IC, IntrinsicInst &II,
                     const MCSubtargetInfo *STI = nullptr) {
  return applyFoldRules(IC, II, STI, [](StringRef Name) {
    return !DisabledFolds.contains(Name);
  });
}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

} // namespace llvm::isem::AMDGPU

#endif // GET_INSTCOMBINE_INTRINSIC

