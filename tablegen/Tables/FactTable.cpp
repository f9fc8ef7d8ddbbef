//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the tables that records declare, and answers from their entries.
///
//===----------------------------------------------------------------------===//

#include "Tables/FactTable.h"
#include "Target/ReadConditions.h"
#include "Target/ReadFacts.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

/// The other fields of an intrinsic in the JSON.
static constexpr StringRef ReservedNames[] = {
    "calls_out", "enumerator",  "facts",        "file", "inherited",
    "inputs",    "line",        "meaning",      "name", "new",
    "resolved",  "table_facts", "target_prefix"};

/// The functions of generated code that a query cannot overload, mostly because
/// they take what it takes.
static constexpr StringLiteral TakenQueries =
    "getArrayIndexOperand getCallsOutRecord getFoldRules getNonUniformMark "
    "getNonUniformOperand getRegisterNameOperand "
    "getUsesAnyRegistersRecord holdsResources isInferredByLLVM isNeverFreed "
    "isNoFreeArgument mustNotMerge needsWidening replacesBackendFolds "
    "returnsHiddenArguments";

SmallVector<const Fact *> FactTable::getEntries(const IntrinsicInfo &I) const {
  SmallVector<const Fact *> Entries;
  for (const Fact &F : I.TableFacts)
    if (F.Table == this)
      Entries.push_back(&F);
  return Entries;
}

std::optional<Condition> FactTable::findUnanswered(const IntrinsicInfo &I,
                                                   const Universe &Worlds,
                                                   int Index) const {
  Condition NoneHolds;
  for (const Fact *F : getEntries(I))
    if (F->Index == Index) {
      if (F->When.isAlways())
        return std::nullopt;
      NoneHolds.Operands.push_back(F->When.negated());
    }
  if (NoneHolds.isAlways() || Worlds.find(NoneHolds))
    return NoneHolds;
  return std::nullopt;
}

unsigned FactTable::getCautiousAnswer(const IntrinsicInfo &I,
                                      const Universe &Worlds, int Index) const {
  unsigned First = Answers.size();
  for (const Fact *F : getEntries(I))
    if (F->Index == Index)
      First = std::min(First, F->Answer);
  return Default < First && findUnanswered(I, Worlds, Index) ? Default : First;
}

const FactTable *isem::findTable(const FactTables &Tables, StringRef Name) {
  auto Found = find_if(Tables, [&](auto &T) { return T.Name == Name; });
  return Found == Tables.end() ? nullptr : &*Found;
}

std::vector<const IntrinsicInfo *> isem::getMembers(const TargetInfo &M,
                                                    const FactTables &Tables,
                                                    StringRef Table,
                                                    StringRef Answer) {
  std::vector<const IntrinsicInfo *> Members;
  if (const FactTable *T = findTable(Tables, Table))
    for (const IntrinsicInfo &I : M.Intrinsics)
      if (T->Answers[T->getCautiousAnswer(I, M.Worlds)] == Answer)
        Members.push_back(&I);
  return Members;
}

bool isem::deriveEntry(IntrinsicInfo &I, const FactTable &T, StringRef Answer,
                       int Index, const Fact &Cause) {
  Fact Entry;
  Entry.K = Entry.Topic = Fact::Kind::InTable;
  Entry.Table = &T;
  Entry.Index = Index;
  Entry.Answer = find(T.Answers, Answer) - T.Answers.begin();
  if (Entry.Answer == T.Answers.size())
    return false;
  Entry.Where = Cause.Where;
  Entry.Spelling = Cause.Spelling;
  erase_if(I.TableFacts, [&](const Fact &F) {
    return F.isOnTopicOf(Entry) && F.Where.getLayer() < Cause.Where.getLayer();
  });
  if (none_of(I.TableFacts,
              [&](const Fact &F) { return F.isOnTopicOf(Entry); }))
    I.TableFacts.push_back(std::move(Entry));
  return true;
}

static bool isSnakeCase(StringRef Name) {
  return isSymbol(Name) && none_of(Name, isUpper);
}

static FactTable readTable(RecordReader &Reader) {
  FactTable T;
  T.Name = Reader.getSymbol("Name");
  T.Query = Reader.getSymbol("Query", /*MayBeEmpty=*/true);
  T.Description = Reader.getText("Description");
  T.Answers = Reader.getWords("Answers");
  T.PerOperand = Reader.getBit("PerOperand");
  T.Conditional = Reader.getBit("Conditional");
  T.RequiredIfImpure = Reader.getBit("RequiredIfImpure");
  T.OfInstructions = Reader.getBit("OfInstructions");
  T.Where = Reader.getOrigin();
  T.Def = &Reader.getDef();
  std::string Default = Reader.getWord("Default", /*MayBeEmpty=*/true);
  T.IsFlag = T.Answers.empty();
  if (T.IsFlag)
    T.Answers = {"false", "true"};
  if (!Default.empty())
    T.Default = find(T.Answers, Default) - T.Answers.begin();
  for (StringRef Name : getValidWords(*T.Def, "Property"))
    if (!T.IsFlag || T.PerOperand || T.Conditional)
      Reader.error("only a plain flag can stand for a property");
    else if (isA(T.Def->getRecords().getDef(Name), "IntrinsicProperty"))
      T.HostProperty = Name;
  if (!Reader.ok())
    return T;

  if (!isSnakeCase(T.Name) || is_contained(ReservedNames, T.Name))
    Reader.error("the name of a table must be in snake case, and not a field "
                 "that an intrinsic already has in the JSON");
  // No keyword of C++ has a capital letter.
  if (!T.Query.empty() && (!isLower(T.Query[0]) || none_of(T.Query, isUpper)))
    Reader.error("a query must be named in camel case, as in isTrimmable");
  if (StringRef Query = T.Query; Query.starts_with("m_") ||
                                 Query.ends_with("IfStated") ||
                                 is_contained(split(TakenQueries, ' '), Query))
    Reader.error("the generated code has another use for the name " + Query);
  if (any_of(T.Answers, [&](const std::string &Answer) {
        return !isSnakeCase(Answer) || count(T.Answers, Answer) > 1;
      }))
    Reader.error("the answers must be different names in snake case");
  if (T.Default == T.Answers.size())
    Reader.error("the default '" + Default + "' is not one of the answers");
  if (T.PerOperand && (!T.IsFlag || T.Default))
    Reader.error("a table of operands must be a flag that is false by default");
  if (T.PerOperand && T.RequiredIfImpure)
    Reader.error("a table of operands cannot be required");
  if (T.OfInstructions &&
      (!T.IsFlag || T.Default || T.PerOperand || T.Conditional))
    Reader.error("a table of instructions must be a plain flag that is false "
                 "by default");
  return T;
}

/// Returns false if the entry's table is bad, withdrawn or replaced.
static bool readEntry(Fact &F, RecordReader &Reader,
                      SmallVectorImpl<std::string> &Arguments,
                      const FactTables &Tables, TargetInfo &M,
                      const RecordSet &Records) {
  const Record *Def = Reader.getRecord("Table");
  for (const FactTable &T : Tables)
    if (T.Def == Def)
      F.Table = &T;
  if (!F.Table) {
    if (Def && Reader.getOrigin().isOfFork() &&
        !Records.locate(*Def).isOfFork())
      Reader.warning(Reader.getOrigin(),
                     "this entry counts for nothing, since " + spellName(*Def) +
                         " has been replaced or withdrawn");
    return false;
  }
  const FactTable &T = *F.Table;
  std::string Answer = Reader.getWord("Answer");
  F.Answer = find(T.Answers, Answer) - T.Answers.begin();
  F.HostProperty = T.HostProperty;
  F.Index = readIndex(Reader);
  F.When = readCondition(M, Reader);
  F.Opcodes = Reader.getWords("Opcodes");
  if (!Reader.ok())
    return false;

  if (F.Answer == T.Answers.size())
    Reader.error("the answers of " + T.Name + " are " + join(T.Answers, ", ") +
                 ", and not '" + Answer + "'");
  if (T.PerOperand ? F.Index < 1 : F.Index != Fact::FunctionIndex)
    Reader.error("an entry of " + T.Name +
                 (T.PerOperand ? " needs an ArgIndex" : " takes no index"));
  if (!T.Conditional && !F.When.isAlways())
    Reader.error("an entry of " + T.Name +
                 " takes no condition, because the table is not conditional");
  if (F.Opcodes.empty() == (T.OfInstructions && F.Answer))
    Reader.error("this entry of " + T.Name +
                 (F.Opcodes.empty() ? " needs" : " takes no") + " opcodes");

  Arguments.push_back(Def->isAnonymous()
                          ? convertToCamelFromSnakeCase(T.Name, true)
                          : Def->getName().str());
  if (!Reader.is("InTable") && !Reader.is("NotInTable"))
    Arguments.push_back('"' + Answer + '"');
  if (T.PerOperand)
    Arguments.push_back(spellIndex(F.Index));
  if (!F.Opcodes.empty())
    Arguments.push_back("opcodes = [\"" + join(F.Opcodes, "\", \"") + "\"]");
  return true;
}

void isem::readTables(RecordSet &Records, FactReader &Facts,
                      FactTables &Tables) {
  std::vector<FactTable> Read;
  for (RecordReader &Reader : Records.read("FactTable"))
    if (FactTable T = readTable(Reader); Reader.ok())
      Read.push_back(std::move(T));
  Records.Resolver.settle(Read, [](const FactTable &T) {
    return Statement{"the name " + T.Name, "table", T.Where};
  });
  Records.Resolver.settle(Read, [](const FactTable &T) {
    return Statement{T.Query.empty() ? T.Name : "the query " + T.Query, "table",
                     T.Where};
  });
  for (FactTable &T : Read) {
    if (!Records.isShipped(T.Where) && !T.Query.empty())
      Facts.Target.ForksFunctions.push_back(T.Query);
    Tables.push_back(std::move(T));
  }
  Facts.add(
      Fact::Kind::InTable, [&](Fact &F, RecordReader &Reader, auto &Arguments) {
        return readEntry(F, Reader, Arguments, Tables, Facts.Target, Records);
      });
}
