//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds effects that are undecided, that contradict each other, or that differ
/// from those of an intrinsic's group: those whose names start with the same
/// words.
///
//===----------------------------------------------------------------------===//

#include "Effects/Effects.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;

namespace {

/// Something that it is unsafe to forget.
struct Trait {
  /// Completes "<intrinsic> ...", for one that lacks the trait.
  StringLiteral Lack;
  /// The fact by which a record says that the lack is meant.
  Kind Excuse;
  int ExcuseIndex;
  StringLiteral ExcuseSpelling;
  /// How many in a hundred of a group must have it for it to be expected.
  unsigned Percent;
  /// LLVM's definitions cannot state it, so a new one there lacks it too.
  bool OnlyInRecords;
  /// Empty where the question does not arise.
  std::optional<bool> (*Has)(const IntrinsicInfo &I);

  /// Empty too where a record has excused the lack.
  std::optional<bool> ask(const IntrinsicInfo &I) const {
    std::optional<bool> Answer = Has(I);
    return Answer == false && I.find(Excuse, ExcuseIndex) ? std::nullopt
                                                          : Answer;
  }
};

/// The members of a group that have a trait.
struct Precedent {
  StringRef Prefix;
  std::vector<const IntrinsicInfo *> Members;
};

} // namespace

static std::optional<bool> isConvergent(const IntrinsicInfo &I) {
  return I.isConvergent();
}

static std::optional<bool> hasSideEffects(const IntrinsicInfo &I) {
  return I.Resolved.hasSideEffects();
}

static std::optional<bool> needsInput(const IntrinsicInfo &I) {
  return any_of(I.Facts, [](const Fact &F) { return F.Inputs; });
}

static std::optional<bool> keepsHandleApart(const IntrinsicInfo &I) {
  const TypeSpec *First = I.Sig.at(1);
  if (!First || !(I.Sig.getFacts(*First).Classes & TypeFacts::Other))
    return std::nullopt;
  return I.find(Kind::MustNotMerge, 1) != nullptr;
}

static constexpr Trait Traits[] = {
    {"is not convergent", Kind::NotConvergent, Fact::FunctionIndex,
     "NotConvergent", 90, false, isConvergent},
    {"has no side effects", Kind::Memory, Fact::FunctionIndex, "Memory<[...]>",
     100, false, hasSideEffects},
    {"needs no input", Kind::NeedsNothing, Fact::FunctionIndex, "NeedsNothing",
     90, true, needsInput},
    {"lacks OperandMustNotMerge<ArgIndex<0>>", Kind::MayMerge, 1,
     "MayMerge<ArgIndex<0>>", 90, true, keepsHandleApart}};

/// Whether \p I is held to what its group has. LLVM's own properties are taken
/// as meant, as are the facts that a record states of LLVM's intrinsics.
static bool isNewcomer(const IntrinsicInfo &I, const Trait &T) {
  return I.IsNew || (T.OnlyInRecords && !I.hasStatedBehavior());
}

StringRef isem::getWidestGroup(StringRef Name, StringRef TargetPrefix) {
  // All the intrinsics of a target are not a group.
  size_t Stem = StringRef("llvm..").size() + TargetPrefix.size();
  return Name.substr(0, Name.find('.', Stem));
}

/// Asks the narrowest group of \p I in which LLVM has two other members or
/// more.
static std::optional<Precedent>
findPrecedent(const TargetInfo &M, const IntrinsicInfo &I, const Trait &T) {
  size_t Stem = getWidestGroup(I.Name, I.TargetPrefix).size();
  StringRef Name = I.Name;
  for (size_t Dot = Name.rfind('.'); Dot != StringRef::npos && Dot >= Stem;
       Dot = Name.rfind('.', Dot)) {
    Precedent Found{Name.take_front(Dot + 1), {}};
    size_t Asked = 0;
    for (const IntrinsicInfo &Member : M.Intrinsics) {
      if (&Member == &I || Member.IsNew ||
          !(StringRef(Member.Name).starts_with(Found.Prefix) ||
            Member.Name == Name.take_front(Dot)))
        continue;
      std::optional<bool> Has = T.ask(Member);
      Asked += Has.has_value();
      if (Has == true)
        Found.Members.push_back(&Member);
    }
    if (Asked >= 2)
      return Found.Members.size() * 100 >= Asked * T.Percent
                 ? std::optional(Found)
                 : std::nullopt;
  }
  return std::nullopt;
}

bool isem::isRedundant(const TargetInfo &M, const IntrinsicInfo &I,
                       const Fact &F) {
  // A decision is needed even where LLVM agrees, and so is the record that
  // makes it agree, or that says a difference from the group is meant.
  return (F.K == Kind::Memory || F.About != Property::Other) &&
         !I.isCorrection(F) && F.K != Kind::CallsOut && !I.IsCorrectedInTree &&
         !F.ReplacesAnother && none_of(Traits, [&](const Trait &T) {
           return F.K == T.Excuse && T.Has(I) == false &&
                  findPrecedent(M, I, T);
         });
}

FindingList isem::checkEffects(const TargetInfo &M) {
  FindingList Found;
  for (const IntrinsicInfo &I : M.Intrinsics)
    if ((I.IsNew || !I.TargetPrefix.empty()) &&
        I.Resolved.has(Property::NoReturn) &&
        I.Resolved.has(Property::WillReturn))
      Found.push_back(I.ask("", " is both noreturn and willreturn, so every "
                                "call of it is undefined; IntrWillReturn is a "
                                "default of DefaultAttrsIntrinsic, so state "
                                "Lacks<IntrWillReturn> for it"));

  // Most groups have no member with a given trait, and need no search.
  DenseSet<std::pair<const Trait *, StringRef>> Held;
  for (const IntrinsicInfo &I : M.Intrinsics)
    for (const Trait &T : Traits)
      if (T.Has(I) == true)
        Held.insert({&T, getWidestGroup(I.Name, I.TargetPrefix)});

  for (const IntrinsicInfo &I : M.Intrinsics)
    for (const Trait &T : Traits) {
      if (T.ask(I) != false || I.TargetPrefix.empty() || !isNewcomer(I, T) ||
          !Held.contains({&T, getWidestGroup(I.Name, I.TargetPrefix)}))
        continue;
      if (std::optional<Precedent> P = findPrecedent(M, I, T))
        Found
            .emplace_back(
                I.ask("", formatv(" {}, unlike its siblings {}*; if that is "
                                  "meant, state {} for it",
                                  T.Lack, P->Prefix, T.ExcuseSpelling)))
            .note(P->Members.front()->Where,
                  "compare " + P->Members.front()->Name);
    }
  return Found;
}

FindingList isem::checkDecisions(const IntrinsicInfo &I) {
  FindingList Found;
  if (I.TargetPrefix.empty())
    return Found;
  if (!I.Resolved.has(Property::NoCallback) && !I.find(Kind::CallsOut))
    Found.push_back(I.ask("",
                          " lacks nocallback, and no record says whether it "
                          "is a Leaf or CallsOut"));
  const TypeSpec *Result = I.Sig.at(0);
  if (Result && I.Sig.getFacts(*Result).Classes == TypeFacts::Pointer &&
      !I.find(Kind::NoFreeObj, 0) && !I.find(Kind::MayBeFreed, 0) &&
      !I.Inherited.has(Property::NoFreeObj, 0))
    Found.push_back(I.ask("", " returns a pointer, and no record says "
                              "NoFreeObj<RetIndex> or MayBeFreed<RetIndex>"));
  return Found;
}
