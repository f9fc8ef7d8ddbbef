/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* DirectX InstCombine folds                                                  *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

// isem-tblgen made this from DirectXSemantics.td. GET_INSTCOMBINE_INTRINSIC
// gives the entry point, its flag and the rules. GET_FOLD_RULES gives the rules
// alone. InstCombiner.h undefines DEBUG_TYPE, so include it or this file before
// defining that.

#ifdef GET_INSTCOMBINE_INTRINSIC
#define GET_FOLD_RULES
#endif

#ifdef GET_FOLD_RULES
#undef GET_FOLD_RULES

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
  return false;
}

inline bool isUniformCallToLLVM(const IntrinsicInst &II) {
  return false;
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

ISEM_COMPACT static bool opIsInfinite(Num A) {
  return asFloat(A).isInfinity();
}

// DirectX/MathFolds.td: IsInfinite
ISEM_COMPACT static Num computeIsInfinite(Num Ty, Num X) {
  Num Int1Ty = makeIntType(Ty, 1);
  return makeInt(Int1Ty, opIsInfinite(X));
}

ISEM_COMPACT static bool opIsNan(Num A) {
  return asFloat(A).isNaN();
}

// DirectX/MathFolds.td: IsNotANumber
ISEM_COMPACT static Num computeIsNotANumber(Num Ty, Num X) {
  Num Int1Ty = makeIntType(Ty, 1);
  return makeInt(Int1Ty, opIsNan(X));
}

ISEM_COMPACT static bool opIcmpSlt(Num A, int B) {
  return asInt(A).slt(B);
}

ISEM_COMPACT static bool opIcmpEq(Num A, int B) {
  return asInt(A) == B;
}

// DirectX/MathFolds.td: IntSign
ISEM_COMPACT static Num computeIntSign(Num Ty, Num X) {
  if (opIcmpSlt(X, 0))
    return makeInt(Ty, -1);
  if (opIcmpEq(X, 0))
    return makeInt(Ty, 0);
  return makeInt(Ty, 1);
}

ISEM_COMPACT static bool opIsDenormal(Num A) {
  return asFloat(A).isDenormal();
}

ISEM_COMPACT static bool opIsZero(Num A) {
  return asFloat(A).isZero();
}

ISEM_COMPACT static bool opIsNegative(Num A) {
  return asFloat(A).isNegative();
}

// DirectX/MathFolds.td: FloatSign
ISEM_COMPACT static Num computeFloatSign(Num Ty, Num X) {
  if (opIsDenormal(X))
    return nullptr;
  if (opIsNan(X) || opIsZero(X))
    return makeInt(Ty, 0);
  if (opIsNegative(X))
    return makeInt(Ty, -1);
  return makeInt(Ty, 1);
}

ISEM_COMPACT static bool opIcmpNe(Num A, int B) {
  return asInt(A) != B;
}

// DirectX/Meanings.td: the meaning of llvm.dx.all
ISEM_COMPACT static Num computeAllOfConstants(
    Num Ty, unsigned Element, Value *X) {
  Num Int1Ty = makeIntType(Ty, 1);
  bool Holds = true;
  for (int64_t Index = 0; Index != countElements(X->getType()); ++Index) {
    Holds &= opIcmpNe(getElement(Ty, X, Index), 0);
  }
  return makeInt(Int1Ty, Holds);
}

// DirectX/Meanings.td: the meaning of llvm.dx.any
ISEM_COMPACT static Num computeAnyOfConstants(
    Num Ty, unsigned Element, Value *X) {
  Num Int1Ty = makeIntType(Ty, 1);
  bool Holds = false;
  for (int64_t Index = 0; Index != countElements(X->getType()); ++Index) {
    Holds |= opIcmpNe(getElement(Ty, X, Index), 0);
  }
  return makeInt(Int1Ty, Holds);
}

ISEM_COMPACT static Num opZext(Num A, Num Ty) {
  return makeNumber(A, asInt(A).zext(asInt(Ty).getBitWidth()));
}

ISEM_COMPACT static Num opShl(Num A, int B) {
  return makeNumber(A, asInt(A).shl(B));
}

ISEM_COMPACT static Num opOr(Num A, Num B) {
  return makeNumber(A, asInt(A) | asInt(B));
}

ISEM_COMPACT static Num opFromBits(Num A, Num Ty) {
  return makeNumber(A, APFloat(asFloat(Ty).getSemantics(), asInt(A)));
}

// DirectX/Meanings.td: the meaning of llvm.dx.asdouble
ISEM_COMPACT static Num computeAsdoubleOfConstants(Num Ty, Num Low, Num High) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num DoubleTy = makeFloatType(Ty, APFloat::IEEEdouble());
  Num Part = opOr(opShl(opZext(High, Int64Ty), 32), opZext(Low, Int64Ty));
  return opFromBits(Part, DoubleTy);
}

ISEM_COMPACT static Num opZextOrTrunc(Num A, Num Ty) {
  return makeNumber(A, asInt(A).zextOrTrunc(asInt(Ty).getBitWidth()));
}

ISEM_COMPACT static Num opSub(Num A, Num B) {
  return makeNumber(A, asInt(A) - asInt(B));
}

ISEM_COMPACT static Num opShl(Num A, Num B) {
  return makeNumber(A, asInt(A).shl(asInt(B)));
}

ISEM_COMPACT static Num opAshr(Num A, Num B) {
  return makeNumber(A, asInt(A).ashr(asInt(B)));
}

ISEM_COMPACT static Num opLshr(Num A, Num B) {
  return makeNumber(A, asInt(A).lshr(asInt(B)));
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

ISEM_COMPACT static Num opMul(Num A, Num B) {
  return makeNumber(A, asInt(A) * asInt(B));
}

ISEM_COMPACT static Num opAdd(Num A, Num B) {
  return makeNumber(A, asInt(A) + asInt(B));
}

ISEM_COMPACT static Num opTrunc(Num A, Num Ty) {
  return makeNumber(A, asInt(A).trunc(asInt(Ty).getBitWidth()));
}

// DirectX/Meanings.td: the meaning of llvm.dx.dot4add.i8packed
ISEM_COMPACT static Num computeDot4addI8packedOfConstants(
    Num Ty, Num Sum, Num A, Num B) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Int32Ty = makeIntType(Ty, 32);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 4; ++Index) {
    Num Part = evaluateBitField(A, makeInt(Int64Ty, 8 * Index),
                                makeInt(Int64Ty, 8), makeInt(Int1Ty, true));
    Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 8 * Index),
                                 makeInt(Int64Ty, 8), makeInt(Int1Ty, true));
    Total = opAdd(Total, opMul(Part, Part2));
  }
  return opAdd(Sum, opTrunc(Total, Int32Ty));
}

// DirectX/Meanings.td: the meaning of llvm.dx.dot4add.u8packed
ISEM_COMPACT static Num computeDot4addU8packedOfConstants(
    Num Ty, Num Sum, Num A, Num B) {
  Num Int64Ty = makeIntType(Ty, 64);
  Num Int1Ty = makeIntType(Ty, 1);
  Num Int32Ty = makeIntType(Ty, 32);
  Num Total = makeInt(Int64Ty, 0);
  for (int64_t Index = 0; Index != 4; ++Index) {
    Num Part = evaluateBitField(A, makeInt(Int64Ty, 8 * Index),
                                makeInt(Int64Ty, 8), makeInt(Int1Ty, false));
    Num Part2 = evaluateBitField(B, makeInt(Int64Ty, 8 * Index),
                                 makeInt(Int64Ty, 8), makeInt(Int1Ty, false));
    Total = opAdd(Total, opMul(Part, Part2));
  }
  return opAdd(Sum, opTrunc(Total, Int32Ty));
}

ISEM_COMPACT static Num opCttz(Num A) {
  return makeNumber(A, APInt(32, asInt(A).countr_zero()));
}

// DirectX/Meanings.td: the meaning of llvm.dx.firstbitlow
ISEM_COMPACT static Num computeFirstbitlowOfConstants(Num Ty, Num X) {
  Num Int32Ty = makeIntType(Ty, 32);
  if (opIcmpEq(X, 0))
    return makeInt(Int32Ty, -1);
  return opCttz(X);
}

ISEM_COMPACT static Num opXor(Num A, Num B) {
  return makeNumber(A, asInt(A) ^ asInt(B));
}

ISEM_COMPACT static Num opCtlz(Num A) {
  return makeNumber(A, APInt(32, asInt(A).countl_zero()));
}

// DirectX/Meanings.td: the meaning of llvm.dx.firstbitshigh
ISEM_COMPACT static Num computeFirstbitshighOfConstants(Num Ty, Num X) {
  Num Int32Ty = makeIntType(Ty, 32);
  Num Bits = opIcmpSlt(X, 0) ? opXor(X, makeInt(X, -1)) : X;
  if (opIcmpEq(Bits, 0))
    return makeInt(Int32Ty, -1);
  return opCtlz(Bits);
}

// DirectX/Meanings.td: the meaning of llvm.dx.firstbituhigh
ISEM_COMPACT static Num computeFirstbituhighOfConstants(Num Ty, Num X) {
  Num Int32Ty = makeIntType(Ty, 32);
  if (opIcmpEq(X, 0))
    return makeInt(Int32Ty, -1);
  return opCtlz(X);
}

// DirectX/Meanings.td: the meaning of llvm.dx.imad
ISEM_COMPACT static Num computeImadOfConstants(Num Ty, Num A, Num B, Num C) {
  return opAdd(opMul(A, B), C);
}

ISEM_COMPACT static Num opSmax(Num A, Num B) {
  return makeNumber(A, APIntOps::smax(asInt(A), asInt(B)));
}

ISEM_COMPACT static Num opSmin(Num A, Num B) {
  return makeNumber(A, APIntOps::smin(asInt(A), asInt(B)));
}

// DirectX/Meanings.td: the meaning of llvm.dx.sclamp
ISEM_COMPACT static Num computeSclampOfConstants(
    Num Ty, Num X, Num Lo, Num Hi) {
  return opSmin(opSmax(X, Lo), Hi);
}

// DirectX/Meanings.td: the meaning of llvm.dx.sdot
ISEM_COMPACT static Num computeSdotOfConstants(
    Num Ty, unsigned Element, Value *A, Value *B) {
  Num Total = makeInt(Ty, 0);
  for (int64_t Index = 0; Index != countElements(A->getType()); ++Index) {
    Total = opAdd(Total,
                  opMul(getElement(Ty, A, Index), getElement(Ty, B, Index)));
  }
  return Total;
}

ISEM_COMPACT static bool opIcmpSlt(Num A, Num B) {
  return asInt(A).slt(asInt(B));
}

// DirectX/Meanings.td: the meaning of llvm.dx.sign
ISEM_COMPACT static Num computeSignOfConstants(Num Ty, Num X) {
  Num Int1Ty = makeIntType(Ty, 1);
  Num Int32Ty = makeIntType(Ty, 32);
  Num Part = opZext(makeInt(Int1Ty, opIcmpSlt(makeInt(X, 0), X)), Int32Ty);
  Num Part2 = opZext(makeInt(Int1Ty, opIcmpSlt(X, 0)), Int32Ty);
  return opSub(Part, Part2);
}

ISEM_COMPACT static Num opUmax(Num A, Num B) {
  return makeNumber(A, APIntOps::umax(asInt(A), asInt(B)));
}

ISEM_COMPACT static Num opUmin(Num A, Num B) {
  return makeNumber(A, APIntOps::umin(asInt(A), asInt(B)));
}

// DirectX/Meanings.td: the meaning of llvm.dx.uclamp
ISEM_COMPACT static Num computeUclampOfConstants(
    Num Ty, Num X, Num Lo, Num Hi) {
  return opUmin(opUmax(X, Lo), Hi);
}

ISEM_COMPACT static Num opToBits(Num A, Num Ty) {
  return makeNumber(A, asFloat(A).bitcastToAPInt());
}

ISEM_COMPACT static bool opFcmpOlt(Num A, Num B) {
  return asFloat(A) < asFloat(B);
}

// DirectX/RangeFolds.td: (any (icmp_eq (to_bits $lo), 0), (all (fcmp_olt $lo,
// PosZeroFP), (not (is_denormal $lo))))
ISEM_COMPACT static bool checkNclampOfSaturateTest1(Num Lo) {
  Num IntTy = makeIntType(Lo, getWidth(Lo));
  bool Test = opFcmpOlt(Lo, makeFloat(Lo, 0.0)) && !opIsDenormal(Lo);
  return opIcmpEq(opToBits(Lo, IntTy), 0) || Test;
}

ISEM_COMPACT static bool opFcmpOge(Num A, Num B) {
  return asFloat(A) >= asFloat(B);
}

// DirectX/RangeFolds.td: (fcmp_oge $hi, FPValue<"1.0">)
ISEM_COMPACT static bool checkNclampOfSaturateTest2(Num Hi) {
  return opFcmpOge(Hi, makeFloat(Hi, 1.0));
}

ISEM_COMPACT static bool opFcmpOgt(Num A, Num B) {
  return asFloat(A) > asFloat(B);
}

// DirectX/RangeFolds.td: Saturated
ISEM_COMPACT static Num computeSaturated(Num Ty, Num X) {
  if (opIsDenormal(X))
    return nullptr;
  if (opIsZero(X) && opIsNegative(X))
    return nullptr;
  if (opIsNan(X) || opIsNegative(X))
    return makeFloat(Ty, 0.0);
  Num One = makeFloat(Ty, 1.0);
  if (opFcmpOgt(X, One))
    return One;
  return X;
}

// DirectX/RangeFolds.td: (not (any (is_negative $lo), (is_denormal $lo),
// (is_denormal $hi)))
ISEM_COMPACT static bool checkSaturateOfClampTest1(Num Lo, Num Hi) {
  return !(opIsNegative(Lo) || opIsDenormal(Lo) || opIsDenormal(Hi));
}

ISEM_COMPACT static bool opFcmpOle(Num A, Num B) {
  return asFloat(A) <= asFloat(B);
}

// DirectX/RangeFolds.td: (all (fcmp_olt $lo, $hi), (fcmp_ole $hi,
// FPValue<"1.0">))
ISEM_COMPACT static bool checkSaturateOfClampTest2(Num Lo, Num Hi) {
  return opFcmpOlt(Lo, Hi) && opFcmpOle(Hi, makeFloat(Lo, 1.0));
}

ISEM_COMPACT static bool opIcmpSle(Num A, Num B) {
  return asInt(A).sle(asInt(B));
}

// DirectX/RangeFolds.td: (icmp_sle $hi, $lo)
ISEM_COMPACT static bool checkSclampCrossedBounds(Num Hi, Num Lo) {
  return opIcmpSle(Hi, Lo);
}

// DirectX/RangeFolds.td: (all (icmp_sle (known_smax $lo), (known_smin $x)),
// (icmp_sle (known_smax $x), (known_smin $hi)))
ISEM_COMPACT static bool checkSclampInRange(
    Num LoKnownSmax, Num XKnownSmin, Num XKnownSmax, Num HiKnownSmin) {
  return opIcmpSle(LoKnownSmax, XKnownSmin) &&
         opIcmpSle(XKnownSmax, HiKnownSmin);
}

// DirectX/RangeFolds.td: (all (icmp_sle $lo, $least), (icmp_sle $least, $most),
// (icmp_sle $most, $hi))
ISEM_COMPACT static bool checkSclampOfNarrower(
    Num Lo, Num Least, Num Most, Num Hi) {
  return opIcmpSle(Lo, Least) && opIcmpSle(Least, Most) && opIcmpSle(Most, Hi);
}

ISEM_COMPACT static bool opIcmpUle(Num A, Num B) {
  return asInt(A).ule(asInt(B));
}

// DirectX/RangeFolds.td: (icmp_ule $hi, $lo)
ISEM_COMPACT static bool checkUclampCrossedBounds(Num Hi, Num Lo) {
  return opIcmpUle(Hi, Lo);
}

// DirectX/RangeFolds.td: (all (icmp_ule (known_umax $lo), (known_umin $x)),
// (icmp_ule (known_umax $x), (known_umin $hi)))
ISEM_COMPACT static bool checkUclampInRange(
    Num LoKnownUmax, Num XKnownUmin, Num XKnownUmax, Num HiKnownUmin) {
  return opIcmpUle(LoKnownUmax, XKnownUmin) &&
         opIcmpUle(XKnownUmax, HiKnownUmin);
}

// DirectX/RangeFolds.td: (all (icmp_ule $lo, $least), (icmp_ule $least, $most),
// (icmp_ule $most, $hi))
ISEM_COMPACT static bool checkUclampOfNarrower(
    Num Lo, Num Least, Num Most, Num Hi) {
  return opIcmpUle(Lo, Least) && opIcmpUle(Least, Most) && opIcmpUle(Most, Hi);
}

namespace RuleID {
enum : uint16_t {
  FoldDiscardOfFalse, FoldWaveCountBitsOfFalse, FoldWaveAllOfTrue,
  FoldWaveAnyOfFalse, FoldAllOfBool, FoldAnyOfBool, FoldAllOfInteger,
  FoldAnyOfInteger, FoldAllOfFloat, FoldAnyOfFloat, FoldSignedDot4AddWithZero,
  FoldUnsignedDot4AddWithZero, FoldImadByZero, FoldUmadByZero, FoldImadByOne,
  FoldUmadByOne, FoldImadPlusZero, FoldUmadPlusZero, FoldIsinfOfLiteral,
  FoldIsnanOfLiteral, FoldSdotWithZero, FoldUdotWithZero, FoldSignOfInteger,
  FoldSignOfFloat, FoldAllOfConstants, FoldAnyOfConstants,
  FoldAsdoubleOfConstants, FoldDot4addI8packedOfConstants,
  FoldDot4addU8packedOfConstants, FoldFirstbitlowOfConstants,
  FoldFirstbitshighOfConstants, FoldFirstbituhighOfConstants,
  FoldImadOfConstants, FoldUmadOfConstants, FoldSclampOfConstants,
  FoldSdotOfConstants, FoldUdotOfConstants, FoldSignOfConstants,
  FoldUclampOfConstants, FoldNclampToSaturate, FoldNclampOfSaturate,
  FoldSaturateRepeated, FoldSaturateOfLiteral, FoldSaturateOfStep,
  FoldSaturateOfTruth, FoldSaturateOfClamp, FoldSclampFullRange,
  FoldSclampEqualBounds, FoldUclampEqualBounds, FoldSclampCrossedBounds,
  FoldSclampRepeated, FoldUclampRepeated, FoldSclampInRange,
  FoldSclampOfNarrower, FoldUclampFullRange, FoldUclampCrossedBounds,
  FoldUclampInRange, FoldUclampOfNarrower
};
} // namespace RuleID

ISEM_COMPACT static Value *foldByLaneFolds(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // DirectX/LaneFolds.td: Fold<(int_dx_discard False), (Erase), allow =
  // [RemovingSideEffects]>
  // Discard acts only where its condition is true.
  case RuleID::FoldDiscardOfFalse: {
    if (!matches(Site.Args[0], m_ZeroInt()))
      return ISEM_MISS("operand 0 is not False");
    return Site.erase();
  }

  // DirectX/LaneFolds.td: Fold<(int_dx_wave_active_countbits False), (Use
  // Zero), allow = [RemovingConvergent]>
  // It holds for every set of lanes, the empty one included.
  case RuleID::FoldWaveCountBitsOfFalse: {
    if (!matches(Site.Args[0], m_ZeroInt()))
      return ISEM_MISS("operand 0 is not False");
    return ConstantInt::get(Site.Ty, 0);
  }

  // DirectX/LaneFolds.td: Fold<(int_dx_wave_all True), (Use True), allow =
  // [RemovingConvergent]>
  // It holds for every set of lanes, the empty one included.
  case RuleID::FoldWaveAllOfTrue: {
    if (!matches(Site.Args[0], m_One()))
      return ISEM_MISS("operand 0 is not True");
    return ConstantInt::get(Site.Ty, 1);
  }

  // DirectX/LaneFolds.td: Fold<(int_dx_wave_any False), (Use False), allow =
  // [RemovingConvergent]>
  // It holds for every set of lanes, the empty one included.
  case RuleID::FoldWaveAnyOfFalse: {
    if (!matches(Site.Args[0], m_ZeroInt()))
      return ISEM_MISS("operand 0 is not False");
    return ConstantInt::get(Site.Ty, 0);
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByMathFolds(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // DirectX/MathFolds.td: Fold<(int_dx_all (Scalar (i1 $x))), (Use $x)>
  // With one component, it asks whether that one is not zero.
  case RuleID::FoldAllOfBool:
  // DirectX/MathFolds.td: Fold<(int_dx_any (Scalar (i1 $x))), (Use $x)>
  // With one component, it asks whether that one is not zero.
  case RuleID::FoldAnyOfBool: {
    Value *X = Site.Args[0];
    if (!X->getType()->isIntegerTy(1))
      return ISEM_MISS("operand 0 ($x) is not of type i1");
    return X;
  }

  // DirectX/MathFolds.td: Fold<(int_dx_all (Scalar (OfType<llvm_anyint_ty>
  // $x))), (icmp_ne $x, Zero)>
  // With one component, it asks whether that one is not zero.
  case RuleID::FoldAllOfInteger:
  // DirectX/MathFolds.td: Fold<(int_dx_any (Scalar (OfType<llvm_anyint_ty>
  // $x))), (icmp_ne $x, Zero)>
  // With one component, it asks whether that one is not zero.
  case RuleID::FoldAnyOfInteger: {
    Value *X = Site.Args[0];
    if (!X->getType()->isIntegerTy())
      return ISEM_MISS(
          "operand 0 ($x) is not of an integer type, or is a vector");
    if (!isOneOf<1, 16, 32, 64>(X->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only i1, i16, i32, i64");
    return Site.IC.Builder.CreateICmpNE(X, ConstantInt::get(X->getType(), 0));
  }

  // DirectX/MathFolds.td: Fold<(int_dx_all (Scalar (OfType<llvm_anyfloat_ty>
  // $x))), (fcmp_une $x, PosZeroFP)>
  // With one component, it asks whether that one is not zero.
  case RuleID::FoldAllOfFloat:
  // DirectX/MathFolds.td: Fold<(int_dx_any (Scalar (OfType<llvm_anyfloat_ty>
  // $x))), (fcmp_une $x, PosZeroFP)>
  // With one component, it asks whether that one is not zero.
  case RuleID::FoldAnyOfFloat: {
    Value *X = Site.Args[0];
    if (!X->getType()->isFloatingPointTy())
      return ISEM_MISS(
          "operand 0 ($x) is not of a floating-point type, or is a vector");
    if (!isOneOf<Type::DoubleTyID, Type::FloatTyID,
                 Type::HalfTyID>(X->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    return FloatBuilder(Site)->CreateFCmpUNE(
        X, ConstantFP::get(X->getType(), 0.0));
  }

  // DirectX/MathFolds.td: Fold<(int_dx_dot4add_i8packed $sum, (EitherOrder ?,
  // Zero)), (Use $sum)>
  // Every product in the sum is zero.
  case RuleID::FoldSignedDot4AddWithZero:
  // DirectX/MathFolds.td: Fold<(int_dx_dot4add_u8packed $sum, (EitherOrder ?,
  // Zero)), (Use $sum)>
  // Every product in the sum is zero.
  case RuleID::FoldUnsignedDot4AddWithZero: {
    Value *Sum = Site.Args[0];
    if ((ISEM_WHY("operand 2 is not Zero, and no other variant matches",
                  !matches(Site.Args[2], m_ZeroInt())) &&
         !matches(Site.Args[1], m_ZeroInt())))
      return nullptr;
    return Sum;
  }

  // DirectX/MathFolds.td: Fold<(int_dx_imad (EitherOrder ?, Zero), $c), (Use
  // $c)>
  // IMad and UMad are a * b + c, wrapping.
  case RuleID::FoldImadByZero:
  // DirectX/MathFolds.td: Fold<(int_dx_umad (EitherOrder ?, Zero), $c), (Use
  // $c)>
  // IMad and UMad are a * b + c, wrapping.
  case RuleID::FoldUmadByZero: {
    Value *C = Site.Args[2];
    if ((ISEM_WHY("operand 1 is not Zero, and no other variant matches",
                  !matches(Site.Args[1], m_ZeroInt())) &&
         !matches(Site.Args[0], m_ZeroInt())))
      return nullptr;
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return C;
  }

  // DirectX/MathFolds.td: Fold<(int_dx_imad (EitherOrder $a, One), $c), (add
  // $a, $c)>
  // IMad and UMad are a * b + c, wrapping.
  case RuleID::FoldImadByOne:
  // DirectX/MathFolds.td: Fold<(int_dx_umad (EitherOrder $a, One), $c), (add
  // $a, $c)>
  // IMad and UMad are a * b + c, wrapping.
  case RuleID::FoldUmadByOne: {
    Value *C = Site.Args[2];
    Value *A = nullptr;
    if (((!capture(Site.Args[0], A) ||
          ISEM_WHY("operand 1 is not One, and no other variant matches",
                   !matches(Site.Args[1], m_One()))) &&
         (!capture(Site.Args[1], A) || !matches(Site.Args[0], m_One()))))
      return nullptr;
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return Site.IC.Builder.CreateAdd(A, C);
  }

  // DirectX/MathFolds.td: Fold<(int_dx_imad $a, $b, Zero), (mul $a, $b)>
  // IMad and UMad are a * b + c, wrapping.
  case RuleID::FoldImadPlusZero:
  // DirectX/MathFolds.td: Fold<(int_dx_umad $a, $b, Zero), (mul $a, $b)>
  // IMad and UMad are a * b + c, wrapping.
  case RuleID::FoldUmadPlusZero: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    if (!matches(Site.Args[2], m_ZeroInt()))
      return ISEM_MISS("operand 2 is not Zero");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return Site.IC.Builder.CreateMul(A, B);
  }

  // DirectX/MathFolds.td: Fold<(int_dx_isinf Literal:$c), (IsInfinite $c)>
  // IsInf is true of both infinities.
  case RuleID::FoldIsinfOfLiteral: {
    Value *C = Site.Args[0];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (!hasSize<1, 2, 3, 4>(C->getType()) ||
        !hasElementOf<Type::FloatTyID, Type::HalfTyID>(C->getType()))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    return ISEM_WHY("IsInfinite declines these operands",
                    applyToElements(Site.Ty, computeIsInfinite, C));
  }

  // DirectX/MathFolds.td: Fold<(int_dx_isnan Literal:$c), (IsNotANumber $c)>
  // IsNaN is true of every NaN.
  case RuleID::FoldIsnanOfLiteral: {
    Value *C = Site.Args[0];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (!hasSize<1, 2, 3, 4>(C->getType()) ||
        !hasElementOf<Type::FloatTyID, Type::HalfTyID>(C->getType()))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    return ISEM_WHY("IsNotANumber declines these operands",
                    applyToElements(Site.Ty, computeIsNotANumber, C));
  }

  // DirectX/MathFolds.td: Fold<(int_dx_sdot (EitherOrder ?, Zero)), (Use Zero)>
  // Every product in the sum is zero.
  case RuleID::FoldSdotWithZero:
  // DirectX/MathFolds.td: Fold<(int_dx_udot (EitherOrder ?, Zero)), (Use Zero)>
  // Every product in the sum is zero.
  case RuleID::FoldUdotWithZero: {
    if ((ISEM_WHY("operand 1 is not Zero, and no other variant matches",
                  !matches(Site.Args[1], m_ZeroInt())) &&
         !matches(Site.Args[0], m_ZeroInt())))
      return nullptr;
    if (!hasSize<2, 3, 4>(Site.Args[0]->getType()) ||
        !hasElementOf<16, 32, 64>(Site.Args[0]->getType()))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return ConstantInt::get(Site.Ty, 0);
  }

  // DirectX/MathFolds.td: Fold<(int_dx_sign (OfType<llvm_anyint_ty>
  // Literal:$c)), (IntSign $c)>
  // Sign is (0 < x) - (x < 0), with signed or ordered compares.
  case RuleID::FoldSignOfInteger: {
    Value *C = Site.Args[0];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (!C->getType()->isIntOrIntVectorTy())
      return ISEM_MISS("operand 0 ($c) is not of an integer type");
    if (!hasSize<1, 2, 3, 4>(C->getType()) ||
        !hasElementOf<16, 32, 64>(C->getType()))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return ISEM_WHY("IntSign declines these operands",
                    applyToElements(Site.Ty, computeIntSign, C));
  }

  // DirectX/MathFolds.td: Fold<(int_dx_sign (OfType<llvm_anyfloat_ty>
  // Literal:$c)), (FloatSign $c)>
  // Sign is (0 < x) - (x < 0), with signed or ordered compares.
  case RuleID::FoldSignOfFloat: {
    Value *C = Site.Args[0];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (!C->getType()->isFPOrFPVectorTy())
      return ISEM_MISS("operand 0 ($c) is not of a floating-point type");
    if (!hasSize<1, 2, 3, 4>(C->getType()) ||
        !hasElementOf<Type::DoubleTyID, Type::FloatTyID,
                      Type::HalfTyID>(C->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    return ISEM_WHY("FloatSign declines these operands",
                    applyToElements(Site.Ty, computeFloatSign, C));
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByMeanings(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // DirectX/Meanings.td: Meaning<(int_dx_all Literal)>
  // Checked against what LLVM 21's backend expands it to.
  case RuleID::FoldAllOfConstants: {
    Value *X = Site.Args[0];
    if (!hasSize<1, 2, 3, 4>(X->getType()) ||
        !hasElementOf<1, 16, 32, 64>(X->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only i1, i16, i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToVectors(Site.Ty, computeAllOfConstants, X));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_any Literal)>
  // Checked against what LLVM 21's backend expands it to.
  case RuleID::FoldAnyOfConstants: {
    Value *X = Site.Args[0];
    if (!hasSize<1, 2, 3, 4>(X->getType()) ||
        !hasElementOf<1, 16, 32, 64>(X->getType()))
      return ISEM_MISS(
          "no meaning lists this type, but only i1, i16, i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToVectors(Site.Ty, computeAnyOfConstants, X));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_asdouble Literal, Literal)>
  // Checked against DXC's constant folder and tests, and LLVM's
  // offload-test-suite.
  case RuleID::FoldAsdoubleOfConstants: {
    Value *Low = Site.Args[0];
    Value *High = Site.Args[1];
    if (!hasSize<1, 2, 3, 4>(Low->getType()) ||
        !hasElementOf<32>(Low->getType()))
      return ISEM_MISS("no meaning lists this type, but only i32");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeAsdoubleOfConstants, Low, High));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_dot4add_i8packed Literal, Literal,
  // Literal)>
  // Checked against DXC's constant folder and tests, and LLVM's
  // offload-test-suite.
  case RuleID::FoldDot4addI8packedOfConstants: {
    Value *Sum = Site.Args[0];
    Value *A = Site.Args[1];
    Value *B = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeDot4addI8packedOfConstants, Sum, A, B));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_dot4add_u8packed Literal, Literal,
  // Literal)>
  // Checked against DXC's constant folder and tests, and LLVM's
  // offload-test-suite.
  case RuleID::FoldDot4addU8packedOfConstants: {
    Value *Sum = Site.Args[0];
    Value *A = Site.Args[1];
    Value *B = Site.Args[2];
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeDot4addU8packedOfConstants, Sum, A, B));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_firstbitlow Literal)>
  // Checked against DXC's constant folder and tests, and LLVM's
  // offload-test-suite.
  case RuleID::FoldFirstbitlowOfConstants: {
    Value *X = Site.Args[0];
    if (!hasSize<1, 2, 3, 4>(X->getType()) ||
        !hasElementOf<16, 32, 64>(X->getType()))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeFirstbitlowOfConstants, X));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_firstbitshigh Literal)>
  // Checked against DXC's constant folder and tests, and LLVM's
  // offload-test-suite.
  case RuleID::FoldFirstbitshighOfConstants: {
    Value *X = Site.Args[0];
    if (!hasSize<1, 2, 3, 4>(X->getType()) ||
        !hasElementOf<16, 32, 64>(X->getType()))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeFirstbitshighOfConstants, X));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_firstbituhigh Literal)>
  // Checked against DXC's constant folder and tests, and LLVM's
  // offload-test-suite.
  case RuleID::FoldFirstbituhighOfConstants: {
    Value *X = Site.Args[0];
    if (!hasSize<1, 2, 3, 4>(X->getType()) ||
        !hasElementOf<16, 32, 64>(X->getType()))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeFirstbituhighOfConstants, X));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_imad Literal, Literal, Literal)>
  // Checked against DXC's constant folder and tests, and LLVM's
  // offload-test-suite.
  case RuleID::FoldImadOfConstants:
  // DirectX/Meanings.td: Meaning<(int_dx_umad Literal, Literal, Literal)>
  // Checked against DXC's constant folder and tests, and LLVM's
  // offload-test-suite.
  case RuleID::FoldUmadOfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    Value *C = Site.Args[2];
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeImadOfConstants, A, B, C));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_sclamp Literal, Literal, Literal)>
  // Checked against what LLVM 21's backend expands it to.
  case RuleID::FoldSclampOfConstants: {
    Value *X = Site.Args[0];
    Value *Lo = Site.Args[1];
    Value *Hi = Site.Args[2];
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSclampOfConstants, X, Lo, Hi));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_sdot Literal, Literal)>
  // Checked against DXC's constant folder and tests, and LLVM's
  // offload-test-suite.
  case RuleID::FoldSdotOfConstants:
  // DirectX/Meanings.td: Meaning<(int_dx_udot Literal, Literal)>
  // Checked against DXC's constant folder and tests, and LLVM's
  // offload-test-suite.
  case RuleID::FoldUdotOfConstants: {
    Value *A = Site.Args[0];
    Value *B = Site.Args[1];
    if (!hasSize<2, 3, 4>(A->getType()) ||
        !hasElementOf<16, 32, 64>(A->getType()))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToVectors(Site.Ty, computeSdotOfConstants, A, B));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_sign Literal)>
  // Checked against what LLVM 21's backend expands it to.
  case RuleID::FoldSignOfConstants: {
    Value *X = Site.Args[0];
    if (!hasSize<1, 2, 3, 4>(X->getType()) ||
        !hasElementOf<16, 32, 64>(X->getType()))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeSignOfConstants, X));
  }

  // DirectX/Meanings.td: Meaning<(int_dx_uclamp Literal, Literal, Literal)>
  // Checked against what LLVM 21's backend expands it to.
  case RuleID::FoldUclampOfConstants: {
    Value *X = Site.Args[0];
    Value *Lo = Site.Args[1];
    Value *Hi = Site.Args[2];
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return ISEM_WHY(
        "an operand is no literal, or the meaning or its "
        "FoldsIf gives no value",
        applyToElements(Site.Ty, computeUclampOfConstants, X, Lo, Hi));
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

ISEM_COMPACT static Value *foldByRangeFolds(FoldSite &Site, unsigned Rule) {
  switch (Rule) {
  // DirectX/RangeFolds.td: Fold<(int_dx_nclamp (Scalar $x), PosZeroFP,
  // FPValue<"1.0">), (CopyFlags (int_dx_saturate $x))>
  // It is one operation of DXIL, where the clamp is two.
  case RuleID::FoldNclampToSaturate: {
    Value *X = Site.Args[0];
    if (X->getType()->isVectorTy())
      return ISEM_MISS("operand 0 ($x) is a vector");
    if (!matches(Site.Args[1], m_PosZeroFP()))
      return ISEM_MISS("operand 1 is not PosZeroFP");
    if (!matches(Site.Args[2], m_SpecificFP(1.0)))
      return ISEM_MISS("operand 2 is not 1.0");
    if (!isOneOf<Type::DoubleTyID, Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    copyFlags(Site);
    Value *Result = buildCall(Site, Site.Ty, Intrinsic::dx_saturate, {X});
    return inheritAnnotations(Site, Result);
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_nclamp (int_dx_saturate ?):$inner,
  // Literal:$lo, Literal:$hi), (Use $inner), where = [(any (icmp_eq (to_bits
  // $lo), 0), (all (fcmp_olt $lo, PosZeroFP), (not (is_denormal $lo)))),
  // (fcmp_oge $hi, FPValue<"1.0">), (no_extra_nsz $inner)]>
  case RuleID::FoldNclampOfSaturate: {
    Value *Inner = Site.Args[0];
    Value *Lo = Site.Args[1];
    Value *Hi = Site.Args[2];
    if (!isCallOf(Inner, Intrinsic::dx_saturate))
      return ISEM_MISS(
          "operand 0 ($inner) is not a plain call of llvm.dx.saturate");
    if (!isLiteral(Lo))
      return ISEM_MISS("operand 1 ($lo) is not a literal number");
    if (!isLiteral(Hi))
      return ISEM_MISS("operand 2 ($hi) is not a literal number");
    if (!holdsForAllElements(checkNclampOfSaturateTest1, Lo))
      return ISEM_MISS(
          "the guard (any (icmp_eq (to_bits $lo), 0), (all "
          "(fcmp_olt $lo, PosZeroFP), (not (is_denormal "
          "$lo)))) does not hold");
    if (!holdsForAllElements(checkNclampOfSaturateTest2, Hi))
      return ISEM_MISS(
          "the guard (fcmp_oge $hi, FPValue<\"1.0\">) does not hold");
    if (!hasNoExtraNsz(Site, Inner))
      return ISEM_MISS("the guard (no_extra_nsz $inner) does not hold");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) ||
        !hasElementOf<Type::DoubleTyID, Type::FloatTyID,
                      Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    if (isLooser(Site, Inner, 0))
      return ISEM_MISS("$inner has looser fast-math flags than the call");
    return Inner;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_saturate (int_dx_saturate ?):$inner),
  // (Use $inner), where = [(no_extra_nsz $inner)]>
  // Saturate is min(1, max(0, x)), where max ignores a NaN.
  case RuleID::FoldSaturateRepeated: {
    Value *Inner = Site.Args[0];
    if (!isCallOf(Inner, Intrinsic::dx_saturate))
      return ISEM_MISS(
          "operand 0 ($inner) is not a plain call of llvm.dx.saturate");
    if (!hasNoExtraNsz(Site, Inner))
      return ISEM_MISS("the guard (no_extra_nsz $inner) does not hold");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) ||
        !hasElementOf<Type::DoubleTyID, Type::FloatTyID,
                      Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    if (isLooser(Site, Inner, 0))
      return ISEM_MISS("$inner has looser fast-math flags than the call");
    return Inner;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_saturate Literal:$c), (Saturated $c)>
  // Saturate is min(1, max(0, x)), where max ignores a NaN.
  case RuleID::FoldSaturateOfLiteral: {
    Value *C = Site.Args[0];
    if (!isLiteral(C))
      return ISEM_MISS("operand 0 ($c) is not a literal number");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) ||
        !hasElementOf<Type::DoubleTyID, Type::FloatTyID,
                      Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    return ISEM_WHY("Saturated declines these operands",
                    applyToElements(Site.Ty, computeSaturated, C));
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_saturate (int_dx_step ?, ?):$inner),
  // (Use $inner), where = [(no_extra_nsz $inner)]>
  case RuleID::FoldSaturateOfStep: {
    Value *Inner = Site.Args[0];
    if (!isCallOf(Inner, Intrinsic::dx_step))
      return ISEM_MISS(
          "operand 0 ($inner) is not a plain call of llvm.dx.step");
    if (!hasNoExtraNsz(Site, Inner))
      return ISEM_MISS("the guard (no_extra_nsz $inner) does not hold");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) ||
        !hasElementOf<Type::FloatTyID, Type::HalfTyID>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only float, half");
    if (isLooser(Site, Inner, 0))
      return ISEM_MISS("$inner has looser fast-math flags than the call");
    return Inner;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_saturate (uitofp (i1 ?)):$inner), (Use
  // $inner), where = [(no_extra_nsz $inner)]>
  case RuleID::FoldSaturateOfTruth: {
    Value *Inner = Site.Args[0];
    Value *Inner2 = nullptr;
    if (!matches(Inner, m_UIToFP(m_Value(Inner2))))
      return ISEM_MISS("operand 0 ($inner) is not (uitofp ?)");
    if (!Inner2->getType()->isIntOrIntVectorTy(1))
      return ISEM_MISS("operand 0 of operand 0 ($inner) is not of type i1");
    if (!hasNoExtraNsz(Site, Inner))
      return ISEM_MISS("the guard (no_extra_nsz $inner) does not hold");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) ||
        !hasElementOf<Type::DoubleTyID, Type::FloatTyID,
                      Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    if (isLooser(Site, Inner, 0))
      return ISEM_MISS("$inner has looser fast-math flags than the call");
    return Inner;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_saturate (int_dx_nclamp ?, Literal:$lo,
  // Literal:$hi):$inner), (Use $inner), where = [(not (any (is_negative $lo),
  // (is_denormal $lo), (is_denormal $hi))), (all (fcmp_olt $lo, $hi), (fcmp_ole
  // $hi, FPValue<"1.0">)), (no_extra_nsz $inner)]>
  case RuleID::FoldSaturateOfClamp: {
    Value *Inner = Site.Args[0];
    Value *Lo = nullptr, *Hi = nullptr;
    if (!isCallOf(Inner, Intrinsic::dx_nclamp))
      return ISEM_MISS(
          "operand 0 ($inner) is not a plain call of llvm.dx.nclamp");
    if (!capture(getArgument(Inner, 1), Lo) ||
        !capture(getArgument(Inner, 2), Hi) || !isLiteral(Lo))
      return ISEM_MISS(
          "operand 1 ($lo) of operand 0 ($inner) is not a literal number");
    if (!isLiteral(Hi))
      return ISEM_MISS(
          "operand 2 ($hi) of operand 0 ($inner) is not a literal number");
    if (!holdsForAllElements(checkSaturateOfClampTest1, Lo, Hi))
      return ISEM_MISS(
          "the guard (not (any (is_negative $lo), (is_denormal "
          "$lo), (is_denormal $hi))) does not hold");
    if (!holdsForAllElements(checkSaturateOfClampTest2, Lo, Hi))
      return ISEM_MISS(
          "the guard (all (fcmp_olt $lo, $hi), (fcmp_ole $hi, "
          "FPValue<\"1.0\">)) does not hold");
    if (!hasNoExtraNsz(Site, Inner))
      return ISEM_MISS("the guard (no_extra_nsz $inner) does not hold");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) ||
        !hasElementOf<Type::DoubleTyID, Type::FloatTyID,
                      Type::HalfTyID>(Site.Ty))
      return ISEM_MISS(
          "no meaning lists this type, but only double, float, half");
    if (isLooser(Site, Inner, 0))
      return ISEM_MISS("$inner has looser fast-math flags than the call");
    return Inner;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_sclamp $x, SignedMin, SignedMax), (Use
  // $x)>
  // A clamp is min(max(x, lo), hi).
  case RuleID::FoldSclampFullRange: {
    Value *X = Site.Args[0];
    if (!matches(Site.Args[1], m_SignMask()))
      return ISEM_MISS("operand 1 is not SignedMin");
    if (!matches(Site.Args[2], m_MaxSignedValue()))
      return ISEM_MISS("operand 2 is not SignedMax");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return X;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_sclamp ?, $bound, $bound), (Use
  // $bound)>
  // A clamp is min(max(x, lo), hi).
  case RuleID::FoldSclampEqualBounds:
  // DirectX/RangeFolds.td: Fold<(int_dx_uclamp ?, $bound, $bound), (Use
  // $bound)>
  // A clamp is min(max(x, lo), hi).
  case RuleID::FoldUclampEqualBounds: {
    Value *Bound = Site.Args[1];
    if (Site.Args[2] != Bound)
      return ISEM_MISS(
          "operand 2 ($bound) is not the same value as the other $bound");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return Bound;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_sclamp ?, Literal:$lo, Literal:$hi),
  // (Use $hi), where = [(icmp_sle $hi, $lo)]>
  // A clamp is min(max(x, lo), hi).
  case RuleID::FoldSclampCrossedBounds: {
    Value *Lo = Site.Args[1];
    Value *Hi = Site.Args[2];
    if (!isLiteral(Lo))
      return ISEM_MISS("operand 1 ($lo) is not a literal number");
    if (!isLiteral(Hi))
      return ISEM_MISS("operand 2 ($hi) is not a literal number");
    if (!holdsForAllElements(checkSclampCrossedBounds, Hi, Lo))
      return ISEM_MISS("the guard (icmp_sle $hi, $lo) does not hold");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return Hi;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_sclamp (int_dx_sclamp ?, $lo,
  // $hi):$inner, $lo, $hi), (Use $inner)>
  // A clamp is min(max(x, lo), hi).
  case RuleID::FoldSclampRepeated:
  // DirectX/RangeFolds.td: Fold<(int_dx_uclamp (int_dx_uclamp ?, $lo,
  // $hi):$inner, $lo, $hi), (Use $inner)>
  // A clamp is min(max(x, lo), hi).
  case RuleID::FoldUclampRepeated: {
    Value *Inner = Site.Args[0];
    Value *Lo = Site.Args[1];
    Value *Hi = Site.Args[2];
    if (!isCallOf(Inner, getID(Site.II)))
      return ISEM_MISS(
          "operand 0 ($inner) is not a plain call of the same intrinsic");
    if (getArgument(Inner, 1) != Lo)
      return ISEM_MISS(
          "operand 1 ($lo) of operand 0 ($inner) is not the "
          "same value as the other $lo");
    if (getArgument(Inner, 2) != Hi)
      return ISEM_MISS(
          "operand 2 ($hi) of operand 0 ($inner) is not the "
          "same value as the other $hi");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return Inner;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_sclamp $x, $lo, $hi), (Use $x), where =
  // [(all (icmp_sle (known_smax $lo), (known_smin $x)), (icmp_sle (known_smax
  // $x), (known_smin $hi)))]>
  case RuleID::FoldSclampInRange: {
    Value *X = Site.Args[0];
    Value *Lo = Site.Args[1];
    Value *Hi = Site.Args[2];
    if (!holdsForAllElements(
            checkSclampInRange,
            makeAnswer(Site, getSignedRange(Site, Lo).getSignedMax()),
            makeAnswer(Site, getSignedRange(Site, X).getSignedMin()),
            makeAnswer(Site, getSignedRange(Site, X).getSignedMax()),
            makeAnswer(Site, getSignedRange(Site, Hi).getSignedMin())))
      return ISEM_MISS(
          "the guard (all (icmp_sle (known_smax $lo), "
          "(known_smin $x)), (icmp_sle (known_smax $x), "
          "(known_smin $hi))) does not hold");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return X;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_sclamp (int_dx_sclamp ?,
  // Literal:$least, Literal:$most):$inner, Literal:$lo, Literal:$hi), (Use
  // $inner), where = [(all (icmp_sle $lo, $least), (icmp_sle $least, $most),
  // (icmp_sle $most, $hi))]>
  case RuleID::FoldSclampOfNarrower: {
    Value *Inner = Site.Args[0];
    Value *Lo = Site.Args[1];
    Value *Hi = Site.Args[2];
    Value *Least = nullptr, *Most = nullptr;
    if (!isCallOf(Inner, Intrinsic::dx_sclamp))
      return ISEM_MISS(
          "operand 0 ($inner) is not a plain call of llvm.dx.sclamp");
    if (!capture(getArgument(Inner, 1), Least) ||
        !capture(getArgument(Inner, 2), Most) || !isLiteral(Lo))
      return ISEM_MISS("operand 1 ($lo) is not a literal number");
    if (!isLiteral(Hi))
      return ISEM_MISS("operand 2 ($hi) is not a literal number");
    if (!isLiteral(Least))
      return ISEM_MISS(
          "operand 1 ($least) of operand 0 ($inner) is not a literal number");
    if (!isLiteral(Most))
      return ISEM_MISS(
          "operand 2 ($most) of operand 0 ($inner) is not a literal number");
    if (!holdsForAllElements(checkSclampOfNarrower, Lo, Least, Most, Hi))
      return ISEM_MISS(
          "the guard (all (icmp_sle $lo, $least), (icmp_sle "
          "$least, $most), (icmp_sle $most, $hi)) does not hold");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return Inner;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_uclamp $x, Zero, AllOnes), (Use $x)>
  // A clamp is min(max(x, lo), hi).
  case RuleID::FoldUclampFullRange: {
    Value *X = Site.Args[0];
    if (!matches(Site.Args[1], m_ZeroInt()))
      return ISEM_MISS("operand 1 is not Zero");
    if (!matches(Site.Args[2], m_AllOnes()))
      return ISEM_MISS("operand 2 is not AllOnes");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return X;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_uclamp ?, Literal:$lo, Literal:$hi),
  // (Use $hi), where = [(icmp_ule $hi, $lo)]>
  // A clamp is min(max(x, lo), hi).
  case RuleID::FoldUclampCrossedBounds: {
    Value *Lo = Site.Args[1];
    Value *Hi = Site.Args[2];
    if (!isLiteral(Lo))
      return ISEM_MISS("operand 1 ($lo) is not a literal number");
    if (!isLiteral(Hi))
      return ISEM_MISS("operand 2 ($hi) is not a literal number");
    if (!holdsForAllElements(checkUclampCrossedBounds, Hi, Lo))
      return ISEM_MISS("the guard (icmp_ule $hi, $lo) does not hold");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return Hi;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_uclamp $x, $lo, $hi), (Use $x), where =
  // [(all (icmp_ule (known_umax $lo), (known_umin $x)), (icmp_ule (known_umax
  // $x), (known_umin $hi)))]>
  case RuleID::FoldUclampInRange: {
    Value *X = Site.Args[0];
    Value *Lo = Site.Args[1];
    Value *Hi = Site.Args[2];
    if (!holdsForAllElements(
            checkUclampInRange,
            makeAnswer(Site, getUnsignedRange(Site, Lo).getUnsignedMax()),
            makeAnswer(Site, getUnsignedRange(Site, X).getUnsignedMin()),
            makeAnswer(Site, getUnsignedRange(Site, X).getUnsignedMax()),
            makeAnswer(Site, getUnsignedRange(Site, Hi).getUnsignedMin())))
      return ISEM_MISS(
          "the guard (all (icmp_ule (known_umax $lo), "
          "(known_umin $x)), (icmp_ule (known_umax $x), "
          "(known_umin $hi))) does not hold");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return X;
  }

  // DirectX/RangeFolds.td: Fold<(int_dx_uclamp (int_dx_uclamp ?,
  // Literal:$least, Literal:$most):$inner, Literal:$lo, Literal:$hi), (Use
  // $inner), where = [(all (icmp_ule $lo, $least), (icmp_ule $least, $most),
  // (icmp_ule $most, $hi))]>
  case RuleID::FoldUclampOfNarrower: {
    Value *Inner = Site.Args[0];
    Value *Lo = Site.Args[1];
    Value *Hi = Site.Args[2];
    Value *Least = nullptr, *Most = nullptr;
    if (!isCallOf(Inner, Intrinsic::dx_uclamp))
      return ISEM_MISS(
          "operand 0 ($inner) is not a plain call of llvm.dx.uclamp");
    if (!capture(getArgument(Inner, 1), Least) ||
        !capture(getArgument(Inner, 2), Most) || !isLiteral(Lo))
      return ISEM_MISS("operand 1 ($lo) is not a literal number");
    if (!isLiteral(Hi))
      return ISEM_MISS("operand 2 ($hi) is not a literal number");
    if (!isLiteral(Least))
      return ISEM_MISS(
          "operand 1 ($least) of operand 0 ($inner) is not a literal number");
    if (!isLiteral(Most))
      return ISEM_MISS(
          "operand 2 ($most) of operand 0 ($inner) is not a literal number");
    if (!holdsForAllElements(checkUclampOfNarrower, Lo, Least, Most, Hi))
      return ISEM_MISS(
          "the guard (all (icmp_ule $lo, $least), (icmp_ule "
          "$least, $most), (icmp_ule $most, $hi)) does not hold");
    if (!hasSize<1, 2, 3, 4>(Site.Ty) || !hasElementOf<16, 32, 64>(Site.Ty))
      return ISEM_MISS("no meaning lists this type, but only i16, i32, i64");
    return Inner;
  }

  default:
    llvm_unreachable("another function has the rule");
  }
}

#ifndef DEBUG_TYPE
#define DEBUG_TYPE "directx-folds"
#define ISEM_DEFINES_DEBUG_TYPE
#endif

/// In the order in which they are tried.
static const FoldRule FoldRules[] = {
    {ISEM_RULE(AllOfBool), Intrinsic::dx_all, foldByMathFolds},
    {ISEM_RULE(AllOfInteger), Intrinsic::dx_all, foldByMathFolds},
    {ISEM_RULE(AllOfFloat), Intrinsic::dx_all, foldByMathFolds},
    {ISEM_RULE(AllOfConstants), Intrinsic::dx_all, foldByMeanings, OnStrictFP},
    {ISEM_RULE(AnyOfBool), Intrinsic::dx_any, foldByMathFolds},
    {ISEM_RULE(AnyOfInteger), Intrinsic::dx_any, foldByMathFolds},
    {ISEM_RULE(AnyOfFloat), Intrinsic::dx_any, foldByMathFolds},
    {ISEM_RULE(AnyOfConstants), Intrinsic::dx_any, foldByMeanings, OnStrictFP},
    {ISEM_RULE(AsdoubleOfConstants), Intrinsic::dx_asdouble, foldByMeanings},
    {ISEM_RULE(DiscardOfFalse), Intrinsic::dx_discard, foldByLaneFolds},
    {ISEM_RULE(SignedDot4AddWithZero), Intrinsic::dx_dot4add_i8packed,
     foldByMathFolds},
    {ISEM_RULE(Dot4addI8packedOfConstants), Intrinsic::dx_dot4add_i8packed,
     foldByMeanings, OnStrictFP},
    {ISEM_RULE(UnsignedDot4AddWithZero), Intrinsic::dx_dot4add_u8packed,
     foldByMathFolds},
    {ISEM_RULE(Dot4addU8packedOfConstants), Intrinsic::dx_dot4add_u8packed,
     foldByMeanings, OnStrictFP},
    {ISEM_RULE(FirstbitlowOfConstants), Intrinsic::dx_firstbitlow,
     foldByMeanings, OnStrictFP},
    {ISEM_RULE(FirstbitshighOfConstants), Intrinsic::dx_firstbitshigh,
     foldByMeanings, OnStrictFP},
    {ISEM_RULE(FirstbituhighOfConstants), Intrinsic::dx_firstbituhigh,
     foldByMeanings, OnStrictFP},
    {ISEM_RULE(ImadByZero), Intrinsic::dx_imad, foldByMathFolds},
    {ISEM_RULE(ImadByOne), Intrinsic::dx_imad, foldByMathFolds},
    {ISEM_RULE(ImadPlusZero), Intrinsic::dx_imad, foldByMathFolds},
    {ISEM_RULE(ImadOfConstants), Intrinsic::dx_imad, foldByMeanings,
     OnStrictFP},
    {ISEM_RULE(IsinfOfLiteral), Intrinsic::dx_isinf, foldByMathFolds},
    {ISEM_RULE(IsnanOfLiteral), Intrinsic::dx_isnan, foldByMathFolds},
    {ISEM_RULE(NclampToSaturate), Intrinsic::dx_nclamp, foldByRangeFolds},
    {ISEM_RULE(NclampOfSaturate), Intrinsic::dx_nclamp, foldByRangeFolds},
    {ISEM_RULE(SaturateRepeated), Intrinsic::dx_saturate, foldByRangeFolds},
    {ISEM_RULE(SaturateOfLiteral), Intrinsic::dx_saturate, foldByRangeFolds},
    {ISEM_RULE(SaturateOfStep), Intrinsic::dx_saturate, foldByRangeFolds},
    {ISEM_RULE(SaturateOfTruth), Intrinsic::dx_saturate, foldByRangeFolds},
    {ISEM_RULE(SaturateOfClamp), Intrinsic::dx_saturate, foldByRangeFolds},
    {ISEM_RULE(SclampFullRange), Intrinsic::dx_sclamp, foldByRangeFolds},
    {ISEM_RULE(SclampEqualBounds), Intrinsic::dx_sclamp, foldByRangeFolds},
    {ISEM_RULE(SclampCrossedBounds), Intrinsic::dx_sclamp, foldByRangeFolds},
    {ISEM_RULE(SclampRepeated), Intrinsic::dx_sclamp, foldByRangeFolds},
    {ISEM_RULE(SclampInRange), Intrinsic::dx_sclamp, foldByRangeFolds},
    {ISEM_RULE(SclampOfNarrower), Intrinsic::dx_sclamp, foldByRangeFolds},
    {ISEM_RULE(SclampOfConstants), Intrinsic::dx_sclamp, foldByMeanings,
     OnStrictFP},
    {ISEM_RULE(SdotWithZero), Intrinsic::dx_sdot, foldByMathFolds},
    {ISEM_RULE(SdotOfConstants), Intrinsic::dx_sdot, foldByMeanings,
     OnStrictFP},
    {ISEM_RULE(SignOfInteger), Intrinsic::dx_sign, foldByMathFolds},
    {ISEM_RULE(SignOfFloat), Intrinsic::dx_sign, foldByMathFolds},
    {ISEM_RULE(SignOfConstants), Intrinsic::dx_sign, foldByMeanings,
     OnStrictFP},
    {ISEM_RULE(UclampFullRange), Intrinsic::dx_uclamp, foldByRangeFolds},
    {ISEM_RULE(UclampEqualBounds), Intrinsic::dx_uclamp, foldByRangeFolds},
    {ISEM_RULE(UclampCrossedBounds), Intrinsic::dx_uclamp, foldByRangeFolds},
    {ISEM_RULE(UclampRepeated), Intrinsic::dx_uclamp, foldByRangeFolds},
    {ISEM_RULE(UclampInRange), Intrinsic::dx_uclamp, foldByRangeFolds},
    {ISEM_RULE(UclampOfNarrower), Intrinsic::dx_uclamp, foldByRangeFolds},
    {ISEM_RULE(UclampOfConstants), Intrinsic::dx_uclamp, foldByMeanings,
     OnStrictFP},
    {ISEM_RULE(UdotWithZero), Intrinsic::dx_udot, foldByMathFolds},
    {ISEM_RULE(UdotOfConstants), Intrinsic::dx_udot, foldByMeanings,
     OnStrictFP},
    {ISEM_RULE(UmadByZero), Intrinsic::dx_umad, foldByMathFolds},
    {ISEM_RULE(UmadByOne), Intrinsic::dx_umad, foldByMathFolds},
    {ISEM_RULE(UmadPlusZero), Intrinsic::dx_umad, foldByMathFolds},
    {ISEM_RULE(UmadOfConstants), Intrinsic::dx_umad, foldByMeanings,
     OnStrictFP},
    {ISEM_RULE(WaveCountBitsOfFalse), Intrinsic::dx_wave_active_countbits,
     foldByLaneFolds},
    {ISEM_RULE(WaveAllOfTrue), Intrinsic::dx_wave_all, foldByLaneFolds},
    {ISEM_RULE(WaveAnyOfFalse), Intrinsic::dx_wave_any, foldByLaneFolds},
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

} // namespace llvm::isem::DirectX

#endif // GET_FOLD_RULES

#ifdef GET_INSTCOMBINE_INTRINSIC
#undef GET_INSTCOMBINE_INTRINSIC

#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsDirectX.h"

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

namespace llvm::isem::DirectX {

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#endif

static RuleNamesFlag DisabledFolds(
    "directx-disable-fold", "Do not apply the fold rules with these names",
    FoldRules);

/// Whether the rules take the place of the backend's own folds of the
/// intrinsic.
inline bool replacesBackendFolds(Intrinsic::ID IID) {
  return false;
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

} // namespace llvm::isem::DirectX

#endif // GET_INSTCOMBINE_INTRINSIC

