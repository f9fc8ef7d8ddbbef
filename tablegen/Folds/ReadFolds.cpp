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

#include "Folds/Provable.h"
#include "Folds/RuleSteps.h"
#include "Support/Print.h"
#include "Term/Query.h"
#include "Term/TermParser.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

/// The rules of one intrinsic are compared in pairs.
constexpr unsigned MaxRulesPerIntrinsic = 256;

namespace {

/// Which rules must be tried before which.
class RuleOrder {
public:
  /// Reports an edge that would close a cycle, and leaves it out.
  void add(const Record *First, const Record *Second, RecordReader &Reader,
           const RecordSet &Records) {
    if (First != Second && !getPredecessors(First).contains(Second))
      return Direct[Second].push_back(First);
    Reader.error("the order of rules has a cycle through '" +
                 spellName(*First) + "' and '" + spellName(*Second) + "'");
    Reader.note(Records.locate(*First), "'" + spellName(*First) + "' is here");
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

  bool isOfFork() const { return Def && Rule.Where.isOfFork(); }
};

} // namespace

/// Gives the helpers that have no record the name of their rule.
static void nameHelpers(ArrayRef<Fold> Rules, Vocabulary &Terms) {
  DenseMap<const Helper *, std::string> Names;
  for (const Fold &Rule : Rules) {
    Names[Rule.Value.getHelper()] = Rule.Name;
    for (auto [Index, Guard] : enumerate(Rule.Guards))
      Names[Guard.getHelper()] =
          Rule.Name +
          (Rule.Guards.size() > 1 ? "Test" + utostr(Index + 1) : "");
  }
  StringSet<> Taken;
  for (const Helper &H : Terms.Helpers)
    Taken.insert(H.Name);
  for (Helper &H : Terms.Helpers)
    if (H.IsWrittenOut && Names.contains(&H))
      H.Name = pickVariable(Names[&H], Taken);
}

static Fold makePoisonFold(const IntrinsicInfo &I, const Fact &Reads) {
  Fold Rule;
  Rule.Name = getStem(I) + "PromisedUnused";
  Rule.Root.Kind = &I;
  Rule.Root.Operands.resize(I.Sig.Params.size());
  Rule.When = Reads.PromisedUnused;
  Rule.Value.Kind = ConstantSpec{ConstantSpec::Kind::Poison, 0, 0, "Poison"};
  Rule.AllowsStrictFP = true;
  Rule.PatternSpelling = "(int_" + I.Enumerator + ")";
  Rule.ResultSpelling = "(Use Poison)";
  Rule.Spelling = Reads.Spelling;
  Rule.Reason = "Reading an input after promising not to is undefined.";
  Rule.Where = Reads.Where;
  Rule.IsFromReads = true;
  return Rule;
}

static void readOrder(RecordSet &Records, RuleOrder &Order) {
  for (RecordReader &Reader : Records.read("Fold")) {
    for (const Record *Before : Reader.getRecords("After")) {
      if (Before->isSubClassOf("Fold"))
        Order.add(Before, &Reader.getDef(), Reader, Records);
      else
        Reader.error("'" + Before->getName() + "' in `after` is not a Fold");
    }
  }
  for (RecordReader &Reader : Records.read("FoldOrder")) {
    std::vector<const Record *> Rules = Reader.getRecords("Rules");
    for (size_t I = 1; I < Rules.size(); ++I)
      Order.add(Rules[I - 1], Rules[I], Reader, Records);
  }
}

/// Each rule with TriedInOrder waits for the one before it in its file.
static void addWrittenOrder(ArrayRef<Candidate> Group, RuleOrder &Order,
                            RecordSet &Records) {
  StringMap<const Record *> LastInFile;
  for (const Candidate &C : Group) {
    if (!C.Def)
      continue;
    RecordReader Reader(*C.Def, Records);
    if (Reader.getBit("TriedInOrder"))
      if (auto *Last = std::exchange(LastInFile[C.Rule.Where.getPath()], C.Def))
        Order.add(Last, C.Def, Reader, Records);
  }
}

static DenseMap<const Record *, std::string> readWaivers(RecordSet &Records) {
  std::vector<RecordReader> Waivers = Records.read("Waiver");
  Records.Resolver.settle(Waivers, [](RecordReader &Reader) {
    const Record *Rule = Reader.getRecord("Rule");
    return Statement{Rule ? Rule->getName().str() : "", "waiver",
                     Reader.getOrigin()};
  });
  DenseMap<const Record *, std::string> Reasons;
  for (RecordReader &Reader : Waivers) {
    std::string Reason = Reader.getText("Reason");
    if (StringRef(Reason).trim().empty())
      Reader.error("a waiver must give its reason");
    if (Reader.ok())
      Reasons[Reader.getRecord("Rule")] = Reason;
  }
  return Reasons;
}

/// Keeps the written order, except that a fork's rules come before the
/// project's, and that a rule may have to wait for another.
static void sortRules(std::vector<Candidate> &Group) {
  auto GetRank = [](const Candidate &C) {
    return std::tuple(!C.Rule.IsFromReads, !C.isOfFork(), C.Rule.Position);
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
                      const Universe &Worlds, FindingList &Found) {
  const Fold &A = First.Rule;
  const Fold &B = Second.Rule;
  if (First.isOfFork() && !Second.isOfFork())
    return;
  bool IsOrdered = A.IsFromReads || First.isOfFork() != Second.isOfFork() ||
                   Second.Predecessors.contains(First.Def);
  if (!IsOrdered && conflict(A, B, Worlds))
    Found.error(B.Where,
                "'" + B.Name + "' and '" + A.Name +
                    "' can match the same call with different results; order "
                    "one after the other");
  else if (shadows(A, B, Worlds))
    // A release may widen one of the project's rules that a fork's waits for.
    Found
        .error(B.Where,
               "'" + B.Name + "' can never fire: '" + A.Name +
                   "' is tried first and takes every call that it matches")
        .IsError = !First.Def || First.isOfFork() == Second.isOfFork();
  else
    return;
  Found.back().note(A.Where, "'" + A.Name + "' is here");
}

/// Tells the author of a rule that is written as a variable where its name
/// went.
static void checkUnnamed(const Fold &Rule, RecordReader &Reader) {
  for (const auto &[Name, Value] : Reader.getDef().getRecords().getGlobals())
    if (asRecord(Value) == &Reader.getDef())
      Reader.warning(Rule.Where, "a defvar does not name a rule; write `def " +
                                     Name + " : Fold<...>;`");
}

void isem::readFolds(RecordSet &Records, TermScope &Scope,
                     const Meanings &Known, FoldModel &M) {
  std::map<StringRef, std::vector<Candidate>> Groups;
  StringMap<Origin> Names;
  auto Add = [&](Fold Rule, const Record *Def) {
    std::vector<Candidate> &Group = Groups[Rule.getCallee().Name];
    // Only these count, so that no other rule can renumber one.
    if (Rule.Name.empty())
      Rule.Name = convertToCamelFromSnakeCase(Rule.getCallee().Enumerator,
                                              /*capitalizeFirst=*/true) +
                  "Rule" + utostr(1 + count_if(Group, [](const Candidate &C) {
                                    return C.Def && C.Def->isAnonymous();
                                  }));
    if (auto [Other, IsFirst] = Names.try_emplace(Rule.Name, Rule.Where);
        !IsFirst) {
      Records.Found.error(Rule.Where, "two rules are named '" + Rule.Name + "'")
          .note(Other->second, "the other is here");
    } else if (Group.size() == MaxRulesPerIntrinsic) {
      Records.Found.error(Rule.Where, Rule.getCallee().Name +
                                          " has more rules than the limit of " +
                                          Twine(MaxRulesPerIntrinsic));
    } else {
      Group.push_back({std::move(Rule), Def, {}});
    }
  };

  StringMap<Origin> Withdrawn = readWithdrawals(Records, Scope, M);
  RecordReader Target = Records.read("Target").front();
  for (const IntrinsicInfo &I : M.Target.Intrinsics) {
    const Fact *Reads = I.find(Fact::Kind::Reads);
    if (!Reads || I.TargetPrefix.empty() || I.Sig.IsVarArg)
      continue;
    Fold Rule = makePoisonFold(I, *Reads);
    if (Withdrawn.erase(Rule.Name))
      continue;
    solvePattern(Rule.Root, Target);
    checkTypes(Rule, Target);
    Add(std::move(Rule), nullptr);
  }

  DenseMap<const Record *, std::string> Waivers = readWaivers(Records);
  for (RecordReader &Reader : Records.read("Fold")) {
    const Record *Def = &Reader.getDef();
    Fold Rule = parseFold(Scope, M, Reader);
    Rule.Position = Def->getID();
    Rule.WaivedBecause = Waivers.lookup(Def);
    if (Def->isAnonymous())
      checkUnnamed(Rule, Reader);
    else
      Rule.Name = Reader.getIdentifier();
    if (Reader.ok())
      checkTypes(Rule, Reader);
    if (Reader.ok() && !checkPermissions(Rule, Reader))
      continue;
    if (Reader.ok() && !canMatch(Rule))
      Reader.error("the rule can never fire: no value fits every place where "
                   "one of its names stands");
    if (!Reader.ok())
      continue;
    limitTypes(Rule, Known);
    if (Rule.fitsNoType())
      Records.Found.warning(Rule.Where,
                            "the rule never fires, since no Meaning lists the "
                            "types of one of its calls; add one that does");
    Add(std::move(Rule), Def);
  }

  // A cycle is blamed on its last edge, which should not be the project's.
  RuleOrder Order;
  for (ArrayRef<Candidate> Group : make_second_range(Groups))
    addWrittenOrder(Group, Order, Records);
  readOrder(Records, Order);
  for (std::vector<Candidate> &Group : make_second_range(Groups)) {
    for (Candidate &C : Group)
      C.Predecessors = Order.getPredecessors(C.Def);
    sortRules(Group);
    for (auto [Index, Second] : enumerate(Group))
      for (const Candidate &First : ArrayRef(Group).take_front(Index))
        checkPair(First, Second, M.Target.Worlds, Records.Found);
    for (Candidate &C : Group)
      M.Rules.push_back(std::move(C.Rule));
  }

  // These are tried last, so they need no order.
  StringSet<> Taken(llvm::from_range, Names.keys());
  for (const auto &[Callee, All] : Known.ByIntrinsic)
    for (const Meaning &Read : All) {
      if (!Read.Checked)
        continue;
      std::string Name = pickVariable(getStem(*Callee) + "OfConstants", Taken);
      if (RecordReader Reader(*Read.Checked, Records); !Withdrawn.erase(Name))
        if (auto Rule =
                makeConstantFold(Name, *Callee, Read, Scope.Terms, Reader))
          M.Rules.push_back(std::move(*Rule));
    }
  // One of the project's may be gone already, with its fact or its meaning.
  for (const auto &[Name, Where] : Withdrawn)
    if (const Record *Def = Records.Keeper.getDef(Name);
        !Def || !Def->isSubClassOf("DerivedRule") ||
        Records.locate(*Def).isOfFork())
      Records.Found.error(
          Where, "no Reads fact or meaning gives a rule named '" + Name + "'");
  groupByCallee(M.Rules);
  nameHelpers(M.Rules, Scope.Terms);
}

/// The constant folder has only the operands, and perhaps their function.
static bool asksOnlyOfConstants(const Fold &Call) {
  auto AsksOfMode = [](const Term &Answer) {
    return Answer.getQuery()->Name == "keeps_denormals";
  };
  return Call.Root.Name.empty() && !Call.startsAtUser() &&
         all_of(Call.Root.Operands,
                [&](const Term &P) {
                  return !P.isInstruction() && !P.Match.OneUse &&
                         all_of(P.Match.Answers, AsksOfMode);
                }) &&
         all_of(Call.When.getAtoms(), [](const Atom *A) {
           return A->K == Atom::Kind::FunctionHas ||
                  A->K == Atom::Kind::FunctionAttributeIs;
         });
}

void isem::readWrongFolds(RecordSet &Records, TermScope &Scope,
                          ArrayRef<const IntrinsicInfo *> Members,
                          FoldModel &M) {
  SetVector<const IntrinsicInfo *> Whole(llvm::from_range, Members);
  for (RecordReader &Reader : Records.read("WrongConstantFold")) {
    Fold Call = parseFold(Scope, M, Reader);
    if (Reader.ok())
      checkTypes(Call, Reader);
    if (Reader.ok() && !asksOnlyOfConstants(Call))
      Reader.error("a WrongConstantFold can ask only about constant operands, "
                   "keeps_denormals and the function's attributes");
    if (!Reader.ok() || !is_contained(Members, &Call.getCallee()))
      continue;
    // Any other record that gives the entry is about every call.
    if (any_of(Call.getCallee().TableFacts, [&](const Fact &F) {
          return F.Where.getLoc() == Call.Where.getLoc();
        }))
      Whole.remove(&Call.getCallee());
    Call.Name = "Wrong" + getStem(Call.getCallee());
    M.WrongFolds.push_back(std::move(Call));
  }
  // An entry that repeats an earlier one has been dropped.
  for (RecordReader &Reader : Records.read("WronglyFoldedByLLVM"))
    for (const Record *Def : Reader.getRecords("Intrinsics"))
      for (const IntrinsicInfo *I : Members)
        if (Def->getName() == "int_" + I->Enumerator)
          Whole.insert(I);
  M.NeverFolded = Whole.getArrayRef();
  nameHelpers(M.WrongFolds, Scope.Terms);
}
