//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Terms, of which patterns, results, guards and meanings are all made.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_TERM_H
#define ISEM_TABLEGEN_TERM_TERM_H

#include "Support/Origin.h"
#include "Target/Condition.h"
#include "Term/Operator.h"
#include <deque>
#include <variant>

namespace llvm::isem {

struct Helper;
struct IntrinsicInfo;
struct Query;

/// A type within one rule or definition. Equal ids mean equal elements or
/// shapes, even where the facts do not say which.
struct TermType : TypeFacts {
  unsigned ElementId = 0;
  unsigned ShapeId = 0;
  /// For an integer whose width follows from another element's: that element's
  /// id, and the power of two that its width is multiplied by.
  unsigned WidthOf = 0;
  int WidthShift = 0;

  bool hasElementOf(const TermType &Other) const {
    return Element.empty() ? ElementId && ElementId == Other.ElementId
                           : Element == Other.Element;
  }
  bool hasShapeOf(const TermType &Other) const {
    return NumElements ? NumElements == Other.NumElements
                       : ShapeId && ShapeId == Other.ShapeId;
  }
  bool isSameAs(const TermType &Other) const {
    return hasElementOf(Other) && hasShapeOf(Other);
  }
  /// Also for the types of two rules, whose ids are numbered alike.
  bool operator==(const TermType &Other) const {
    return TypeFacts::operator==(Other) &&
           (NumElements || ShapeId == Other.ShapeId) &&
           (!Element.empty() ||
            std::tie(ElementId, WidthOf, WidthShift) ==
                std::tie(Other.ElementId, Other.WidthOf, Other.WidthShift));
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
  /// Empty unless it is one number. An integer is cut to the width.
  std::optional<APInt> getBits(ScalarType Type) const;
  /// False of an integer that needs more bits, and so matches nothing.
  bool fitsInWidth(unsigned Width) const;
  bool operator==(const ConstantSpec &Other) const {
    return K == Other.K && Int == Other.Int &&
           bit_cast<uint64_t>(FP) == bit_cast<uint64_t>(Other.FP);
  }
};

struct Term;

/// What a pattern asks of a value beside its kind and its type.
struct PatternDemands {
  bool OneUse = false;
  /// The IR name and the FastMathFlags query of each required flag.
  std::map<std::string, std::string> Flags;
  /// This operand and the next may be matched the other way round.
  bool SwapsWithNext = false;
  /// If there are any, the element is one of these.
  std::vector<TypeFacts> OneOfTypes;
  /// The values that have the same text here are of one type.
  std::string SharedType;
  /// What the guards ask about this value. Each is a named Answer.
  std::vector<Term> Answers;
};

struct Term {
  /// In a meaning, a function of which nothing is known.
  struct Unknown {
    std::string Name;
    /// Then it gives a scalar.
    bool TakesWholeVectors = false;

    bool operator==(const Unknown &U) const {
      return Name == U.Name && TakesWholeVectors == U.TakesWholeVectors;
    }
  };
  /// In a result, a matched instruction with other operands.
  struct Copy {
    std::string Original;
    /// Null until the result is typed.
    const TermOperator *Op = nullptr;

    bool operator==(const Copy &C) const { return Original == C.Original; }
  };
  using Variable = std::monostate;
  using Call = const IntrinsicInfo *;
  using Operation = const TermOperator *;
  using HelperCall = const Helper *;
  using Answer = const Query *;

  std::variant<Variable, ConstantSpec, Call, Operation, HelperCall, Condition,
               Unknown, Copy, Answer>
      Kind;
  /// Without the `$`. In a pattern any term may have one, and a variable need
  /// not.
  std::string Name;
  std::vector<Term> Operands;
  /// What the term itself says of its type, as with OfType and Scalar.
  TypeFacts Required;
  /// Everything that is known of its type.
  TermType Type;
  PatternDemands Match;

  bool isVariable() const { return std::holds_alternative<Variable>(Kind); }
  /// Whether it is an instruction of the IR, which a call is too.
  bool isInstruction() const { return getCallee() || getOp(); }
  /// False only for a call that returns nothing.
  bool hasResult() const;
  /// Whether it is a from_any_i16, which has a variant for each extension.
  bool isEitherExtension() const {
    return getOp() && getOp()->Name == "from_any_i16";
  }

  // Each of these is null for a term of another kind.
  const ConstantSpec *getConstant() const {
    return std::get_if<ConstantSpec>(&Kind);
  }
  const Condition *getTest() const { return std::get_if<Condition>(&Kind); }
  const Unknown *getUnknown() const { return std::get_if<Unknown>(&Kind); }
  const Copy *getCopy() const { return std::get_if<Copy>(&Kind); }
  const IntrinsicInfo *getCallee() const { return get<Call>(); }
  const Helper *getHelper() const { return get<HelperCall>(); }
  const Query *getQuery() const { return get<Answer>(); }
  const TermOperator *getOp() const {
    return getCopy() ? getCopy()->Op : get<Operation>();
  }

  /// Whether both call one intrinsic, or are one instruction.
  bool isSameOperationAs(const Term &Other) const {
    return isInstruction() && getCallee() == Other.getCallee() &&
           getOp() == Other.getOp();
  }
  /// The word that stands for it in a record. May be empty.
  std::string getWord() const;
  /// This term and all below it, parents first.
  std::vector<const Term *> preorder() const;
  /// The same, operands first.
  std::vector<const Term *> postorder() const;
  /// The first term or answer with that name, or null.
  const Term *find(StringRef Wanted) const;
  /// The term that has the answer of that name, or null.
  const Term *findSubjectOf(StringRef Wanted) const;
  /// One pattern for each way of choosing the orders and extensions.
  std::vector<Term> getVariants() const;
  /// A value that generated code can name and that has type \p Wanted: this
  /// one, an operand of it, or a named one. May be null.
  const Term *findValueOfType(const TermType &Wanted) const;

private:
  template <typename Pointer> Pointer get() const {
    const Pointer *Held = std::get_if<Pointer>(&Kind);
    return Held ? *Held : nullptr;
  }
};

/// Whether the two say the same, with the same names and types.
bool operator==(const Term &A, const Term &B);

/// A term with parameters, and with types of its own.
struct Definition {
  /// Variables.
  std::vector<Term> Parameters;
  /// Tests that must all hold for there to be a value.
  std::vector<Term> Domain;
  Term Value;
  /// How many terms it has, with those of the helpers that it calls.
  unsigned Size = 0;
  bool ReadsOtherLanes = false;
  /// Its types are scalars, and a vector is worked on element by element.
  bool WorksByElement = false;

  bool operator==(const Definition &Other) const {
    return Parameters == Other.Parameters && Domain == Other.Domain &&
           Value == Other.Value && WorksByElement == Other.WorksByElement;
  }
};

/// A function of numbers, which sees one element at a time.
struct Helper {
  struct Parameter {
    std::string Name;
    bool IsFP = false;
  };

  std::string Name;
  /// The name, or the term of a guard that a rule writes out.
  std::string Spelling;
  /// It has no record, and is named after the rule that it belongs to.
  bool IsWrittenOut = false;
  std::vector<Parameter> Parameters;
  /// Empty for a predicate.
  std::optional<TypeFacts> Result;
  /// Empty if the record gives C++.
  std::optional<Definition> Formula;
  /// The record's C++ statements, if it has no formula.
  std::string Body;
  Origin Where;
};

/// What records add to the operators. Terms point into it.
struct Vocabulary {
  std::deque<TermOperator> Instructions;
  std::deque<Helper> Helpers;
};

/// The types of a helper on one element.
Signature getSignature(const Helper &H);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_TERM_H
