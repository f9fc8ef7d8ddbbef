//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns dags into terms. It checks their form, arity and names, and types
/// them.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TERM_TERMPARSER_H
#define ISEM_TABLEGEN_TERM_TERMPARSER_H

#include "Support/RecordSet.h"
#include "Target/TargetInfo.h"
#include "Term/Meaning.h"
#include "llvm/ADT/StringSet.h"

namespace llvm::isem {

/// All that a term can name.
struct TermScope {
  TermScope(TargetInfo &Target, SignatureReader &Signatures, Vocabulary &Terms)
      : Target(Target), Signatures(Signatures), Terms(Terms) {}

  TargetInfo &Target;
  SignatureReader &Signatures;
  Vocabulary &Terms;
  DenseMap<const Record *, const TermOperator *> Operators;
  DenseMap<const Record *, Helper *> Helpers;
  /// The call that stands for each family.
  DenseMap<const Record *, const IntrinsicInfo *> Families;

  /// An intrinsic or a family. Reports any other, and then returns null.
  const IntrinsicInfo *findCallee(const Record &Def, RecordReader &User) const {
    const IntrinsicInfo *Family = Families.lookup(&Def);
    return Family ? Family : Target.findIntrinsic(Def, User);
  }
};

/// Reads the instructions and helpers into \p Scope.
void readVocabulary(RecordSet &Records, TermScope &Scope);
Meanings readMeanings(RecordSet &Records, TermScope &Scope);

/// Parses the terms of one record. They are of use only if the reader is still
/// ok afterwards.
class TermParser {
public:
  enum class Role {
    Pattern,
    /// What a rule builds.
    Result,
    /// A guard, or the term of a helper.
    Formula,
    Meaning
  };

  TermParser(TermScope &Scope, RecordReader &Reader, StringRef What)
      : Scope(Scope), Reader(Reader), Budget(Reader, What) {}

  /// Outside a pattern, a variable must be one of these, or have been named
  /// earlier in a formula or meaning.
  StringSet<> Names;
  /// The typed pattern, where a rule may ask about it. It gets the answers.
  Term *Matched = nullptr;

  Term parse(const Init *Value, StringRef Name, Role As, unsigned Depth = 1);
  /// A dag whose operator may be a Predicate, even in a result.
  Term parseOperation(const DagInit &Dag, Role As, unsigned Depth = 1);
  /// Reads the operands of \p Dag, each of which is a name, as parameters.
  std::vector<Term> parseParameters(const DagInit &Dag);
  /// Types \p D, and checks it against the limit on size.
  void finish(Definition &D, const Signature &Sig);

private:
  Term parseLeaf(const Init *Value, StringRef Name, Role As, unsigned Depth);
  Term parseWrapper(const DagInit &Dag, RecordReader &Wrapper, Role As,
                    unsigned Depth);
  Term parseQuery(const DagInit &Dag, StringRef Name);
  void parseOperands(const DagInit &Dag, Term &T, Role As, unsigned Depth);
  void addName(Term &T, StringRef Name, Role As);

  TermScope &Scope;
  RecordReader &Reader;
  DagBudget Budget;
};

/// Empty if the operator is not a record.
StringRef getOperatorName(const DagInit &Dag);
/// Empty if \p Value is not written as a constant.
std::optional<ConstantSpec> parseConstant(const Init *Value,
                                          RecordReader &Owner);
std::optional<double> parseFloat(StringRef Text);
void checkArity(const Twine &What, size_t Expected, size_t Given,
                RecordReader &Reader);

/// Reports \p Message at \p At, which is part of one of \p Written. Those are
/// in the order in which the record has them.
void reportAt(const Term &At, ArrayRef<const Term *> Written,
              const Twine &Message, RecordReader &Reader);

/// How \p T, which is of type \p Have, can become a value of \p Want. The text
/// starts with a semicolon, or is empty.
std::string suggestCast(const Term &T, const TypeFacts &Have,
                        const TypeFacts &Want);

/// Gives each term of a pattern what a match proves of its type.
void solvePattern(Term &Root, RecordReader &Reader);

/// Types a definition whose parameters and value are as \p Sig says. Every type
/// in it must follow from those.
void solveDefinition(Definition &D, const Signature &Sig, RecordReader &Reader);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TERM_TERMPARSER_H
