//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A fold rule, checked and typed.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_FOLDS_FOLD_H
#define ISEM_TABLEGEN_FOLDS_FOLD_H

#include "Model/IntrinsicInfo.h"

namespace llvm::isem {

/// A type within one rule. Equal ids mean equal elements or shapes, even where
/// the facts do not say which.
struct FoldType : TypeFacts {
  unsigned ElementId = 0;
  unsigned ShapeId = 0;

  bool hasElementOf(const FoldType &Other) const {
    return Element.empty() ? ElementId && ElementId == Other.ElementId
                           : Element == Other.Element;
  }
  bool hasShapeOf(const FoldType &Other) const {
    return Lanes ? Lanes == Other.Lanes : ShapeId && ShapeId == Other.ShapeId;
  }
  bool isSameAs(const FoldType &Other) const {
    return hasElementOf(Other) && hasShapeOf(Other);
  }
};

/// One constant, or a set of them.
struct ConstantSpec {
  enum class Kind {
    Int,
    SignedMin,
    SignedMax,
    FP,
    NaN,
    NullPtr,
    Poison,
    Undef,
    AnyZeroFP,
    Literal,
    AnyConstant
  };

  Kind K = Kind::Int;
  int64_t Int = 0;
  double FP = 0;
  /// As a record would write it.
  std::string Spelling;

  /// The TypeFacts classes of the types that have such constants.
  unsigned getClasses() const;
  bool isNumber() const;
  /// Whether it can stand in a result.
  bool isOneValue() const { return K < Kind::AnyZeroFP; }
};

/// What one value must be for a rule to match.
struct Pattern {
  /// Without the `$`. May be empty.
  std::string Name;
  const IntrinsicInfo *Callee = nullptr;
  std::vector<Pattern> Operands;
  std::optional<ConstantSpec> Constant;
  bool OneUse = false;
  /// The IR name and the FastMathFlags query of each required flag.
  std::map<std::string, std::string> Flags;
  /// What OfType and Scalar ask for.
  TypeFacts Required;
  /// This operand and the next may be matched the other way round.
  bool SwapsWithNext = false;
  /// Everything that follows for the value's type once the rule has matched.
  FoldType Type;

  /// This pattern and all below it, parents first.
  std::vector<const Pattern *> flatten() const;
  /// The first pattern with that name, or null.
  const Pattern *find(StringRef Wanted) const;
  /// One pattern for each way of choosing the orders.
  std::vector<Pattern> getVariants() const;
  /// A value that generated code can name and that has type \p Wanted: this
  /// one, an operand of it, or a named one. May be null.
  const Pattern *findValueOfType(const FoldType &Wanted) const;
};

struct PlainInstruction {
  std::string Builder;
  std::string Opcode;
  Signature Sig;
};

struct Helper {
  struct Parameter {
    std::string Name;
    bool IsFP = false;
  };

  std::string Name;
  std::vector<Parameter> Parameters;
  /// Empty for a predicate.
  std::optional<TypeFacts> Result;
  std::string Body;
  Origin Where;
};

/// A value that a rule builds or uses. Exactly one of the first five is set.
struct Expression {
  std::string Name;
  std::optional<ConstantSpec> Constant;
  const IntrinsicInfo *Callee = nullptr;
  const PlainInstruction *Instruction = nullptr;
  const Helper *Computation = nullptr;
  std::vector<Expression> Operands;
  FoldType Type;

  /// This expression and all below it, operands first.
  std::vector<const Expression *> flatten() const;
};

struct Fold {
  enum class Action { Replace, SetOperand, Erase };

  std::string Name;
  Pattern Root;
  Condition When;
  /// Calls of predicates.
  std::vector<Expression> Guards;

  Action Does = Action::Replace;
  /// For SetOperand.
  unsigned Operand = 0;
  Expression Value;
  bool CopiesFlags = false;
  /// The inner calls that must have a flag too for it to be copied.
  std::vector<std::string> FlagSources;

  bool AllowsStrictFP = false;
  /// A number, as text, for some of the named literals.
  std::map<std::string, std::string> Example;

  /// As a record would write them.
  std::string PatternSpelling, ResultSpelling, Spelling;
  std::string Reason;
  Origin Where;
  /// Made from a Reads fact.
  bool IsFromReads = false;

  const IntrinsicInfo &getCallee() const { return *Root.Callee; }
  /// Whether the rule can match a call and still leave it alone.
  bool mayDecline() const;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_FOLDS_FOLD_H
