//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the fold rules, checks each, puts them in order and checks them
/// against each other.
///
//===----------------------------------------------------------------------===//

#include "Folds/ConstantFolds.h"
#include "Folds/FoldEffects.h"
#include "Folds/FoldOverlap.h"
#include "Folds/FoldParser.h"
#include "Folds/FoldTypes.h"
#include "Folds/TypeLimits.h"
#include "Output/Print.h"
#include "Term/TypeSolver.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

/// The rules of one intrinsic are compared in pairs.
constexpr unsigned MaxRulesPerIntrinsic = 256;

static StringRef spell(const Record *Rule) {
  return RecordReader(*Rule).getSpelling();
}

namespace {

/// Which rules must be tried before which.
class RuleOrder {
public:
  /// Reports an edge that would close a cycle, and leaves it out.
  void add(const Record *First, const Record *Second, RecordReader &Reader) {
    DenseSet<const Record *> Before = getPredecessors(First);
    if (First != Second && !Before.contains(Second))
      return Direct[Second].push_back(First);
    Reader.error("the order of rules has a cycle through '" + spell(First) +
                 "' and '" + spell(Second) + "'");
    Origin(*First).note("'" + spell(First) + "' is here");
  }

  /// Direct or not.
  DenseSet<const Record *> getPredecessors(const Record *Rule) const {
    DenseSet<const Record *> Found;
    SmallVector<const Record *> Worklist = {Rule};
    while (!Worklist.empty())
      for (const Record *Before : Direct.lookup(Worklist.pop_back_val()))
        if (Found.insert(Before).second)
          Worklist.push_back(Before);
    return Found;
  }

private:
  DenseMap<const Record *, SmallVector<const Record *, 2>> Direct;
};

struct Candidate {
  Fold Rule;
  /// Null for a rule made from a Reads fact.
  const Record *Def = nullptr;
  DenseSet<const Record *> Predecessors;
  /// Written outside the target's root file and the files that it includes.
  bool IsOfFork = false;
  /// A variable gives it its name.
  bool IsNamedByVariable = false;
};

} // namespace

/// Gives the helpers that have no record the name of their rule.
static void nameHelpers(Model &M) {
  DenseMap<const Helper *, std::string> Names;
  for (const Fold &Rule : M.Folds) {
    Names[Rule.Value.Computation] = Rule.Name;
    for (auto [Index, Guard] : enumerate(Rule.Guards))
      Names[Guard.Computation] =
          Rule.Name +
          (Rule.Guards.size() > 1 ? "Test" + utostr(Index + 1) : "");
  }
  StringSet<> Taken;
  for (const Helper &H : M.Helpers)
    Taken.insert(H.Name);
  for (Helper &H : M.Helpers)
    if (H.IsWrittenOut && Names.contains(&H))
      H.Name = pickVariable(Names[&H], Taken);
}

static Fold makePoisonFold(const IntrinsicInfo &I, const Fact &Reads,
                           ModelBuilder &Builder) {
  Fold Rule;
  Rule.Name = getStem(I) + "PromisedUnused";
  Rule.Root.Callee = &I;
  Rule.Root.Operands.resize(I.Sig.Params.size());
  Rule.When = Builder.getPromisedUnused(Reads);
  Rule.Value.Constant = {ConstantSpec::Kind::Poison, 0, 0, "Poison"};
  Rule.AllowsStrictFP = true;
  Rule.PatternSpelling = "(int_" + I.Enumerator + ")";
  Rule.ResultSpelling = "(Use Poison)";
  Rule.Spelling = Reads.Spelling;
  Rule.Reason = "Reading an input after promising not to is undefined.";
  Rule.Where = Reads.Where;
  Rule.IsFromReads = true;
  return Rule;
}

static RuleOrder readOrder(const ModelBuilder &Builder) {
  RuleOrder Order;
  for (const Record *Def : Builder.getAll("Fold")) {
    RecordReader Reader(*Def);
    for (const Record *Before : Reader.getRecords("After")) {
      if (Before->isSubClassOf("Fold"))
        Order.add(Before, Def, Reader);
      else
        Reader.error("'" + Before->getName() + "' in `after` is not a Fold");
    }
  }
  for (const Record *Def : Builder.getAll("FoldOrder")) {
    RecordReader Reader(*Def);
    std::vector<const Record *> Rules = Reader.getRecords("Rules");
    for (size_t I = 1; I < Rules.size(); ++I)
      Order.add(Rules[I - 1], Rules[I], Reader);
  }
  return Order;
}

/// Each rule with TriedInOrder waits for the one before it in its file.
static void addWrittenOrder(ArrayRef<Candidate> Group, RuleOrder &Order) {
  StringMap<const Record *> LastInFile;
  for (const Candidate &C : Group) {
    if (!C.Def)
      continue;
    RecordReader Reader(*C.Def);
    if (Reader.getBit("TriedInOrder"))
      if (auto *Last = std::exchange(LastInFile[C.Rule.Where.getPath()], C.Def))
        Order.add(Last, C.Def, Reader);
  }
}

static DenseMap<const Record *, std::string>
readWaivers(const ModelBuilder &Builder) {
  DenseMap<const Record *, std::string> Reasons;
  for (const Record *Def : Builder.getAll("Waiver")) {
    RecordReader Reader(*Def);
    std::string Reason = Reader.getText("Reason");
    if (StringRef(Reason).trim().empty())
      Reader.error("a waiver must give its reason");
    if (const Record *Rule = Reader.getRecord("Rule"))
      Reasons[Rule] = Reason;
  }
  return Reasons;
}

/// Keeps the written order, except that a fork's rules come before the
/// project's, and that a rule may have to wait for another.
static void sortRules(std::vector<Candidate> &Group) {
  auto GetRank = [](const Candidate &C) {
    return std::tuple(!C.Rule.IsFromReads, !C.IsOfFork, C.Rule.Position);
  };
  sort(Group, [&](const Candidate &A, const Candidate &B) {
    return GetRank(A) < GetRank(B);
  });
  for (auto Next = Group.begin(); Next != Group.end(); ++Next) {
    auto Ready = std::find_if(Next, Group.end(), [&](const Candidate &C) {
      return std::none_of(Next, Group.end(), [&](const Candidate &Other) {
        return C.Predecessors.contains(Other.Def);
      });
    });
    std::rotate(Next, Ready, std::next(Ready));
  }
}

/// Keeps the order within each group. One call may be in several families,
/// which come last, and are tried as they are written.
static void groupByCallee(std::vector<Fold> &Rules) {
  std::multimap<std::pair<unsigned, StringRef>, Fold> Grouped;
  for (Fold &Rule : Rules) {
    std::pair Key(Rule.Of ? Rule.Of->Position : 0,
                  StringRef(Rule.getCallee().Name));
    Grouped.emplace(Key, std::move(Rule));
  }
  llvm::move(make_second_range(Grouped), Rules.begin());
}

static void checkPair(const Candidate &First, const Candidate &Second,
                      const Universe &Worlds) {
  const Fold &A = First.Rule;
  const Fold &B = Second.Rule;
  if (First.IsOfFork && !Second.IsOfFork)
    return;
  bool IsOrdered = A.IsFromReads || First.IsOfFork != Second.IsOfFork ||
                   Second.Predecessors.contains(First.Def);
  std::string NeverFires =
      "'" + B.Name + "' can never fire: '" + A.Name +
      "' is tried first and takes every call that it matches";
  if (!IsOrdered && conflict(A, B, Worlds))
    B.Where.error("'" + B.Name + "' and '" + A.Name +
                  "' can match the same call with different results; order "
                  "one after the other");
  else if (!shadows(A, B, Worlds))
    return;
  // A release may widen one of the project's rules that a fork's waits for.
  else if (First.Def && First.IsOfFork != Second.IsOfFork)
    B.Where.warning(NeverFires);
  else
    B.Where.error(NeverFires);
  A.Where.note("'" + A.Name + "' is here");
}

void ModelBuilder::readFolds() {
  RuleOrder Order = readOrder(*this);
  std::map<StringRef, std::vector<Candidate>> Groups;
  StringMap<Origin> Names;
  auto Add = [&](Fold Rule, const Record *Def) {
    std::vector<Candidate> &Group = Groups[Rule.getCallee().Name];
    // The project's later rules must not renumber a fork's.
    bool IsNamedByVariable = Def && Def->isAnonymous() && !Rule.Name.empty();
    if (Rule.Name.empty())
      Rule.Name = convertToCamelFromSnakeCase(Rule.getCallee().Enumerator,
                                              /*capitalizeFirst=*/true) +
                  "Rule" + utostr(1 + count_if(Group, [](const Candidate &C) {
                                    return !C.IsNamedByVariable;
                                  }));
    if (auto [Other, IsFirst] = Names.try_emplace(Rule.Name, Rule.Where);
        !IsFirst) {
      Rule.Where.error("two rules are named '" + Rule.Name + "'");
      Other->second.note("the other is here");
    } else if (Group.size() == MaxRulesPerIntrinsic) {
      Rule.Where.error(Rule.getCallee().Name +
                       " has more rules than the limit of " +
                       Twine(MaxRulesPerIntrinsic));
    } else {
      bool IsOfFork = Def && !M.isShipped(Rule.Where);
      Group.push_back({std::move(Rule), Def, {}, IsOfFork, IsNamedByVariable});
    }
  };

  RecordReader Target(*getAll("Target").front());
  for (const IntrinsicInfo &I : M.Intrinsics) {
    const Fact *Reads = I.find(Fact::Kind::Reads);
    if (!Reads || I.TargetPrefix.empty() || I.Sig.IsVarArg)
      continue;
    Fold Rule = makePoisonFold(I, *Reads, *this);
    solvePattern(Rule.Root, Target);
    checkTypes(Rule, Target);
    Add(std::move(Rule), nullptr);
  }

  DenseMap<const Record *, std::string> Waivers = readWaivers(*this);
  for (const Record *Def : getAll("Fold")) {
    RecordReader Reader(*Def);
    Fold Rule = parseFold(*this, Reader);
    Rule.Position = Def->getID();
    Rule.WaivedBecause = Waivers.lookup(Def);
    if (!Def->isAnonymous() ||
        (M.isShipped(Rule.Where) && !getVariableName(*Def).empty()))
      Rule.Name = Reader.getIdentifier();
    if (Reader.ok())
      checkTypes(Rule, Reader);
    if (Reader.ok() && !checkPermissions(M, Rule, Reader))
      continue;
    if (Reader.ok() && !canMatch(Rule))
      Reader.error("the rule can never fire: no value fits every place where "
                   "one of its names stands");
    if (!Reader.ok())
      continue;
    limitTypes(Rule, M.Computes);
    if (Rule.fitsNoType())
      Rule.Where.warning("the rule never fires, since no Meaning lists the "
                         "types of one of its calls; add one that does");
    Add(std::move(Rule), Def);
  }

  for (std::vector<Candidate> &Group : make_second_range(Groups)) {
    addWrittenOrder(Group, Order);
    for (Candidate &C : Group)
      C.Predecessors = Order.getPredecessors(C.Def);
    sortRules(Group);
    for (auto [Index, Second] : enumerate(Group))
      for (const Candidate &First : ArrayRef(Group).take_front(Index))
        checkPair(First, Second, M.Worlds);
    for (Candidate &C : Group)
      M.Folds.push_back(std::move(C.Rule));
  }

  // These are tried last, so they need no order.
  StringSet<> Taken(llvm::from_range, Names.keys());
  for (Fold &Rule : makeConstantFolds(*this)) {
    Rule.Name = pickVariable(getStem(Rule.getCallee()) + "OfConstants", Taken);
    M.Folds.push_back(std::move(Rule));
  }
  groupByCallee(M.Folds);
  nameHelpers(M);
}
