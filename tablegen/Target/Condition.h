//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Conditions as data: evaluating them, and finding a case in which one holds.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_TARGET_CONDITION_H
#define ISEM_TABLEGEN_TARGET_CONDITION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SetVector.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm::isem {

/// One test of the subtarget, module, function or call. Equal tests are one
/// object.
struct Atom {
  enum class Kind {
    Subtarget,
    CodeObjectAtLeast,
    CallSiteHas,
    FunctionHas,
    FunctionAttributeIs,
    InEntryFunction,
    InGraphicsFunction,
    OperandInAddressSpace,
    OperandAtMost
  };

  Kind K = Kind::Subtarget;
  /// As a record would write it.
  std::string Spelling;
  std::vector<std::string> Features;
  /// What the features tell, in words. Empty if that is just the processor.
  std::string About;
  std::string Attribute;
  /// The attribute's name in Attribute::AttrKind; empty for a string attribute.
  std::string AttributeKind;
  std::string AttributeValue;
  unsigned Operand = 0;
  /// The code object version, the address space or the bound.
  unsigned Number = 0;

  bool asksFunction() const {
    return K == Kind::FunctionHas || K == Kind::FunctionAttributeIs ||
           K == Kind::InEntryFunction || K == Kind::InGraphicsFunction;
  }
  bool needsCall() const {
    return K == Kind::CallSiteHas || K == Kind::OperandInAddressSpace ||
           K == Kind::OperandAtMost;
  }
};

enum class Truth { False, Unknown, True };

inline Truth toTruth(bool Value) { return Value ? Truth::True : Truth::False; }

/// Everything that a condition can ask about, decided.
struct World {
  unsigned CodeObjectVersion = 0;
  SmallSetVector<const Atom *, 4> Holding;
  /// Tests that must fail even though one that holds may imply them.
  SmallVector<const Atom *, 0> Denied = {};

  bool holds(const Atom &Test) const;
};

/// The default value is always true.
struct Condition {
  enum class Kind { All, Any, Not, Test };

  Kind K = Kind::All;
  const Atom *Test = nullptr;
  std::vector<Condition> Operands;
  /// Set if a NamedCondition stands for it.
  std::string Name;

  static Condition of(const Atom &Test) { return {Kind::Test, &Test, {}, ""}; }
  static Condition allOf(std::vector<Condition> Operands) {
    return {Kind::All, nullptr, std::move(Operands), ""};
  }
  Condition negated() const { return {Kind::Not, nullptr, {*this}, ""}; }

  /// The same condition with \p Flipped negated wherever it stands.
  Condition withNegated(const Atom &Flipped) const;

  bool isAlways() const { return K == Kind::All && Operands.empty(); }
  /// The one interpreter of conditions. \p Ask answers the tests, and an
  /// unknown one makes the result unknown unless the others settle it.
  Truth evaluate(function_ref<Truth(const Atom &)> Ask) const;
  bool holdsIn(const World &W) const;
  SmallSetVector<const Atom *, 8> getAtoms() const;
  bool mentions(Atom::Kind Wanted) const;
  /// The condition with every test that \p IsUnknown names decided in whichever
  /// way makes it hold. Empty if it cannot hold even so.
  std::optional<Condition>
  relaxed(function_ref<bool(const Atom &)> IsUnknown) const;

  /// Compares the structure, and not the names.
  bool operator==(const Condition &Other) const {
    return K == Other.K && Test == Other.Test && Operands == Other.Operands;
  }

  /// As a record would write it.
  std::string spell() const;
  std::string inWords() const;
};

/// The cases that can occur on a target.
struct Universe {
  /// Never empty. The first is tried first.
  std::vector<unsigned> CodeObjectVersions = {0};
  std::vector<Condition> Axioms;

  /// A possible world in which \p Goal holds, with few tests true.
  std::optional<World> find(const Condition &Goal) const;
  bool implies(const Condition &Premise, const Condition &Conclusion) const;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_TARGET_CONDITION_H
